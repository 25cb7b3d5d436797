package paste

import (
	"slices"
	"strings"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/text"
)

// This file finds the answers that are pasted with the inputs. In doubt it takes none: a false ❌ is a misread too.

// answerAt reads an answer to the last input. It may run on into the talk, as "1 R" and "IMPOSSIBLE" do.
func (s *scanner) answerAt(from int) (answers []engine.Answer, end int) {
	answers, rest := leadingAnswers(s.cursor(from, len(s.text)), s.last().Test, false)
	return answers, len(s.text) - len(rest)
}

// endsData reports whether nothing but another input follows in a block.
func (s *scanner) endsData(from int, b block) bool {
	from = s.skip(from, b)
	return from == b.end || s.startsInput(from, b)
}

// labelledAnswer takes the answer at the start of a block, and returns where the next input starts.
func (s *scanner) labelledAnswer(b block) int {
	if s.found == nil || s.last().isAside && s.startsInput(b.start, b) {
		return s.answerBeforeInputs(b)
	}
	last := s.last()
	if !last.Sound() {
		return s.resume(b.start, b)
	}
	answers, end := s.answerAt(b.start)
	switch {
	case answers != nil && s.endsData(end, b):
		if b.label > max(last.label, ownAnswer) {
			last.Expected, last.label, last.Doubt = answers, b.label, text.Text{}
		}
		return end
	case b.start == b.end, s.startsInput(b.start, b):
		return b.start
	case b.label > max(last.label, ownAnswer):
		last.Expected, last.Doubt = nil, text.AnswerInDoubt
	}
	return s.resume(b.start, b)
}

// answerBeforeInputs is for a label above the first input. It may be mere talk: "1600: wrong answer".
func (s *scanner) answerBeforeInputs(b block) int {
	word, rest := s.cursor(b.start, b.end).Word()
	end := b.end - len(rest)
	isOnItsLine := b.start > 0 && s.text[b.start-1] == ' '
	if !isOnItsLine || !grammar.IsInteger(word) || rest.Peek() != "" && s.startsInput(b.start, b) {
		return b.start
	}
	if b.label != ownAnswer {
		s.above = []engine.Answer{{Value: word}}
	}
	return end
}

// moveAnswersDown is for answers that stand above their inputs: there is one above the first, and none under the last.
func (s *scanner) moveAnswersDown() {
	if s.above == nil || s.found == nil || s.last().Expected != nil {
		return
	}
	above := s.above
	for i := range s.found {
		f := &s.found[i]
		above, f.Expected = f.Expected, above
		if len(f.Cases) != 1 || f.PrintsSeveral() {
			f.Expected = nil
		}
	}
}

// bareAnswer takes an answer with no label. It must be laid out as an output is, and be the last of its input's data.
func (s *scanner) bareAnswer(b block) (end int, ok bool) {
	last := s.last()
	answers, end := s.answerAt(last.end)
	if answers == nil {
		return 0, false
	}
	typed := strings.TrimSpace(s.text[last.end:end])
	hasOwnLine := s.cursor(last.end, end).Peek() == ""
	next := s.cursor(end, len(s.text)).Peek()
	isPartOfLine := next != "" && !last.input.Flattened && !labels[bare(next)].isInput() && !grammar.IsLiteral(next)
	startsSentence := next != "" && end >= b.end && !labels[bare(next)].isInput()
	isWord := answers[0].Value == "" && typed != strings.ToUpper(typed) // "lul"
	isTalk := end > b.end && slices.ContainsFunc(answers, func(a engine.Answer) bool { return grammar.IsInteger(a.Value) }) && s.skip(last.end, b) == b.end
	lacksLines := !last.input.Flattened && strings.Count(typed, "\n") < len(last.Cases)-1
	switch {
	case isPartOfLine, startsSentence, isWord, isTalk, lacksLines:
		return 0, false
	case !hasOwnLine && !s.endsWithPackedRow(*last): // a number after numbers may as well be one too many
		return 0, false
	case !s.endsData(end, b) && !s.startsDamagedBoard(end, b):
		return 0, false
	case s.isNumbered:
		return end, true
	}
	last.Expected = answers
	mayBeData := last.In.Cells == nil || !last.In.Cells.Lettered() // such as the 0 that ends another problem's cases
	if mayBeData || last.input.Unsized || last.Cases[0].Cols == 1 {
		last.liberty = text.NumberBelow
	}
	return end, true
}

func (s *scanner) startsDamagedBoard(from int, b block) bool {
	f := s.attempt(s.skip(from, b), b)
	return f.In.Cells != nil && f.input.Headed && f.input.Flattened == s.last().input.Flattened
}

// endsWithPackedRow reports whether an input's last word cannot be taken for a number.
func (s *scanner) endsWithPackedRow(f found) bool {
	typed := s.text[f.start:f.end]
	word := typed[strings.LastIndexAny(typed, " \n")+1:]
	return f.In.Cells != nil && (!grammar.IsInteger(word) || !f.In.Cells.Spaced && !f.input.Respelled && len(word) > 1)
}
