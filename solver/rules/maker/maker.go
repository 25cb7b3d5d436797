// Package maker makes and shrinks the cases of a line of rules, so that they keep its `assume`s.
//
// It chooses the sizes first, then the other numbers, and then fills the lists, the words and the grid. What it can
// read from an `assume` it builds: a range, a tree, distinct values, a cell that is fixed. Any other is kept by drawing
// an item or the whole case again. Where the line sets no limit, one is guessed from the samples.
package maker

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/limits"
	"escapebot/solver/rules/syntax"
)

// Model is what cases are made after.
type Model struct {
	Rules   *syntax.Rules
	Written *syntax.Rules // the same, less the assumptions that only the samples suggest
	Layout  *layout.Layout
	Samples []layout.Content
	Sides   limits.Range // of a board on whose size the line is silent
	Guessed bool         // its limits are guesses too
}

// Maker is a layout.Maker. Goroutines may share it.
type Maker struct {
	Model
	request context.Context

	written limits.Limits // as the rules have them
	limits  limits.Limits // with a guess for each that it lacks
	known   limits.Limits // with what the samples have for each that is guessed
	likely  limits.Limits // the same, as far as that leaves small cases
	isKnown bool          // the samples, if any are needed, give all of those

	sizes, numbers []limits.Quantity // those that a case has one of, in the order in which they are chosen
	assumptions    []*formula.Formula
	seen           map[string][]formula.Value // the samples' words, and their tables' letters
	isFormatted    map[string]bool            // all of those match digitsWithSigns
	fallback       layout.Content
	smallest       func() layout.Content
}

// ErrNoInput is the refusal of a line for which no case is found.
var ErrNoInput = text.Say(
	"I cannot make a small input for these rules. Check that some input keeps every `assume`, or give a sample that does.",
	"이 규칙에 맞는 작은 입력을 만들 수 없어요. 모든 `assume`을 지키는 입력이 있는지 확인하거나, 그런 예제를 넣어 주세요.")

// New returns the maker for one request, from whose budget it spends. It is ready once it has been given a Fallback.
func New(request context.Context, model Model) (*Maker, error) {
	m := &Maker{Model: model, request: request}
	var canHold bool
	if m.written, canHold = limits.Read(m.Rules); !canHold {
		return nil, contradiction
	}
	for _, a := range m.Rules.Assumptions {
		m.assumptions = append(m.assumptions, a.Parts...)
	}
	if m.sortQuantities(); !m.keepReadable() {
		return nil, contradiction
	}
	m.guess()
	m.learnWords()
	m.smallest = sync.OnceValue(func() layout.Content {
		wish := layout.Wish{Kind: layout.Small}
		if m.Guesses() {
			wish.Kind = layout.Likely
		}
		return m.Draw(rand.New(rand.NewPCG(1, 1)), wish)
	})
	return m, nil
}

// keepReadable starts the limits with what an input can have at all, and reports whether the line leaves any of that.
func (m *Maker) keepReadable() (canHold bool) {
	m.limits, canHold = m.written.Clone(), true
	for f := range m.singles {
		if f.Role.IsSize() || f.Role == layout.IsNodes {
			canHold = canHold && m.limits.Narrow(m.written.Named(f.Name), limits.From(1))
		}
	}
	for _, q := range m.written.Quantities() {
		if isExtent(q) {
			canHold = canHold && m.limits.Narrow(q, limits.From(0))
		}
	}
	return canHold
}

var contradiction = text.Say("The `assume`s contradict one another, so no input keeps them all.", "`assume`끼리 서로 어긋나서 모두 지키는 입력이 없어요.")

// Fallback gives the maker a valid case, which it varies where chance gives no other.
func (m *Maker) Fallback(c layout.Content) { m.fallback = c }

// Draw is part of layout.Maker.
func (m *Maker) Draw(rng *rand.Rand, wish layout.Wish) layout.Content {
	const tries, changes = 200, 30
	c, found := m.TryDraw(rng, wish, tries)
	if found {
		return c
	}
	c = m.fallback
	for i := 0; i < changes && m.request.Err() == nil; i++ { // once the request has ended, solving any case says so
		if varied := m.Vary(rng, c); m.Layout.Admits(varied) {
			c = varied
		}
	}
	return c
}

// TryDraw is Draw that gives up. No case that small may keep the guarantees, so the later tries have more room.
func (m *Maker) TryDraw(rng *rand.Rand, wish layout.Wish, tries int) (_ layout.Content, found bool) {
	const triesPerSize = 10
	for try := 1; try <= tries && m.request.Err() == nil; try++ {
		if d := m.newDraft(rng, wish); d.chooseNumbers() && d.begin() && d.fill() {
			return d.c, true
		}
		if try%triesPerSize == 0 {
			wish.Size++
		}
	}
	return layout.Content{}, false
}

// Cases is part of layout.Maker.
func (m *Maker) Cases() (least, most int) {
	cases := m.written.Of(limits.Cases)
	return cases.Least, cases.Most
}

// Complete is part of layout.Maker.
func (m *Maker) Complete(cases []layout.Content) []layout.Content {
	cases = slices.Clone(cases)
	for least, _ := m.Cases(); len(cases) < least; {
		cases = append(cases, m.smallest())
	}
	areNumbered := slices.ContainsFunc(m.assumptions, func(a *formula.Formula) bool { return a.Uses("case") })
	for i := 0; i < len(cases) && areNumbered; i++ {
		c, l := cases[i].Clone(), m.limits.Clone()
		if l.Narrow(limits.Case, limits.Only(i+1)) && m.refit(&c, l, cut{}) && m.Layout.Admits(c) {
			cases[i] = c
		}
	}
	return cases
}

// Repair is for a layout's. It moves a case's numbers into their ranges, and gives its grid what is assumed of it.
func (m *Maker) Repair(c layout.Content) {
	l := m.limits.Clone()
	if m.keepSizes(l, c) {
		m.refit(&c, l, cut{})
	}
}

// keepSizes holds limits to a case's sizes, and reports whether they allow those.
func (m *Maker) keepSizes(l limits.Limits, c layout.Content) bool {
	has := m.measure(c)
	return !slices.ContainsFunc(m.sizes, func(q limits.Quantity) bool {
		size, isThere := has[q]
		return isThere && !l.Narrow(q, size)
	})
}
