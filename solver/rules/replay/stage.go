package replay

import (
	"context"
	"errors"
	"sync"

	"escapebot/internal/input/layout"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/rules/board"
)

// Stage is a board as it is shown.
type Stage struct {
	*board.Board
	Story   *Story
	Legend  *layout.Legend // its tiles, where it has any, stand in for the usual ones
	Letters solver.Moves   // of the board's moves, in a game

	request context.Context // for the work that is put off until a step is shown
	kept    *kept

	isLimited bool // there may be a route past the limit
}

// kept is what one step has worked out, and the next needs too.
type kept struct {
	sync.Mutex
	stepper *board.Walker
	focus   focus
	drawn   *render.Map // around that focus
}

// NewStage returns one that spends from a request's budget.
func NewStage(request context.Context, b *board.Board, story *Story, legend *layout.Legend) Stage {
	return Stage{Board: b, Story: story, Legend: legend, request: request, kept: &kept{}}
}

// stepper is for whoever holds the lock.
func (s Stage) stepper() *board.Walker {
	if s.kept.stepper == nil {
		s.kept.stepper = s.Stepper(s.request)
	}
	return s.kept.stepper
}

// HasPlaces reports whether there is a grid or a graph, and not only variables.
func (s Stage) HasPlaces() bool { return s.Rules.IsGraph || s.Rules.Input.HasBoard() }

// errEnough ends a search that has been bounded.
var errEnough = errors.New("the search has gone far enough")

// bounded stops a search whose states may never run out. It goes on from all that cost less than some cost, and from a good many more.
func (s Stage) bounded(search solver.Search, cost int) solver.Search {
	if !s.Rules.Remembers() {
		return search
	}
	steps, spare := search.Steps, 1<<17
	search.Steps = func(from solver.State, spent, rank int) ([]solver.Step, error) {
		if spare < 0 && spent >= cost {
			return nil, errEnough
		}
		all, err := steps(from, spent, rank)
		spare -= 1 + len(all)/8
		return all, err
	}
	return search
}
