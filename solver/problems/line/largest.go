package line

import "escapebot/internal/input/layout"

// largestWalks has the longest route, and searches that cover the whole line.
func largestWalks() []layout.Case {
	walk := func(from, to int) layout.Case { return layout.Case{Layers: 1, Numbers: []int{from, to}} }
	return []layout.Case{walk(0, farthest), walk(farthest/2+1, farthest*3/4), walk(farthest, 0)}
}
