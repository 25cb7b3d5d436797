package commands

import (
	"cmp"
	"context"
	"iter"
	"path"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/paste"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

const (
	maxBoards    = 25
	maxFileMiB   = 4 // holds the judge's largest single case
	maxFileBytes = maxFileMiB << 20
	// smallPaste is the most bytes that are read without a slot. Any typed option is within it.
	smallPaste = 32 << 10

	// inputFile is the name under which a reply carries an input that its buttons cannot.
	inputFile = "board.txt"
)

var (
	boardOption   = chat.Option{Label: text.BoardOption, Kind: chat.StringOption}
	fileOption    = chat.Option{Label: text.FileOption, Kind: chat.FileOption}
	privateOption = chat.Option{Label: text.PrivateOption, Kind: chat.BoolOption}
	spoilerOption = chat.Option{Label: text.SpoilerOption, Kind: chat.BoolOption}
)

func problemOption(required bool) chat.Option {
	return chat.Option{Label: text.ProblemOption, Kind: chat.StringOption, Required: required, Autocomplete: true}
}

// suggestProblems answers the problem option as it is typed.
func suggestProblems(req *chat.Request) (reply chat.Reply) {
	for _, p := range problems.Matching(*req.Typing) {
		if len(reply.Choices) < chat.MaxChoices && (req.Command != text.PlayCommand.Key() || isPlayable(p)) {
			reply.Choices = append(reply.Choices, chat.Choice{Name: problems.Suggestion(p), Value: chat.Value{String: p.ID.String()}})
		}
	}
	return reply
}

func (c *call) value(option text.Label) chat.Value { return c.Values[option.Key()] }

// readOptions gathers the options that commands share, in the shape in which a form can carry them on.
func (c *call) readOptions(cmd command) error {
	c.private, c.form = cmd.private, cmd.form
	if option, given := c.Values[text.PrivateOption.Key()]; given {
		c.private = option.Bool
	}
	c.state = c.fresh(button.State{})
	if c.value(text.SpoilerOption).Bool {
		c.state.Flags |= button.Spoiler
	}
	option, given := c.Values[text.ProblemOption.Key()]
	if !given {
		return nil
	}
	var err error
	// A client that has not yet reloaded the commands sends an integer.
	c.state.Problem, err = problems.Lookup(cmp.Or(option.String, strconv.Itoa(option.Int)))
	return err
}

// readPaste gets the text of the board option or field, of the file option, or of the message picked from the menu.
func (c *call) readPaste() (err error) {
	pasted, file := c.value(text.BoardOption).String, c.value(text.FileOption).File
	switch _, given := c.Values[text.BoardOption.Key()]; {
	case c.Command == text.SolveMenu.Key():
		return c.readMessage()
	case c.state.Has(button.InFile):
		return c.readOwnFile()
	case !given && file == nil:
		return nil
	case file != nil && pasted != "":
		return text.BoardAndFile
	case file != nil:
		pasted, err = c.readFile(*file)
	}
	c.paste = &pasted
	return err
}

// readMessage finds the part of a message that holds its input: our own buttons, its text, or else a text file.
func (c *call) readMessage() error {
	// One of our own messages may show any step, but its buttons have the board and the problem.
	action, own, _ := button.Decode(c.Message.ButtonID)
	if !own.Has(button.AnyProblem) {
		c.state.Problem = own.Problem
	}
	c.state.Flags |= own.Flags & button.Spoiler
	if own.Case != nil {
		c.paste = new(own.Task().Input())
		return nil
	}
	if slices.ContainsFunc(c.Message.Attachments, isInputFile) && c.Message.ButtonID != "" {
		return c.readOwnFile()
	}
	if action == button.Reveal {
		return text.ListOfAnswers
	}
	said := lines(append([]string{c.Message.Content}, c.Message.Embeds...)...)
	c.paste, c.Values = &said, map[string]chat.Value{boardField.name: {String: said}}
	i := slices.IndexFunc(c.Message.Attachments, mayBeInput)
	if i < 0 || holdsInput(said) {
		return nil
	}
	// Talk such as "7 9 fails" is an input too, so a file is looked at first unless the text has a board.
	filed, err := c.readFile(c.Message.Attachments[i])
	if err == nil {
		c.paste, c.clues = &filed, append(c.clues, paste.New(said, maxBoards).Talk())
	}
	return err
}

// holdsInput reports whether some text has a sound input with a board in it.
func holdsInput(said string) bool {
	fits, _ := paste.New(said, maxBoards).Fits(problems.Recognised())
	readings := fits.Exact
	for _, near := range fits.Near {
		readings = append(readings, near.Reading)
	}
	hasBoard := func(e paste.Entry) bool { return e.Sound() && (e.In.Cells != nil || e.In.Lists != nil) }
	return slices.ContainsFunc(readings, func(r paste.Reading) bool { return slices.ContainsFunc(r.Entries, hasBoard) })
}

func isInputFile(file chat.Attachment) bool {
	return strings.TrimPrefix(file.Name, spoilerPrefix) == inputFile
}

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

func (c *call) readFile(file chat.Attachment) (string, error) {
	switch {
	case !mayBeText(file):
		return "", text.NotTextFile
	case file.Size > maxFileBytes:
		return "", text.FileTooLarge(maxFileMiB)
	}
	if err := c.ticket.holdBytes(file.Size); err != nil {
		return "", err
	}
	data, err := c.Discord.Download(c.ticket.ctx, file, maxFileBytes)
	if err != nil {
		return "", text.DownloadFailed
	}
	c.filed, c.clues = true, append(c.clues, file.Name)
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

// task returns the case that a button stands for, from the button itself or from the message's file.
func (c *call) task(ctx context.Context) (_ context.Context, _ engine.Task, err error) {
	if c.state.Case != nil {
		ctx, err = c.reserveFor(ctx, *c.state.Case)
		return ctx, c.state.Task(), err
	}
	if c.paste == nil || c.state.Problem == nil {
		return ctx, engine.Task{}, text.UnknownButton
	}
	ctx, readings, err := c.read(ctx)
	if err != nil {
		return ctx, engine.Task{}, err
	}
	for place, task := range tasksOf(readings[0].Entries) {
		if place == c.state.Index {
			ctx, err = c.reserveFor(ctx, task.Case)
			return ctx, task, err
		}
	}
	return ctx, engine.Task{}, text.UnknownButton
}

// tasksOf yields each case with its place in a paste, where a damaged input takes up one place.
func tasksOf(entries []paste.Entry) iter.Seq2[int, engine.Task] {
	return func(yield func(int, engine.Task) bool) {
		place := 0
		for _, entry := range entries {
			for i := range entry.Cases {
				if !yield(place+i, entry.Task(i)) {
					return
				}
			}
			place += max(1, len(entry.Cases))
		}
	}
}
