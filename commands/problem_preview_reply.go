package commands

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
	"escapebot/solver/problemfile"
	"escapebot/solver/rules"
)

// This file writes the message of a preview.

// sampleExhibits are labelled so that the form reads them back.
func sampleExhibits(samples []problemfile.Sample) (all []stress.Exhibit) {
	for i, s := range samples {
		all = append(all, stress.Exhibit{Label: text.Say("Sample input %d", "예제 입력 %d", i+1), Content: s.Input})
		if s.Output != "" {
			all = append(all, stress.Exhibit{Label: text.Say("Sample output %d", "예제 출력 %d", i+1), Content: s.Output})
		}
	}
	return all
}

// reply carries the whole draft, whatever is wrong with it.
func (p *preview) reply(update bool) (chat.Reply, error) {
	lang := p.call.Lang
	files, err := p.files()
	if p.faults != nil && p.page != "" {
		files = append(files, textFile(pageFile, p.page))
	}
	m := chat.Message{Content: clipped(p.account().In(lang)), Files: files, Rows: p.buttons(), Menu: p.judges()}
	p.call.writer.addEvidence(&m, p.exhibits, text.Text{})
	// The exhibits and the files push the start off a phone's screen, and only the embed stands below them.
	if last := lines(m.Embed, p.upshot().In(lang)); utf8.RuneCountInString(last) <= chat.MaxEmbed {
		m.Embed = last
	}
	return chat.Reply{Message: m, Private: true, Update: update, Refused: p.faults != nil}, cmp.Or(p.failure, err)
}

func (p *preview) upshot() text.Text {
	switch {
	case p.faults != nil:
		return text.Join(" ", text.Verbatim("⚠️"), p.faults[0])
	case p.isSaved:
		return cardIsSaved
	default:
		return text.Join("\n", append(slices.Clone(p.findings), text.Say("If I have read the problem right, press 📌.", "문제를 맞게 읽었다면 📌 버튼을 눌러 주세요."))...)
	}
}

func (p *preview) account() text.Text {
	head := text.Say("**%s** — a preview, which only you see", "**%s** — 나만 보는 미리보기", p.name())
	if p.isSaved {
		head = text.Say("**%s** — %s", "**%s** — %s", p.name(), cardIsSaved)
	}
	parts := []text.Text{head}
	for _, fault := range p.faults {
		parts = append(parts, text.Join(" ", text.Verbatim("⚠️"), fault))
	}
	if p.Samples != nil {
		parts = append(parts, text.Counted(len(p.Samples), "I read %d sample.", "I read %d samples.", "예제 %d개를 읽었어요."))
	}
	if parts = append(parts, p.findings...); p.faults == nil {
		parts = append(parts, whoAnswers(p.assignment))
	}
	if parts = append(parts, text.Verbatim(rulesLine(shorten(p.Rules, rules.MaxLength)))); p.Guessed && p.Rules != "" {
		parts = append(parts, guessedInPreview)
	}
	return text.Join("\n", parts...)
}

func (p *preview) state() button.State {
	return p.call.fresh(button.State{Problem: p.listed, Links: button.Links{Card: p.call.state.Card}})
}

func (p *preview) buttons() (rows [][]chat.Button) {
	s := p.state()
	row := []chat.Button{{Emoji: "✏️", Label: fixButton.In(s.Lang), ID: s.For(button.CardForm), Primary: p.faults != nil}}
	if label := text.Say("Post", "올리기"); p.faults == nil && !p.isSaved {
		if s.Card != "" {
			label = text.Say("Change the card", "카드에 반영")
		}
		row = slices.Insert(row, 0, chat.Button{Emoji: "📌", Label: label.In(s.Lang), ID: s.For(button.PostCard), Primary: true})
	}
	if !slices.Contains(p.faults, whichLanguage) {
		return [][]chat.Button{row}
	}
	var languages []chat.Button
	for _, s.Language = range button.Languages {
		languages = append(languages, chat.Button{Label: s.Language.Name, ID: s.For(button.ChooseLanguage)})
	}
	return [][]chat.Button{languages, row}
}

func (p *preview) judges() *chat.Menu {
	if p.listed != nil {
		return nil
	}
	s, chosen := p.state(), p.site()
	menu := &chat.Menu{ID: s.For(button.ChooseJudge), Placeholder: text.Say("Which site is it from?", "어느 사이트의 문제인가요?").In(s.Lang)}
	for _, site := range button.Sites {
		s.Site = &site
		menu.Items = append(menu.Items, chat.Item{ID: s.For(button.ChooseJudge), Label: judgeName(&site).In(s.Lang), Chosen: chosen != nil && *chosen == site})
	}
	menu.Items = append(menu.Items, chat.Item{ID: menu.ID, Label: text.Say("Another site", "그 밖의 사이트").In(s.Lang)})
	return menu
}

var guessedInPreview = text.Say("I guessed this line from the samples. With ✏️ you can put the problem's real limits in it, and I then find more mistakes.",
	"이 규칙은 예제를 보고 짐작한 거예요. ✏️ 버튼으로 문제의 실제 제한을 적어 주면 실수를 더 잘 찾아요.")
