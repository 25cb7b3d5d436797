package diagnose

import (
	"context"
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

// Weight is the evidence in a wrong output that a mistake predicts. Almost any slip can make a program
// say "no", "yes" or 0, so those count for less than a wrong number.
func Weight(p *solver.Problem, predicted string) int {
	if p.Out.Shape().YesOrNo || slices.Contains([]string{solver.NoAnswer, p.Out.None(), "0"}, predicted) {
		return 1
	}
	return 2
}

// Enough is the weight that it takes to name a mistake. One wrong output is never enough, but on a special input.
func Enough(p *solver.Problem, m solver.Mistake) int {
	switch {
	case m.Edge:
		return 1
	case p.Out.Shape().YesOrNo:
		return 4 // right outputs say less too, as they are right by chance half of the time
	default:
		return 3
	}
}

// observation is what a program did on one case or, if it gave no answers, on a whole input.
type observation struct {
	Run
	index  int // of the case
	wanted string
	right  bool
}

func (o observation) failed() bool { return !o.right }

func (o observation) answered() bool { return o.Symptom == solver.Answered }

// value is what the program printed for the case, less any route. It is empty if it gave no answers.
func (o observation) value() string {
	if !o.answered() {
		return ""
	}
	return o.Answers[o.index].Value
}

// observe takes each input once, and puts the failures first since they rule out the most.
func observe(ctx context.Context, results []Result) []observation {
	var failed, passed []observation
	seen := map[string]bool{}
	for _, r := range results {
		input := r.Input.Text()
		if seen[input] {
			continue
		}
		if seen[input] = true; r.Symptom != solver.Answered {
			failed = append(failed, observation{Run: r.Run})
		}
		for i, answer := range r.Answers {
			solution, err := r.Input.Case(i).Answer(ctx)
			if err != nil {
				return nil // Diagnose notices
			}
			if o := (observation{r.Run, i, solution.Output, solution.Judge(answer).Right}); o.right {
				passed = append(passed, o)
			} else {
				failed = append(failed, o)
			}
		}
	}
	return append(failed, passed...)
}

// evidence reports whether a variant predicts every observation, and how much the failures among them weigh.
func evidence(ctx context.Context, v solver.Variant, seen []observation) (weight int, fits bool) {
	for _, o := range seen {
		if ctx.Err() != nil {
			return 0, false
		}
		predicted, fits := o.predictedBy(v)
		if !fits {
			return 0, false
		}
		if o.failed() {
			weight += Weight(o.Input.Problem, predicted)
		}
	}
	return weight, true
}

// isCommonplace reports whether the wrong outputs hold no number that a search found, and several slips
// that have nothing to do with each other would print them all. They then point to no one mistake.
func isCommonplace(ctx context.Context, seen []observation) bool {
	if slices.ContainsFunc(seen, func(o observation) bool { return o.failed() && IsFound(o.value()) }) {
		return false
	}
	return count(mistake.Mechanical(seen[0].Input.Problem), func(slip mistake.Slip) bool {
		_, fits := evidence(ctx, slip.Variant, seen)
		return fits
	}) > 1
}

func (o observation) predictedBy(v solver.Variant) (predicted string, fits bool) {
	if !o.answered() {
		var outputs []string
		for i := range o.Input.Cases {
			if predicted = v.Predict(o.Input, i); predicted == solver.NoAnswer {
				return predicted, true
			}
			outputs = append(outputs, o.Input.Labelled(i, predicted))
		}
		return predicted, o.Symptom == solver.Garbled && words(o.Printed) == words(strings.Join(outputs, " "))
	}
	predicted, answer := v.Predict(o.Input, o.index), o.Answers[o.index]
	value := words(predicted)
	if o.Input.Out.Shape().Loose {
		value = strings.Join(solver.SplitValues(predicted), " ")
	} else if o.Input.Game != nil {
		value, _, _ = strings.Cut(predicted, "\n")
	}
	routed, canTell := v.(solver.RouteVariant)
	switch {
	case predicted == solver.NoAnswer:
		return predicted, o.failed() && looksUnset(answer.Value)
	case answer.Route == "" && answer.Stops == nil:
		return predicted, answer.Value == value
	case canTell:
		return predicted, routed.CouldPrint(o.Input.Case(o.index), answer)
	default: // its route may differ from the one predicted, but must be as right or as wrong
		p := o.Input.Problem
		return predicted, (o.right || answer.Value == value) && o.right == (Compared(p, predicted) == Compared(p, o.wanted))
	}
}

// looksUnset reports whether an output is a word for "no", or a value that variables start at.
func looksUnset(value string) bool {
	const infinite = 1_000_000
	number, isNumber := layout.Integer(value)
	if !isNumber {
		return !strings.ContainsAny(value, " \n[")
	}
	size := max(number, -number)
	return size <= 1 || size >= infinite
}
