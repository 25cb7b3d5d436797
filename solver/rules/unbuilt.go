package rules

import (
	"context"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

// unbuilt stands for a board that the budget did not allow. It has no moves, and its search gives the refusal.
type unbuilt struct{ refusal error }

func (u unbuilt) Search(context.Context, solver.State, int) (solver.Moves, error) {
	return "", u.refusal
}

func (unbuilt) Start() (solver.State, solver.Outcome) { return 0, solver.Going }

func (unbuilt) Step(from solver.State, _ solver.Move) (solver.State, solver.Outcome) {
	return from, solver.Illegal
}

func (unbuilt) Index(solver.State) int                { return 0 }
func (unbuilt) Size() (cells, layers int)             { return 1, 1 }
func (unbuilt) Draw(solver.Route, int) []render.Scene { return []render.Scene{unbuiltScene()} }
func (unbuilt) Tell(solver.Route, int) text.Text      { return text.Text{} }

func unbuiltScene() render.Scene {
	return render.Scene{Width: 1, Ground: []*render.Tile{render.Failure}}
}
