package rules

import (
	"context"
	"math"
	"slices"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/rules/board"
)

// largeArea is the fewest cells at which it matters that a plan looks at each of them.
const largeArea = 1 << 12

// plan is needed for checking, weighing, solving, stating and remarking on a case, but it goes through a large one
// only once. A request's rules keep the plan of the case that they checked last, which is not changed after that.
// A listed problem outlives its requests and keeps nothing, but its legend says which symbols there can be.
func (c *compiled) plan(ctx context.Context, names board.Names) (*board.Plan, error) {
	if kept := c.checked.Load(); kept != nil && kept.Rules == c.Rules && kept.Names == names {
		return kept, nil
	}
	return board.NewPlan(ctx, c.Rules, names, c.symbols)
}

// namesOf returns those of a case, for the value 0 of any loop.
func (c *compiled) namesOf(of layout.Content) board.Names {
	if kept := c.checked.Load(); kept != nil && kept.Rules == c.Rules && isSameCase(kept.Names.Input, of) {
		return kept.Names.With(0)
	}
	return board.NamesOf(c.Rules, of)
}

// isSameCase knows a case's grid and lists by where they are in memory.
func isSameCase(a, b layout.Content) bool {
	return a.Rows == b.Rows && a.Cols == b.Cols && a.Layers == b.Layers && slices.Equal(a.Numbers, b.Numbers) &&
		isSameSlice(a.Cells, b.Cells) && isSameSlice(a.Lists, b.Lists) && isSameSlice(a.Columns, b.Columns)
}

func isSameSlice[Item layout.Symbol | [][]int | layout.Column](a, b []Item) bool {
	return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0])
}

// firstPlan is the plan of a case, for the first value of any loop.
func (c *compiled) firstPlan(of layout.Content) (*board.Plan, error) {
	names := c.namesOf(of)
	if c.Loop != nil {
		first, _, err := c.span(names)
		if err != nil {
			return nil, err
		}
		names = names.With(first)
	}
	return c.plan(c.request, names)
}

// board makes the tables for some names. If moves is nil, it lists those that the case needs.
func (c *compiled) board(ctx context.Context, names board.Names, moves []board.Move) (*board.Board, error) {
	if err := budget.Ask(ctx, budget.Planning, names.Places(), board.CellBytes); err != nil {
		return nil, err
	}
	plan, err := c.plan(ctx, names)
	if err != nil {
		return nil, err
	}
	return plan.Board(ctx, moves)
}

// searches counts those that a case takes. Its layers are the most that any has. It also returns the first plan.
func (c *compiled) searches(of layout.Content) (solver.Searches, *board.Plan, error) {
	plan, err := c.firstPlan(of)
	if err != nil {
		return solver.Searches{}, nil, err
	}
	s := solver.Searches{Count: 1, Places: len(plan.Cells) + c.countLinks(plan.Names), Layers: plan.Layers, HasVariables: c.Variables != nil}
	if c.Loop != nil {
		first, last, _ := c.span(plan.Names)
		final, err := board.NewPlan(c.request, c.Rules, plan.Names.With(max(first, last)), plan.Census)
		if err != nil {
			return s, nil, err
		}
		s.Count, s.Layers = max(first, last)-first+1, max(s.Layers, final.Layers)
	}
	if c.Wants("diameter") {
		s.Count = int(min(int64(s.Count)*int64(len(plan.Cells)), math.MaxInt))
	}
	return s, plan, nil
}

func (c *compiled) countLinks(names board.Names) (links int) {
	for _, m := range c.Moves {
		if m.Link != nil {
			links += names.Records(m.Link.List)
		}
	}
	return links
}

// check refuses a case that would take too much, before anything is searched.
func (c *compiled) check(of layout.Content) error {
	if c.symbols != nil && c.Collect == nil && of.Columns == nil && of.Area() < largeArea {
		return nil // a listed problem's ranges keep so small a case far from the limits
	}
	c.checked.Store(nil) // the case may have been changed since it was last refused
	s, plan, err := c.searches(of)
	switch {
	case c.request.Err() != nil:
		return layout.ErrStopped
	case err != nil:
		return err
	}
	if c.request != forever && s.Places >= largeArea {
		c.checked.Store(plan)
	}
	if states := s.Layers * s.Places; s.Count > MaxWork/states {
		return text.Say(
			"These rules take %d searches of %d states each, and the limit is %d in all. Try a smaller input.",
			"이 규칙으로는 상태 %[2]d개짜리 탐색을 %[1]d번 해야 해요. 한도는 모두 합쳐 %[3]d개이니 더 작은 입력으로 해 보세요.", s.Count, states, MaxWork)
	}
	if c.Uses("side") {
		return checkSquare(of)
	}
	return nil
}

func checkSquare(of layout.Content) error {
	if of.Rows == of.Cols {
		return nil
	}
	return text.Say("The rules use `side`, but the board is %d×%d. Use `rows` or `cols`.", "규칙에 `side`가 있는데 보드는 %d×%d 크기예요. `rows`나 `cols`를 써 주세요.", of.Rows, of.Cols)
}
