package paste

import (
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
)

// This file accounts for the data that is left after an input, since none may be dropped.

// mayFollow reports whether a sound input can be told from more of the last one, where no talk stands between them.
func (s *scanner) mayFollow(next *found) bool {
	last := s.last()
	switch {
	case next.In.Look != nil:
		return true
	case next.In.Cells == nil && next.In.Lists == nil && next.In.Parts == nil:
		return s.isNamed // or else any table of numbers would be a list of them
	case next.In.Cases != layout.One && last.input.Bare:
		return !next.input.Unsized
	default:
		return next.input.Whole() && last.input.Whole() && (next.In.Cells == nil || next.input.Flattened == last.input.Flattened)
	}
}

// follow accounts for what stands right after the last input, and returns where the next one starts.
// If that is none of another input, an answer or the start of a sentence, the last one is refused.
func (s *scanner) follow(b block) int {
	last := s.last()
	from := s.skip(last.end, b)
	if from == b.end {
		if b.mayGoOn && last.In.Cells == nil {
			last.assumption = wordBeside
		}
		s.bareAnswer(b)
		return from
	}
	if s.boards.startsAt(from) {
		return from
	}
	next, rest := s.next(from, b), s.cursor(from, b.end)
	isInput := next.Sound() && s.mayFollow(&next)
	isRow := !last.input.Bracketed && last.In.StartsWithRow(rest, last.Cases[len(last.Cases)-1])
	_, afterWord := rest.Word()
	isLoneNumber := next.In.Parts != nil && afterWord.AtEnd() // an answer of 0 is also an input with an empty list
	if isInput && !isLoneNumber && (next.In.Look != nil || next.Note().IsEmpty()) {
		return from
	}
	if !isRow {
		if end, ok := s.bareAnswer(b); ok || !last.Sound() {
			return end
		}
	}
	switch {
	case isInput, !isRow && s.isNextInput(next, b):
		return from
	case s.isRemark(from, b, isRow):
		if last.In.Function != nil && layout.IsInteger(rest.Peek()) {
			last.assumption = numberBelow // it may be another function's argument
		}
		return b.end
	}
	damage := surplus(*last, next, rest.Peek())
	last.refuse(damage)
	last.likeness = s.likeness(last.Problem, last.start, b.end)
	return from
}

// isNextInput reports whether a damaged input is one of its own, and no part of the one before it.
func (s *scanner) isNextInput(next found, b block) bool {
	if next.In.Cells == nil || next.Sound() || !s.last().input.Whole() && next.In.Look == nil {
		return false
	}
	isApart := strings.Count(s.text[s.last().end:next.start], "\n") > 1
	hasRows := len(strings.Fields(s.text[next.start:min(b.end, next.start+longLine)])) > 3
	hasSizeLine := next.input.Headed && layout.IsInteger(s.cursor(next.start, b.end).Peek())
	return hasRows && hasSizeLine && (isApart || next.In.Look != nil)
}

// isRemark reports whether the end of a block only looks like data: "...", "TLE", or the 3 of "3 is what I get".
func (s *scanner) isRemark(from int, b block, isRow bool) bool {
	last, rest := s.last(), s.cursor(from, b.end)
	word, after := rest.Word()
	hasOwnLine := strings.Contains(s.text[last.end:from], "\n")
	isNumber := layout.Digits(strings.TrimPrefix(word, "-"))
	switch {
	case !after.AtEnd():
		return false
	case b.inSentence:
		return (!isRow || isUniform(word) && !isNumber) && (hasOwnLine || !isNumber || s.endsWithPackedRow(*last))
	default:
		isForeign := last.In.Cells != nil && last.In.Cells.Count(word) == 0 && shapeOf(word) != signs
		return !isNumber && !isRow && last.input.Whole() && (isForeign || word == "...")
	}
}

func surplus(last, next found, word string) text.Text {
	c := last.Cases[len(last.Cases)-1]
	switch {
	case last.In.Cases != layout.One && next.Sound() && !next.input.Unsized:
		return text.Say("There is another case after case %d, where the input should end.", "%d번째 케이스에서 입력이 끝나야 하는데 케이스가 더 있어요.", len(last.Cases))
	case last.In.Cells != nil && last.input.Unsized:
		return looseRows
	case last.In.EndsWithGrid() && last.In.Function == nil:
		return text.SurplusRow(c.Rows * c.Layers)
	case layout.IsInteger(word):
		return moreAfterInput(word)
	default:
		return text.Say(
			"Rows follow the input, where this problem has none. Take them out, or choose another problem.",
			"입력이 끝난 뒤에 행이 더 이어져요. 그 부분을 지우거나 다른 문제를 골라 주세요.")
	}
}

func moreAfterInput(word string) text.Text {
	return text.Say(
		"There is more after the input's last line, from `%s` on. Take it out, or write `answer:` before an answer.",
		"입력이 끝난 뒤에 `%s`부터 내용이 더 있어요. 그 부분을 지우거나, 답이라면 앞에 `답:`을 붙여 주세요.", text.Quote(word))
}
