package card

import (
	"cmp"
	"context"
	"errors"

	"escapebot/bot/chat"
)

// Store reads the records that can be reached from one place. It needs View Channel and Read Message History.
type Store struct {
	Discord chat.Discord
	Place   chat.Place
}

// ErrGone means that a card has been deleted.
var ErrGone = errors.New("the card has been deleted")

// ThreadOf returns a card's thread: the one that it was posted in, or else the one that was started from it.
func (s Store) ThreadOf(card chat.ID) chat.ID {
	if s.Place.Kind == chat.Thread {
		return s.Place.Channel
	}
	return card
}

// Get returns the card that a button names, as it is now.
func (s Store) Get(ctx context.Context, id chat.ID) (*Card, error) {
	channel, err := s.ChannelOf(ctx, id)
	if err != nil {
		return nil, err
	}
	m, err := s.Discord.Message(ctx, channel, id)
	if found := Of(ctx, m); found != nil || err != nil && !isAbsent(err) {
		return found, err
	}
	return nil, ErrGone
}

// ChannelOf returns where a card is. The message that a thread was started from has the thread's ID, and is in its parent.
func (s Store) ChannelOf(ctx context.Context, card chat.ID) (chat.ID, error) {
	switch {
	case card != s.Place.Channel:
		return s.Place.Channel, nil
	case s.Place.Parent != "":
		return s.Place.Parent, nil
	default:
		return s.Discord.Parent(ctx, s.Place.Channel)
	}
}

// Find returns the card of the thread that is the store's place, or nil. It is the message that the thread was started from,
// or else on the thread's first page, so that a long thread with no card costs no more than a short one.
// If that page is full, a new card would not be found.
func (s Store) Find(ctx context.Context) (_ *Card, isFull bool, _ error) {
	starter, doubt := s.Get(ctx, s.Place.Channel)
	if starter != nil {
		return starter, false, nil
	}
	if errors.Is(doubt, ErrGone) {
		doubt = nil
	}
	page, err := s.Discord.History(ctx, s.Place.Channel, "")
	for _, m := range page {
		if found := Of(ctx, m); found != nil {
			return found, false, nil
		}
	}
	return nil, len(page) == chat.Page, cmp.Or(err, doubt)
}

// isAbsent is also true where a forum is asked for a message, since only its posts have any.
func isAbsent(err error) bool {
	return errors.Is(err, chat.UnknownMessage) || errors.Is(err, chat.UnknownChannel) || errors.Is(err, chat.WrongChannelType)
}
