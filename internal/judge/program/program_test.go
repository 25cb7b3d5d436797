package program

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/judge/process"
	"escapebot/internal/text"
	"escapebot/solver"
)

func buildFor(t *testing.T, name, code string, p *solver.Problem) (Program, error) {
	t.Helper()
	host, err := process.NewHost()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { host.Close() })
	if tool := ForFile(name).Missing(host); tool != "" {
		t.Skip("no " + tool)
	}
	source := Source{Name: name, Code: code, Language: ForFile(name)}
	task, err := source.TaskIn(t.Context(), p, p.Example)
	if err != nil {
		return Program{}, err
	}
	built, err := source.Build(t.Context(), host, task)
	return heldToWarmRuns(t, built), err
}

// heldToWarmRuns has every run of a program check that a warm one gives the same, if it gives anything.
func heldToWarmRuns(t *testing.T, p Program) Program {
	if run := p.Run; p.Warm != nil {
		p.Run = func(ctx context.Context, job process.Job) (Output, error) {
			warned := p.StackWarning()
			cold, err := run(ctx, job)
			for _, warm := range p.Warm(ctx, []process.Job{job}) {
				if cold.Ending != process.Finished || warm.Stdout != cold.Stdout || warm.Prints != cold.Prints || p.StackWarning() != warned {
					t.Errorf("warm, got %+v; cold, %+v", warm, cold)
				}
			}
			return cold, err
		}
	}
	return p
}

// build is for a problem of the judge that such a function belongs to.
func build(t *testing.T, name, code string, function *signature.Function) (Program, error) {
	t.Helper()
	site := solver.Baekjoon
	if function != nil {
		site = map[bool]solver.Site{false: solver.Programmers, true: solver.LeetCode}[function.Method]
	}
	return buildFor(t, name, code, problemAt(site, function))
}

func problemAt(site solver.Site, function *signature.Function) *solver.Problem {
	return &solver.Problem{Listing: solver.Listing{ID: site.Problem(1)}, In: &layout.Layout{Function: function}}
}

// mustBuild returns a function that runs the program on an input.
func mustBuild(t *testing.T, name, code string, function *signature.Function) func(input string) Output {
	t.Helper()
	built, err := build(t, name, code, function)
	if err != nil {
		t.Fatalf("%+v", err)
	}
	return func(input string) Output {
		output, err := built.Run(t.Context(), process.Job{Input: input, Limits: process.Limits{Time: time.Minute, Memory: 512 << 20}})
		if err != nil {
			t.Fatal(err)
		}
		return output
	}
}

// Each goes half a million calls deep, which no usual stack holds, and needs something else that the judge supplies.
func TestAProgramIsRunAsAtTheJudge(t *testing.T) {
	for name, code := range map[string]string{
		"deep.cc": `#include <cstdio>
			int deep(int n) { volatile char pad[64] = {1}; return n ? deep(n - 1) + pad[0] : 0; }
			int main() {
			#if defined(ONLINE_JUDGE) && defined(BOJ)
				int n; scanf("%d", &n); printf("%d\n", deep(n));
			#endif
			}`,
		"deep.java": `public class Deep {
			static int deep(int n) { return n > 0 ? deep(n - 1) + 1 : 0; }
			public static void main(String[] a) {
				if (System.getProperty("ONLINE_JUDGE") != null) System.out.println(deep(new java.util.Scanner(System.in).nextInt()));
			}}`,
		"deep.js": `const deep = (n) => n ? deep(n - 1) + 1 : 0;
			console.log(deep(+require("fs").readFileSync("dev/stdin")));`,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if got := mustBuild(t, name, code, nil)("500000\n"); got.Stdout != "500000\n" {
				t.Errorf("got %+v", got)
			}
		})
	}
}

func TestSlowLanguagesGetLonger(t *testing.T) {
	for name, seconds := range map[string]time.Duration{"a.c": 2, "a.cpp": 2, "a.go": 2, "A.JAVA": 5, "a.kt": 5, "a.py": 8, "a.js": 8} {
		if got := baekjoon.Limits(ForFile(name), 2, 128).Time; got != seconds*time.Second {
			t.Errorf("%s gets %s", name, got)
		}
	}
}

func TestJavaNames(t *testing.T) {
	const main = " static void main(String[] a) {} "
	for code, want := range map[string][2]string{
		"class Main {" + main + "}":                                                    {"Main", "Main"},
		"class Point {} public class BOJ_토마토 {" + main + "}":                           {"BOJ_토마토", "BOJ_토마토"},
		"package a.b; class Solution { public class Node {}" + main + "}":              {"Main", "a.b.Solution"},
		"/* public class Old { */ public final class New { char c = '{';" + main + "}": {"New", "New"},
		"public class A {" + main + "} class Queue {" + main + "}":                     {"A", "A"},
		`public class A { String s = "}//"; } class B {` + main + "}":                  {"A", "B"},
	} {
		if file, class := javaNames(code); file != want[0]+".java" || class != want[1] {
			t.Errorf("got %s and %s for %s", file, class, code)
		}
	}
}

func TestOnlyPlainNamesAreDataFiles(t *testing.T) {
	const code = `open("input.txt"); open('./2206.in'); open("../up.txt"); open("/tmp/a.txt"); open("C:\\b.txt"); open("input.txt")`
	if got := dataFiles(code); !slices.Equal(got, []string{"input.txt", "2206.in"}) {
		t.Errorf("got %q", got)
	}
}

