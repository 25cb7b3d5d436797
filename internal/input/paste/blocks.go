package paste

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
)

// sorted is a paste after the second step: its words with no markup between them, and where its data stands.
type sorted struct {
	text   string
	talk   string
	blocks []block

	hasHugeWord bool
}

// block is a stretch of data, or an answer's label with no data after it.
type block struct {
	start, end int   // in the text
	label      label // the one that stands before it
	leads      []int // where else its input may start, after what could belong to the talk before it
	isAside    bool  // it is a word or two in a sentence, or a divider
	inSentence bool  // talk follows it on its last line
	mayGoOn    bool  // a line beside it was taken for talk, but could be a row

	isAnsweredAgain bool // it is an answer, and the same label follows it
}

func (b block) mayBeInput() bool { return !b.isAside && !b.label.isAnswer() }

func (s *sorted) cursor(from, to int) layout.Cursor { return layout.Cursor(s.text[from:to]) }

// gaps is what stands before a word, by its line breaks.
var gaps = [...]string{" ", "\n", "\n\n", "\n\n\n"}

func newSorted(words []word) *sorted {
	var text, talk strings.Builder
	size := 0
	for _, w := range words {
		size += len(gaps[w.breaks]) + len(w.text)
	}
	text.Grow(size)
	for i, w := range words {
		text.WriteString(gaps[w.breaks])
		words[i].start = int32(text.Len())
		text.WriteString(w.text)
		if !w.isData && talk.Len() < longLine {
			talk.WriteString(w.text[:min(len(w.text), longLine)] + " ")
		}
	}
	s := &sorted{text: text.String(), talk: talk.String()}
	s.hasHugeWord = slices.ContainsFunc(words, func(w word) bool { return len(w.text) > hugeWord })
	first, isLabelled := firstInput(words)
	asides := 0
	for i := first; i < len(words); i++ {
		w := words[i]
		if w.label.isAnswer() && !at(words, i+1).isData {
			s.blocks = append(s.blocks, block{start: w.end(), end: w.end(), label: w.label})
		}
		if !w.isData {
			continue
		}
		data := leadingData(beforeLiteral(words[i:]))
		last := i + len(data) - 1
		b := block{start: int(w.start), end: words[last].end(), label: at(words, i-1).label}
		b.inSentence = hasTalkAt(words, last, last+1) && at(words, last+1).label == noLabel && bare(at(words, last+1).text) != "예제"
		b.mayGoOn = mayBeRow(words, i-1) || mayBeRow(words, last+1)
		b.isAnsweredAgain = b.label.isAnswer() && at(words, last+1).label == b.label
		followsTalk := !w.startsLine() && b.label == noLabel
		b.isAside = b.label == noLabel && isAside(data, followsTalk || b.inSentence, isLabelled)
		if b.isAside {
			asides++
		}
		if b.isAside && asides > manyInputs+1 { // no problem reads so far
			i = last
			continue
		}
		for _, lead := range leads(data, followsTalk) {
			b.leads = append(b.leads, int(words[i+lead].start))
		}
		s.blocks, i = append(s.blocks, b), last
	}
	return s
}

// beforeLiteral ends some data where rows meet a literal, since no input has both.
func beforeLiteral(data []word) []word {
	if len(data) > 1 && data[0].shape == capital && layout.IsLiteral(data[1].text) {
		return data[:1]
	}
	return data
}

func mayBeRow(words []word, i int) bool {
	w := at(words, i)
	isSentence := w.shape == talk || trailsOff(w.text) || w.shape == prose && !strings.Contains(w.text, ".")
	return isAlone(words, i) && !isSentence
}

// firstInput finds the first input's label, since all that comes before it is talk. A problem's page
// says "입력" in its statement too, so a sample's label outranks the others.
func firstInput(words []word) (first int, found bool) {
	for _, wanted := range []label{sampleInput, input} {
		for i, w := range words {
			if w.label == wanted && isSubstantial(leadingData(words[i+1:min(len(words), i+3)])) {
				return i, true
			}
		}
	}
	return 0, false
}

func isSubstantial(data []word) bool {
	return len(data) > 1 || len(data) == 1 && (data[0].shape == signs || len(data[0].text) > longWord)
}

// isAside reports whether some data is too slight to be taken for an input, while there is other data.
func isAside(data []word, inSentence, isLabelled bool) bool {
	const few = 4
	first := data[0]
	switch {
	case len(firstLine(data)) < len(data), len(first.text) > longWord, layout.IsLiteral(first.text):
		return false
	case len(data) == 1:
		return inSentence || isUniform(first.text) || first.shape != signs
	case !inSentence:
		return false
	default:
		return !hasTwinRows(data) && (isLabelled || len(data) <= few)
	}
}

func hasTwinRows(data []word) bool {
	for i, w := range data[1:] {
		if w.shape != number && width(w.text) > 1 && width(w.text) == width(data[i].text) {
			return true
		}
	}
	return false
}

// leads returns the words at which an input may start instead: after the end of a sentence, or after a heading.
func leads(data []word, followsTalk bool) []int {
	const mostNumbers = 5
	line := firstLine(data)
	numbers := slices.IndexFunc(data, func(w word) bool { return w.shape != number })
	hasMore := len(line) < len(data)
	switch {
	case hasMore && len(line) == 1 && (line[0].shape == number) != (data[1].shape == number):
		return []int{1}
	case hasMore && len(line) == 1 && line[0].shape == number:
		return []int{1}
	case hasMore && followsTalk && (numbers < 0 || numbers >= len(line)):
		return []int{len(line)}
	case followsTalk && numbers > 0 && numbers <= mostNumbers:
		return []int{1, 2, 3, 4, 5}[:numbers]
	default:
		return nil
	}
}
