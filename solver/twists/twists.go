// Package twists is the mazes that each have one more rule: a lever, keys, ice, or a robot of two cells.
package twists

import (
	"escapebot/internal/engine"
	"escapebot/internal/flood"
	"escapebot/internal/grammar"
	"escapebot/internal/text"
	"escapebot/internal/walk"
	"escapebot/render"
)

// Family lists the problems.
var Family = engine.Family{
	Name:     text.Say("Mazes with a twist", "규칙이 더해진 미로"),
	Problems: []*engine.Problem{lever, gameMap, ricochet, raceTrack, movingBlock, binaryMatrix, obstacles, moonrise, princess, vacuum},
}

// binary is the legend of rows of 0 and 1.
func binary(open, wall grammar.Symbol, wallWeight int) *grammar.Legend {
	return grammar.Spaced(grammar.Floor(open, 5, walk.Floor()...), grammar.Wall(wall, wallWeight, render.Wall))
}

var noRoute = text.Say("it promises a route", "도착 칸까지 갈 수 있는 입력만 주어져요")

func cornersAreJoined(c grammar.Case) bool {
	f := flood.New(c, flood.Only('0'))
	f.From(0)
	return f.Steps[len(c.Cells)-1] >= 0
}
