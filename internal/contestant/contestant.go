// Package contestant holds programs as a contestant would write them, text in
// and text out: a naive reference for each problem, and wrong programs that
// pass the official samples. It shares no code with the real solvers, and only
// tests import it. Input is trusted to be well formed.
package contestant

import (
	"fmt"
	"slices"
)

// Baekjoon's problem numbers.
const (
	marbleDecide    = 13459
	marbleCount     = 13460
	marbleRoute     = 15644
	marbleUnlimited = 15653
	fallingMaze     = 16954
)

// Program reads one board in the judge's format and returns the judge's
// output, ending in a newline.
type Program func(input string) string

// Wrong is a program with one mistake, which its Name gives away.
type Wrong struct {
	Name    string
	Problem int
	Program Program
}

// Right returns the reference for 13459, 13460, 15644, 15653 or 16954, and
// panics on any other problem. Marble boards may be up to 100×100. For 15644 it
// prints the first shortest route in the order D, R, U, L.
func Right(problem int) Program {
	switch problem {
	case marbleDecide, marbleCount, marbleRoute, marbleUnlimited:
		return newMarbleSolver(problem).run
	case fallingMaze:
		return newMazeSolver().run
	default:
		panic(fmt.Sprintf("contestant: unknown problem %d", problem))
	}
}

// Uncatalogued returns wrong programs whose mistakes are not among the commonly
// seen ones, to measure whether test boards catch what they were not made for.
// Each passes its problem's official samples and always terminates, though it
// may do so by panicking. All are safe for concurrent use.
func Uncatalogued() []Wrong {
	return slices.Concat(wrongMarbles(), wrongMazes())
}

// cell is a position, or the difference between two.
type cell struct{ row, col int }

func (c cell) plus(d cell) cell { return cell{c.row + d.row, c.col + d.col} }
