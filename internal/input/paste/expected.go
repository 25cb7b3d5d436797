package paste

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
)

// This file finds the answers that are pasted with the inputs. In doubt it takes none: a false ❌ is a misread too.

// answerAt reads an answer to the last input. It may run on into the talk, as "1 R" and "IMPOSSIBLE" do.
// If it cannot be told from the next input, the last one is refused.
func (s *scanner) answerAt(from int, b block) (answers []solver.Answer, end int) {
	last, to := s.last(), len(s.text)
	answers, rest := leadingAnswers(s.cursor(from, to), last.Input, false)
	end = to - len(rest)
	if answers == nil || last.input.Bracketed || last.Out.Words(last.Cases[0], 0) > 0 {
		return answers, end
	}
	// The answer may have any length, so it has taken every line of numbers.
	next, isInput := s.inputWithin(from, end, b)
	isAnsweredAgain := b.isAnsweredAgain && strings.Contains(strings.TrimSpace(s.text[from:end]), "\n") && end == b.end
	switch {
	case isInput && (next.end > end || isAnsweredAgain):
		answers, rest = leadingAnswers(s.cursor(from, next.start), last.Input, false)
		return answers, next.start - len(rest)
	case isAnsweredAgain, isInput && next.Cases[0].Area() > 1 && !isTable(s.text[from:end], last.Cases[0]):
		last.refuse(answerOrInput)
		return nil, end
	default:
		return answers, end
	}
}

// inputWithin finds an input that is laid out as the last one is, and starts on a later line of what was taken for an answer.
func (s *scanner) inputWithin(from, to int, b block) (found, bool) {
	head := s.cursor(s.last().start, s.last().end).WordsLeft()
	to = max(from, min(to, b.end))
	line, _ := s.cursor(from, to).Skip()
	isFirst := true
	for line = line.Below(); line != ""; line = line.Below() {
		if line.WordsLeft() != head && !s.last().input.Flattened || !s.mayLookAhead(to-len(line), b) {
			continue
		}
		// Two rows of a damaged input may make one of a single cell.
		f := s.next(to-len(line), b)
		if f.Sound() && s.mayFollow(&f) && f.input.Rest.Peek() == "" && (isFirst || f.Cases[0].Area() > 1) {
			return f, true
		}
		isFirst = false
	}
	return found{}, false
}

// isTable reports whether an answer has a line for each row of a case, and a value for each cell.
func isTable(answer string, c layout.Content) bool {
	rows := 0
	for line, _ := layout.Cursor(answer).Skip(); line != ""; line = line.Below() {
		if rows++; line.WordsLeft() != c.Cols {
			return false
		}
	}
	return rows == c.Rows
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
	answers, end := s.answerAt(b.start, b)
	switch {
	case !last.Sound():
		return end
	case answers != nil && (s.endsData(end, b) || s.hasDamagedInput(end, b)):
		if b.label > max(last.label, ownAnswer) {
			last.Expected, last.label, last.Doubt = answers, b.label, text.Text{}
		}
		return end
	case b.start == b.end, s.startsInput(b.start, b):
		return b.start
	case b.label > max(last.label, ownAnswer):
		last.Expected, last.Doubt = nil, answerInDoubt
	}
	return s.resume(b.start, b)
}

// hasDamagedInput reports whether what follows an answer is too much like an input to be passed over.
func (s *scanner) hasDamagedInput(from int, b block) bool {
	rest, breaks := s.cursor(from, min(b.end, from+longLine)).Skip()
	words, rows := strings.Fields(string(rest)), 0
	for _, word := range words {
		if cells := s.last().In.Cells; cells != nil && cells.Lettered() && cells.Count(word) > 2 {
			rows++
		}
	}
	_, printsAnything := s.last().Out.(solver.Values)
	return rows > 1 && !printsAnything || breaks > 1 && len(words) > 3 && s.startsDamagedBoard(from, b)
}

// answerBeforeInputs is for a label above the first input. It may be mere talk: "1600: wrong answer".
func (s *scanner) answerBeforeInputs(b block) int {
	word, rest := s.cursor(b.start, b.end).Word()
	end := b.end - len(rest)
	isOnItsLine := b.start > 0 && s.text[b.start-1] == ' '
	if !isOnItsLine || !layout.IsInteger(word) || rest.Peek() != "" && s.startsInput(b.start, b) {
		return b.start
	}
	if b.label != ownAnswer {
		s.above = []solver.Answer{{Value: word}}
	}
	return end
}

// moveAnswersDown is for answers that stand above their inputs: there is one above the first, and none under the last.
func (s *scanner) moveAnswersDown(inputs []FoundInput) {
	if s.above == nil || inputs == nil || inputs[len(inputs)-1].Expected != nil {
		return
	}
	above := s.above
	for i := range inputs {
		f := &inputs[i]
		above, f.Expected = f.Expected, above
		if len(f.Cases) != 1 || f.Out.Shape().Several {
			f.Expected = nil
		}
	}
}

// bareAnswer takes an answer with no label. It must be laid out as an output is, and be the last of its input's data.
func (s *scanner) bareAnswer(b block) (end int, ok bool) {
	last := s.last()
	answers, end := s.answerAt(last.end, b)
	if answers == nil {
		return end, false
	}
	typed := strings.TrimSpace(s.text[last.end:end])
	hasOwnLine := s.cursor(last.end, end).Peek() == ""
	next := s.cursor(end, len(s.text)).Peek()
	isPartOfLine := next != "" && !last.input.Flattened && !labels[bare(next)].isInput() && !layout.IsLiteral(next)
	startsSentence := next != "" && end >= b.end && !labels[bare(next)].isInput()
	isWord := answers[0].Value == "" && typed != strings.ToUpper(typed) // "lul"
	isTalk := end > b.end && slices.ContainsFunc(answers, func(a solver.Answer) bool { return layout.IsInteger(a.Value) }) && s.skip(last.end, b) == b.end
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
		last.assumption = numberBelow
	}
	return end, true
}

func (s *scanner) startsDamagedBoard(from int, b block) bool {
	f := s.next(s.skip(from, b), b)
	return f.In.Cells != nil && f.input.Headed && f.input.Flattened == s.last().input.Flattened
}

// endsWithPackedRow reports whether an input's last word cannot be taken for a number.
func (s *scanner) endsWithPackedRow(f found) bool {
	typed := s.text[f.start:f.end]
	word := typed[strings.LastIndexAny(typed, " \n")+1:]
	return f.In.Cells != nil && (!layout.IsInteger(word) || !f.In.Cells.Spaced && !f.input.Respelled && len(word) > 1)
}

var (
	answerInDoubt = text.Say(
		"I can't tell which of the numbers beside it is meant as its answer, so it has no mark.",
		"함께 적힌 숫자 중 어느 것이 답인지 알 수 없어서 채점하지 않았어요.")
	answerOrInput = text.Say(
		"I can't tell where its answer ends, since the answer's last lines could be another input. Put a blank line before the next input, or write the answer on one line.",
		"답의 뒷부분이 다음 입력일 수도 있어서 답이 어디서 끝나는지 알 수 없어요. 다음 입력 앞에 빈 줄을 넣거나, 답을 한 줄에 적어 주세요.")
)
