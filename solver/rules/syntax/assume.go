package syntax

import (
	"slices"
	"strings"

	"escapebot/internal/lazy"
	"escapebot/solver/rules/formula"
)

// Assumption is a limit or a guarantee of each case.
type Assumption struct {
	Source string
	// Parts must all hold. A chain of comparisons has one for each two terms that stand side by side.
	Parts []*formula.Formula
}

var (
	signs     = strings.NewReplacer("≤", "<=", "≥", ">=", "≠", "!=")
	thousands = lazy.Regexp(`^\d{1,3}(,\d{3})+\b`)
	logic     = lazy.Regexp(`^(\?|&&|\|\||\s(and|or|in|not|contains|startsWith|endsWith)\b)`)
	sign      = lazy.Regexp(`^([<>]=?|[=!]=)`)
)

func (p *parser) assume(source string) error {
	keywords := slices.Concat(p.placeNames(), []string{"cases", "case", "solvable"})
	if p.IsGraph {
		keywords = append(keywords, "open", "connected", "acyclic", "simple")
	} else if p.Input.HasBoard() {
		keywords = append(keywords, "open", "walled")
	}
	scope := p.scope(keywords...)
	scope.Own, scope.EachItem = slices.Concat(scope.Own, p.fields), true
	a := Assumption{Source: source}
	for _, part := range unchain(signs.Replace(source)) {
		f, err := p.parse(part, scope)
		switch {
		case err != nil:
			return err
		case p.Loop != nil && (f.Uses("open", "solvable", "walled") || f.UsesOwn(p.Loop.Name)):
			return assumedOfALoop
		case f.UsesOwn(p.fields...) && p.ListsOf(f) == nil:
			return fieldsOfTwoLists
		}
		a.Parts = append(a.Parts, f)
	}
	p.Assumptions = append(p.Assumptions, a)
	return nil
}

// ListsOf returns the input's lists whose records have all the fields that a formula uses.
func (r *Rules) ListsOf(f *formula.Formula) (lists []*Part) {
	for i := range r.Input.Parts {
		if list := &r.Input.Parts[i]; f.UsesOwn(list.FieldNames()...) && r.Knows(list, f) {
			lists = append(lists, list)
		}
	}
	return lists
}

// Knows reports whether a list, which may be nil, has all the fields that a formula uses.
func (r *Rules) Knows(list *Part, f *formula.Formula) bool {
	return !slices.ContainsFunc(r.fields, func(field string) bool { return f.UsesOwn(field) && (list == nil || list.Field(field) == nil) })
}

// unchain writes `1 <= a, b <= 1,000` as a comparison for each two terms that stand side by side. It leaves any other expression whole.
func unchain(source string) (parts []string) {
	groups, between, isChain := [][]string{{""}}, []string{}, true
	var whole strings.Builder
	for rest := source; rest != ""; {
		group := &groups[len(groups)-1]
		token := nextToken(rest)
		isChain = isChain && !logic().MatchString(rest)
		if rest = rest[len(token):]; thousands().MatchString(token) {
			token = strings.ReplaceAll(token, ",", "")
		}
		switch whole.WriteString(token); {
		case token == ",":
			*group = append(*group, "")
		case sign().MatchString(token):
			groups, between = append(groups, []string{""}), append(between, token)
		default:
			(*group)[len(*group)-1] += token
		}
	}
	if !isChain || len(between) == 0 {
		return []string{whole.String()}
	}
	for i, sign := range between {
		for _, left := range groups[i] {
			for _, right := range groups[i+1] {
				parts = append(parts, strings.TrimSpace(left)+" "+sign+" "+strings.TrimSpace(right))
			}
		}
	}
	return parts
}

var plainToken = lazy.Regexp(`^([\pL\d_.]+|(?s:.))`)

// nextToken is a sign, a number with its commas, a word, or all that stands in brackets or quotes.
func nextToken(rest string) string {
	if strings.IndexAny(rest, `([{"'`) == 0 {
		end, _ := scan(rest, func(rune) bool { return true })
		return rest[:end]
	}
	for _, found := range []string{thousands().FindString(rest), sign().FindString(rest)} {
		if found != "" {
			return found
		}
	}
	return plainToken().FindString(rest)
}
