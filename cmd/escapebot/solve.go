package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/spf13/cobra"

	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

func solveCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve [FILE]",
		Short: "Print the judge's output for each board in FILE or on standard input",
		Args:  cobra.MaximumNArgs(1),
	}
	problem := addProblemFlag(cmd, "the problem to answer (default 15644 or 16954, by the board)")
	replay := cmd.Flags().Bool("replay", false, "show every step after the answer")
	gif := cmd.Flags().String("gif", "", "write the replay of a single board to `FILE`")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		ctx := cmd.Context()
		boards, err := readBoards(ctx, append(args, "-")[0], problem.ID)
		if err != nil {
			return err
		}
		if *gif != "" && len(boards) > 1 {
			return text.OneGIFOnly
		}
		out := bufio.NewWriter(os.Stdout)
		defer func() { err = errors.Join(err, out.Flush()) }()
		for i, board := range boards {
			if !board.InJudgeRange() {
				fmt.Fprintln(os.Stderr, say(numbered(i, len(boards), text.OutOfRange)))
			}
			solution, err := solve(ctx, board, puzzles.Meant(board, problem.ID)[0], *replay || *gif != "")
			if err == nil && *gif != "" {
				err = writeGIF(ctx, *gif, solution.Replay)
			}
			if err != nil {
				return err
			}
			fmt.Fprintln(out, solution.Output())
			if *replay {
				printReplay(ctx, out, solution)
			}
		}
		return ctx.Err()
	}
	return cmd
}

// solve skips the explanation unless it will be shown: on a large board it can cost far more than the answer.
func solve(ctx context.Context, board solver.Board, problem solver.Problem, explained bool) (solver.Solution, error) {
	if explained {
		return solver.Solve(ctx, board, problem)
	}
	route, err := board.Search(ctx, board.Start(), problem.Limit)
	return solver.Solution{Problem: problem, Route: route}, err
}

func printReplay(ctx context.Context, out io.Writer, s solver.Solution) {
	puzzle := s.Board.Puzzle()
	fmt.Fprintf(out, "\n%s — %s\n\n", say(text.ProblemName(puzzle.Name, int(s.Problem.ID))), say(s.Summary))
	for step := 0; step <= s.Replay.Steps && ctx.Err() == nil; step++ {
		frame := s.Replay.Frame(step)
		fmt.Fprintf(out, "%s\n%s\n\n", render.Plain(puzzle.Caption(frame, step, s.Replay.Steps, lang), puzzle.Tiles), render.Text(frame.Scene()))
	}
}

func writeGIF(ctx context.Context, path string, replay solver.Replay) error {
	data, err := render.GIF(ctx, replay.Steps, replay.Scenes)
	if err != nil {
		return err
	}
	return os.WriteFile(path, data, 0o666)
}
