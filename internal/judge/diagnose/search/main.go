// Command search finds a set of telling inputs for each problem that has none, and
// makes a new one in the latest version for each problem whose ID is given.
// It is seeded, so the same code finds the same inputs.
package main

import (
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"escapebot/internal/judge/diagnose"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func main() {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, problem := range problems.All() {
		_, err := diagnose.Set(diagnose.Latest, problem)
		if err != nil || slices.Contains(os.Args[1:], problem.ID.String()) {
			group.Go(func() error { return write(problem) })
		}
	}
	if err := group.Wait(); err != nil {
		log.Fatal(err)
	}
}

func write(problem *solver.Problem) error {
	path, start := diagnose.Path(diagnose.Latest, problem.ID), time.Now()
	inputs := search(problem)
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	log.Printf("%s: %d inputs in %.1f s", path, len(inputs), time.Since(start).Seconds())
	return os.WriteFile(path, []byte(diagnose.Written(inputs)), 0o644)
}
