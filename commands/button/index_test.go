package button_test

import (
	"reflect"
	"testing"

	"escapebot/commands/button"
	"escapebot/internal/judge/program"
	"escapebot/solver/problems"
)

// An ID has twelve bits for it. One more would carry into the next digit.
func TestAnIndexIsKeptOrRefused(t *testing.T) {
	const highest = 1<<12 - 1
	for _, index := range []int{highest, highest + 1} {
		packed := button.State{Problem: problems.Find(2206), Place: index}.Pack()
		if packed == "" && index > highest {
			continue
		}
		if _, got, err := button.Decode(t.Context(), packed.For(button.Next), ""); err != nil || got.Place != index {
			t.Errorf("index %d comes back as %d (%v)", index, got.Place, err)
		}
	}
}

// The IDs were written by the release that had one field for all of these.
func TestEachActionReadsItsOwnArgument(t *testing.T) {
	p := problems.Find(13459)
	example, _ := p.Read(p.Example)
	board := &example.Cases[0]
	all := button.State{Problem: p, Step: 7, Place: 9, Move: 'R', Set: 2, Form: button.CheckForm, Language: program.C}
	for id, want := range map[string]button.State{
		"3nAahG5mMw-IabKncAcAAAAAaSaAA": {Content: board, Step: 7},
		"3rCgCQAAAABpJoAA":              {Place: 9},
		"3mAahG5mMw-IabKncAEAAAAAaSaAA": {Content: board, Move: 'R'},
		"3ECgAgAAAABpJoAA":              {Set: 2},
		"3OCgAgAAAABpJoAA":              {Set: 2},
		"3RAahG5mMw-IabKncEMAAAAAaSaAA": {Content: board, Form: button.CheckForm},
		"3oCgQwAAAABpJoAA":              {Form: button.CheckForm},
		"3JCgAwAAAABpJoAA":              {Language: program.C},
		"3jCgAwAAAABpJoAA":              {Language: program.C},
	} {
		action, got, err := button.Decode(t.Context(), id, "")
		if want.Problem = p; err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s: got %+v, %v", id, got, err)
		}
		if all.Content = want.Content; all.For(action) != id {
			t.Errorf("%s is now written %s", id, all.For(action))
		}
	}
}

func TestAChosenStartKeepsItsPlaceInAnID(t *testing.T) {
	const id, line = "3mAWgKC7rPSYJSQDQkAIAAAAAvQwsCABRA", "from top"
	action, s, err := button.Decode(t.Context(), id, line)
	if err != nil || s.Start != 3 || s.Flags != button.Hinted || s.Route != "D" || s.Move != 'R' || s.For(action) != id {
		t.Errorf("got %+v, %v", s, err)
	}
}
