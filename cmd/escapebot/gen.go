package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"

	"escapebot/internal/generate"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

func genCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gen --problem N",
		Short: "Print boards that are valid for the judge",
		Args:  cobra.NoArgs,
	}
	problem := addProblemFlag(cmd, "the problem")
	count := cmd.Flags().Int("count", 1, "print `K` different boards")
	seed := cmd.Flags().Uint64("seed", 0, "the same seed `S` gives the same boards (default: a new one)")
	moves := cmd.Flags().Int("moves", 0, "only boards whose shortest route has exactly `M` moves")
	cobra.CheckErr(cmd.MarkFlagRequired("problem"))
	cmd.RunE = func(cmd *cobra.Command, _ []string) (err error) {
		if *count < 1 || cmd.Flags().Changed("moves") && *moves < 1 {
			return errors.New("--count and --moves must be at least 1")
		}
		if !cmd.Flags().Changed("seed") {
			*seed = uint64(rand.Uint32())
			fmt.Fprintln(os.Stderr, say(text.Seed(*seed)))
		}
		ctx, gen := cmd.Context(), generate.New(puzzles.Of(problem.ID), *seed)
		for printed := map[string]bool{}; len(printed) < *count && ctx.Err() == nil; {
			board := gen.Random()
			if *moves > 0 {
				if board, err = gen.Exactly(ctx, *moves); err != nil {
					return err
				}
			}
			if input := solver.Input(board); !printed[input] {
				if len(printed) > 0 {
					fmt.Println()
				}
				fmt.Print(input)
				printed[input] = true
			}
		}
		return ctx.Err()
	}
	return cmd
}
