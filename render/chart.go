package render

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"escapebot/internal/text"
)

// Chart stands in for the grid where a scene's cells are things with names: the nodes of a graph, or states.
type Chart struct {
	Name func(cell int) string // may be users' text
	Rows func() []Row          // as text lists them

	// Map, if it is set, is what a GIF draws in place of the rows. Scenes that follow each other with the same one share its layout.
	Map   func() *Map
	Taken func(Link) bool // which of its links are on the route; may be nil
}

// Row is a line of a chart.
type Row struct {
	Title string
	Cells []int
	More  int // how many are left out
}

// Map is some of a graph: no more than can be read.
type Map struct {
	Nodes []int // the first is drawn on the left
	Links []Link
	Part  string // says how much of the graph it is, unless it is all
}

// The most of a map that can be read.
const (
	MaxNodes = 36
	MaxLinks = 90
)

// Link joins two of a map's nodes.
type Link struct {
	From, To int
	Number   int32 // tells it from the others between them
	OneWay   bool
	Barred   bool // the rules let nobody along it
	Cost     string
}

// listed writes each row's title, and then its cells.
func (s Scene) listed(title func(string) string, cell func(t *Tile, name string) string) string {
	var lines []string
	rows, tiles, width := s.Chart.Rows(), s.atRest(), 0
	for _, row := range rows {
		width = max(width, len(row.Title))
	}
	for _, row := range rows {
		var words []string
		if width > 0 {
			words = append(words, title(fmt.Sprintf("%*s", width, row.Title)))
		}
		for _, at := range row.Cells {
			words = append(words, cell(tiles[at], s.Chart.Name(at)))
		}
		lines = append(lines, strings.TrimRight(strings.Join(append(words, row.rest()), " "), " "))
	}
	return strings.Join(lines, "\n")
}

func (r Row) rest() string {
	if r.More == 0 {
		return ""
	}
	return fmt.Sprintf("(+%d)", r.More)
}

func (s Scene) chartEmoji() string {
	return s.listed(func(title string) string { return "`" + title + ":`" }, func(t *Tile, name string) string {
		if isDigits(name) {
			return t.Emoji + name
		}
		return t.Emoji + text.Code(name)
	})
}

func (s Scene) chartText() string {
	return s.listed(func(title string) string { return title + ":" }, func(t *Tile, name string) string {
		switch {
		case t == Floor:
			return name
		case isDigits(name):
			return string(t.Glyph) + name
		default:
			return string(t.Glyph) + " " + name
		}
	})
}

func isDigits(name string) bool { return strings.Trim(name, "0123456789") == "" }

// chartTable writes each cell's name in brackets and then its label, as a program would print an array.
func (s Scene) chartTable() string {
	const lineWidth = 34 // of a phone
	nameWidth, labelWidth := 0, 1
	for cell := range s.Ground {
		nameWidth, labelWidth = max(nameWidth, utf8.RuneCountInString(s.Chart.Name(cell))), max(labelWidth, len(s.label(cell)))
	}
	var b strings.Builder
	across := min(max(lineWidth/(nameWidth+labelWidth+5), 2), 5)
	for cell, tile := range s.Ground {
		if cell%across > 0 {
			b.WriteString("  ")
		} else if cell > 0 {
			b.WriteByte('\n')
		}
		label := s.label(cell)
		if label == "" {
			label = string(tile.Glyph)
		}
		fmt.Fprintf(&b, "%*s %*s", nameWidth+2, "["+s.Chart.Name(cell)+"]", labelWidth, label)
	}
	return b.String()
}
