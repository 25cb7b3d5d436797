// Package states is the searches whose state is one number: hide and seek
// (Baekjoon 1697, 13549 and 13913), and snakes and ladders (16928).
package states

import (
	"escapebot/solver"
	"escapebot/solver/problemfile"
)

// Problems lists the problems.
var Problems = []*solver.Problem{seek, seekEveryWay, seekFreely, seekWithRoute, snakes}

// Tunings has those of the problems that are files.
func Tunings() map[solver.ID]*problemfile.Tuning {
	return map[solver.ID]*problemfile.Tuning{solver.SWEA.Problem(5247): {TooSlowToModel: true}}
}
