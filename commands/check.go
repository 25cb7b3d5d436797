package commands

import (
	"context"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/diagnose"
	"escapebot/internal/paste"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

const maxField = 4000 // characters in a form's field

var checkCommand = command{
	Command: chat.Command{Label: text.CheckCommand, Options: []chat.Option{
		{Label: text.AnswerOption, Kind: chat.StringOption, Required: true},
		boardOption, fileOption, problemOption(false),
		{Label: text.PrivateByDefaultOption, Kind: chat.BoolOption},
	}},
	private: true,
	run:     check,
}

func check(ctx context.Context, c *call) (chat.Reply, error) {
	typed := c.value(text.AnswerOption).String
	if c.paste == nil {
		if len(typed) > maxField {
			return chat.Reply{}, text.AnswerTooLong(maxField)
		}
		field := chat.Field{Name: text.AnswerOption.Key(), Label: text.AnswerField.In(c.Lang), Value: typed}
		return c.form(button.CheckForm, text.CheckCommand, field), nil
	}
	board, err := paste.One(*c.paste, c.state.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	answer, err := paste.Answer(typed, board.Puzzle())
	if err != nil {
		return chat.Reply{}, err
	}
	release, err := c.reserve(ctx, isLarge(board))
	if err != nil {
		return chat.Reply{}, err
	}
	defer release()

	s := c.state
	if s.Problem == 0 {
		s.Flags |= button.AnyProblem
	}
	s.Board, s.Problem = board, puzzles.Meant(board, s.Problem)[0].ID
	r, err := newReport(ctx, s, answer)
	if err != nil {
		return chat.Reply{}, err
	}
	message := chat.Message{Content: lines(r.head, r.foot)}
	attempt := s
	attempt.Route, attempt.Flags = answer.Route, s.Flags|button.Attempt
	switch {
	case r.Right:
	case r.RouteAtFault && attempt.Fits():
		v := r.view(attempt)
		message = v.at(v.replay.Steps, false)
	case r.RouteAtFault && isLarge(board):
		rows, cols := board.Grid().Size()
		alt := text.ReplayAlt(board.Puzzle().Name, rows, cols, r.Reason)
		c.attachGIF(ctx, &message, "attempt.gif", solver.NewReplay(board, answer.Route), alt, s.Lang)
	case !isLarge(board):
		message.Rows = [][]chat.Button{revealButton(s.Lang, s.Pack())}
	}
	return chat.Reply{Message: message}, nil
}

// report is a ruling, worded.
type report struct {
	solver.Ruling
	head, foot string
}

func newReport(ctx context.Context, s button.State, answer solver.Answer) (report, error) {
	problems := puzzles.Meant(s.Board, s.Problem)
	if s.Has(button.AnyProblem) {
		problems = s.Board.Puzzle().Problems
	}
	ruling, err := solver.JudgeAny(ctx, s.Board, problems, answer)
	if err != nil {
		return report{}, err
	}
	if ruling.RouteAtFault {
		answer = solver.Answer{Route: answer.Route} // as the replay's buttons will remember it
	}
	r := report{Ruling: ruling, foot: rangeNote(s.Board, s.Lang), head: lines(
		headline(ruling.Problem.ID, s.Lang, ruling.Mark()+" "+reasonFor(ruling).In(s.Lang)),
		text.YourAnswer(s.Board.Puzzle().Spell(answer)).In(s.Lang))}
	if ruling.Right && len(ruling.Rejected) > 0 {
		r.foot = lines(small(text.WrongFor(list(ruling.Rejected)).In(s.Lang)), r.foot)
	}
	result := diagnose.Result{Run: diagnose.Run{Board: s.Board, Answer: answer}, Verdict: ruling.Verdict}
	causes, err := diagnose.Causes(ctx, ruling.Problem, []diagnose.Result{result})
	if len(causes) > 0 {
		r.foot = lines(text.PossibleCauses.In(s.Lang), advice(causes[:min(len(causes), diagnose.MaxGuesses)], s.Lang), r.foot)
	}
	return r, err
}

// reasonFor names the problems that accept an answer, where it was judged for several.
func reasonFor(r solver.Ruling) text.Text {
	if r.Right && len(r.Accepted)+len(r.Rejected) > 1 {
		return text.RightFor(list(r.Accepted), r.Reason)
	}
	return r.Reason
}

// view replays the wrong route, which ends where it fails.
func (r report) view(s button.State) view {
	return view{state: s, head: r.head, foot: r.foot, replay: solver.NewReplay(s.Board, s.Route),
		more: func(packed button.Packed) []chat.Button { return revealButton(s.Lang, packed) }}
}

func attemptView(ctx context.Context, s button.State) (view, error) {
	r, err := newReport(ctx, s, solver.Answer{Route: s.Route})
	return r.view(s), err
}

func revealButton(lang text.Lang, packed button.Packed) []chat.Button {
	return []chat.Button{{Emoji: "💡", Label: text.RevealButton.In(lang), ID: packed.For(button.Reveal)}}
}
