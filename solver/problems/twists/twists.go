// Package twists is the mazes that each have one more rule: a lever, keys, ice, or a robot of two cells.
package twists

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/walk"
)

// Family lists the problems.
var Family = solver.Family{
	Name:     text.Say("Mazes with a twist", "규칙이 더해진 미로"),
	Problems: []*solver.Problem{lever, gameMap, ricochet, raceTrack, movingBlock, binaryMatrix, obstacles, moonrise, princess, vacuum},
}

// binary is the legend of rows of 0 and 1.
func binary(open, wall layout.Symbol, wallWeight int) *layout.Legend {
	return layout.Spaced(layout.Floor(open, 5, walk.Floor()...), layout.Wall(wall, wallWeight, render.Wall))
}

var noRoute = text.Say("it promises a route", "도착 칸까지 갈 수 있는 입력만 주어져요")

func cornersAreJoined(c layout.Content) bool {
	f := flood.New(c, flood.Only('0'))
	f.From(0)
	return f.Steps[len(c.Cells)-1] >= 0
}
