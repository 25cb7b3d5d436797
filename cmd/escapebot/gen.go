package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"

	"escapebot/internal/engine"
	"escapebot/internal/generate"
	"escapebot/internal/text"
)

func genCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gen --problem N",
		Short: "Print inputs that are valid for the judge",
		Args:  cobra.NoArgs,
	}
	problem := addProblemFlag(cmd, "the problem")
	count := cmd.Flags().Int("count", 1, "print `K` different boards")
	seed := cmd.Flags().Uint64("seed", 0, "the same seed `S` gives the same boards (default: a new one)")
	moves := cmd.Flags().Int("moves", 0, "only boards whose best route has exactly `M` moves")
	cobra.CheckErr(cmd.MarkFlagRequired("problem"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if *count < 1 || cmd.Flags().Changed("moves") && *moves < 1 {
			return errors.New("--count and --moves must be at least 1")
		}
		if *moves > 0 && problem.Game == nil {
			return text.NoRoute(problem.Name(), "--moves")
		}
		if !cmd.Flags().Changed("seed") {
			*seed = uint64(rand.Uint32())
			fmt.Fprintln(os.Stderr, say(text.Seed(*seed)))
		}
		ctx, gen := cmd.Context(), generate.New(problem.Problem, *seed)
		draw := func() (engine.Task, error) { return gen.Random(), ctx.Err() }
		if *moves > 0 {
			draw = func() (engine.Task, error) { return gen.Exactly(ctx, *moves) }
		}
		// Some lengths have very few boards.
		const maxRepeats = 1000
		for printed, repeats := map[string]bool{}, 0; len(printed) < *count; {
			test, err := gen.Test(draw)
			if err != nil {
				return err
			}
			input := test.Input()
			if printed[input] {
				if repeats++; repeats == maxRepeats {
					return text.NoMoreBoards(len(printed))
				}
				continue
			}
			if len(printed) > 0 {
				fmt.Fprintln(stdout)
			}
			if _, err := fmt.Fprint(stdout, input); err != nil {
				return err
			}
			printed[input], repeats = true, 0
		}
		return nil
	}
	return cmd
}
