package solver

import (
	"context"
	"strings"
	"unicode"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
)

// Format is how a problem wants one case's result printed. The formats are
// Count, YesNo, Numbers, NumberTable and Values.
type Format interface {
	// Print is the output for a route of a game, which need not win. A process prints its own.
	Print(Route) string
	// Read takes one case's answer from a program's output, as strictly as the judge does.
	Read(context.Context, *Lines, Case) (Answer, error)
	// Shape describes its answers.
	Shape() Shape
	// Takes reports whether an answer, right or wrong, is of the kind that it asks for.
	Takes(Answer) bool
	// Words counts the words of an answer, less its route, given the first as a number. It is 0 if only solving tells.
	Words(c layout.Content, first int) int
	// Judge rules on an answer.
	Judge(Solution, Answer) Verdict
	// Describe says what to print.
	Describe(*Problem) text.Text
	// Examples are answers as someone might type them.
	Examples() []string
	// None is what is printed when it cannot be done, or "" if it always can.
	None() string
}

// Notation is how a route is printed, on the line after its cost.
type Notation uint8

// The notations.
const (
	Unprinted Notation = iota
	Letters            // its moves
	Stops              // its states, as numbers
)

// Shape is what those who read, guess or vary an answer must know of it, whatever its format.
type Shape struct {
	Route   Notation
	YesOrNo bool // there are only two outputs
	Several bool // a case's output, less its route, may be more than one word
	Table   bool // it has a number for each cell
	Loose   bool // it is any numbers and words, whatever stands between them
}

// DescribeOutput says what to print.
func (p *Problem) DescribeOutput() text.Text {
	var limit, none text.Text
	if p.Limit > 0 {
		limit = text.Say("only %s are allowed", "%s까지만 인정", p.Game.Length(p.Limit))
	}
	if p.Out.None() != "" {
		none = text.Say("`%s` if it cannot be done", "할 수 없으면 `%s`", p.Out.None())
	}
	return text.Join("; ", p.Out.Describe(p), limit, none)
}

// Labelled puts the label, if there is one, before the output of a case that has a place in its input, counted from 0.
func (c Case) Labelled(place int, output string) string {
	if c.Label == nil {
		return output
	}
	return c.Label(place+1, c.Content) + output
}

// Labelled is the same for one of an input's cases.
func (in Input) Labelled(i int, output string) string { return in.Case(i).Labelled(i, output) }

// ReadOutput reads what a program printed for an input, and returns an answer for each of its cases.
func ReadOutput(ctx context.Context, output string, input Input) ([]Answer, error) {
	return NewLines(output, len(input.Cases)).Answers(ctx, input)
}

// Lines is what is left of a program's output.
type Lines struct {
	rest      string
	taken     int // how many lines have been read
	casesLeft int // after the one that is being read
}

// NewLines returns the output for so many cases, of one input or of several.
func NewLines(output string, cases int) *Lines {
	return &Lines{rest: strings.TrimRightFunc(output, unicode.IsSpace), casesLeft: cases}
}

// Answers reads those to the next input. It holds them to the judge's format but, like the judge, overlooks trailing white space.
func (l *Lines) Answers(ctx context.Context, input Input) (answers []Answer, err error) {
	for i := range input.Cases {
		if err := l.beginCase(input.Labelled(i, "")); err != nil {
			return nil, err
		}
		answer, err := input.Out.Read(ctx, l, input.Case(i))
		if err != nil {
			return nil, err
		}
		answers = append(answers, answer)
	}
	if l.casesLeft == 0 && l.rest != "" {
		return nil, outputExtra(l.taken + 1)
	}
	return answers, nil
}

func (l *Lines) beginCase(label string) error {
	if l.rest == "" {
		return outputMissing(l.taken + 1)
	}
	rest, labelled := strings.CutPrefix(l.rest, label)
	if !labelled {
		return outputNotLabelled(l.taken+1, label)
	}
	l.rest = rest
	l.casesLeft--
	return nil
}

func (l *Lines) next() string {
	var line string
	line, l.rest, _ = strings.Cut(l.rest, "\n")
	l.taken++
	return strings.TrimRightFunc(line, unicode.IsSpace)
}

// count reads a line that has one integer, or else the word for "no".
func (l *Lines) count(none string) (string, error) {
	line := l.next()
	_, isNumber := layout.Integer(line)
	_, noneIsNumber := layout.Integer(none)
	switch {
	case isNumber:
		return line, nil
	case none == "" || noneIsNumber:
		return "", outputNotNumber(l.taken)
	case line != none:
		return "", outputNotNumberOr(l.taken, none)
	default:
		return line, nil
	}
}

// moves reads a line that has a route in some letters.
func (l *Lines) moves(letters Moves) (Moves, error) {
	line := l.next()
	if line == "" || strings.Trim(line, string(letters)) != "" {
		return "", outputNotRoute(l.taken, string(letters))
	}
	return Moves(line), nil
}

// integers reads a line that has one or more.
func (l *Lines) integers() ([]int, error) {
	var found []int
	for word := range strings.FieldsSeq(l.next()) {
		n, isNumber := layout.Integer(word)
		if !isNumber {
			return nil, outputNotNumbers(l.taken)
		}
		found = append(found, n)
	}
	if found == nil {
		return nil, outputNotNumbers(l.taken)
	}
	return found, nil
}

// spaced writes numbers with a space between each two.
func spaced(numbers []int) string {
	if len(numbers) == 0 {
		return ""
	}
	return strings.TrimSuffix(string(layout.AppendLine(nil, numbers...)), "\n")
}
