package naming

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"escapebot/internal/input/layout"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
	"escapebot/solver"
)

// This file finds problems' links and numbers in a line of talk.

// judgeWords are what people call each judge.
var judgeWords = map[solver.Site][]string{
	solver.Baekjoon:    {"baekjoon online judge", "baekjoon", "boj", "백준"},
	solver.Programmers: {"programmers", "pgs", "pg", "프로그래머스", "프머"},
	solver.LeetCode:    {"leetcode", "lc", "리트코드", "릿코드"},
	solver.SWEA:        {"swea", "sw expert academy"},
}

// otherJudgeWords are for the judges that have no problem in the list.
var otherJudgeWords = []string{
	"jungol", "정올", "softeer", "소프티어", "codeup", "코드업",
	"codeforces", "코드포스", "atcoder", "앳코더", "cses", "poj", "uva",
}

// CodeTree has some of Baekjoon's problems under other titles.
var codeTreeWords = []string{"codetree", "코드트리"}

// sweaHost is in links that hold no number, and so tell only the judge.
const sweaHost = "swexpertacademy"

var allJudgeWords = sync.OnceValue(func() []string {
	return slices.Concat(judgeWords[solver.Baekjoon], judgeWords[solver.Programmers], judgeWords[solver.LeetCode], judgeWords[solver.SWEA], codeTreeWords, otherJudgeWords)
})

// judgeCalled reports false for a judge that has no problem in the list.
func judgeCalled(word string) (solver.Site, bool) {
	for judge, words := range judgeWords {
		if slices.Contains(words, word) {
			return judge, true
		}
	}
	return 0, false
}

// judgeAndTags matches a judge's name, as its one group, and the tags that blogs put after it: "[백준/Python][골드 3] ".
func judgeAndTags() string {
	const restOfTag, tag = `(?:[/|, ][^\[\]]{0,24}\])??`, `[\[(]\pL[^\[\]()]{0,20}[\])]`
	return `\[?(` + strings.Join(allJudgeWords(), "|") + `)` + restOfTag + `(?:[ :#_/\])-]|` + tag + `|문제|번호|problem|no\.){0,7}`
}

// These read a line whose ASCII is in lower case.
var (
	judgeThenNumber = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(judgeAndTags() + `([1-9]\d{0,8})(?:번|\.)?`) })
	endsWithJudge   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(judgeAndTags() + `$`) })
	startsWithTag   = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^ *[(\[|_-] *(` + strings.Join(allJudgeWords(), "|") + `)(?:$|[^a-z])`)
	})
	numberThenJudge = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^ *([1-9]\d{2,5})번?[ _(\[-]{1,3}(` + strings.Join(allJudgeWords(), "|") + `)[\])]?`)
	})

	link         = lazy.Regexp(`\w+://\S+|\b[\w.]+\.(?:net|kr|am|me|com|cn|ai|jp)/\S+`)
	numberedLink = lazy.Regexp(`(?:acmicpc\.net/problem|boj\.kr|noj\.am|icpc\.me|(programmers)\.co\.kr/learn/courses/30/lessons)/(\d{1,9})\b`)
	leetCodeLink = lazy.Regexp(`leetcode\.c\w+/problems/([\w-]+)`)
	codeTreeLink = lazy.Regexp(`codetree\.ai/\S*problems/([\w-]+)`)
	otherLink    = lazy.Regexp(`\b(swexpertacademy|jungol|codetree|softeer|codeup|codeforces|atcoder|cses|kattis|hackerrank)\.\S*(?:problem|task|practice|challenge)`)

	// ordinal is "2146번". Its last group is there if that counts how often something happened.
	ordinal = lazy.Regexp(`\b(?:([1-9]\d{3,5})번(째|씩|이나|만| ?(?:이상|이하|넘|반복|돌[리려아]|이동|나[와오옵]|만에|정도|실행|줄))?|([1-9]\d\d?\d?)번 ?문제)`)
)

// heading is "329. Longest Increasing Path", and reads a line as it was written.
var heading = lazy.Regexp(`(^[\s#*>]*(?:\[[^\[\]]*\] *)*|\s)([1-9]\d{1,4})\. +(?:([A-Z][a-z]+(?: [a-z]+){0,2} [A-Z][a-z]+)|[A-Z][a-z]+ *$|\[?[가-힣]|\[S)`)

