package rules

import (
	"context"
	"math"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/rules/syntax"
)

// explore gives 🔍 the search of rules that are no game. Of a loop, it is that of the best value, or else of the first.
func (c *compiled) explore(ctx context.Context, of layout.Content) (solver.Exploration, error) {
	f, err := c.shownFindings(ctx, of)
	if err != nil {
		return solver.Exploration{}, err
	}
	e := solver.Exploration{Cells: len(f.Cells), Best: f.route}
	place := text.Say("cell", "칸")
	if c.IsGraph {
		place = text.Say("node", "정점")
	}
	b, search, answered := f.Board, f.Walker(ctx).Endless(f.Starts), math.MaxInt
	switch {
	case c.HasStart() && !c.WantsRoute():
		answered = f.wave.Farthest()
	case c.HasStart():
	case f.regions != nil:
		var starts []solver.State
		for _, first := range f.regions.Firsts {
			starts = append(starts, f.regions.StateAt(first))
		}
		b, search = f.regions.Board, f.regions.Walker(ctx).Endless(starts)
		e.Which = text.Say("Each region is searched from its first %s, and all are shown at once.", "영역마다 첫 %s에서 탐색을 시작하고, 모든 영역을 한꺼번에 보여 줘요.", place)
	case c.Wants("diameter") && f.diameter.From >= 0:
		search = b.Walker(ctx).Endless([]solver.State{b.StateAt(f.diameter.From)})
		e.Which = text.Say("This is the search from one of the two %ss that are farthest apart.", "가장 멀리 떨어진 두 %s 중 한쪽에서 시작한 탐색이에요.", place)
	default:
		asked, err := c.mostAsked(ctx, f)
		if err != nil {
			return e, err
		}
		if asked != nil {
			search, e.Which = asked.Search, c.stage(b).NameAsked(asked)
		}
	}
	if c.Loop != nil {
		value := c.looping(of).named(f.Names.Loop)
		e.Which = text.Join(" ", text.Say("This is the search for %s.", "%s일 때의 탐색이에요.", value), e.Which)
	}
	c.stage(b).Explore(&e, search, answered)
	return e, nil
}

func (c *compiled) shownFindings(ctx context.Context, of layout.Content) (*findings, error) {
	if c.Loop == nil {
		return c.find(ctx, c.namesOf(of), toShow)
	}
	l := c.looping(of)
	if l.first > l.last {
		return nil, text.Say("`for` has no values, so nothing is searched.", "`for`의 범위에 값이 없어서 탐색하지 않아요.")
	}
	if c.Loop.Keep == syntax.Each {
		return l.at(ctx, l.first, toShow)
	}
	best, _, _, err := l.findShown(ctx)
	return best, err
}

// Explore has the walker search, and not Step, so that the search spends from the budget.
func (b *gameBoard) Explore(e *solver.Exploration) {
	search := b.stage.Walker(b.rules.request).Endless(b.stage.Starts)
	if steps := search.Steps; !b.game.Open {
		search.Steps = func(from solver.State, spent, rank int) ([]solver.Step, error) {
			if b.stage.Wins(from) {
				return nil, nil
			}
			return steps(from, spent, rank)
		}
	}
	b.stage.Explore(e, search, math.MaxInt)
}
