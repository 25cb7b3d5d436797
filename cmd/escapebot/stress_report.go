package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/term"

	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
	"escapebot/solver"
)

// maxShownInput is the most bytes of a failing input that go to a terminal.
const maxShownInput = 4 << 10

// verdict is a hunt's report, with what the terminal adds to it.
type verdict struct {
	stress.Report
	interrupted bool
	timeHint    text.Text // for a run that passed a time limit which was guessed
}

// print returns the error that gives the exit status. A report that is lost must not pass for a verdict.
func (v verdict) print() error {
	f, said := v.Finding, v.Verdict()
	status := [...]error{stress.Undecided: errUndecided, stress.Passed: nil, stress.Suspected: errWrong, stress.Failed: errWrong}[said.Standing]
	switch {
	case f == nil && v.interrupted:
		return cmp.Or(tell(stress.Interrupted(v.Passed+v.Largest)), context.Canceled)
	case f == nil:
		return cmp.Or(tell(said.Text), status)
	}
	if err := tell(said.Text); err != nil {
		return err
	}
	saved, err := showInput(v.Input(), f.Input.ID)
	if v.interrupted {
		return cmp.Or(err, tell(v.evidence()...), tell(savedAs(saved)...), context.Canceled)
	}
	return cmp.Or(err, tell(v.evidence()...), tell(v.Advice()...), tell(v.nextSteps(said.Standing, saved)...), status)
}

func (v verdict) evidence() (lines []text.Text) {
	for _, exhibit := range v.Exhibits() {
		lines = append(lines, exhibit.Label, quoted(exhibit.Content))
	}
	return lines
}

// nextSteps takes the path at which the input was saved, if it was.
func (v verdict) nextSteps(standing stress.Standing, saved string) (lines []text.Text) {
	f := v.Finding
	if lines = savedAs(saved); f.Blameless() {
		return lines
	}
	if standing == stress.Undecided && f.Symptom == solver.TimedOut {
		lines = append(lines, v.timeHint)
	}
	command := fmt.Sprintf("escapebot solve --problem %s --replay", f.Input.ID)
	switch {
	case f.Input.Game == nil && f.Input.Process == nil: // only the other program knows the answer
		return lines
	case f.Input.ID == 0:
		command = "escapebot solve --rules " + shellQuoted(f.Input.Line) + " --replay"
	}
	if f.Input.Game != nil {
		command += " --distances"
	}
	return append(lines, seeRightSolution(command, saved))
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

// showInput prints an input. A terminal cannot keep it, so there it is saved too, and printed only if it is short.
func showInput(input string, problem solver.ID) (saved string, err error) {
	isTerminal := term.IsTerminal(int(os.Stdout.Fd()))
	if isTerminal && len(input) > maxShownInput {
		err = tell(text.Say("The input is too long to show.", "입력이 너무 길어서 표시하지 않아요."))
	} else {
		fmt.Fprint(stdout, input)
		err = stdout.Flush() // to come before the rest of the report
	}
	if err != nil || !isTerminal || input == "" {
		return "", err
	}
	file, err := os.CreateTemp("", fmt.Sprintf("escapebot-%s-*.in", problem.FileName()))
	if err != nil {
		return "", err
	}
	_, err = file.WriteString(input)
	return file.Name(), errors.Join(err, file.Close())
}

// quoted shows what a program wrote, blank lines included.
func quoted(output string) text.Text {
	const width = 160
	lines := stress.Excerpt(output, width)
	for i, line := range lines {
		lines[i] = strings.TrimRight("  | "+line, " ")
	}
	return text.Verbatim(strings.Join(lines, "\n"))
}

func seeRightSolution(command, saved string) text.Text {
	if saved != "" {
		return text.Say("To see the right solution step by step, run:\n  %s %s", "올바른 풀이 과정을 보려면 실행하세요:\n  %s %s", command, saved)
	}
	return text.Say("To see the right solution step by step, save the input as wrong.txt and run:\n  %s wrong.txt", "올바른 풀이 과정을 보려면 입력을 wrong.txt로 저장한 뒤 실행하세요:\n  %s wrong.txt", command)
}

func savedAs(path string) []text.Text {
	if path == "" {
		return nil
	}
	return []text.Text{text.Say("The input is saved as %s", "입력을 파일로 저장했어요: %s", path)}
}
