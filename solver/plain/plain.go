// Package plain is the mazes in which every move is as good as another (Baekjoon 2178 and 7562).
package plain

import (
	"escapebot/internal/engine"
	"escapebot/internal/text"
)

// Family lists the problems.
var Family = engine.Family{Name: text.Say("Plain maze", "기본 미로"), Problems: []*engine.Problem{maze, knight}}
