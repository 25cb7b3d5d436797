package paste

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
	"escapebot/solver"
)

var (
	// minusAndArrows maps every way of writing a minus or a move onto one.
	minusAndArrows = strings.NewReplacer("−", "-", "–", "-", "—", "-", "←", "⬅", "↑", "⬆", "↓", "⬇", "→", "➡")
	// joints are what stands between the parts of a route: "L-D", "L->D", "5→10". A minus before a digit is none.
	joints = lazy.Regexp(`([A-Za-z])\s*(?:->|➡|-(\D))|(\d)\s*(?:->|➡)\s*(\d)`)
	// runOn is a count that touches its route: "5LDRDL".
	runOn = lazy.Regexp(`(\d)([^\d번회\s])`)
	// typedLabel is a case's label, right or wrong.
	typedLabel = lazy.Regexp(`(?i)(problem|case) *#?\d+ *: *`)
	// orNumbered also takes "#1 " for one, as it can only be where the outputs have labels.
	orNumbered = lazy.Regexp(`(?i)(problem|case) *#?\d+ *: *|#\d+\b ?`)
	// verdictWord is an answer that is a word, where the problem does not say which.
	verdictWord = lazy.Regexp(`^(?i:yes|no|true|false)$|^[A-Z]{2,}$`)
)

// Answers reads the answer to each case of an input as people type it: "5 LDRDL", "l d r d l", arrows, "답: 5", "-1".
// It may have the wrong number of words, so that a judge can say so.
func Answers(typed string, input solver.Input) ([]solver.Answer, error) {
	typed = minusAndArrows.Replace(lineBreaks().Replace(normalise(typed)))
	if answers := byLabels(typed, input); answers != nil {
		return answers, nil
	}
	caseLabels := typedLabels(input).FindAllString(typed, -1)
	words := answerWords(typedLabels(input).ReplaceAllString(typed, " "))
	// Arrows are moves only where there are no letters for them to stand between.
	answers, rest := leadingAnswers(layout.Cursor(strings.Join(words, " ")), input, !strings.ContainsFunc(typed, isLatin))
	if answers == nil || !rest.AtEnd() {
		var err error
		if answers, err = anyLength(words, typed, input); err != nil {
			return nil, err
		}
	}
	for i, label := range caseLabels[:min(len(caseLabels), len(answers))] {
		answers[i].Label = label
	}
	return answers, nil
}

func typedLabels(input solver.Input) *regexp.Regexp {
	if input.Label != nil {
		return orNumbered()
	}
	return typedLabel()
}

// byLabels reads answers that each stand behind their case's own label, or else returns nil.
func byLabels(typed string, input solver.Input) (answers []solver.Answer) {
	rest := strings.Trim(typed, "` \n")
	for i := 0; i < len(input.Cases) && input.Label != nil; i++ {
		label, end := input.Labelled(i, ""), len(rest)
		if !strings.HasPrefix(rest, label) {
			return nil
		}
		if i+1 < len(input.Cases) {
			if end = len(label) + strings.Index(rest[len(label):], input.Labelled(i+1, "")); end < len(label) {
				return nil
			}
		}
		bare := *input.Problem
		bare.Label = nil
		one, err := Answers(rest[len(label):end], solver.Input{Problem: &bare, Cases: input.Cases[i : i+1]})
		if err != nil {
			return nil
		}
		one[0].Label, rest = label, rest[end:]
		answers = append(answers, one[0])
	}
	return answers
}

// answerWords takes an answer out of the brackets and the punctuation that a sentence puts around it.
func answerWords(typed string) (words []string) {
	for range 2 { // a match takes the character that the next begins with
		typed = joints().ReplaceAllString(typed, "$1$3 $2$4")
	}
	isMarkup := func(r rune) bool { return unicode.IsSpace(r) || isSeparator(r) || strings.ContainsRune("[]{}", r) }
	for _, word := range strings.FieldsFunc(runOn().ReplaceAllString(typed, "$1 $2"), isMarkup) {
		word = strings.TrimRight(strings.Trim(word, "<>‹›.!*_~"), "번회")
		isLabel := words == nil && labels[bare(word)].isAnswer()
		if word != "" && !isLabel {
			words = append(words, word)
		}
	}
	return words
}

