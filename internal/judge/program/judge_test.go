package program

import (
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"escapebot/internal/input/signature"
	"escapebot/internal/judge/process"
	"escapebot/internal/text"
	"escapebot/solver"
)

var (
	roomy = process.Limits{Time: time.Minute, Memory: 512 << 20}

	// atLeetCode asks for int f(int n), and atProgrammers for int solution(int n).
	atLeetCode    = problemAt(solver.LeetCode, signature.LeetCode("f", signature.Int, signature.Int.Named("n")))
	atProgrammers = problemAt(solver.Programmers, signature.Programmers(signature.Int, signature.Int.Named("n")))
	atBaekjoon    = problemAt(solver.Baekjoon, nil)
	atSWEA        = problemAt(solver.SWEA, nil)
)

// runFor builds a source for a problem, and runs it once.
func runFor(t *testing.T, p *solver.Problem, name, code, input string) (Program, Output) {
	t.Helper()
	built, err := buildFor(t, name, code, p)
	if err != nil {
		t.Fatalf("%+v", err)
	}
	output, err := built.Run(t.Context(), process.Job{Input: input, Limits: roomy})
	if err != nil {
		t.Fatal(err)
	}
	return built, output
}

func said(lines []text.Text) string { return text.Join("\n", lines...).In(text.English) }

func TestEachJudgeHasItsOwnLimits(t *testing.T) {
	for _, c := range []struct {
		judge       *Judge
		language    *Language
		least, most time.Duration
		guessed     bool
	}{
		{swea, CPP, 0, 2, false}, {swea, Java, 2, 4, false}, {swea, Python, 2, 10, false}, {swea, JavaScript, 0, 8, true}, {baekjoon, Java, 0, 5, false},
	} {
		got := c.judge.Limits(c.language, 2, 256)
		if got.LeastTime != c.least*time.Second || got.Time != c.most*time.Second || got.GuessedTime != c.guessed || got.GuessedMemory != c.guessed {
			t.Errorf("%s at %s: got %+v", c.language.Name, c.judge.Name, got)
		}
	}
}

func TestCallsInOneProcessShareTheirState(t *testing.T) {
	for name, code := range map[string]string{
		"a.py":   "class Solution:\n  sum = [0]\n  def f(self, n):\n    print('at', n)\n    self.sum[0] += 6 // n\n    return self.sum[0]",
		"a.js":   "let sum = 0;\nvar f = function (n) { console.log('at', n); if (!n) throw 1; return sum += 6 / n; };",
		"a.java": `class Solution { static int sum; int own; public int f(int n) { System.out.println("at " + n); return (sum += 6 / n) + own++; } }`,
		"a.cpp":  `int sum; class Solution { int own = 0; public: int f(int n) { cout << "at " << n << endl; if (!n) abort(); return (sum += 6 / n) + own++; } };`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			built, err := buildFor(t, name, code, atLeetCode)
			if err != nil {
				t.Fatal(err)
			}
			got, err := built.Calls(t.Context(), []string{"1\n", "2\n", "0\n", "3\n"}, roomy)
			if err != nil || len(got) != 3 || got[0].Stdout != "6" || got[1].Stdout != "9" || got[1].Ending != process.Finished ||
				got[1].Prints != "at 2\n" || got[2].Ending == process.Finished || !slices.Equal(built.Kept, []string{"sum"}) {
				t.Errorf("got %+v, %v, keeping %q", got, err, built.Kept)
			}
		})
	}
}

func TestProgrammersSharesAProcessOnlyWhereAProblemSaysSo(t *testing.T) {
	for _, shares := range []bool{false, true} {
		p := *atProgrammers
		p.SharesProcess = shares
		if built, _ := runFor(t, &p, "a.py", "def solution(n): return n", "1"); (built.Calls != nil) != shares {
			t.Errorf("with SharesProcess %t, it is otherwise", shares)
		}
	}
}

