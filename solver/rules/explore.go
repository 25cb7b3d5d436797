package rules

import (
	"context"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

// explore gives 🔍 the search of rules that are no game. Of a loop, it is that of the best value, or else of the first.
func (c *compiled) explore(ctx context.Context, of layout.Content) (solver.Exploration, error) {
	f, err := c.shownFindings(ctx, of)
	if err != nil {
		return solver.Exploration{}, err
	}
	e := solver.Exploration{Cells: len(f.Cells), Best: f.route}
	b, starts := f.Board, f.Starts
	switch {
	case c.HasStart():
	case f.regions != nil:
		b, starts = f.regions.Board, nil
		for _, first := range f.regions.Firsts {
			starts = append(starts, b.StateAt(first))
		}
	case c.Wants("diameter") && f.diameter.From >= 0:
		starts = []solver.State{b.StateAt(f.diameter.From)}
	}
	c.stage(b).Explore(&e, b.Walker(ctx).Endless(starts))
	return e, nil
}

func (c *compiled) shownFindings(ctx context.Context, of layout.Content) (*findings, error) {
	if c.Loop == nil {
		return c.find(ctx, of, board.NamesOf(c.Rules, of))
	}
	l := c.looping(of)
	if c.Loop.Keep == syntax.Each || l.first > l.last {
		return l.at(ctx, l.first)
	}
	best, _, err := l.findBest(ctx)
	return best, err
}

// Explore has the walker search, and not Step, so that the search spends from the budget.
func (b *gameBoard) Explore(e *solver.Exploration) {
	search := b.stage.Walker(b.rules.request).Endless(b.stage.Starts)
	if steps := search.Steps; !b.game.Open {
		search.Steps = func(from solver.State, rank int) ([]solver.Step, error) {
			if b.stage.Wins(from) {
				return nil, nil
			}
			return steps(from, rank)
		}
	}
	b.stage.Explore(e, search)
}
