package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
	"escapebot/solver"
)

// commandTimeLimit is for a program whose language is not known.
const commandTimeLimit = 2 * time.Second

// stressing is what stress is asked to do.
type stressing struct {
	problem *solver.Problem
	plan    stress.Plan
	timeout time.Duration // 0 for the judge's
	against string
	sample  string // as it was given, if one was
}

func stressCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "stress (--problem N | --rules LINE --like FILE | --against FILE --like FILE) (FILE | -- COMMAND...)",
		Short: "Judge a local program, and find a small input that it gets wrong",
		Long: "Judge a local program: a .py, .java, .cpp, .cc, .c, .js, .kt or .go file, or any command.\n" +
			"It is run on many small inputs and a few of the judge's largest, for a few seconds.\n" +
			"A failing input is shrunk and printed alone on standard output; the report goes to standard error.",
		Example: "  escapebot stress --problem 7576 Main.java\n  escapebot stress --problem 2206 main.py > wrong.txt\n" +
			"  escapebot stress --rules 'wall X; via L' --like sample.txt main.py\n" +
			"  escapebot stress --against accepted.py --like sample1.txt --like sample2.txt main.py\n" +
			"  escapebot stress --problem 2206 --against accepted.cpp main.py\n  escapebot stress --problem 13460 -- ./a.out",
		Args: cobra.MinimumNArgs(1),
	}
	var s stressing
	cmd.Flags().SetInterspersed(false) // what follows a command is its own
	chosen := addChoiceOfInputs(cmd)
	runs := cmd.Flags().Int("runs", 0, "try exactly `K` small inputs, however long they take (default: 1000 to 10000, or as many as 15s allow)")
	cmd.Flags().DurationVar(&s.timeout, "timeout", 0, "the limit on one run's CPU time (default: the judge's for a file, 2s for a command)")
	cmd.Flags().StringVar(&s.against, "against", "", "take the outputs of the accepted program in `FILE` as right")

	cmd.PreRunE = func(cmd *cobra.Command, args []string) error {
		if !isSource(args[0]) {
			return nil
		}
		// A file takes no arguments, so any flags after it are ours.
		if err := cmd.Flags().Parse(args[1:]); err != nil || cmd.Flags().NArg() == 0 {
			return err
		}
		return oneSourceOnly
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		given := cmd.Flags().Changed
		if given("runs") && *runs < 1 || given("timeout") && s.timeout <= 0 {
			return errors.New("--runs and --timeout must be more than 0")
		}
		problem, err := chosen.maker(s.against == "")
		if err != nil {
			return err
		}
		s.problem, s.sample, s.plan = problem, chosen.sample, stress.Quick
		if given("runs") {
			s.plan = stress.Exactly(*runs)
		}
		return s.run(cmd.Context(), args)
	}
	return cmd
}

func (s stressing) run(ctx context.Context, command []string) error {
	host, err := process.NewHost()
	if err != nil {
		return err
	}
	defer host.Close()
	hunt, err := s.prepare(ctx, host, command)
	if err != nil {
		return err
	}
	report, err := hunt.Run(ctx)
	showProgress(text.Text{})
	missing, notFound := errors.AsType[*exec.Error](err)
	switch {
	case notFound && errors.Is(err, exec.ErrNotFound):
		return fmt.Errorf("cannot run the program: %w; if it is in this folder, write ./%s", err, missing.Name)
	case errors.As(err, new(text.Text)):
		return err
	case err != nil && !errors.Is(err, context.Canceled):
		return fmt.Errorf("cannot run the program: %w", err)
	}
	return verdict{Report: report, interrupted: err != nil, timeHint: s.timeHint(command[0])}.print()
}

// timeHint tells how to replace a time limit that is only a guess.
func (s stressing) timeHint(path string) text.Text {
	if !isSource(path) && s.problem.Seconds > 0 {
		return giveTheSource
	}
	return giveTheTimeout
}

