package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"escapebot/internal/stress"
	"escapebot/internal/text"
)

// commandTimeLimit is for a program whose language is not known.
const commandTimeLimit = 2 * time.Second

func stressCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stress --problem N (FILE | -- COMMAND...)",
		Short: "Judge a local program, and find a small input that it gets wrong",
		Long: "Judge a local program: a .py, .java, .cpp, .c, .js or .go file, or any command.\n" +
			"It gets one input a run on standard input: small ones first, and then a few of the judge's largest.\n" +
			"A failing input is shrunk and printed alone on standard output; the report goes to standard error.",
		Example: "  escapebot stress --problem 7576 Main.java\n  escapebot stress --problem 2206 main.py > wrong.txt\n  escapebot stress --problem 13460 -- ./a.out",
		Args:    cobra.MinimumNArgs(1),
	}
	cmd.Flags().SetInterspersed(false) // what follows a command is its own
	problem := addProblemFlag(cmd, "the problem")
	runs := cmd.Flags().Int("runs", 1000, "try `K` small inputs before the largest")
	timeout := cmd.Flags().Duration("timeout", 0, "the time limit for one run (default: the judge's for a file, 2s for a command)")
	cobra.CheckErr(cmd.MarkFlagRequired("problem"))

	var source stress.Source
	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		var isSource bool
		if source, isSource = stress.AsSource(args[0]); !isSource {
			return nil
		}
		// A file takes no arguments, so any flags after it are ours.
		if err := cmd.Flags().Parse(args[1:]); err != nil || cmd.Flags().NArg() == 0 {
			return err
		}
		return text.OneSourceOnly
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if *runs < 1 || cmd.Flags().Changed("timeout") && *timeout <= 0 {
			return errors.New("--runs and --timeout must be more than 0")
		}
		hunt := stress.Hunt{Problem: problem.Problem, Program: stress.Command(args...), TimeLimit: cmp.Or(*timeout, commandTimeLimit), Progress: showProgress}
		if source != "" {
			folder, err := os.MkdirTemp("", "escapebot-")
			if err != nil {
				return err
			}
			defer os.RemoveAll(folder)
			if hunt.Program, err = compile(cmd.Context(), source, folder); err != nil {
				return err
			}
			hunt.TimeLimit = cmp.Or(*timeout, source.TimeLimit(problem.Problem))
		}
		report, err := hunt.Run(cmd.Context(), *runs)
		showProgress(text.Text{})
		switch {
		case errors.Is(err, exec.ErrNotFound):
			return fmt.Errorf("cannot run the program: %w; if it is in this folder, write ./%s", err, args[0])
		case errors.As(err, new(text.Text)):
			return err
		case err != nil && !errors.Is(err, context.Canceled):
			return fmt.Errorf("cannot run the program: %w", err)
		}
		return verdict{Report: report, interrupted: err != nil, limit: hunt.TimeLimit, guessedLimit: source == "" && *timeout == 0}.print()
	}
	return cmd
}

func compile(ctx context.Context, source stress.Source, folder string) (stress.Program, error) {
	showProgress(text.Compiling)
	program, err := source.Build(ctx, folder)
	showProgress(text.Text{})
	if refused, ok := errors.AsType[stress.BuildError](err); ok {
		return nil, text.Join("\n", text.DoesNotCompile(string(source)), quoted(refused.Output))
	}
	return program, err
}

// showProgress rewrites the line that the cursor is on.
func showProgress(t text.Text) {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		fmt.Fprint(os.Stderr, "\r\x1b[K", say(t))
	}
}
