package paste

import (
	"iter"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
)

// FoundInput is one input of a paste. If it is damaged it has no cases, and Damage says how.
type FoundInput struct {
	solver.Input
	Damage   text.Text
	Expected []solver.Answer // pasted with it, one for each case
	Doubt    text.Text       // why what may be its answer is not taken for one
}

// Sound reports whether the input is valid.
func (f FoundInput) Sound() bool { return f.Cases != nil }

// Inputs is a paste as one problem reads it. It has at least one input.
type Inputs struct {
	// List has them all, unless the paste may hold Any number. Then it has the first, and All reads the others again:
	// their cases would take many times the memory of their text.
	List []FoundInput
	Note text.Text // about the paste as a whole

	later []bookmark // of the sound inputs that are not in the List
	text  string
	among []*solver.Problem

	count, sound int
	damage       text.Text // of the first damaged input
	damagedAt    int       // its number, from 1

	assumptions []text.Text // what was overlooked or supplied to read it
	isAside     bool        // all that it has is a word or two in a sentence
	isSquare    bool        // an input has one size where the problem prints two
	likeness    float64     // of its inputs to the problem's, up to 1
	cases       int         // in all its inputs
	reach       int         // how much of them could be read
}

// bookmark is where a sound input stands in the text.
type bookmark struct {
	from, limit int32
	form        layout.Form
	problem     uint8 // its place among those that were tried
}

func (r *Inputs) add(f *found, isListed bool) {
	r.count++
	if f.Sound() {
		r.sound++
	} else if r.damagedAt == 0 {
		r.damage, r.damagedAt = f.Damage, r.count
	}
	if isListed || r.List == nil {
		r.List = append(r.List, f.FoundInput)
	} else if f.Sound() {
		r.later = append(r.later, bookmark{int32(f.start), int32(f.end + len(f.input.Rest)), f.input.Form, uint8(slices.Index(r.among, f.Problem))})
	}
}

// Len counts the inputs.
func (r Inputs) Len() int { return r.count }

// Cases counts those of all the inputs.
func (r Inputs) Cases() int { return r.cases }

// All yields each sound input.
func (r Inputs) All() iter.Seq[solver.Input] {
	return func(yield func(solver.Input) bool) {
		for _, found := range r.List {
			if found.Sound() && !yield(found.Input) {
				return
			}
		}
		for _, b := range r.later {
			p := r.among[b.problem]
			if !yield(solver.Input{Problem: p, Cases: p.In.Reread(layout.Cursor(r.text[b.from:b.limit]), b.form)}) {
				return
			}
		}
	}
}

// Problem is that of the first input. Only marble boards and mazes can be of different ones.
func (r Inputs) Problem() *solver.Problem { return r.List[0].Problem }

// Problems lists those of the inputs, each once.
func (r Inputs) Problems() (all []*solver.Problem) {
	add := func(p *solver.Problem) {
		if !slices.Contains(all, p) {
			all = append(all, p)
		}
	}
	for _, found := range r.List {
		add(found.Problem)
	}
	for _, b := range r.later {
		add(r.among[b.problem])
	}
	return all
}

// Sound reports whether every input is.
func (r Inputs) Sound() bool { return r.count > 0 && r.sound == r.count }

// isCertain reports whether the inputs can hardly be chance: they are sound, and have a grid.
func (r Inputs) isCertain() bool { return r.Sound() && !r.isAside && r.Problem().In.Cells != nil }

// Damage says what is wrong with the first damaged input, if there is one.
func (r Inputs) Damage() text.Text {
	if r.damagedAt > 0 && r.count > 1 {
		return text.InBoard(r.damagedAt, r.damage)
	}
	return r.damage
}

// Only returns the one input, and refuses several or a damaged one.
func (r Inputs) Only() (solver.Input, error) {
	switch {
	case !r.Sound():
		return solver.Input{}, r.Damage()
	case r.Len() > 1:
		return solver.Input{}, text.OneBoardOnly
	default:
		return r.List[0].Input, nil
	}
}
