package paste

import (
	"errors"
	"slices"
	"strings"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

// This file reads the arguments of the few functions that take words or lists in place of a grid. A JSON library finds
// where each ends, so the paste needs no sorting.

var (
	argumentsStart = lazy.Regexp(`\[\s*\[|"\w+"[\s,|]+(?:\w+\s*=\s*)?"`)
	jsonQuotes     = strings.NewReplacer("'", `"`, "“", `"`, "”", `"`, "```", "\n")
)

func (p *Paste) readArguments(problem *engine.Problem) (r Reading) {
	rest := jsonQuotes.Replace(labelTables(normalise(p.raw)))
	for len(r.Entries) <= p.limit {
		start := argumentsStart().FindStringIndex(rest)
		if start == nil {
			break
		}
		entry := Entry{Test: engine.Test{Problem: problem}}
		c, after, err := problem.In.ReadArguments(rest[start[0]:])
		if errors.As(err, &entry.Damage) {
			r.Entries = append(r.Entries, entry)
			break
		}
		entry.Cases, rest, r.likeness = []grammar.Case{c}, after, 1
		if next := argumentsStart().FindStringIndex(rest); next != nil {
			after = rest[:next[0]]
		}
		if explanation := len(after) - len(fromWord(after, headsExplanation)); explanation < len(after) {
			after, rest = after[:explanation], fromWord(rest[explanation:], isInputLabel)
		}
		entry.Expected, entry.Doubt = answerAfterArguments(after, entry.Test)
		r.Entries = append(r.Entries, entry)
	}
	return r
}

// answerAfterArguments takes the last cell of a table's row, or what follows a label, if no other numbers stand there.
func answerAfterArguments(after string, test engine.Test) (_ []engine.Answer, doubt text.Text) {
	isTalk := func(word string) bool { return !grammar.IsInteger(word) }
	isLabel := func(word string) bool { return labels[bare(word)].isAnswer() }
	words := answerWords(dropHeadingNumbers(after))
	first := slices.IndexFunc(words, grammar.IsInteger)
	if first < 0 {
		return nil, doubt
	}
	numbers := slices.DeleteFunc(slices.Clone(words), isTalk)
	standTogether := slices.Equal(numbers, words[first:first+len(numbers)])
	isAnnounced := first == 0 || slices.ContainsFunc(words[:first], isLabel)
	answers, err := Answers(strings.Join(numbers, " "), test)
	if err != nil || !standTogether || !isAnnounced {
		return nil, text.NumberBelow
	}
	return answers, doubt
}

// fromWord returns a text from the first word that a test holds of, or else "".
func fromWord(text string, holds func(word string, endsLine bool) bool) string {
	for rest := grammar.Cursor(text); !rest.AtEnd(); {
		word, next := rest.Next()
		if holds(word, next.Peek() == "") {
			return string(rest)
		}
		rest = next
	}
	return ""
}

func isInputLabel(word string, _ bool) bool { return labels[bare(word)].isInput() }
