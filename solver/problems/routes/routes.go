// Package routes is the problems that ask for the best route across a grid.
package routes

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/walk"
)

// The families.
var (
	Plain    = solver.Family{Name: text.Say("Plain maze", "기본 미로"), Problems: []*solver.Problem{maze, knight}}
	Spending = solver.Family{Name: text.Say("Budget or cost", "횟수 제한·비용이 있는 미로"), Problems: []*solver.Problem{breakOne, breakSeveral, monkey, fewestWalls, cave}}
	Escapes  = solver.Family{Name: text.Say("Chased", "번지는 불과 물 피하기"), Problems: []*solver.Problem{fireInMaze, fireInBuilding, floodInForest}}
	Twists   = solver.Family{
		Name:     text.Say("Mazes with a twist", "규칙이 더해진 미로"),
		Problems: []*solver.Problem{lever, gameMap, ricochet, raceTrack, movingBlock, binaryMatrix, obstacles, moonrise, princess, vacuum},
	}
)

// The cells of most mazes of digits.
const open, wall = '0', '1'

// graded begins a game whose goal is a cell like any other, with the fewest moves of a medium board and of a hard one.
func graded(medium, hard int) *solver.Game {
	return &solver.Game{Grades: [2]int{medium, hard}, Open: true}
}

// floorTiles lists those that a first frame may show for an open cell, so that it can be pasted back.
func floorTiles(more ...*render.Tile) []*render.Tile {
	return slices.Concat([]*render.Tile{render.Floor, render.Trail, solver.Reached, walk.Goal}, walk.Landings, more)
}

// binary is the legend of rows of 0 and 1.
func binary(open, wall layout.Symbol, wallWeight int) *layout.Legend {
	return layout.Spaced(layout.Floor(open, 5, floorTiles()...), layout.Wall(wall, wallWeight, render.Wall))
}

func sizes(least, most int) layout.Line {
	return layout.Line{layout.Rows("N", least, most), layout.Cols("M", least, most)}
}

// openCorners completes the layout of a grid that is crossed from top left to bottom right.
func openCorners(g layout.Layout) *layout.Layout {
	open := g.Cells.Cells[0].Symbol
	g.Repair = func(c layout.Content) { c.Cells[0], c.Cells[len(c.Cells)-1] = open, open }
	g.Check = func(c layout.Content) error {
		if c.Cells[0] != open {
			return text.Say("Row 1, column 1 is the start, so it must be `%c`.", "1행 1열은 출발 칸이라서 `%c` 칸이어야 해요.", open)
		}
		return nil
	}
	return g.Promising(func(c layout.Content) bool { return c.Cells[len(c.Cells)-1] == open }, text.Say("the bottom right cell is not open", "오른쪽 아래 도착 칸이 막혀 있어요"))
}

var noRoute = text.Say("it promises a route", "도착 칸까지 갈 수 있는 입력만 주어져요")

// cornersAreJoined is for a grid whose top left is open.
func cornersAreJoined(c layout.Content) bool {
	f := flood.New(c, flood.Only(c.Cells[0]))
	f.From(0)
	return f.Steps[len(c.Cells)-1] >= 0
}