func (l *talkLine) findLinks() {
	if !strings.Contains(l.lower, "/") {
		return
	}
	for _, at := range link().FindAllStringIndex(l.lower, mostMentions) {
		url := l.lower[at[0]:at[1]]
		if found := numberedLink().FindStringSubmatch(url); found != nil {
			judge, _ := judgeCalled(found[1]) // or else Baekjoon
			l.add(at[0], at[1], l.index.byID(judge.Problem(number(found[2]))))
		} else if found := leetCodeLink().FindStringSubmatch(url); found != nil {
			l.add(at[0], at[1], l.index.bySlug(found[1], leetCodeSlug))
		} else if found := codeTreeLink().FindStringSubmatch(url); found != nil {
			l.add(at[0], at[1], l.index.bySlug(found[1], func(p *solver.Listing) string { return p.CodeTree.Slug }))
		} else if found := otherLink().FindStringSubmatch(url); found != nil {
			l.add(at[0], at[1], mention{kind: certain, written: found[1]})
		} else {
			l.add(at[0], at[1], mention{kind: nothing})
		}
	}
}

// bySlug finds the title that a link holds.
func (x *Index) bySlug(slug string, slugOf func(*solver.Listing) string) mention {
	m := mention{kind: certain, written: slug}
	for _, e := range x.entries {
		if own := slugOf(e.Listing()); own != "" && squeeze(own) == squeeze(slug) {
			m.problems = append(m.problems, e.Problem())
		}
	}
	return m
}

func leetCodeSlug(p *solver.Listing) string {
	if p.ID.Site() != solver.LeetCode {
		return ""
	}
	return p.Title.In(text.English)
}

func (x *Index) byID(id solver.ID) mention {
	m := mention{kind: certain, written: id.String()}
	if p := x.Find(id); p != nil {
		m.problems = []*solver.Problem{p}
	}
	return m
}

// Baekjoon's numbers have four or five digits, so "백준 3" is a count of something.
const (
	lowestAtBaekjoon  = 1000
	highestAtBaekjoon = 40_000
)

func (l *talkLine) findJudgesNumbers() {
	if !slices.ContainsFunc(allJudgeWords(), func(word string) bool { return strings.Contains(l.lower, word) }) {
		return
	}
	add := func(start, end int, word, digits string) {
		switch judge, isListed := judgeCalled(word); {
		case start > 0 && isLatin(l.lower[start-1]) && isLatin(l.lower[start]):
		case judge != solver.LeetCode && number(digits) < lowestAtBaekjoon:
		case isListed:
			l.add(start, end, l.index.byID(judge.Problem(number(digits))))
		default:
			l.add(start, end, mention{kind: certain, written: word + " " + digits})
		}
	}
	for _, at := range judgeThenNumber().FindAllStringSubmatchIndex(l.lower, mostMentions) {
		add(at[0], at[1], l.lower[at[2]:at[3]], l.lower[at[4]:at[5]])
	}
	if found := numberThenJudge().FindStringSubmatch(l.lower); found != nil && !startsWithLetter(l.lower[len(found[0]):]) {
		add(0, len(found[0]), found[2], found[1])
	}
}

func (l *talkLine) findOrdinals() {
	if !strings.Contains(l.lower, "번") {
		return
	}
	for _, at := range ordinal().FindAllStringSubmatchIndex(l.lower, mostMentions) {
		digits, _, _ := strings.Cut(l.lower[at[0]:], "번")
		if n, isCount := number(digits), at[4] >= 0; !isCount && mayBeProblem(n) {
			l.add(at[0], at[0]+len(digits+"번"), mention{kind: numbered, written: digits})
		}
	}
}

// mayBeProblem rules out the numbers of a list's items, and round ones, which are counts.
func mayBeProblem(n int) bool { return n >= 100 && n%1000 != 0 }

func (l *talkLine) findHeadings() {
	if !strings.Contains(l.text, ". ") {
		return
	}
	for _, at := range heading().FindAllStringSubmatchIndex(l.text, mostMentions) {
		digits := l.text[at[4]:at[5]]
		m, isTitleCase := mention{kind: numbered, written: digits}, at[6] >= 0
		if isTitleCase {
			m.kind = foreign
		}
		if isTitleCase || at[0] == 0 && mayBeProblem(number(digits)) {
			l.add(at[4], at[5]+len("."), m)
		}
	}
}

func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

func isLatin(char byte) bool { return 'a' <= char|' ' && char|' ' <= 'z' }

// IsListedNumber reports whether a word is the number of a listed problem. A bare number is Baekjoon's.
func (x *Index) IsListedNumber(word string) bool {
	const longest = 5
	if len(word) > longest {
		return false
	}
	n, _ := layout.Integer(word)
	return n >= lowestAtBaekjoon && x.entry(solver.Baekjoon.Problem(n)) != nil
}
