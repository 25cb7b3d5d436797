// Package waves is the problems in which a wave goes out from some cells.
package waves

import (
	"escapebot/internal/text"
	"escapebot/solver"
)

// The families.
var (
	Spreads = solver.Family{Name: text.Say("Spread", "퍼져 나가기"), Problems: []*solver.Problem{tomatoes, stackedTomatoes, distances, treasure}}
	Nearest = solver.Family{Name: text.Say("The nearest of many", "가장 가까운 칸까지"), Problems: []*solver.Problem{oranges, nearestZero, distancing}}
)
