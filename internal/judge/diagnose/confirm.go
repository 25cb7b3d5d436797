package diagnose

import (
	"context"
	"slices"
	"strings"

	"escapebot/internal/judge/generate"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

const (
	wanderSteps  = 16  // from one confirming input to the next
	randomStarts = 200 // tried for a variant that the set does not expose
)

// confirming returns up to count new inputs that would confirm the suspects or rule them out. Two in three
// are ones that a suspect gets wrong. The third is near those and one that it gets right, where a slip that
// only looks like it is likeliest to differ. The same suspects always give the same inputs.
func confirming(ctx context.Context, p *solver.Problem, suspects []solver.Mistake, count int) (inputs []solver.Input) {
	set, _ := Set(Latest, p) // every problem has one
	gen, given := generate.New(p, uint64(p.ID)), map[string]bool{}
	for _, in := range set {
		given[in.Text()] = true
	}
	var trails []trail
	for _, m := range suspects {
		for _, v := range m.Variants[:min(len(m.Variants), MaxGuesses)] {
			if t := newTrail(gen, v, set); t.wrong != nil {
				trails = append(trails, t)
			}
		}
	}
	for try := 0; try < 2*count && len(inputs) < count && trails != nil && ctx.Err() == nil; try++ {
		in, near := trails[try%len(trails)].next(gen)
		if len(inputs)%3 == 2 && near.Problem != nil {
			in = near
		}
		if input := in.Text(); !given[input] {
			inputs, given[input] = append(inputs, in), true
		}
	}
	return inputs
}

// trail is inputs that a variant gets wrong, each moved on in turn.
type trail struct {
	variant solver.Variant
	wrong   []solver.Input
}

func newTrail(gen generate.Generator, v solver.Variant, set []solver.Input) trail {
	t := trail{variant: v}
	for _, input := range set {
		if exposes(input, v) {
			t.wrong = append(t.wrong, input)
		}
	}
	for try := 0; try < randomStarts && t.wrong == nil; try++ {
		if input := gen.Sized(6).AsInput(); exposes(input, v) {
			t.wrong = append(t.wrong, input)
		}
	}
	return t
}

// next returns another input that the variant gets wrong and, if it met one on the way, one that it gets right.
func (t *trail) next(gen generate.Generator) (wrong, near solver.Input) {
	wrong = t.wrong[0]
	for step := range min(wanderSteps, len(wrong.Text())/4) { // a short input has little to change
		if input := Vary(gen, wrong, step); exposes(input, t.variant) {
			wrong = input
		} else {
			near = input
		}
	}
	t.wrong = append(t.wrong[1:], wrong)
	return wrong, near
}

// Vary makes a small change to one case of an input. Each step takes the next case.
func Vary(gen generate.Generator, input solver.Input, step int) solver.Input {
	i := step % len(input.Cases)
	input.Cases = slices.Clone(input.Cases)
	input.Cases[i] = gen.Neighbour(input.Case(i)).Content
	return input
}

// Compared is the part of an output that is the same for all programs that work alike: not a route of letters.
func Compared(p *solver.Problem, output string) string {
	if p.Out.Shape().Route == solver.Letters {
		output, _, _ = strings.Cut(output, "\n")
	}
	return output
}

func exposes(input solver.Input, v solver.Variant) bool {
	for i := range input.Cases {
		if Compared(input.Problem, v.Predict(input, i)) != Compared(input.Problem, mistake.Right(input.Case(i))) {
			return true
		}
	}
	return false
}

// Telling returns up to wanted new inputs that the first suspect gets wrong in every variant. Those that the
// other suspects get right come first. If ctx ends, it returns what it has by then.
func Telling(ctx context.Context, p *solver.Problem, suspects []solver.Mistake, wanted int) []solver.Input {
	const tries = 4 // for each that is wanted
	var apart, shared []solver.Input
	for _, input := range confirming(ctx, p, suspects[:1], tries*wanted) {
		fails := func(m solver.Mistake) bool {
			return all(m.Variants, func(v solver.Variant) bool { return exposes(input, v) })
		}
		switch {
		case len(apart) == wanted || ctx.Err() != nil && len(apart)+len(shared) > 0 || !fails(suspects[0]):
		case slices.ContainsFunc(suspects[1:], fails):
			shared = append(shared, input)
		default:
			apart = append(apart, input)
		}
	}
	inputs := slices.Concat(apart, shared)
	return inputs[:min(len(inputs), wanted)]
}
