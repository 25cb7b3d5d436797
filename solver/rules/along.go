package rules

import (
	"iter"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
)

// maxAlong is the most values of someone's output that are looked at for a route.
const maxAlong = 1 << 22

// outputAlong is the output with someone's own routes in place of ours, wherever theirs are as good.
func (c *compiled) outputAlong(of layout.Content, values iter.Seq[string]) (string, error) {
	var theirs []string
	for value := range values {
		if len(theirs) < maxAlong {
			theirs = append(theirs, value)
		}
	}
	along := new(*c)
	along.adopt = func(f *findings) error {
		if f.route.Wins() {
			if err := c.adoptRoute(f, theirs); err != nil {
				return err
			}
		}
		if c.Loop != nil && !c.picksBest() { // the next value's output follows
			output, err := c.print(c.request, f)
			theirs = theirs[min(len(theirs), len(solver.SplitValues(output))):]
			return err
		}
		return nil
	}
	return along.output(c.request, of)
}

// adoptRoute puts the route of someone's output in place of ours, if it is as good.
func (c *compiled) adoptRoute(f *findings, theirs []string) error {
	first := slices.IndexFunc(c.Prints, func(p *formula.Formula) bool { return p.Uses("route") })
	before, err := c.printSome(c.request, f, c.Prints[:max(first, 0)])
	if err != nil {
		return err
	}
	theirs = theirs[min(len(theirs), len(solver.SplitValues(before))):]
	// A clause may print a few values before its route.
	const few = 8
	for skipped := range min(len(theirs), few) {
		route, err := c.follow(f, theirs[skipped:])
		if route.Wins() {
			f.take(route)
		}
		if route.Wins() || err != nil || first < 0 || c.Prints[first].Is("route") {
			return err
		}
	}
	return nil
}

func (c *compiled) follow(f *findings, theirs []string) (solver.Route, error) {
	w := f.Walker(c.request)
	if !c.IsGraph {
		return w.FollowLetters(theirs[0], f.route.Cost())
	}
	// Where links are repeated, the first nodes of a route may be a route too. So all of the words come first.
	if route, err := w.FollowNodes(theirs, f.route.Cost(), len(theirs)-1); route.Wins() || err != nil {
		return route, err
	}
	return w.FollowNodes(theirs, f.route.Cost(), -1)
}
