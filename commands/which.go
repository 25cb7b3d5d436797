package commands

import (
	"context"
	"errors"
	"slices"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/engine"
	"escapebot/internal/paste"
	"escapebot/internal/problems"
	"escapebot/internal/text"
)

// This file decides which problem a paste is for: it is named, or the input is exactly some problem's, or we ask.

// question is the error of a paste whose problem the user must choose.
type question struct {
	why     text.Text
	choices []paste.Near
}

func (q question) Error() string { return q.why.Error() }

// read returns the paste as its problem reads it. There are several readings only if it is exactly several problems' input.
func (c *call) read(ctx context.Context) (_ context.Context, _ []paste.Reading, err error) {
	if err := c.compileRules(); err != nil {
		return ctx, nil, err
	}
	if len(*c.paste) > smallPaste {
		if ctx, err = c.reserve(ctx, heavyWork); err != nil {
			return ctx, nil, err
		}
	}
	pasted := paste.New(*c.paste, maxBoards)
	named, err := c.named(pasted.Talk)
	var readings []paste.Reading
	switch {
	case err != nil:
	case len(named) == 1:
		readings, err = c.readAs(pasted, named[0])
	case named == nil:
		readings, err = readUnnamed(pasted, problems.Recognised)
	default:
		readings, err = readUnnamed(pasted, named)
	}
	return ctx, readings, err
}

// named returns the problem of the option or, failing that, those that the talk, a file's name or the thread's name speak of.
func (c *call) named(talk func() string) ([]*engine.Problem, error) {
	if c.state.Problem != nil {
		return []*engine.Problem{c.state.Problem}, nil
	}
	clues := append([]string{talk()}, c.clues...)
	if c.Place.Kind == chat.Thread {
		clues = append(clues, c.Place.Name)
	}
	for _, clue := range clues {
		named, err := problems.Named(clue)
		if unknown, isUnknown := errors.AsType[text.Text](err); isUnknown {
			return nil, question{why: unknown}
		}
		if named != nil {
			return named, nil
		}
	}
	return nil, nil
}

// readAs has one problem read the paste. If that fails, it offers any that the paste fits exactly, but does not answer for them.
func (c *call) readAs(pasted *paste.Paste, p *engine.Problem) ([]paste.Reading, error) {
	c.state.Problem = p
	reading, err := pasted.As(p)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(reading.Entries, paste.Entry.Sound) {
		return []paste.Reading{reading}, nil
	}
	q := question{why: text.Join(": ", p.Name(), reading.Damage())}
	if isByRules(p) {
		return nil, reading.Damage()
	}
	fits, _ := pasted.Fits(problems.Recognised) // its errors are the lesser news
	for _, other := range slices.DeleteFunc(fits.Exact, func(r paste.Reading) bool { return !r.Sound() }) {
		q.choices = append(q.choices, paste.Near{Reading: other})
	}
	if q.choices == nil {
		return nil, q.why
	}
	q.why = text.Join("\n", q.why, text.FitsAnother)
	return nil, q
}

func readUnnamed(pasted *paste.Paste, among []*engine.Problem) ([]paste.Reading, error) {
	const mostTold = 3
	fits, err := pasted.Fits(among)
	switch {
	case err != nil || fits.Exact != nil:
		return fits.Exact, err
	case fits.Near == nil && pasted.HasData():
		return nil, question{why: text.FitsNone}
	case fits.Near == nil:
		return nil, text.NoBoard(problems.Default.Example)
	}
	told := []text.Text{text.FitsNearly}
	for _, near := range fits.Near[:min(len(fits.Near), mostTold)] {
		told = append(told, text.NearFit(near.Problem().Name(), near.Off))
	}
	return nil, question{text.Join("\n", told...), fits.Near}
}

// onlyTest returns the one input of a paste, or asks which problem is meant if it is exactly several problems'.
func onlyTest(readings []paste.Reading) (engine.Test, error) {
	if len(readings) > 1 {
		return engine.Test{}, whichOf(readings)
	}
	return readings[0].Only()
}

func whichOf(readings []paste.Reading) question {
	q := question{why: text.WhichProblem}
	for _, r := range readings {
		q.choices = append(q.choices, paste.Near{Reading: r})
	}
	return q
}

// ask is private. Choosing a problem from its menu runs the command again.
func (c *call) ask(q question) chat.Reply {
	reply := c.refusal(q.why)
	if reply.Rows == nil && c.isDraftInFile() {
		reply = c.withFix(reply)
	}
	if reply.Rows == nil { // it could not carry what was sent
		return reply
	}
	s := c.draftState()
	s.Problem = nil
	reply.Rows[0] = append(reply.Rows[0], rulesButton(s, c.form))
	s.Flags |= button.Chosen
	if len(q.choices) > 0 {
		reply.Menu = &chat.Menu{ID: pack(s).For(c.form.submit), Placeholder: text.ProblemMenu.In(c.Lang)}
	}
	for _, choice := range q.choices[:min(len(q.choices), chat.MaxChoices)] {
		s.Problem = choice.Problem()
		reply.Menu.Items = append(reply.Menu.Items, chat.Item{
			ID: pack(s).For(c.form.submit), Label: s.Problem.Name().In(c.Lang), Description: menuLine(choice.Off.In(c.Lang)),
		})
	}
	return reply
}
