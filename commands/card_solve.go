package commands

import (
	"context"
	"slices"

	"escapebot/bot/chat"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
	"escapebot/solver"
)

// This file answers /solve and /check for a card.

// cardSolve opens the form of /solve. The reply is private, so that a card's channel does not fill with answers.
var cardSolve = onCard(func(_ context.Context, c *call) (chat.Reply, error) {
	c.form, c.private = solveForm, true
	return c.draft().open()
})

// adoptForInput gives a query that has an input its card's problem. It reports whether only accepted code can answer that.
func (t thread) adoptForInput(ctx context.Context) (needsCode bool, err error) {
	if err = t.adopt(ctx, *t.paste); err != nil {
		return false, err
	}
	if needsCode = t.assignment != nil && !t.assignment.hasSolver(); !needsCode {
		t.state.Card = "" // the reply holds its problem, and needs the room in its buttons
	}
	return needsCode, nil
}

// byCode is what accepted code makes of an input.
type byCode struct {
	panel
	input   solver.Input
	outputs []stress.Exhibit // at least one
}

func askAccepted(ctx context.Context, c *call) (r byCode, err error) {
	if off := codeIsOff(c); !off.IsEmpty() {
		return r, text.Join(" ", text.Say("Only accepted code can answer this problem.", "이 문제의 답은 통과한 코드로만 구할 수 있어요."), off)
	}
	if r.input, err = c.parser.only(ctx, *c.assignment); err != nil {
		return r, err
	}
	if r.panel, err = c.thread.candidates(ctx); err != nil {
		return r, err
	}
	written := r.input.Text()
	if r.members != nil {
		err = atBench(ctx, c, 1, c.assignment.maker, c.assignment.Samples, func(ctx context.Context, b bench) (err error) {
			if err = r.seat(ctx, b); err == nil {
				r.outputs, err = r.answers(ctx, written)
			}
			return err
		})
	}
	switch {
	case err != nil:
	case r.members == nil:
		err = text.Join("\n", append([]text.Text{howToAccept}, r.notes...)...)
	case r.outputs == nil:
		err = text.Join(" ", text.Say("The accepted code gave no answer for this input, so the problem may not allow it.",
			"통과한 코드가 이 입력에서는 답을 내지 못했어요. 문제에서 주어지지 않는 입력일 수 있어요."), r.input.Note())
	}
	return r, err
}

// only reads the query's one input as an assignment's.
func (p parser) only(ctx context.Context, a assignment) (solver.Input, error) {
	pasted, err := p.open(ctx)
	if err != nil {
		return solver.Input{}, err
	}
	problem, err := a.maker(ctx)
	if err != nil {
		return solver.Input{}, err
	}
	inputs, err := pasted.As(problem)
	if err != nil {
		return solver.Input{}, err
	}
	return inputs.Only()
}

func (r byCode) message(c *call, news text.Text) chat.Message {
	return chat.Message{Content: "**" + c.assignment.name().In(c.Lang) + "** — " + news.In(c.Lang)}
}

func (r byCode) foot(c *call) string {
	if c.assignment.Guessed {
		return r.footnotes(c.Lang) // breaking a guess is not worth a note
	}
	return lines(note(r.input, c.Lang), r.footnotes(c.Lang))
}

func solveByCode(ctx context.Context, c *call) (chat.Reply, error) {
	r, err := askAccepted(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	m := r.message(c, text.Say("what the accepted code prints", "통과한 코드의 출력"))
	c.writer.addEvidence(&m, []stress.Exhibit{{Label: failingInput, Content: r.input.Text()}}, text.Text{})
	if len(r.outputs) > 1 {
		m.Content = lines(m.Content, acceptedDisagree.In(c.Lang))
	}
	for _, output := range r.outputs {
		const short = 150 // bytes, so that three fit
		switch file := textFile("output.txt", output.Content+"\n"); {
		case c.hides():
			file.Name = spoilerPrefix + file.Name
			fallthrough
		case len(output.Content) > short:
			m.Content = lines(m.Content, output.Label.In(c.Lang)+" "+outputInFile.In(c.Lang))
			c.writer.attach(&m, file)
		default:
			m.Content = lines(m.Content, output.Label.In(c.Lang), codeBlock(strangerSafe.Replace(output.Content)))
		}
	}
	m.Content = shorten(lines(m.Content, r.foot(c)), chat.MaxContent)
	return chat.Reply{Message: m}, nil
}

// checkByCode shows no answer, as /check never does.
func checkByCode(ctx context.Context, c *call) (chat.Reply, error) {
	r, err := askAccepted(ctx, c)
	if err != nil {
		return chat.Reply{}, err
	}
	typed := c.value(answerOption).String
	isTyped := func(output stress.Exhibit) bool { // an option has no line breaks
		return slices.Equal(solver.SplitValues(output.Content), solver.SplitValues(typed))
	}
	news := text.Say("⚠️ The accepted code prints something else. That alone is no mistake, since a problem may have several right answers.",
		"⚠️ 통과한 코드의 답과 달라요. 정답이 여러 가지인 문제도 있어서, 다르다는 것만으로 틀렸다고 할 수는 없어요.")
	switch {
	case len(r.outputs) > 1:
		news = acceptedDisagree
	case isTyped(r.outputs[0]):
		news = text.Say("✅ The accepted code prints the same.", "✅ 통과한 코드의 답과 같아요.")
	}
	m := r.message(c, text.Join("\n", news, text.Say("Your answer: %s", "내 답: %s", text.Code(typed))))
	if m.Content = lines(m.Content, r.foot(c)); len(r.outputs) > 1 {
		c.writer.addEvidence(&m, r.outputs, text.Text{})
	}
	return chat.Reply{Message: m}, nil
}
