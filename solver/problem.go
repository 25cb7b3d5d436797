// Package solver says what a problem is, and holds what all of them share: the search, explaining,
// replaying and judging. A problem may bring a faster search of its own, which tests hold to the shared one.
package solver

import (
	"cmp"
	"context"
	"math"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
)

// NoLimit is the limit of a search that may take any number of moves.
const NoLimit = math.MaxInt

// Family is the problems that one folder under solver defines.
type Family struct {
	Name     text.Text
	Problems []*Problem
}

// Problem is one of the judge's problems. It has either a Game or a Process.
type Problem struct {
	ID        ID
	Title     text.Text
	Part      int      // its number in a series of problems that share the title, or 0
	Aliases   []string // its other titles, here or at other judges
	Assigned  int      // in how many of 25 study groups and curricula
	Statement text.Text
	Line      string // the same in the language of rules, if that can express it

	Seconds  int                     // the judge's time limit
	MemoryMB int                     // its memory limit, or 0 if that is not known
	Largest  func() []layout.Content // a few that take the most time, depth or memory; nil if no case is large

	In      *layout.Layout
	Example string // an input of our own
	Out     Format
	Label   string // for fmt, with the case's number: it comes before each case's output

	Game    *Game
	Limit   int // the most moves that count; 0 for any number
	Process func(context.Context, layout.Content) (Result, error)
	Start   func(layout.Content) render.Scene                          // how a process looks before it begins
	Explore func(context.Context, layout.Content) (Exploration, error) // the search of a process, if it has one to show

	// What a problem by rules has besides, since much depends on the case.
	StatementFor func(layout.Content) text.Text // the rules, with the defaults that the case settles
	Remark       func(layout.Content) text.Text // what looks like a slip in the rules, if anything does
	Searches     func(layout.Content) Searches  // what solving the case takes

	Mistakes Catalogue
}

// Name is the title with the ID. A problem by rules has only its title.
func (p *Problem) Name() text.Text {
	if p.ID == 0 {
		return p.Title
	}
	return text.ProblemName(p.Title, p.ID.String())
}

// Listed is the title as it stands beside other problems'.
func (p *Problem) Listed() text.Text {
	if p.Part == 0 {
		return p.Title
	}
	return text.Join(" ", p.Title, text.Verbatim(strconv.Itoa(p.Part)))
}

// Tiles lists those of the problem's grid.
func (p *Problem) Tiles() (tiles []*render.Tile) {
	if p.In.Look != nil {
		return p.In.Look.Tiles
	}
	if p.In.Cells != nil {
		for _, cell := range p.In.Cells.Cells {
			tiles = append(tiles, cell.Tiles...)
		}
	}
	return tiles
}

// MostMoves is the limit, or NoLimit.
func (p *Problem) MostMoves() int {
	if p.Limit == 0 {
		return NoLimit
	}
	return p.Limit
}

// Case is one valid case of a problem.
type Case struct {
	*Problem
	layout.Content
}

// Text is the case alone, in the judge's format.
func (t Case) Text() string { return t.In.Print(t.Content) }

// Stated is the rules as they hold for this case.
func (t Case) Stated() text.Text {
	if t.StatementFor == nil {
		return t.Statement
	}
	return t.StatementFor(t.Content)
}

// Input is one valid input of a problem, with all of its cases.
type Input struct {
	*Problem
	Cases []layout.Content
}

// AsInput returns the input that has this case alone.
func (t Case) AsInput() Input { return Input{t.Problem, []layout.Content{t.Content}} }

// Case returns one of the cases.
func (t Input) Case(i int) Case { return Case{t.Problem, t.Cases[i]} }

// Text is the input in the judge's format.
func (t Input) Text() string { return t.In.Print(t.Cases...) }

// Output is the judge's whole output, less the last newline.
func (t Input) Output(ctx context.Context) (string, error) {
	outputs := NewOutputs(ctx)
	for i := range t.Cases {
		output, err := t.Case(i).Printed(ctx)
		if err = cmp.Or(err, outputs.Add(t.Labelled(i, output))); err != nil {
			return "", err
		}
	}
	return outputs.String(), nil
}

// Note says why the judge would not use the input, or what looks like a slip in its rules. It is mostly empty.
func (t Input) Note() text.Text {
	for i, c := range t.Cases {
		note := t.In.Note(c)
		if note.IsEmpty() && t.Remark != nil {
			note = t.Remark(c)
		}
		switch {
		case note.IsEmpty():
		case len(t.Cases) > 1:
			return text.Join(": ", text.CaseNumber(i+1), note)
		default:
			return note
		}
	}
	return text.Text{}
}

// Read reads an input of our own, which is in the judge's format.
func (p *Problem) Read(input string) (Input, error) {
	if p.In.Arguments != nil {
		c, _, err := p.In.ReadArguments(input)
		return Input{p, []layout.Content{c}}, err
	}
	read, err := p.In.Read(layout.PlainLiterals(input))
	return Input{p, read.Cases}, err
}
