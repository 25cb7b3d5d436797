package rules

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/rules/replay"
)

// outputAlong is the output with someone's own routes in place of ours, wherever theirs are as good.
func (c *compiled) outputAlong(of layout.Content, values []string) (string, error) {
	theirs := slices.DeleteFunc(slices.Clone(values), func(value string) bool { return strings.Trim(value, "DLRU") != "" })
	along := new(*c)
	along.adopt = func(f *findings) error {
		if len(theirs) == 0 || f.trip == nil || len(f.trip.States) == 1 {
			return nil
		}
		best := f.trip.Costs[len(f.trip.Costs)-1]
		route, err := f.Walker(c.request).Follow(solver.Moves(theirs[0]), best)
		if theirs = theirs[1:]; route != nil {
			f.trip = new(replay.TripOf(f.Board, route))
		}
		return err
	}
	return along.output(c.request, of)
}
