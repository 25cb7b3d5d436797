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
	// List has the first inputs, which are more than a message has room for. All yields those of a longer file too.
	List []FoundInput
	Note text.Text // about the paste as a whole

	// The cases of the later inputs would take many times the memory of their text, so they are read again.
	text         string
	among        []*solver.Problem
	later        []bookmark
	damagedLater []damage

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

// damage is what is wrong with an input, and its place among the others, from 0.
type damage struct {
	nth   int
	cause text.Text
}

func (r *Inputs) add(f *found) {
	switch {
	case len(r.List) <= fewInputs:
		r.List = append(r.List, f.FoundInput)
	case f.Sound():
		r.later = append(r.later, bookmark{int32(f.start), int32(f.end + len(f.input.Rest)), f.input.Form, uint8(slices.Index(r.among, f.Problem))})
	default:
		r.damagedLater = append(r.damagedLater, damage{r.Len(), f.Damage})
	}
}

// Len counts the inputs.
func (r *Inputs) Len() int { return len(r.List) + len(r.later) + len(r.damagedLater) }

// All yields each of the inputs, which must be sound.
func (r Inputs) All() iter.Seq[solver.Input] {
	return func(yield func(solver.Input) bool) {
		for _, found := range r.List {
			if !yield(found.Input) {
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
func (r Inputs) Sound() bool { return r.List != nil && r.firstDamaged() < 0 && r.damagedLater == nil }

func (r Inputs) firstDamaged() int {
	return slices.IndexFunc(r.List, func(f FoundInput) bool { return !f.Sound() })
}

// isCertain reports whether the inputs can hardly be chance: they are sound, and have a grid.
func (r Inputs) isCertain() bool { return r.Sound() && !r.isAside && r.Problem().In.Cells != nil }

// Damage says what is wrong with the first damaged input, if there is one.
func (r Inputs) Damage() text.Text {
	switch i := r.firstDamaged(); {
	case i >= 0 && r.Len() == 1:
		return r.List[i].Damage
	case i >= 0:
		return text.InBoard(i+1, r.List[i].Damage)
	case r.damagedLater != nil:
		return text.InBoard(r.damagedLater[0].nth+1, r.damagedLater[0].cause)
	default:
		return text.Text{}
	}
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