func (s stressing) prepare(ctx context.Context, host *process.Host, command []string) (stress.Hunt, error) {
	built, err := s.enter(ctx, host, command)
	if s.timeout > 0 {
		built.Limits.Time, built.Strict, built.GuessedTime, built.LeastTime = s.timeout, true, false, 0
	}
	hunt := stress.Hunt{Problem: s.problem, Program: built, Plan: s.plan, Progress: showProgress}
	if err != nil || s.against == "" {
		return hunt, err
	}
	reference, err := s.enter(ctx, host, []string{s.against})
	reference.Limits.Time = max(reference.Limits.Time, s.timeout)
	if hunt.Against = &reference; err != nil {
		return hunt, err
	}
	return hunt, s.trySamples(ctx, reference)
}

// trySamples refuses accepted code that fails one, since nobody's program could then be blamed for differing from it.
func (s stressing) trySamples(ctx context.Context, accepted stress.Program) error {
	for i, sample := range s.problem.Samples {
		report, err := stress.Hunt{Problem: s.problem, Program: accepted}.TrySample(ctx, sample.Input, sample.Output)
		if err != nil {
			return err
		}
		if report.Finding != nil {
			return text.Join("\n", append([]text.Text{failsSample(accepted.Name, i+1), report.Failure()}, verdict{Report: report}.evidence()...)...)
		}
	}
	return nil
}

func failsSample(file string, nth int) text.Text {
	return text.Say("%s fails sample %d, so it cannot give the answers. Check the code and the sample.",
		"%s 코드가 예제 %d에서 실패해서 정답의 기준으로 쓸 수 없어요. 코드와 예제를 확인해 주세요.", text.Code(file), nth)
}

// enter builds a source file, and takes anything else as a command.
func (s stressing) enter(ctx context.Context, host *process.Host, command []string) (stress.Program, error) {
	path := command[0]
	if !isSource(path) {
		return stress.Program{Program: program.Command(host, command...), Name: path, Limits: process.Limits{Time: commandTimeLimit}, GuessedTime: true}, nil
	}
	code, err := readFile(path)
	if err != nil {
		return stress.Program{}, err
	}
	showProgress(text.Compiling)
	defer showProgress(text.Text{})
	built, err := stress.Enter(ctx, host, program.Source{Name: path, Code: code, Language: program.ForFile(path)}, s.problem, s.sample)
	if refused, ok := errors.AsType[program.BuildError](err); ok {
		err = text.Join("\n", doesNotCompile(path), quoted(refused.Output), refused.Hint)
	}
	return built, err
}

func isSource(word string) bool { return program.ForFile(word) != nil && !isScript(word) }

// isScript reports whether a file runs by itself, which makes it a command.
func isScript(word string) bool {
	path, err := exec.LookPath(word)
	if err != nil {
		return false
	}
	script, err := readFile(path)
	return err == nil && strings.HasPrefix(script, "#!")
}

// showProgress rewrites the line that the cursor is on.
func showProgress(t text.Text) {
	if term.IsTerminal(int(os.Stderr.Fd())) {
		fmt.Fprint(os.Stderr, "\r\x1b[K", say(t))
	}
}

var (
	oneSourceOnly = text.Say("Give one source file, with no arguments. To run it your own way, put the whole command after `--`.",
		"소스 파일은 인자 없이 하나만 넘겨 주세요. 다른 방법으로 실행하려면 `--` 뒤에 명령 전체를 적으세요.")
	giveTheSource = text.Say("The judge's time limit depends on the language. Give the source file instead of a command to get it, or set --timeout.",
		"채점 서버의 제한 시간은 언어마다 달라요. 명령 대신 소스 파일을 넘기면 그 언어의 제한 시간이 적용되고, --timeout으로 직접 정할 수도 있어요.")
	giveTheTimeout = text.Say("If you know the limit, give it with --timeout.", "제한 시간을 안다면 --timeout으로 정해 주세요.")
)

func doesNotCompile(file string) text.Text {
	return text.Say("%s does not compile:", "%s 파일에서 컴파일 에러가 났어요.", file)
}
