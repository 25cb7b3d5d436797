//go:build linux && (amd64 || arm64)

package sandbox

import (
	"context"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"syscall"

	"golang.org/x/sys/unix"

	"escapebot/internal/judge/process"
)

// nobody is who a bot that is root runs code as. The kernel does not hold root to a limit on processes.
var nobody = &syscall.Credential{Uid: 65534, Gid: 65534}

// confine runs a job in a new sandbox, where the code's files can be read and some bytes of disk written.
func confine(ctx context.Context, job process.Job, code process.Files, disk int) (process.Result, error) {
	if err := process.CheckWatch(); err != nil {
		return process.Result{}, err
	}
	files := placed(codeFolder, code)
	maps.Copy(files, placed(ownFolder, job.Files))

	// Bubblewrap gets these as descriptors: the input as 0, the filter as 3, and the files from 4 on.
	contents, flags := []string{job.Input, filter()}, append(isolation(disk), "--seccomp", "3")
	for name, content := range files {
		flags = append(flags, "--perms", "0755", "--file", strconv.Itoa(len(contents)+2), name)
		contents = append(contents, content)
	}
	handed := make([]*os.File, len(contents))
	for i, content := range contents {
		file, err := inMemory(content)
		if err != nil {
			return process.Result{}, err
		}
		defer file.Close()
		handed[i] = file
	}

	cmd := exec.CommandContext(ctx, "bwrap", slices.Concat(flags, []string{"--remount-ro", "/", "--"}, limited(job, disk))...)
	cmd.Dir, cmd.Env, cmd.Stdin, cmd.ExtraFiles = "/", []string{}, handed[0], handed[1:]
	if os.Geteuid() == 0 {
		cmd.SysProcAttr = &syscall.SysProcAttr{Credential: nobody}
	}
	result, err := process.Run(ctx, cmd, job.Limits)
	if err != nil {
		result.Stderr = strings.TrimPrefix(result.Stderr, startMark)
		return result, err
	}
	return ofTheCode(result)
}

// ofTheCode turns the result of bubblewrap into that of the command inside it.
func ofTheCode(result process.Result) (process.Result, error) {
	const signalled, lastSignal = 128, 31 // a shell reports a signal as a status above 128
	said, started := strings.CutPrefix(result.Stderr, startMark)
	if !started && result.Ending != process.Starved {
		return process.Result{}, fmt.Errorf("the sandbox did not start: %s", strings.TrimSpace(said))
	}
	result.Stderr = said
	if signal := result.ExitCode - signalled; result.Ending == process.Failed && 0 < signal && signal <= lastSignal {
		result.Ending, result.Status = process.Killed, "signal: "+syscall.Signal(signal).String()
	}
	return result, nil
}

// inMemory returns a file that is on no disk, and that nobody can change.
func inMemory(content string) (*os.File, error) {
	descriptor, err := unix.MemfdCreate("file", unix.MFD_CLOEXEC|unix.MFD_ALLOW_SEALING)
	if err != nil {
		return nil, err
	}
	file := os.NewFile(uintptr(descriptor), "file")
	_, err = file.WriteAt([]byte(content), 0)
	if err == nil {
		_, err = unix.FcntlInt(file.Fd(), unix.F_ADD_SEALS, unix.F_SEAL_WRITE|unix.F_SEAL_GROW|unix.F_SEAL_SHRINK)
	}
	if err != nil {
		file.Close()
		return nil, err
	}
	return file, nil
}
