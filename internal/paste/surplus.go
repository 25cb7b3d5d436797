package paste

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

// This file makes sure that what a grammar has read is the whole of an input, and not a part that happens to fit.

// surplus looks at what follows an input with no talk between. It must be another input, or the answer.
func (s *scanner) surplus(f found) text.Text {
	next, breaks := s.rest.Skip()
	last := f.Cases[len(f.Cases)-1]
	if s.foreignRowsFollow(next, last) {
		return text.RowsFollow
	}
	if !s.In.IsData(next.Peek()) {
		return text.Text{}
	}
	switch other := s.attempt(next); {
	case other.Sound() && other.whole() && !s.guessing() && (s.In.Cells == nil || other.input.Flattened == f.input.Flattened):
		return text.Text{}
	case other.Sound() && s.In.Cases != grammar.One && !other.input.Unsized && f.input.Bare:
		return text.Text{}
	case other.Sound() && s.In.Cases != grammar.One && !other.input.Unsized:
		return text.SurplusCase(len(f.Cases))
	case s.isWholeRow(next, last.Cols):
	case breaks > 1 && other.input.Headed && s.In.Cells != nil && s.run(next, minRun) == minRun:
		return text.Text{} // another board, with damage of its own
	case s.passTalk(next, breaks > 0) || s.passAnswer(f, next, breaks > 0):
		return text.Text{}
	}
	if s.In.Cells != nil && s.In.Lists == nil {
		return text.SurplusRow(last.Rows * last.Layers)
	}
	return text.SurplusNumbers(next.Peek())
}

func (s *scanner) isWholeRow(from grammar.Cursor, cols int) bool {
	w, after := from.Word()
	isHeading := strings.Trim(w, "#") == "" && s.startsTalk(after)
	return s.In.IsRow(w) && utf8.RuneCountInString(w) == cols && !isHeading
}

func (s *scanner) startsTalk(from grammar.Cursor) bool {
	return from.Peek() != "" && !s.In.IsData(from.Peek())
}

// passTalk moves past a word that only looks like data: "...", a problem's number, or the 3 of "3 is what I get".
func (s *scanner) passTalk(from grammar.Cursor, ownLine bool) bool {
	w, after := from.Word()
	isTalk := strings.Trim(w, ".") == "" || isProblemNumber(w) && after.Peek() == "" || s.startsTalk(after) && (ownLine || !isNumber(w))
	if isTalk {
		s.rest = after
	}
	return isTalk
}

// passAnswer moves past an answer that has no label. It must be laid out as an output is, and be the last of the data.
func (s *scanner) passAnswer(f found, from grammar.Cursor, ownLine bool) bool {
	length := s.answerLength(from)
	afterPackedRow := s.In.Cells != nil && !s.In.Cells.Spaced && !f.input.Respaced
	// On the same line, a number after numbers may as well be one too many.
	if length == 0 || !ownLine && !afterPackedRow {
		return false
	}
	answer, rest := string(from[:length]), from[length:]
	if !f.input.Flattened && (s.In.IsData(rest.Peek()) || strings.Count(answer, "\n") < len(f.Cases)-1) {
		return false
	}
	s.rest = rest
	w, _ := rest.Next()
	return !s.In.IsData(w) || s.attempt(rest).input.Headed
}

// foreignRowsFollow reports whether what was read is rather the size line of another problem's board.
func (s *scanner) foreignRowsFollow(from grammar.Cursor, read grammar.Case) bool {
	w, after := from.Word()
	// The first of them may be damaged.
	if !s.In.IsData(w) && slices.ContainsFunc([]grammar.Cursor{from, from.Below(), from.Below().Below()}, s.isForeignRow) {
		return true
	}
	isSignsOfItsWidth := w != "" && strings.Trim(w, "#.*") == "" && slices.Contains(read.Numbers, len(w)) && after.Peek() == "" && s.rest.Peek() == ""
	return s.guessing() && (isSignsOfItsWidth || s.startsDigitRows(from))
}

