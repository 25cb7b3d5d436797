package rules

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/infer"
	"escapebot/solver/rules/syntax"
)

// This file is for a problem that no rules answer, since accepted code does.

// Described is Like for such a problem. If the line only describes the input, the problem has inputs and no answers.
func Described(request context.Context, line string, samples ...string) (*solver.Problem, error) {
	return like(request, line, samples, func(m *model) { m.describes = m.onlyDescribes() })
}

// Guessed is Described for a line that Infer wrote. Its limits are no ground to call a program wrong.
func Guessed(request context.Context, line string, samples ...string) (*solver.Problem, error) {
	return like(request, line, samples, func(m *model) { m.describes, m.isGuessed = m.onlyDescribes(), true })
}

func (c *compiled) onlyDescribes() bool {
	return c.Says("input") && !slices.ContainsFunc(c.Clauses, func(clause syntax.Clause) bool {
		return !slices.Contains([]string{"input", "assume", "link", "base", "label"}, clause.Keyword)
	})
}

// Infer returns a line that describes the input of some samples, with an `assume` for each limit and guarantee that they suggest.
// Its errors are texts.
func Infer(request context.Context, samples ...string) (string, error) {
	if samples = tidy(samples); len(samples) == 0 {
		return "", infer.ErrUnread
	}
	line, err := infer.Input(request, samples)
	if err != nil {
		return "", err
	}
	c, err := parse(request, line)
	if err != nil {
		return "", infer.ErrUnread
	}
	m := c.newModel()
	if m.describes = true; m.readAll(samples) != nil {
		return "", cmp.Or(request.Err(), error(infer.ErrUnread))
	}
	return m.with(m.guesses()).line, request.Err()
}

func (m *model) guesses() []infer.Guess { return infer.Assumptions(m.Rules, m.cases, m.holds) }

// holds reports whether all the samples keep one more assumption.
func (m *model) holds(assumed string) bool {
	c := m.with([]infer.Guess{{Assumed: assumed}})
	return c != m.compiled && !slices.ContainsFunc(m.inputs, c.breaksAny)
}

func (c *compiled) assumes(source string) bool {
	return slices.ContainsFunc(c.Assumptions, func(a syntax.Assumption) bool { return a.Source == source })
}

func (c *compiled) breaksAny(in layout.Input) bool {
	for i, of := range in.Cases {
		if !c.brokenAssumption(of).IsEmpty() || !c.Misplaced(of, i+1, len(in.Cases)).IsEmpty() {
			return true
		}
	}
	return false
}

// with returns the line with as many more assumptions as it has room for.
func (c *compiled) with(guesses []infer.Guess) *compiled {
	for _, guess := range guesses {
		if longer, err := parse(c.request, strings.TrimRight(c.line, "; \n")+"; assume "+guess.Assumed); err == nil {
			c = longer
		}
	}
	return c
}

// guide keeps what the samples share of each name on which the line is silent. Their ranges are left to the maker, and a search's grid to its traits.
func (m *model) guide() {
	if m.isListed || m.isGuessed || !m.describes && m.Input.IsPlain() {
		return
	}
	m.guided = m.with(slices.DeleteFunc(m.guesses(), func(guess infer.Guess) bool {
		return guess.IsRange || !m.describes && slices.Contains(guess.About, "cell") || m.assumesOf(guess.About)
	}))
}

func (c *compiled) assumesOf(names []string) bool {
	return slices.ContainsFunc(c.Assumptions, func(a syntax.Assumption) bool {
		return slices.ContainsFunc(a.Parts, func(f *formula.Formula) bool { return f.Uses(names...) || f.UsesOwn(names...) })
	})
}
