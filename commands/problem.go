package commands

import (
	"cmp"
	"context"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
)

// This file is the way from /problem to a card: the form, a private preview that carries the draft, and 📌.

var problemCommand = command{
	Command: chat.Command{Label: problemCommandLabel, Options: []chat.Option{{Kind: chat.StringOption, Autocomplete: true, Label: text.Label{
		Name: problemLabel.Name, Description: text.Say("A listed problem; leave it out for any other", "목록에 있는 문제예요. 다른 문제라면 비워 두세요")}}}},
	private: true,
	run: func(ctx context.Context, c *call) (chat.Reply, error) {
		if c.state.Problem != nil {
			return postCard(ctx, c, assignment{listed: c.state.Problem}, c.ID)
		}
		return cardDraft{}.form(c.state), c.thread.checkRoom(ctx, timeBeforeAForm)
	},
}

var editCard = onCard(func(ctx context.Context, c *call) (chat.Reply, error) {
	if c.found.Author != c.User {
		return chat.Reply{}, text.Say("Only %s, who posted this card, can edit it.", "카드는 올린 사람(%s)만 고칠 수 있어요.", mention(c.found.Author))
	}
	return cardForm(ctx, c)
})

// cardForm opens the form with what a card or a preview holds, or takes it back.
// Where it was opened from a card and all is well, the card changes at once, since only then does that take no permission.
func cardForm(ctx context.Context, c *call) (chat.Reply, error) {
	d, err := c.inbox.cardDraft(c.state.Problem)
	if !c.Submitted {
		return d.form(c.state), err
	}
	isOnCard := c.state.Card != "" && c.Message.ID == c.state.Card
	if isOnCard {
		c.Progress = func(text.Text) {} // it would take the card's place
	}
	p := newPreview(c, d)
	p.note(err)
	p.note(p.fill(c.Values, c.inbox))
	p.check(ctx)
	if !isOnCard || p.faults != nil {
		return p.reply(c.Message.ID != "" && !isOnCard)
	}
	p.isSaved = true
	m, err := cardMessage(ctx, c, p.assignment)
	shown, previewErr := p.reply(false)
	return chat.Reply{Message: m, Update: true, Then: &shown}, cmp.Or(err, previewErr)
}

// chooseInPreview answers a preview's menu of judges, and its buttons for languages.
func chooseInPreview(ctx context.Context, c *call) (chat.Reply, error) {
	d, err := c.inbox.cardDraft(c.state.Problem)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case c.action == button.ChooseLanguage:
		d.accepted.language = c.state.Language
	case c.state.Site == nil:
		d.Judge = ""
	default:
		d.Judge = c.state.Site.String()
	}
	p := newPreview(c, d)
	p.check(ctx)
	return p.reply(true)
}

// postPreview answers 📌, which only a preview with no fault has.
func postPreview(ctx context.Context, c *call) (chat.Reply, error) {
	a, err := c.inbox.assignment(c.Message, c.state.Problem)
	switch {
	case err != nil:
		return chat.Reply{}, err
	case a.listed == nil && (a.Samples == nil || strings.TrimSpace(a.Rules) == ""):
		return chat.Reply{}, text.UnknownButton
	case c.state.Card != "":
		return saveCard(ctx, c, a)
	default:
		return postCard(ctx, c, a, c.Message.ID)
	}
}

var problemCommandLabel = text.Label{Name: problemLabel.Name,
	Description: text.Say("Post a card and a thread for any problem", "어떤 문제든 카드로 올리고 스레드를 열어요")}

var leaveProblemOut = text.Say("To post a problem that is not listed, send `/problem` alone.", "목록에 없는 문제를 올리려면 옵션 없이 `/문제`만 보내세요.")
