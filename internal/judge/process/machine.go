package process

import (
	"cmp"
	"context"
	"strings"
)

// Machine is where code is built and run: this computer, or a sandbox on it.
type Machine interface {
	// Find returns the path of a tool, such as gcc, if the machine has it.
	Find(tool string) (path string, found bool)

	// Build puts files in a new folder, and runs a compiler there. The runner is of use if the compiler finished.
	Build(ctx context.Context, files Files, compiler []string) (Runner, Result, error)
}

// Files maps paths, which have slashes, to contents.
type Files map[string]string

// Runner runs something that was built. Each run starts in a fresh folder of its own.
// In what it writes to standard error, the code's files go by their bare names.
type Runner func(context.Context, Job) (Result, error)

// CodeFolder stands in a job's command for the folder in which the code was built.
const CodeFolder = "{code}"

// Job is one run.
type Job struct {
	Command []string
	Input   string // standard input, which is a file, as it is at the judge
	Files   Files  // for the run's own folder
	Limits
}

// CommandIn returns the command for code that was built in a folder.
func (j Job) CommandIn(folder string) []string {
	command := make([]string, len(j.Command))
	for i, word := range j.Command {
		command[i] = strings.ReplaceAll(word, CodeFolder, folder)
	}
	return command
}

// Stack is the bytes of stack that a run gets: as much as its memory, as at the judge.
func (l Limits) Stack() int64 {
	const withNoLimit = 512 << 20
	return cmp.Or(l.SmallStack, l.Memory, withNoLimit)
}
