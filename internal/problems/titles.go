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
	"escapebot/internal/grammar"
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

func matchOf(typed []string, p *engine.Problem) (best match) {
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
func ranked(typed string) ([]*engine.Problem, map[*engine.Problem]match) {
	if id, ok := typedID(typed); ok && Find(id) != nil {
		return []*engine.Problem{Find(id)}, map[*engine.Problem]match{Find(id): equals}
	}
	words, matches := searchWords(withoutLink(typed)), map[*engine.Problem]match{}
	for _, p := range All {
		matches[p] = matchOf(words, p)
	}
	found := slices.DeleteFunc(slices.Clone(All), func(p *engine.Problem) bool { return matches[p] == noMatch })
	slices.SortStableFunc(found, func(a, b *engine.Problem) int { return cmp.Compare(matches[b], matches[a]) })
	return found, matches
}

// withoutLink leaves the title that LeetCode's links hold.
func withoutLink(typed string) string {
	if _, path, isLink := strings.Cut(typed, "/problems/"); isLink {
		typed, _, _ = strings.Cut(path, "/")
	}
	return typed
}

// typedID reads "2206", "2206번", "boj 2206", "pg169199" or a URL.
func typedID(typed string) (engine.ID, bool) {
	typed = strings.TrimSpace(norm.NFKC.String(typed))
	if digits := strings.TrimPrefix(strings.TrimSuffix(typed, "번"), "#"); grammar.Digits(digits) {
		number, _ := strconv.Atoi(digits)
		return engine.Baekjoon.Problem(number), true
	}
	_, ids := judgeNumbers(typed)
	return append(ids, 0)[0], ids != nil
}

// Matching returns the problems to suggest for what has been typed so far.
func Matching(typed string) []*engine.Problem {
	found, _ := ranked(typed)
	return found
}

// Lookup returns the problem that an option or a flag names: by number, by link, by title, or as autocomplete suggests it.
func Lookup(typed string) (*engine.Problem, error) {
	found, matches := ranked(typed)
	isWorse := func(p *engine.Problem) bool { return matches[p] != equals && matches[found[0]] == equals }
	best := slices.DeleteFunc(slices.Clone(found), isWorse)
	id, isNumber := typedID(typed)
	switch {
	case isNumber && Find(id) != nil:
		return Find(id), nil
	case isNumber && len(found) > 0 && matches[found[0]] == equals:
		return nil, text.ProblemElsewhere(typed, found[0].Name())
	case isNumber || len(found) == 0 || strings.TrimSpace(typed) == "":
		return nil, text.UnknownProblem(typed)
	case len(best) > 1:
		return nil, text.SeveralNamed(typed, Names(best))
	default:
		return best[0], nil
	}
}

// Names lists a few problems.
func Names(list []*engine.Problem) text.Text {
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

// Named returns the problems that some talk names, by number or else by the longest title.
// It refuses a judge's number that is not listed.
func Named(talk string) ([]*engine.Problem, error) {
	if strings.TrimSpace(talk) == "" {
		return nil, nil
	}
	talk = JoinNumbers(norm.NFC.String(talk))
	places, ids := judgeNumbers(talk)
	bareNumbers := talk
	for _, at := range slices.Backward(places) {
		bareNumbers = bareNumbers[:at[0]] + " " + bareNumbers[at[1]:]
	}
	numbers := strings.FieldsFunc(bareNumbers, func(r rune) bool { return r < '0' || r > '9' })
	named := slices.DeleteFunc(slices.Clone(All), func(p *engine.Problem) bool {
		return !slices.Contains(ids, p.ID) && !slices.Contains(numbers, p.ID.String())
	})
	switch {
	case len(named) > 0:
		return named, nil
	case ids != nil:
		return nil, text.UnknownProblem(ids[0].String())
	default:
		return byTitle(strings.ToLower(talk)), nil
	}
}

// byTitle returns the problems with the longest title that is mentioned, which hides those inside it.
func byTitle(talk string) (named []*engine.Problem) {
	longest := 0
	for _, p := range All {
		for _, title := range Titles(p) {
			title = squeeze(title)
			if len(title) < longest || !mentions(talk, title) {
				continue
			}
			if len(title) > longest {
				named, longest = nil, len(title)
			}
			if !slices.Contains(named, p) {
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
		rest, ok := cutTitle(talk[start:], title)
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

func cutTitle(talk, title string) (rest string, found bool) {
	if talk == "" || talk[0] != title[0] {
		return "", false
	}
	for _, r := range title {
		talk, found = strings.CutPrefix(strings.TrimLeft(talk, " _-"), string(r))
		if !found && r != '-' {
			return "", false
		}
	}
	return talk, true
}
