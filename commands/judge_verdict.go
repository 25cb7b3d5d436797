package commands

import (
	"cmp"
	"context"
	"strings"
	"unicode/utf8"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/commands/card"
	"escapebot/internal/judge/program"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
)

// maxShownInput is the most bytes of a failing input that are put in a message.
const maxShownInput = 600

// strangerSafe keeps what code has written from passing for a verdict.
var strangerSafe = strings.NewReplacer("✅", "?", "❌", "?")

func (r receipt) verdict(report ruling) chat.Reply {
	verdict := report.Verdict()
	head, f, input := lines(verdict.Text.In(r.Lang), r.judgedAs(), report.footnotes), report.Finding, report.Input()
	switch {
	case verdict.Standing == stress.Passed:
		return r.reply(lines(head, small(noProof.In(r.Lang))), r.verdictButtons(button.State{}, chat.Button{})...)
	case f == nil && !report.CutShort: // there were only samples to go by
		return r.reply(head, r.verdictButtons(button.State{}, chat.Button{})...)
	case f == nil:
		return r.reply(head, r.againButtons()...)
	case input == "":
		reply := r.reply(head, r.againButtons()...)
		r.writer.addEvidence(&reply.Message, report.Exhibits(), text.Text{})
		return reply
	}
	shown := lines(failingInput.In(r.Lang), codeBlock(input))
	if len(input) > maxShownInput {
		shown = inputAttached.In(r.Lang)
	}
	buttons, advice := r.verdictButtons(r.failure(f), chat.Button{}), report.Advice()
	if f.Blameless() {
		buttons = r.againButtons()
	}
	if len(report.dissent) > 0 {
		advice = append(advice, acceptedDisagree)
	}
	reply := r.reply(lines(head, shown), buttons...)
	r.writer.addEvidence(&reply.Message, append(report.Exhibits(), report.dissent...), text.Join("\n", advice...))
	r.writer.attach(&reply.Message, textFile(inputFile, input))
	return reply
}

// failure is the state of the case that a program fails on. It is empty if no solver can replay that.
func (r receipt) failure(f *stress.Finding) button.State {
	if r.state.Problem == nil {
		return button.State{}
	}
	// Shrinking has dropped the cases after the one that fails.
	last := len(f.Input.Cases) - 1
	s := r.fresh(button.State{Problem: r.state.Problem, Content: &f.Input.Cases[last], Links: r.state.Links})
	if isLarge(s.Case()) || !s.Fits() {
		s.Content, s.Flags, s.Place = nil, button.InFile, len(f.Earlier)+last
	}
	return s
}

func (r receipt) notCompiled(refused program.BuildError) chat.Reply {
	reply := r.reply(lines(stress.NotCompiled(refused).Text.In(r.Lang), r.judgedAs()), r.verdictButtons(button.State{}, chat.Button{})...)
	if refused.Output != "" {
		r.writer.addEvidence(&reply.Message, []stress.Exhibit{{Label: compilerSaid, Content: refused.Output}}, text.Text{})
	}
	return reply
}

// judgedAs ends the head of a verdict, which is the part that is shared.
func (r receipt) judgedAs() string {
	problem := cmp.Or(r.assignment, &assignment{listed: r.state.Problem})
	judged := small(problem.name().In(r.Lang) + " · " + r.language.Name)
	if r.Submitted && !fitsField(r.Values[codeField.name].String+"  ") { // Discord cuts a longer paste off without a word
		return lines(judged, "⚠️ "+formCutOff.In(r.Lang))
	}
	return judged
}

// addEvidence adds to a message's text or, where that has no room, to its embed, with shorter lines.
func (w writer) addEvidence(m *chat.Message, exhibits []stress.Exhibit, advice text.Text) {
	const widest, narrowest = 120, 15
	written := func(width int) string {
		var parts []string
		for _, exhibit := range exhibits {
			parts = append(parts, exhibit.Label.In(w.lang), codeBlock(strangerSafe.Replace(strings.Join(stress.Excerpt(exhibit.Content, width), "\n"))))
		}
		return lines(append(parts, advice.In(w.lang))...)
	}
	if whole := lines(m.Content, written(widest)); utf8.RuneCountInString(whole) <= chat.MaxContent-roomForNotes {
		m.Content = whole
		return
	}
	width := widest
	for width > narrowest && utf8.RuneCountInString(written(width)) > chat.MaxEmbed {
		width /= 2
	}
	m.Embed = written(width)
}

