package rules

import (
	"context"
	"maps"
	"math"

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
func (c *compiled) plan(ctx context.Context, of layout.Content, names board.Names) (*board.Plan, error) {
	kept := c.checked.Load()
	if kept != nil && kept.Rules == c.Rules && maps.Equal(kept.Names, names) && isSameBoard(kept.Content, of) {
		return kept, nil
	}
	return board.NewPlan(ctx, c.Rules, of, names, c.symbols)
}

// isSameBoard is for cases of the same sizes. It knows a grid or a list of marks by where it is in memory.
func isSameBoard(planned, of layout.Content) bool {
	if of.Cells != nil {
		return &planned.Cells[0] == &of.Cells[0]
	}
	return of.Lists == nil || &planned.Lists[0] == &of.Lists[0]
}

// firstPlan is the plan of a case, for the first value of any loop.
func (c *compiled) firstPlan(of layout.Content) (*board.Plan, error) {
	names := board.NamesOf(c.Rules, of)
	if c.Loop != nil {
		first, _, err := c.span(names)
		if err != nil {
			return nil, err
		}
		names[c.Loop.Name] = first
	}
	return c.plan(c.request, of, names)
}

// searches counts those that a case takes. Its layers are the most that any has. It also returns the first plan.
func (c *compiled) searches(of layout.Content) (solver.Searches, *board.Plan, error) {
	plan, err := c.firstPlan(of)
	if err != nil {
		return solver.Searches{}, nil, err
	}
	s := solver.Searches{Count: 1, Layers: plan.Layers}
	if c.Loop != nil {
		first, last, _ := c.span(plan.Names)
		final, err := board.NewPlan(c.request, c.Rules, plan.Content, plan.Names.With(c.Loop.Name, max(first, last)), plan.Census)
		if err != nil {
			return s, nil, err
		}
		s = solver.Searches{Count: max(first, last) - first + 1, Layers: max(s.Layers, final.Layers)}
	}
	if c.Wants("diameter") {
		s.Count = int(min(int64(s.Count)*int64(of.Area()), math.MaxInt))
	}
	return s, plan, nil
}

// check refuses a case that would take too much, before anything is searched.
func (c *compiled) check(of layout.Content) error {
	if c.symbols != nil && c.Collect == nil && of.Area() < largeArea {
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
	if c.request != forever && of.Area() >= largeArea {
		c.checked.Store(plan)
	}
	if states := s.Layers * of.Area(); s.Count > MaxWork/states {
		return text.Say(
			"These rules take %d searches of %d states each, and the limit is %d in all. Try a smaller input.",
			"이 규칙으로는 상태 %[2]d개짜리 탐색을 %[1]d번 해야 해요. 한도는 모두 합쳐 %[3]d개이니 더 작은 입력으로 해 보세요.", s.Count, states, MaxWork)
	}
	if c.Wants("side") || c.MovesUse("side") || c.SetsUse("side") {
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
