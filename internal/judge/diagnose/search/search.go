package main

import (
	"context"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/judge/diagnose"
	"escapebot/internal/judge/generate"
	"escapebot/solver"
)

// The bounds of a set, which keep its message within Discord's.
const (
	mostInputs = 12
	mostBits   = 14   // inputs, where each answer is only a yes or a no
	room       = 1750 // characters
	perInput   = 50   // characters that each takes besides its own
)

// longest is the most characters in one input and its output. It is more where the judge has no small input.
func longest(p *solver.Problem) int {
	const usual, spare = 190, 20
	if hasOneSize(p) {
		return max(usual, len(p.Example)+spare)
	}
	return usual
}

func hasOneSize(p *solver.Problem) bool {
	varies := func(f layout.Field) bool { return f.Role.IsSize() && f.Min != f.Max }
	return !slices.ContainsFunc(slices.Collect(p.In.Fields()), varies)
}

// The effort of a search, in inputs tried.
const (
	hardCases   = 120
	randomCases = 300
	hunting     = 4000 // for the inputs that expose one mistake
	huntedEach  = 6
	polishing   = 400 // neighbours of each input that is picked
)

// effort is less for a problem that is only a line and its limits, since each of its inputs takes several times as long to try.
func (s *searcher) effort(usual int) int {
	if s.problem.In.Maker != nil {
		return usual / 5
	}
	return usual
}

// slow is the cost of an input that is not worth shrinking.
const slow = 20

type searcher struct {
	*needs
	problem *solver.Problem
	gen     generate.Generator
	pool    []*candidate
	picked  []*candidate
	room    int
}

// search starts with an easy input, and then greedily adds the one that does most of what is left to do.
func search(p *solver.Problem) []solver.Input {
	s := searcher{needs: newNeeds(p), problem: p, gen: generate.New(p, uint64(p.ID)), room: room}
	s.fillPool()
	s.take(s.easiest())
	most := mostInputs
	if p.Out.Shape().YesOrNo {
		most = mostBits
	}
	for _, m := range p.Mistakes.List() {
		if m.Witness != "" {
			witness, _ := p.Read(m.Witness) // the sets' test reads it again
			s.take(s.candidate(witness))
		}
	}
	fixed := len(s.picked)
	s.fill(most)
	// An early pick may be of little use beside the later ones, so each is made again.
	for range len(s.picked) - fixed {
		kept := slices.Delete(s.picked, fixed, fixed+1)
		s.reset(p)
		s.picked, s.room = nil, room
		for _, c := range kept {
			s.take(c)
		}
		s.fill(most)
	}
	slices.SortStableFunc(s.picked[1:], func(a, b *candidate) int { return a.size - b.size })
	var set []solver.Input
	for _, c := range s.picked {
		set = append(set, c.Completed())
	}
	return set
}

func (s *searcher) take(c *candidate) {
	s.pick(c)
	s.picked, s.room = append(s.picked, c), s.room-c.size-perInput
}

// fill takes the best input for as long as any is worth taking.
func (s *searcher) fill(most int) {
	for len(s.picked) < most {
		best := s.polish(highest(s.pool, s.score))
		if s.score(best) == 0 {
			return
		}
		s.take(best)
		s.pool = append(s.pool, best)
		for _, mirror := range generate.Mirrors(best.Case(0)) {
			s.offer(mirror.AsInput())
		}
	}
}

// score is an input's gain for the room that it takes.
func (s *searcher) score(c *candidate) float64 {
	repeats := func(other *candidate) bool { return other.size == c.size && other.Text() == c.Text() }
	if c.size > longest(s.problem) || c.size+perInput > s.room || slices.ContainsFunc(s.picked, repeats) {
		return 0
	}
	return s.gain(c) / float64(c.size+6*perInput)
}

func (s *searcher) polish(best *candidate) *candidate {
	score := s.score(best)
	try := func(input solver.Input) bool {
		next := s.candidate(input)
		if s.score(next) < score {
			return false
		}
		best, score = next, s.score(next)
		return true
	}
	for step, effort := 0, 0; effort < s.effort(polishing); step++ {
		next := diagnose.Vary(s.gen, best.Input, step)
		effort += cost(next)
		try(next)
	}
	staysCrowded := s.problem.Mistakes == nil && best.isLarge()
	if score > 0 && cost(best.Input) < slow && !staysCrowded {
		generate.Shrink(context.Background(), best.Input, try)
	}
	return best
}