func TestTheLanguageIsGuessed(t *testing.T) {
	for code, want := range map[string]*Language{
		"n, k = map(int, input().split())":                                       Python,
		"class Solution:\n    def numIslands(self, grid):":                       Python,
		"#include <stdio.h>\nint main() {}":                                      C,
		"#include <stdio.h>\n#include <queue>":                                   CPP,
		"class Solution {\npublic:\n  int f(int n) { return n; } };":             CPP,
		"class Solution { public int solution(int[][] maps) { } }":               Java,
		"import java.util.*;\nclass Main { /* for i in range(n) */ }":            Java,
		"var numIslands = function(grid) { return 0; };":                         JavaScript,
		"const input = () => lines[at++];\nconst n = Number(input());":           JavaScript,
		"use std::io;\nfn main() { let n = 1; }":                                 rust,
		"impl Solution {\n  pub fn f(n: i32) -> i32 { let m = n; m }\n}":         rust,
		"#include <cstdio>\nstruct fn {};\nfn make() { return {}; }":             CPP,
		"using System;\nclass P { public static void Main() {} }":                cSharp,
		"public class Solution { public int F(int[][] g) { return g.Length; } }": cSharp,
		"let n = Int(readLine()!)!\nprint(n)":                                    swift,
		"func solution(_ maps: [[Int]]) -> Int { let n = 1 }":                    swift,
		"func numIslands(grid [][]byte) int { const n = 1 }":                     Go,
		"import java.util.*\nfun main() { readLine()!! }":                        Kotlin,
		"object Main extends App {\n  def f(n: Int): Int = n }":                  scala,
		"function f(grid: string[][]): number { const n = 1 }":                   typeScript,
		"n, k = gets.split.map(&:to_i)\nprint(n)":                                ruby,
		"def f(n)\n  n\nend\n":                                                   ruby,
		"def f(n)\n  print(n,\n    end\n  )":                                     Python,
		"<?php\nfunction f($n) {}":                                               php,
		"local n = io.read()\nprint(n)":                                          lua,
		"local = int(input())":                                                   Python,
		"import Data.List\nmain = do":                                            haskell,
		"import 'dart:io';\nvoid main() { const n = 1; }":                        dart,
		"my ($n, $k) = split;\nprint($n);":                                       perl,
		"defmodule Solution do\n  def f(n), do: n\nend":                          elixir,
		"begin\n  writeln(1);\nend.":                                             pascal,
		"2 2\n01\n10":                                                            nil,
		"왜 틀렸을까요?":                                                               nil,
	} {
		if got := Guess(code); got != want {
			t.Errorf("got %+v for %s", got, code)
		}
	}
}

func TestCodeWithoutTheFunctionIsToldItsFirstLine(t *testing.T) {
	function := signature.Programmers(signature.Int, signature.IntGrid.Named("maps"))
	for name, c := range map[string]struct{ code, want string }{
		"a.py":   {"print(1)", "def solution(maps):"},
		"a.java": {"class Solution { public int solution(String maps) { return 0; } }", "public int solution(int[][] maps)"},
	} {
		t.Run(name, func(t *testing.T) {
			_, err := build(t, name, c.code, function)
			if refused, _ := errors.AsType[BuildError](err); !strings.Contains(refused.Hint.Error(), c.want) {
				t.Errorf("got %+v", err)
			}
		})
	}
}

func TestWhatIsMissingHereIsNotTheCodesFault(t *testing.T) {
	for name, c := range map[string]struct{ code, missing string }{
		"a.cpp":  {"#include <absent/all>\nint main() {}", "absent/all"},
		"a.java": {"import absent.util.Pair;\nclass A {}", "absent.util"},
		"a.py":   {"import absent", "absent"},
		"a.js":   {"require('absent')", "absent"},
		"b.java": {"class A { void f() { system.out.println(); } }", ""},
		"b.py":   {"absent()", ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			built, err := build(t, name, c.code, nil)
			if err != nil {
				if _, isCodes := errors.AsType[BuildError](err); isCodes != (c.missing == "") || !isCodes && !errors.Is(err, text.MissingHere(c.missing)) {
					t.Errorf("got %v", err)
				}
				return
			}
			if got, err := built.Run(t.Context(), process.Job{}); err != nil || got.Missing != c.missing {
				t.Errorf("got %+v, %v", got, err)
			}
		})
	}
}

func TestACompilerThatLackedRoomIsNotTheCodesFault(t *testing.T) {
	for _, compiled := range []process.Result{
		{Ending: process.OverMemory},
		{Ending: process.Failed, Stderr: "ld: final link failed: No space left on device"},
	} {
		if got := compilerLacked(compiled); got != compilerLacksRoom {
			t.Errorf("%+v: got %q", compiled, got)
		}
	}
}

func TestAProblemsFunctionTellsHowItAnswers(t *testing.T) {
	const code = "def solution(a): pass\nclass Solution:\n  def fill(self, a): pass"
	for want, function := range map[text.Delivery]*signature.Function{
		text.ByPrinting:  nil,
		text.ByReturning: signature.Programmers(signature.Int, signature.Ints.Named("a")),
		text.InPlace:     signature.LeetCode("fill", signature.Nothing, signature.Ints.Named("a")),
	} {
		if built, err := build(t, "a.py", code, function); err != nil || built.Delivery != want {
			t.Errorf("want %d, got %d, %v", want, built.Delivery, err)
		}
	}
}
