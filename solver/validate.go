package solver

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
)

// MaxMoves is the most moves that a game can have: a route is text, and a move one printable ASCII character.
const MaxMoves = '~' - ' '

// Validate names all that is missing from a problem, or would go wrong in it later without an error.
func (p *Problem) Validate() error {
	if p.In == nil || p.Out == nil {
		return fmt.Errorf("problem %s: it needs a layout and a format", p.ID)
	}
	var f faults
	f.want(!p.Title.IsEmpty() && !p.Statement.IsEmpty(), "it needs a title and rules")
	f.want((p.Game == nil) != (p.Process == nil), "it needs either a game or a process")
	f.want(p.Process == nil || p.Process.Run != nil && p.Process.Start != nil, "a process needs code and a first scene")
	f.want(p.Game != nil || p.Out.Shape().Route == Unprinted && p.Limit == 0, "only a game has a route to print or to limit")
	f.checkLayout(p.In)
	if p.Game != nil {
		f.checkGame(p.Game)
	}
	for _, tile := range p.Tiles() {
		f.want(tile.Emoji != "" && tile.Shortcode != "" && tile.Glyph != 0, "tile %+v cannot be shown, or pasted back", *tile)
	}
	if p.ID != 0 {
		f.checkListed(p)
	}
	if f != nil {
		return fmt.Errorf("problem %s: %w", p.ID, errors.Join(f...))
	}
	return nil
}

type faults []error

func (f *faults) want(holds bool, otherwise string, args ...any) {
	if !holds {
		*f = append(*f, fmt.Errorf(otherwise, args...))
	}
}

func (f *faults) checkLayout(in *layout.Layout) {
	counts := 0
	for field := range in.Fields() {
		f.want(field.Role.IsPlace() || field.Min <= field.Max, "the range of %s is empty", field.Name)
		if field.Role == layout.IsCount {
			counts++
		}
	}
	for _, list := range in.Lists {
		if list.Counted {
			counts--
		}
	}
	f.want(counts == 0, "each counted list needs one count")
	if in.Cells == nil {
		return
	}
	for i, cell := range in.Cells.Cells {
		f.want(in.Cells.Index(cell.Symbol) == i, "the legend has %s twice", cell.Symbol)
	}
}

func (f *faults) checkGame(g *Game) {
	f.want(g.Board != nil && g.Moves != "", "a game needs a board and moves")
	for i, move := range []Move(g.Moves) {
		f.want(move > ' ' && move < unicode.MaxASCII, "move %q is not a printable ASCII character", move)
		f.want(strings.IndexByte(string(g.Moves), byte(move)) == i, "move %c is listed twice", move)
		f.want(g.Arrows[move] != "", "move %c has no arrow", move)
		hasButton := slices.ContainsFunc(g.Pad, func(row Moves) bool { return strings.IndexByte(string(row), byte(move)) >= 0 })
		f.want(g.Pad == nil || hasButton, "move %c has no button", move)
	}
	f.want(g.Length != nil && g.Solved != nil && g.Progress != nil, "a game needs words for a route")
	f.want(g.LostOn != nil && !g.Unfinished.IsEmpty(), "a game needs words for a route that fails")
}

func (f *faults) checkListed(p *Problem) {
	f.want(p.ID > 0, "its number is not one of its judge's")
	f.want(p.Seconds > 0 || p.ID.Site() != Baekjoon, "it needs a time limit")
	example, err := p.Read(p.Example)
	if err != nil {
		f.want(false, "its example is refused: %w", err)
		return
	}
	f.want(example.Text() == p.Example, "its example is not written as the judge's inputs are")
	f.want(example.Note().IsEmpty(), "its example gets a note: %w", example.Note())
}