// cost is how many plain inputs could be tried in the time that one takes.
func cost(input solver.Input) int {
	const plain = 200 // states
	if input.Game == nil && !isQuick(input) {
		return slow
	} else if input.Game == nil || input.Cases[0].Area() > 0 || input.In.Lists != nil {
		return 1
	}
	states, _ := input.Case(0).BFS(input.Case(0).Board()).Count(context.Background()) // only a context can make it fail
	return slow/2 + states/plain                                                      // a mistake may search the whole line, however near the goal is
}

// easiest has an answer to find, and trips up as few programs as can be.
func (s *searcher) easiest() *candidate {
	trouble := func(c *candidate) float64 {
		trouble := float64(c.size) / float64(longest(s.problem))
		if len(c.Cases) > 1 || c.Cases[0].Area() == 1 || slices.Contains([]string{c.Out.None(), "0"}, c.right[0]) {
			trouble += float64(len(s.programs))
		}
		for i, p := range s.programs {
			if s.isKnown(p) && s.output(c, i).weight > 0 {
				trouble += p.share
			}
		}
		if c.Game != nil {
			states, _ := c.Case(0).BFS(c.Case(0).Board()).Count(context.Background()) // only a context can make it fail
			trouble += float64(states) / 100
		}
		return trouble
	}
	return highest(s.pool, func(c *candidate) float64 { return -trouble(c) })
}

func highest(pool []*candidate, score func(*candidate) float64) *candidate {
	scores := make([]float64, len(pool))
	for i, c := range pool {
		scores[i] = score(c)
	}
	return pool[slices.Index(scores, slices.Max(scores))]
}

func (s *searcher) offer(input solver.Input) {
	if isSmall(input) {
		s.pool = append(s.pool, s.candidate(input))
	}
}

func isSmall(input solver.Input) bool {
	return len(input.Text()) <= longest(input.Problem) && isQuick(input)
}

// isQuick allows fewer cells where the judge does, since that is where a process's work grows fastest.
func isQuick(input solver.Input) bool {
	if hasOneSize(input.Problem) {
		return true
	}
	most := 100
	if input.Game == nil {
		largest := input.In.Pick(func(f layout.Field) int { return min(f.Max, most) })
		most = min(most, input.In.Blank(largest).Area()/3)
	}
	return !slices.ContainsFunc(input.Cases, func(c layout.Content) bool { return c.Area() > most })
}

func (s *searcher) fillPool() {
	seeds, _ := diagnose.Set(diagnose.Latest-1, s.problem) // a new problem has none
	for _, c := range s.gen.Edges() {
		seeds = append(seeds, c.AsInput())
	}
	hard := 0
	for c := range s.gen.Hard(context.Background()) {
		if seeds, hard = append(seeds, c.AsInput()), hard+cost(c.AsInput()); hard >= s.effort(hardCases) {
			break
		}
	}
	for turn := range randomCases {
		if input := s.random(turn); cost(input) < slow || turn%10 == 0 {
			seeds = append(seeds, input)
		}
	}
	for _, input := range seeds {
		s.offer(input)
	}
	for i, p := range s.programs {
		if s.isKnown(p) && (i == 0 || p.share > 0.15 || s.programs[i-1].mistake != p.mistake) {
			s.hunt(i, seeds)
		}
	}
}

// random takes each small size in turn.
func (s *searcher) random(turn int) solver.Input {
	input, _ := s.gen.Input(func() (solver.Case, error) { return s.gen.Sized(3 + turn%5), nil })
	return input
}

// hunt adds inputs that expose one program, shrunk and then shaken, if the pool has too few.
func (s *searcher) hunt(program int, seeds []solver.Input) {
	exposes := func(input solver.Input) bool { return s.output(s.candidate(input), program).weight > 0 }
	found := 0
	for _, c := range s.pool {
		if !c.isLarge() && s.output(c, program).weight > 0 {
			found++
		}
	}
	for try, effort := 0, 0; effort < s.effort(hunting) && found < huntedEach; try++ {
		input := s.random(try)
		if try < len(seeds) {
			input = seeds[try]
		} else if try%2 == 0 {
			input = diagnose.Vary(s.gen, seeds[try%len(seeds)], try)
		}
		if !isQuick(input) {
			continue
		}
		if effort += cost(input); !exposes(input) {
			continue
		}
		if found++; cost(input) < slow {
			input = generate.Shrink(context.Background(), input, exposes)
		}
		s.offer(input)
		for step := range huntedEach {
			if next := diagnose.Vary(s.gen, input, step); exposes(next) {
				s.offer(next)
			}
		}
	}
}

func (s *searcher) isKnown(p program) bool {
	return p.mistake >= 0 && p.mistake < s.known
}
