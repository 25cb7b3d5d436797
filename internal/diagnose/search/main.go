// Command search finds the set of telling boards for each problem that lacks one
// in the latest version. It is seeded, so the same code finds the same boards.
package main

import (
	"context"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/sync/errgroup"

	"escapebot/internal/diagnose"
	"escapebot/internal/engine"
	"escapebot/internal/generate"
	"escapebot/internal/problems"
)

const (
	hardBoards = 1500
	polishing  = 3000 // neighbours tried for each board that is picked
)

func main() {
	var group errgroup.Group
	for _, problem := range problems.All {
		if problem.Mistakes == nil {
			continue
		}
		group.Go(func() error { return write(problem) })
	}
	if err := group.Wait(); err != nil {
		log.Fatal(err)
	}
}

func write(problem *engine.Problem) error {
	path := diagnose.Path(diagnose.Latest, problem.ID)
	if _, err := os.Stat(path); err == nil {
		return nil // buttons may already name it
	}
	inputs := search(problem)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	log.Printf("%s: %d boards", path, len(inputs))
	return os.WriteFile(path, []byte(strings.Join(inputs, "\n")), 0o644)
}

// search is a greedy set cover: each board tells apart as many as it can of the
// pairs of programs that still look alike, and is then made as small as it can be.
func search(problem *engine.Problem) []string {
	field := newField(problem)
	gen := generate.New(problem, uint64(problem.ID))
	var pool []candidate
	for board := range gen.Hard(context.Background()) {
		if pool = append(pool, field.try(board)); len(pool) == hardBoards {
			break
		}
	}
	var picked []candidate
	for alike := field.pairs(); ; {
		best := slices.MaxFunc(pool, func(a, b candidate) int { return a.score(alike) - b.score(alike) })
		for range polishing {
			if next := field.try(gen.Neighbour(best.board)); next.score(alike) >= best.score(alike) {
				best = next
			}
		}
		score := best.score(alike)
		if score == 0 {
			break
		}
		best = field.try(generate.Shrink(best.board, func(b engine.Task) bool { return field.try(b).score(alike) >= score }))
		picked, alike = append(picked, best), slices.DeleteFunc(alike, best.separates)
	}
	var grids []string
	for _, c := range picked {
		grids = append(grids, c.board.Input())
	}
	for _, mistake := range problem.Mistakes {
		if mistake.Witness != "" {
			grids = append(grids, mistake.Witness)
		}
	}
	if len(grids) == 0 {
		return []string{problem.Example}
	}
	return grids
}

// field is the right program, at index 0, and every variant of every mistake.
type field struct {
	problem  *engine.Problem
	variants []engine.Variant
	mistakes []int // which one each variant is of
}

func newField(problem *engine.Problem) field {
	f := field{problem, []engine.Variant{func(engine.Board, *engine.BFS) {}}, []int{-1}}
	for i, mistake := range problem.Mistakes {
		for _, variant := range mistake.Variants {
			f.variants, f.mistakes = append(f.variants, variant), append(f.mistakes, i)
		}
	}
	return f
}

// pair is two programs to tell apart.
type pair struct{ a, b, weight int }

// pairs weighs exposing a mistake above telling it from another.
func (f field) pairs() []pair {
	var pairs []pair
	for b := range f.variants {
		for a := range b {
			if a == 0 {
				pairs = append(pairs, pair{a, b, len(f.variants)})
			} else if f.mistakes[a] != f.mistakes[b] {
				pairs = append(pairs, pair{a, b, 1})
			}
		}
	}
	return pairs
}

// candidate is a board and the number that each program prints for it.
type candidate struct {
	board   engine.Task
	numbers []string
}

func (f field) try(board engine.Task) candidate {
	c := candidate{board, make([]string, len(f.variants))}
	for i, variant := range f.variants {
		path, _ := variant.Run(context.Background(), board) // only a context can make it fail
		c.numbers[i] = f.problem.Out.Value(path)
	}
	return c
}

func (c candidate) separates(p pair) bool { return c.numbers[p.a] != c.numbers[p.b] }

func (c candidate) score(pairs []pair) int {
	score := 0
	for _, p := range pairs {
		if c.separates(p) {
			score += p.weight
		}
	}
	return score
}