// anyLength reads all the words as one case's answer, for an output whose length may be what is wrong with it.
func anyLength(words []string, typed string, input solver.Input) ([]solver.Answer, error) {
	isOther := func(word string) bool { return !isValue(word, input.Problem) }
	isTalk := func(word string) bool { return !mayPrint(input.Problem, word) }
	takesAnyWords := input.Out.Shape().Loose
	values := solver.SplitValues(strings.Trim(typed, "` \n"))
	switch {
	case takesAnyWords && len(input.Cases) == 1 && strings.TrimSpace(typed) != "" && !slices.ContainsFunc(values, isTalk):
		return []solver.Answer{{Value: strings.Join(values, " ")}}, nil
	case len(words) == 0 || slices.ContainsFunc(words, isOther):
		return nil, unreadable(input.Problem)
	case len(input.Cases) > 1:
		return nil, text.Say("The input has %[2]d cases, so it takes %[2]d answers, not %[1]d.", "케이스가 %[2]d개라서 답도 %[2]d개여야 하는데 %[1]d개예요.", len(words), len(input.Cases))
	case input.Out.Shape().Route == solver.Stops:
		// With no count before it, the route starts at once.
		if start := startOf(input.Case(0)); words[0] == start && words[1] != start {
			return []solver.Answer{{Stops: numbers(words)}}, nil
		}
		return []solver.Answer{{Value: words[0], Stops: numbers(words[1:])}}, nil
	case input.Out.Shape().Several:
		return []solver.Answer{{Value: strings.Join(words, " ")}}, nil
	default:
		return nil, unreadable(input.Problem)
	}
}

// mayPrint reports whether a word can be a value of a problem whose output is not only numbers: a cell, or a word of its rules.
func mayPrint(p *solver.Problem, word string) bool {
	isCell := len(word) == 1
	values, isValues := p.Out.(solver.Values)
	mayBeRoute := isValues && values.Along != nil && strings.Trim(word, p.Line) == "" // in the letters that the line gives its moves
	return isValue(word, p) || isCell || mayBeRoute || verdictWord().MatchString(word) || p.In.HasWords() || strings.Contains(strings.ToLower(p.Line), strings.ToLower(word))
}

// unreadable gives examples that the problem would take.
func unreadable(p *solver.Problem) text.Text {
	examples := "`" + strings.Join(p.Out.Examples(), "`, `") + "`"
	return text.Say("I can't read that answer. For this problem it looks like one of these: %s.", "답을 읽지 못했어요. 이 문제의 답은 이런 모양이에요: %s", examples)
}

func isLatin(r rune) bool { return unicode.Is(unicode.Latin, r) }

// isValue reports whether a word is a number or the problem's word for "no", however it is spelled.
func isValue(word string, p *solver.Problem) bool {
	return layout.IsInteger(word) || word != "" && strings.EqualFold(word, p.Out.None())
}

// leadingAnswers reads an answer for each case from the first words, and returns what follows them.
func leadingAnswers(from layout.Cursor, input solver.Input, arrows bool) ([]solver.Answer, layout.Cursor) {
	answers, rest := make([]solver.Answer, len(input.Cases)), from
	for i := range answers {
		if next, _ := rest.Skip(); input.Label != nil && strings.HasPrefix(string(next), input.Labelled(i, "")) {
			rest = next[len(input.Labelled(i, "")):]
		}
		answers[i], rest = leadingAnswer(rest, input.Case(i), len(answers) > 1, arrows)
		if answers[i].Value == "" && answers[i].Route == "" {
			return nil, from
		}
	}
	return answers, rest
}

