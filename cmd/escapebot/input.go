package main

import (
	"context"
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"escapebot/internal/paste"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

const maxInputMiB = 16

// problemFlag is --problem. Its zero value means that none was given.
type problemFlag struct{ solver.Problem }

func addProblemFlag(cmd *cobra.Command, usage string) *problemFlag {
	flag := new(problemFlag)
	cmd.Flags().Var(flag, "problem", usage+": one of "+problemNumbers())
	return flag
}

func (f *problemFlag) Type() string { return "N" }

func (f *problemFlag) String() string { return strconv.Itoa(int(f.ID)) }

func (f *problemFlag) Set(value string) error {
	id, _ := strconv.Atoi(value) // 0 is no problem's number either
	puzzle, problem := puzzles.Find(solver.ProblemID(id))
	if puzzle == nil {
		return fmt.Errorf("the problems are %s", problemNumbers())
	}
	f.Problem = problem
	return nil
}

func problemNumbers() string {
	var numbers []string
	for _, problem := range puzzles.Problems() {
		numbers = append(numbers, strconv.Itoa(int(problem.ID)))
	}
	return strings.Join(numbers, ", ")
}

// readFile reads a file, or standard input for "-", unless ctx ends first.
func readFile(ctx context.Context, path string) (string, error) {
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return "", err
		}
		defer file.Close()
	}
	var data []byte
	done := make(chan error, 1)
	go func() { // a read from a terminal cannot be interrupted
		var err error
		data, err = io.ReadAll(io.LimitReader(file, maxInputMiB<<20+1))
		done <- err
	}()
	select {
	case <-ctx.Done():
		return "", ctx.Err()
	case err := <-done:
		if len(data) > maxInputMiB<<20 {
			return "", text.InputTooLarge(maxInputMiB)
		}
		return string(data), err
	}
}

// readBoards refuses an input with any damaged board, since the answers to the others would be out of line.
func readBoards(ctx context.Context, path string, problem solver.ProblemID) ([]solver.Board, error) {
	input, err := readFile(ctx, path)
	if err != nil {
		return nil, err
	}
	entries, err := paste.Read(input, problem, math.MaxInt)
	boards := make([]solver.Board, len(entries))
	for i, entry := range entries {
		if boards[i] = entry.Board; entry.Board == nil {
			return nil, numbered(i, len(entries), entry.Damage)
		}
	}
	return boards, err
}

// numbered says which board a text is about, if there are several.
func numbered(i, boards int, t text.Text) text.Text {
	if boards == 1 {
		return t
	}
	return text.InBoard(i+1, t)
}
