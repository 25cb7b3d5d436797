// Package button packs all that a button needs into its custom_id, so that it
// works after a restart and on any replica.
//
// These IDs are stored in people's chat history. What a released version means
// never changes; a new layout gets a new version, and the old one is still read.
// docs/architecture.md describes the layout.
package button

import (
	"context"
	"encoding/base64"
	"hash/crc32"

	"escapebot/bot/chat"
	"escapebot/internal/input/layout"
	"escapebot/internal/input/naming"
	"escapebot/internal/judge/diagnose"
	"escapebot/internal/judge/program"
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

	Search  Action = 'w' // show how the search found it
	Example Action = 'x' // solve the problem's example
	Lesson  Action = 'i' // of the course on rules, by its place

	Play       Action = 'y'
	Move       Action = 'm'
	Undo       Action = 'u'
	Restart    Action = 'z'
	Hint       Action = 'h'
	GiveUp     Action = 'q'
	PostResult Action = 'c'

	SolveForm    Action = 'S'
	LaterCases   Action = 'M' // solve the paste again, for the next page of its menu
	CheckForm    Action = 'C'
	PlayForm     Action = 'P'
	EnterOutputs Action = 'E'
	OutputsForm  Action = 'O'
	EditRules    Action = 'R' // reopen a form
	OtherProblem Action = 'o' // ask for that form's problem

	JudgeForm       Action = 'J'
	JudgeAgain      Action = 'j' // judge the code that the message carries
	ShareCode       Action = 'K'
	Counterexamples Action = 'k'

	CardSolve Action = 'I' // as a message's first button, it makes the message a card
	CardJudge Action = 'T'
	Compare   Action = 'V'
	EditCard  Action = 'e'

	CardForm       Action = 'F'
	ChooseJudge    Action = 'D'
	ChooseLanguage Action = 'L'
	PostCard       Action = 'N'

	Accept  Action = 'A' // say that the real judge accepted shared code
	Retract Action = 'W' // take that back
)

// Flags is a set of a state's switches.
type Flags uint16

// The flags.
const (
	Spoiler    Flags = 1 << iota
	Private          // a form's reply is to be private
	Copy             // of a reply that can be shared where it stands
	Attempt          // the route is a user's wrong answer
	Recognised       // the problem was not named
	Hinted           // the player has had a hint
	Shown            // the player had seen the solution
	InFile           // the case is in the message's file, at its place
	Chosen           // the problem was picked from a menu, for what its message holds
	Public           // a form's reply is to be public, even with rules

	hasStart // only in an ID, where the start follows
	hasLinks // only in an ID, where the links follow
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
	Problem *solver.Problem // nil if none has been chosen
	Owner   Owner
	Nth     int             // which of its input's several cases this is, from 1; or 0. To LaterCases, how many its menu skips.
	Content *layout.Content // nil if the button needs none
	Route   solver.Moves
	Start   int // the cell that a player chose to begin on, from 1; or 0
	Links

	// An ID holds only the one of these that its action reads.
	Step     int               // of the replay
	Place    int               // of the case in the message's file, if the button does not hold it
	Move     solver.Move       // to make in the game
	Set      diagnose.Version  // of the counterexamples
	Form     Action            // that submits the form to reopen
	Language *program.Language // of the code, if it was chosen
	Site     *solver.Site      // whose judge was chosen for a card; nil for none
}

// Links are the messages and the member that a button in a problem's thread speaks of. Any may be empty.
type Links struct {
	Card   chat.ID
	Shared chat.ID // the message that has the code
	Author chat.ID // of the card, or of that code
}

// Has reports whether a flag is set.
func (s State) Has(flag Flags) bool { return s.Flags&flag != 0 }

// Ground is why the state's input is taken for its problem.
func (s State) Ground() naming.Ground {
	if s.Has(Recognised) {
		return naming.IsRecognised
	}
	return naming.IsNamed
}

// ProblemID is the problem's number, or 0.
func (s State) ProblemID() solver.ID {
	if s.Problem == nil {
		return 0
	}
	return s.Problem.ID
}

// Case is the state's case, which it must have.
func (s State) Case() solver.Case { return solver.Case{Problem: s.Problem, Content: *s.Content} }

const maxID = 100

// ActionOf is what an ID asks for, if Decode can read it.
func ActionOf(id string) Action {
	if len(id) < 2 {
		return 0
	}
	return Action(id[1])
}

// Decode reads a custom_id of any version. It comes from outside, so its case is validated like a pasted one.
// A button of a problem by rules can be read only with the rules that its message holds.
func Decode(ctx context.Context, id, heldRules string) (Action, State, error) {
	if len(id) < 2 || len(id) > maxID {
		return 0, State{}, text.UnknownButton
	}
	var s State
	var index int
	var ok bool
	switch payload, err := base64.RawURLEncoding.DecodeString(id[2:]); {
	case err != nil:
	case id[0] == '1':
		s, index, ok = decodeVersion1(payload)
	case id[0] == '2':
		s, index, ok = decodeVersion2(payload)
	case id[0] == '3':
		s, index, ok = decodeVersion3(ctx, payload, heldRules)
	}
	if !ok || s.Lang > text.Korean {
		return 0, State{}, text.UnknownButton
	}
	s.setIndex(ActionOf(id), index)
	return ActionOf(id), s, nil
}
