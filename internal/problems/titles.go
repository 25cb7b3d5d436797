package problems

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"escapebot/internal/engine"
	"escapebot/internal/text"
)

// Titles returns all that a problem is called, but for its number.
func Titles(p *engine.Problem) []string {
	return slices.Concat(wordings(p.Title), wordings(p.Listed()), p.Aliases)
}

func wordings(t text.Text) []string { return []string{t.In(text.English), t.In(text.Korean)} }

// Suggestion is how autocomplete offers a problem.
func Suggestion(p *engine.Problem) text.Text {
	return text.ProblemName(p.Listed(), p.ID.String())
}

// squeeze drops case and spaces, which people put in titles as they like.
func squeeze(s string) string { return strings.ToLower(strings.Join(strings.Fields(s), "")) }

// Matching returns the problems whose number or title has what was typed in it: those that it is the whole of
// first, and then the most assigned.
func Matching(typed string) []*engine.Problem {
	// Decomposed, a Korean syllable that is still being typed is a prefix of the whole one.
	key := func(s string) string { return norm.NFKD.String(squeeze(s)) }
	typed = key(typed)
	rank := func(p *engine.Problem) int {
		best, number := 0, strconv.Itoa(p.ID.Number())
		for _, name := range slices.Concat(Titles(p), []string{number}, wordings(Suggestion(p))) {
			switch name = key(name); {
			case name == typed:
				return 3
			case strings.HasPrefix(name, typed):
				best = 2
			case strings.Contains(name, typed):
				best = max(best, 1)
			}
		}
		return best
	}
	ranks := map[*engine.Problem]int{}
	for _, p := range All {
		ranks[p] = rank(p)
	}
	found := slices.DeleteFunc(slices.Clone(All), func(p *engine.Problem) bool { return ranks[p] == 0 })
	slices.SortStableFunc(found, func(a, b *engine.Problem) int { return cmp.Compare(ranks[b], ranks[a]) })
	return found
}

// Named returns those of the candidates that some talk names, by number or else by the longest title.
func Named(talk string, candidates []*engine.Problem) []*engine.Problem {
	numbers := strings.FieldsFunc(talk, func(r rune) bool { return r < '0' || r > '9' })
	var named []*engine.Problem
	for _, p := range candidates {
		if slices.Contains(numbers, strconv.Itoa(p.ID.Number())) {
			named = append(named, p)
		}
	}
	if named != nil {
		return named
	}
	talk, longest := strings.ToLower(norm.NFC.String(talk)), 0
	for _, p := range All { // a longer title of another problem hides a candidate's
		for _, title := range Titles(p) {
			if title = squeeze(title); len(title) < longest || !mentions(talk, title) {
				continue
			}
			if len(title) > longest {
				named, longest = nil, len(title)
			}
			if slices.Contains(candidates, p) && !slices.Contains(named, p) {
				named = append(named, p)
			}
		}
	}
	return named
}

// particles may touch a Korean title without making another word of it.
var particles = []string{"문제", "에서", "은", "는", "이 ", "가 ", "을", "를", "인데"}

// mentions reports whether a squeezed title stands in some talk as words of its own.
func mentions(talk, title string) bool {
	for start := range talk {
		rest, ok := talk[start:], true
		for _, r := range title {
			if rest, ok = strings.CutPrefix(strings.TrimLeft(rest, " _-"), string(r)); !ok {
				break
			}
		}
		if !ok {
			continue
		}
		before, _ := utf8.DecodeLastRuneInString(talk[:start])
		after, _ := utf8.DecodeRuneInString(rest)
		touched := slices.ContainsFunc(particles, func(particle string) bool { return strings.HasPrefix(rest, particle) })
		if !unicode.IsLetter(before) && (touched || !unicode.IsLetter(after) && !unicode.IsDigit(after)) {
			return true
		}
	}
	return false
}
