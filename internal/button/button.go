// Package button packs all that a button needs into its custom_id, so that it
// works after a restart and on any replica.
//
// These IDs are stored in people's chat history. What a released version means
// never changes; a new layout gets a new version, and the old one is still read.
// docs/architecture.md describes the layout.
package button

import (
	"hash/crc32"

	"escapebot/internal/chat"
	"escapebot/internal/text"
	"escapebot/solver"
)

// Action is what a press asks for.
type Action byte

// The actions.
const (
	First  Action = 'f'
	Back   Action = 'b'
	Next   Action = 'n'
	Last   Action = 'l'
	Auto   Action = 'a'
	Pause  Action = 'p'
	Share  Action = 's'
	GIF    Action = 'g'
	Reveal Action = 'r' // open the board's solution

	Play    Action = 'y'
	Move    Action = 'm'
	Undo    Action = 'u'
	Restart Action = 'z'
	Hint    Action = 'h'
	GiveUp  Action = 'q'
	Boast   Action = 'c'

	SolveForm    Action = 'S'
	CheckForm    Action = 'C'
	EnterOutputs Action = 'E'
	OutputsForm  Action = 'O'
)

// Flags is a set of a state's switches.
type Flags uint8

// The flags.
const (
	Spoiler    Flags = 1 << iota
	Private          // a form's reply is to be private
	Copy             // of a reply that can be shared where it stands
	Attempt          // the route is a user's wrong answer
	AnyProblem       // that answer was given without a problem
	Hinted           // the player has had a hint
)

// Owner stands for the user who may step a public message. Half a snowflake's
// size is enough: a clash would only let one more person step it.
type Owner uint32

// OwnerOf returns the Owner that stands for a user.
func OwnerOf(user chat.ID) Owner { return Owner(crc32.ChecksumIEEE([]byte(user))) }

// State is what a button knows.
type State struct {
	Lang    text.Lang
	Flags   Flags
	Problem solver.ProblemID // 0 only in a form
	Owner   Owner
	Index   int          // the step, the move, the menu item or the set's version
	Board   solver.Board // nil if the button needs none
	Route   solver.Route
}

// Has reports whether a flag is set.
func (s State) Has(flag Flags) bool { return s.Flags&flag != 0 }
