package card_test

import (
	"context"
	"slices"
	"testing"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/commands/card"
)

// A thread as this release writes it. It is in people's chat history, and must always be read so.
const cardID, codeID, author = "1400000000000000001", "1400000000000000002", "18446744073709551615"

var (
	theCard = chat.Posted{ID: cardID, Ours: true, ButtonID: "3IFAAAAAAAB__________8ACQB",
		Attachments: []chat.Attachment{{Name: "problem.toml"}, {Name: "SPOILER_accepted.cpp"}}}
	shared = chat.Posted{ID: codeID, Ours: true, ButtonID: "3AFAAAAAAAB__________8JtuZKjsYAAMAJAA",
		Attachments: []chat.Attachment{{Name: "board.txt"}, {Name: "SPOILER_main.py"}}}
	marked   = chat.Posted{Ours: true, ButtonID: "3WFAAAAAAAB__________8TbcyVHYwAAom25kqOxgAAwAkAA"}
	unmarked = chat.Posted{Ours: true, ButtonID: "3AFAAAAAAAB__________8TbcyVHYwAAom25kqOxgAAwAkAA"}
)

// thread is a Discord with one short thread.
type thread struct {
	chat.Discord
	messages []chat.Posted
}

func (d thread) History(context.Context, chat.ID, chat.ID) ([]chat.Posted, error) {
	return d.messages, nil
}

func TestAThreadsRecordsKeepTheirMeaning(t *testing.T) {
	c := card.Of(t.Context(), theCard)
	if c == nil || c.Author != author || theCard.Attachments[0].Name != card.ProblemFile {
		t.Fatalf("the card is %+v", c)
	}
	copied := func(m chat.Posted) chat.Posted {
		m.Ours = false
		return m
	}
	elsewhere, stripped := shared, shared
	elsewhere.ButtonID, stripped.Attachments = button.State{Links: button.Links{Card: "7", Author: author}}.For(button.Accept), nil
	for name, test := range map[string]struct {
		messages      []chat.Posted
		all, accepted int // besides the card's own
	}{
		"shared":                 {[]chat.Posted{shared}, 1, 0},
		"marked twice":           {[]chat.Posted{shared, marked, marked}, 1, 1},
		"taken back":             {[]chat.Posted{shared, marked, marked, unmarked}, 1, 0},
		"marked again":           {[]chat.Posted{shared, marked, unmarked, marked}, 1, 1},
		"deleted":                {[]chat.Posted{marked}, 0, 0},
		"its file deleted":       {[]chat.Posted{stripped, marked}, 0, 0},
		"another card's":         {[]chat.Posted{elsewhere, marked}, 0, 0},
		"copied by a member":     {[]chat.Posted{copied(shared), marked}, 0, 0},
		"marked by a member":     {[]chat.Posted{shared, copied(marked)}, 1, 0},
		"taken back by a member": {[]chat.Posted{shared, marked, copied(unmarked)}, 1, 1},
	} {
		got, err := card.Store{Discord: thread{messages: test.messages}}.Programs(t.Context(), c)
		want := []card.Program{{cardID, author, theCard.Attachments[1]}, {codeID, author, shared.Attachments[1]}}
		if err != nil || !slices.Equal(got.All, want[:1+test.all]) || !slices.Equal(got.Accepted, want[:1+test.accepted]) {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}
