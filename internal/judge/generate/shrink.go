package generate

import (
	"context"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver"
)

// Each try is a run of someone's program, so a case that stays large is not combed through: nobody reads it.
const (
	maxTidied       = 400 // cells or numbers that are made plainer
	maxPieces       = 40  // into which a side or a list is cut
	maxSquarePieces = 14  // the same for a square board, on which every pair is tried
)

// Shrink simplifies an input for as long as it stays valid and keep holds. If ctx ends, it returns what it has by then.
func Shrink(ctx context.Context, input solver.Input, keep func(solver.Input) bool) solver.Input {
	s := shrinker{ctx: ctx, input: input, keep: keep, heedsSamples: input.Assumed || Guesses(input.Problem)}
	for s.shrunk = true; s.shrunk; {
		s.shrunk = false
		s.dropCases()
		// Whatever makes the input shorter is tried on every case first, in case time runs out.
		for _, pass := range []func(index int){s.shorten, s.tidy} {
			for i := range s.input.Cases {
				pass(i)
			}
			if s.shrunk {
				break
			}
		}
	}
	return s.input.Completed()
}

func (s *shrinker) shorten(index int) {
	if in := s.input.In; in.Parts != nil {
		s.change(index, in.Maker.Shorter)
	} else {
		s.simplify(index, lessLayers, lessRows, lessCols, lessRowsAndCols, lessLines)
	}
}

func (s *shrinker) tidy(index int) {
	if in := s.input.In; in.Parts != nil {
		s.change(index, in.Maker.Plainer)
	}
	s.simplify(index, lowerNumber, plainerCells)
}

// change tries each of a Maker's changes in turn. One that lowers a number may raise another, so the text has to come earlier in order.
func (s *shrinker) change(index int, changesOf func(layout.Content) []layout.Change) {
	in := s.input.In
	changes, before := changesOf(s.input.Cases[index]), in.PrintCase(s.input.Cases[index])
	for i := 0; i < len(changes) && s.ctx.Err() == nil; i++ {
		simpler, exists := changes[i]()
		if !exists {
			continue
		}
		if after := in.PrintCase(simpler); (len(after) < len(before) || len(after) == len(before) && after < before) && s.replace(index, simpler) {
			changes, before, i = changesOf(simpler), after, max(i-lookBack, 0)-1
		}
	}
}

// lookBack is how many changes are tried again after one has worked, since a shorter case has fewer before the same one.
const lookBack = 2

// replace is take for another case in the place of one. A case that keeps to the samples is worth more than a smaller one that does not.
func (s *shrinker) replace(index int, simpler layout.Content) bool {
	in, cases := s.input.In, slices.Clone(s.input.Cases)
	if !in.Admits(simpler) || s.heedsSamples && straysFurther(in.Maker, cases[index], simpler) {
		return false
	}
	cases[index] = simpler
	return s.take(solver.Input{Problem: s.input.Problem, Cases: cases})
}

func straysFurther(maker layout.Maker, before, after layout.Content) bool {
	already := maker.Strays(before)
	return slices.ContainsFunc(maker.Strays(after), func(s layout.Stray) bool {
		return !slices.ContainsFunc(already, func(old layout.Stray) bool { return old.From == s.From && old.By >= s.By })
	})
}

type shrinker struct {
	ctx    context.Context
	input  solver.Input
	keep   func(solver.Input) bool
	shrunk bool // in this round

	heedsSamples bool
}

// take moves on to a simpler input, if keep holds for it.
func (s *shrinker) take(simpler solver.Input) bool {
	if s.ctx.Err() != nil || !s.keep(simpler.Completed()) {
		return false
	}
	s.input, s.shrunk = simpler, true
	return true
}

func (s *shrinker) dropCases() {
	for span := len(s.input.Cases) / 2; span > 0; span /= 2 {
		for at := 0; at+span <= len(s.input.Cases) && span < len(s.input.Cases); {
			if !s.take(solver.Input{Problem: s.input.Problem, Cases: cut(s.input.Cases, at, span)}) {
				at += span
			}
		}
	}
}

// simplify takes much away from a case at first, and then less and less, so a large one needs few tries.
func (s *shrinker) simplify(index int, simplifiers ...simplifier) {
	const widest = 1 << 30
	for span := widest; span > 0; span /= 2 {
		for _, simplify := range simplifiers {
			for i := 0; s.ctx.Err() == nil; {
				simpler, exists := simplify(s.input.Case(index), span, i)
				if !exists {
					break
				}
				if simpler.Problem == nil || !s.replace(index, simpler.Content) {
					i++
				}
			}
		}
	}
}

