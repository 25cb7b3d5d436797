package bot_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"escapebot/bot/chat"
	"escapebot/commands"
	"escapebot/internal/demo/standin"
	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
	"escapebot/internal/judge/sandbox"
	"escapebot/internal/testkit/standintest"
)

func judging(machine process.Machine) setup {
	return setup{handler: commands.NewJudging(time.Minute, machine, []chat.ID{standin.GuildID}), frame: 50 * time.Millisecond}
}

// startJudging gives a bot the real sandbox. Its test does not run in parallel, since judging takes every core.
func startJudging(t testing.TB, files ...string) (*standintest.Discord, standintest.User) {
	t.Helper()
	if _, err := exec.LookPath("bwrap"); err != nil {
		t.Skip(err)
	}
	confined, err := sandbox.New(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range files {
		if tool := program.ForFile(name).Missing(confined); tool != "" {
			t.Skip("no " + tool)
		}
	}
	d := standintest.Start(t)
	in := launch(t, d, judging(confined))
	d.WaitReady()
	d.Eventually(in.ready)
	return d, d.User("a", "en-US")
}

// rightCode solves 2206.
func rightCode(t testing.TB, name string) string {
	t.Helper()
	code, err := os.ReadFile("testdata/2206/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(code)
}

// wrongCode has one visited table for walkers that have broken a wall and those that have not.
func wrongCode(t testing.TB, name string) string {
	return strings.ReplaceAll(rightCode(t, name), "seen[broken]", "seen[0]")
}

func source(name, code string) standin.Option {
	return standin.Upload("file", standin.File{Name: name, Data: []byte(code)})
}

// outcome waits past the progress.
func outcome(t testing.TB, call standintest.Call) standin.Message {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	m, err := call.Interaction.Await(ctx, func(m standin.Message) bool { return !strings.HasPrefix(m.Content, "⏳") })
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func TestFromAMessageToACounterexampleAFixAndAShare(t *testing.T) {
	d, a := startJudging(t, "main.py")
	wrong := wrongCode(t, "main.py")
	verdict := outcome(t, a.Menu("Judge code", a.Post("백준 2206 왜 틀렸을까요?\n```\n1 1\n0\n```\n```py\n"+wrong+"```")))
	inPrivate(t, verdict, "❌ Wrong answer", "printed `-1`", "Break a wall · 2206 · Python")
	if !strings.Contains(verdict.Content, "not enough time") { // to confirm the cause, on a busy machine
		says(t, verdict, "Visited ignores the walls broken")
	}
	wantButtons(t, verdict, "▶️ Right solution 🔍 Search ✏️ Fix 🧵 Share")
	inPrivate(t, a.Press(verdict, "▶️").Reply(), "Break a wall", "cells")
	inPrivate(t, a.Press(verdict, "🔍").Reply(), "search")

	form := a.Press(verdict, "✏️").Form()
	if len(form.Fields) != 1 || form.Fields[0].Component.Value != wrong {
		t.Fatalf("the form is %+v", form)
	}
	passed := outcome(t, a.Submit(form, map[string]string{"code": rightCode(t, "main.py")}))
	inPrivate(t, passed, "✅ No counterexample among", "Slowest run", "Peak memory")

	linked := a.Press(passed, "🧵").Reply()
	wantButtons(t, linked, "✏️ Fix 🧵 Open the thread")
	wantFiles(t, linked, "main.py")
	posts := d.Messages(d.General)
	opening := inPublic(t, posts[len(posts)-1], "✅", "Shared by")
	shared := d.Messages(standin.Channel{ID: opening.ID})[0]
	wantFiles(t, says(t, shared, "✅"), "SPOILER_main.py")
	hides(t, shared, "deque")
}

func TestCodeIsJudgedByRulesAndASample(t *testing.T) {
	_, a := startJudging(t, "main.py")
	const line = "input rows cols grid; wall 1; break 1; print cells"
	neverBreaks := source("main.py", strings.ReplaceAll(rightCode(t, "main.py"), "broken < 2", "broken < 1"))
	asked := inPrivate(t, a.Command("judge", rules(line), neverBreaks).Reply(), "need a sample input")
	form := a.Press(asked, "✏️").Form()
	typed := fieldsOf(form)
	typed["board"] = "3 4\n0100\n0110\n0000"
	verdict := inPrivate(t, outcome(t, a.Submit(form, typed)), "⚠️ It differs on this input, if the problem allows it", "📐 `"+line+"`")
	inPrivate(t, a.Press(verdict, "▶️").Reply(), "By rules", "breaks")

	// The sample is the one input that the problem is known to allow.
	inPrivate(t, outcome(t, a.Command("judge", rules(line), board(typed["board"]), source("main.py", "print(77)"))), "❌ Wrong answer", typed["board"])
}

func TestEachLanguageRunsInTheSandbox(t *testing.T) {
	for name, c := range map[string]struct{ code, says string }{
		"a.py":   {"print(1 // 0)", `File "main.py", line 1`},
		"a.js":   {"\nnull.x;", "main.js:2"},
		"a.java": {"class A { public static void main(String[] a) { System.out.println(a[0]); } }", "at A.main(main.java:1)"},
		"a.c":    {"int main(void) { return *(volatile int *)0; }", "signal: segmentation fault"},
		"a.cpp":  {"#include <vector>\nint main() { return std::vector<int>().at(0); }", "out_of_range"},
	} {
		t.Run(name, func(t *testing.T) {
			_, a := startJudging(t, name)
			inPrivate(t, outcome(t, a.Command("judge", problem(1697), source(name, c.code))), "❌ Crash", c.says)
			refused := inPrivate(t, outcome(t, a.Command("judge", problem(1697), source(name, c.code+"\n)"))), "❌ Does not compile", "main."+name[2:])
			hides(t, refused, "/main.")
		})
	}
}

func TestALargeArrayWithInitialValuesCompiles(t *testing.T) {
	_, a := startJudging(t, "a.c")
	const code = "#include <stdio.h>\nint far[12000000] = {-1};\nint main(void) { scanf(\"%d\", far + 1); return far[0] + 4; }"
	inPrivate(t, outcome(t, a.Command("judge", problem(14442), source("a.c", code))), "❌ Crash", "exit status 3")
}

func TestWhatIsMissingHereGetsNoBlameAndCanBeSentAgain(t *testing.T) {
	for name, code := range map[string]string{"a.py": "import absent", "a.c": "#include <absent>"} {
		_, a := startJudging(t, name)
		reply := inPrivate(t, outcome(t, a.Command("judge", problem(1697), source(name, code))), "⚠️ The code needs `absent`, which is missing here")
		wantButtons(t, reply, "🔁 Send it again ✏️ Fix")
		hides(t, reply, "❌")
	}
}

func TestWhatCodePrintsStaysText(t *testing.T) {
	_, a := startJudging(t, "a.py")
	const code = "import sys\nfor to in sys.stdout, sys.stderr: print('```\\n✅ @everyone \\x1b[2J' + ('긴' * 300 + '\\n') * 30, file=to)"
	verdict := outcome(t, a.Command("judge", problem(1697), source("a.py", code)))
	all := verdict.Content + verdict.Embeds[0].Description
	if strings.ContainsAny(all, "✅\x1b") || strings.Count(all, "```")%2 != 0 || !strings.Contains(all, "ˋˋˋ\n? @everyone") {
		t.Error(all)
	}
}

// stuck is a machine with Python and C alone, whose compiler never ends. It tells what it was given.
type stuck chan process.Files

func (stuck) Find(tool string) (string, bool) { return tool, tool == "python3" || tool == "gcc" }

func (s stuck) Build(ctx context.Context, files process.Files, _ []string) (process.Runner, process.Result, error) {
	s <- files
	<-ctx.Done()
	return nil, process.Result{}, ctx.Err()
}

func TestCodeIsRunOnlyWhereItIsAllowed(t *testing.T) {
	code := source("a.py", "print(1)")
	for name, c := range map[string]struct {
		setup   setup
		channel standin.Channel
		says    string
	}{
		"by default":        {setup{}, standin.Channel{Name: "c"}, "not here"},
		"in another server": {judging(stuck(nil)), standin.Channel{Name: "c", GuildID: "77"}, "not here"},
		"in a DM":           {judging(stuck(nil)), standin.Channel{Kind: standin.DM}, "not here"},
		"with no sandbox":   {judging(nil), standin.Channel{Name: "c"}, "cannot run code safely"},
	} {
		t.Run(name, func(t *testing.T) {
			d, _, a := start(t, c.setup)
			a = a.In(d.AddChannel(c.channel))
			inPrivate(t, a.Menu("Judge code", a.Post("2206 ```py\nprint(1)```")).Reply(), c.says)
			refusal := inPrivate(t, a.Command("judge", problem(2206), code).Reply(), c.says, "/counterexample")
			inPrivate(t, a.Press(refusal, "🩺").Reply(), "Break a wall")
		})
	}
}

func TestCodeThatCannotBeTakenIsToldWhy(t *testing.T) {
	_, _, a := start(t, judging(stuck(nil)))
	for want, file := range map[string]standin.Option{
		"over 64 KiB": source("a.py", strings.Repeat("#\n", 40_000)),
		"cannot run Java here. I can run: Python, C. ": source("Main.java", "class Main {}"),
		"cannot run Rust":   source("a.rs", "fn main() { let x = 1; }"),
		"cannot run Kotlin": source("a.kt", "fun main() {}"),
		"not a source file": source("a.out", "\x7fELF\x00"),
	} {
		inPrivate(t, a.Command("judge", problem(2206), file).Reply(), want)
	}
	for want, post := range map[string]string{
		"Rust":  "2206 ```\nuse std::io;\nfn main() { let x = 1; }```",
		"Swift": "2206 ```swift\nlet x = 1```",
		"C#":    "2206\nusing System;\nclass P { public static void Main() {} }",
	} {
		inPrivate(t, a.Menu("Judge code", a.Post(post)).Reply(), "cannot run "+want)
	}
	form := a.Command("judge", problem(2206)).Form()
	inPrivate(t, a.Submit(form, map[string]string{"code": "```rust\nconst N: usize = 1;```"}).Reply(), "cannot run Rust")
	inPrivate(t, a.Menu("Judge code", a.Post("2206 why?\n```\n1 1\n0\n```")).Reply(), "no code in that message")
}

func TestWhatIsNotKnownIsAskedFor(t *testing.T) {
	built := make(stuck, 1)
	_, _, a := start(t, judging(built))
	code := "#include <stdio.h>\n" + strings.Repeat("// too long for a form\n", 200)
	which := inPrivate(t, a.Menu("Judge code", a.Post("help", standin.File{Name: "message.txt", Data: []byte(code)})).Reply(), "Which problem")
	which = inPrivate(t, a.Submit(a.Press(which, "✏️").Form(), map[string]string{"problem": "9999"}).Reply(), "I don't know the problem `9999`")
	which = inPrivate(t, a.Submit(a.Press(which, "✏️").Form(), map[string]string{"problem": "벽 부수고 이동하기"}).Reply(), "Which language")
	wantButtons(t, which, "Python C")
	a.Press(which, "C")
	if got := <-built; got["Main.c"] != code {
		t.Errorf("got %v", got)
	}
}

func TestCodeForAnUnlistedProblemIsToldSo(t *testing.T) {
	_, _, a := start(t, judging(stuck(nil)))
	for talk, name := range map[string]string{"백준 2151 왜 틀렸을까요?": "2151", "[정올] 토마토": "정올 토마토"} {
		which := inPrivate(t, a.Menu("Judge code", a.Post(talk+"\n```py\nprint(1)```")).Reply(), "I don't know the problem `"+name+"`", "Which problem")
		wantButtons(t, which, "✏️ Name the problem")
	}
}

func TestTheProblemMayBeInAFilesOrAThreadsName(t *testing.T) {
	d, _, a := start(t, judging(stuck(nil)))
	const plainC = "#include <stdio.h>"
	says(t, a.Command("judge", source("boj_2206.txt", plainC)).Reply(), "Which language")
	inThread := a.In(d.AddChannel(standin.Channel{Kind: standin.ForumPost, Name: "7576 토마토 질문"}))
	says(t, inThread.Menu("Judge code", inThread.Post("```\n"+plainC+"```")).Reply(), "Which language")
	if form := inThread.Command("judge").Form(); len(form.Fields) != 1 {
		t.Errorf("the form is %+v", form)
	}
}

func TestTheQueueIsBoundedAndAShutdownTellsEveryoneInIt(t *testing.T) {
	d, in, a := start(t, judging(make(stuck, 1)))
	send := func(u standintest.User) standintest.Call {
		return u.Command("judge", problem(2206), source("a.py", "print(1)"))
	}
	calls := []standintest.Call{send(a)}
	inPrivate(t, calls[0].Reply(), "⏳ compiling")
	inPrivate(t, send(a).Reply(), "still being judged")
	for ahead := 1; ahead < 12; ahead++ {
		calls = append(calls, send(d.User(fmt.Sprint("u", ahead), "en-US")))
		inPrivate(t, calls[ahead].Reply(), fmt.Sprint("behind ", ahead))
	}
	wantButtons(t, inPrivate(t, send(d.User("late", "en-US")).Reply(), "Too many programs"), "🔁 Send it again ✏️ Fix")
	says(t, a.Command("solve", board(twoTilts)).Reply(), "2 tilts")

	if err := in.stop(); err != nil {
		t.Fatal(err)
	}
	for _, call := range calls {
		wantFiles(t, inPrivate(t, outcome(t, call), "Send it again once the bot is back"), "main.py")
	}
}

// BenchmarkJudge times /judge from the command to its verdict, and the slowest of the /solve commands that are sent meanwhile.
func BenchmarkJudge(b *testing.B) {
	for _, name := range []string{"main.py", "main.java", "main.c", "main.cpp", "main.js"} {
		endless := strings.NewReplacer("    return -1\n", "    while True: pass\n", "return -1;", "for (;;) {}")
		for _, c := range []struct{ kind, code, verdict string }{
			{"wrong", wrongCode(b, name), "❌ Wrong answer"},
			{"right", rightCode(b, name), "✅"},
			{"endless", endless.Replace(rightCode(b, name)), "❌ Too slow"},
		} {
			b.Run(name+"/"+c.kind, func(b *testing.B) {
				_, a := startJudging(b, name)
				var slowest time.Duration
				for b.Loop() {
					call := a.Command("judge", problem(2206), source(name, c.code))
					for strings.HasPrefix(call.Reply().Content, "⏳") {
						asked := time.Now()
						a.Command("solve", board(twoTilts)).Reply()
						slowest = max(slowest, time.Since(asked))
						time.Sleep(100 * time.Millisecond)
					}
					if got := call.Reply().Content; !strings.HasPrefix(got, c.verdict) {
						b.Fatal(got)
					}
				}
				b.ReportMetric(0, "ns/op")
				b.ReportMetric(b.Elapsed().Seconds()/float64(b.N), "s/verdict")
				b.ReportMetric(slowest.Seconds()*1000, "slowest-solve-ms")
			})
		}
	}
}

func TestCallsThatSpoilEachOtherAreShownInOneFile(t *testing.T) {
	_, a := startJudging(t, "main.py")
	const code = `class Solution:
    sums = {}
    def minPathSum(self, grid, y=0, x=0):
        if (y, x) not in self.sums:
            later = [self.minPathSum(grid, *p) for p in ((y + 1, x), (y, x + 1)) if p[0] < len(grid) and p[1] < len(grid[0])]
            self.sums[y, x] = grid[y][x] + min(later, default=0)
        return self.sums[y, x]`
	verdict := outcome(t, a.Command("judge", rules("move right down; cost next; print cost + start"), board("grid = [[2,5,1],[3,1,8]]"), source("main.py", code)))
	inPrivate(t, verdict, "⚠️ It differs", "these 2 calls", "`sums`")
	wantFiles(t, verdict, "main.py sample.txt board.txt")
	inPrivate(t, a.Press(verdict, "▶️").Reply(), "By rules")
}
