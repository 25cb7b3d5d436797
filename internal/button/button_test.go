package button

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"escapebot/internal/fixture"
	"escapebot/internal/text"
)

// released holds IDs as they stand under old messages, with what each means. Add to it; never change a line.
var released = map[string]string{
	"1nAAA9HMv0OSYDBgf_6DAZ_gMDCFIMQh1PBzE5": "n lang=0 flags=000000 problem=15644 owner=3421780262 index=3 #######/#R..#B#/##....#/#..#..#/#O...##/####### RDLDRUL",
	"1bARg0lAAAAAcBAwZ_-AMDB08JUgpCAQM":      "b lang=1 flags=011000 problem=13460 owner=7 index=1 ######/#O.RB#/###### L",
	"1mACBCOgAAAAAICAiBAAAAAAAAgAAJEDJUdgg":  "m lang=0 flags=100000 problem=16954 owner=0 index=8 #......#/......../......../......../......../......../......../.......# EURQLSCDZ",
	"1sAQE9JQAAAAcAAAA":                      "s lang=1 flags=000001 problem=15653 owner=7 index=0  ",
	"1SAAMAAAAAAAcAAAA":                      "S lang=0 flags=000011 problem=0 owner=7 index=0  ",
	"1EAAA0kwAAAAABAAA":                      "E lang=0 flags=000000 problem=13459 owner=0 index=1  ",
}

func describe(action Action, s State) string {
	grid := ""
	if s.Board != nil {
		grid = strings.Join(s.Board.Grid(), "/")
	}
	return fmt.Sprintf("%c lang=%d flags=%06b problem=%d owner=%d index=%d %s %s", action, s.Lang, s.Flags, s.Problem, s.Owner, s.Index, grid, s.Route)
}

func TestReleasedButtonsKeepTheirMeaning(t *testing.T) {
	for id, want := range released {
		if action, state, err := Decode(id); err != nil || describe(action, state) != want {
			t.Errorf("%s\n got %s, %v\nwant %s", id, describe(action, state), err, want)
		}
	}
	actions := []Action{
		First, Back, Next, Last, Auto, Pause, Share, GIF, Reveal, Play, Move, Undo, Restart, Hint, GiveUp, Boast,
		SolveForm, CheckForm, EnterOutputs, OutputsForm,
	}
	if got := fmt.Sprintf("%s %d %d", actions, []Flags{Spoiler, Private, Copy, Attempt, AnyProblem, Hinted}, OwnerOf("123456789")); got != "fbnlapsgrymuzhqcSCEO [1 2 4 8 16 32] 3421780262" {
		t.Errorf("the actions, flags or owners have changed: %s", got)
	}
}

func TestTheLargestEmojiBoardLeavesRoomForALongRoute(t *testing.T) {
	board := fixture.Board(t, strings.Repeat("#", 15)+" #RBO..........# "+strings.Repeat("#.............# ", 9)+strings.Repeat("#", 15))
	s := State{Problem: 15653, Board: board}
	for s.Fits() {
		s.Route += "L"
	}
	if len(s.Route) < 120 {
		t.Errorf("only %d moves fit", len(s.Route)-1)
	}
}

func TestDamagedIDsAreRefused(t *testing.T) {
	good := State{Problem: 15644, Board: fixture.Board(t, "##### #ROB# #####"), Route: "R"}.Pack().For(Next)
	bad := []string{"", "1", "2" + good[1:], good + "AA", good + "!", State{Problem: 1234}.Pack().For(Next),
		State{Problem: 16954, Board: fixture.Board(t, "##### #ROB# #####")}.Pack().For(Next)}
	for cut := range len(good) {
		bad = append(bad, good[:cut])
	}
	for _, id := range bad {
		if _, _, err := Decode(id); !errors.Is(err, text.UnknownButton) {
			t.Errorf("%q: got %v", id, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for id := range released {
		f.Add(id)
	}
	f.Fuzz(func(t *testing.T, id string) {
		action, state, err := Decode(id)
		if err != nil {
			return
		}
		if _, again, err := Decode(state.Pack().For(action)); err != nil || describe(action, again) != describe(action, state) {
			t.Fatalf("%s does not survive packing: %v", describe(action, state), err)
		}
	})
}
