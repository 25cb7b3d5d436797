package commands

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/paste"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

// replayMenu opens the replays of a paste's cases. One that no button can hold is read again from an attached copy of the paste.
type replayMenu struct {
	chat.Menu
	needsFile bool
}

func (c *call) newReplayMenu() *replayMenu {
	return &replayMenu{Menu: chat.Menu{ID: pack(c.state).For(button.Reveal), Placeholder: text.ReplayMenu.In(c.Lang)}}
}

func (m *replayMenu) add(c *call, place int, task engine.Task, label text.Text) {
	if len(m.Items) == chat.MaxChoices {
		return
	}
	s := c.state
	s.Index, s.Problem, s.Case = place, task.Problem, &task.Case
	if !fitsButton(s) {
		s.Case, s.Flags, m.needsFile = nil, s.Flags|button.InFile, true
	}
	if fitsButton(s) {
		m.Items = append(m.Items, chat.Item{ID: pack(s).For(button.Reveal), Label: label.In(c.Lang), Description: task.Title.In(c.Lang) + " · " + size(task)})
	}
}

func (m *replayMenu) addTo(c *call, message *chat.Message) {
	message.Menu = &m.Menu
	if m.needsFile {
		name := inputFile
		if c.state.Has(button.Spoiler) {
			name = spoilerPrefix + name // it may have answers in it
		}
		message.Files = append(message.Files, textFile(name, *c.paste))
	}
}

// listed is an output as a list shows it.
func (c *call) listed(output string) string {
	if c.state.Has(button.Spoiler) {
		return hidden(output)
	}
	return "`" + oneLine(output) + "`"
}

// listReadings gives the answer to each problem that a paste fits.
func (c *call) listReadings(ctx context.Context, readings []paste.Reading) (chat.Message, error) {
	parts, menu := []string{text.SeveralFit.In(c.Lang)}, c.newReplayMenu()
	for _, r := range readings {
		var outputs []string
		for _, entry := range r.Entries {
			output, err := entry.Output(ctx)
			if err != nil {
				return chat.Message{}, err
			}
			outputs = append(outputs, output)
		}
		parts = append(parts, "- **"+r.Problem().Name().In(c.Lang)+"** → "+c.listed(strings.Join(outputs, " / ")))
		menu.add(c, 0, r.Entries[0].Task(0), r.Problem().Name())
	}
	if slices.ContainsFunc(readings, func(r paste.Reading) bool { return r.Entries[0].Expected != nil || len(r.Entries) > 1 }) {
		parts = append(parts, small(text.NameTheProblem.In(c.Lang)))
	}
	message := chat.Message{Content: lines(parts...)}
	menu.addTo(c, &message)
	return message, nil
}

// listCases gives the judge's whole output for an input of several cases.
func (c *call) listCases(ctx context.Context, test engine.Test) (chat.Message, error) {
	printed, err := test.Output(ctx)
	message := chat.Message{Content: headline(test.Problem, c.Lang, text.Cases(len(test.Cases)).In(c.Lang))}
	if c.state.Has(button.Spoiler) {
		message.Content = lines(message.Content, text.AnswerInFile.In(c.Lang), spoilerSafeNote(test, c.Lang))
		c.attach(&message, hiddenFile("answer.txt", printed), c.Lang)
	} else {
		c.addOutput(&message, printed, c.Lang)
		message.Content = lines(message.Content, note(test, c.Lang))
	}
	menu := c.newReplayMenu()
	for i := range test.Cases {
		menu.add(c, i, test.Task(i), text.CaseNumber(i+1))
	}
	menu.addTo(c, &message)
	return message, err
}

// listing is one input's line in a list of answers.
type listing struct {
	line   string    // enough to stand alone
	detail text.Text // why it has no route, or why its pasted answer is wrong
}

