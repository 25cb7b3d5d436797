package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"escapebot/internal/diagnose"
	"escapebot/internal/paste"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check INPUT OUTPUT",
		Short: "Judge a program's output for the boards in INPUT",
		Long:  "Judge a program's output for the boards in INPUT. OUTPUT is held to the judge's format; - is standard input.",
		Args:  cobra.ExactArgs(2),
	}
	problem := addProblemFlag(cmd, "the problem to judge for (default: any that the boards belong to)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		boards, err := readBoards(ctx, args[0], problem.ID)
		if err != nil {
			return err
		}
		for i, board := range boards {
			if board.Puzzle() != boards[0].Puzzle() {
				return text.InBoard(i+1, text.MixedPuzzles)
			}
		}
		output, err := readFile(ctx, args[1])
		if err != nil {
			return err
		}
		var best marking
		for i, p := range puzzles.Meant(boards[0], problem.ID) {
			m, err := markOutput(ctx, p, boards, output)
			if err != nil {
				return err
			}
			if i == 0 || m.score() > best.score() {
				best = m
			}
		}
		return best.print(ctx)
	}
	return cmd
}

// marking is an output file judged for one problem.
type marking struct {
	problem   solver.Problem
	malformed text.Text
	results   []diagnose.Result // none if it is malformed
	right     int
}

func markOutput(ctx context.Context, p solver.Problem, boards []solver.Board, output string) (marking, error) {
	m := marking{problem: p}
	answers, err := paste.Outputs(output, boards[0].Puzzle(), p, len(boards))
	if errors.As(err, &m.malformed) {
		return m, nil
	}
	for i, answer := range answers {
		result, err := diagnose.Judge(ctx, p, diagnose.Run{Board: boards[i], Answer: answer})
		if err != nil {
			return m, err
		}
		if m.results = append(m.results, result); result.Verdict.Right {
			m.right++
		}
	}
	return m, nil
}

// score tells which problem an output was likeliest meant for.
func (m marking) score() int {
	score := len(m.results) + 2*m.right
	if !slices.ContainsFunc(m.results, func(r diagnose.Result) bool { return !m.problem.Takes(r.Answer) }) {
		score += min(len(m.results), 1)
	}
	return score
}

func (m marking) print(ctx context.Context) error {
	if m.results == nil {
		fmt.Printf("❌ %d: %s\n", m.problem.ID, say(m.malformed))
		return errWrong
	}
	for i, result := range m.results {
		fmt.Printf("%s %d: %s\n", result.Verdict.Mark(), m.problem.ID, say(numbered(i, len(m.results), result.Verdict.Reason)))
	}
	if m.right == len(m.results) {
		return nil
	}
	causes, err := diagnose.Causes(ctx, m.problem, m.results)
	if len(causes) > 0 {
		fmt.Println(say(text.PossibleCauses))
		printCauses(os.Stdout, causes[:min(len(causes), diagnose.MaxGuesses)])
	}
	return cmp.Or(err, errWrong)
}

func printCauses(out io.Writer, causes []solver.Mistake) {
	for _, mistake := range causes {
		fmt.Fprintf(out, "- %s. %s\n", say(mistake.Cause), say(mistake.Fix))
	}
}
