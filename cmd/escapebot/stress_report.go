package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"
	"unicode"

	"golang.org/x/term"

	"escapebot/internal/engine"
	"escapebot/internal/stress"
	"escapebot/internal/text"
)

// maxShownInput is the most bytes of a failing input that go to a terminal.
const maxShownInput = 4 << 10

// verdict is a hunt's report, with what is needed to word it.
type verdict struct {
	stress.Report
	interrupted  bool
	limit        time.Duration
	guessedLimit bool // it is neither the judge's nor the user's
}

// print returns the error that gives the exit status. A report that is lost must not pass for a verdict.
func (v verdict) print() error {
	f := v.Finding
	switch {
	case f == nil && v.interrupted:
		return cmp.Or(tell(text.Interrupted(v.Passed+v.Largest)), context.Canceled)
	case f == nil:
		return tell(text.NothingFound(v.Passed, v.Largest), text.MostUsed(v.Time, v.limit, v.Memory))
	}
	status := errWrong
	if v.interrupted {
		status = context.Canceled
	}
	return cmp.Or(tell(v.headline()), showInput(f.Test), tell(v.evidence()...), tell(v.advice()...), status)
}

func (v verdict) headline() text.Text {
	f := v.Finding
	failed, failure := text.BoardFailed(v.Passed+1), f.Describe()
	if f.Large {
		failed = text.LargestFailed(v.Passed)
	}
	if f.Symptom != engine.Answered {
		failure = text.Because(failure, f.Output.Detail)
	}
	return text.Found(failed, f.Shrunk, failure)
}

func (v verdict) evidence() []text.Text {
	f := v.Finding
	if f.Symptom == engine.Answered {
		return nil
	}
	lines := []text.Text{text.RightOutput, quoted(f.Wanted)}
	if f.Output.Stdout != "" {
		lines = append(lines, text.ItsOutput, quoted(f.Output.Stdout))
	}
	if f.Output.Stderr != "" {
		lines = append(lines, text.ItsErrors, quoted(f.Output.Stderr))
	}
	return lines
}

func (v verdict) advice() (lines []text.Text) {
	f := v.Finding
	symptom := f.Diagnosis.Symptom
	// What the small inputs all passed says more about a large one than a guess from a few of them can.
	switch {
	case f.Large && f.Symptom == engine.TimedOut:
		symptom = text.SlowWhenLarge
	case f.Large && f.Symptom == engine.Crashed:
		symptom = text.CrashesWhenLarge
	}
	if !symptom.Cause.IsEmpty() {
		lines = append(lines, text.Advised(symptom))
	}
	if len(f.Diagnosis.Causes) > 0 {
		lines = append(lines, text.CheckedCauses(f.Checked))
	}
	for _, cause := range f.Diagnosis.Causes {
		lines = append(lines, text.Join(" ", text.Verbatim("-"), text.Advised(text.Advice{Cause: cause.Cause, Fix: cause.Fix})))
	}
	if lines == nil && !v.interrupted {
		lines = append(lines, text.NoKnownCause)
	}
	if f.Large && f.Symptom == engine.TimedOut && v.guessedLimit {
		lines = append(lines, text.GiveTheSource)
	}
	return lines
}

// tell writes lines of the report.
func tell(lines ...text.Text) error {
	for _, line := range lines {
		if _, err := fmt.Fprintln(os.Stderr, line.In(lang)); err != nil {
			return err
		}
	}
	return nil
}

// showInput prints an input or, if it would flood a terminal, saves it.
func showInput(test engine.Test) error {
	input := test.Input()
	if len(input) <= maxShownInput || !term.IsTerminal(int(os.Stdout.Fd())) {
		fmt.Fprint(stdout, input)
		return stdout.Flush() // to come before the rest of the report
	}
	file, err := os.CreateTemp("", fmt.Sprintf("escapebot-%d-*.in", test.ID))
	if err != nil {
		return err
	}
	_, err = file.WriteString(input)
	if err = errors.Join(err, file.Close()); err != nil {
		return err
	}
	return tell(text.InputSaved(file.Name()))
}

// quoted shows what a program wrote, blank lines included, without the characters that would drive the
// terminal. Of a long text it keeps both ends, since some languages name an error first and others last.
func quoted(output string) text.Text {
	const head, tail = 10, 4
	lines := strings.Split(strings.TrimSuffix(output, "\n"), "\n")
	if len(lines) > head+1+tail {
		lines = slices.Concat(lines[:head], []string{"…"}, lines[len(lines)-tail:])
	}
	for i, line := range lines {
		lines[i] = strings.TrimRight(strings.Map(func(r rune) rune {
			if unicode.IsGraphic(r) {
				return r
			}
			return ' '
		}, fmt.Sprintf("  | %.160s", line)), " ")
	}
	return text.Verbatim(strings.Join(lines, "\n"))
}
