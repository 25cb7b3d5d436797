package paste

import (
	"cmp"
	"slices"

	"escapebot/internal/text"
	"escapebot/solver"
)

// Fits is how the problems fit a paste that names none.
type Fits struct {
	// Exact has the problems whose judge could have written all of the paste's data, in the order given.
	Exact []Inputs
	// Near has, if none is exact, the problems that it nearly fits, the nearest first.
	Near []Near
}

// Near is inputs that are not exactly a problem's.
type Near struct {
	Inputs
	Off text.Text // in what way
}

// Fits tries each problem on the paste. The boards that can be told by their looks are read together, as one problem's.
func (p *Paste) Fits(among []*solver.Problem) (Fits, error) {
	groups := p.grouped(among)
	return p.fits(groups, p.fitsVerbatim(groups))
}

func (f Fits) recognise() bool { return len(f.Exact) == 1 && f.Exact[0].hasSymbols() }

// withReserves adds the reserves of which the paste is exactly one input, and more than a number.
func (p *Paste) withReserves(fits Fits) Fits {
	groups := p.grouped(p.known.Reserves())
	exact := p.fitsVerbatim(groups)
	if exact == nil && len(p.raw) <= longestTalk {
		amidTalk, _ := p.fitsAmidTalk(groups) // the candidates have met any error
		exact = amidTalk.Exact
	}
	exact = slices.DeleteFunc(exact, func(r Inputs) bool { return r.Len() > 1 || len(r.Problem().In.Parts) == 1 })
	if len(exact) == 0 {
		return fits
	}
	return Fits{Exact: append(fits.Exact, exact...)}
}

// fitsVerbatim returns the exact fits of a paste that is inputs and nothing else.
func (p *Paste) fitsVerbatim(groups [][]*solver.Problem) (exact []Inputs) {
	for _, group := range groups {
		r, ok := p.readVerbatim(group, false)
		if !ok || !r.off().IsEmpty() {
			continue
		}
		exact = append(exact, r)
		if r.Problem().In.Look != nil { // no other problem's input looks like it
			break
		}
	}
	return exact
}

func (p *Paste) fits(groups [][]*solver.Problem, verbatim []Inputs) (fits Fits, err error) {
	if fits.Exact = verbatim; verbatim == nil {
		if fits, err = p.fitsAmidTalk(groups); err != nil {
			return fits, err
		}
	}
	for _, r := range fits.Exact {
		if err := p.checkCount(r, false); err != nil {
			return fits, err
		}
	}
	if fits.Near != nil && fits.Near[0].Sound() {
		return fits, p.checkCount(fits.Near[0].Inputs, false)
	}
	return fits, nil
}

// grouped puts the problems that have a Look first and together, with one for each layout, and every other by itself.
func (p *Paste) grouped(among []*solver.Problem) (groups [][]*solver.Problem) {
	var byLook []*solver.Problem
	for _, problem := range p.known.ByLook {
		if slices.Contains(among, problem) && !slices.ContainsFunc(byLook, func(q *solver.Problem) bool { return q.In == problem.In }) {
			byLook = append(byLook, problem)
		}
	}
	groups = make([][]*solver.Problem, 0, len(among))
	if byLook != nil {
		groups = append(groups, byLook)
	}
	for i, problem := range among {
		if problem.In.Look == nil {
			groups = append(groups, among[i:i+1])
		}
	}
	return groups
}

// nearEnough is the least likeness at which a problem's complaint is worth hearing.
const nearEnough = 0.6

func (p *Paste) fitsAmidTalk(groups [][]*solver.Problem) (fits Fits, _ error) {
	isCode := p.IsCode()
	for _, group := range groups {
		r, err := p.read(group, false)
		if err != nil {
			return fits, err
		}
		if r.List == nil || isCode && !r.isCertain() {
			continue
		}
		isRemark := r.isAside && (r.Problem().In.Cells != nil || !r.Sound())
		switch off := r.off(); {
		case isRemark:
		case off.IsEmpty() && r.Problem().In.Look != nil:
			return Fits{Exact: []Inputs{r}}, nil
		case off.IsEmpty():
			fits.Exact = append(fits.Exact, r)
		case r.Sound() || r.likeness >= nearEnough:
			fits.Near = append(fits.Near, Near{r, off})
		}
	}
	slices.SortStableFunc(fits.Near, func(a, b Near) int { return a.compare(b.Inputs) })
	switch {
	case fits.Exact != nil:
		return Fits{Exact: fits.Exact}, nil
	case fits.Near != nil && fits.Near[0].hasSoundLook():
		return Fits{Exact: []Inputs{fits.Near[0].Inputs}}, nil
	case fits.Near == nil && isCode:
		return fits, sourceCode
	default:
		return fits, nil
	}
}

// off says why the judge would not have written the inputs. It is empty if they fit exactly.
func (r Inputs) off() text.Text {
	switch {
	case !r.Sound():
		return r.Damage()
	case r.Problem().In.Look != nil, r.Problem().In.Distinctive:
		return text.Text{}
	case r.assumptions != nil:
		return r.assumptions[0]
	}
	for input := range r.All() {
		if note := input.Note(); !note.IsEmpty() {
			return note
		}
	}
	return text.Text{}
}

// hasSoundLook reports whether a board that is known by its looks is among the damaged ones. It is answered all the same.
func (r Inputs) hasSoundLook() bool {
	return r.sound > 0 && r.Problem().In.Look != nil
}

// compare puts the nearer fit first: a sound one, and then the one whose cells and layout are most the problem's.
func (r Inputs) compare(other Inputs) int {
	rank := func(holds bool) int {
		if holds {
			return 0
		}
		return 1
	}
	if r.Sound() || other.Sound() {
		return cmp.Or(rank(r.Sound())-rank(other.Sound()), len(r.assumptions)-len(other.assumptions))
	}
	return cmp.Or(
		cmp.Compare(other.likeness, r.likeness),
		rank(r.Problem().In.Look != nil)-rank(other.Problem().In.Look != nil),
		other.reach-r.reach)
}

var sourceCode = text.Say(
	"That is source code, not an input. To have it judged, use `/judge` in Discord or `escapebot stress` in a terminal.",
	"입력이 아니라 소스 코드네요. 코드를 채점하려면 디스코드에서는 `/제출`, 터미널에서는 `escapebot stress`를 쓰세요.")
