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
	titles := slices.Concat(wordings(p.Title), wordings(p.Listed()), p.Aliases)
	if p.CodeTree.Title != "" {
		titles = append(titles, p.CodeTree.Title)
	}
	return titles
}

func wordings(t text.Text) []string { return []string{t.In(text.English), t.In(text.Korean)} }

// Suggestion is how autocomplete offers a problem.
func Suggestion(p *solver.Listing) text.Text {
	return text.ProblemName(p.Listed(), p.FullID())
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
		found := []*solver.Entry{x.entry(p.ID)}
		if twin := x.entry(solver.SWEA.Problem(p.ID.Number())); p.SharesNumber && twin != nil && bareNumber(typed) != "" {
			found = append(found, twin)
		}
		return found, map[*solver.Entry]match{found[0]: equals}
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
var aroundTitle = lazy.Regexp(`(?i)^\s*(?:\[[^\[\]]*\]\s*|코딩테스트 연습 - |\d번 / |(?:백준|boj|프로그래머스|leetcode|swea|codetree|코드트리)[ :-]+)+|` +
	`(?: [-|] (?:leetcode|프로그래머스(?: 스쿨)?)|\s*\[[^\[\]]*\])+\s*$`)

// byNumberOrLink reads "2206", "boj 2206", "pg169199", "994. Rotting Oranges" or a URL. It is empty for a title alone, unless that is another judge's.
func (x *Index) byNumberOrLink(typed string) Naming {
	if digits := bareNumber(typed); digits != "" {
		id := solver.Baekjoon.Problem(number(digits))
		if atSWEA := solver.SWEA.Problem(number(digits)); x.entry(id) == nil && x.entry(atSWEA) != nil {
			id = atSWEA
		}
		return x.weigh([]mention{x.byID(id)})
	}
	mentions := x.mentionsIn(strings.TrimSpace(norm.NFKC.String(typed)))
	if !slices.ContainsFunc(mentions, func(m mention) bool { return m.kind != nothing && m.kind < titled || m.elsewhere != "" }) {
		return Naming{}
	}
	return x.weigh(mentions)
}

// bareNumber returns the digits of "2206", "#2206" or "2206번", and else "".
func bareNumber(typed string) string {
	if digits := strings.TrimPrefix(strings.TrimSuffix(strings.TrimSpace(norm.NFKC.String(typed)), "번"), "#"); layout.Digits(digits) {
		return digits
	}
	return ""
}

// lookAlikes are other problems at CodeTree, which a part of a listed title must not be taken for.
var lookAlikes = []string{"마을 구분하기", "나이트", "안전 지대", "최소 경로로 탈출 하기"}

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
	case named.Unlisted != "" || len(found) == 0 && named.IsEmpty() || strings.TrimSpace(typed) == "",
		title{squeezed: squeeze(aroundTitle().ReplaceAllString(typed, ""))}.isAmong(lookAlikes...):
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
		names = append(names, text.Say("%s (%s)", "%s(%s)", p.FullID(), p.Listed()))
	}
	if len(list) > most {
		names = append(names, text.Verbatim("…"))
	}
	return text.Join(", ", names...)
}
