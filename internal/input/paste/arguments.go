package paste

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
	"escapebot/solver"
)

// This file reads the arguments of the few functions that take words or lists in place of a grid. A JSON library finds
// where each ends, so the paste needs no sorting.

var (
	twoStrings = lazy.Regexp(`^"\w+"[\s,|]+(?:\w+\s*=\s*)?"`)
	jsonQuotes = strings.NewReplacer("'", `"`, "“", `"`, "”", `"`, "```", "\n", `\[`, "[", `\]`, "]")
)

func (p *Paste) readArguments(problem *solver.Problem, most int) (r Inputs) {
	rest := p.arguments()
	for len(r.List) <= most {
		start := startOfArguments(rest)
		if start == len(rest) {
			break
		}
		input := &found{FoundInput: FoundInput{Input: solver.Input{Problem: problem}}}
		c, after, err := problem.In.ReadArguments(rest[start:])
		if errors.As(err, &input.Damage) {
			r.add(input, true)
			break
		}
		input.Cases, rest, r.likeness, r.cases = []layout.Content{c}, after, 1, r.cases+1
		after = rest[:startOfArguments(rest)]
		if explanation := len(after) - len(fromWord(after, headsExplanation)); explanation < len(after) {
			after, rest = after[:explanation], fromWord(rest[explanation:], isInputLabel)
		}
		input.Expected, input.Doubt = answerAfterArguments(after, input.Input)
		r.add(input, true)
	}
	return r
}

// asJSON gives a paste the quotes that JSON has.
func asJSON(raw string) string { return replace(labelTables(normalise(raw)), jsonQuotes, "'“”`\\") }

// startOfArguments finds a list in a list, or two strings, or else the end.
func startOfArguments(paste string) int {
	const glance = 64
	for at, char := range []byte(paste) {
		switch char {
		case '[':
			if inside, _ := layout.Cursor(paste[at+1:]).Skip(); layout.IsLiteral(string(inside)) {
				return at
			}
		case '"':
			opensWord := at+1 < len(paste) && (unicode.IsLetter(rune(paste[at+1])) || unicode.IsDigit(rune(paste[at+1])))
			if opensWord && twoStrings().MatchString(paste[at:min(len(paste), at+glance)]) {
				return at
			}
		}
	}
	return len(paste)
}

// answerAfterArguments takes the last cell of a table's row, or what follows a label, if no other numbers stand there.
func answerAfterArguments(after string, input solver.Input) (_ []solver.Answer, doubt text.Text) {
	isTalk := func(word string) bool { return !layout.IsInteger(word) }
	isLabel := func(word string) bool { return labels[bare(word)].isAnswer() }
	words := answerWords(dropHeadingNumbers(after[:min(len(after), longLine)]))
	first := slices.IndexFunc(words, layout.IsInteger)
	if first < 0 {
		return nil, doubt
	}
	numbers := slices.DeleteFunc(slices.Clone(words), isTalk)
	standTogether := slices.Equal(numbers, words[first:first+len(numbers)])
	isAnnounced := first == 0 || slices.ContainsFunc(words[:first], isLabel)
	answers, err := Answers(strings.Join(numbers, " "), input)
	if err != nil || !standTogether || !isAnnounced {
		return nil, numberBelow
	}
	return answers, doubt
}

// fromWord returns a text from the first word that meets a condition, or else "".
func fromWord(text string, holds func(word string, endsLine bool) bool) string {
	for rest := layout.Cursor(text); !rest.AtEnd(); {
		word, next := rest.Next()
		if holds(word, next.Peek() == "") {
			return string(rest)
		}
		rest = next
	}
	return ""
}

func isInputLabel(word string, _ bool) bool { return labels[bare(word)].isInput() }

var numberBelow = text.Say("There is a number after it, which may be its answer.", "입력 뒤에 답일 수도 있는 숫자가 있어요.")
