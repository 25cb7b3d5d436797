// Package states is the searches whose state is one number: hide and seek
// (Baekjoon 1697, 13549 and 13913), and snakes and ladders (16928).
package states

import (
	"escapebot/internal/text"
	"escapebot/solver"
)

// Family lists the problems.
var Family = solver.Family{Name: text.Say("Number line", "수직선"), Problems: []*solver.Problem{seek, seekFreely, seekWithRoute, snakes}}