// listEntries gives a line for each input. What is wrong with a damaged one is for the asker alone.
func (c *call) listEntries(ctx context.Context, entries []paste.Entry) (chat.Reply, error) {
	rulings, title, err := c.markEntries(ctx, entries)
	if err != nil {
		return chat.Reply{}, err
	}
	listings, damage := make([]listing, len(entries)), []text.Text(nil)
	for i, entry := range entries {
		if listings[i], err = c.listing(ctx, entry, rulings[i]); err != nil {
			return chat.Reply{}, err
		}
		if !entry.Sound() {
			damage = append(damage, text.InBoard(i+1, entry.Damage))
		}
	}
	var brief, full []string
	for i, l := range listings {
		if l.detail.IsEmpty() && entries[i].Sound() && !c.state.Has(button.Spoiler) {
			l.detail = cmp.Or(entries[i].Doubt, whyNot(ctx, entries[i].Test))
		}
		line := fmt.Sprintf("**%d.** %s", i+1, l.line)
		brief, full = append(brief, line), append(full, strings.TrimSpace(line+" "+l.detail.In(c.Lang)))
	}
	reply := chat.Reply{Message: chat.Message{Content: lines(title, lines(full...))}}
	if !fitsMessage(reply.Content + strings.Repeat(" ", roomForNotes)) {
		reply.Files, reply.Content = []chat.File{textFile("answers.md", reply.Content+"\n")}, lines(title, lines(brief...))
	}
	menu := c.newReplayMenu()
	number := 0
	for place, task := range tasksOf(entries) {
		for number++; !entries[min(number, len(entries))-1].Sound() && number < len(entries); {
			number++
		}
		label := text.BoardNumber(number)
		if task.In.Cases != grammar.One {
			label = text.CaseNumber(place + 1)
		}
		menu.add(c, place, task, label)
	}
	menu.addTo(c, &reply.Message)
	if damage != nil {
		const shown = 5
		reply.Then = new(c.refusal(text.Join("\n", damage[:min(len(damage), shown)]...)))
	}
	return reply, nil
}

func (c *call) listing(ctx context.Context, entry paste.Entry, ruling *engine.Ruling) (listing, error) {
	if !entry.Sound() {
		return listing{line: "⚠️ " + text.Unreadable.In(c.Lang)}, nil
	}
	output, err := entry.Output(ctx)
	l := listing{line: fmt.Sprintf("%s · %s → %s", entry.ID, size(entry.Task(0)), c.listed(output))}
	if ruling != nil {
		if l.line += " " + ruling.Mark(); !ruling.Right {
			l.detail = text.PastedAnswer(spell(entry.Problem, entry.Expected), ruling.Reason)
		}
	}
	return l, err
}

// whyNot explains a single case that has no route, if there is time.
func whyNot(ctx context.Context, test engine.Test) text.Text {
	if test.Game != nil && len(test.Cases) == 1 {
		if solution, err := test.Task(0).Solve(ctx); err == nil && !solution.Counted().Wins() {
			return solution.Summary
		}
	}
	return text.Text{}
}

// markEntries judges the pasted answers, and words the list's title. Unless a problem was named, it holds all
// the marble boards to the one that suits their answers best, and makes that the entries' problem.
func (c *call) markEntries(ctx context.Context, entries []paste.Entry) (_ []*engine.Ruling, title string, _ error) {
	title = "**" + text.Boards(len(entries)).In(c.Lang) + "**"
	i := slices.IndexFunc(entries, func(e paste.Entry) bool {
		return e.Expected != nil && len(problems.Meant(e.Problem, c.state.Problem != nil)) > 1
	})
	candidates := []*engine.Problem{nil}
	if i >= 0 {
		candidates = problems.Siblings(entries[i].Problem)
	}
	best, bestScore := make([]*engine.Ruling, len(entries)), -1
	var held *engine.Problem
	for _, candidate := range candidates {
		rulings, score := make([]*engine.Ruling, len(entries)), 0
		for j, entry := range entries {
			if entry.Expected == nil || c.state.Has(button.Spoiler) {
				continue
			}
			p := heldTo(entry.Problem, candidate)
			ruling, err := judge(ctx, entry.Test, []*engine.Problem{p}, entry.Expected)
			if err != nil {
				return nil, "", err
			}
			rulings[j], score = &ruling, score+fit(p, ruling, entry.Expected[0])
		}
		if score > bestScore {
			best, bestScore, held = rulings, score, candidate
		}
	}
	right, judged := 0, 0
	for j, ruling := range best {
		if entries[j].Problem = heldTo(entries[j].Problem, held); ruling != nil {
			if judged++; ruling.Right {
				right++
			}
		}
	}
	if judged > 0 {
		title += " — " + text.Matches(right, judged).In(c.Lang)
	}
	if judged > 0 && held != nil {
		title += " " + text.JudgedAs(held.ID.String()).In(c.Lang)
	}
	return best, title, nil
}

// heldTo returns the sibling, if it is one of the problem's.
func heldTo(p, sibling *engine.Problem) *engine.Problem {
	if sibling != nil && sibling.Game == p.Game {
		return sibling
	}
	return p
}

// fit scores how likely it is that an answer was meant for a problem.
func fit(p *engine.Problem, ruling engine.Ruling, a engine.Answer) (score int) {
	if ruling.Right {
		score += 4
	}
	if p.Takes(a) {
		score += 2
	}
	if ruling.Reason != text.CountRight {
		score++
	}
	return score
}
