package line

import "escapebot/internal/grammar"

// largestWalks has the longest route, and searches that cover the whole line.
func largestWalks() []grammar.Case {
	walk := func(from, to int) grammar.Case { return grammar.Case{Layers: 1, Numbers: []int{from, to}} }
	return []grammar.Case{walk(0, farthest), walk(farthest/2+1, farthest*3/4), walk(farthest, 0)}
}
