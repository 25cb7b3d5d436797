// Command escapebot is a Discord bot, and a set of terminal tools, for the
// search problems that study groups do.
package main

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"github.com/spf13/cobra"

	"escapebot/internal/text"
)

const (
	exitWrong       = 1
	exitUsage       = 2
	exitInterrupted = 130
)

// errWrong ends a command that has already reported a wrong answer.
var errWrong = errors.New("wrong answer")

// errUndecided ends a command that has already said why it has no verdict.
var errUndecided = errors.New("no verdict")

// stdout keeps the first error in writing, which run reports.
var stdout = bufio.NewWriterSize(os.Stdout, 64<<10)

func main() { os.Exit(run()) }

func run() int {
	paceCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)
	defer stop()
	context.AfterFunc(ctx, stop) // a second signal kills at once

	root := gatewayCommand()
	root.Version, root.SilenceErrors, root.SilenceUsage = version(), true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see '%s --help'", err, cmd.CommandPath())
	})
	root.AddCommand(serveCommand(), demoCommand(), solveCommand(), checkCommand(), problemsCommand(), genCommand(), stressCommand())

	err := root.ExecuteContext(ctx)
	// Output that is lost is worse news than a wrong answer.
	switch err = cmp.Or(stdout.Flush(), err); {
	case err == nil:
		return 0
	case errors.Is(err, errWrong):
		return exitWrong
	case errors.Is(err, errUndecided):
		return exitUsage
	case ctx.Err() != nil: // whatever went wrong may be only because of the signal
		return exitInterrupted
	default:
		fmt.Fprintln(os.Stderr, "escapebot:", explain(err))
		return exitUsage
	}
}

// lang is the language of the terminal.
var lang = text.ForLocale(cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG")))

var fences = strings.NewReplacer("```\n", "", "\n```", "")

// say words a text for the terminal, where a code fence would be clutter.
func say(t text.Text) string { return fences.Replace(t.In(lang)) }

func explain(err error) string {
	if worded, ok := errors.AsType[text.Text](err); ok {
		return say(worded)
	}
	return err.Error()
}
