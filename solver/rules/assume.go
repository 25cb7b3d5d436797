package rules

import (
	"context"
	"errors"
	"slices"
	"strings"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// trial holds one case to the line's assumptions.
type trial struct {
	*compiled
	names      board.Names
	nth, cases int

	spot   board.Spot
	record int
	run    *formula.Run
}

// brokenAssumption names the first that a case breaks, of those that are not about its number or the number of cases.
func (c *compiled) brokenAssumption(of layout.Content) text.Text {
	return c.firstBroken(of, 0, 0, false)
}

// brokenUnconfirmed is the same for what a listed problem assumes only because its statement leaves it open.
func (c *compiled) brokenUnconfirmed(of layout.Content) text.Text {
	return c.firstBroken(of, 0, 0, true)
}

// Misplaced is part of solver.Rules.
func (c *compiled) Misplaced(of layout.Content, nth, cases int) text.Text {
	if !c.Uses("case", "cases") {
		return text.Text{}
	}
	if broken := c.firstBroken(of, nth, cases, false); !broken.IsEmpty() {
		return layout.OutsideGuarantee(broken)
	}
	if broken := c.firstBroken(of, nth, cases, true); !broken.IsEmpty() {
		return layout.LeftOpen(broken)
	}
	return text.Text{}
}

// firstBroken tries the assumptions that are about a case's place in its input if it is given one, and else the others.
func (c *compiled) firstBroken(of layout.Content, nth, cases int, unconfirmed bool) text.Text {
	if c.Assumptions == nil {
		return text.Text{}
	}
	t := trial{compiled: c, names: c.namesOf(of), nth: nth, cases: cases}
	for _, a := range c.Assumptions {
		for _, part := range a.Parts {
			if part.Uses("case", "cases") != (nth > 0) || slices.Contains(c.story.Unconfirmed, a.Source) != unconfirmed {
				continue
			}
			t.run = formula.NewRun(c.request)
			where, holds := t.try(part)
			switch cause, isWorded := errors.AsType[text.Text](t.run.Err); {
			case t.run.Err != nil && !isWorded:
				return layout.ErrStopped
			case t.run.Err != nil:
				return text.Say("%s could not be checked (%s)", "%s 조건을 확인하지 못했어요(%s)", text.Code(a.Source), cause)
			case !holds && !c.story.Broken[a.Source].IsEmpty():
				return c.story.Broken[a.Source]
			case !holds:
				return text.Join(" ", text.Say("%s does not hold", "%s 조건에 어긋나요", text.Code(a.Source)), where)
			}
		}
	}
	return text.Text{}
}

// try works an assumption out for every place or record that it speaks of. If it fails for one of those, it says which.
func (t *trial) try(f *formula.Formula) (where text.Text, holds bool) {
	lists := t.ListsOf(f)
	if lists == nil {
		return t.tryPlaces(f, t.bind(f, nil))
	}
	for _, list := range lists {
		bound := t.bind(f, list)
		for t.record = range t.names.Records(list) {
			if _, holds := t.tryPlaces(f, bound); !holds {
				return text.Say("for item %d of `%s`", "(`%[2]s`의 %[1]d번째 항목)", t.record+1, list.Name), false
			}
		}
	}
	return text.Text{}, true
}

func (t *trial) tryPlaces(f *formula.Formula, bound func() bool) (where text.Text, holds bool) {
	if !f.Uses("cell", "row", "col", "node") {
		return where, bound()
	}
	var tried [256]bool // where only the symbol matters, the commonest are tried once
	bySymbol, spelled := !f.Uses("row", "col", "node"), t.names.Spelled()
	for t.spot.Cell, t.spot.Symbol = range spelled.Cells {
		if near := uint32(t.spot.Symbol + 128); bySymbol && near < uint32(len(tried)) {
			if tried[near] {
				continue
			}
			tried[near] = true
		}
		switch {
		case bound():
		case t.IsGraph:
			return text.Say("for node %d", "(%d번 정점)", t.spot.Cell+t.Base), false
		default:
			return text.Say("at %s", "(%s)", text.At(spelled.Place(t.spot.Cell))), false
		}
	}
	return where, true
}

// bind returns what tells whether a formula holds for the present spot and record.
func (t *trial) bind(f *formula.Formula, list *syntax.Part) func() bool {
	given, meter := t.names.At(&t.spot, f), budget.NewMeter(t.request, budget.Computing)
	bound := f.Bind(t.run, func(name string) formula.Term {
		if list != nil && f.UsesOwn(name) && list.Field(name) != nil {
			return t.names.Field(list.Field(name), &t.record)
		}
		if !f.UsesOwn(name) && slices.Contains(guarantees, name) {
			value, err := t.guarantee(t.request, name)
			t.run.Fail(err)
			return formula.Fixed(value)
		}
		return given(name)
	})
	return func() bool {
		t.run.Fail(meter.Spend(f.Steps(), 0))
		return t.run.Err == nil && bound.Holds() && t.run.Err == nil
	}
}

// guarantees are the words that only an assumption sees.
var guarantees = strings.Fields("case cases connected acyclic simple open walled solvable")

func (t *trial) guarantee(ctx context.Context, word string) (formula.Value, error) {
	switch word {
	case "case":
		return formula.Int(t.nth), nil
	case "cases":
		return formula.Int(t.cases), nil
	case "connected", "acyclic", "simple":
		g, err := t.names.Links(ctx)
		return formula.Bool(err == nil && (word == "connected" && g.IsConnected() || word == "acyclic" && g.IsAcyclic() || word == "simple" && g.IsSimple())), err
	}
	b, err := t.board(ctx, t.names, nil)
	switch {
	case err != nil:
		return formula.Value{}, err
	case word == "open":
		return formula.Int(b.Open()), nil
	case word == "walled":
		return formula.Bool(b.IsWalled()), nil
	default:
		found, err := b.Walker(ctx).Least(b.Starts)
		return formula.Bool(found.Wins), err
	}
}
