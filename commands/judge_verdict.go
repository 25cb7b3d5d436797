package commands

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/judge/program"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
)

// maxShownInput is the most bytes of a failing input that are put in a message.
const maxShownInput = 600

// strangerSafe keeps what code has written from passing for a verdict.
var strangerSafe = strings.NewReplacer("✅", "?", "❌", "?")

func (c *call) verdict(s submission, report stress.Report) chat.Reply {
	verdict := report.Verdict()
	head, f := lines(verdict.Text.In(c.Lang), c.judgedAs(s)), report.Finding
	switch {
	case verdict.Standing == stress.Passed:
		return c.carrying(s, lines(head, small(noProof.In(c.Lang))), c.verdictButtons(s, button.State{}, chat.Button{})...)
	case f == nil:
		return c.carrying(s, head, c.againButtons(s)...)
	}
	// Shrinking has dropped the cases after the one that fails.
	last, input := len(f.Test.Cases)-1, f.Test.Text()
	failure := c.fresh(button.State{Problem: c.state.Problem, Content: &f.Test.Cases[last]})
	if isLarge(*failure.Content) || !failure.Fits() {
		failure.Content, failure.Flags, failure.Place = nil, button.InFile, last
	}
	shown := lines(failingInput.In(c.Lang), codeBlock(input))
	if len(input) > maxShownInput {
		shown = inputAttached.In(c.Lang)
	}
	buttons := c.verdictButtons(s, failure, chat.Button{})
	if f.Blameless() {
		buttons = c.againButtons(s)
	}
	reply := c.carrying(s, lines(head, shown), buttons...)
	c.addEvidence(&reply.Message, report.Exhibits(), text.Join("\n", report.Advice()...))
	if len(input) > maxShownInput || failure.Has(button.InFile) {
		c.attach(&reply.Message, textFile(inputFile, input), c.Lang)
	}
	return reply
}

func (c *call) notCompiled(s submission, refused program.BuildError) chat.Reply {
	reply := c.carrying(s, lines(stress.NotCompiled(refused).Text.In(c.Lang), c.judgedAs(s)), c.verdictButtons(s, button.State{}, chat.Button{})...)
	if refused.Output != "" {
		c.addEvidence(&reply.Message, []stress.Exhibit{{Label: compilerSaid, Content: refused.Output}}, text.Text{})
	}
	return reply
}

// judgedAs ends the head of a verdict, which is the part that is shared.
func (c *call) judgedAs(s submission) string {
	judged := small(c.state.Problem.Name().In(c.Lang) + " · " + s.language.Name)
	if c.Submitted && !fitsField(c.Values[codeField.name].String+"  ") { // Discord cuts a longer paste off without a word
		return lines(judged, "⚠️ "+formCutOff(maxField).In(c.Lang))
	}
	return judged
}

// addEvidence adds to a message's text or, where that has no room, to its embed, with shorter lines.
func (c *call) addEvidence(m *chat.Message, exhibits []stress.Exhibit, advice text.Text) {
	const widest, narrowest = 120, 15
	written := func(width int) string {
		var parts []string
		for _, exhibit := range exhibits {
			parts = append(parts, exhibit.Label.In(c.Lang), codeBlock(strangerSafe.Replace(strings.Join(stress.Excerpt(exhibit.Content, width), "\n"))))
		}
		return lines(append(parts, advice.In(c.Lang))...)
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
func (c *call) verdictButtons(s submission, failure button.State, link chat.Button) (row []chat.Button) {
	if failure.Content != nil || failure.Has(button.InFile) {
		row = append(row, chat.Button{Emoji: "▶️", Label: rightReplayButton.In(c.Lang), ID: failure.For(button.Reveal), Primary: true})
		row = append(row, searchButton(failure, pack(failure))...)
	}
	if link.URL == "" {
		failure.Problem = c.state.Problem
		link = chat.Button{Emoji: "🧵", Label: shareButtonText.In(c.Lang), ID: c.fresh(failure).For(button.ShareCode)}
	}
	return append(append(row, c.fixButton(s)...), link)
}

// shareCode posts a verdict and its code, behind a spoiler. What the code printed stays private, as it may quote the code.
func shareCode(ctx context.Context, c *call) (chat.Reply, error) {
	return c.shareOnce(ctx, func(context.Context) (sharing, error) {
		s, err := c.carriedCode()
		if err != nil {
			return sharing{}, err
		}
		if s.language == nil {
			return sharing{}, text.UnknownButton
		}
		verdict, _, _ := strings.Cut(c.Message.Content, "\n-# ")
		head, hiddenCode := lines(verdict, c.judgedAs(s), rulesLine(c.rules)), s.file()
		hiddenCode.Name = spoilerPrefix + hiddenCode.Name
		writeUp := chat.Message{Content: head, Files: []chat.File{hiddenCode}}
		if err := c.addJudgedInput(&writeUp); err != nil {
			return sharing{}, err
		}
		writeUp.Content = lines(writeUp.Content, codeIsHidden.In(c.Lang), c.sharedBy())
		mark, _, _ := strings.Cut(verdict, " ")
		return sharing{
			title:   c.threadTitle(mark + " " + s.language.Name),
			public:  chat.Message{Content: lines(head, c.sharedBy())},
			writeUp: writeUp,
			linked: func(link chat.Button) chat.Message {
				return chat.Message{Content: c.Message.Content, Embed: lines(c.Message.Embeds...), Rows: [][]chat.Button{c.verdictButtons(s, c.state, link)}}
			},
		}, nil
	})
}

// addJudgedInput copies the whole input that a verdict speaks of. Its buttons hold only the last case.
func (c *call) addJudgedInput(m *chat.Message) error {
	if i := slices.IndexFunc(c.Message.Attachments, func(file chat.Attachment) bool { return file.Name == inputFile }); i >= 0 {
		input, err := c.readFile(c.Message.Attachments[i])
		c.attach(m, textFile(inputFile, input), c.Lang)
		return err
	}
	label := failingInput.In(c.Lang)
	if _, block, shown := strings.Cut(c.Message.Content, label+"\n```\n"); shown && c.state.Content != nil {
		input, _, _ := strings.Cut(block, "\n```")
		m.Content = lines(m.Content, label, codeBlock(input))
	}
	return nil
}

var (
	shareButtonText   = text.Say("Share", "공유")
	rightReplayButton = text.Say("Right solution", "올바른 풀이")
	failingInput      = text.Say("Input:", "입력:")
	inputAttached     = text.Say("The input is too long to show, and is attached.", "입력이 너무 길어서 파일로 첨부했어요.")
	compilerSaid      = text.Say("The compiler said:", "컴파일러 메시지:")
	codeIsHidden      = text.Say("The code is behind the spoiler.", "코드는 스포일러로 가려 두었어요.")
	noProof           = text.Say("These are my own inputs, so the judge may still find a mistake.", "봇이 만든 입력으로 채점한 결과라서, 실제 채점에서는 틀릴 수도 있어요.")
)
