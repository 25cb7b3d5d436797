package syntax

import (
	"slices"
	"strings"

	"escapebot/internal/lazy"
	"escapebot/internal/text"
	"escapebot/solver/rules/keyword"
)

// division is `//` before a number, a name or a bracket, and outside quotes.
var division = lazy.Regexp(`^(?:[^"']|"[^"]*"|'[^']*')*?//\s*(?:[\d(]|[\pL_]\w*\s*(?:$|[-+*/%)\],=<>?:\[]))`)

// CheckSwallowed refuses a line of which a part would be passed over without a word.
func (r *Rules) CheckSwallowed() error {
	for _, f := range r.formulas {
		if strings.Contains(f.Source, "//") && division().MatchString(f.Source) {
			return text.Say("In %s, `//` begins a comment. To divide whole numbers, write `/`.", "%s 식에서 `//`는 주석의 시작이에요. 몫을 구하려면 `/`를 써 주세요.", text.Code(f.Source))
		}
	}
	return r.checkElse()
}

// checkElse refuses an `else` whose text, which may be any, has swallowed a clause for want of a `;`.
func (r *Rules) checkElse() error {
	c, found := r.find("else")
	if _, isQuoted := unquote(c.Rest); !found || isQuoted {
		return nil
	}
	words := strings.Fields(c.Rest)
	for first, word := range words {
		for end := first + 1; end <= len(words); end++ {
			endsThere := end == len(words) || slices.Contains(slices.Concat(clauseKeywords, laterClauses), keyword.Of(words[end]))
			if endsThere && r.isClause(strings.Join(words[first:end], " ")) {
				return c.refuse(text.Say("%s begins a rule, so put `;` before it. If it is part of the text, put the text in quotes.",
					"%s 앞에 `;`을 넣어 규칙을 나눠 주세요. 출력할 글의 일부라면 글을 따옴표로 감싸 주세요.", text.Code(word)))
			}
		}
	}
	return nil
}

// isClause reports whether some words read as one. The `to go` of "no way to go" is not taken for a goal.
func (r *Rules) isClause(source string) bool {
	clauses, err := splitClauses(source)
	if err != nil || len(clauses) != 1 {
		return false
	}
	if r.Pieces == nil && (clauses[0].Keyword == "pieces" || clauses[0].Keyword == "sink") {
		return false // as in "no pieces left"
	}
	p := parser{Rules: Rules{Input: r.Input, IsGraph: r.IsGraph, Variables: slices.Clip(r.Variables), fields: slices.Clip(r.fields)}, given: map[string]Clause{}}
	for _, part := range r.Input.Parts {
		p.names = append(p.names, part.Name)
	}
	if r.Loop != nil {
		p.names, p.Loop = append(p.names, r.Loop.Name), new(*r.Loop)
	}
	if clauses[0].Keyword == "input" {
		p = parser{given: p.given}
	}
	isWord := func(item Item) bool { return item.Kind == Symbols && len(item.Source) > 1 && isName(item.Source) }
	isBare := clauses[0].Rest == "" // as in "no move"
	return !isBare && p.clause(clauses[0]) == nil && (clauses[0].Keyword != "input" || p.Input.HasBoard()) && !slices.ContainsFunc(p.Items(), isWord)
}

// Misspells returns the keyword that a symbol is, or is one slip from, or "". A symbol in quotes is meant as it is.
func (item Item) Misspells() string {
	const shortest = 3 // any two short words are one slip apart
	if !isName(item.Source) {
		return ""
	}
	meant := keyword.Nearest(item.Source, slices.Concat(parts, []string{"outside", "opens", "spares"}, clauseKeywords))
	if meant == "" || len(item.Source) < shortest || keyword.Typos(strings.ToLower(item.Source), meant) > 1 {
		return ""
	}
	return meant
}
