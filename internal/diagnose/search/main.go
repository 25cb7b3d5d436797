// Command search finds the set of telling inputs for each problem that lacks one
// in the latest version. It is seeded, so the same code finds the same inputs.
package main

import (
	"log"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"escapebot/internal/diagnose"
	"escapebot/internal/engine"
	"escapebot/internal/problems"
)

func main() {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, problem := range problems.All {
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
	start := time.Now()
	var inputs []string
	for _, test := range search(problem) {
		inputs = append(inputs, test.Input())
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		return err
	}
	log.Printf("%s: %d inputs in %.1f s", path, len(inputs), time.Since(start).Seconds())
	return os.WriteFile(path, []byte(strings.Join(inputs, "\n")), 0o644)
}
