// Package problems is the list of problems, and the only package that names a family.
package problems

import (
	"cmp"
	"slices"

	"escapebot/internal/input/naming"
	"escapebot/solver"
	"escapebot/solver/problems/fallingmaze"
	"escapebot/solver/problems/graphs"
	"escapebot/solver/problems/marbles"
	"escapebot/solver/problems/regions"
	"escapebot/solver/problems/routes"
	"escapebot/solver/problems/simulations"
	"escapebot/solver/problems/states"
	"escapebot/solver/problems/waves"
	"escapebot/solver/rules"
)

// Families lists every family, in the order in which a study group meets them.
var Families = []solver.Family{
	routes.Plain,
	regions.Counts,
	waves.Spreads,
	states.Family,
	routes.Spending,
	routes.Escapes,
	simulations.Family,
	marbles.Family,
	fallingmaze.Family,
	routes.Twists,
	regions.Islands,
	waves.Nearest,
	graphs.Family,
}

// All lists every problem, the most assigned first.
var All = func() (all []*solver.Problem) {
	for _, family := range Families {
		all = append(all, family.Problems...)
	}
	slices.SortStableFunc(all, func(a, b *solver.Problem) int { return cmp.Compare(b.Assigned, a.Assigned) })
	return all
}()

// byLook has the problems whose boards are found by their looks, in their families' order.
var byLook = func() (found []*solver.Problem) {
	for _, family := range Families {
		if family.Problems[0].In.Look != nil {
			found = append(found, family.Problems...)
		}
	}
	return found
}()

// Default is the problem that is shown or played when none is asked for.
var Default = byLook[0]

// PlainMaze is on no judge's list, but its board needs neither a name nor rules.
var PlainMaze = rules.PlainMaze()

// Index is the list as those who read names and pastes are given it.
var Index = naming.NewIndex(All, append(slices.Clone(All), PlainMaze), byLook)

// Find looks a problem up, and returns nil if there is no such problem.
func Find(id solver.ID) *solver.Problem { return Index.Find(id) }

// AsRules returns a line that means what a problem does, for people to start their own from, or "".
func AsRules(p *solver.Problem) string {
	if p.ID == solver.Programmers.Problem(250136) {
		return regions.OilAsRules
	}
	return p.Line
}

// FamilyOf returns the family that lists a problem. One that is not listed is a family by itself.
func FamilyOf(p *solver.Problem) solver.Family {
	i := slices.IndexFunc(Families, func(f solver.Family) bool { return slices.Contains(f.Problems, p) })
	if i < 0 {
		return solver.Family{Problems: []*solver.Problem{p}}
	}
	return Families[i]
}

// Siblings returns the problems that one route answers together with this one, itself included.
func Siblings(p *solver.Problem) []*solver.Problem {
	return slices.DeleteFunc(slices.Clone(FamilyOf(p).Problems), func(q *solver.Problem) bool { return q != p && (p.Game == nil || q.Game != p.Game) })
}

// Meant returns the problems that an answer may be for. A board that is recognised by its looks is as much its siblings'.
func Meant(p *solver.Problem, ground naming.Ground) []*solver.Problem {
	if ground == naming.IsNamed || p.In.Look == nil {
		return []*solver.Problem{p}
	}
	return Siblings(p)
}
