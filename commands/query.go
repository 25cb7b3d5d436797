package commands

import (
	"context"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/commands/card"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/rules"
)

// query is what was asked, whether by a command, a button or a form.
type query struct {
	chat.Request
	action  button.Action
	state   button.State // the button's, or a new one made from a command's options
	private bool         // whether a command's or a form's reply is
	public  bool         // the private option said no
	form    *form        // that holds what was typed, or could
	rules   string       // as typed, or as the message that was pressed on holds them

	paste    *string         // the text that should hold an input, if the request has any
	filed    bool            // it came in a file
	clues    []string        // to its problem besides the talk around it, the nearest first
	ruledOut *solver.Problem // by 🔀

	found      *card.Card  // that the query is about, once that has been looked for
	assignment *assignment // what that card holds
	unread     text.Text   // why the thread could not be searched for one
}

func (q *query) value(option text.Label) chat.Value { return q.Values[option.Key()] }

// hides reports whether the reply must keep its answers from those who see it.
func (q *query) hides() bool { return q.state.Has(button.Spoiler) && !q.private }

// fresh returns a state for a new message that belongs to the asker.
func (q *query) fresh(s button.State) button.State {
	s.Lang, s.Owner = q.Lang, button.OwnerOf(q.User)
	return s
}

// about returns the query's state for a message of its own about a problem.
func (q *query) about(p *solver.Problem) button.State {
	s := q.fresh(q.state)
	s.Problem = p
	return s
}

// options is the state that keeps a command's options for later. Rules are kept as text, beside the input.
func (q *query) options() button.State {
	s := q.state
	s.Flags &^= button.Recognised
	if isByRules(s.Problem) {
		s.Problem = nil
	}
	switch {
	case q.public:
		s.Flags |= button.Public
	case q.private:
		s.Flags |= button.Private
	}
	return s
}

// compileRules makes the query's rules, if it has any, its problem.
func (q *query) compileRules(ctx context.Context) error {
	if q.rules == "" || isByRules(q.state.Problem) {
		return nil
	}
	if q.state.Problem != nil {
		q.state.Problem = nil // so that ✏️ Fix has a field for the rules
		return text.Say("You gave both `problem` and `rules`. Give just one.", "`문제`와 `규칙`을 둘 다 주셨어요. 하나만 넣어 주세요.")
	}
	p, err := rules.Compile(ctx, q.rules)
	if err == nil {
		q.state.Problem = p
	}
	return err
}
