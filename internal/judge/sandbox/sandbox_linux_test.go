package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/warm"
)

// Every program here bounds itself, so the machine is safe even where a guard fails.

const mib = 1 << 20

const mainFile = "{code}/main.py"

var roomy = process.Limits{Time: 10 * time.Second, Memory: 256 * mib, Output: mib}

func open(t *testing.T) *Sandbox {
	t.Helper()
	if _, err := exec.LookPath("bwrap"); err != nil {
		t.Skip(err)
	}
	s, err := New(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	if _, found := s.Find("python3"); !found {
		t.Skip("no python3")
	}
	return s
}

func python(t *testing.T, script string) process.Runner {
	t.Helper()
	files := process.Files{"main.py": script}
	run, compiled, err := open(t).Build(t.Context(), files, warm.Python.AddTo(files, []string{"true"}))
	if err != nil || compiled.Ending != process.Finished {
		t.Fatalf("got %+v, %v", compiled, err)
	}
	return func(ctx context.Context, job process.Job) (process.Result, error) {
		if !slices.Contains(job.Command, mainFile) {
			job.Command = append([]string{"python3", mainFile}, job.Command...)
		}
		return run(ctx, job)
	}
}

func mustRun(t *testing.T, script string, limits process.Limits) process.Result {
	t.Helper()
	result, err := python(t, script)(t.Context(), process.Job{Input: "the input", Limits: limits})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

// warmRuns returns what a script prints in two warm runs, as far as they are clean.
func warmRuns(t *testing.T, script string, limits process.Limits) (printed []string) {
	t.Helper()
	job := process.Job{Command: []string{"python3", mainFile}, Input: "the input", Limits: limits}
	for _, result := range warm.Python.Run(t.Context(), python(t, script), []process.Job{job, job}) {
		printed = append(printed, strings.TrimSpace(result.Stdout))
	}
	return printed
}

// mustPrint tries a guard in a cold run and in warm ones.
func mustPrint(t *testing.T, script, want string) {
	t.Helper()
	mustPrintCold(t, script, want)
	mustPrintWarm(t, script, want)
}

func mustPrintWarm(t *testing.T, script, want string) {
	t.Helper()
	if got := warmRuns(t, script, roomy); !slices.Equal(slices.Compact(got), []string{want}) {
		t.Errorf("warm, got %q, want %q", got, want)
	}
}

func mustPrintCold(t *testing.T, script, want string) {
	t.Helper()
	if got := mustRun(t, script, roomy); got.Ending != process.Finished || strings.TrimSpace(got.Stdout) != want {
		t.Errorf("got %+v, want %q", got, want)
	}
}

// mustRefuse wants a statement to fail with one of the system's errors.
func mustRefuse(t *testing.T, statement, errno string) {
	t.Helper()
	mustPrint(t, `import ctypes, errno, mmap, os, socket
libc = ctypes.CDLL(None, use_errno=True)
def call(result):
    if result == -1: raise OSError(ctypes.get_errno(), "")
try: `+statement+`
except OSError as e: print(errno.errorcode[e.errno])`, errno)
}

func TestCodeReadsItsInputAndHasAFreshFolder(t *testing.T) {
	run := python(t, `import os
open("/dev/stdout", "w").write(f"{sorted(os.listdir())} {open('/dev/stdin').read()} {open('dev/stdin').read()}")
open("left", "w").close()`)
	for range 2 {
		got, err := run(t.Context(), process.Job{Input: "1", Files: process.Files{"dev/stdin": "2"}, Limits: roomy})
		if err != nil || got.Stdout != "['dev'] 1 2" {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

// publicFile is one that any user could read, but for the sandbox.
func publicFile(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	file := filepath.Join(folder, ".env")
	if err := errors.Join(os.Chmod(filepath.Dir(folder), 0o755), os.Chmod(folder, 0o755), os.WriteFile(file, []byte("made-up"), 0o644)); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestNeitherCodeNorItsCompilerSeesTheHostsFiles(t *testing.T) {
	file := publicFile(t)
	mustRefuse(t, fmt.Sprintf("open(%q)", file), "ENOENT")
	_, compiled, err := open(t).Build(t.Context(), nil, []string{"cat", file})
	if err != nil || compiled.Ending != process.Failed || !strings.Contains(compiled.Stderr, "No such file") {
		t.Errorf("got %+v, %v", compiled, err)
	}
}

func TestOnlyItsOwnFolderCanBeWritten(t *testing.T) {
	mustPrint(t, `import os
mounts = [line.split() for line in open("/proc/mounts")]
print(sorted(m[1] for m in mounts if "rw" in m[3].split(",")))`, "['/dev/null', '/dev/urandom', '/proc', '/work']")
	mustRefuse(t, `open("/code/main.py", "w")`, "EROFS")
	mustPrint(t, `import os
try: os.write(os.open("/proc/1/fd/0", os.O_WRONLY), b"more")
except OSError as e: print(e.strerror)`, "Operation not permitted")
}

func TestNoSocketCanBeMadeButAPairThatIsJoinedForGood(t *testing.T) {
	for _, statement := range []string{
		"socket.socket(socket.AF_INET)", "socket.socket(socket.AF_UNIX)",
		"socket.socketpair(socket.AF_INET)", "socket.socketpair(socket.AF_UNIX, socket.SOCK_DGRAM)",
		fmt.Sprintf("call(libc.syscall(%d, 1, ctypes.create_string_buffer(120)))", unix.SYS_IO_URING_SETUP),
	} {
		mustRefuse(t, statement, "ENOSYS")
	}
	mustPrint(t, "import socket\nprint(len(socket.socketpair()))", "2")
}

func TestTheNetworkIsNotTheHosts(t *testing.T) {
	ours, err := os.Readlink("/proc/self/ns/net")
	if err != nil {
		t.Fatal(err)
	}
	mustPrint(t, fmt.Sprintf("import os\nprint(os.readlink('/proc/self/ns/net') == %q)", ours), "False")
}

func TestACompilerHasRoomForALargeProgramAndItsObjectFile(t *testing.T) {
	const compiler = "head -c 70M /dev/urandom > object && cp object program && rm object && cksum < program > sum"
	run, compiled, err := open(t).Build(t.Context(), nil, []string{"sh", "-c", compiler})
	if err != nil || compiled.Ending != process.Finished {
		t.Fatalf("got %+v, %v", compiled, err)
	}
	got, err := run(t.Context(), process.Job{Command: []string{"sh", "-c", "cksum < {code}/program | cmp - {code}/sum"}, Limits: roomy})
	if err != nil || got.Ending != process.Finished {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestThereIsNoEnvironmentAndNoOtherProcess(t *testing.T) {
	t.Setenv("DISCORD_TOKEN", "made-up")
	mustPrint(t, `import os
others = {int(p) for p in os.listdir("/proc") if p.isdigit()} - {1, os.getppid(), os.getpid()}
print(others, sorted(set(os.environ) - {"PWD", "SHLVL", "_"}), "made-up" in open("/proc/1/environ").read())`, "set() ['LANG', 'PATH', 'TMPDIR'] False")
}

func TestCodeHasNoPrivilegesAndCannotGetAny(t *testing.T) {
	mustPrint(t, `import os
status = dict(line.split(":") for line in open("/proc/self/status") if line.startswith(("CapEff", "NoNewPrivs")))
print(os.getuid() != 0, int(status["CapEff"], 16), int(status["NoNewPrivs"]), os.getsid(0))`, "True 0 1 1")
	mustRefuse(t, "call(libc.unshare(0x10000000))", "ENOSPC") // a new user namespace
}

func TestMemoryCannotBeHeldOutOfTheWatchsSight(t *testing.T) {
	for _, statement := range []string{`os.memfd_create("m")`, "call(libc.shmget(0, 4096, 0o600))", "mmap.mmap(-1, 4096)"} {
		mustRefuse(t, statement, "ENOSYS")
	}
}

func TestTheDiskIsSmall(t *testing.T) {
	mustRefuse(t, `[open(str(i), "wb").write(bytes(20 << 20)) for i in range(5)]`, "ENOSPC")
	mustPrint(t, `print(open("fits", "wb").write(bytes(60 << 20)) >> 20)`, "60")
}

func TestProcessesAndThreadsAreCounted(t *testing.T) {
	const script = `import threading, time
threading.stack_size(1 << 16)
try:
    for _ in range(300): threading.Thread(target=time.sleep, args=[20], daemon=True).start()
except RuntimeError: print(threading.active_count())`
	mustPrintCold(t, script, fmt.Sprint(maxProcesses-1)) // and the shell
	mustPrintWarm(t, script, fmt.Sprint(maxProcesses-2)) // and the runner
}

func TestEachLimitEndsARun(t *testing.T) {
	brief := process.Limits{Time: 300 * time.Millisecond, Memory: 128 * mib, Output: mib}
	for want, script := range map[process.Ending]string{
		process.OverTime:   "import time\nwhile time.process_time() < 20: pass",
		process.Stalled:    "import time\ntime.sleep(20)",
		process.OverOutput: "print('x' * (10 << 20))",
		process.Killed:     "import os\nos.abort()",
		process.Failed:     "exit(3)",
	} {
		if got := mustRun(t, script, brief); got.Ending != want {
			t.Errorf("%s: got ending %d: %s", script, got.Ending, got.Stderr)
		}
		if got := warmRuns(t, script, brief); got != nil {
			t.Errorf("%s: warm, got %.20q", script, got)
		}
	}
}

func TestMemoryIsAddedUpOverProcessesThatHaveLeftTheirParent(t *testing.T) {
	const script = `import os, time
for _ in range(4):
    if os.fork() == 0:
        os.setsid()
        if os.fork() == 0:
            held = b"1" * (90 << 20)
            time.sleep(20)
        os._exit(0)
time.sleep(20)`
	if got := mustRun(t, script, roomy); got.Ending != process.OverMemory {
		t.Errorf("got %+v", got)
	}
}

func TestAShortRunsTimeIsCounted(t *testing.T) {
	if got := mustRun(t, "import time\nwhile time.process_time() < 0.2: pass", roomy); got.Time < 200*time.Millisecond {
		t.Errorf("got %+v", got)
	}
}

// daemon leaves a process behind, in a session of its own, and then sleeps for as long as it is told.
const daemon = `import os, sys, time
if os.fork() == 0:
    os.setsid()
    os.execvp("sleep", [sys.argv[1] + "-left", "20"])
time.sleep(float(sys.argv[2]))`

func isRunning(mark string) bool {
	commands, _ := filepath.Glob("/proc/[0-9]*/cmdline")
	return slices.ContainsFunc(commands, func(file string) bool {
		command, _ := os.ReadFile(file)
		return strings.HasPrefix(string(command), mark+"-left")
	})
}

func awaitRunning(t *testing.T, mark string, want bool) {
	t.Helper()
	for deadline := time.Now().Add(10 * time.Second); isRunning(mark) != want; time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("running: %v", !want)
		}
	}
}

func TestWhatCodeStartedEndsWithIt(t *testing.T) {
	run, mark := python(t, daemon), fmt.Sprint("ends", os.Getpid())
	for _, lifetime := range []string{"1", "20"} {
		ctx, cancel := context.WithCancel(t.Context())
		ended := make(chan struct{})
		go func() {
			_, _ = run(ctx, process.Job{Command: []string{mark, lifetime}, Limits: roomy})
			close(ended)
		}()
		awaitRunning(t, mark, true)
		if lifetime == "20" {
			cancel()
		}
		<-ended
		awaitRunning(t, mark, false)
		cancel()
	}
}

func TestWhatAWarmRunStartedEndsWithItsBatch(t *testing.T) {
	mark := fmt.Sprint("warm", os.Getpid())
	mustPrintWarm(t, fmt.Sprintf(`import subprocess
subprocess.Popen([%q, "20"], executable="sleep", stdout=subprocess.DEVNULL, start_new_session=True)
print("started")`, mark+"-left"), "started")
	awaitRunning(t, mark, false)
}

func TestCodeEndsWhenTheBotIsKilled(t *testing.T) {
	if mark := os.Getenv("BE_THE_BOT"); mark != "" {
		_, _ = python(t, daemon)(t.Context(), process.Job{Command: []string{mark, "20"}, Limits: roomy})
		return
	}
	open(t)
	mark := fmt.Sprint("killed", os.Getpid())
	bot := exec.CommandContext(t.Context(), os.Args[0], "-test.run", t.Name())
	bot.Env = append(os.Environ(), "BE_THE_BOT="+mark)
	if err := bot.Start(); err != nil {
		t.Fatal(err)
	}
	awaitRunning(t, mark, true)
	_, _ = bot.Process.Kill(), bot.Wait()
	awaitRunning(t, mark, false)
}

func TestABrokenSandboxIsAnErrorAndNoVerdict(t *testing.T) {
	run, folder := python(t, "print(1)"), filepath.Dir(publicFile(t))
	t.Setenv("PATH", folder)
	if _, err := New(t.Context()); !errors.Is(err, exec.ErrNotFound) {
		t.Errorf("without bubblewrap: %v", err)
	}
	if err := os.WriteFile(filepath.Join(folder, "bwrap"), []byte("#!/bin/sh\necho 'No permissions' >&2; exit 1"), 0o755); err != nil {
		t.Fatal(err)
	}
	if _, err := run(t.Context(), process.Job{Limits: roomy}); err == nil || !strings.Contains(err.Error(), "No permissions") {
		t.Errorf("with one that fails: %v", err)
	}
}

func TestABotInAFolderThatCodeCanReadIsRefused(t *testing.T) {
	t.Chdir("/usr/share")
	if _, err := New(t.Context()); err == nil || !strings.Contains(err.Error(), "another folder") {
		t.Errorf("got %v", err)
	}
}
