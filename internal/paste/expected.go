package paste

import (
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/puzzles"
	"escapebot/solver"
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

// attachAnswers gives each sound board its expected answer. Talk has the words
// before each board, and lastly those after the final one.
func attachAnswers(entries []Entry, talk [][]word) {
	last := len(entries)
	if countsTheBoards(talk[:last]) {
		for i := range last {
			talk[i] = talk[i][:len(talk[i])-1]
		}
	}
	// Answers stand under their boards, unless there is one above the first and none under the last.
	anyPuzzle := puzzles.All[0]
	above := labelled(talk[0], anyPuzzle) != nil && under(talk[last], anyPuzzle) == nil
	for i, entry := range entries {
		switch {
		case entry.Board == nil:
		case above:
			entries[i].Expected = labelled(talk[i], entry.Board.Puzzle())
		default:
			entries[i].Expected = under(talk[i+1], entry.Board.Puzzle())
		}
	}
}

// countsTheBoards reports whether the boards are headed 1, 2, 3 and so on.
func countsTheBoards(headings [][]word) bool {
	for i, words := range headings {
		if at(words, len(words)-1).text != strconv.Itoa(i+1) || labelRank(at(words, len(words)-2)) > 0 {
			return false
		}
	}
	return len(headings) > 1
}

// under finds the answer among the words after a board: behind a label, or else right under it.
func under(words []word, puzzle *solver.Puzzle) *solver.Answer {
	if answer := labelled(words, puzzle); answer != nil {
		return answer
	}
	answer, rest := leadingAnswer(words, puzzle, false)
	if answer == nil || len(rest) == 0 {
		return answer
	}
	// "3 is what I get" is talk.
	if last := words[len(words)-len(rest)-1]; rest[0].line == last.line && !rest[0].is(inputLabels) && !rest[0].is(sampleLabels) {
		return nil
	}
	return answer
}

// labelled returns the answer behind the highest-ranking label.
func labelled(words []word, puzzle *solver.Puzzle) (best *solver.Answer) {
	words, bestRank := unwrap(words), 0
	for i, w := range words {
		before, rest := at(words, i-1), words[i+1:]
		if labelRank(w) <= bestRank || before.is(ownLabels) {
			continue
		}
		// "예제 출력 1 복사": that number counts the samples.
		if before.is(sampleLabels) && len(rest) > 1 && rest[0].line == w.line && isNumber(rest[0].text) {
			rest = rest[1:]
		}
		if at(rest, 0).is(copyLabels) {
			rest = rest[1:]
		}
		if answer, _ := leadingAnswer(rest, puzzle, false); answer != nil {
			best, bestRank = answer, labelRank(w)
		}
	}
	return best
}
