// Package paste reads inputs and answers as people paste them. It cleans a
// paste up once, and then reads it by each problem's grammar or, for marbles
// and the falling maze, finds the boards by their looks. The bot and the CLI
// both read through it.
package paste

import (
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/internal/engine"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

// Entry is one input of a paste. If it is damaged it has no cases, and Damage says how.
type Entry struct {
	engine.Test
	Damage   text.Text
	Expected []engine.Answer // pasted with it, one for each case
	Doubt    text.Text       // why what may be its answer is not taken for one
}

// Sound reports whether the entry is a valid input.
func (e Entry) Sound() bool { return e.Cases != nil }

// Reading is a paste as one problem reads it. It has at least one entry.
type Reading struct {
	Entries []Entry
	Note    text.Text // about the paste as a whole

	talk    string // what is not input
	spelled bool   // it is laid out as the judge's inputs are
	reach   int    // how well it explains a paste that it finds damaged
}

// Problem is that of the first entry. Only boards found by their looks can be of different ones.
func (r Reading) Problem() *engine.Problem { return r.Entries[0].Problem }

func (r Reading) sound() bool {
	return len(r.Entries) > 0 && !slices.ContainsFunc(r.Entries, func(e Entry) bool { return !e.Sound() })
}

// exact reports whether the judge could have written the paste's inputs.
func (r Reading) exact() bool {
	return r.spelled && !slices.ContainsFunc(r.Entries, func(e Entry) bool { return !e.Note().IsEmpty() })
}

// Readings are the problems that a paste fits, the most assigned first.
type Readings []Reading

// Best drops the lenient fits, if there is an exact one.
func (rs Readings) Best() Readings {
	if exact := slices.DeleteFunc(slices.Clone(rs), func(r Reading) bool { return len(rs) > 1 && !r.exact() }); len(exact) > 0 {
		return exact
	}
	return rs
}

// Named keeps the one that the talk around the input names, or else one of the clues in turn. Failing that it is Best.
func (rs Readings) Named(clues ...string) Readings {
	if len(rs) == 1 {
		return rs
	}
	for _, clue := range append([]string{rs[0].talk}, clues...) {
		if named := problems.Named(clue, rs.Problems()); len(named) > 0 {
			return slices.DeleteFunc(slices.Clone(rs), func(r Reading) bool { return !slices.Contains(named, r.Problem()) }).Best()
		}
	}
	return rs.Best()
}

// Problems lists each reading's.
func (rs Readings) Problems() []*engine.Problem {
	found := make([]*engine.Problem, len(rs))
	for i, r := range rs {
		found[i] = r.Problem()
	}
	return found
}

// Read finds the inputs in a paste, at most limit of them. If a problem is
// given there is one reading, and it is that problem's.
func Read(paste string, problem *engine.Problem, limit int) (Readings, error) {
	candidates := declared
	if problem != nil {
		candidates = slices.DeleteFunc([]*engine.Problem{problem}, hasLook)
	}
	if exact := readVerbatim(paste, candidates); exact != nil {
		return exact, nil
	}
	clean := cleanUp(paste)
	readings, err := recognise(clean, problem, candidates, limit)
	for i, r := range readings {
		if len(r.Entries) > limit {
			return nil, text.TooManyBoards(limit)
		}
		if strings.ContainsRune(clean, utf8.RuneError) {
			readings[i].Note = text.Undecodable
		}
	}
	return readings, err
}

func hasLook(p *engine.Problem) bool { return p.In.Look != nil }

// declared lists the problems that are read by their grammars.
var declared = slices.DeleteFunc(slices.Clone(problems.All), hasLook)

// readVerbatim spares the judge's own files, which may be megabytes, the clean-up.
func readVerbatim(paste string, candidates []*engine.Problem) (readings Readings) {
	for _, p := range candidates {
		if input, ok := p.In.ReadWhole(paste); ok {
			readings = append(readings, Reading{Entries: []Entry{{Test: engine.Test{Problem: p, Cases: input.Cases}}}, spelled: input.Exact()})
		}
	}
	return readings
}

// Any column of numbers is millions of tiny inputs to some problem, so a grammar reads only so many.
// The higher limit is for a named problem's inputs that have lines of their own.
const (
	fewInputs  = 1000
	manyInputs = 50_000
)

func recognise(clean string, problem *engine.Problem, candidates []*engine.Problem, limit int) (Readings, error) {
	drawn, isBoard := readByLook(clean, problem)
	if isBoard || problem != nil && hasLook(problem) && len(drawn.Entries) > 0 {
		return Readings{drawn}, nil
	}
	var fits Readings
	var nearest Reading
	plain := newPlainText(clean)
	if limit = min(limit, manyInputs); problem == nil || plain.counts['\n'] < fewInputs {
		limit = min(limit, fewInputs)
	}
	for _, p := range candidates {
		switch r := plain.read(p, problem != nil, limit); {
		case r.sound() && len(r.Entries) > limit:
			return nil, text.TooManyBoards(limit)
		case r.sound():
			fits = append(fits, r)
		case r.reach > nearest.reach:
			nearest = r
		}
	}
	switch {
	case len(fits) > 0:
		return fits, nil
	case len(drawn.Entries) > 0 && problem == nil && !plain.hasPieces(nearest):
		return Readings{drawn}, nil
	case nearest.Entries == nil:
		return nil, noBoard(problem)
	case problem != nil:
		for i, entry := range nearest.Entries {
			if !entry.Sound() {
				nearest.Entries[i].Damage = text.Join(": ", problem.Name(), entry.Damage)
			}
		}
		return Readings{nearest}, nil
	}
	first := slices.IndexFunc(nearest.Entries, func(e Entry) bool { return !e.Sound() })
	damage := nearest.Entries[first].Damage
	if len(nearest.Entries) > 1 {
		damage = text.InBoard(first+1, damage)
	}
	return nil, text.TakenFor(nearest.Problem().Name(), damage)
}

func noBoard(p *engine.Problem) text.Text {
	if p == nil {
		return text.NoBoard(problems.Default.Example)
	}
	return text.NoBoard(p.Example)
}

// Only returns the input of the one reading, which must have one entry.
func (rs Readings) Only() (engine.Test, error) {
	entries, err := rs.Entries()
	switch {
	case err != nil:
		return engine.Test{}, err
	case len(entries) > 1:
		return engine.Test{}, text.OneBoardOnly
	case !entries[0].Sound():
		return engine.Test{}, entries[0].Damage
	}
	return entries[0].Test, nil
}

// Entries returns those of the one reading. If there are several, the error names their problems.
func (rs Readings) Entries() ([]Entry, error) {
	if len(rs) == 1 {
		return rs[0].Entries, nil
	}
	names := make([]text.Text, len(rs))
	for i, r := range rs {
		names[i] = text.Say("%s (%s)", "%s(%s)", r.Problem().ID.String(), r.Problem().Title)
	}
	return nil, text.FitsSeveral(text.Join(", ", names...))
}
