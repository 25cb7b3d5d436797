// Package spread is the problems in which a wave goes out from some cells: ripening
// (Baekjoon 7576 and 7569), and distances across a map (14940 and 2589).
package spread

import (
	"escapebot/internal/text"
	"escapebot/solver"
)

// Family lists the problems.
var Family = solver.Family{Name: text.Say("Spread", "퍼져 나가기"), Problems: []*solver.Problem{tomatoes, stackedTomatoes, distances, treasure}}

func distanceOf(step, total int) text.Text {
	return text.Say("Distance %d of %d", "거리 %d/%d", step, total)
}
