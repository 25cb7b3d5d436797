// Package plain is the mazes in which every move is as good as another (Baekjoon 2178 and 7562).
package plain

import (
	"escapebot/internal/text"
	"escapebot/solver"
)

// Family lists the problems.
var Family = solver.Family{Name: text.Say("Plain maze", "기본 미로"), Problems: []*solver.Problem{maze, knight}}
