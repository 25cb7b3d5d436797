package main

import (
	"slices"
	"strings"
	"unique"

	"escapebot/internal/input/layout"
	"escapebot/internal/judge/diagnose"
	"escapebot/solver"
	"escapebot/solver/mistake"
	"escapebot/solver/problems"
)

// What each need is worth. A mistake's worth is shared among its variants.
const (
	firstExposure = 6.0
	perWeight     = 3.0 // of the evidence that it takes to name a mistake
	named         = 3.0
	perSpare      = 0.25 // of evidence beyond that
	perFound      = 4.0  // answer that shows the search to work, without which it cannot be named
	decoyCaught   = 2.0
	decoyExposure = 0.25 // for each of its first few weights
	mistakesApart = 6.0
	decoyApart    = 0.5
	featureShown  = 3.0
)

const (
	spareWeight = 4
	commonest   = 3 // mistakes, which are worth twice as much
)

// program is a variant of a mistake, or a decoy.
type program struct {
	solver.Variant
	mistake int // -1 for a decoy
	share   float64
	enough  int
	weight  int      // of its wrong outputs so far
	found   []string // its first few different answers that take a working search
}

// feature is a kind of input that a set should have a few of.
type feature struct {
	missing int
	has     func(*candidate) bool
}

// needs is what the inputs that have been picked leave to do.
type needs struct {
	known    int // how many mistakes the catalogue has
	programs []program
	alike    [][2]int // programs that have given the same outputs
	features []feature
}

func newNeeds(p *solver.Problem) *needs {
	mistakes := p.Mistakes.List()
	n := &needs{known: len(mistakes)}
	for i, m := range mistakes {
		worth := 1.0
		if i < commonest {
			worth = 2
		}
		for _, v := range m.Variants {
			n.programs = append(n.programs, program{Variant: v, mistake: i, share: worth / float64(len(m.Variants)), enough: diagnose.Enough(p, m)})
		}
	}
	// A mistake that printed the same for the whole set would be reported as that symptom.
	for i, output := range []string{p.Out.None(), "1"} {
		constant := solver.Program(func(solver.Case) string { return output })
		n.programs = append(n.programs, program{Variant: constant, mistake: n.known + i, share: 1, enough: 1})
	}
	for _, v := range decoys(p) {
		n.programs = append(n.programs, program{Variant: v, mistake: -1, share: 1})
	}
	n.reset(p)
	return n
}

// decoys stand in for the slips that no catalogue has. A set that tells the
// known mistakes from these is less likely to take some other slip for one.
func decoys(p *solver.Problem) (all []solver.Variant) {
	for _, sibling := range problems.FamilyOf(p) {
		printsAlike := sibling.Out.Shape().YesOrNo == p.Out.Shape().YesOrNo && sibling.Out.Shape().Route == p.Out.Shape().Route
		if sibling != p && sibling.In == p.In && printsAlike {
			all = append(all, solver.Program(func(c solver.Case) string { return mistake.Right(solver.Case{Problem: sibling, Content: c.Content}) }))
		}
	}
	for _, slip := range mistake.Mechanical(p) {
		all = append(all, slip.Variant)
	}
	return all
}

// reset forgets what has been picked.
func (n *needs) reset(p *solver.Problem) {
	n.features, n.alike = features(p), n.alike[:0]
	for b := range n.programs {
		n.programs[b].weight, n.programs[b].found = 0, nil
		for a := range b {
			if n.programs[a].mistake != n.programs[b].mistake {
				n.alike = append(n.alike, [2]int{a, b})
			}
		}
	}
}

// features are what the symptoms are read from, and what slips tend to hang on.
func features(p *solver.Problem) []feature {
	some := func(holds func(layout.Content) bool) func(*candidate) bool {
		return func(c *candidate) bool { return slices.ContainsFunc(c.Cases, holds) }
	}
	oblong := some(func(c layout.Content) bool { return c.Rows != c.Cols })
	large := 2
	if p.Mistakes == nil {
		large = 5 // with no mistake to aim at, a crowded board catches the most
	}
	return []feature{
		{2, func(c *candidate) bool { return !oblong(c) }},
		{2, some(func(c layout.Content) bool { return c.Rows > c.Cols })},
		{2, some(func(c layout.Content) bool { return c.Rows < c.Cols })},
		{3, func(c *candidate) bool { return len(c.Cases) > 1 }},
		{large, (*candidate).isLarge},
		{2, func(c *candidate) bool { return slices.Contains(c.right, p.Out.None()) }},
		{3, func(c *candidate) bool { return !slices.Contains(c.right, p.Out.None()) }},
	}
}

