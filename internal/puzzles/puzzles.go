// Package puzzles is the list of puzzles, and the only package that names one.
package puzzles

import (
	"cmp"
	"slices"

	"escapebot/solver"
	"escapebot/solver/marble"
	"escapebot/solver/maze"
)

// All lists every puzzle.
var All = []*solver.Puzzle{
	marble.Puzzle,
	maze.Puzzle,
}

// Problems lists every problem, by number.
func Problems() []solver.Problem {
	var problems []solver.Problem
	for _, puzzle := range All {
		problems = append(problems, puzzle.Problems...)
	}
	slices.SortFunc(problems, func(a, b solver.Problem) int { return cmp.Compare(a.ID, b.ID) })
	return problems
}

// Find looks a problem up. The puzzle is nil if there is no such problem.
func Find(id solver.ProblemID) (*solver.Puzzle, solver.Problem) {
	for _, puzzle := range All {
		for _, problem := range puzzle.Problems {
			if problem.ID == id {
				return puzzle, problem
			}
		}
	}
	return nil, solver.Problem{}
}

// Meant returns the problem asked for or, if id is 0, all of the board's, the default first.
func Meant(b solver.Board, id solver.ProblemID) []solver.Problem {
	if puzzle, problem := Find(id); puzzle != nil {
		return []solver.Problem{problem}
	}
	return b.Puzzle().Problems
}

// Of returns a problem's puzzle, or the first puzzle if id is 0.
func Of(id solver.ProblemID) *solver.Puzzle {
	puzzle, _ := Find(id)
	return cmp.Or(puzzle, All[0])
}
