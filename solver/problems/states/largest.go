package states

import "escapebot/internal/input/layout"

// largestWalks has the longest route, and searches that cover the whole line.
func largestWalks() []layout.Content {
	walk := func(from, to int) layout.Content { return layout.Content{Layers: 1, Numbers: []int{from, to}} }
	return []layout.Content{walk(0, farthest), walk(farthest/2+1, farthest*3/4), walk(farthest, 0)}
}
