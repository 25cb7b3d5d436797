// Package card keeps a problem, and the code that members share for it, in a thread. There is no other store.
//
// Each record is a message of the bot's own, and its first button says what it is: a card, shared code, the mark that
// the real judge accepted that code, or the end of such a mark. Only a card is ever edited, so no write can undo another.
// These messages stay in people's chat history, so what they mean never changes. docs/architecture.md describes them.
package card

import (
	"context"
	"path"
	"slices"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/solver"
)

// The names of a card's files. That of the code ends in its language's extension.
const (
	ProblemFile = "problem.toml"
	CodeFile    = "SPOILER_accepted"
)

// Card is the message that stands for a problem.
type Card struct {
	chat.Posted
	button.State // its language and its author, and its problem if that is listed
}

// Of returns the card that a message is, or nil.
func Of(ctx context.Context, m chat.Posted) *Card {
	if s, ok := record(ctx, m, button.CardSolve); ok {
		return &Card{m, s}
	}
	return nil
}

// Listed is nil for a problem that the card's file describes.
func (c *Card) Listed() *solver.Problem { return c.Problem }

// record reads a message's first button. Anyone can forward one of the bot's messages, and another app can copy it.
func record(ctx context.Context, m chat.Posted, kind button.Action) (button.State, bool) {
	if !m.Ours || button.ActionOf(m.ButtonID) != kind {
		return button.State{}, false
	}
	_, s, err := button.Decode(ctx, m.ButtonID, "")
	return s, err == nil && s.Author != ""
}

// Code returns the file of a message that has a name, less its extension, or nil.
func Code(m chat.Posted, name string) *chat.Attachment {
	i := slices.IndexFunc(m.Attachments, func(a chat.Attachment) bool { return strings.TrimSuffix(a.Name, path.Ext(a.Name)) == name })
	if i < 0 {
		return nil
	}
	return &m.Attachments[i]
}
