package commands

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"escapebot/bot/chat"
	"escapebot/commands/card"
	"escapebot/internal/budget"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver/problems"
)

// ownThread begins the name of a thread whose problem is not listed. Its title may be a listed problem's too, and names none.
const ownThread = "🧩 "

// A search for a card holds up every command in a thread, and a form must open within Discord's three seconds.
const (
	searchTime      = 10 * time.Second
	timeBeforeAForm = time.Second
)

// thread finds the card that a query is about, and the code that has been shared for it.
type thread struct {
	*query
	inbox inbox
}

func (t thread) store() card.Store { return card.Store{Discord: t.Discord, Place: t.Place} }

// adopt gives a query the problem of its card, if it has one. The talk around its input or its code may name another.
func (t thread) adopt(ctx context.Context, talk string) (err error) {
	found, err := t.card(ctx, searchTime)
	if found == nil {
		return err
	}
	a, err := t.inbox.assignment(found.Posted, found.Listed())
	if err != nil || t.state.Card == "" && namesAnother(talk, a) {
		return err
	}
	t.state.Card, t.state.Problem, t.rules = found.ID, a.listed, ""
	if t.found, t.assignment = found, &a; a.hasSolver() {
		t.rules = strings.TrimSpace(a.Rules)
	}
	return nil
}

func namesAnother(talk string, a assignment) bool {
	named := paste.New(problems.Index, talk, maxBoards).Names()
	if a.listed != nil {
		return !named.IsEmpty() && !slices.Contains(named.Problems, a.listed)
	}
	return named.Only() != nil && !slices.Contains(problems.Index.Named(a.Title).Problems, named.Only())
}

// card returns the one that the query's button names or, if the query names no problem, that of its thread. It may be nil.
func (t thread) card(ctx context.Context, within time.Duration) (*card.Card, error) {
	switch pressed := card.Of(ctx, t.Message); {
	case pressed != nil && pressed.ID == t.state.Card:
		return pressed, nil
	case aListedProblem(t.state), t.state.Card == "" && (t.state.Problem != nil || t.rules != ""):
		return nil, nil
	case t.state.Card != "":
		var found *card.Card
		err := t.read(ctx, within, func(ctx context.Context) (err error) {
			found, err = t.store().Get(ctx, t.state.Card)
			return err
		})
		return found, err
	default:
		found, _ := t.search(ctx, within)
		return found, nil
	}
}

// search looks for the card of the query's thread, if it is in one. The query goes on if that fails, and keeps the reason.
func (t thread) search(ctx context.Context, within time.Duration) (found *card.Card, isFull bool) {
	if t.Place.Kind != chat.Thread {
		return nil, false
	}
	err := t.read(ctx, within, func(ctx context.Context) (err error) {
		found, isFull, err = t.store().Find(ctx)
		return err
	})
	errors.As(err, &t.unread)
	return found, isFull
}

// cardFor returns the ID of the card that the query's problem is shared under, if there is one.
// That is also the thread's own if the query named the same listed problem.
func (t thread) cardFor(ctx context.Context) chat.ID {
	if t.state.Card == "" && aListedProblem(t.state) {
		if found, _ := t.search(ctx, searchTime); found != nil && found.Listed() == t.state.Problem {
			return found.ID
		}
	}
	return t.state.Card
}

// programs returns those of the query's card. With an error, they are only the card's own.
func (t thread) programs(ctx context.Context) (card.Programs, error) {
	found := t.found.Own()
	err := t.read(ctx, time.Minute, func(ctx context.Context) (err error) {
		found, err = t.store().Programs(ctx, t.found)
		return err
	})
	return found, err
}

// read has a time limit of its own, as a download has. Its errors are texts.
func (t thread) read(ctx context.Context, within time.Duration, read func(context.Context) error) error {
	if why := t.unreadable(); !why.IsEmpty() {
		return why
	}
	defer budget.Pause(ctx)()
	ctx, cancel := context.WithTimeout(ctx, within)
	defer cancel()
	switch err := read(ctx); {
	case err == nil:
		return nil
	case errors.Is(err, card.ErrGone):
		return cardIsGone
	default:
		return cannotRead(whyRefused(err))
	}
}

// unreadable tells why the store cannot be read from here, if that is known without trying.
func (t thread) unreadable() text.Text {
	if why := obstacleAt(t.Place, chat.ViewChannel|chat.ReadHistory); !why.IsEmpty() {
		return cannotRead(why)
	}
	return text.Text{}
}

func cannotRead(why text.Text) text.Text {
	return text.Say("I cannot read a problem's card or its thread here: %s.", "여기서는 문제 카드와 그 스레드를 읽을 수 없어요. %s.", why)
}

var cardIsGone = text.Say("This problem's card has been deleted. `/problem` posts a new one.", "이 문제의 카드가 삭제되었어요. `/문제`로 새로 올릴 수 있어요.")
