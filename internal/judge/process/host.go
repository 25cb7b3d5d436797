package process

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

// Host is this computer. It runs code with the user's own rights, so it is only for code that the user trusts.
type Host struct {
	folder  string
	cleaner *cleaner
}

// NewHost makes a temporary folder. On Unix, that and every run go when this program ends, even if it is killed.
func NewHost() (*Host, error) {
	folder, err := os.MkdirTemp("", "escapebot-")
	if err != nil {
		return nil, err
	}
	h := &Host{}
	h.folder, err = filepath.Abs(folder)
	if err == nil {
		h.cleaner, err = startCleaner(h.folder)
	}
	if err != nil {
		return nil, errors.Join(err, os.Remove(folder))
	}
	return h, nil
}

// Close removes the folder.
func (h *Host) Close() error {
	h.cleaner.stop()
	return os.RemoveAll(h.folder)
}

// Find looks for a tool on the PATH.
func (*Host) Find(tool string) (string, bool) {
	path, err := exec.LookPath(tool)
	return path, err == nil
}

// Build makes it a Machine. The compiler has no limits.
func (h *Host) Build(ctx context.Context, files Files, compiler []string) (Runner, Result, error) {
	code, err := h.newFolder(files)
	if err != nil {
		return nil, Result{}, err
	}
	cmd := exec.CommandContext(ctx, compiler[0], compiler[1:]...)
	cmd.Dir, cmd.Env = code, append(environment(), "TMPDIR="+h.folder) // a compiler that is killed leaves files there
	result, err := run(ctx, cmd, Limits{}, h.cleaner)
	return func(ctx context.Context, job Job) (Result, error) {
		own, err := h.newFolder(job.Files)
		if err != nil {
			return Result{}, err
		}
		defer os.RemoveAll(own)
		job.Command = job.CommandIn(code)
		result, err := h.runIn(ctx, own, job)
		result.Stderr = strings.ReplaceAll(result.Stderr, code+string(filepath.Separator), "")
		return result, err
	}, result, err
}

// Run runs a command of the user's own, in the current folder.
func (h *Host) Run(ctx context.Context, job Job) (Result, error) {
	if _, err := exec.LookPath(job.Command[0]); err != nil {
		return Result{}, err
	}
	return h.runIn(ctx, "", job)
}

func (h *Host) runIn(ctx context.Context, folder string, job Job) (Result, error) {
	input, err := os.CreateTemp(h.folder, "input-")
	if err != nil {
		return Result{}, err
	}
	defer os.Remove(input.Name())
	defer input.Close()
	if _, err := input.WriteAt([]byte(job.Input), 0); err != nil {
		return Result{}, err
	}
	command := withStack(job.Stack(), job.Command)
	cmd := exec.CommandContext(ctx, command[0], command[1:]...)
	cmd.Dir, cmd.Stdin = folder, input
	if folder != "" {
		cmd.Env = environment()
	}
	return run(ctx, cmd, job.Limits, h.cleaner)
}

// environment is for code that is built here. On Linux, Java takes a file with a Korean name only in a locale of UTF-8.
func environment() []string {
	if runtime.GOOS == "linux" {
		return append(os.Environ(), "LC_ALL=C.UTF-8")
	}
	return os.Environ()
}

func (h *Host) newFolder(files Files) (string, error) {
	folder, err := os.MkdirTemp(h.folder, "")
	if err != nil {
		return "", err
	}
	root, err := os.OpenRoot(folder) // no name can lead out of it
	if err != nil {
		return "", err
	}
	defer root.Close()
	for name, content := range files {
		err = errors.Join(err, root.MkdirAll(filepath.Dir(name), 0o700), root.WriteFile(name, []byte(content), 0o600))
	}
	return folder, err
}
