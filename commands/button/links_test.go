package button_test

import (
	"reflect"
	"testing"

	"escapebot/commands/button"
	"escapebot/internal/judge/program"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// These IDs are in people's chat history, and must never change.
func TestTheButtonsOfCardsKeepTheirMeaning(t *testing.T) {
	const card, code, author = "1400000000000000001", "1400000000000000002", "18446744073709551615"
	onCard, forCard := button.State{Lang: text.Korean, Links: button.Links{Author: author}}, button.Links{Card: card}
	onMark := button.State{Links: button.Links{Card: card, Shared: code, Author: author}}
	for _, c := range []struct {
		id     string
		action button.Action
		state  button.State
	}{
		{"3IFAAAAAAAB__________8ACQB", button.CardSolve, onCard},
		{"3TFAAAAAAAB__________8ACQB", button.CardJudge, onCard},
		{"3VFAAAAAAAB__________8ACQB", button.Compare, onCard},
		{"3eFAAAAAAAB__________8ACQB", button.EditCard, onCard},
		{"3ICgAAAAAAARPP__________wAJAA", button.CardSolve, button.State{Problem: problems.Find(2206), Links: onCard.Links}},
		{"3AFAAAAAAAB__________8JtuZKjsYAAMAJAA", button.Accept, button.State{Links: button.Links{Card: card, Author: author}}},
		{"3WFAAAAAAAB__________8TbcyVHYwAAom25kqOxgAAwAkAA", button.Retract, onMark},
		{"3AFAAAAAAAB__________8TbcyVHYwAAom25kqOxgAAwAkAA", button.Accept, onMark},
		{"3FFAAAAAAAACbbmSo7GAADACQA", button.CardForm, button.State{Links: forCard}},
		{"3NFAAAAAAAACbbmSo7GAADACQA", button.PostCard, button.State{Links: forCard}},
		{"3DFACAAAAAACbbmSo7GAADACQA", button.ChooseJudge, button.State{Links: forCard, Site: new(solver.SWEA)}},
		{"3LFABgAAAAACbbmSo7GAADACQA", button.ChooseLanguage, button.State{Links: forCard, Language: program.C}},
		{"3JFABgAAAAACbbmSo7GAADACQA", button.JudgeForm, button.State{Links: forCard, Language: program.C}},
		{"3KFAAAAAAAACbbmSo7GAADACQA", button.ShareCode, button.State{Links: forCard}},
	} {
		if action, got, err := button.Decode(t.Context(), c.id, ""); err != nil || action != c.action || !reflect.DeepEqual(got, c.state) {
			t.Errorf("%s: got %c, %+v, %v", c.id, action, got, err)
		}
		if id := c.state.For(c.action); id != c.id {
			t.Errorf("%s is now written %s", c.id, id)
		}
	}
}
