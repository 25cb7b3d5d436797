package waves

import (
	"escapebot/solver"
	"escapebot/solver/mistake"
)

var Models = map[solver.ID]mistake.Model{7576: ripening{}, 7569: ripening{}, 14940: measuring{}, 2589: diameterModel{}}
