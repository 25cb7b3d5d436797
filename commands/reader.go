package commands

import (
	"context"
	"slices"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
	"escapebot/solver/problems"
)

// reader fills a query in, from a command's options or else from a button and the message that it stands under.
type reader struct {
	*query
	inbox inbox
}

// route reads all that needs no download, and returns the code that answers the query.
func (r reader) route(ctx context.Context) (answer, error) {
	if r.Place.Kind == chat.Thread && !strings.HasPrefix(r.Place.Name, ownThread) {
		r.clues = []string{r.Place.Name}
	}
	if r.Command == "" {
		return r.readButton(ctx)
	}
	i := slices.IndexFunc(commands, func(c command) bool { return c.Key() == r.Command })
	if i < 0 {
		return nil, text.Say(
			"I don't know that command or option any more. Reload Discord and try `/help`.",
			"지금은 없는 명령어나 옵션이에요. 디스코드를 새로 고친 뒤 `/도움말`을 확인해 주세요.")
	}
	return commands[i].run, r.readOptions(commands[i])
}

// readOptions gathers the options that commands share, in the shape in which a form can carry them on.
func (r reader) readOptions(cmd command) (err error) {
	r.private, r.form, r.state = cmd.private, cmd.form, r.fresh(button.State{})
	if option, given := r.Values[privateOption.Key()]; given {
		r.private, r.public = option.Bool, !option.Bool
	}
	r.readRules(r.value(rulesOption.Label).String)
	if r.value(spoilerOption.Label).Bool {
		r.state.Flags |= button.Spoiler
	}
	if option, given := r.Values[problemLabel.Key()]; given && (r.Command != helpLabel.Key() || !asksForRules(option.String)) {
		r.state.Problem, err = problems.Index.Lookup(option.String)
	}
	return err
}

// readButton takes the state of a button, a menu's item or a form.
func (r reader) readButton(ctx context.Context) (_ answer, err error) {
	line := heldRules(r.Message)
	if r.action, r.state, err = button.Decode(ctx, r.CustomID, line); err != nil {
		return nil, err
	}
	a, known := actions[r.action]
	if !known || !a.needs(r.state) {
		return nil, text.UnknownButton
	}
	chosen := r.state.Has(button.Chosen)
	r.private, r.public, r.form = r.state.Has(button.Private), r.state.Has(button.Public), forms[r.action]
	r.state.Flags &^= button.Private | button.Public | button.Chosen
	if r.Submitted {
		line = r.value(rulesOption.Label).String
	}
	if r.readRules(line); r.form == nil {
		return a.run, nil
	}
	if r.state = r.fresh(r.state); r.Submitted {
		return a.run, nil
	}
	// A form's ID on a button is ✏️ Fix, and on a menu's item it submits the form again as it was.
	if !chosen {
		a.run = func(_ context.Context, c *call) (chat.Reply, error) { return c.draft().open() }
	}
	return a.run, r.readDraft()
}

// readRules makes the reply private unless it was asked not to be, since contests forbid discussing a live problem.
func (r reader) readRules(typed string) {
	r.rules = strings.TrimSpace(fromOneLine.Replace(typed))
	r.private = r.private || r.rules != "" && r.form != nil && !r.public
}

// input gets the text that should hold an input, from wherever this kind of query has it.
func (r reader) input(ctx context.Context) error {
	board, given := r.Values[boardOption.Key()]
	switch file := r.value(fileOption.Label).File; {
	case r.Command == judgeLabel.Key(), r.action == button.JudgeForm, r.action == button.CardForm: // its file is code
	case r.Command == solveMenu.Key():
		return r.readMessage(ctx)
	case r.action == button.EditRules, r.action == button.OtherProblem:
		return r.readSent()
	case r.action == button.Example:
		r.state, r.paste, r.private = r.fresh(button.State{Problem: r.state.Problem}), &r.state.Problem.Example, true
	case r.state.Has(button.InFile), r.action == button.Share && r.state.Has(button.Spoiler) && r.state.Content == nil:
		return r.readOwnFile()
	case file != nil && board.String != "":
		return text.Say(
			"You gave both `board` and `file`. Give just one.",
			"`보드`와 `파일`을 둘 다 주셨어요. 하나만 넣어 주세요.")
	case file != nil:
		return r.readFile(*file)
	case given:
		r.paste = &board.String
	}
	return nil
}

func (r reader) readFile(file chat.Attachment) error {
	content, err := r.inbox.text(file)
	r.paste, r.filed, r.clues = &content, true, slices.Insert(r.clues, 0, file.GivenName())
	return err
}
