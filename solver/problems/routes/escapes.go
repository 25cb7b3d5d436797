package routes

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
)

const floor layout.Symbol = '.'

// setting is the cells of an escape from fire or water. Each tick the hazard spreads first, and then the runner steps.
type setting struct {
	wall, hazard, runner layout.Symbol
	den                  layout.Symbol // 0 if the way out is over the edge
}

var (
	fire  = text.Say("the fire", "불")
	water = text.Say("the water", "물")

	burningMaze = setting{'#', 'F', 'J', 0}
	building    = setting{'#', '*', '@', 0}
	forest      = setting{'X', '*', 'S', 'D'}
)

func (s setting) weights() weights { return weights{floor: 24, s.wall: 14, s.hazard: 2} }
