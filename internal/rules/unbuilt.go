package rules

import (
	"context"

	"escapebot/internal/engine"
	"escapebot/internal/text"
	"escapebot/render"
)

// unbuilt stands for a board that the budget did not allow. It has no moves, and its search gives the refusal.
type unbuilt struct{ refusal error }

func (u unbuilt) Search(context.Context, engine.State, int) (engine.Route, error) {
	return "", u.refusal
}

func (unbuilt) Start() (engine.State, engine.Outcome) { return 0, engine.Going }

func (unbuilt) Step(from engine.State, _ engine.Move) (engine.State, engine.Outcome) {
	return from, engine.Illegal
}

func (unbuilt) Index(engine.State) int               { return 0 }
func (unbuilt) Size() (cells, layers int)            { return 1, 1 }
func (unbuilt) Draw(engine.Path, int) []render.Scene { return []render.Scene{unbuiltScene()} }
func (unbuilt) Tell(engine.Path, int) text.Text      { return text.Text{} }

func unbuiltScene() render.Scene {
	return render.Scene{Width: 1, Ground: []*render.Tile{render.Failure}}
}
