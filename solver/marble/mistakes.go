package marble

import (
	"strings"

	"escapebot/internal/text"
	"escapebot/solver"
)

var mistakes = []solver.Mistake{
	{Advice: text.VisitedOnRed, Variants: inEveryOrder(visitRedAlone)},
	{Advice: text.VisitedApart, Variants: inEveryOrder(visitApartUnlessBoth, visitApartUnlessEither)},
	{Advice: text.ElevenAllowed, Variants: []solver.Variant{changeLimit(tiltLimit, tiltLimit+1)}},
	{Advice: text.TenRefused, Variants: []solver.Variant{changeLimit(tiltLimit, tiltLimit-1)}},
	{Advice: text.BlueFollows, Variants: []solver.Variant{physics(redTestedFirst), physics(droppedRedBlocks)}},
	{Advice: text.DroppedRedBlocks, Variants: []solver.Variant{physics(droppedRedBlocks)}},
	{Advice: text.WrongMarbleFirst, Variants: wrongMarbleFirst("DRUL")},
	{Advice: text.WrongFirstVertically, Variants: wrongMarbleFirst("DU")},
	{Advice: text.WrongFirstSideways, Variants: wrongMarbleFirst("RL")},
	{Advice: text.LossEndsSearch, Variants: inEveryOrder(giveUpAtLoss, breakAtLoss)},
	{Advice: text.StillRedSkipped, Variants: []solver.Variant{physics(skipStillRed)}},
	{Advice: text.LimitKept, Variants: []solver.Variant{changeLimit(solver.NoLimit, tiltLimit)}},
	{Advice: text.NotRestored, Symptom: solver.Crashed},
	// Nothing ever drops, so a search without a visited set tries every route.
	{Advice: text.NoVisitedPairs, Symptom: solver.TimedOut, Witness: solver.Grid{
		"##########",
		"#R.......#",
		"#........#",
		"#........#",
		"#........#",
		"#....O...#",
		"#........#",
		"#........#",
		"#.......B#",
		"##########",
	}},
}

func visitRedAlone(_ solver.Board, s *solver.BFS) { s.Visit = solver.Once(redOf) }

// visitApartUnlessBoth skips a state if each marble has been on its cell.
func visitApartUnlessBoth(_ solver.Board, s *solver.BFS) {
	red, blue := solver.Once(redOf), solver.Once(blueOf)
	s.Visit = func(state solver.State) bool {
		newRed, newBlue := red(state), blue(state)
		return newRed || newBlue
	}
}

// visitApartUnlessEither skips it if one has.
func visitApartUnlessEither(_ solver.Board, s *solver.BFS) {
	red, blue := map[cell]bool{}, map[cell]bool{}
	s.Visit = func(state solver.State) bool {
		m := unpack(state)
		if red[m.red] || blue[m.blue] {
			return false
		}
		red[m.red], blue[m.blue] = true, true
		return true
	}
}

func redOf(s solver.State) solver.State  { return solver.State(unpack(s).red) }
func blueOf(s solver.State) solver.State { return solver.State(unpack(s).blue) }

func changeLimit(right, wrong int) solver.Variant {
	return func(_ solver.Board, s *solver.BFS) {
		if s.Limit == right {
			s.Limit = wrong
		}
	}
}

func giveUpAtLoss(b solver.Board, s *solver.BFS) {
	lost := false
	s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
		next, outcome := b.Step(state, m)
		if lost = lost || outcome == solver.Lost; lost {
			return next, solver.Lost
		}
		return next, outcome
	}
}

// breakAtLoss gives up only the tilts that are left from the same state.
func breakAtLoss(b solver.Board, s *solver.BFS) {
	var abandoned solver.State // no state is 0, which is a corner
	s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
		next, outcome := b.Step(state, m)
		if outcome == solver.Lost || state == abandoned {
			abandoned, outcome = state, solver.Lost
		}
		return next, outcome
	}
}

// wrongTilt turns the right result of a tilt into a mistaken one.
type wrongTilt func(b *board, from, to marbles, d direction) marbles

func physics(spoil wrongTilt) solver.Variant {
	return func(right solver.Board, s *solver.BFS) {
		b := right.(*board)
		s.Step = func(state solver.State, m solver.Move) (solver.State, solver.Outcome) {
			from, d := unpack(state), directionOf(m)
			to := spoil(b, from, b.tilt(from, d), d)
			return to.pack(), b.outcome(to)
		}
	}
}

func redTestedFirst(b *board, from, to marbles, _ direction) marbles {
	if to.red == b.hole {
		to.blue = from.blue
	}
	return to
}

func droppedRedBlocks(b *board, from, to marbles, d direction) marbles {
	if to.red == to.blue && !from.redTrails(d) {
		to.blue -= b.strides[d]
	}
	return to
}

func skipStillRed(_ *board, from, to marbles, _ direction) marbles {
	if to.red == from.red {
		return from
	}
	return to
}

// wrongMarbleFirst spoils the given tilts where both marbles head for one cell.
func wrongMarbleFirst(spoiled string) []solver.Variant {
	when := func(spoil wrongTilt) solver.Variant {
		return physics(func(b *board, from, to marbles, d direction) marbles {
			if strings.IndexByte(spoiled, tilts[d]) < 0 || b.stops[from.red][d] != b.stops[from.blue][d] {
				return to
			}
			return spoil(b, from, to, d)
		})
	}
	return []solver.Variant{when(swapPlaces), when(trailerFirst)}
}

// swapPlaces backs the wrong marble off.
func swapPlaces(_ *board, _, to marbles, _ direction) marbles { return marbles{to.blue, to.red} }

// trailerFirst stops the marble behind against one that has not rolled yet.
func trailerFirst(b *board, from, to marbles, d direction) marbles {
	if from.redTrails(d) {
		return marbles{from.blue - b.strides[d], to.blue}
	}
	return marbles{to.red, from.red - b.strides[d]}
}

// inEveryOrder is for mistakes whose result depends on the order in which tilts are tried.
func inEveryOrder(mistakes ...solver.Variant) []solver.Variant {
	var variants []solver.Variant
	for _, mistake := range mistakes {
		for _, order := range orders(tilts) {
			variants = append(variants, func(b solver.Board, s *solver.BFS) {
				s.Moves = order
				mistake(b, s)
			})
		}
	}
	return variants
}

func orders(moves solver.Route) []solver.Route {
	if len(moves) == 1 {
		return []solver.Route{moves}
	}
	var all []solver.Route
	for i := range len(moves) {
		for _, rest := range orders(moves[:i] + moves[i+1:]) {
			all = append(all, moves[i:i+1]+rest)
		}
	}
	return all
}
