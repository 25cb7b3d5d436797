package rules

import (
	"context"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

// refusedBoard stands for a board that the budget did not allow. It has no moves, and its search gives the refusal.
type refusedBoard struct{ refusal error }

func (u refusedBoard) Search(context.Context, solver.State, int) (solver.Moves, error) {
	return "", u.refusal
}

func (refusedBoard) Start() (solver.State, solver.Outcome) { return 0, solver.Going }

func (refusedBoard) Step(from solver.State, _ solver.Move) (solver.State, solver.Outcome) {
	return from, solver.Illegal
}

func (refusedBoard) Index(solver.State) int                { return 0 }
func (refusedBoard) Size() (cells, layers int)             { return 1, 1 }
func (refusedBoard) Draw(solver.Route, int) []render.Scene { return []render.Scene{refusedScene()} }
func (refusedBoard) Tell(solver.Route, int) text.Text      { return text.Text{} }

func refusedScene() render.Scene {
	return render.Scene{Width: 1, Ground: []*render.Tile{render.Failure}}
}
