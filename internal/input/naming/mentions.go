package naming

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapebot/internal/input/layout"
	"escapebot/internal/lazy"
	"escapebot/solver"
)

// This file finds where a line of talk speaks of a problem, listed or not.

// mention is one such place.
type mention struct {
	start, end int
	kind       kind
	written    string
	problems   []*solver.Problem // the listed ones that it may mean
	next       string            // the number after a title, if it may be a sequel's or the first of an input
	elsewhere  string            // a title with its tag, if that is of a judge where no listed problem has the title
}

// kind is how a mention speaks of a problem.
type kind uint8

const (
	nothing  kind = iota // a link to something else
	certain              // a link, a judge and a number, or a sequel
	numbered             // a number with no judge, which is Baekjoon's unless its title says otherwise
	foreign              // a number before an English title, which is only that title's
	titled
	common // a title that is also an everyday word
)

// mostMentions of one kind are looked for in a line, which bounds the time that it takes.
const mostMentions = 16

// talkLine is a line of talk and the mentions that have been found in it.
type talkLine struct {
	index       *Index
	text, lower string // of one length
	mentions    []mention
}

// mentionsIn returns them in order.
func (x *Index) mentionsIn(text string) []mention {
	lower := []byte(text)
	for i, char := range lower {
		if isLatin(char) {
			lower[i] |= ' '
		}
	}
	l := talkLine{index: x, text: text, lower: string(lower)}
	l.findLinks()
	l.findJudgesNumbers()
	l.findOrdinals()
	l.findHeadings()
	l.findTitles()
	slices.SortFunc(l.mentions, func(a, b mention) int { return a.start - b.start })
	return l.mentions
}

// add keeps a mention unless its words already belong to another.
func (l *talkLine) add(start, end int, m mention) {
	if m.start, m.end = start, end; l.isFree(start, end) {
		l.mentions = append(l.mentions, m)
	}
}

func (l *talkLine) isFree(start, end int) bool {
	return !slices.ContainsFunc(l.mentions, func(m mention) bool { return m.start < end && start < m.end })
}

// title is a squeezed title, and the problems that have it.
type title struct {
	squeezed string
	entries  []*solver.Entry
}

func (t title) isAmong(titles ...string) bool {
	return slices.ContainsFunc(titles, func(other string) bool { return squeeze(other) == t.squeezed })
}

// titlesByInitial has the longest first, since a title hides those inside it.
func titlesByInitial(listed []*solver.Entry) map[rune][]title {
	owners := map[string][]*solver.Entry{}
	for _, e := range listed {
		for _, name := range Titles(e.Listing()) {
			if name = squeeze(name); !slices.Contains(owners[name], e) {
				owners[name] = append(owners[name], e)
			}
		}
	}
	index := map[rune][]title{}
	for name, entries := range owners {
		initial, _ := utf8.DecodeRuneInString(name)
		index[initial] = append(index[initial], title{name, entries})
	}
	for _, titles := range index {
		slices.SortFunc(titles, func(a, b title) int { return cmp.Compare(len(b.squeezed), len(a.squeezed)) })
	}
	return index
}

func (l *talkLine) findTitles() {
	before := ' '
	for start, initial := range l.lower {
		startsWord := !unicode.IsLetter(before) && (!unicode.IsDigit(before) || !unicode.IsDigit(initial))
		if before = initial; !startsWord || len(l.mentions) > 2*mostMentions {
			continue
		}
		for _, t := range l.index.titles()[initial] {
			if rest, found := cutTitle(l.lower[start:], t.squeezed); found && l.isFree(start, len(l.lower)-len(rest)) {
				if l.addTitle(start, len(l.lower)-len(rest), t) {
					break
				}
			}
		}
	}
}

func cutTitle(talk, title string) (rest string, found bool) {
	for _, r := range title {
		if talk, found = strings.CutPrefix(strings.TrimLeft(talk, gaps), string(r)); !found {
			return "", false
		}
	}
	return talk, true
}

var (
	// wordEnd lets a particle touch a Korean title without making another word of it.
	wordEnd = lazy.Regexp(`^(?:$|[^\pL\d]|[ㄱ-ㅣᄀ-ᇿ]|번|문제|에서|[은는을를의도]|[이가] |인데|이?랑|[이예]요|입니다|질문|반례)`)
	// counter follows a number that counts something else, as in "숨바꼭질 2번 예제".
	counter = lazy.Regexp(`^번 ?(?:째|예제|입력|케이스|테케|테스트|반례|만에|이나|틀|돌)`)
	// longerTitle follows a common word that begins another problem's title, as in "미로 탈출 명령어".
	longerTitle = lazy.Regexp(`^ +(?:(문제|질문|반례|풀이)|\p{Hangul})`)
	// dataGoesOn matches a number or a list, or else has two words that could be rows as its groups.
	dataGoesOn = lazy.Regexp(`^[ ,/]+(?:-?\d|\[[\["]|([!-.0-~]+)[ /]+([!-.0-~]+))`)

	numberAfter  = lazy.Regexp(`^([ (#·_-]{0,3})([1-9]\d{0,5}|iii?|iv)`)
	numberBefore = lazy.Regexp(`(?:^|[^\d\s.,-])\s*([1-9]\d{1,5})[번.:)_ -]+$`)
)

func endsWord(rest string) bool { return wordEnd().MatchString(rest) && !counter().MatchString(rest) }

