package diagnose

import (
	"embed"
	"fmt"

	"escapebot/internal/paste"
	"escapebot/solver"
)

// Version numbers a release of the sets. Buttons name one, so a released
// version's files never change: raise Latest before generating different ones.
type Version uint8

// Latest is the version that is handed out.
const Latest Version = 1

//go:generate go run ./search

//go:embed sets
var sets embed.FS

// Path is where a set's boards are kept, relative to this package.
func Path(v Version, id solver.ProblemID) string { return fmt.Sprintf("sets/%d/%d.txt", v, id) }

// Set returns a few small boards that between them expose every known mistake on a problem.
func Set(v Version, id solver.ProblemID) ([]solver.Board, error) {
	file, err := sets.ReadFile(Path(v, id))
	if err != nil {
		return nil, err
	}
	entries, err := paste.Read(string(file), id, len(file))
	boards := make([]solver.Board, len(entries))
	for i, entry := range entries {
		boards[i] = entry.Board
	}
	return boards, err
}
