package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"
	"unicode"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"escapebot/internal/engine"
	"escapebot/internal/stress"
	"escapebot/internal/text"
)

func stressCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stress --problem N -- COMMAND...",
		Short: "Hunt for a board that a local program gets wrong",
		Long: "Hunt for a board that a local program gets wrong. The program gets one board a run on standard input.\n" +
			"A failing board is shrunk and printed alone on standard output; the report goes to standard error.",
		Example: "  escapebot stress --problem 13460 -- ./a.out\n  escapebot stress --problem 16954 -- python3 main.py > wrong.txt",
		Args:    cobra.MinimumNArgs(1),
	}
	cmd.Flags().SetInterspersed(false) // what follows the command is its own
	problem := addProblemFlag(cmd, "the problem")
	runs := cmd.Flags().Int("runs", 1000, "try at most `K` boards before shrinking")
	timeout := cmd.Flags().Duration("timeout", 2*time.Second, "the time limit for one run")
	cobra.CheckErr(cmd.MarkFlagRequired("problem"))
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *runs < 1 || *timeout <= 0 {
			return errors.New("--runs and --timeout must be more than 0")
		}
		hunt := stress.Hunt{Problem: problem.Problem, Program: stress.Command(args, *timeout), Progress: showProgress}
		finding, err := hunt.Run(cmd.Context(), *runs)
		showProgress(text.Text{})
		switch {
		case errors.Is(err, exec.ErrNotFound):
			return fmt.Errorf("cannot run the program: %w; if it is in this folder, write ./%s", err, args[0])
		case errors.As(err, new(text.Text)):
			return err
		case err != nil:
			return fmt.Errorf("cannot run the program: %w", err)
		case finding == nil:
			fmt.Fprintln(os.Stderr, say(text.NothingFound(*runs)))
			return nil
		}
		report(finding)
		return errWrong
	}
	return cmd
}

// showProgress rewrites the line that the cursor is on.
func showProgress(t text.Text) {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		fmt.Fprint(os.Stderr, "\r\x1b[K", say(t))
	}
}

func report(f *stress.Finding) {
	failure := f.Describe()
	if f.Symptom != engine.Answered {
		failure = text.Because(failure, f.Output.Detail)
	}
	fmt.Fprintln(os.Stderr, say(text.Found(f.Tried, failure)))
	fmt.Fprint(stdout, f.Test.Input())
	_ = stdout.Flush() // to come before the rest of the report; run reports an error
	if f.Symptom != engine.Answered {
		fmt.Fprintln(os.Stderr, say(text.RightOutput(engine.Shorten(f.Wanted))))
		quote(text.ItsOutput, f.Output.Stdout)
		quote(text.ItsErrors, f.Output.Stderr)
	}
	if len(f.Causes) == 0 {
		fmt.Fprintln(os.Stderr, say(text.NoKnownCause))
		return
	}
	fmt.Fprintln(os.Stderr, say(text.CheckedCauses(f.Checked)))
	printCauses(os.Stderr, f.Causes)
}

// quote shows the start of what a program wrote, without the characters that would drive the terminal.
func quote(title text.Text, output string) {
	const maxLines = 12
	if output = strings.TrimSpace(output); output == "" {
		return
	}
	fmt.Fprintln(os.Stderr, say(title))
	lines := strings.SplitN(output, "\n", maxLines+1)
	for _, line := range lines[:min(len(lines), maxLines)] {
		fmt.Fprintf(os.Stderr, "  | %.160s\n", strings.Map(func(r rune) rune {
			if unicode.IsGraphic(r) {
				return r
			}
			return ' '
		}, line))
	}
}
