// Package spread is the problems in which a wave goes out from some cells: ripening
// (Baekjoon 7576 and 7569), and distances across a map (14940 and 2589).
package spread

import (
	"escapebot/internal/engine"
	"escapebot/internal/text"
)

// Family lists the problems.
var Family = engine.Family{Name: text.Say("Spread", "퍼져 나가기"), Problems: []*engine.Problem{tomatoes, stackedTomatoes, distances, treasure}}

func distanceOf(step, total int) text.Text {
	return text.Say("Distance %d of %d", "거리 %d/%d", step, total)
}
