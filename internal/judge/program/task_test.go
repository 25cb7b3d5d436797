package program

import (
	"strings"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
)

func unlisted(example string) *solver.Problem {
	return &solver.Problem{Listing: solver.Listing{Example: example}, In: &layout.Layout{}}
}

func TestAFunctionOfAnyUsualTypesIsCalled(t *testing.T) {
	const input = `5000000000, "a b", true, 0.5, [], [[1,2],[-7]], ["x","yz"], [["P","Q"]]`
	for name, code := range map[string]string{
		"a.py": `class Solution:
    def half(self, n): return n / 2
    def mix(self, big, word, flag, share, none, edges, names, cells: List[List[str]], spare=0):
        return [self.half(big), len(word), flag + 0, share / 2, len(none), edges[1][0], len(names[1]), ord(cells[0][1])]`,
		"a.js": `const half = (n) => n / 2;
var mix = function (big, word, flag, share, none, edges, names, cells) {
  return [half(big), word.length, +flag, share / 2, none.length, edges[1][0], names[1].length, cells[0][1].charCodeAt(0)];
};`,
		"a.java": `class Solution {
  private long half(long n) { return n / 2; }
  public double[] mix(long big, String word, boolean flag, double share, int none[], List<List<Integer>> edges, final String[] names, char[][] cells) {
    return new double[] {half(big), word.length(), flag ? 1 : 0, share / 2, none.length, edges.get(1).get(0), names[1].length(), cells[0][1]};
  }
}`,
		"a.cpp": `#include <string>
#include <vector>
using namespace std;
typedef vector<vector<int>> table;
long long half(long long n) { return n / 2; }
vector<double> solution(long long big, const string& word, bool flag, double share, vector<bool> none, table &edges, vector<string> names, vector<vector<char>>& cells) {
  return {1. * half(big), 1. * word.size(), 1. * flag, share / 2, 1. * none.size(), 1. * edges[1][0], 1. * names[1].size(), 1. * cells[0][1]};
}`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if _, got := runFor(t, unlisted(input), name, code, input); got.Stdout != "[2500000000,3,1,0.25,0,-7,2,81]" {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestAReturnedStringIsItsText(t *testing.T) {
	if _, got := runFor(t, unlisted("1"), "a.py", "def solution(n): return '안 돼요 1.50'", "1"); got.Stdout != "안 돼요 1.50" {
		t.Errorf("got %+v", got)
	}
}

func TestTheSourceTellsWhatItIs(t *testing.T) {
	for _, c := range []struct{ file, code, want string }{
		{"a.py", "def solution(a): pass\nprint(solution([[1]]))", "Programmers solution"},
		{"a.py", "def solution(a): pass\nprint(solution(input()))", "Baekjoon"},
		{"a.py", "def f(a): print(a)\nf(3)", "Baekjoon"},
		{"a.py", "print(77) # def solution(a):", "Baekjoon"},
		{"a.py", "class Node:\n  def grow(self, a): pass\nclass Solution:\n  def dfs(self, a): self.dfs(a)\n  def count(self, a):\n    def inner(b): pass\n    self.dfs(a)", "LeetCode count"},
		{"a.py", "class Solution:\n  def fill(self, a) -> None: pass", "LeetCode fill in place"},
		{"a.js", "function near(a) {}\n/** @return {void} */\nvar fill = function (a) { near(a); };", "LeetCode fill in place"},
		{"a.js", "const f = (a) => a;\nconsole.log(f(require('fs').readFileSync(0)));", "Baekjoon"},
		{"a.java", "class Solution { static int f(int[][] a) {} public static void main(String[] a) { new Scanner(System.in); } }", "Baekjoon"},
		{"a.java", "class Main { static int f(int[][] a) {} public static void main(String[] a) {} }", "Baekjoon"},
		{"a.java", "class 풀이 { public int solution(int[][] a) { if (a) { return new int(a); } } public static void main(String[] a) {} }", "Programmers solution"},
		{"a.cpp", "vector<int> dy(4);\nstruct Solution { void fill(vector<vector<int>>& a, int y) {} void fill(vector<vector<int>>& a) { cin.tie(0); fill(a, 0); } };", "LeetCode fill in place"},
		{"a.cpp", "int solution(int n) {}\nint main() { cin >> n; }", "Baekjoon"},
	} {
		task, err := Source{Code: c.code, Language: ForFile(c.file)}.TaskIn(t.Context(), unlisted("[[1]]"), "[[1]]")
		got := task.Judge.Name.In(text.English)
		if task.function != nil {
			got += " " + task.function.Name + map[bool]string{true: " in place"}[task.function.InPlace]
		}
		if got != c.want || err != nil {
			t.Errorf("got %s and %v, want %s, of:\n%s", got, err, c.want, c.code)
		}
	}
}

func TestAProblemThatIsNotListedMayNameItsJudge(t *testing.T) {
	p := unlisted("1")
	p.Site = new(solver.Site)
	if err := p.Site.UnmarshalText([]byte("SWEA")); err != nil {
		t.Fatal(err)
	}
	if task, err := (Source{Code: "print(input())", Language: Python}).TaskIn(t.Context(), p, ""); task.Judge != swea || err != nil {
		t.Errorf("got %+v, %v", task, err)
	}
	if err := p.Site.UnmarshalText([]byte("sewa")); err == nil || !strings.Contains(err.Error(), "swea") {
		t.Errorf("got %v", err)
	}
}

func TestArgumentsHaveTheTypesOfTheSampleAsItWasGiven(t *testing.T) {
	const sample = "Example 1:\nInput: k = 1, grid = [[\"1\",\"0\"]], rows = [\"01\"]\nOutput: 1"
	task, err := Source{Code: "def solution(k, grid, rows): pass", Language: Python}.TaskIn(t.Context(), unlisted("1, [[1,0]], [[0,1]]"), sample)
	if err != nil {
		t.Fatal(err)
	}
	if got := task.function.arguments("2, [[0],[1]], [[1,1]]\n", ", "); got != `2, [["0"],["1"]], ["11"]` {
		t.Errorf("got %s", got)
	}
}

func TestAFunctionThatDoesNotFitTheSampleIsNotRun(t *testing.T) {
	for _, c := range []struct{ file, code, sample, want string }{
		{"a.py", "def solution(a): pass", "2 2\n01\n10", "takes 1 argument, but the sample has 4"},
		{"a.py", "def solution(a): pass", "", "Give one with --like"},
		{"a.js", "function solution(a, k) {}", "[1]", "takes 2 arguments"},
		{"a.java", "class Solution { int f(char[][] g) {} }", `["ab"]`, "`g` as `char[][]`"},
		{"a.cpp", "int solution(vector<int> a) {}", `["ab"]`, "`a` as `vector<int>`"},
	} {
		if _, err := (Source{Code: c.code, Language: ForFile(c.file)}).TaskIn(t.Context(), unlisted(c.sample), c.sample); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v", c.code, err)
		}
	}
}

func FuzzOutline(f *testing.F) {
	f.Add("class Solution { static int a[2], b; int f(int n) { a[n] = b++; } }")
	f.Add("x = []\nclass Solution:\n  def f(self, n=[]):\n    x.append(n")
	f.Fuzz(func(t *testing.T, code string) {
		for _, language := range []*Language{Python, Java, CPP, JavaScript} {
			if o := language.syntax.outline(code); len(o.bare) != len(code) || len(o.kept()) > maxKept+1 {
				t.Errorf("%s: got %+v", language.Name, o)
			}
			_, _ = Source{Code: code, Language: language}.TaskIn(t.Context(), unlisted("1"), "1") // it may refuse, but not panic
		}
	})
}
