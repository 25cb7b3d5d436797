// Package sandbox builds and runs a stranger's code inside bubblewrap. It never runs code in any other way.
//
// Code reaches a sandbox, and what was built leaves one, through memory alone: nothing is written to the host's disk.
package sandbox

import (
	"archive/tar"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"time"

	"escapebot/internal/judge/process"
)

// The limits that do not depend on the problem.
const (
	maxProcesses = 128 // and threads
	maxOpenFiles = 64
	maxBuilt     = 256 // files

	runDisk = 64 << 20
	// An array with initial values is written out whole, in the object file and again in the program.
	builtBytes   = 128 << 20
	compilerDisk = 2*builtBytes + runDisk
)

var compilerLimits = process.Limits{Time: 10 * time.Second, Memory: 1 << 30, Output: builtBytes}

// Sandbox is a process.Machine. Every command gets a new sandbox of its own.
type Sandbox struct {
	tools map[string]string // paths by name
}

// New checks that a sandbox can be made here, by making one that lists its tools.
// The bot's own PATH would not do, since it may lead to folders that code cannot see.
func New(ctx context.Context) (*Sandbox, error) {
	if err := checkOwnFolderIsHidden(); err != nil {
		return nil, err
	}
	const list = `IFS=:; for folder in $PATH; do for tool in "$folder"/*; do [ ! -x "$tool" ] || echo "$tool"; done; done`
	listed, err := confine(ctx, process.Job{Command: []string{"sh", "-c", list}, Limits: compilerLimits}, nil, runDisk)
	if err != nil {
		return nil, err
	}
	if listed.Ending != process.Finished {
		return nil, fmt.Errorf("the sandbox cannot list its tools: %s %s", listed.Status, listed.Stderr)
	}
	s := &Sandbox{tools: map[string]string{}}
	for _, tool := range slices.Backward(strings.Fields(listed.Stdout)) { // so that the first on the PATH wins
		s.tools[path.Base(tool)] = tool
	}
	return s, nil
}

// checkOwnFolderIsHidden protects .env, which is read from the current folder.
func checkOwnFolderIsHidden() error {
	own, err := os.Readlink("/proc/self/cwd")
	if err != nil {
		return fmt.Errorf("the sandbox needs Linux's /proc: %w", err)
	}
	for _, folder := range toolchains() {
		if strings.HasPrefix(own+"/", folder+"/") {
			return fmt.Errorf("code can read %s, so start the bot in another folder", own)
		}
	}
	return nil
}

// Find returns a tool's path inside the sandbox.
func (s *Sandbox) Find(tool string) (string, bool) {
	found, has := s.tools[tool]
	return found, has
}

// Build runs a compiler in a sandbox, which hands its folder back as an archive.
func (*Sandbox) Build(ctx context.Context, files process.Files, compiler []string) (process.Runner, process.Result, error) {
	command := append([]string{"sh", "-c", `"$@" >&2 && exec tar -cf - .`, "sh"}, compiler...)
	compiled, err := confine(ctx, process.Job{Command: command, Files: files, Limits: compilerLimits}, nil, compilerDisk)
	archive := compiled.Stdout
	compiled.Stdout, compiled.Stderr = "", strings.ReplaceAll(compiled.Stderr, ownFolder+"/", "")
	if err != nil || compiled.Ending != process.Finished {
		return nil, compiled, err
	}
	built, err := unpack(archive)
	if len(built) > maxBuilt {
		compiled.Ending = process.OverOutput
	}
	return func(ctx context.Context, job process.Job) (process.Result, error) {
		job.Command = job.CommandIn(codeFolder)
		result, err := confine(ctx, job, built, runDisk)
		result.Stderr = strings.ReplaceAll(result.Stderr, codeFolder+"/", "")
		return result, err
	}, compiled, err
}

// unpack keeps only plain files whose names stay inside the folder. They share the archive's memory.
func unpack(archive string) (process.Files, error) {
	unread := strings.NewReader(archive)
	files, reader := process.Files{}, tar.NewReader(unread)
	for {
		header, err := reader.Next()
		if errors.Is(err, io.EOF) {
			return files, nil
		}
		if err != nil {
			return nil, err
		}
		if name := path.Clean(header.Name); header.Typeflag == tar.TypeReg && fs.ValidPath(name) {
			rest := archive[len(archive)-unread.Len():]
			files[name] = rest[:min(header.Size, int64(len(rest)))]
		}
	}
}

// placed gives files their paths inside the sandbox.
func placed(folder string, files process.Files) process.Files {
	moved := process.Files{}
	for name, content := range files {
		moved[path.Join(folder, name)] = content
	}
	return moved
}
