package layout

import (
	"slices"
	"strings"
)

// Imitate makes the layout print its cases as a sample has them, since a program may read a line at a time.
// Where the sample shows nothing, as with a list of one item, the layout stays as it was.
func (g *Layout) Imitate(sample string, read Input) {
	g.Literal = read.Cases[0].Literal
	w := wordsOf(sample)
	if g.Cases == Counted && !read.Bare {
		w.take(1)
	}
	switch {
	case g.Parts != nil && g.Literal:
		g.imitateArguments(sample, &read.Cases[0])
	case g.Parts != nil:
		for i := range read.Cases {
			g.imitateParts(&w, &read.Cases[i])
		}
	case !g.Literal:
		g.imitatePlain(&w, &read.Cases[0], read.Unsized)
	}
}

// words are those of a sample that are still to be looked at.
type words []sampleWord

type sampleWord struct {
	text   string
	breaks int // the line breaks before it
}

func wordsOf(sample string) (w words) {
	breaks := 1
	for line := range strings.Lines(sample) {
		for word := range strings.FieldsSeq(line) {
			w, breaks = append(w, sampleWord{word, breaks}), 0
		}
		breaks++
	}
	return w
}

// take passes over some words, and returns the first.
func (w *words) take(count int) (first sampleWord) {
	if len(*w) > 0 {
		first = (*w)[0]
	}
	*w = (*w)[min(count, len(*w)):]
	return first
}

// takeRows passes over a grid's, and tells what stands between its cells, if there are two in a row.
func (w *words) takeRows(cells []Symbol, rows int) Gap {
	if len(cells) > rows && w.take(0).text != cells[0].String() {
		w.take(rows)
		return NoGap
	}
	if w.take(len(cells)); len(cells) > rows {
		return Space
	}
	return UsualGap
}

// takeBoard passes over the case's grid.
func (g *Layout) takeBoard(w *words, c *Content) {
	for layer := range slices.Chunk(c.Cells, c.Rows*c.Cols) {
		if gap := w.takeRows(layer, c.Rows); gap != UsualGap {
			g.Cells.Spaced = gap == Space
		}
		g.SpacedLayers = g.SpacedLayers || c.Layers > 1 && w.take(0).breaks > 1
	}
}

func (g *Layout) imitatePlain(w *words, c *Content, isUnsized bool) {
	if !isUnsized {
		g.Head = w.rebreak(g.Head)
	}
	if g.Cells != nil {
		g.takeBoard(w, c)
	}
	g.Tail = w.rebreak(g.Tail)
}

// rebreak passes over the numbers of some lines, and returns their fields on the lines that the sample has them on.
func (w *words) rebreak(lines []Line) (broken []Line) {
	for _, field := range slices.Concat(lines...) {
		if startsLine := !field.Implied && w.take(1).breaks > 0; broken == nil || startsLine && len(broken[len(broken)-1].written()) > 0 {
			broken = append(broken, nil)
		}
		broken[len(broken)-1] = append(broken[len(broken)-1], field)
	}
	return broken
}

func (g *Layout) imitateParts(w *words, c *Content) {
	for i := range g.Parts {
		p := &g.Parts[i]
		if p.Value != nil || p.Implied || p.Shape != Board && p.Len(c) == 0 {
			continue
		}
		p.StartsLine = w.take(0).breaks > 0
		switch column := &c.Columns[p.Column]; p.Shape {
		case Board:
			g.takeBoard(w, c)
		case Table:
			p.setGap(w.takeRows(column.Cells, len(column.Ends)))
		case Records:
			w.takeRecords(p, c)
		default:
			p.setGap(w.takeItems(column.Len()))
		}
	}
}

func (p *Part) setGap(gap Gap) {
	if gap != UsualGap {
		p.Gap = gap
	}
}

func (w sampleWord) gap() Gap {
	if w.breaks > 0 {
		return LineBreak
	}
	return Space
}

func (w *words) takeItems(count int) (gap Gap) {
	if count > 1 && len(*w) > 1 {
		gap = (*w)[1].gap()
	}
	w.take(count)
	return gap
}

func (w *words) takeRecords(list *Part, c *Content) {
	for record := range list.Len(c) {
		if record == 1 {
			list.Gap = w.take(0).gap()
		}
		for i := range list.Fields {
			f, from, to := &list.Fields[i], 0, 1
			if f.Shape == Sequence {
				from, to = c.Columns[f.Column].Span(record)
			}
			if to > from {
				f.StartsLine = i > 0 && w.take(0).breaks > 0
			}
			f.setGap(w.takeItems(to - from))
		}
	}
}

// imitateArguments notes which tables have texts for rows.
func (g *Layout) imitateArguments(sample string, c *Content) {
	for i := range g.Parts {
		p := &g.Parts[i]
		if column := &c.Columns[p.Column]; p.Shape == Table && column.Len() > 0 && column.Ends[0] > 1 && strings.Contains(sample, JSON(string(column.Cells[:column.Ends[0]]))) {
			p.Gap = NoGap
		}
	}
}