func TestWhatOutlivesACallAndIsChangedIsNamed(t *testing.T) {
	for _, c := range []struct {
		language   *Language
		code, want string
	}{
		{Python, "dy = [1, 0]\nbest, todo = 0, []\ndef f(n, memo={}):\n  global best\n  best = max(best, n)\n  todo.append(dy[0]); memo[n] = 1", "best todo memo"},
		{Python, "seen = set()\n@cache\ndef g(n): return n\ndef f(n):\n  seen.clear(); seen.add(n)  # dy += 1", "@cache"},
		{Java, "class Solution { static int count, n; static boolean found; static boolean[][] seen = new boolean[9][9], fresh; int own;\n" +
			"int f(int k) { count++; own++; n = k; found = true; fresh = new boolean[k][k]; fresh[0][0] = seen[k][a[0]] = true; } }", "count found seen"},
		{CPP, "int dist[9][9], wiped[9]; class Solution { int own; static inline vector<int> all; public:\n" +
			"int f(int k) { static int calls; memset(wiped, 0, 9); wiped[k] = dist[k][k] = ++calls; own++; all.push_back(k); } };", "dist all calls"},
		{JavaScript, "const seen = new Set(), dy = [1];\nlet total = 0;\nconst f = (n) => { let own = 0; own++; seen.add(n); total += dy[0]; };", "seen total"},
	} {
		if got := strings.Join(c.language.syntax.outline(c.code).kept(), " "); got != c.want {
			t.Errorf("got %q, want %q, of:\n%s", got, c.want, c.code)
		}
	}
}

func TestOnlyLeetCodeChecksBounds(t *testing.T) {
	t.Parallel()
	const body = "(int n) { static int table[2][3]; std::vector<int> row(3); return n > 0 ? 0 * row[n] : table[1][n]; }"
	built, _ := runFor(t, atLeetCode, "a.cpp", "class Solution { public: int f"+body+"};", "2")
	for input, want := range map[string]bool{"2": false, "3": true, "-1": true} {
		got, err := built.Run(t.Context(), process.Job{Input: input, Limits: roomy})
		if err != nil || got.OutOfBounds != want || (got.Ending != process.Finished) != want || len(got.Stderr) > 120 {
			t.Errorf("%s: got %+v, %v", input, got, err)
		}
	}
	if _, got := runFor(t, atProgrammers, "a.cpp", "#include <vector>\nint solution"+body, "3"); got.Stdout != "0" {
		t.Errorf("got %+v", got)
	}
}

func TestLeetCodesPythonHasItsModulesAndTheirNames(t *testing.T) {
	const code = `class Solution:
  def f(self, n: Optional[int]):
    sizes = bisect.bisect([1, 9], n), bisect_left([1], n), copy.deepcopy(n), deepcopy(n), randint(2, 2), int(maxsize < inf)
    return [*sizes, pow(2, 3, 5), Counter("aa")["a"], random.choice([4])]`
	if _, got := runFor(t, atLeetCode, "a.py", code, "5"); got.Stdout != "[1,1,5,5,2,1,3,2,4]" {
		t.Errorf("got %+v", got)
	}
}

