package layout

import "math/rand/v2"

// Maker makes the cases of a layout whose limits depend on one another, or that has parts. A case that it changes may not be valid.
type Maker interface {
	// Draw returns a random case that the judge could use.
	Draw(*rand.Rand, Wish) Content
	// Vary returns a case that differs in one number, letter or cell.
	Vary(*rand.Rand, Content) Content
	// Shorter lists the ways to take something from a case that has parts, those that take most first.
	Shorter(Content) []Change
	// Plainer lists the ways to lower its numbers and letters.
	Plainer(Content) []Change

	// Cases is how many an input may have.
	Cases() (least, most int)
	// Complete adds small cases to an input that has too few, and gives each its number if it must have that.
	Complete([]Content) []Content

	// Guesses reports whether some cases go beyond the samples, at a limit that no person has given.
	Guesses() bool
	// IsLikely reports whether a case does not.
	IsLikely(Content) bool
	// Strays lists the ways in which a case goes beyond them.
	Strays(Content) []Stray
}

// Stray is one way in which a case is unlike the samples.
type Stray struct {
	From       string // what they all keep
	By         int    // how far it is from that, where that is a number
	RuledOutBy string // what to `assume` so that no such case is made
}

// Change returns a changed copy of a case, and whether there is one.
type Change func() (Content, bool)

// Wish is what kind of case to draw.
type Wish struct {
	Size int // of the longest side, list or word, if the judge allows that
	Kind Kind

	KeepsHabits bool // it has all that the samples share, also where that may be chance
}

// Kind is one of case.
type Kind uint8

// The kinds.
const (
	Usual  Kind = iota // its numbers are mostly small
	Small              // they are always small
	Ends               // they are at the ends of their ranges
	Full               // it is as large as was wished
	Long               // it is Full and has the greatest numbers, but a graph is a bare chain
	Likely             // see Maker.IsLikely
)
