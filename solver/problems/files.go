package problems

import (
	"cmp"
	"embed"
	"path"
	"strings"
	"sync"

	"escapebot/solver"
	"escapebot/solver/problemfile"
	"escapebot/solver/problems/graphs"
	"escapebot/solver/problems/regions"
	"escapebot/solver/problems/routes"
	"escapebot/solver/problems/states"
	"escapebot/solver/problems/waves"
)

//go:embed files
var files embed.FS

// filesIn lists a family's files by their names alone, so that the program starts as quickly however many there are.
func filesIn(folder string) (entries []*solver.Entry) {
	names, _ := files.ReadDir(path.Join("files", folder)) // a family of code alone has no folder
	for _, name := range names {
		entries = append(entries, entryOf(path.Join("files", folder, name.Name())))
	}
	return entries
}

func entryOf(name string) *solver.Entry {
	id := must(solver.ParseFileName(strings.TrimSuffix(path.Base(name), ".toml")))
	content := func() string { return string(must(files.ReadFile(name))) }
	file := sync.OnceValue(func() *problemfile.File { return must(problemfile.Parse(name, content())) })
	return &solver.Entry{
		ID:           id,
		HasOwnLayout: func() bool { return strings.Contains(content(), "\n[frozen]") },
		Listing:      sync.OnceValue(func() *solver.Listing { return file().Listing(id) }),
		Problem:      sync.OnceValue(func() *solver.Problem { return must(file().ListedProblem(id, tuning(id))) }),
	}
}

func tuning(id solver.ID) problemfile.Tuning {
	return *cmp.Or(routes.Tunings()[id], regions.Tunings()[id], waves.Tunings()[id], graphs.Tunings()[id], states.Tunings()[id], &problemfile.Tuning{})
}

// must is for the embedded files, each of which the tests compile.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
