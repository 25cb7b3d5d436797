package commands

import (
	"cmp"
	"context"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/paste"
	"escapebot/internal/judge/diagnose"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

var checkCommand = command{
	Command: chat.Command{Label: checkLabel, Options: []chat.Option{
		{Label: answerOption, Kind: chat.StringOption, Required: true},
		boardOption, fileOption, problemOption(false), rulesOption,
		{Label: privateByDefaultOption, Kind: chat.BoolOption},
	}},
	private: true,
	form:    checkForm,
	run:     check,
}

func check(ctx context.Context, c *call) (chat.Reply, error) {
	if c.paste == nil {
		return c.draft().open()
	}
	if needsCode, err := c.thread.adoptForInput(ctx); err != nil {
		return chat.Reply{}, err
	} else if needsCode {
		return checkByCode(ctx, c)
	}
	inputs, err := c.parser.inputs(ctx)
	if err != nil {
		return chat.Reply{}, err
	}
	input, err := inputs.Only()
	if err != nil {
		return chat.Reply{}, err
	}
	const maxOption = 6000 // characters
	if 2*input.Out.Words(input.Cases[0], 0) > maxOption {
		return chat.Reply{}, text.Say(
			"This input's output is too long to type in Discord. In a terminal, `escapebot check INPUT OUTPUT` judges it.",
			"이 입력의 출력은 디스코드에 적기에는 너무 길어요. 터미널에서 `escapebot check 입력파일 출력파일`로 채점해 주세요.")
	}
	answers, err := paste.Answers(c.value(answerOption).String, input)
	if err != nil {
		return chat.Reply{}, err
	}
	r, err := newReport(ctx, c.about(input.Problem), input, answers, c.ticket)
	if err != nil {
		return chat.Reply{}, err
	}
	return chat.Reply{Message: r.message(ctx, c.writer, c.value(answerOption).String)}, nil
}

// message replays a wrong route, and otherwise offers the solution of a case that is wrong.
func (r report) message(ctx context.Context, w writer, typed string) chat.Message {
	message, s, one := chat.Message{Content: clipped(lines(r.head, r.foot))}, r.state, r.Solution.Case
	s.Content = &one.Content
	attempt := s
	attempt.Route, attempt.Step, attempt.Flags = r.route, len(r.route), s.Flags|button.Attempt
	var row []chat.Button
	switch {
	case r.Right:
	case r.RouteAtFault && !isLarge(one) && attempt.Fits():
		v := r.view(attempt)
		message = v.at(v.replay.Steps, false)
	case r.RouteAtFault && isLarge(one):
		w.attachGIF(ctx, &message, "attempt.gif", r.view(attempt).replay, replayAlt(one.Title, size(one), r.Reason))
	case s.Fits():
		row = revealButton(s.Lang, s.Pack())
	}
	if !s.Fits() {
		s.Content, s.Flags = nil, s.Flags|button.InFile
	}
	change := changeButton(s, checkForm)
	if row = append(row, change...); message.Rows == nil && row != nil {
		message.Rows = [][]chat.Button{row}
	}
	// 📐 and 🔀 need what the buttons and the text do not hold. Other rules may read an answer in another way.
	if change != nil && (s.Content == nil || len(r.input.Cases) > 1) {
		w.attach(&message, textFile(inputFile, r.input.Text()))
	}
	if typed = strings.TrimSpace(typed); change != nil && r.shown != typed && (isByRules(s.Problem) || strings.Contains(r.shown, "…")) {
		w.attach(&message, textFile(answerFile, typed))
	}
	return message
}

func spell(p *solver.Problem, answers []solver.Answer) string {
	if len(answers) == 1 {
		return codeSafe(answers[0].Label + p.Spell(answers[0]))
	}
	words := make([]string, len(answers))
	for i, answer := range answers {
		words[i] = answer.Label + p.Spell(answer)
	}
	return codeSafe(solver.Shorten(strings.Join(words, " ")))
}

// report is a ruling, worded.
type report struct {
	solver.Ruling
	state      button.State
	input      solver.Input
	head, foot string
	shown      string       // the answer, as the head spells it
	route      solver.Moves // the answer's, if it is at fault
}

func newReport(ctx context.Context, s button.State, input solver.Input, answers []solver.Answer, t *ticket) (report, error) {
	if err := cmp.Or(t.reserveFor(input), t.reserve(lightWork)); err != nil {
		return report{}, err
	}
	ruling, err := input.Judge(ctx, answers, problems.Meant(s.Problem, s.Ground())...)
	if err != nil {
		return report{}, err
	}
	r, judged := report{Ruling: ruling, state: s, input: input, foot: lines(note(input, s.Lang), stated(input.Case(0), s.Lang))}, ruling.Solution.Problem
	if r.RouteAtFault = r.RouteAtFault && len(answers) == 1; r.RouteAtFault {
		r.route = ruling.Solution.Moves(answers[0])
		answers = []solver.Answer{ruling.Solution.Written(r.route)} // as the replay's buttons will remember it
	}
	s.Problem, r.shown = judged, spell(judged, answers)
	r.head = lines(headline(s, ruling.Mark()+" "+reasonFor(ruling).In(s.Lang)), text.Say("Your answer: `%s`", "내 답: `%s`", r.shown).In(s.Lang))
	if ruling.Right {
		if len(ruling.Rejected) > 0 {
			r.foot = lines(small(text.Say("It would be wrong for %s.", "%s 기준으로는 오답이에요.", list(ruling.Rejected)).In(s.Lang)), r.foot)
		}
		return r, nil
	}
	input.Problem = judged
	diagnosis, err := diagnose.Diagnose(ctx, []diagnose.Result{{Run: diagnose.Run{Input: input, Answers: answers}}})
	if causes := diagnosis.Possible(); len(causes) > 0 {
		r.foot = lines(text.PossibleCauses.In(s.Lang), advice(causes, s.Lang), r.foot)
	}
	return r, err
}

// reasonFor names the problems that accept an answer, where it was judged for several.
func reasonFor(r solver.Ruling) text.Text {
	if r.Right && len(r.Accepted)+len(r.Rejected) > 1 {
		return text.Say("for %s: %s", "%s 기준으로 %s", list(r.Accepted), r.Reason)
	}
	return r.Reason
}

// view replays the wrong route, which ends where it fails.
func (r report) view(s button.State) view {
	c := s.Case()
	board := c.Board()
	return view{state: s, head: r.head, foot: r.foot, replay: c.Game.Replay(board, c.Walk(board, s.Route)),
		more: func(packed button.Packed) []chat.Button {
			return append(revealButton(s.Lang, packed), changeButton(s, checkForm)...)
		}}
}

func attemptView(ctx context.Context, s button.State, t *ticket) (view, error) {
	if s.Problem.Game == nil {
		return view{}, text.UnknownButton
	}
	r, err := newReport(ctx, s, s.Case().AsInput(), []solver.Answer{s.Case().Written(s.Route)}, t)
	return r.view(s), err
}

func revealButton(lang text.Lang, packed button.Packed) []chat.Button {
	return []chat.Button{{Emoji: "💡", Label: revealButtonText.In(lang), ID: packed.For(button.Reveal)}}
}

var (
	checkLabel = text.Label{Name: text.Say("check", "채점"),
		Description: text.Say("Judge your answer to a board, and learn why it is wrong", "내 답을 채점하고, 틀렸다면 이유를 알려 줘요")}
	answerOption = text.Label{Name: text.Say("answer", "답"),
		Description: text.Say("Your answer, such as 5 LDRDL, 5 or -1", "내 답 (예: 5 LDRDL, 5, -1)")}
	privateByDefaultOption = text.Label{Name: privateOption.Name,
		Description: text.Say("Only you see the reply (default: true)", "결과를 나만 볼 수 있어요 (기본값: True)")}
	revealButtonText = text.Say("Show the solution", "풀이 보기")
)