// verdictButtons take the state of the failing input, if there is one. Link leads to where the code has been shared, if it has.
func (r receipt) verdictButtons(failure button.State, link chat.Button) (row []chat.Button) {
	if failure.Content != nil || failure.Has(button.InFile) {
		row = append(row, chat.Button{Emoji: "▶️", Label: rightReplayButton.In(r.Lang), ID: failure.For(button.Reveal), Primary: true})
		row = append(row, searchButton(failure, failure.Pack())...)
	}
	if link.URL == "" {
		failure.Problem, failure.Links = r.state.Problem, r.state.Links
		link = chat.Button{Emoji: "🧵", Label: shareButtonText.In(r.Lang), ID: r.fresh(failure).For(button.ShareCode)}
	}
	return append(append(row, r.fixButton()...), link)
}

// codeSharing is a verdict and its code, behind a spoiler. What the code printed stays private, as it may quote the code.
func codeSharing(ctx context.Context, c *call) (sharing, error) {
	s, err := c.inbox.carriedCode()
	if err != nil || s.language == nil {
		return sharing{}, cmp.Or[error](err, text.UnknownButton)
	}
	r := receipt{c.query, s, c.writer}
	verdict, rest, _ := strings.Cut(c.Message.Content, "\n-# ")
	judgedAs, _, _ := strings.Cut(rest, "\n")
	head, links := lines(verdict, small(judgedAs), rulesLine(c.rules)), button.Links{Card: c.thread.cardFor(ctx), Author: c.User}
	writeUp := chat.Message{Content: head, Files: []chat.File{s.fileNamed(card.SharedFile)}}
	foot := codeIsHidden
	if links.Card != "" {
		writeUp.Rows, foot = acceptButton(c.state.Lang, links), text.Join(" ", foot, mayBeMarked)
	}

	// The buttons hold only the last case of the input that the verdict speaks of.
	label := failingInput.In(c.Lang)
	if file := carried(c.Message, inputFile); file != nil {
		var input string
		input, err = c.inbox.text(*file)
		c.writer.attach(&writeUp, textFile(inputFile, input))
	}
	if _, block, shown := strings.Cut(c.Message.Content, label+"\n```\n"); shown {
		input, _, _ := strings.Cut(block, "\n```")
		writeUp.Content = lines(writeUp.Content, label, codeBlock(input))
	}
	writeUp.Content = lines(writeUp.Content, foot.In(c.Lang), sharedBy(c.User, c.state.Lang))
	mark, _, _ := strings.Cut(verdict, " ")
	return sharing{
		card:    links.Card,
		details: []string{mark + " " + s.language.Name},
		public:  chat.Message{Content: lines(head, sharedBy(c.User, c.state.Lang))},
		writeUp: writeUp,
		linked: func(link chat.Button) chat.Message {
			return chat.Message{Content: c.Message.Content, Embed: lines(c.Message.Embeds...), Rows: [][]chat.Button{r.verdictButtons(c.state, link)}}
		},
	}, err
}

var (
	rightReplayButton = text.Say("Right solution", "올바른 풀이")
	failingInput      = text.Say("Input:", "입력:")
	inputAttached     = text.Say("The input is too long to show, and is attached.", "입력이 너무 길어서 파일로 첨부했어요.")
	compilerSaid      = text.Say("The compiler said:", "컴파일러 메시지:")
	codeIsHidden      = text.Say("The code is behind the spoiler.", "코드는 스포일러로 가려 두었어요.")
	noProof           = text.Say("These are my own inputs, so the judge may still find a mistake.", "봇이 만든 입력으로 채점한 결과라서, 실제 채점에서는 틀릴 수도 있어요.")
)