func leadingAnswer(from layout.Cursor, c solver.Case, isOneOfSeveral, arrows bool) (a solver.Answer, rest layout.Cursor) {
	word, _ := from.Next()
	first, _ := layout.Integer(word)
	var values []string
	switch count := c.Out.Words(c.Content, first); {
	case count > 0:
		values, rest = leadingValues(from, count, c.Problem)
	case c.Game != nil && readMoves(word, c.Game, false) != "": // and no word of the output, though it is in capitals
		rest = from
	default:
		values, rest = anyValues(from, isOneOfSeveral, c.Problem)
	}
	a.Value = strings.Join(values, " ")
	if c.Out.Shape().Route == solver.Stops && values != nil {
		if stops, after := leadingValues(rest, first+1, c.Problem); stops != nil && stops[0] == startOf(c) {
			a.Stops, rest = numbers(stops), after
		}
	}
	if c.Game != nil {
		a.Route, rest = leadingRoute(rest, c.Game, arrows, isOneOfSeveral && c.Out.Shape().Loose && c.Game.Letters)
	}
	return a, rest
}

// leadingValues takes so many, or none.
func leadingValues(from layout.Cursor, count int, p *solver.Problem) (values []string, rest layout.Cursor) {
	for rest = from; len(values) < count; {
		var word string
		word, rest = rest.Next()
		if !isValue(word, p) {
			return nil, from
		}
		values = append(values, word)
	}
	return values, rest
}

// anyValues is for an answer of unknown length. It takes one list in brackets, or values up to the end of a paragraph or a line.
func anyValues(from layout.Cursor, oneLine bool, p *solver.Problem) (values []string, rest layout.Cursor) {
	if word, after := from.Next(); layout.IsLiteral(word) {
		return solver.SplitValues(word), after
	}
	for rest = from; ; {
		next, breaks := rest.Skip()
		word, after := next.Word()
		hasEnded := values != nil && (breaks > 1 || breaks > 0 && (oneLine || hasLiteralOnLine(next)))
		isWord := values == nil && verdictWord().MatchString(word) || slices.Contains(solver.SplitValues(p.Out.None()), word)
		if printed := quotedIn(p.Line, word); printed != "" && !layout.IsInteger(word) {
			word, isWord = printed, true
		}
		if hasEnded || !layout.IsInteger(word) && !isWord {
			return values, rest
		}
		values, rest = append(values, word), after
	}
}

// quotedIn returns the word of a line's texts that was pasted, such as the INF of a `print`, with any
// signs at its end that the paste has lost. A single letter is more often a cell.
func quotedIn(line, word string) string {
	for i, part := range strings.Split(line, `"`) {
		for printed := range strings.FieldsSeq(part) {
			if rest, begins := strings.CutPrefix(printed, word); i%2 == 1 && len(word) > 1 && begins && strings.IndexFunc(rest, unicode.IsLetter) != 0 {
				return printed
			}
		}
	}
	return ""
}

func hasLiteralOnLine(from layout.Cursor) bool {
	line, _, _ := strings.Cut(string(from[:min(len(from), longLine)]), "\n")
	return strings.Contains(line, "[")
}

func startOf(c solver.Case) string {
	start, _ := c.Board().Start()
	return strconv.Itoa(int(start))
}

func numbers(words []string) []int {
	values := make([]int, len(words))
	for i, word := range words {
		values[i], _ = layout.Integer(word)
	}
	return values
}

// leadingRoute takes one word only, where the next may be all of another case's answer.
func leadingRoute(from layout.Cursor, game *solver.Game, arrows, oneWord bool) (solver.Moves, layout.Cursor) {
	var route strings.Builder
	for {
		word, after := from.Next()
		moves := readMoves(word, game, arrows)
		if moves == "" || oneWord && !arrows && route.Len() > 0 {
			return solver.Moves(route.String()), from
		}
		route.WriteString(moves)
		from = after
	}
}

// readMoves takes arrows, or else letters if the judge writes this game's routes in them.
func readMoves(word string, game *solver.Game, arrows bool) string {
	var moves []byte
	for _, sign := range word {
		i := strings.IndexFunc(string(game.Moves), func(move rune) bool {
			if arrows {
				return sign > unicode.MaxASCII && strings.HasPrefix(game.Arrows[solver.Move(move)], string(sign))
			}
			return game.Letters && move == unicode.ToUpper(sign)
		})
		if i < 0 {
			return ""
		}
		moves = append(moves, game.Moves[i])
	}
	return string(moves)
}

// Outputs is solver.ReadOutput for an output in any encoding.
func Outputs(output string, input solver.Input) ([]solver.Answer, error) {
	return solver.ReadOutput(context.Background(), Decode(output), input)
}
