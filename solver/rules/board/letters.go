package board

import (
	"slices"
	"strconv"
	"strings"

	"escapebot/solver"
	"escapebot/solver/rules/syntax"
)

// This file has routes as they are printed: the letters of their moves, or the numbers of their nodes.

// Letter returns the one that a move has in a route, or "".
func (b *Board) Letter(move int32) string {
	if move == Teleport || b.Link(move) >= 0 {
		return ""
	}
	return letterOf(b.Rules, b.Moves[move])
}

func letterOf(r *syntax.Rules, m Move) string {
	if own := r.Moves[m.Clause].Letter; own != "" {
		return own
	}
	return m.Letter()
}

// order returns what puts routes in the order of their letters or nodes. It is nil where the order of the starts and the steps does.
func (w *Walker) order(starts []solver.State) func(solver.State, solver.Step) int {
	r := w.Rules
	if r.IsGraph {
		if w.store == nil && len(r.Moves) == 1 || !r.Wants("route", "parents") {
			return nil
		}
		return func(from solver.State, step solver.Step) int { return w.Cell(from)*len(w.Cells) + w.Cell(step.To) }
	}
	if !r.Lettered() || len(starts) < 2 && (!r.Wants("route") || !w.repeatsLetters()) {
		return nil
	}
	ranks := make([]int, len(w.Moves))
	for i, m := range w.Moves {
		ranks[i] = slices.IndexFunc(w.Moves, func(other Move) bool { return letterOf(r, other) == letterOf(r, m) })
	}
	return func(_ solver.State, step solver.Step) int { return ranks[step.Move] }
}

// repeatsLetters reports whether one letter may stand for several steps from a state.
func (b *Board) repeatsLetters() bool {
	seen := map[string]bool{}
	for _, m := range b.Moves {
		letter := letterOf(b.Rules, m)
		if seen[letter] || b.Rules.Moves[m.Clause].Each != nil {
			return true
		}
		seen[letter] = true
	}
	return false
}

// trail is one way to follow a route that someone has written, as far as it has been read.
type trail struct {
	solver.Step
	cost, read int
	before     *trail
}

// FollowLetters returns the route that they spell, if one wins with the last of them at a cost. It does not win if there is none.
func (w *Walker) FollowLetters(letters string, cost int) (solver.Route, error) {
	return w.follow(w.Starts, cost, len(letters), func(step solver.Step, read int) int {
		if letter := w.Letter(step.Move); strings.HasPrefix(letters[read:], letter) {
			return len(letter)
		}
		return 0
	})
}

// FollowNodes is the same for a route on a graph, which some words begin with. It has so many moves, or any number if that is negative.
func (w *Walker) FollowNodes(words []string, cost, moves int) (solver.Route, error) {
	isOn := func(s solver.State, word int) bool {
		return word < len(words) && words[word] == strconv.Itoa(w.Cell(s)+w.Rules.Base)
	}
	starts := slices.DeleteFunc(slices.Clone(w.Starts), func(s solver.State) bool { return !isOn(s, 0) })
	return w.follow(starts, cost, moves, func(step solver.Step, read int) int { return oneIf(isOn(step.To, read+1)) })
}

// follow tries every step that is what has been written. Reads tells how much of that it is, and length how much there is, or -1 for any.
func (w *Walker) follow(starts []solver.State, cost, length int, reads func(step solver.Step, read int) int) (solver.Route, error) {
	type place struct {
		state solver.State
		read  int
	}
	var trails []*trail
	for _, start := range starts {
		if !w.Wins(start) {
			trails = append(trails, &trail{Step: solver.Step{To: start}})
		} else if length <= 0 {
			return stayOn(start), nil
		}
	}
	for len(trails) > 0 && w.run.Err == nil {
		var longer []*trail
		places := map[place]*trail{}
		for _, t := range trails {
			for _, step := range w.Steps(t.To, t.cost) {
				next := &trail{step, w.After(t.cost, step), t.read + reads(step, t.read), t}
				switch other := places[place{step.To, next.read}]; {
				case next.read == t.read || next.cost > cost || step.Outcome > solver.Won || !w.spend(solver.RouteBytes/8):
				case step.Outcome == solver.Won:
					if next.cost == cost && (length < 0 || next.read == length) {
						return w.routeOf(next), nil
					}
				case other == nil:
					places[place{step.To, next.read}], longer = next, append(longer, next)
				case next.cost < other.cost:
					*other = *next
				}
			}
		}
		trails = longer
	}
	return solver.Route{}, w.run.Err
}

func (b *Board) routeOf(last *trail) solver.Route {
	var steps []solver.Step
	for ; last.before != nil; last = last.before {
		steps = append(steps, last.Step)
	}
	route := stayOn(last.To)
	for _, step := range slices.Backward(steps) {
		b.extend(&route, step)
	}
	return route
}