// addTitle adds a title with the numbers that belong to it, and reports whether it stands as words of its own.
func (l *talkLine) addTitle(start, end int, t title) bool {
	m, rest := mention{kind: titled, written: l.text[start:end], problems: solver.Compiled(t.entries)}, l.lower[end:]
	from := max(0, start-100)
	if slices.ContainsFunc(m.problems, func(p *solver.Problem) bool { return t.isAmong(p.Common...) }) {
		next := longerTitle().FindStringSubmatch(rest)
		if !endsWithJudge().MatchString(l.lower[from:start]) || next != nil && next[1] == "" {
			m.kind = common
		}
	}
	if word := judgeBeside(l.lower[from:start], rest); word != "" {
		judge, isListed := judgeCalled(word)
		isThere := func(p *solver.Problem) bool {
			return isListed && p.ID.Site() == judge || slices.Contains(codeTreeWords, word) && t.isAmong(p.CodeTree.Title)
		}
		if !slices.ContainsFunc(m.problems, isThere) {
			m.elsewhere = word + " " + m.written
		}
	}
	gap, digits, isInput := numberAt(rest)
	numberEnd := end + len(gap+digits)
	const mostSequels = 20
	maySeries := m.kind == titled && !layout.Digits(t.squeezed[len(t.squeezed)-1:])
	isSequel := maySeries && digits != "" && digits != "1" && number(digits) <= mostSequels
	switch {
	case isSequel && (!isInput || gap == ""):
		l.add(start, numberEnd, mention{kind: certain, written: l.text[start:numberEnd]})
		return true
	case !endsWord(rest):
		return false
	case isSequel && len(digits) == 1:
		m.next = digits
	case !isInput && m.mayHave(digits):
		l.add(end, numberEnd, mention{kind: numbered, written: digits})
	}
	if at := numberBefore().FindStringSubmatchIndex(l.lower[from:start]); at != nil && m.mayHave(l.lower[from+at[2]:from+at[3]]) {
		l.add(from+at[2], start, mention{kind: numbered, written: l.lower[from+at[2] : from+at[3]]})
	}
	l.add(start, end, m)
	return true
}

// judgeBeside returns the name of the judge that stands before a title, or else after it as a tag.
func judgeBeside(before, after string) string {
	before = strings.TrimSuffix(strings.TrimSuffix(before, "에서 "), "의 ")
	if at := endsWithJudge().FindStringSubmatchIndex(before); at != nil && (at[2] == 0 || !isLatin(before[at[2]-1])) {
		return before[at[2]:at[3]]
	}
	if found := startsWithTag().FindStringSubmatch(after); found != nil {
		return found[1]
	}
	return ""
}

// numberAt returns the number that follows a title, if one does, and whether it could be the first of an input.
func numberAt(rest string) (gap, digits string, isInput bool) {
	found := numberAfter().FindStringSubmatch(rest)
	if found == nil || !endsWord(rest[len(found[0]):]) {
		return "", "", false
	}
	data, side := dataGoesOn().FindStringSubmatch(rest[len(found[0]):]), number(found[2])
	return found[1], found[2], data != nil && side > 0 && (data[1] == "" || len(data[1]) == side && len(data[2]) == side)
}

// mayHave reports whether a number beside a title is a problem's: its own, or one that contradicts it.
func (m mention) mayHave(digits string) bool {
	n := number(digits)
	isOwn := slices.ContainsFunc(m.problems, func(p *solver.Problem) bool { return p.ID.Number() == n })
	return isOwn || m.kind == titled && n >= lowestAtBaekjoon && mayBeProblem(n)
}

func startsWithLetter(s string) bool {
	first, _ := utf8.DecodeRuneInString(s)
	return unicode.IsLetter(first)
}

// mayBeTalk spares the rows of a large file the search: every mention has two letters in a row, or one that is not ASCII.
func mayBeTalk(line string) bool {
	for i := range len(line) {
		if line[i] >= utf8.RuneSelf || i > 0 && isLatin(line[i]) && isLatin(line[i-1]) {
			return true
		}
	}
	return false
}

// WithoutNames puts a plain word in the place of each link, and of each name that has a number in it, so that none is taken for input.
func (x *Index) WithoutNames(line string) string {
	if !strings.ContainsAny(line, "0123456789/") || !mayBeTalk(line) {
		return line
	}
	for _, m := range slices.Backward(x.mentionsIn(line)) {
		if m.kind < titled || strings.ContainsAny(m.written, "0123456789") {
			line = line[:m.start] + " 문제 " + line[m.end:] // no row looks like Korean
		}
	}
	return line
}

// WithoutSequel parts the first listed sequel's number from its title, for a reader that would try it as
// the first of an input: "구슬 탈출 4 6 ######" may be a board of four rows. The number is empty if there is none.
func (x *Index) WithoutSequel(talk string) (parted, number string) {
	if !mayBeTalk(talk) {
		return talk, ""
	}
	for _, m := range x.mentionsIn(talk) {
		series := strings.TrimRight(m.written, "0123456789")
		if m.kind == titled && strings.HasSuffix(series, " ") && dataGoesOn().MatchString(talk[m.end:]) {
			return talk[:m.start] + series + "\n" + talk[m.start+len(series):], m.written[len(series):]
		}
	}
	return talk, ""
}
