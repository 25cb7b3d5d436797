package paste

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/text"
)

var (
	// signs maps every way of writing a minus or a move onto one.
	signs = strings.NewReplacer("−", "-", "–", "-", "—", "-", "←", "⬅", "↑", "⬆", "↓", "⬇", "→", "➡")
	// joints are what stands between the parts of a route: "L-D", "L->D", "5→10". A minus before a digit is none.
	joints = regexp.MustCompile(`([A-Za-z])\s*(?:->|➡|-(\D))|(\d)\s*(?:->|➡)\s*(\d)`)
	// runOn is a count that touches its route: "5LDRDL".
	runOn = regexp.MustCompile(`(\d)([^\d번회\s])`)
	// typedLabel is a case's label, right or wrong.
	typedLabel = regexp.MustCompile(`(?i)(problem|case) *#?\d+ *: *`)
)

// Answers reads the answer to each case of a test as people type it: "5 LDRDL", "l d r d l", arrows, "답: 5", "-1".
// It may have the wrong number of words, so that a judge can say so.
func Answers(typed string, test engine.Test) ([]engine.Answer, error) {
	typed = signs.Replace(lineBreaks.Replace(normalise(typed)))
	labels := typedLabel.FindAllString(typed, -1)
	typed = typedLabel.ReplaceAllString(typed, " ")
	for range 2 { // a match takes the character that the next begins with
		typed = joints.ReplaceAllString(typed, "$1$3 $2$4")
	}
	words := unwrap(slices.Collect(stripMarkup(fields(runOn.ReplaceAllString(typed, "$1 $2")))))
	if len(words) > 0 && labelRank(words[0]) > 0 {
		words = words[1:]
	}
	// Arrows are moves only where there are no letters for them to stand between.
	answers, rest := leadingAnswers(words, test, !strings.ContainsFunc(typed, isLatin))
	if (answers == nil || len(rest) > 0) && len(words) > 0 && !slices.ContainsFunc(words, func(w word) bool { return !isValue(w.text, test.Problem) }) {
		if answers, rest = anyLength(words, test), nil; answers == nil && len(test.Cases) > 1 {
			return nil, text.AnswerCount(len(words), len(test.Cases))
		}
	}
	if answers == nil || len(rest) > 0 {
		return nil, unreadable(test.Problem)
	}
	for i, label := range labels[:min(len(labels), len(answers))] {
		answers[i].Label = label
	}
	return answers, nil
}

// anyLength reads all the words as one case's answer, for an output whose length may be what is wrong with it.
func anyLength(words []word, test engine.Test) []engine.Answer {
	switch {
	case test.Notation() == engine.Stops:
		// With no count before it, the route starts at once.
		if start := strconv.Itoa(int(startOf(test.Task(0)))); words[0].text == start && words[1].text != start {
			return []engine.Answer{{Stops: numbers(words)}}
		}
		return []engine.Answer{{Value: words[0].text, Stops: numbers(words[1:])}}
	case test.PrintsSeveral() && len(test.Cases) == 1:
		return []engine.Answer{{Value: joined(words)}}
	default:
		return nil
	}
}

// unreadable gives examples that the problem would take.
func unreadable(p *engine.Problem) text.Text {
	return text.AnswerUnreadable("`" + strings.Join(p.Out.Examples(), "`, `") + "`")
}

func isLatin(r rune) bool { return unicode.Is(unicode.Latin, r) }

// unwrap takes off the brackets and the punctuation that a sentence puts around an answer.
func unwrap(words []word) []word {
	var bare []word
	for _, w := range words {
		if w.text = strings.TrimRight(strings.Trim(w.text, "()<>‹›.!:"), "번회"); w.text != "" {
			bare = append(bare, w)
		}
	}
	return bare
}

// isValue reports whether a word is a number or the problem's word for "no", however it is spelled.
func isValue(w string, p *engine.Problem) bool {
	return isNumber(w) || w != "" && strings.EqualFold(w, p.Out.None())
}

// mostWords bounds the length of a test's output.
func mostWords(test engine.Test) int {
	const longestRoute = 100_002
	if test.Notation() == engine.Stops {
		return longestRoute
	}
	return len(test.Cases) + 1 + test.Cases[0].Area()
}

// leadingAnswers reads an answer for each case from the first words, and returns the others.
func leadingAnswers(words []word, test engine.Test, arrows bool) ([]engine.Answer, []word) {
	answers, rest := make([]engine.Answer, len(test.Cases)), words
	for i := range answers {
		var ok bool
		if answers[i], rest, ok = leadingAnswer(rest, test.Task(i), arrows); !ok {
			return nil, words
		}
	}
	return answers, rest
}

func leadingAnswer(words []word, task engine.Task, arrows bool) (answer engine.Answer, rest []word, ok bool) {
	values := func(count int) bool {
		return count >= 1 && count <= len(words) && !slices.ContainsFunc(words[:count], func(w word) bool { return !isValue(signs.Replace(w.text), task.Problem) })
	}
	first, _ := grammar.Integer(at(words, 0).text)
	count := task.Out.Words(task.Case, first)
	if values(count) {
		answer.Value, words = signs.Replace(joined(words[:count])), words[count:]
	}
	if stops := first + 1; task.Notation() == engine.Stops && answer.Value != "" && values(stops) && numbers(words[:1])[0] == int(startOf(task)) {
		answer.Stops, words = numbers(words[:stops]), words[stops:]
	}
	var route strings.Builder
	for ; len(words) > 0 && task.Game != nil; words = words[1:] {
		moves, ok := readMoves(words[0].text, task.Game, arrows)
		if !ok {
			break
		}
		route.WriteString(moves)
	}
	answer.Route = engine.Route(route.String())
	return answer, words, answer.Value != "" || answer.Route != ""
}

func startOf(task engine.Task) engine.State {
	start, _ := task.Board().Start()
	return start
}

func joined(words []word) string {
	texts := make([]string, len(words))
	for i, w := range words {
		texts[i] = w.text
	}
	return strings.Join(texts, " ")
}

func numbers(words []word) []int {
	values := make([]int, len(words))
	for i, w := range words {
		values[i], _ = grammar.Integer(w.text)
	}
	return values
}

// readMoves takes arrows, or else letters if the judge writes this game's routes in them.
func readMoves(word string, game *engine.Game, arrows bool) (string, bool) {
	var moves []byte
	for _, sign := range word {
		i := strings.IndexFunc(string(game.Moves), func(move rune) bool {
			if arrows {
				return sign > unicode.MaxASCII && strings.HasPrefix(game.Arrows[engine.Move(move)], string(sign))
			}
			return game.Letters && move == unicode.ToUpper(sign)
		})
		if i < 0 {
			return "", false
		}
		moves = append(moves, game.Moves[i])
	}
	return string(moves), true
}
