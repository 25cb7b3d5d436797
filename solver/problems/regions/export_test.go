package regions

import (
	"escapebot/solver"
	"escapebot/solver/mistake"
)

var Models = map[solver.ID]mistake.Model{1012: worms{}, 2667: listing{}, 10026: seeing{"", redAndGreen}, 14502: building{}}
