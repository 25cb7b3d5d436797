package naming

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"escapebot/internal/input/layout"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
	"escapebot/solver"
)

// Titles returns all that a problem is called, but for its number.
func Titles(p *solver.Listing) []string {
	return slices.Concat(wordings(p.Title), wordings(p.Listed()), p.Aliases)
}

func wordings(t text.Text) []string { return []string{t.In(text.English), t.In(text.Korean)} }

// Suggestion is how autocomplete offers a problem.
func Suggestion(p *solver.Listing) text.Text {
	return text.ProblemName(p.Listed(), p.ID.String())
}

// gaps are what people put in titles, and leave out, as they like.
const gaps = " -_()"

// squeeze drops case and gaps.
func squeeze(s string) string {
	return strings.ToLower(strings.Join(strings.FieldsFunc(s, func(r rune) bool { return strings.ContainsRune(gaps, r) }), ""))
}

// searchWords are the words of a title that people would search by.
func searchWords(s string) []string {
	// Decomposed, a Korean syllable that is still being typed is a prefix of the whole one.
	words := strings.FieldsFunc(norm.NFKD.String(strings.ToLower(s)), func(r rune) bool { return unicode.IsSpace(r) || r == '-' })
	if len(words) == 1 {
		return words
	}
	return slices.DeleteFunc(words, func(word string) bool { return word == "a" || word == "the" })
}

// match is how well what was typed matches a name.
type match uint8

const (
	noMatch match = iota
	hasWords
	begins
	equals
)

func matchOf(typed []string, p *solver.Listing) (best match) {
	whole := strings.Join(typed, "")
	for _, name := range slices.Concat(Titles(p), []string{strconv.Itoa(p.ID.Number()), p.ID.String()}, wordings(Suggestion(p))) {
		name = strings.Join(searchWords(name), "")
		switch {
		case name == whole:
			return equals
		case strings.HasPrefix(name, whole):
			best = begins
		case !slices.ContainsFunc(typed, func(word string) bool { return !strings.Contains(name, word) }):
			best = max(best, hasWords)
		}
	}
	return best
}

// ranked returns the problems that match, the best first and then the most assigned, with how well each does.
func (x *Index) ranked(typed string) ([]*solver.Entry, map[*solver.Entry]match) {
	if p := x.byNumberOrLink(typed).Only(); p != nil {
		return []*solver.Entry{x.entry(p.ID)}, map[*solver.Entry]match{x.entry(p.ID): equals}
	}
	words, matches := searchWords(aroundTitle().ReplaceAllString(typed, "")), map[*solver.Entry]match{}
	for _, e := range x.entries {
		matches[e] = matchOf(words, e.Listing())
	}
	found := slices.DeleteFunc(slices.Clone(x.Listed()), func(e *solver.Entry) bool { return matches[e] == noMatch })
	slices.SortStableFunc(found, func(a, b *solver.Entry) int { return cmp.Compare(matches[b], matches[a]) })
	return found, matches
}

// aroundTitle is what sites and blogs put before and after a title.
var aroundTitle = lazy.Regexp(`(?i)^\s*(?:\[[^\[\]]*\]\s*|코딩테스트 연습 - |\d번 / |(?:백준|boj|프로그래머스|leetcode)[ :-]+)+|` +
	`(?: [-|] (?:leetcode|프로그래머스(?: 스쿨)?)|\s*\[[^\[\]]*\])+\s*$`)

// byNumberOrLink reads "2206", "boj 2206", "pg169199", "994. Rotting Oranges" or a URL. It is empty for a title alone, unless that is another judge's.
func (x *Index) byNumberOrLink(typed string) Naming {
	typed = strings.TrimSpace(norm.NFKC.String(typed))
	if digits := strings.TrimPrefix(strings.TrimSuffix(typed, "번"), "#"); layout.Digits(digits) {
		return x.weigh([]mention{x.byID(solver.Baekjoon.Problem(number(digits)))})
	}
	mentions := x.mentionsIn(typed)
	if !slices.ContainsFunc(mentions, func(m mention) bool { return m.kind != nothing && m.kind < titled || m.elsewhere != "" }) {
		return Naming{}
	}
	return x.weigh(mentions)
}

// Matching returns the problems to suggest for what has been typed so far.
func (x *Index) Matching(typed string) []*solver.Entry {
	found, _ := x.ranked(typed)
	return found
}

// Lookup returns the problem that an option or a flag names: by number, by link, by title, or as autocomplete suggests it.
func (x *Index) Lookup(typed string) (*solver.Problem, error) {
	if id, err := solver.ParseFileName(strings.Replace(typed, ":", "-", 1)); err == nil && id.String() == typed && x.entry(id) != nil {
		return x.Find(id), nil
	}
	found, matches := x.ranked(typed)
	isWorse := func(e *solver.Entry) bool { return matches[e] != equals && matches[found[0]] == equals }
	best := slices.DeleteFunc(slices.Clone(found), isWorse)
	switch named := x.byNumberOrLink(typed); {
	case named.Unlisted != "" && len(found) > 0 && matches[found[0]] == equals:
		return nil, text.ProblemElsewhere(typed, found[0].Listing().Name())
	case named.Unlisted != "" || len(found) == 0 && named.IsEmpty() || strings.TrimSpace(typed) == "":
		return nil, text.UnknownProblem(typed)
	case named.Disagrees:
		return nil, text.SeveralNamed(typed, Names(named.Problems))
	case len(best) > 1:
		return nil, text.SeveralNamed(typed, Names(solver.Compiled(best)))
	default:
		return best[0].Problem(), nil
	}
}

// Names lists a few problems.
func Names(list []*solver.Problem) text.Text {
	const most = 8
	var names []text.Text
	for _, p := range list[:min(len(list), most)] {
		names = append(names, text.Say("%s (%s)", "%s(%s)", p.ID.String(), p.Listed()))
	}
	if len(list) > most {
		names = append(names, text.Verbatim("…"))
	}
	return text.Join(", ", names...)
}
