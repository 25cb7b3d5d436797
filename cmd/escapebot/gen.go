package main

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"escapebot/internal/judge/generate"
	"escapebot/internal/judge/stress"
	"escapebot/internal/text"
	"escapebot/solver"
)

// packSize is how many tests --out writes unless --count says.
const packSize = 50

// searchTime is how long --moves looks for one board before it gives up.
const searchTime = 3 * time.Second

func genCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "gen (--problem N | --rules LINE [--like FILE] | --like FILE)",
		Short:   "Print inputs that are valid for the judge, or write a test pack",
		Example: "  escapebot gen --problem 13460 --moves 10\n  escapebot gen --problem 7576 --out tests\n  escapebot gen --rules 'wall X; via L' --like sample.txt",
		Args:    cobra.NoArgs,
	}
	chosen := addChoiceOfInputs(cmd)
	count := cmd.Flags().Int("count", 1, fmt.Sprintf("make `K` different inputs; with --out, %d unless given", packSize))
	seed := cmd.Flags().Uint64("seed", 0, "the same seed `S` gives the same inputs (default: a new one)")
	moves := cmd.Flags().Int("moves", 0, "only boards whose best route has exactly `M` moves")
	out := cmd.Flags().String("out", "", "write hard inputs and their outputs to `DIR`, as 1.in, 1.out and so on")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		given, ctx := cmd.Flags().Changed, cmd.Context()
		p, err := chosen.maker(given("out") || given("moves"))
		if err == nil && p.ID == 0 && !p.Assumed {
			fmt.Fprintln(os.Stderr, say(mayBreakGuarantees))
		}
		switch {
		case err != nil:
			return err
		case *count < 1 || given("moves") && *moves < 1:
			return errors.New("--count and --moves must be at least 1")
		case given("out") && *out == "":
			return errors.New("--out needs a folder")
		case *moves > 0 && p.Game == nil:
			return noRoute(p.Name(), "--moves")
		case holdsTests(*out):
			return folderHasTests(*out)
		}
		if !given("seed") {
			*seed = uint64(rand.Uint32())
			fmt.Fprintln(os.Stderr, say(seedText(*seed)))
		}
		if *out == "" {
			return draw(ctx, generate.New(p, *seed), *count, *moves, printTest)
		}
		if !given("count") {
			*count = packSize
		}
		save := func(number int, input solver.Input) error { return saveTest(ctx, *out, number, input) }
		if *moves > 0 {
			return draw(ctx, generate.New(p, *seed), *count, *moves, save)
		}
		pack, err := stress.Pack(ctx, p, *seed, *count)
		for i := 0; i < len(pack) && err == nil; i++ {
			err = save(i+1, pack[i])
		}
		return err
	}
	return cmd
}

// draw hands count different random inputs to use, numbered from 1. If moves is not 0, their routes have that length.
func draw(ctx context.Context, gen generate.Generator, count, moves int, use func(number int, in solver.Input) error) error {
	next := func() (solver.Case, error) { return gen.Varied(ctx), ctx.Err() }
	if moves > 0 {
		next = func() (solver.Case, error) { return gen.ExactlyWithin(ctx, moves, searchTime) }
	}
	// Some lengths have very few boards.
	const maxRepeats = 1000
	for used, repeats := map[string]bool{}, 0; len(used) < count; {
		in, err := gen.Input(next)
		if err != nil {
			return err
		}
		input := in.Text()
		if used[input] {
			if repeats++; repeats == maxRepeats {
				return noMoreBoards(len(used))
			}
			continue
		}
		used[input], repeats = true, 0
		if err := use(len(used), in); err != nil {
			return err
		}
	}
	return nil
}

func printTest(number int, input solver.Input) error {
	if number > 1 {
		fmt.Fprintln(stdout)
	}
	_, err := fmt.Fprint(stdout, input.Text())
	return err
}

// holdsTests guards a group's own tests from being overwritten, and two packs from being mixed.
func holdsTests(folder string) bool {
	entries, _ := os.ReadDir(folder) // writing reports a folder that cannot be used
	return slices.ContainsFunc(entries, func(entry os.DirEntry) bool {
		return filepath.Ext(entry.Name()) == ".in" || filepath.Ext(entry.Name()) == ".out"
	})
}

// saveTest writes both files or neither, since a judge would take a file that is cut short for a test.
func saveTest(ctx context.Context, folder string, number int, input solver.Input) error {
	output, err := input.Output(ctx)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	path := filepath.Join(folder, fmt.Sprint(number))
	if err = os.WriteFile(path+".in", []byte(input.Text()), 0o666); err == nil {
		err = os.WriteFile(path+".out", []byte(output+"\n"), 0o666)
	}
	if err != nil {
		_, _ = os.Remove(path+".in"), os.Remove(path+".out")
	}
	return err
}

func noMoreBoards(found int) text.Text {
	return text.Say("I found only %d different inputs of that kind.", "조건에 맞는 서로 다른 입력을 %d개밖에 찾지 못했어요.", found)
}

func folderHasTests(folder string) text.Text {
	return text.Say("%s already has .in or .out files. Remove them, or name another folder.", "%s 폴더에 이미 .in이나 .out 파일이 있어요. 지우거나 다른 폴더를 지정해 주세요.", folder)
}

var mayBreakGuarantees = text.Say(
	"My inputs may break guarantees of the problem that I was not told of.",
	"봇이 만든 입력은 알려 주지 않은 문제 조건을 어길 수도 있어요.")

func seedText(seed uint64) text.Text { return text.Say("seed %d", "시드 %d", seed) }

func noRoute(problem text.Text, flag string) text.Text {
	return text.Say("“%s” is a process with no route to choose, so %s does not apply.", "‘%s’ 문제는 경로를 고르는 문제가 아니라서 %s 옵션을 쓸 수 없어요.", problem, flag)
}
