package rules

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// outputAlong is the output with someone's own routes in place of ours, wherever theirs are as good.
func (c *compiled) outputAlong(of layout.Content, values []string) (string, error) {
	theirs := slices.DeleteFunc(slices.Clone(values), func(value string) bool { return strings.Trim(value, "DLRU") != "" })
	along := new(*c)
	along.adopt = func(f *findings) error {
		if len(theirs) == 0 || !f.route.Wins() || f.route.Len() == 0 {
			return nil
		}
		route, err := f.Walker(c.request).Follow(solver.Moves(theirs[0]), f.route.Cost())
		if theirs = theirs[1:]; route.Wins() {
			f.route = route
		}
		return err
	}
	return along.output(c.request, of)
}
