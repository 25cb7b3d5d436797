package paste

import (
	"errors"
	"slices"
	"strings"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

// Bounds on the work that a paste with no input in it can cause.
const (
	maxTalkWords = 20_000
	maxStrays    = 200
	maxResumable = 64 << 10 // bytes in which another input is looked for after a damaged one
)

// minRun is the fewest words of data in a row that are a damaged input, and not a number or two in talk.
const minRun = 3

// scanner goes through a paste with one problem's grammar. What that grammar
// cannot use is talk, an answer, or damage; it is never left out silently.
type scanner struct {
	*engine.Problem
	named  bool
	nested bool
	text   string
	rest   grammar.Cursor

	found  []found
	strays []found // a number or two that begin no input
}

// found is an entry, and where it stands in the text.
type found struct {
	Entry
	input      grammar.Input
	start, end int
}

// whole reports whether the input has its size line, and the count or the closing 0 of its cases.
func (f found) whole() bool { return !f.input.Unsized && !f.input.Bare }

func (p *plainText) read(problem *engine.Problem, named bool, limit int) Reading {
	s := scanner{Problem: problem, named: named, nested: p.nested, text: p.spelled(problem.In.Cells)}
	s.rest = grammar.Cursor(s.text)
	s.scan(limit)
	s.dropAsides()
	s.refuseLooseRows()
	if len(s.found) == 0 && len(s.strays) > 0 && s.isAttempt(s.strays[0]) {
		s.found = s.strays[:1]
	}
	r, talk, end := Reading{spelled: true}, []string(nil), 0
	for _, f := range s.found {
		r.Entries, talk, end = append(r.Entries, f.Entry), append(talk, s.text[end:f.start]), f.end
		if f.Sound() && f.input.Bare && !f.input.Unsized && s.In.Cases == grammar.UntilZero {
			r.Note = text.NoClosingZero
		}
		r.spelled = r.spelled && f.input.Exact()
		r.reach = max(r.reach, s.reach(f)+p.affinity(problem.In.Cells))
	}
	if slices.ContainsFunc(r.Entries, Entry.Sound) && len(r.Entries) <= limit {
		talk = append(talk, s.closingTalk(end))
		r.talk = strings.Join(talk, "\n")
		around := make([][]word, len(talk))
		for i, t := range talk {
			around[i] = slices.Collect(fields(t))
		}
		attachAnswers(r.Entries, around)
	}
	return r
}

// closingTalk returns what follows the last input, as far as talk and the longest answer could go.
func (s *scanner) closingTalk(start int) string {
	words, rest := maxTalkWords, grammar.Cursor(s.text[start:])
	if last := s.found[len(s.found)-1]; last.Sound() {
		words += mostWords(last.Test)
	}
	for ; words > 0 && rest != ""; words-- {
		_, rest = rest.Next()
	}
	return s.text[start:s.offset(rest)]
}

// guessing reports whether the input is a bare line of numbers for a problem that nobody has named.
// Any size line looks like that, so nothing else that may be input can stand around it.
func (s *scanner) guessing() bool { return !s.named && s.In.Cells == nil && s.In.Lists == nil }

// isAttempt reports whether a stray is worth a complaint, where the paste has nothing better. A lone number is not.
func (s *scanner) isAttempt(stray found) bool {
	return s.named || stray.input.Headed && len(s.In.Head[0]) > 1 || s.guessing() && strings.Contains(s.text[stray.start:stray.end], " ")
}

func (s *scanner) offset(c grammar.Cursor) int { return len(s.text) - len(c) }

func (s *scanner) scan(limit int) {
	labelled := false
	for talk := 0; talk < maxTalkWords && len(s.strays) < maxStrays && len(s.found) <= limit; {
		s.rest, _ = s.rest.Skip()
		w, after := s.rest.Word()
		next, _ := after.Next()
		switch {
		case w == "":
			return
		case !s.In.IsData(w) || !isNumber(w) && s.In.Cells != nil && s.In.Cells.Lettered() && isNumber(next):
			labelled = labelRank(word{text: w}) > 0 || labelled && word{text: w}.is(copyLabels)
			s.rest, talk = after, talk+1
		case labelled:
			labelled = false
			s.skipAnswer()
		default:
			s.input()
		}
	}
}

// skipAnswer passes over the numbers behind a label.
func (s *scanner) skipAnswer() {
	if length := s.answerLength(s.rest); length > 0 {
		s.rest = s.rest[length:]
	} else {
		_, s.rest = s.rest.Word()
	}
	// An output of several numbers may have too many of them.
	if last := len(s.found) - 1; last >= 0 && (s.PrintsSeveral() || s.Notation() == engine.Stops || len(s.found[last].Cases) > 1) {
		for w, after := s.rest.Next(); isNumber(w) && !s.startsInput(s.rest); w, after = s.rest.Next() {
			s.rest = after
		}
	}
}

// answerLength returns how many bytes an answer to the last input takes up here, or 0 if there is none.
func (s *scanner) answerLength(from grammar.Cursor) int {
	if len(s.found) == 0 || !s.found[len(s.found)-1].Sound() {
		return 0
	}
	test, rest := s.found[len(s.found)-1].Test, from
	var words []word
	var ends []int
	for w, after := rest.Next(); isValue(w, s.Problem) && len(words) < mostWords(test); w, after = rest.Next() {
		words, ends, rest = append(words, word{text: w}), append(ends, len(from)-len(after)), after
	}
	if answers, left := leadingAnswers(words, test, false); answers != nil {
		return ends[len(words)-len(left)-1]
	}
	return 0
}

func (s *scanner) startsInput(from grammar.Cursor) bool {
	f := s.attempt(from)
	return f.Sound() && f.whole()
}

// input reads from a word of data, and then what stands right after it.
func (s *scanner) input() {
	f := s.attempt(s.rest)
	if other, ok := s.pastHeading(f); ok {
		f = other
	}
	if !f.Sound() && s.run(s.rest, minRun) < minRun && !strings.Contains(strings.TrimSpace(s.text[f.start:f.end]), "\n") {
		s.strays = append(s.strays, f)
		for s.In.IsData(s.rest.Peek()) {
			_, s.rest = s.rest.Word()
		}
		return
	}
	s.found = append(s.found, f)
	if f.Sound() {
		s.rest = f.input.Rest
		if surplus := s.surplus(f); !surplus.IsEmpty() {
			s.found[len(s.found)-1].Entry = Entry{Test: engine.Test{Problem: s.Problem}, Damage: surplus}
		}
	}
	if last := &s.found[len(s.found)-1]; !last.Sound() {
		s.resume(f.input.Rest)
		last.end = s.offset(s.rest)
	}
}

func (s *scanner) attempt(from grammar.Cursor) found {
	read := s.In.Read
	if s.nested {
		read = s.In.ReadRows
	}
	input, err := read(from)
	f := found{Entry: Entry{Test: engine.Test{Problem: s.Problem}}, input: input, start: s.offset(from), end: s.offset(input.Rest)}
	if !errors.As(err, &f.Damage) {
		f.Cases = input.Cases
	}
	return f
}

// pastHeading tries again after what may not belong to the input: a problem's
// number, a number on a line of its own, or the end of a sentence.
func (s *scanner) pastHeading(first found) (found, bool) {
	w, after := s.rest.Word()
	if next, _ := first.input.Rest.Next(); first.Sound() && !s.In.IsData(next) {
		return first, false
	}
	isProblem, alone := isProblemNumber(w), after.Peek() == ""
	switch {
	case isProblem:
		after, _ = after.Skip()
	case alone && !s.guessing() || s.inSentence(first.start):
		after = after.Below()
	default:
		return first, false
	}
	f := s.attempt(after)
	// Rows with no size line are whole only if what is passed over can be neither a row nor their size.
	harmless := isProblem || alone && !s.In.IsRow(w) && len(s.In.Head[0]) > 1 && s.In.Cases == grammar.One
	if isProblem && alone && s.In.IsData(after.Peek()) {
		return f, true // for its complaint, if it has one
	}
	return f, f.Sound() && (harmless || f.whole())
}

// inSentence reports whether talk other than a label comes before an offset on its line.
func (s *scanner) inSentence(offset int) bool {
	before := s.text[max(0, offset-80):offset]
	words := strings.Fields(before[strings.LastIndexByte(before, '\n')+1:])
	return len(words) > 0 && !word{text: words[len(words)-1]}.is(slices.Concat(inputLabels, copyLabels)) && !isNumber(words[len(words)-1])
}

// run counts the words of data that follow, up to a number.
func (s *scanner) run(from grammar.Cursor, most int) (words int) {
	for w, rest := from.Next(); words < most && s.In.IsData(w); w, rest = rest.Next() {
		words++
	}
	return words
}

// resume moves past a damaged input, to the next sound one that has a blank line or talk above it.
func (s *scanner) resume(from grammar.Cursor) {
	apart := false
	for len(from) < maxResumable {
		var breaks int
		from, breaks = from.Skip()
		w, after := from.Word()
		if w == "" {
			break
		}
		if (apart || breaks > 1) && isNumber(w) && s.startsInput(from) {
			s.rest = from
			return
		}
		from, apart = after, word{text: w}.is(slices.Concat(inputLabels, copyLabels))
	}
	s.rest = ""
}

// reach scores a reading by how far it gets, and then by whether the layout is the grammar's.
func (s *scanner) reach(f found) int {
	score := 4 * (s.offset(f.input.Rest) - f.start + 1)
	below := grammar.Cursor(s.text[f.start:]).Below()
	if goesOn := s.In.Cells != nil || s.In.Lists != nil; goesOn == (s.run(below, 1) > 0) {
		score += 2
	}
	if s.In.Cells != nil && s.In.Cells.Spaced == (len(below.Peek()) < 3) {
		score++
	}
	return score
}

func isNumber(w string) bool {
	_, ok := grammar.Integer(w)
	return ok
}

func isProblemNumber(w string) bool {
	id, ok := grammar.Integer(w)
	return ok && problems.Find(engine.ID(id)) != nil
}