// simplifier returns the i-th case that is simpler by span of something, or the zero Case if that one is no use.
type simplifier func(c solver.Case, span, i int) (_ solver.Case, exists bool)

func cut[S ~[]E, E any](s S, at, span int) S { return slices.Concat(s[:at], s[at+span:]) }

// stretch is some rows, columns, layers or lines that follow one another.
type stretch struct{ at, span int }

// stretches cuts a side up, with the last piece flush with its end. Of more than most, it returns only the two ends.
func stretches(side, span, most int) (all []stretch) {
	switch {
	case span >= side:
		return nil
	case side > span*most:
		return []stretch{{0, span}, {side - span, span}}
	}
	for at := 0; at < side; at += span {
		all = append(all, stretch{min(at, side-span), span})
	}
	return all
}

// without renumbers a row or a column once the stretch is taken out. Those within it go to -1.
func (s stretch) without(i int) int {
	switch {
	case i < s.at:
		return i
	case i < s.at+s.span:
		return -1
	default:
		return i - s.span
	}
}

func less(c solver.Case, rows, cols stretch) solver.Case {
	c = reshaped(c, c.Rows-rows.span, c.Cols-cols.span, func(row, col int) (int, int) { return rows.without(row), cols.without(col) })
	if c.Problem != nil && !c.In.Admits(c.Content) {
		repair(c.In, c.Content) // a new border or corner may not be as the judge promises
	}
	return c
}

func lessRows(c solver.Case, span, i int) (solver.Case, bool) {
	if rows := stretches(c.Rows, span, maxPieces); i < len(rows) && c.In.Oblong() {
		return less(c, rows[i], stretch{}), true
	}
	return solver.Case{}, false
}

func lessCols(c solver.Case, span, i int) (solver.Case, bool) {
	if cols := stretches(c.Cols, span, maxPieces); i < len(cols) && c.In.Oblong() {
		return less(c, stretch{}, cols[i]), true
	}
	return solver.Case{}, false
}

// lessRowsAndCols keeps a square board square.
func lessRowsAndCols(c solver.Case, span, i int) (solver.Case, bool) {
	all := stretches(c.Rows, span, maxSquarePieces)
	if i >= len(all)*len(all) || c.In.Oblong() || c.In.Side > 0 {
		return solver.Case{}, false
	}
	return less(c, all[i/len(all)], all[i%len(all)]), true
}

func lessLayers(c solver.Case, span, i int) (solver.Case, bool) {
	layers := stretches(c.Layers, span, maxPieces)
	if i >= len(layers) {
		return solver.Case{}, false
	}
	size := c.Rows * c.Cols
	c.Cells, c.Layers = cut(c.Cells, layers[i].at*size, span*size), c.Layers-span
	return c, true
}

func lessLines(c solver.Case, span, i int) (solver.Case, bool) {
	for list, lines := range c.Lists {
		all := stretches(len(lines), span, maxPieces)
		if i < len(all) {
			c.Lists = slices.Clone(c.Lists)
			c.Lists[list] = cut(lines, all[i].at, span)
			return c, true
		}
		i -= len(all)
	}
	return solver.Case{}, false
}

func lowerNumber(c solver.Case, span, i int) (solver.Case, bool) {
	fields, places := numbers(c.In, c.Content)
	if i >= len(fields) || len(fields) > maxTidied {
		return solver.Case{}, false
	}
	if *places[i]-span < fields[i].Min {
		return solver.Case{}, true
	}
	c.Content = c.Clone()
	_, places = numbers(c.In, c.Content)
	*places[i] -= span
	return c, true
}

func plainerCells(c solver.Case, span, i int) (solver.Case, bool) {
	if i*span >= len(c.Cells) || span > len(c.Cells) || len(c.Cells) > maxTidied {
		return solver.Case{}, false
	}
	legend, before := c.In.Cells, c.Cells
	c.Cells = slices.Clone(before)
	for at := i * span; at < min((i+1)*span, len(before)); at++ {
		if !legend.IsPiece(before[at]) {
			c.Cells[at] = legend.Cells[0].Symbol
		}
	}
	if slices.Equal(c.Cells, before) {
		return solver.Case{}, true
	}
	return c, true
}
