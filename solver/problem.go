// Package solver says what a problem is, and holds what all of them share: the search, explaining,
// replaying and judging. A problem may bring a faster search of its own, which tests hold to the shared one.
package solver

import (
	"cmp"
	"context"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
)

// Problem is what is asked, and how to answer it. It has either a Game or a Process.
type Problem struct {
	Listing
	In  *layout.Layout
	Out Format

	Game    *Game
	Process *Process
	Rules   Rules // nil if it is code, and no line of rules

	// Shortcut, if set, finds the output with less work than a route or a replay takes.
	Shortcut func(context.Context, layout.Content) (string, error)

	Largest  func() []layout.Content // a few that take the most time, depth or memory; nil if no case is large
	Mistakes Catalogue

	// OwnTerms, if set, tells an output in the problem's own terms, given the search's summary.
	OwnTerms func(output string, search text.Text) text.Text

	// Samples are those that a problem on no list makes its inputs like. The first is its Example.
	Samples []Sample
	// Assumed says that a person has written such a problem's limits.
	Assumed bool
}

// Sample is an input that a person gave, with its output if that is known.
type Sample struct{ Input, Output string }

// Process is the way to answer a problem that has no one route to choose, as when tomatoes ripen.
type Process struct {
	Run     func(context.Context, layout.Content) (Result, error)
	Start   func(layout.Content) render.Scene                          // how it looks before it begins
	Explore func(context.Context, layout.Content) (Exploration, error) // its search, if it has one to show
}

// Rules is what a line says of each case, since its defaults and its states depend on the board.
type Rules interface {
	// Stated is the line in plain words. It is empty if the problem has a statement of its own.
	Stated(layout.Content) text.Text
	// Remark names what looks like a slip in the line, if anything does.
	Remark(layout.Content) text.Text
	// Misplaced names an assumption about its number, from 1, or about the number of cases that a case breaks.
	Misplaced(c layout.Content, nth, cases int) text.Text
	// Searches is what solving the case takes.
	Searches(layout.Content) Searches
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

// Case is one valid case of a problem.
type Case struct {
	*Problem
	layout.Content
}

// Text is the case alone, in the judge's format.
func (c Case) Text() string { return c.In.Print(c.Content) }

// Stated is the rules as they hold for this case.
func (c Case) Stated() text.Text {
	if c.Rules == nil {
		return c.Statement
	}
	return cmp.Or(c.Rules.Stated(c.Content), c.Statement)
}

// Input is one valid input of a problem, with all of its cases.
type Input struct {
	*Problem
	Cases []layout.Content
}

// AsInput returns the input that has this case alone.
func (c Case) AsInput() Input { return Input{c.Problem, []layout.Content{c.Content}} }

// Completed returns an input that was put together from cases as a program expects it: with enough of them, and each with its number.
func (in Input) Completed() Input {
	if in.In.Maker != nil {
		in.Cases = in.In.Maker.Complete(in.Cases)
	}
	return in
}

// IsLikely reports whether the input was made by limits, and keeps to its problem's samples wherever those limits are guessed.
func (in Input) IsLikely() bool {
	maker := in.In.Maker
	return maker != nil && !slices.ContainsFunc(in.Cases, func(c layout.Content) bool { return !maker.IsLikely(c) })
}

// Case returns one of the cases.
func (in Input) Case(i int) Case { return Case{in.Problem, in.Cases[i]} }

// Text is the input in the judge's format.
func (in Input) Text() string { return in.In.Print(in.Cases...) }

// Output is the judge's whole output, less the last newline.
func (in Input) Output(ctx context.Context) (string, error) {
	outputs := NewOutputs(ctx)
	for i := range in.Cases {
		output, err := in.Case(i).Printed(ctx)
		if err = cmp.Or(err, outputs.Add(in.Labelled(i, output))); err != nil {
			return "", err
		}
	}
	return outputs.String(), nil
}

// Note says why the judge would not use the input, or what looks like a slip in its rules. It is mostly empty.
func (in Input) Note() text.Text {
	for i, c := range in.Cases {
		note := in.In.Note(c)
		if note.IsEmpty() && in.Rules != nil {
			note = cmp.Or(in.Rules.Misplaced(c, i+1, len(in.Cases)), in.Rules.Remark(c))
		}
		switch {
		case note.IsEmpty():
		case len(in.Cases) > 1:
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
	read, err := p.In.Read(p.In.Prepare(input))
	return Input{p, read.Cases}, err
}
