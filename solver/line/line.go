// Package line is the searches whose state is one number: hide and seek
// (Baekjoon 1697, 13549 and 13913), and snakes and ladders (16928).
package line

import (
	"escapebot/internal/engine"
	"escapebot/internal/text"
)

// Family lists the problems.
var Family = engine.Family{Name: text.Say("Number line", "수직선"), Problems: []*engine.Problem{seek, seekFreely, seekWithRoute, snakes}}
