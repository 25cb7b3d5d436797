package solver

import (
	"strconv"

	"escapebot/internal/text"
)

// Symptom is how a run of someone's program ends.
type Symptom uint8

// The symptoms.
const (
	Answered Symptom = iota
	Crashed
	TimedOut
	Garbled // its output is not in the judge's format
)

// Mistake is a known way to get a problem wrong. One whose outputs can be
// worked out has Variants; any other has a Symptom.
type Mistake struct {
	Cause, Fix  text.Text
	Variants    []Variant // the ways in which people write it
	Edge        bool      // it is about one special input, so failing there alone shows it
	Twin        bool      // no input tells it from the one before it in the list
	OfAnySearch bool      // it is modelled for every line of rules, so it may do no harm in this one
	Symptom     Symptom
	OnlyLarge   bool   // it takes a large input to bring the symptom out
	Witness     string // an input that brings it out, which the set must have
}

// Catalogue lists a problem's mistakes, commonest first. It is a function because most runs
// of the program need none, and making them all would be a tenth of its start.
type Catalogue func() []Mistake

// List is empty for a nil catalogue.
func (c Catalogue) List() []Mistake {
	if c == nil {
		return nil
	}
	return c()
}

// Variant is a program with a mistake. It is meant for small inputs.
type Variant interface {
	// Predict returns what it prints for a case of an input, less the label.
	Predict(input Input, i int) string
}

// NoAnswer is predicted of a program that gets lost: it crashes, hangs, or prints what a variable started as.
const NoAnswer = ""

// RouteVariant is a variant that may print other routes than the one predicted, since programs break ties differently.
type RouteVariant interface {
	CouldPrint(c Case, a Answer) bool
}

// Program is a variant that treats each case by itself.
type Program func(Case) string

// Predict makes it a Variant.
func (p Program) Predict(input Input, i int) string { return p(input.Case(i)) }

// WrongSearch is a variant that changes a part of the right search for a board.
type WrongSearch func(b Board, s *BFS)

// Search returns the search that a program with this mistake makes. It can be
// used once, since some mistakes remember what they have tried.
func (change WrongSearch) Search(c Case, b Board) BFS {
	s := c.BFS(b)
	change(b, &s)
	return s
}

// Route returns the route that such a program takes for the best.
func (change WrongSearch) Route(c Case) Route {
	b := c.Board()
	return change.Search(c, b).Walk(change.Search(c, b).Best())
}

// Print returns what such a program prints.
func (change WrongSearch) Print(c Case) string { return c.PrintWrong(change.Route(c)) }

// Predict makes it a Variant.
func (change WrongSearch) Predict(input Input, i int) string { return change.Print(input.Case(i)) }

// CouldPrint reports whether an answer's route wins by the mistaken rules, and is as short as any that does.
func (change WrongSearch) CouldPrint(c Case, a Answer) bool {
	best, moves := change.Route(c), a.Route
	if a.Stops != nil {
		var fault text.Text
		if moves, fault = c.Along(c.Board(), "").follow(a.Stops); !fault.IsEmpty() {
			return false
		}
	}
	counted := a.Value == "" || a.Value == strconv.Itoa(len(moves)) || a.Value == firstLine(c.PrintWrong(best))
	return counted && len(moves) == len(best.Moves) && change.Search(c, c.Board()).Walk(moves).WinsBy(moves)
}

// PrintWrong is the output of a program that takes a route for the best, or NoAnswer.
func (c Case) PrintWrong(route Route) string {
	output, _ := c.Print(c.Board(), route)
	return output
}

// StartsAtGoal reports whether the case asks for a route, and needs no move.
func (c Case) StartsAtGoal() bool {
	if c.Game == nil {
		return false
	}
	_, outcome := c.Board().Start()
	return outcome == Won
}
