package diagnose

import (
	"context"
	"slices"
	"time"

	"escapebot/internal/judge/generate"
	"escapebot/solver"
)

// checksOfAKind is how many inputs of each kind test a guess.
const checksOfAKind = 24

// checkSeed is apart from the seeds of stress, whose inputs the program has already passed.
const checkSeed = 1 << 32

// Runner runs a program on some inputs, and returns the results of those that ended before ctx did.
type Runner func(ctx context.Context, inputs []solver.Input) []Result

// Investigate guesses at the cause of a failure from the problem's set, and keeps what holds on many more inputs.
// The runs stop after the time given. Unless all of them have ended by then, it names no cause.
func Investigate(ctx context.Context, within time.Duration, failure Result, run Runner) (Diagnosis, error) {
	running, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	trials := trials{run: run, results: []Result{failure}, tried: map[string]bool{failure.Input.Text(): true}}
	trials.add(running, firstInputs(failure.Input.Problem))
	guess, err := explain(ctx, trials.results, []Result{failure})
	if err != nil || guess.isEmpty() {
		return guess, err
	}
	trials.add(running, checks(running, failure.Input, slices.Concat(guess.Causes, guess.Suspects)))
	guess, err = explain(ctx, trials.results, []Result{failure})
	if trials.cutShort {
		guess = guess.Unconfirmed()
	}
	return guess, err
}

// trials is the results of one program, for each input once.
type trials struct {
	run      Runner
	results  []Result
	tried    map[string]bool
	cutShort bool
}

func (t *trials) add(ctx context.Context, inputs []solver.Input) {
	var fresh []solver.Input
	for _, in := range inputs {
		if input := in.Text(); !t.tried[input] {
			fresh, t.tried[input] = append(fresh, in), true
		}
	}
	// Time that ran out before the runs began has cut the choice of inputs short.
	t.cutShort = t.cutShort || ctx.Err() != nil
	ended := t.run(ctx, fresh)
	t.results = append(t.results, ended...)
	t.cutShort = t.cutShort || len(ended) < len(fresh)
}

// firstInputs returns the problem's set or, for one that has none, as many small random inputs.
func firstInputs(p *solver.Problem) []solver.Input {
	set, err := Set(Latest, p)
	if err == nil {
		return set
	}
	gen := generate.New(p, checkSeed)
	for range checksOfAKind / 2 {
		set = append(set, gen.Plain().AsInput())
	}
	return set
}

// checks returns the inputs on which a guess about a failure is tested: those on which the program should
// fail if the guess is right, those on which it is likely to fail if its mistake is another, and fresh hard ones.
func checks(ctx context.Context, failure solver.Input, suspects []solver.Mistake) []solver.Input {
	many := checksOfAKind
	if failure.Out.Shape().YesOrNo {
		many *= 4 // a slip that only looks like a suspect agrees with it on nearly every yes and no
	}
	inputs := confirming(ctx, failure.Problem, suspects, many)
	gen, last := generate.New(failure.Problem, checkSeed), failure.Case(len(failure.Cases)-1)
	if last.Area() <= maxCells {
		for _, mirror := range generate.Mirrors(last) {
			inputs = append(inputs, mirror.AsInput())
		}
		for range checksOfAKind {
			inputs = append(inputs, gen.Neighbour(gen.Neighbour(last)).AsInput())
		}
	}
	wanted := len(inputs) + checksOfAKind
	for c := range gen.Hard(ctx) {
		inputs = append(inputs, c.AsInput())
		if len(inputs) == wanted {
			break
		}
	}
	return inputs
}
