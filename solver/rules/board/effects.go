package board

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
)

// effects remembers what a clause made of its last few kinds of step. Where its expressions see only the variables and the
// symbols of two cells, as a switch's do, a large board has the same few kinds over and over.
type effects struct {
	symbols  []layout.Symbol
	seesHere bool
	known    [32]effect
}

// cause is all that an effect depends on.
type cause struct {
	stored     int // the store's number, from 1, so that the zero cause is none
	here, next layout.Symbol
	outcome    solver.Outcome
}

type effect struct {
	cause
	isMade bool
	change solver.Step // the bits that the state gains, the price that is added, and the outcome
}

// effectsOf is nil if a step's place or direction may matter to any of a clause's formulas.
func (w *Walker) effectsOf(formulas []*formula.Formula) *effects {
	uses := func(words ...string) bool {
		return slices.ContainsFunc(formulas, func(f *formula.Formula) bool { return f != nil && f.Uses(words...) })
	}
	if r := w.Rules; r.Variables == nil || !r.Input.HasBoard() || r.Pieces != nil || w.drifts != nil || uses("row", "col", "dr", "dc", "length", "phase", "spent", "island") {
		return nil
	}
	return &effects{symbols: w.Names.Spelled().Cells, seesHere: uses("here")}
}

// takeKnown is take for a clause that has effects, and a step that stays on the board.
func (w *Walker) takeKnown(step solver.Step, c *clause) {
	all := c.effects
	why := cause{stored: w.loaded + 1, next: all.symbols[w.view.to], outcome: step.Outcome}
	if all.seesHere {
		why.here = all.symbols[w.view.from]
	}
	const spread = 0x9E3779B1
	e := &all.known[(uint32(why.stored)+uint32(why.next)<<8+uint32(why.here)<<16)*spread>>27]
	switch listed := len(w.steps); {
	case e.cause != why:
		if w.take(step, c); len(w.steps) > listed {
			made := w.steps[listed]
			*e = effect{why, true, solver.Step{To: made.To &^ step.To, Price: made.Price - step.Price, Outcome: made.Outcome}}
		} else if w.run.Err == nil {
			*e = effect{cause: why}
		}
	case e.isMade && w.run.Err == nil:
		step.To, step.Price, step.Outcome = step.To|e.change.To, step.Price+e.change.Price, e.change.Outcome
		w.steps = append(w.steps, step)
	}
}
