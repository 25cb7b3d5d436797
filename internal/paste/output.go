package paste

import (
	"strings"
	"unicode"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/text"
)

// Outputs reads what a program printed for one test after another, and returns an answer for each of their cases.
// It holds the output to the judge's format but, like the judge, overlooks trailing white space.
func Outputs(output string, tests ...engine.Test) ([]engine.Answer, error) {
	o := outputReader{rest: strings.TrimRightFunc(Decode(output), unicode.IsSpace)}
	var answers []engine.Answer
	for _, test := range tests {
		for i := range test.Cases {
			answer, err := o.answer(test.Task(i), test.Out.Labelled(i, ""))
			if err != nil {
				return nil, err
			}
			answers = append(answers, answer)
		}
	}
	if o.rest != "" {
		return nil, text.OutputExtra(o.line + 1)
	}
	return answers, nil
}

type outputReader struct {
	rest string
	line int // the last one taken, from 1
}

func (o *outputReader) next() string {
	var line string
	line, o.rest, _ = strings.Cut(o.rest, "\n")
	o.line++
	return strings.TrimRightFunc(line, unicode.IsSpace)
}

func (o *outputReader) answer(task engine.Task, label string) (engine.Answer, error) {
	if o.rest == "" {
		return engine.Answer{}, text.OutputMissing(o.line + 1)
	}
	if task.Out.Words != nil {
		return o.numbers(task)
	}
	value, labelled := strings.CutPrefix(o.next(), label)
	count, isCount := grammar.Integer(value)
	switch {
	case !labelled:
		return engine.Answer{}, text.OutputNotLabelled(o.line, label)
	case !isCount && isNumber(task.Out.None) || !isCount && task.Out.None == "":
		return engine.Answer{}, text.OutputNotNumber(o.line)
	case !isCount && value != task.Out.None:
		return engine.Answer{}, text.OutputNotNumberOr(o.line, task.Out.None)
	case task.Out.Route == engine.Letters && count > 0:
		route := o.next()
		if route == "" || strings.Trim(route, string(task.Game.Moves)) != "" {
			return engine.Answer{}, text.OutputNotRoute(o.line, string(task.Game.Moves))
		}
		return engine.Answer{Value: value, Route: engine.Route(route)}, nil
	case task.Out.Route == engine.Stops:
		stops, ok := integers(o.next())
		if !ok {
			return engine.Answer{}, text.OutputNotNumbers(o.line)
		}
		return engine.Answer{Value: value, Stops: stops}, nil
	}
	return engine.Answer{Value: value}, nil
}

// numbers reads the lines of a process's output, which may have several numbers.
func (o *outputReader) numbers(task engine.Task) (engine.Answer, error) {
	var value strings.Builder
	for read, wanted := 0, 1; read < wanted && o.rest != ""; {
		line := o.next()
		found, ok := integers(line)
		if !ok {
			return engine.Answer{}, text.OutputNotNumbers(o.line)
		}
		if read == 0 {
			wanted = task.Out.Words(task.Case, found[0])
		}
		if task.Out.Table && len(found) != task.Cols {
			return engine.Answer{}, text.OutputRowLength(o.line, len(found), task.Cols)
		}
		read += len(found)
		value.WriteString(strings.Join(strings.Fields(line), " ") + " ")
	}
	return engine.Answer{Value: strings.TrimSpace(value.String())}, nil
}

func integers(line string) (found []int, ok bool) {
	for w := range strings.FieldsSeq(line) {
		n, isInteger := grammar.Integer(w)
		if !isInteger {
			return nil, false
		}
		found = append(found, n)
	}
	return found, found != nil
}
