package solver

import (
	"math"
	"strconv"
)

// NoLimit is the limit of a search that may take any number of moves.
const NoLimit = math.MaxInt

// ProblemID is a problem's number at the judge.
type ProblemID int

// Format is what a problem asks to be printed.
type Format uint8

// The formats.
const (
	YesNo         Format = iota // 1 or 0
	Count                       // the fewest moves, or -1
	CountAndRoute               // likewise, with a shortest route on the next line
)

// Number is the first line printed for a route, which is empty if there is none.
func (f Format) Number(r Route) int {
	switch {
	case f == YesNo:
		return min(len(r), 1)
	case r == "":
		return -1
	default:
		return len(r)
	}
}

// Problem is one question that the judge asks about a puzzle.
type Problem struct {
	ID     ProblemID
	Limit  int // the most moves that count
	Format Format
}

// Number is the first line of the right output for a board whose shortest route is given.
func (p Problem) Number(shortest Route) int { return p.Format.Number(p.counted(shortest)) }

// Output is the right output, less the last newline, for a board whose shortest route is given.
func (p Problem) Output(shortest Route) string {
	number := strconv.Itoa(p.Number(shortest))
	if p.Format == CountAndRoute && p.counted(shortest) != "" {
		return number + "\n" + string(shortest)
	}
	return number
}

// counted returns the route if it is within the limit, and otherwise none.
func (p Problem) counted(r Route) Route {
	if len(r) > p.Limit {
		return ""
	}
	return r
}
