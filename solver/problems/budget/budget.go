// Package budget is the mazes in which a route spends something: walls broken
// (Baekjoon 2206, 14442 and 1261), jumps (1600) or rupees (4485). All are
// crossed from top left to bottom right.
package budget

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

// Family lists the problems.
var Family = solver.Family{
	Name:     text.Say("Budget or cost", "횟수 제한·비용이 있는 미로"),
	Problems: []*solver.Problem{breakOne, breakSeveral, monkey, fewestWalls, cave},
}

const open, wall = '0', '1'

// limited is a grid on which something may be done a few times. Each number of times is a layer.
type limited struct {
	walk.Grid
	most int
}

func (b *limited) Size() (cells, layers int) { return len(b.Cells), b.most + 1 }

func (b *limited) Index(s solver.State) int {
	spot := walk.SpotOf(s)
	return spot.Spent*len(b.Cells) + b.Cell(spot)
}

// spends reports whether a step of a route uses one of the times, and how many are then left.
func (b *limited) spends(p solver.Route, step int) (left int, does bool) {
	spent := walk.SpotOf(p.States[step]).Spent
	return b.most - spent, step > 0 && spent > walk.SpotOf(p.States[step-1]).Spent
}

func sizes(rows, cols string, least, most int) layout.Line {
	return layout.Line{layout.Rows(rows, least, most), layout.Cols(cols, least, most)}
}
