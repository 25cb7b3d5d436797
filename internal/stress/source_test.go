package stress

import (
	"testing"
	"time"

	"escapebot/internal/problems"
)

func TestSlowLanguagesGetLonger(t *testing.T) {
	for source, seconds := range map[Source]time.Duration{"a.c": 2, "a.cpp": 2, "a.go": 2, "A.JAVA": 5, "a.py": 8, "a.js": 8} {
		if got := source.TimeLimit(problems.Find(2206)); got != seconds*time.Second {
			t.Errorf("%s gets %s", source, got)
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
		`public class A { String s = "}//"; } class B {` + main + "}":                  {"A", "B"},
	} {
		if file, class := javaNames(code); [2]string{file, class} != want {
			t.Errorf("got %s.java and %s for %s", file, class, code)
		}
	}
}
