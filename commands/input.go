package commands

import (
	"context"
	"iter"
	"path"
	"slices"
	"strings"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/naming"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

const (
	maxBoards    = 25
	maxFileMiB   = 4 // holds the judge's largest single case
	maxFileBytes = maxFileMiB << 20
	// smallPaste is the most bytes that are read without a slot. Any typed option is within it.
	smallPaste = 32 << 10

	// inputFile is the name under which a reply carries an input that its buttons cannot.
	inputFile = "board.txt"
	stepsFile = "steps.txt"
)

var (
	boardOption   = chat.Option{Label: text.BoardOption, Kind: chat.StringOption}
	fileOption    = chat.Option{Label: text.FileOption, Kind: chat.FileOption}
	privateOption = chat.Option{Label: text.PrivateOption, Kind: chat.BoolOption}
	spoilerOption = chat.Option{Label: spoilerOptionLabel, Kind: chat.BoolOption}
)

func problemOption(required bool) chat.Option {
	return chat.Option{Label: text.ProblemOption, Kind: chat.StringOption, Required: required, Autocomplete: true}
}

// suggestProblems answers the problem option as it is typed.
func suggestProblems(req *chat.Request) (reply chat.Reply) {
	if req.Command == helpCommandLabel.Key() && mayAskForRules(*req.Typing) {
		reply.Choices = []chat.Choice{{Name: rulesTopic, Value: rulesOptionLabel.Key()}}
	}
	for _, p := range problems.Index.Matching(*req.Typing) {
		if len(reply.Choices) < chat.MaxChoices && (req.Command != playCommandLabel.Key() || isPlayable(p)) {
			reply.Choices = append(reply.Choices, chat.Choice{Name: naming.Suggestion(p), Value: p.ID.String()})
		}
	}
	return reply
}

func (c *call) value(option text.Label) chat.Value { return c.Values[option.Key()] }

// readOptions gathers the options that commands share, in the shape in which a form can carry them on.
func (c *call) readOptions(cmd command) error {
	c.private, c.form = cmd.private, cmd.form
	if option, given := c.Values[text.PrivateOption.Key()]; given {
		c.private, c.public = option.Bool, !option.Bool
	}
	c.takeRules(c.value(rulesOptionLabel).String)
	c.state = c.fresh(button.State{})
	if c.value(spoilerOptionLabel).Bool {
		c.state.Flags |= button.Spoiler
	}
	option, given := c.Values[text.ProblemOption.Key()]
	if !given || c.Command == helpCommandLabel.Key() && asksForRules(option.String) {
		return nil
	}
	var err error
	c.state.Problem, err = problems.Index.Lookup(option.String)
	return err
}

// readPaste gets the text of the board option or field, of the file option, or of the message picked from the menu.
func (c *call) readPaste() (err error) {
	pasted, file := c.value(text.BoardOption).String, c.value(text.FileOption).File
	switch _, given := c.Values[text.BoardOption.Key()]; {
	case c.Command == judgeCommandLabel.Key(), c.action == button.JudgeForm: // its file is code
		return nil
	case c.Command == solveMenuLabel.Key():
		return c.readMessage()
	case c.state.Has(button.InFile):
		return c.readOwnFile()
	case !given && file == nil:
		return nil
	case file != nil && pasted != "":
		return boardAndFile
	case file != nil:
		pasted, err = c.readFile(*file)
	}
	c.paste = &pasted
	return err
}

func isInputFile(file chat.Attachment) bool {
	return strings.TrimPrefix(file.Name, spoilerPrefix) == inputFile
}

func hasInputFile(m chat.Posted) bool { return slices.ContainsFunc(m.Attachments, isInputFile) }

func (c *call) readOwnFile() error {
	i := slices.IndexFunc(c.Message.Attachments, isInputFile)
	if i < 0 {
		return text.UnknownButton
	}
	pasted, err := c.readFile(c.Message.Attachments[i])
	c.paste = &pasted
	if c.form != nil {
		c.state.Flags &^= button.InFile // the reply decides afresh where it keeps the input
	}
	return err
}

// readFile reads a file that holds the input.
func (c *call) readFile(file chat.Attachment) (string, error) {
	content, err := c.readText(file)
	if err == nil {
		c.filed, c.clues = true, append(c.clues, file.GivenName())
	}
	return content, err
}

func (c *call) readText(file chat.Attachment) (string, error) {
	switch {
	case !mayBeText(file):
		return "", notTextFile
	case file.Size > maxFileBytes:
		return "", fileTooLarge(maxFileMiB)
	}
	if err := c.ticket.holdBytes(file.Size); err != nil {
		return "", err
	}
	data, err := c.download(file, maxFileBytes)
	if err != nil {
		return "", downloadFailed
	}
	return string(data), nil
}

// mayBeText goes by what a file is known not to be: Discord gives "1.in" no type at all.
func mayBeText(file chat.Attachment) bool {
	binary := []string{"image/", "video/", "audio/", "application/zip", "application/pdf", "application/vnd."}
	return !slices.ContainsFunc(binary, func(kind string) bool { return strings.HasPrefix(file.Type, kind) })
}

// mayBeInput rules out the program that people attach to a question, too.
func mayBeInput(file chat.Attachment) bool {
	return mayBeText(file) && !slices.Contains(strings.Fields(".c .cc .cpp .java .py .js .ts .go .kt .rs .cs .swift"), strings.ToLower(path.Ext(file.Name)))
}

// case returns the case that a button stands for, from the button itself or from the message's file.
func (c *call) task(ctx context.Context) (_ context.Context, _ solver.Case, err error) {
	if c.state.Content != nil {
		ctx, err = c.reserveFor(ctx, c.state.Case().AsInput())
		return ctx, c.state.Case(), err
	}
	if c.paste == nil || c.state.Problem == nil {
		return ctx, solver.Case{}, text.UnknownButton
	}
	ctx, inputs, err := c.read(ctx)
	if err != nil {
		return ctx, solver.Case{}, err
	}
	for place, one := range tasksOf(inputs.List) {
		if place == c.state.Place {
			ctx, err = c.reserveFor(ctx, one.AsInput())
			return ctx, one, err
		}
	}
	return ctx, solver.Case{}, text.UnknownButton
}

// tasksOf yields each case with its place in a paste, where a damaged input takes up one place.
func tasksOf(inputs []paste.FoundInput) iter.Seq2[int, solver.Case] {
	return func(yield func(int, solver.Case) bool) {
		place := 0
		for _, input := range inputs {
			for i := range input.Cases {
				if !yield(place+i, input.Case(i)) {
					return
				}
			}
			place += max(1, len(input.Cases))
		}
	}
}

var (
	helpCommandLabel = text.Label{Name: text.Say("help", "도움말"),
		Description: text.Say("What this bot does, its problems, and their rules", "사용법과 문제 목록, 문제별 규칙을 알려 줘요")}
	solveMenuLabel     = text.Label{Name: text.Say("Solve board", "보드 풀기")}
	spoilerOptionLabel = text.Label{Name: text.Say("spoiler", "스포일러"),
		Description: text.Say("Hide the answer, so that others can try first", "다른 사람이 먼저 풀어 보도록 답을 가려요")}
	boardAndFile = text.Say(
		"You gave both `board` and `file`. Give just one.",
		"`보드`와 `파일`을 둘 다 주셨어요. 하나만 넣어 주세요.")
	notTextFile = text.Say(
		"That file is not text, and I can't read pictures or documents. Paste the board, or attach it as a `.txt`.",
		"텍스트 파일이 아니에요. 사진이나 문서는 읽지 못하니, 입력을 붙여 넣거나 `.txt`로 올려 주세요.")
	downloadFailed = text.Say(
		"I couldn't download the file from Discord. Try again, or paste the board.",
		"디스코드에서 파일을 받지 못했어요. 다시 해 보거나 입력을 직접 붙여 넣어 주세요.")
)

func fileTooLarge(mib int) text.Text {
	return text.Say(
		"That file is over %d MiB, the limit. Send a smaller one, or use `escapebot solve` in a terminal.",
		"파일은 %d MiB까지만 읽을 수 있어요. 더 작은 파일을 보내거나 터미널에서 `escapebot solve`를 써 주세요.", mib)
}
