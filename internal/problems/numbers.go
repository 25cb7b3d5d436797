package problems

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"escapebot/internal/engine"
	"escapebot/internal/grammar"
	"escapebot/internal/lazy"
)

// This file finds problems' numbers in what people write.

// judgeWords are what people call each judge, and what its links have before a problem's number.
var judgeWords = map[engine.Judge][]string{
	engine.Baekjoon:    {"baekjoon", "boj", "백준", "acmicpc.net/problem", "boj.kr", "noj.am", "icpc.me"},
	engine.Programmers: {"programmers.co.kr/learn/courses/30/lessons", "programmers", "pgs", "pg", "프로그래머스", "프머"},
	engine.LeetCode:    {"leetcode", "lc", "리트코드", "릿코드"},
}

var judges = []engine.Judge{engine.Baekjoon, engine.Programmers, engine.LeetCode}

// judgeNumber matches "boj 2206", "pg169199" and a problem's URL. It has a group for each judge, and then the number.
var judgeNumber = sync.OnceValue(func() *regexp.Regexp {
	var groups []string
	for _, judge := range judges {
		groups = append(groups, anyOf(judgeWords[judge]))
	}
	return regexp.MustCompile(`(?i)(?:(?:\w+://)?(?:www\.|school\.)?\b|\B)(?:` + strings.Join(groups, "|") + `)[ :#_/-]{0,2}(\d{1,9})(?:번|[/?#]\S*)?`)
})

// anyOf is a group that matches any of some phrases, with or without their spaces.
func anyOf(phrases []string) string {
	var quoted []string
	for _, phrase := range phrases {
		quoted = append(quoted, strings.ReplaceAll(regexp.QuoteMeta(phrase), " ", " ?"))
	}
	return "(" + strings.Join(quoted, "|") + ")"
}

// Baekjoon's numbers start at 1000, so "백준 3" is a count of something.
const lowestAtBaekjoon = 1000

// judgeNumbers returns where a text has a judge and a number, and the ID of each.
func judgeNumbers(s string) (places [][]int, ids []engine.ID) {
	for _, at := range judgeNumber().FindAllStringSubmatchIndex(s, -1) {
		judge := judges[slices.IndexFunc(judges, func(j engine.Judge) bool { return at[2+2*int(j)] >= 0 })]
		number, _ := strconv.Atoi(s[at[len(at)-2]:at[len(at)-1]])
		isInWord := at[0] > 0 && isLatin(s[at[0]-1])
		if !isInWord && number > 0 && (judge == engine.LeetCode || number >= lowestAtBaekjoon) {
			places, ids = append(places, at[:2]), append(ids, judge.Problem(number))
		}
	}
	return places, ids
}

func isLatin(char byte) bool { return 'a' <= char|' ' && char|' ' <= 'z' }

var (
	// ordinal is "2146번", where it can hardly be a count of moves.
	ordinal = lazy.Regexp(`^\s*(\d{4,5})번|\b(\d{4,5})번 ?문제`)
	link    = lazy.Regexp(`\w+://\S*?(?:/problems/([\w-]+)\S*)?(?:\s|$)`)
)

// numberedTitles lists those whose last word is a number.
func numberedTitles() (titles []string) {
	for _, p := range All {
		for _, title := range Titles(p) {
			if grammar.Digits(title[len(title)-1:]) {
				titles = append(titles, title)
			}
		}
	}
	return titles
}

var numberedTitle = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)` + anyOf(numberedTitles()) + `\b`) })

// hints are what a line must have for JoinNumbers to change it. Its regexps would take many seconds over a large file.
var hints = sync.OnceValue(func() []string {
	words := []string{"번", "://"}
	for _, judge := range judges {
		words = append(words, judgeWords[judge]...)
	}
	for _, title := range numberedTitles() {
		words = append(words, strings.Fields(strings.ToLower(title))[0])
	}
	return slices.Compact(slices.Sorted(slices.Values(words)))
})

// JoinNumbers makes one plain word of each link, and of each number that is part of a problem's name, so that none is taken for input.
func JoinNumbers(line string) string {
	lower := strings.ToLower(line)
	if !slices.ContainsFunc(hints(), func(hint string) bool { return strings.Contains(lower, hint) }) {
		return line
	}
	line = ordinal().ReplaceAllString(line, " baekjoon$1$2 ")
	places, ids := judgeNumbers(line)
	for i, at := range slices.Backward(places) {
		line = line[:at[0]] + " " + ids[i].Judge().String() + strconv.Itoa(ids[i].Number()) + " " + line[at[1]:]
	}
	line = link().ReplaceAllString(line, "link-to-$1 ")
	return numberedTitle().ReplaceAllStringFunc(line, func(title string) string { return strings.ReplaceAll(title, " ", "") })
}

// IsListedNumber reports whether a word is the number of a listed problem. A bare number is Baekjoon's.
func IsListedNumber(word string) bool { return byNumber(word) != nil }

func byNumber(word string) *engine.Problem {
	const longest = 5
	if len(word) > longest {
		return nil
	}
	number, _ := grammar.Integer(word)
	if number < lowestAtBaekjoon {
		return nil
	}
	return Find(engine.Baekjoon.Problem(number))
}
