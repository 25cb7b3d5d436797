// Package problems is the list of problems, and the only package that names a family.
package problems

import (
	"cmp"
	"slices"

	"escapebot/internal/engine"
	"escapebot/internal/rules"
	"escapebot/solver/budget"
	"escapebot/solver/chased"
	"escapebot/solver/graphs"
	"escapebot/solver/islands"
	"escapebot/solver/line"
	"escapebot/solver/marble"
	"escapebot/solver/maze"
	"escapebot/solver/plain"
	"escapebot/solver/regions"
	"escapebot/solver/rounds"
	"escapebot/solver/spread"
	"escapebot/solver/twists"
	"escapebot/solver/waves"
)

// Families lists every family, in the order in which a study group meets them.
var Families = []engine.Family{
	plain.Family,
	regions.Family,
	spread.Family,
	line.Family,
	budget.Family,
	chased.Family,
	rounds.Family,
	marble.Family,
	maze.Family,
	twists.Family,
	islands.Family,
	waves.Family,
	graphs.Family,
}

// All lists every problem, the most assigned first.
var All = func() (all []*engine.Problem) {
	for _, family := range Families {
		all = append(all, family.Problems...)
	}
	slices.SortStableFunc(all, func(a, b *engine.Problem) int { return cmp.Compare(b.Assigned, a.Assigned) })
	return all
}()

// ByLook has the default problem of each family whose boards are found by their looks.
var ByLook = func() (found []*engine.Problem) {
	for _, family := range Families {
		if first := family.Problems[0]; first.In.Look != nil {
			found = append(found, first)
		}
	}
	return found
}()

// Default is the problem that is shown or played when none is asked for.
var Default = ByLook[0]

// PlainMaze is on no judge's list, but its board needs neither a name nor rules.
var PlainMaze = rules.PlainMaze()

// Guessed lists the problems that the terminal tries on an input that names none. Scripts rely
// on what it then answers, so this list never grows.
var Guessed = append(slices.DeleteFunc(slices.Clone(All), func(p *engine.Problem) bool { return !slices.Contains(guessedIDs, p.ID) }), PlainMaze)

var guessedIDs = []engine.ID{
	1012, 1261, 1600, 1697, 2178, 2206, 2573, 2589, 2636, 2638, 2667, 3055, 4179, 4485, 5427, 7562, 7569,
	7576, 10026, 13459, 13460, 13549, 13913, 14442, 14502, 14940, 15644, 15653, 16234, 16236, 16928, 16954, 19238,
}

// Recognised lists the problems that the bot tries on an input that names none.
var Recognised = append(slices.Clone(All), PlainMaze)

// FirstAlike returns the first of a family's problems that share an input, among those given.
func FirstAlike(p *engine.Problem, among []*engine.Problem) *engine.Problem {
	alike := FamilyOf(p).Problems
	return alike[slices.IndexFunc(alike, func(q *engine.Problem) bool { return q.In == p.In && slices.Contains(among, q) })]
}

// Find looks a problem up, and returns nil if there is no such problem.
func Find(id engine.ID) *engine.Problem {
	if i := slices.IndexFunc(All, func(p *engine.Problem) bool { return p.ID == id }); i >= 0 {
		return All[i]
	}
	return nil
}

// FamilyOf returns the family that lists a problem. One by rules is a family by itself.
func FamilyOf(p *engine.Problem) engine.Family {
	if p.ID == 0 {
		return engine.Family{Problems: []*engine.Problem{p}}
	}
	return Families[slices.IndexFunc(Families, func(f engine.Family) bool { return slices.Contains(f.Problems, p) })]
}

// Siblings returns the problems that one route answers together with this one, itself included.
func Siblings(p *engine.Problem) []*engine.Problem {
	return slices.DeleteFunc(slices.Clone(FamilyOf(p).Problems), func(q *engine.Problem) bool { return q != p && (p.Game == nil || q.Game != p.Game) })
}

// Meant returns the problems that an answer may be for. Only a board that is
// found by its looks is taken for a problem without anyone's choosing it.
func Meant(p *engine.Problem, chosen bool) []*engine.Problem {
	if chosen || p.In.Look == nil {
		return []*engine.Problem{p}
	}
	return Siblings(p)
}
