package commands

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/layout"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver"
)

// answerList answers a paste of several cases or inputs.
type answerList struct {
	*query
	writer  writer
	skipped int // the cases that come before its menu's
}

func newList(c *call) answerList {
	l := answerList{query: c.query, writer: c.writer}
	if c.action == button.LaterCases {
		l.skipped = c.state.Nth
	}
	c.state.Nth = 0 // the reply is about no one case
	return l
}

// again is the state of a button that sends the input again, for a private reply.
func (l answerList) again(p *solver.Problem) button.State {
	s := l.state
	s.Problem, s.Flags = p, s.Flags|button.Chosen|button.Private|button.InFile
	return s
}

// ofCases gives the judge's whole output for an input of several cases.
func (l answerList) ofCases(ctx context.Context, input paste.FoundInput) (chat.Message, error) {
	message := chat.Message{Content: headline(l.about(input.Problem), text.Say("%d cases", "케이스 %d개", len(input.Cases)).In(l.Lang))}
	if l.hides() {
		message.Rows = [][]chat.Button{{{Emoji: "💡", Label: answersButton.In(l.Lang), ID: l.again(input.Problem).For(button.SolveForm)}}}
		message.Content = lines(message.Content, hiddenFoot(input.Case(0), l.Lang))
	} else {
		printed, err := input.Output(ctx)
		if err != nil {
			return message, err
		}
		l.writer.addOutput(&message, printed)
		message.Content = clipped(lines(message.Content, note(input.Input, l.Lang), stated(input.Case(0), l.Lang)))
	}
	l.addMenu(&message, []paste.FoundInput{input})
	return message, nil
}

// ofInputs gives a line for each input. What is wrong with a damaged one is for the asker alone.
func (l answerList) ofInputs(ctx context.Context, inputs []paste.FoundInput) (reply chat.Reply, err error) {
	marked := marking{rulings: make([]*solver.Ruling, len(inputs))}
	if !l.hides() {
		if marked, err = markInputs(ctx, l.state.Ground(), inputs); err != nil {
			return reply, err
		}
	}
	brief, full, damage := make([]string, len(inputs)), make([]string, len(inputs)), []text.Text(nil)
	for i := range inputs {
		inputs[i].Problem = marked.problemOf(inputs[i])
		line, err := l.line(ctx, inputs[i], marked.rulings[i])
		if err != nil {
			return reply, err
		}
		brief[i] = fmt.Sprintf("**%d.** %s", i+1, line)
	}
	for i, input := range inputs { // the answers come first, as these may use the time up
		var detail text.Text
		switch ruling := marked.rulings[i]; {
		case !input.Sound():
			damage = append(damage, text.InBoard(i+1, input.Damage))
		case ruling != nil && !ruling.Right:
			detail = pastedAnswer(spell(input.Problem, input.Expected), ruling.Reason)
		case !l.hides():
			detail = cmp.Or(input.Doubt, whyNot(ctx, input.Input))
		}
		full[i] = strings.TrimSpace(brief[i] + " " + detail.In(l.Lang))
	}
	head := lines(text.Join(" — ", text.Say("**%s**", "**%s**", boardsText(len(inputs))), marked.tally()).In(l.Lang),
		small(l.state.Ground().Note().In(l.Lang)), rulesLine(l.rules))
	if reply.Content = lines(head, lines(full...)); clipped(reply.Content) != reply.Content {
		reply.Files, reply.Content = []chat.File{textFile("answers.md", reply.Content+"\n")}, lines(head, lines(brief...))
	}
	l.addMenu(&reply.Message, inputs)
	if damage != nil {
		const most = 5
		reply.Then = new(l.draft().refusal(text.Join("\n", damage[:min(len(damage), most)]...)))
	}
	return reply, nil
}

// line is enough to stand alone. The ruling is on the input's pasted answer, if it has one.
func (l answerList) line(ctx context.Context, input paste.FoundInput, ruling *solver.Ruling) (string, error) {
	if !input.Sound() {
		return "⚠️ " + unreadableText.In(l.Lang), nil
	}
	output, err := input.Output(ctx)
	line := size(input.Case(0)) + " → " + shown(output, l.hides())
	if !isByRules(input.Problem) {
		line = input.ID.String() + " · " + line
	}
	if ruling != nil {
		line += " " + ruling.Mark()
	}
	return line, err
}

// addMenu adds the menu that opens the cases' replays. One that no button can hold is read again from an attached copy of the paste.
func (l answerList) addMenu(m *chat.Message, inputs []paste.FoundInput) {
	whole := l.about(inputs[0].Problem)
	whole.Flags |= button.InFile
	if change := changeButton(whole, solveForm); change != nil {
		m.Rows = append(m.Rows, change)
	}
	needsFile := m.Rows != nil // a list's buttons stand for the whole paste
	m.Menu = &chat.Menu{ID: l.state.For(button.Reveal), Placeholder: replayMenuText.In(l.Lang)}
	for one := range placed(inputs) {
		if one.place < l.skipped {
			continue
		}
		if last := len(m.Menu.Items) - 1; last+1 == chat.MaxChoices { // its last item gives way to one that leads on
			more := l.again(one.Problem)
			more.Nth, needsFile = one.place-1, true
			m.Menu.Items[last] = chat.Item{ID: more.For(button.LaterCases), Label: laterCases.In(l.Lang)}
			break
		}
		s := l.state
		s.Place, s.Nth, s.Problem, s.Content = one.place, one.place+1, one.Problem, &one.Content
		if len(inputs) > 1 && one.In.Cases == layout.One {
			s.Nth = one.input + 1
		}
		if !s.Fits() {
			s.Content, s.Flags, needsFile = nil, s.Flags|button.InFile, true
		}
		if s.Fits() {
			item := chat.Item{ID: s.For(button.Reveal), Label: nthLabel(one.Problem, s.Nth).In(l.Lang), Description: one.Title.In(l.Lang) + " · " + size(one.Case)}
			m.Menu.Items = append(m.Menu.Items, item)
		}
	}
	if file := textFile(inputFile, *l.paste); needsFile {
		if l.hides() {
			file.Name = spoilerPrefix + file.Name // it may have answers in it
		}
		m.Files = append(m.Files, file)
	}
}

// whyNot explains a single case that has no route, if there is time.
func whyNot(ctx context.Context, input solver.Input) text.Text {
	if input.Game != nil && len(input.Cases) == 1 {
		if solution, err := input.Case(0).Solve(ctx); err == nil && !solution.Counted().Wins() {
			return solution.Summary
		}
	}
	return text.Text{}
}

var (
	answersButton  = text.Say("Show the answers", "정답 보기")
	replayMenuText = text.Say("Open a replay", "풀이 과정 보기")
	laterCases     = text.Say("Later cases…", "다음 케이스 보기…")
	unreadableText = text.Say("I could not read this one.", "이 입력은 읽지 못했어요.")
)

func boardsText(n int) text.Text { return text.Counted(n, "%d board", "%d boards", "입력 %d개") }