// isForeignRow reports whether a line begins with a row of another problem's letters.
func (s *scanner) isForeignRow(from grammar.Cursor) bool {
	line, _ := from[:min(len(from), 64)].Line()
	w, _ := from.Word()
	if len(w) == 1 {
		w = strings.ReplaceAll(line, " ", "")
	}
	return len(w) > 1 && !s.In.IsData(w) && (strings.Trim(w, ".*") != "" || len(from.Below().Peek()) == len(from.Peek())) && (w != "##" && w != "###" || !strings.Contains(line, " ")) &&
		slices.ContainsFunc(problems.All, func(p *engine.Problem) bool {
			return p.In.Cells != nil && p.In.Cells.Lettered() && strings.Trim(w, p.In.Cells.Alphabet()) == ""
		})
}

// startsDigitRows reports whether more lines of digits follow than an answer has. Two numbers above them are a size line.
func (s *scanner) startsDigitRows(from grammar.Cursor) bool {
	isDigits := func(w string) bool {
		digits := 0
		for _, r := range w {
			if unicode.IsDigit(r) {
				digits++
			}
		}
		return digits > 0 && 2*digits >= utf8.RuneCountInString(w)
	}
	if length := s.answerLength(from); length > 0 {
		from, _ = from[length:].Skip()
	}
	w, after := from.Word()
	return isDigits(w) && !isProblemNumber(w) && (after.Peek() == "" || isDigits(after.Peek()))
}

// dropAsides forgets numbers in a sentence, such as "tests 7 9", if an input stands apart from them.
func (s *scanner) dropAsides() {
	isAside := func(f found) bool { return s.inSentence(f.start) && !strings.Contains(s.text[f.start:f.end], "\n") }
	if s.In.Cells == nil && slices.ContainsFunc(s.found, func(f found) bool { return !isAside(f) }) {
		s.found = slices.DeleteFunc(s.found, isAside)
	}
	startsLine := func(f found) bool {
		return strings.HasSuffix(strings.TrimRight("\n"+s.text[max(0, f.start-8):f.start], " "), "\n") && !isProblemNumber(grammar.Cursor(s.text[f.start:]).Peek())
	}
	// Lists that are all empty leave a bare line of numbers too.
	isBare := s.guessing() || !s.named && len(s.found) > 0 && s.found[0].Sound() && s.In.Cells == nil && len(slices.Concat(s.found[0].Cases[0].Lists...)) == 0
	if isBare && len(s.found) > 0 && slices.ContainsFunc(s.strays, func(f found) bool { return f.start < s.found[0].start && startsLine(f) }) {
		s.found, s.strays = nil, nil
	}
}

// refuseLooseRows holds rows with no size line to be all that there is, since talk may have cut a board in two.
func (s *scanner) refuseLooseRows() {
	i := slices.IndexFunc(s.found, func(f found) bool { return f.Sound() && f.input.Unsized })
	if i < 0 {
		return
	}
	f, cols := s.found[i], s.found[i].Cases[0].Cols
	before := strings.Fields(s.text[max(0, f.start-4*cols-8):f.start])
	isPart := func(stray found) bool {
		w := grammar.Cursor(s.text[stray.start:]).Peek()
		isSizeLine := stray.input.Headed && stray.start < f.start && len(s.In.Head[0]) > 1
		return isSizeLine || s.In.IsRow(w) && len(w) == cols && cols > 2
	}
	above := ""
	if len(before) > 0 {
		above = before[len(before)-1]
	}
	isDamagedRow := utf8.RuneCountInString(above) == cols && strings.ContainsAny(above, "01#.") && s.In.Cells.Count(above) > 0 && !strings.HasSuffix(above, "...")
	if len(s.found) > 1 || slices.ContainsFunc(s.strays, isPart) || isDamagedRow {
		f.Entry = Entry{Test: engine.Test{Problem: s.Problem}, Damage: text.LooseRows}
		s.found = []found{f}
	}
}
