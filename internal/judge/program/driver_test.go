package program

import (
	"regexp"
	"testing"

	"escapebot/internal/input/signature"
	"escapebot/internal/judge/process"
)

// Each function counts its calls in a global, prints, and returns a little of every argument. It fails on line 3 if n is 0.
func TestAFunctionGetsItsArgumentsAndAFreshState(t *testing.T) {
	function := signature.Programmers(signature.Ints, signature.Int.Named("n"), signature.String.Named("word"),
		signature.IntGrid.Named("grid"), signature.StringGrid.Named("rooms"))
	for name, code := range map[string]string{
		"mine.py": `calls = []
def solution(n, word, grid, rooms):
    share = 6 // n
    calls.append(1); print("noise", end="")
    return (len(calls), share, len(word), grid[1][0], len(rooms[0][1]))`,
		"mine.js": `let calls = 0;
function solution(n, word, grid, rooms) {
  if (!n) throw new Error("no share");
  process.stdout.write("noise");
  return [++calls, 6 / n, word.length, grid[1][0], rooms[0][1].length];
}`,
		"mine.java": `package week1; class Solution { static int calls;
  public int[] solution(int n, String word, int[][] grid, String[][] rooms) {
    int share = 6 / n;
    System.out.print("noise");
    return new int[] {++calls, share, word.length(), grid[1][0], rooms[0][1].length()};
  }
}`,
		"mine.cpp": `#include <cassert>
#include <cstdio>
void check(int n) { assert(n); }
#include <string>
#include <vector>
using namespace std;
int calls;
vector<int> solution(int n, string word, vector<vector<int>> grid, vector<vector<string>> rooms) {
  check(n); printf("noise");
  return {++calls, 6 / n, int(word.size()), grid[1][0], int(rooms[0][1].size())};
}
int main() { return 9; }`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const rest = `, "a b", [[1,2],[-7,4]], [["P","OOXO"]]` + "\n"
			call := mustBuild(t, name, code, function)
			for range 2 {
				if got := call("3" + rest); got.Stdout != "[1,2,3,-7,4]" || got.Prints != "noise" {
					t.Errorf("got %+v", got)
				}
			}
			got := call("0" + rest)
			if got.Ending == process.Finished || !regexp.MustCompile(name+`(:|", line )3\b`).MatchString(got.Stderr) {
				t.Errorf("got %+v", got)
			}
		})
	}
}

// None imports what it uses.
func TestAMethodGetsLeetCodesImportsAndMayAnswerInPlace(t *testing.T) {
	function := signature.LeetCode("solve", signature.Nothing, signature.CharGrid.Named("board"))
	for name, code := range map[string]string{
		"a.py":   "class Solution:\n  def solve(self, board: List[List[str]]) -> None:\n    board[0][0] = deque(board[1]).pop()",
		"a.js":   "var solve = function (board) { board[0][0] = new Queue(board[1]).back(); };",
		"a.java": "class Solution { public void solve(char[][] b) { b[0][0] = new ArrayDeque<>(List.of(new Pair<>(1, b[1][1]))).pop().getValue(); } }",
		"a.cpp":  "class Solution { public: void solve(vector<vector<char>>& b) { queue<char> q; q.push(b[1][1]); b[0][0] = q.front(); } };",
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := mustBuild(t, name, code, function)(`[["X","X"],["X","O"]]`); got.Stdout != `[["O","X"],["X","O"]]` {
				t.Errorf("got %+v", got)
			}
		})
	}
}
