package paste

import (
	"regexp"
	"strings"
	"unicode"

	"escapebot/internal/text"
	"escapebot/solver"
)

var (
	// signs maps every way of writing a minus or a move onto one.
	signs = strings.NewReplacer("−", "-", "–", "-", "—", "-", "←", "⬅", "↑", "⬆", "↓", "⬇", "→", "➡")
	// joints are what stands between the letters of a route: "L-D", "L->D", "L→D".
	joints = regexp.MustCompile(`([A-Za-z])\s*(?:->|-|➡)`)
	// runOn is a count that touches its route: "5LDRDL".
	runOn = regexp.MustCompile(`(\d)([^\d번])`)
)

// Answer reads an answer as people type it: "5 LDRDL", "l d r d l", arrows, "답: 5", "-1".
func Answer(typed string, puzzle *solver.Puzzle) (solver.Answer, error) {
	typed = signs.Replace(spellings.Replace(normalise(typed)))
	words := unwrap(stripMarkup(fields(runOn.ReplaceAllString(joints.ReplaceAllString(typed, "$1 "), "$1 $2"))))
	if len(words) > 0 && labelRank(words[0]) > 0 {
		words = words[1:]
	}
	// Arrows are moves only where there are no letters for them to stand between.
	answer, rest := leadingAnswer(words, puzzle, !strings.ContainsFunc(typed, isLatin))
	if answer == nil || len(rest) > 0 {
		return solver.Answer{}, text.AnswerUnreadable
	}
	return *answer, nil
}

func isLatin(r rune) bool { return unicode.Is(unicode.Latin, r) }

// unwrap takes off the brackets and the punctuation that a sentence puts around an answer.
func unwrap(words []word) []word {
	var bare []word
	for _, w := range words {
		if w.text = strings.TrimSuffix(strings.Trim(w.text, "()<>‹›.!:"), "번"); w.text != "" {
			bare = append(bare, w)
		}
	}
	return bare
}

// leadingAnswer reads a number, a route or both from the first words, and returns the others.
func leadingAnswer(words []word, puzzle *solver.Puzzle, arrows bool) (*solver.Answer, []word) {
	var answer solver.Answer
	if len(words) > 0 {
		if answer.Number, answer.HasNumber = number(signs.Replace(words[0].text)); answer.HasNumber {
			words = words[1:]
		}
	}
	var route strings.Builder
	for ; len(words) > 0; words = words[1:] {
		moves, ok := readMoves(words[0].text, puzzle, arrows)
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

// readMoves takes arrows, or else letters if the judge writes this puzzle's routes in them.
func readMoves(word string, puzzle *solver.Puzzle, arrows bool) (string, bool) {
	var moves []byte
	for _, sign := range word {
		i := strings.IndexFunc(string(puzzle.Moves), func(move rune) bool {
			if arrows {
				return strings.HasPrefix(puzzle.Arrows[solver.Move(move)], string(sign))
			}
			return puzzle.Lettered() && move == unicode.ToUpper(sign)
		})
		if i < 0 {
			return "", false
		}
		moves = append(moves, puzzle.Moves[i])
	}
	return string(moves), true
}
