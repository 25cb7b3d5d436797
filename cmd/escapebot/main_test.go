package main

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/contestant"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/testkit/standintest"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// TestMain puts these programs on the PATH of every test.
func TestMain(m *testing.M) {
	// The race detector otherwise sleeps for a second at each exit.
	os.Setenv("GORACE", "atexit_sleep_ms=0")
	testscript.Main(m, map[string]func(){"escapebot": main, "contestant": runContestant, "plainbot": runPlainBot})
}

// runContestant is someone's program: "contestant 13460" is right, "contestant 13460 2" has known mistake 2.
func runContestant() {
	input, _ := io.ReadAll(os.Stdin)
	id, _ := strconv.Atoi(os.Args[1])
	if len(os.Args) == 2 {
		fmt.Print(contestant.Right(id)(string(input)))
		return
	}
	mistake, _ := strconv.Atoi(os.Args[2])
	problem := problems.Find(solver.ID(id))
	fmt.Println(fixture.Mistaken(problem.Mistakes.List()[mistake].Variants[0], problem)(string(input)))
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{Dir: "testdata", Cmds: map[string]func(*testscript.TestScript, bool, []string){
		// status N COMMAND... is exec with an exact exit status.
		"status": func(ts *testscript.TestScript, _ bool, args []string) {
			got := 0
			if failed, ok := errors.AsType[*exec.ExitError](ts.Exec(args[1], args[2:]...)); ok {
				got = failed.ExitCode()
			}
			if strconv.Itoa(got) != args[0] {
				ts.Fatalf("exit status %d, want %s", got, args[0])
			}
		},
	}})
}

func TestPublishedBoards(t *testing.T) {
	inputs, answers := map[solver.ID]string{}, map[solver.ID]string{}
	for _, c := range fixture.Published(t) {
		if c.Problem == 13913 {
			continue // several routes are right, which the conformance suite allows for
		}
		inputs[c.Problem] += c.Input
		answers[c.Problem] += c.Answer + "\n"
	}
	for problem, input := range inputs {
		cmd := exec.CommandContext(t.Context(), "escapebot", "solve", "--problem", fmt.Sprint(problem))
		cmd.Stdin = strings.NewReader(input)
		if got, err := cmd.Output(); err != nil || string(got) != answers[problem] {
			t.Errorf("%d: got %q, %v; want %q", problem, got, err, answers[problem])
		}
	}
}

func TestInputPastTheLimitIsRefused(t *testing.T) {
	p := command(t, nil, "escapebot", "solve")
	p.Stdin = io.MultiReader(strings.NewReader("3 5 ##### #ROB# #####"), strings.NewReader(strings.Repeat(" ", 16<<20)))
	if _ = p.Run(); p.ProcessState.ExitCode() != exitUsage || !strings.Contains(p.output(), "over 16 MiB") {
		t.Errorf("%v: %s", p.ProcessState, p.output())
	}
}

// running is a program under test, with both of its outputs kept together.
type running struct {
	*exec.Cmd
	mu      sync.Mutex
	written bytes.Buffer
}

// command prepares a program that runs in an empty folder with no settings but these.
func command(t testing.TB, settings []string, name string, args ...string) *running {
	p := &running{Cmd: exec.CommandContext(t.Context(), name, args...)}
	p.Dir, p.Stdout, p.Stderr = t.TempDir(), p, p
	p.Env = append([]string{"PATH=" + os.Getenv("PATH"), "GORACE=" + os.Getenv("GORACE")}, settings...)
	return p
}

func (p *running) start(t testing.TB) *running {
	t.Helper()
	if err := p.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Wait() }) // the test's context has killed it by then
	return p
}

func (p *running) Write(data []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.written.Write(data)
}

func (p *running) output() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.written.String()
}

// await waits for output that matches a pattern, and returns the pattern's last group.
func (p *running) await(t testing.TB, pattern string) string {
	t.Helper()
	for range 4000 {
		if found := regexp.MustCompile(pattern).FindStringSubmatch(p.output()); found != nil {
			return found[len(found)-1]
		}
		time.Sleep(5 * time.Millisecond)
	}
	t.Fatalf("no %q in:\n%s", pattern, p.output())
	return ""
}

// pointedAt returns the settings that keep a bot on the stand-in.
func pointedAt(d *standintest.Discord) []string {
	return []string{"DISCORD_TOKEN=" + standin.Token, "DISCORD_API_URL=" + d.APIURL()}
}