func TestLeetCodesLibrariesAreSuppliedOrSaidToBeMissing(t *testing.T) {
	for library, c := range map[string]struct{ name, code string }{
		"lodash":                            {"a.js", "var f = (n) => _.sum([n, 1]);"},
		"@datastructures-js/queue":          {"a.js", "var f = (n) => new Queue([n + 1]).dequeue();"},
		"@datastructures-js/deque":          {"a.js", "const { Deque } = require('@datastructures-js/deque');\nvar f = (n) => new Deque([n + 1]).popBack();"},
		"@datastructures-js/priority-queue": {"a.js", "var f = (n) => MinPriorityQueue.fromArray([9, n + 1]).dequeue();"},
		"sortedcontainers":                  {"a.py", "class Solution:\n  def f(self, n): return SortedList([9, n + 1])[0]"},
	} {
		t.Run(library, func(t *testing.T) {
			t.Parallel()
			if advice := Lacking(library).Error(); !strings.Contains(advice, "install") {
				t.Errorf("it does not say how to add it: %s", advice)
			}
			switch _, got := runFor(t, atLeetCode, c.name, c.code, "2"); {
			case got.Missing == library:
				t.Skip("it is not installed")
			case got.Stdout != "3":
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestCodeMayUseALibrarysNameForItsOwn(t *testing.T) {
	if _, got := runFor(t, atLeetCode, "a.js", "class Queue { size = 2 }\nvar f = (n) => { for (_ of [1]) n += _; return n + new Queue().size; };", "2"); got.Stdout != "5" {
		t.Errorf("got %+v", got)
	}
}

func TestPython2IsToldSo(t *testing.T) {
	for _, code := range []string{"print 1", "try: pass\nexcept Exception, e: pass", "raw_input()", "{}.iteritems()", "import Queue", "import sys; sys.maxint"} {
		built, err := buildFor(t, "a.py", code, atBaekjoon)
		if err == nil {
			output, _ := built.Run(t.Context(), process.Job{})
			err = Lacking(output.Missing)
		}
		if !errors.Is(err, isPython2) {
			t.Errorf("%s: got %v", code, err)
		}
	}
	for code, want := range map[string]bool{
		"class Solution(object):\n  def f(self, n): return n / 2":        true,
		"class Solution(object):\n  def f(self, n): return n // 2 # a/b": false,
		"class Solution(object):\n  def f(self, n) -> int: return n / 2": false,
		"class Solution:\n  def f(self, n): return n / 2":                false,
	} {
		if built, _ := runFor(t, atLeetCode, "a.py", code, "3"); built.Doubt.IsEmpty() == want {
			t.Errorf("%s: its doubt is %q", code, built.Doubt)
		}
	}
}

func TestCPP20IsTriedOnlyIfCPP17Fails(t *testing.T) {
	t.Parallel()
	const program = "int main() { return __cplusplus / 100 % 100; }"
	for code, want := range map[string]int{program: 17, "consteval int f() { return 1; }\n" + program: 20} {
		if built, got := runFor(t, atBaekjoon, "a.cpp", code, ""); got.ExitCode != want || (built.Notes != nil) != (want == 20) {
			t.Errorf("got %+v and %q for %s", got, built.Notes, code)
		}
	}
	for _, ofOneStandard := range []string{"consteval int f() { return 1; }", "int concept;"} {
		_, err := buildFor(t, "a.cpp", ofOneStandard+"\nint main() { return slip; }", atBaekjoon)
		if refused, _ := errors.AsType[BuildError](err); strings.Count(refused.Output, "error: ") != 1 || !strings.Contains(refused.Output, "slip") {
			t.Errorf("got %v", err)
		}
	}
}

func TestAJavaClassMayHaveAnyName(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	const method = " { static class 칸 {} public int %(int n) { new 칸(); return n + 1; } }"
	for p, code := range map[*solver.Problem]string{
		atBaekjoon:    "package 삼월.w1;\npublic class 풀이_1 { static class 칸 {} public static void main(String[] a) { new 칸(); System.out.print(3); } }",
		atProgrammers: "package 삼월.w1;\nclass Helper { int solution() { return 0; } }\npublic class 풀이_1" + strings.Replace(method, "%", "solution", 1),
		atLeetCode:    "package w1; import javafx.util.Pair; class LC_1" + strings.Replace(method, "%", "f", 1),
	} {
		if _, got := runFor(t, p, "a.java", code, "2"); got.Stdout != "3" {
			t.Errorf("got %+v for %s", got, code)
		}
	}
}

func TestSWEAsLeftoverFilesAreSkippedAndMentioned(t *testing.T) {
	for name, c := range map[string]struct{ code, note string }{
		"a.py": {"# sys.stdin = open('old.txt')\nimport sys; sys.stdin = open('../in/1.txt', 'r')\nsys.stdout=open(\"out.txt\", 'w')\nprint(input())", "`open` on line 2"},
		"a.java": {`class Solution { public static void main(String[] a) {
			try { System.setIn(new java.io.FileInputStream("res/input.txt")); } catch (java.io.FileNotFoundException e) { return; }
			System.out.println(new java.util.Scanner(System.in).next()); } }`, "`System.setIn` on line 2"},
		"a.cpp": {"#include <cstdio>\nint main() { std::freopen(\"C:\\\\in.txt\", \"r\", stdin); int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); }", "freopen` on line 2"},
		"a.c":   {"#include <stdio.h>\nint main() { if (!freopen(\"in.txt\", \"r\", stdin)) return 1; int n; scanf(\"%d\", &n); printf(\"%d\\n\", n); }", "`freopen` on line 2"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if built, got := runFor(t, atSWEA, name, c.code, "7\n"); got.Stdout != "7\n" || !strings.Contains(said(built.Notes), c.note) {
				t.Errorf("got %+v and %q", got, built.Notes)
			}
		})
	}
	if built, got := runFor(t, atBaekjoon, "a.py", "import sys; sys.stdin = open('a/b.txt')", ""); got.Ending != process.Failed || built.Notes != nil {
		t.Errorf("at Baekjoon: got %+v and %q", got, built.Notes)
	}
}

func TestWhatSWEAIsReportedToRefuseGetsAWarning(t *testing.T) {
	for code, want := range map[string]bool{
		"import os, sys": true, "from sys import stdin": true, "open(0)": true, "# import sys\nis_open = 'open(0)'": false,
	} {
		if built, got := runFor(t, atSWEA, "a.py", code, ""); got.Ending != process.Finished || strings.HasPrefix(said(built.Notes), "⚠️") != want {
			t.Errorf("%s: got %+v and %q", code, got, built.Notes)
		}
	}
}

// Each goes as many calls deep as its input says, and without end if that is negative.
func TestAStackThatIsOnlyReportedGivesAWarning(t *testing.T) {
	for name, c := range map[string]struct {
		p    *solver.Problem
		code string
	}{
		"programmers.py": {atProgrammers, "def solution(n): return n and solution(n - 1) + 1"},
		"programmers.js": {atProgrammers, "const solution = (n) => n && solution(n - 1) + 1;"},
		"swea.py":        {atSWEA, "def f(n): return n and f(n - 1) + 1\nif __name__ == '__main__': print(f(int(input())), end='')"},
		"swea.c":         {atSWEA, "#include <stdio.h>\nint f(int n) { volatile char pad[64] = {1}; return n ? f(n - 1) + pad[0] : 0; }\nint main() { int n; scanf(\"%d\", &n); printf(\"%d\", f(n)); }"},
		"swea.java": {atSWEA, `class Solution { static int f(int n) { return n == 0 ? 0 : f(n - 1) + 1; }
			public static void main(String[] a) { System.out.print(f(new java.util.Scanner(System.in).nextInt())); } }`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			built, got := runFor(t, c.p, name, c.code, "500")
			if got.Stdout != "500" || !built.StackWarning().IsEmpty() {
				t.Errorf("shallow: got %+v and %q", got, built.StackWarning())
			}
			got, _ = built.Run(t.Context(), process.Job{Input: "-1", Limits: process.Limits{Time: time.Minute, Memory: 128 << 20}})
			if !mayHaveOverflowed(got) || !built.StackWarning().IsEmpty() {
				t.Errorf("endless: got %d and %q", got.Ending, built.StackWarning())
			}
			got, _ = built.Run(t.Context(), process.Job{Input: "200000", Limits: roomy})
			if got.Stdout != "200000" || !strings.HasPrefix(built.StackWarning().Error(), "⚠️") {
				t.Errorf("deep: got %+v and %q", got, built.StackWarning())
			}
		})
	}
}

func TestACustomTestHasItsJudgesForm(t *testing.T) {
	const input = `[["a, b"],[]], 2` + "\n"
	for judge, want := range map[*Judge]string{leetCode: `[["a, b"],[]]` + "\n2\n", programmers: input} {
		if got := (Program{Judge: judge, function: &callee{}}).CustomTest(input); got != want {
			t.Errorf("%s: got %q", judge.Name, got)
		}
	}
}