// candidate is an input, and what programs print for it as far as that has been asked.
type candidate struct {
	solver.Input
	right   []string
	size    int // in characters, with its output
	outputs []output
}

func (c *candidate) isLarge() bool { return c.size > longest(c.Problem)/2 }

type output struct {
	known  bool
	text   unique.Handle[string] // quick to compare
	weight int                   // 0 if it is right
	found  string                // the highest of its answers that take a working search, if it has any
}

func (n *needs) candidate(input solver.Input) *candidate {
	c := &candidate{Input: input, size: len(input.Text()), outputs: make([]output, len(n.programs))}
	for i := range input.Cases {
		c.right = append(c.right, diagnose.Compared(input.Problem, mistake.Right(input.Case(i))))
		c.size += len(input.Labelled(i, c.right[i]))
	}
	return c
}

func (n *needs) output(c *candidate, program int) *output {
	o := &c.outputs[program]
	if !o.known {
		texts := make([]string, len(c.Cases))
		for i := range texts {
			if texts[i] = diagnose.Compared(c.Problem, n.programs[program].Predict(c.Input, i)); texts[i] != c.right[i] {
				o.weight += diagnose.Weight(c.Problem, texts[i])
			}
			if diagnose.IsFound(texts[i]) {
				o.found = max(o.found, texts[i])
			}
		}
		o.known, o.text = true, unique.Make(strings.Join(texts, "\n"))
	}
	return o
}

// worth is that of having some weight of evidence against a program.
func (p program) worth(weight int) float64 {
	if p.mistake < 0 {
		return decoyCaught*float64(min(weight, 1)) + decoyExposure*float64(min(weight, spareWeight))
	}
	return p.share * (named*float64(min(weight/p.enough, 1)) + firstExposure*float64(min(weight, 1)) + perWeight*float64(min(weight, p.enough)) + perSpare*float64(min(weight, p.enough+spareWeight)))
}

func (p program) wantsMore() bool { return p.worth(p.weight+1) > p.worth(p.weight) }

// showsWorking reports whether an input adds to the signs that a mistaken program's search works.
func (n *needs) showsWorking(c *candidate, i int) bool {
	p := &n.programs[i]
	if p.mistake < 0 || len(p.found) == diagnose.MinFound {
		return false
	}
	o := n.output(c, i)
	return o.found != "" && !slices.Contains(p.found, o.found)
}

// gain is how much of what is left an input would do.
func (n *needs) gain(c *candidate) (gain float64) {
	for i, p := range n.programs {
		if p.wantsMore() {
			gain += p.worth(p.weight+n.output(c, i).weight) - p.worth(p.weight)
		}
		if n.showsWorking(c, i) {
			gain += perFound * p.share
		}
	}
	for _, pair := range n.alike {
		switch a, b := &n.programs[pair[0]], &n.programs[pair[1]]; {
		case !n.separates(c, pair):
		case b.mistake < 0:
			gain += decoyApart * a.share
		default:
			gain += mistakesApart * a.share * b.share
		}
	}
	for _, f := range n.features {
		if f.missing > 0 && f.has(c) {
			gain += featureShown
		}
	}
	return gain
}

func (n *needs) separates(c *candidate, pair [2]int) bool {
	return n.output(c, pair[0]).text != n.output(c, pair[1]).text
}

// pick takes off what an input does.
func (n *needs) pick(c *candidate) {
	for i := range n.programs {
		n.programs[i].weight += n.output(c, i).weight
		if n.showsWorking(c, i) {
			n.programs[i].found = append(n.programs[i].found, n.output(c, i).found)
		}
	}
	n.alike = slices.DeleteFunc(n.alike, func(pair [2]int) bool { return n.separates(c, pair) })
	for i, f := range n.features {
		if f.has(c) {
			n.features[i].missing--
		}
	}
}
