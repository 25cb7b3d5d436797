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

// replayMenu opens the replays of a paste's cases. One that no button can hold is read again from an attached copy of the paste.
type replayMenu struct {
	chat.Menu
	needsFile bool
}

func (c *call) newReplayMenu() *replayMenu {
	return &replayMenu{Menu: chat.Menu{ID: c.state.For(button.Reveal), Placeholder: replayMenuText.In(c.Lang)}}
}

// add takes a case's place in the paste, and its number among those that are listed with it, if it has one.
func (m *replayMenu) add(c *call, place, nth int, one solver.Case) {
	if len(m.Items) == chat.MaxChoices {
		return
	}
	s, label := c.state, one.Name()
	if nth > 0 {
		label = nthLabel(one.Problem, nth)
	}
	s.Place, s.Nth, s.Problem, s.Content = place, nth, one.Problem, &one.Content
	if !s.Fits() {
		s.Content, s.Flags, m.needsFile = nil, s.Flags|button.InFile, true
	}
	if s.Fits() {
		m.Items = append(m.Items, chat.Item{ID: s.For(button.Reveal), Label: label.In(c.Lang), Description: one.Title.In(c.Lang) + " · " + size(one)})
	}
}

// addTo takes the problem of the first input.
func (m *replayMenu) addTo(c *call, message *chat.Message, p *solver.Problem) {
	message.Menu = &m.Menu
	s := c.about(p)
	s.Flags |= button.InFile
	if change := changeButton(s, solveForm); change != nil {
		message.Rows, m.needsFile = append(message.Rows, change), true
	}
	if m.needsFile {
		name := inputFile
		if c.hides() {
			name = spoilerPrefix + name // it may have answers in it
		}
		message.Files = append(message.Files, textFile(name, *c.paste))
	}
}

// listed is an output as a list shows it.
func (c *call) listed(output string) string {
	if c.hides() {
		return hidden(output)
	}
	return inline(output)
}

// listCases gives the judge's whole output for an input of several cases.
func (c *call) listCases(ctx context.Context, input solver.Input) (chat.Message, error) {
	message, menu := chat.Message{Content: headline(c.about(input.Problem), casesText(len(input.Cases)).In(c.Lang))}, c.newReplayMenu()
	if c.hides() {
		// The button sends the input again, for a private reply.
		again := c.state
		again.Problem, again.Flags, menu.needsFile = input.Problem, again.Flags|button.Chosen|button.Private|button.InFile, true
		message.Rows = [][]chat.Button{{{Emoji: "💡", Label: answersButton.In(c.Lang), ID: again.For(button.SolveForm)}}}
		message.Content = lines(message.Content, hiddenFoot(input.Case(0), c.Lang))
	} else {
		printed, err := input.Output(ctx)
		if err != nil {
			return message, err
		}
		c.addOutput(&message, printed, c.Lang)
		message.Content = clipped(lines(message.Content, note(input, c.Lang), stated(input.Case(0), c.Lang)))
	}
	for i := range input.Cases {
		menu.add(c, i, i+1, input.Case(i))
	}
	menu.addTo(c, &message, input.Problem)
	return message, nil
}

// listing is one input's line in a list of answers.
type listing struct {
	line   string    // enough to stand alone
	detail text.Text // why it has no route, or why its pasted answer is wrong
}

// listEntries gives a line for each input. What is wrong with a damaged one is for the asker alone.
func (c *call) listEntries(ctx context.Context, inputs []paste.FoundInput) (chat.Reply, error) {
	marked, err := c.markEntries(ctx, inputs)
	if err != nil {
		return chat.Reply{}, err
	}
	for i, input := range inputs {
		inputs[i].Problem = marked.problemOf(input)
	}
	head := lines(text.Join(" — ", text.Say("**%s**", "**%s**", boardsText(len(inputs))), marked.tally()).In(c.Lang),
		small(c.state.Ground().Note().In(c.Lang)), rulesLine(c.rules))
	listings, damage := make([]listing, len(inputs)), []text.Text(nil)
	for i, input := range inputs {
		if listings[i], err = c.listing(ctx, input, marked.rulings[i]); err != nil {
			return chat.Reply{}, err
		}
		if !input.Sound() {
			damage = append(damage, text.InBoard(i+1, input.Damage))
		}
	}
	var brief, full []string
	for i, l := range listings {
		if l.detail.IsEmpty() && inputs[i].Sound() && !c.hides() {
			l.detail = cmp.Or(inputs[i].Doubt, whyNot(ctx, inputs[i].Input))
		}
		line := fmt.Sprintf("**%d.** %s", i+1, l.line)
		brief, full = append(brief, line), append(full, strings.TrimSpace(line+" "+l.detail.In(c.Lang)))
	}
	reply := chat.Reply{Message: chat.Message{Content: lines(head, lines(full...))}}
	if !fitsMessage(reply.Content + strings.Repeat(" ", roomForNotes)) {
		reply.Files, reply.Content = []chat.File{textFile("answers.md", reply.Content+"\n")}, lines(head, lines(brief...))
	}
	menu, place := c.newReplayMenu(), 0
	for i, input := range inputs {
		for j := range input.Cases {
			nth := i + 1
			if input.In.Cases != layout.One {
				nth = place + j + 1
			}
			menu.add(c, place+j, nth, input.Case(j))
		}
		place += max(1, len(input.Cases))
	}
	menu.addTo(c, &reply.Message, inputs[0].Problem)
	if damage != nil {
		const shown = 5
		reply.Then = new(c.refusal(text.Join("\n", damage[:min(len(damage), shown)]...)))
	}
	return reply, nil
}

func (c *call) listing(ctx context.Context, input paste.FoundInput, ruling *solver.Ruling) (listing, error) {
	if !input.Sound() {
		return listing{line: "⚠️ " + unreadableText.In(c.Lang)}, nil
	}
	output, err := input.Output(ctx)
	l := listing{line: size(input.Case(0)) + " → " + c.listed(output)}
	if !isByRules(input.Problem) {
		l.line = input.ID.String() + " · " + l.line
	}
	if ruling != nil {
		if l.line += " " + ruling.Mark(); !ruling.Right {
			l.detail = pastedAnswer(spell(input.Problem, input.Expected), ruling.Reason)
		}
	}
	return l, err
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
	unreadableText = text.Say("I could not read this one.", "이 입력은 읽지 못했어요.")
)

func boardsText(n int) text.Text { return text.Counted(n, "%d board", "%d boards", "입력 %d개") }

func casesText(n int) text.Text { return text.Say("%d cases", "케이스 %d개", n) }
