// Package naming finds the problem that people mean by a number, a link or a title. It is given the problems.
package naming

import (
	"slices"
	"sync"

	"escapebot/internal/text"
	"escapebot/solver"
)

// Index is the problems that can be named or recognised.
type Index struct {
	Listed     []*solver.Problem // the likeliest first
	Candidates []*solver.Problem // those that are tried on an input that names none
	ByLook     []*solver.Problem // those whose boards are found by their looks; of several with one layout, the default is first

	byValue map[string]*solver.Problem // as autocomplete sends it
	titles  func() map[rune][]title
}

// NewIndex returns the index of a list.
func NewIndex(listed, candidates, byLook []*solver.Problem) *Index {
	byValue := make(map[string]*solver.Problem, len(listed))
	for _, p := range listed {
		byValue[p.ID.String()] = p
	}
	return &Index{listed, candidates, byLook, byValue, sync.OnceValue(func() map[rune][]title { return titlesByInitial(listed) })}
}

// Find returns nil if no such problem is listed.
func (x *Index) Find(id solver.ID) *solver.Problem {
	if i := slices.IndexFunc(x.Listed, func(p *solver.Problem) bool { return p.ID == id }); i >= 0 {
		return x.Listed[i]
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
