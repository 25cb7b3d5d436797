package paste

import (
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/engine"
	"escapebot/internal/text"
)

// answerLabels ranks the words that introduce an answer: the right one outranks mere output.
var answerLabels = map[string]int{
	"출력": 1, "output": 1,
	"답": 2, "답은": 2, "answer": 2, "ans": 2,
	"정답": 3, "정답은": 3, "correct": 3, "expected": 3,
}

// The other words around an answer.
var (
	inputLabels  = []string{"입력", "input"}
	sampleLabels = []string{"예제", "sample", "example"}
	copyLabels   = []string{"복사", "copy"}
	ownLabels    = []string{"내", "제", "my", "wrong"}
)

func labelRank(w word) int { return answerLabels[strings.ToLower(w.text)] }

func (w word) is(labels []string) bool { return slices.Contains(labels, strings.ToLower(w.text)) }

// attachAnswers gives each sound input its expected answer. Talk has the words
// before each input, and lastly those after the final one.
func attachAnswers(entries []Entry, talk [][]word) {
	last := len(entries)
	if countsTheBoards(talk[:last]) {
		for i := range last {
			talk[i] = talk[i][:len(talk[i])-1]
		}
	}
	// Answers stand under their inputs, unless there is one above the first and none under the last.
	first, final := entries[slices.IndexFunc(entries, Entry.Sound)], entries[last-1]
	if !final.Sound() {
		final = first
	}
	first.labelled(talk[0])
	final.under(talk[last])
	above := first.Expected != nil && final.Expected == nil
	for i := range entries {
		switch entry := &entries[i]; {
		case !entry.Sound():
		case above:
			entry.labelled(talk[i])
		default:
			entry.under(talk[i+1])
		}
	}
}

// countsTheBoards reports whether the inputs are headed 1, 2, 3 and so on.
func countsTheBoards(headings [][]word) bool {
	for i, words := range headings {
		if at(words, len(words)-1).text != strconv.Itoa(i+1) || labelRank(at(words, len(words)-2)) > 0 {
			return false
		}
	}
	return len(headings) > 1
}

// under finds the answer among the words after an input: behind a label, or else right under it.
func (e *Entry) under(words []word) {
	if e.labelled(words); e.Expected != nil || !e.Doubt.IsEmpty() {
		return
	}
	answers, rest := leadingAnswers(words, e.Test, false)
	if answers == nil {
		return
	}
	last, next := words[len(words)-len(rest)-1], at(rest, 0)
	switch first := words[0].text; {
	case next.line == last.line && !next.is(inputLabels) && !next.is(sampleLabels): // "3 is what I get"
	case isProblemNumber(first), answers[0].Value == "" && first != strings.ToUpper(first): // "lul"
	default:
		e.take(answers, rest)
	}
}

// labelled takes the answer behind the highest-ranking label.
func (e *Entry) labelled(words []word) {
	words, bestRank := unwrap(words), 0
	for i, w := range words {
		if labelRank(w) <= bestRank || at(words, i-1).is(ownLabels) {
			continue
		}
		rest := words[i+1:]
		if at(rest, 0).is(copyLabels) {
			rest = rest[1:]
		}
		if answers, rest := leadingAnswers(rest, e.Test, false); answers != nil {
			e.take(answers, rest)
			bestRank = labelRank(w)
		} else if isNumber(at(rest, 0).text) || len(words) > i+1 && isNumber(words[i+1].text) {
			e.Expected, e.Doubt = nil, text.AnswerInDoubt
		}
	}
}

// take keeps an answer unless another number follows it, since either might then be the one that is meant.
func (e *Entry) take(answers []engine.Answer, rest []word) {
	e.Expected, e.Doubt = answers, text.Text{}
	if isNumber(at(rest, 0).text) {
		e.Expected, e.Doubt = nil, text.AnswerInDoubt
	}
}
