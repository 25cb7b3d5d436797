package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver/problems"
)

const maxInputMiB = 16

// interruptible runs work that cannot look at a context, such as a read from a terminal, and leaves it behind if ctx ends.
func interruptible[T any](ctx context.Context, work func() (T, error)) (result T, err error) {
	var got T
	done := make(chan error, 1)
	go func() {
		var err error
		got, err = work()
		done <- err
	}()
	select {
	case <-ctx.Done():
		return result, ctx.Err()
	case err = <-done:
		return got, err
	}
}

// readFile reads a file, or standard input for "-".
func readFile(path string) (string, error) {
	file := os.Stdin
	if path != "-" {
		var err error
		if file, err = os.Open(path); err != nil {
			return "", err
		}
		defer file.Close()
	}
	var content strings.Builder
	if info, err := file.Stat(); err == nil {
		content.Grow(int(min(info.Size(), maxInputMiB<<20)))
	}
	size, err := io.Copy(&content, io.LimitReader(file, maxInputMiB<<20+1))
	if size > maxInputMiB<<20 {
		return "", inputTooLarge(maxInputMiB)
	}
	return content.String(), err
}

// readInputs refuses a file with any damaged input, since the answers to the others would be out of line.
func readInputs(ctx context.Context, path string, chosen *choice) (paste.Claim, error) {
	problem, err := chosen.problem()
	if err != nil {
		return paste.Claim{}, err
	}
	return interruptible(ctx, func() (paste.Claim, error) {
		input, err := readFile(path)
		if err != nil {
			return paste.Claim{}, err
		}
		claim, err := paste.New(problems.Index, input, paste.Any).Identify(problem)
		switch q, isQuestion := errors.AsType[paste.Question](err); {
		case isQuestion:
			return claim, pose(q)
		case err != nil:
			return claim, err
		case !claim.Sound() && chosen.listed.Problem != nil:
			return claim, text.Join(": ", problem.Name(), claim.Damage())
		case !claim.Sound():
			return claim, claim.Damage()
		case !claim.Note.IsEmpty():
			fmt.Fprintln(os.Stderr, say(claim.Note))
		}
		return claim, nil
	})
}

// numbered says which board a text is about, if there are several.
func numbered(i, boards int, t text.Text) text.Text {
	if boards == 1 {
		return t
	}
	return text.InBoard(i+1, t)
}

func inputTooLarge(mib int) text.Text {
	return text.Say("The input is over %d MiB, the limit.", "입력은 %d MiB까지만 읽을 수 있어요.", mib)
}
