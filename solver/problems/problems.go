// Package problems is the list of problems, and the only package that names a family.
package problems

import (
	"cmp"
	"slices"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems/budget"
	"escapebot/solver/problems/chased"
	"escapebot/solver/problems/fallingmaze"
	"escapebot/solver/problems/graphs"
	"escapebot/solver/problems/islands"
	"escapebot/solver/problems/line"
	"escapebot/solver/problems/marbles"
	"escapebot/solver/problems/plain"
	"escapebot/solver/problems/regions"
	"escapebot/solver/problems/rounds"
	"escapebot/solver/problems/spread"
	"escapebot/solver/problems/twists"
	"escapebot/solver/problems/waves"
	"escapebot/solver/rules"
)

// Families lists every family, in the order in which a study group meets them.
var Families = []solver.Family{
	plain.Family,
	regions.Family,
	spread.Family,
	line.Family,
	budget.Family,
	chased.Family,
	rounds.Family,
	marbles.Family,
	fallingmaze.Family,
	twists.Family,
	islands.Family,
	waves.Family,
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

// ByLook has the default problem of each family whose boards are found by their looks.
var ByLook = func() (found []*solver.Problem) {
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

// Candidates lists the problems that are tried on an input that names none.
var Candidates = append(slices.Clone(All), PlainMaze)

// FirstAlike returns the first of a family's problems that share an input, among those given.
func FirstAlike(p *solver.Problem, among []*solver.Problem) *solver.Problem {
	alike := FamilyOf(p).Problems
	return alike[slices.IndexFunc(alike, func(q *solver.Problem) bool { return q.In == p.In && slices.Contains(among, q) })]
}

// Find looks a problem up, and returns nil if there is no such problem.
func Find(id solver.ID) *solver.Problem {
	if i := slices.IndexFunc(All, func(p *solver.Problem) bool { return p.ID == id }); i >= 0 {
		return All[i]
	}
	return nil
}

// FamilyOf returns the family that lists a problem. One by rules is a family by itself.
func FamilyOf(p *solver.Problem) solver.Family {
	if p.ID == 0 {
		return solver.Family{Problems: []*solver.Problem{p}}
	}
	return Families[slices.IndexFunc(Families, func(f solver.Family) bool { return slices.Contains(f.Problems, p) })]
}

// Siblings returns the problems that one route answers together with this one, itself included.
func Siblings(p *solver.Problem) []*solver.Problem {
	return slices.DeleteFunc(slices.Clone(FamilyOf(p).Problems), func(q *solver.Problem) bool { return q != p && (p.Game == nil || q.Game != p.Game) })
}

// Ground is why an input is taken for a problem. Without one, it gets no answer as that problem's and no mark.
type Ground uint8

// The grounds.
const (
	IsNamed      Ground = iota // by an option, or in the talk
	IsRecognised               // it fits no other problem, and has symbols other than digits
)

// Note is what a reply must say of the ground, beside the problem's name.
func (g Ground) Note() text.Text {
	if g == IsRecognised {
		return recognised
	}
	return text.Text{}
}

// Meant returns the problems that an answer may be for. A board that is recognised by its looks is as much its siblings'.
func (g Ground) Meant(p *solver.Problem) []*solver.Problem {
	if g == IsNamed || p.In.Look == nil {
		return []*solver.Problem{p}
	}
	return Siblings(p)
}

var recognised = text.Say("I recognised the problem from its input.", "입력 모양을 보고 문제를 알아냈어요.")
