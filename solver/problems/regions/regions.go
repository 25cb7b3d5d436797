// Package regions is the problems that count, measure, fill or wall in the regions of a grid.
package regions

import (
	"escapebot/internal/text"
	"escapebot/solver"
)

// The families.
var (
	Counts  = solver.Family{Name: text.Say("Regions", "영역 나누기"), Problems: []*solver.Problem{cabbages, estates, colours, laboratory}}
	Islands = solver.Family{
		Name:     text.Say("Islands and fills", "섬과 채우기"),
		Problems: []*solver.Problem{count, largestIsland, surrounded, oceans, floodFill, desertIslands, colouringBook, oil, safeAreas, diagonalIslands, foodWaste},
	}
)
