package stress

import (
	"cmp"
	"context"
	"hash/maphash"
	"iter"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/judge/diagnose"
	"escapebot/internal/judge/generate"
	"escapebot/solver"
)

// How many cases of each kind are derived from the telling set.
const (
	maxMirrors    = 24
	maxNeighbours = 12
)

// From this input on, every third is plain. Some mistakes show only on boards that nobody would call hard.
const firstPlain = 100

// manyCases is how many one input has where the judge states no bound.
const manyCases = 12

// maxRepeats is how many old inputs in a row show that a problem has no new ones.
const maxRepeats = 1000

// Inputs yields different small inputs until ctx ends: the telling ones, and then, in turn, cases at the
// edges of the judge's ranges, hard ones, ones derived from the telling, and ones that a corner decides. A seed always gives the same ones.
func Inputs(ctx context.Context, p *solver.Problem, seed uint64) iter.Seq[solver.Input] {
	return func(yield func(solver.Input) bool) {
		seen, repeats := inputSet{}, 0
		offer := func(input solver.Input) bool {
			if input = input.Completed(); seen.add(input) {
				repeats = 0
				return yield(input)
			}
			repeats++
			return repeats < maxRepeats
		}
		set := telling(p)
		for _, input := range set {
			if !offer(input) {
				return
			}
		}
		gen := generate.New(p, seed)
		hard, stop := iter.Pull(gen.Plenty(ctx))
		defer stop()
		next := inTurn(hard, gen.Edges(), derived(gen, set), corners(ctx, p, gen))
		isGuessed := generate.Guesses(p)
		for turn := 0; ; turn++ {
			input, draw := solver.Input{Problem: p}, next
			if isGuessed && turn < generate.CautiousTurns { // a failure on one of these is far less likely to be the input's fault
				draw = func() (solver.Case, bool) { return gen.Cautious(turn), ctx.Err() == nil }
			} else if len(seen) >= firstPlain && (len(seen)-firstPlain+repeats)%3 == 0 {
				draw = func() (solver.Case, bool) { return gen.Plain(), true }
			}
			for range gen.Cases(casesInARow(p.In, turn)) {
				c, more := draw()
				if !more {
					return
				}
				input.Cases = append(input.Cases, c.Content)
			}
			if !offer(input) {
				return
			}
		}
	}
}

// telling returns a problem's set of counterexamples or, if it has none, its example and a few plain inputs.
func telling(p *solver.Problem) (inputs []solver.Input) {
	const plainInputs = 7
	if set, err := diagnose.Set(diagnose.Latest, p); err == nil {
		return set
	}
	if example, err := p.Read(p.Example); err == nil {
		inputs = append(inputs, example)
	}
	inputs = append(inputs, samplesOf(p)...)
	gen := generate.New(p, huntSeed)
	for i := 0; i < plainInputs && !generate.Guesses(p); i++ {
		inputs = append(inputs, gen.Plain().AsInput())
	}
	return inputs
}

func samplesOf(p *solver.Problem) (inputs []solver.Input) {
	for _, sample := range p.Samples {
		if input, err := p.Read(sample.Input); err == nil {
			inputs = append(inputs, input)
		}
	}
	return inputs
}

// Largest returns the inputs that test a program's time, depth and memory, each of one case.
func Largest(p *solver.Problem) (inputs []solver.Input) {
	if p.Largest != nil {
		for _, c := range p.Largest() {
			inputs = append(inputs, solver.Case{Problem: p, Content: c}.AsInput().Completed())
		}
	}
	return inputs
}

// ladder yields the inputs that lead up to the largest, if there are any of those.
func ladder(ctx context.Context, p *solver.Problem, largest []solver.Input) iter.Seq[solver.Input] {
	return func(yield func(solver.Input) bool) {
		if largest == nil {
			return
		}
		for _, c := range generate.New(p, huntSeed).Ladder(ctx) {
			if !yield(c.AsInput().Completed()) {
				return
			}
		}
	}
}

// inTurn takes a case from each list in turn, with a hard one between, and only hard ones once the lists are used up.
func inTurn(hard func() (solver.Case, bool), lists ...[]solver.Case) func() (solver.Case, bool) {
	turn := -1
	return func() (solver.Case, bool) {
		turn++
		list := &lists[turn/2%len(lists)]
		if turn%2 == 1 || len(*list) == 0 {
			return hard()
		}
		c := (*list)[0]
		*list = (*list)[1:]
		return c, true
	}
}

// casesInARow has one long input early on, and else a few cases, which show what is not reset between them.
func casesInARow(in *layout.Layout, turn int) int {
	const longTurn = 20
	switch {
	case in.Cases == layout.One:
		return 1
	case turn == longTurn:
		return cmp.Or(in.MaxCases, manyCases)
	default:
		return 1 + turn%4
	}
}

func derived(gen generate.Generator, set []solver.Input) (cases []solver.Case) {
	last := func(input solver.Input) solver.Case { return input.Case(len(input.Cases) - 1) }
	for _, input := range set {
		mirrors := generate.Mirrors(last(input))
		cases = append(cases, mirrors[:min(len(mirrors), max(1, maxMirrors/len(set)))]...)
	}
	for i := range maxNeighbours {
		cases = append(cases, gen.Neighbour(last(set[i%len(set)])))
	}
	return cases
}

func corners(ctx context.Context, p *solver.Problem, gen generate.Generator) (cases []solver.Case) {
	if hasSolver(p) {
		for one, twin := range gen.Corners(ctx) {
			cases = append(cases, one, twin)
		}
	}
	return cases
}

// inputSet remembers inputs without keeping them.
type inputSet map[uint64]bool

var hashSeed = maphash.MakeSeed()

func (s inputSet) add(input solver.Input) (isNew bool) {
	key := maphash.String(hashSeed, input.Text())
	isNew, s[key] = !s[key], true
	return isNew
}

// Pack returns count different inputs for a judge of one's own. Up to a quarter, the last, are the largest.
func Pack(ctx context.Context, p *solver.Problem, seed uint64, count int) ([]solver.Input, error) {
	largest := Largest(p)
	largest = largest[:min(len(largest), count/4)]
	pack := slices.Collect(take(count-len(largest), without(largest, Inputs(ctx, p, seed))))
	return append(pack, largest...), ctx.Err()
}

func without(unwanted []solver.Input, inputs iter.Seq[solver.Input]) iter.Seq[solver.Input] {
	return func(yield func(solver.Input) bool) {
		seen := inputSet{}
		for _, input := range unwanted {
			seen.add(input)
		}
		inputs(func(input solver.Input) bool { return !seen.add(input) || yield(input) })
	}
}

func take[T any](n int, items iter.Seq[T]) iter.Seq[T] {
	return func(yield func(T) bool) {
		taken := 0
		items(func(item T) bool {
			taken++
			return yield(item) && taken < n
		})
	}
}
