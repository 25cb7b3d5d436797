// Package problems is the list of problems, and the only package that names a family.
//
// A problem is a file in its family's folder under files, or else code in the package of its kind.
package problems

import (
	"cmp"
	"slices"

	"escapebot/internal/input/naming"
	"escapebot/internal/text"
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

// Family is problems of one kind, by judge and then by number.
type Family struct {
	Name    text.Text
	Entries []*solver.Entry
}

// Families lists every family, in the order in which a study group meets them.
var Families = []Family{
	family("mazes", text.Say("Plain maze", "기본 미로"), nil),
	family("regions", text.Say("Regions", "영역 나누기"), regions.Counts),
	family("spreads", text.Say("Spread", "퍼져 나가기"), waves.Spreads),
	family("line", text.Say("Number line", "수직선"), states.Problems),
	family("spending", text.Say("Budget or cost", "횟수 제한·비용이 있는 미로"), nil),
	family("escapes", text.Say("Chased", "번지는 불과 물 피하기"), nil),
	family("simulations", text.Say("Repeated search", "탐색을 반복하는 시뮬레이션"), simulations.Problems),
	family("marbles", marbles.Problems[0].Title, marbles.Problems),
	family("fallingmaze", fallingmaze.Problems[0].Title, fallingmaze.Problems),
	family("twists", text.Say("Mazes with a twist", "규칙이 더해진 미로"), routes.Twists),
	family("islands", text.Say("Islands and fills", "섬과 채우기"), regions.Islands),
	family("nearest", text.Say("The nearest of many", "가장 가까운 칸까지"), waves.Nearest),
	family("graphs", text.Say("Beyond the grid", "격자가 아닌 그래프"), graphs.Problems),
	family("costs", text.Say("Graphs with costs", "가중치가 있는 그래프"), nil),
	family("numbers", text.Say("Operations on numbers", "연산으로 수 만들기"), nil),
}

func family(folder string, name text.Text, code []*solver.Problem) Family {
	entries := filesIn(folder)
	for _, p := range code {
		entries = append(entries, p.Entry())
	}
	slices.SortFunc(entries, func(a, b *solver.Entry) int { return cmp.Compare(a.ID, b.ID) })
	return Family{name, entries}
}

// Problems compiles the family's.
func (f Family) Problems() []*solver.Problem { return solver.Compiled(f.Entries) }

// ByJudge yields the family's problems at each judge that has any.
func (f Family) ByJudge(yield func(solver.Site, []*solver.Listing) bool) {
	var listings []*solver.Listing
	for i, e := range f.Entries {
		if listings = append(listings, e.Listing()); i+1 < len(f.Entries) && f.Entries[i+1].ID.Site() == e.ID.Site() {
			continue
		}
		if !yield(e.ID.Site(), listings) {
			return
		}
		listings = nil
	}
}

// byLook has the problems whose boards are found by their looks.
var byLook = slices.Concat(marbles.Problems, fallingmaze.Problems)

// Default is the problem that is shown or played when none is asked for.
var Default = byLook[0]

// PlainMaze is on no judge's list, but its board needs neither a name nor rules.
var PlainMaze = rules.PlainMaze()

// Index is the list as those who read names and pastes are given it.
var Index = func() *naming.Index {
	var entries []*solver.Entry
	for _, family := range Families {
		entries = append(entries, family.Entries...)
	}
	return naming.NewIndex(entries, byLook, PlainMaze)
}()

// All compiles every problem, and lists the most assigned first.
func All() []*solver.Problem { return solver.Compiled(Index.Listed()) }

// Find looks a problem up, and returns nil if there is no such problem.
func Find(id solver.ID) *solver.Problem { return Index.Find(id) }

// AsRules returns a line that means what a problem does, for people to start their own from, or "".
func AsRules(p *solver.Problem) string {
	if p.ID == solver.Programmers.Problem(250136) {
		return regions.OilAsRules
	}
	return p.Line
}

// FamilyOf returns the problems of the family that lists a problem. One that is not listed is a family by itself.
func FamilyOf(p *solver.Problem) []*solver.Problem {
	for _, family := range Families {
		if slices.ContainsFunc(family.Entries, func(e *solver.Entry) bool { return e.ID == p.ID }) {
			return family.Problems()
		}
	}
	return []*solver.Problem{p}
}

// Siblings returns the problems that one route answers together with this one, itself included. Only code shares a game.
func Siblings(p *solver.Problem) []*solver.Problem {
	for _, code := range [][]*solver.Problem{marbles.Problems, states.Problems} {
		if p.Game != nil && slices.Contains(code, p) {
			return slices.DeleteFunc(slices.Clone(code), func(q *solver.Problem) bool { return q.Game != p.Game })
		}
	}
	return []*solver.Problem{p}
}

// Meant returns the problems that an answer may be for. A board that is recognised by its looks is as much its siblings'.
func Meant(p *solver.Problem, ground naming.Ground) []*solver.Problem {
	if ground == naming.IsNamed || p.In.Look == nil {
		return []*solver.Problem{p}
	}
	return Siblings(p)
}
