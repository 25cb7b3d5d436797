package card

import (
	"context"
	"slices"

	"escapebot/bot/chat"
	"escapebot/commands/button"
)

// SharedFile is the name of the code in a message that shares it, less its language's extension.
const SharedFile = "SPOILER_main"

// Program is code that its author has put on a card, or shared in its thread.
type Program struct {
	Message chat.ID
	Author  chat.ID
	File    chat.Attachment
}

// Programs are all those of a card.
type Programs struct {
	All      []Program // oldest first
	Accepted []Program // by their authors' word, in the order in which that was given
}

// Own returns what the card itself holds: its accepted code, if it has any.
func (c *Card) Own() Programs {
	file := Code(c.Posted, CodeFile)
	if file == nil {
		return Programs{}
	}
	own := Program{c.ID, c.Author, *file}
	return Programs{[]Program{own}, []Program{own}}
}

// Programs reads a card's whole thread. A thread that was never started, or has been deleted, adds none.
func (s Store) Programs(ctx context.Context, c *Card) (Programs, error) {
	found := c.Own()
	for after := c.ID; ; {
		page, err := s.Discord.History(ctx, s.ThreadOf(c.ID), after)
		if err != nil && !isAbsent(err) {
			return c.Own(), err
		}
		for _, m := range page {
			found.apply(ctx, c.ID, m)
			after = m.ID
		}
		if len(page) < chat.Page {
			return found, nil
		}
	}
}

// apply takes in the thread's next message. A record's button offers the opposite of what the record says.
func (p *Programs) apply(ctx context.Context, card chat.ID, m chat.Posted) {
	s, isMark := record(ctx, m, button.Retract)
	if !isMark {
		s, _ = record(ctx, m, button.Accept)
	}
	if s.Card != card {
		return
	}
	isMeant := func(program Program) bool { return program.Message == s.Shared }
	switch file, i := Code(m, SharedFile), slices.IndexFunc(p.All, isMeant); {
	case s.Shared == "" && file != nil:
		p.All = append(p.All, Program{m.ID, s.Author, *file})
	case !isMark:
		p.Accepted = slices.DeleteFunc(p.Accepted, isMeant)
	case i >= 0 && !slices.ContainsFunc(p.Accepted, isMeant):
		p.Accepted = append(p.Accepted, p.All[i])
	}
}
