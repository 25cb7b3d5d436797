package rules

import (
	"iter"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// outputAlong is the output with someone's own routes in place of ours, wherever theirs are as good.
func (c *compiled) outputAlong(of layout.Content, values iter.Seq[string]) (string, error) {
	var theirs []string
	for value := range values {
		if strings.Trim(value, "DLRU") == "" && len(theirs) < MaxValues {
			theirs = append(theirs, value)
		}
	}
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
