// Package naming finds the problem that people mean by a number, a link or a title. It is given the problems.
package naming

import (
	"cmp"
	"slices"
	"sync"

	"escapebot/internal/text"
	"escapebot/solver"
)

// Index is the problems that can be named or recognised. A number takes one file to be read, and only a title takes all.
type Index struct {
	// Listed has the likeliest first.
	Listed func() []*solver.Entry
	// ByLook has those whose boards are found by their looks; of several with one layout, the default is first.
	ByLook []*solver.Problem
	// Candidates are tried on an input that names no problem.
	Candidates func() []*solver.Problem
	// Reserves are the others. Their layouts read almost anything, so they are only offered for an input that fits them exactly.
	Reserves func() []*solver.Problem

	entries []*solver.Entry
	titles  func() map[rune][]title
}

// NewIndex returns the index of a list, and of some candidates that are on no judge's.
func NewIndex(entries []*solver.Entry, byLook []*solver.Problem, unlisted ...*solver.Problem) *Index {
	those := func(haveOwnLayout bool) []*solver.Problem {
		return solver.Compiled(likeliestFirst(slices.DeleteFunc(slices.Clone(entries), func(e *solver.Entry) bool { return e.HasOwnLayout() != haveOwnLayout })))
	}
	x := &Index{
		Listed:     sync.OnceValue(func() []*solver.Entry { return likeliestFirst(entries) }),
		Candidates: sync.OnceValue(func() []*solver.Problem { return append(those(true), unlisted...) }),
		Reserves:   sync.OnceValue(func() []*solver.Problem { return those(false) }),
		ByLook:     byLook, entries: entries,
	}
	x.titles = sync.OnceValue(func() map[rune][]title { return titlesByInitial(x.Listed()) })
	return x
}

func likeliestFirst(entries []*solver.Entry) []*solver.Entry {
	return slices.SortedStableFunc(slices.Values(entries), func(a, b *solver.Entry) int { return cmp.Compare(b.Listing().Assigned, a.Listing().Assigned) })
}

// Find returns nil if no such problem is listed.
func (x *Index) Find(id solver.ID) *solver.Problem {
	if e := x.entry(id); e != nil {
		return e.Problem()
	}
	return nil
}

func (x *Index) entry(id solver.ID) *solver.Entry {
	if i := slices.IndexFunc(x.entries, func(e *solver.Entry) bool { return e.ID == id }); i >= 0 {
		return x.entries[i]
	}
	return nil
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
		return text.Say("I recognised the problem from its input.", "입력 모양을 보고 문제를 알아냈어요.")
	}
	return text.Text{}
}
