package paste

import (
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/text"
	"escapebot/solver"
)

// The words that frame a statement's samples. Where a paste has both, the
// labels for a right answer outrank those for mere output.
var (
	answerLabels = []string{"답", "정답", "answer", "ans", "expected"}
	outputLabels = []string{"출력", "output"}
	inputLabels  = []string{"입력", "input"}
	sampleLabels = []string{"예제", "sample", "example"}
	copyLabels   = []string{"복사", "copy"}
)

func (w word) is(labels []string) bool {
	return slices.Contains(labels, strings.ToLower(strings.TrimRight(w.text, ":")))
}

// signs maps every way of writing a minus or a move onto one.
var signs = strings.NewReplacer("−", "-", "–", "-", "—", "-", "->", " ", "←", "⬅", "↑", "⬆", "↓", "⬇", "→", "➡")

// Answer reads an answer as people type it: "5 LDRDL", "l d r d l", arrows, "5", "-1".
func Answer(typed string, puzzle *solver.Puzzle) (solver.Answer, error) {
	typed = signs.Replace(spellings.Replace(normalise(typed)))
	words := stripMarkup(fields(typed))
	if len(words) > 0 {
		// "5LDRDL"
		first := words[0].text
		if end := len(first) - len(strings.TrimLeft(first, "-0123456789")); end > 0 && end < len(first) {
			words = slices.Replace(words, 0, 1, word{text: first[:end]}, word{text: first[end:]})
		}
	}
	answer, rest := leadingAnswer(words, puzzle)
	if answer == nil || len(rest) > 0 {
		return solver.Answer{}, text.AnswerUnreadable
	}
	return *answer, nil
}

// leadingAnswer reads a number, a route or both from the first words, and returns the others.
func leadingAnswer(words []word, puzzle *solver.Puzzle) (*solver.Answer, []word) {
	var answer solver.Answer
	if len(words) > 0 {
		if answer.Number, answer.HasNumber = number(signs.Replace(words[0].text)); answer.HasNumber {
			words = words[1:]
		}
	}
	var route strings.Builder
	for ; len(words) > 0; words = words[1:] {
		moves, ok := readMoves(words[0].text, puzzle)
		if !ok {
			break
		}
		route.WriteString(moves)
	}
	if answer.Route = solver.Route(route.String()); !answer.HasNumber && answer.Route == "" {
		return nil, words
	}
	return &answer, words
}

// readMoves takes arrows, and letters too if the judge spells this puzzle's routes.
func readMoves(word string, puzzle *solver.Puzzle) (string, bool) {
	var moves []byte
	for _, sign := range signs.Replace(word) {
		i := strings.IndexFunc(string(puzzle.Moves), func(move rune) bool {
			return puzzle.Lettered() && move == unicode.ToUpper(sign) || strings.HasPrefix(puzzle.Arrows[solver.Move(move)], string(sign))
		})
		if i < 0 {
			return "", false
		}
		moves = append(moves, puzzle.Moves[i])
	}
	return string(moves), true
}

// expected finds the answer among the words after a board: behind a label, or else right under it.
func expected(words []word, puzzle *solver.Puzzle) *solver.Answer {
	for _, labels := range [][]string{answerLabels, outputLabels} {
		for i, w := range words {
			if !w.is(labels) {
				continue
			}
			rest := words[i+1:]
			// "예제 출력 1 복사": that number counts the samples.
			if i > 0 && words[i-1].is(sampleLabels) && len(rest) > 1 && rest[0].line == w.line && isNumber(rest[0].text) {
				rest = rest[1:]
			}
			if len(rest) > 0 && rest[0].is(copyLabels) {
				rest = rest[1:]
			}
			if answer, _ := leadingAnswer(rest, puzzle); answer != nil {
				return answer
			}
		}
	}
	answer, rest := leadingAnswer(words, puzzle)
	if answer == nil || len(rest) == 0 {
		return answer
	}
	// "3 is what I get" is talk.
	if last := words[len(words)-len(rest)-1]; rest[0].line == last.line && !rest[0].is(inputLabels) && !rest[0].is(sampleLabels) {
		return nil
	}
	return answer
}
