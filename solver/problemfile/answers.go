package problemfile

import (
	"slices"

	"escapebot/solver/rules/syntax"
)

// Answers reports whether the rules give the answers, and do not only describe the input.
// Beside accepted code that takes a `print`. Without any, a clause of a search is enough.
func (f *File) Answers(hasAcceptedCode bool) bool {
	r, err := syntax.Parse(f.Rules)
	return err == nil && slices.ContainsFunc(r.Clauses, func(c syntax.Clause) bool {
		return c.Keyword == "print" || !hasAcceptedCode && !slices.Contains([]string{"input", "assume", "link", "base", "label"}, c.Keyword)
	})
}
