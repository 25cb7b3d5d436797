// Package infer guesses a problem's input from its samples: first the `input` clause that reads them all
// in the simplest way, and then the `assume`s that they all keep.
package infer

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
)

// ErrUnread is the refusal of samples that have no layout in common.
var ErrUnread = text.Say(
	"I cannot tell how the samples are laid out. Describe the input in a line of rules, such as `input N M A[N] E[M](a b); assume 1 <= N, M <= 100`. "+
		"`A[N]` is a list of N numbers, `E[M](a b)` is M records, `B[N][M]` is a table, `s:word` is a word, and `cases` at the start is the number of cases.",
	"예제의 입력 형식을 알아내지 못했어요. `input N M A[N] E[M](a b); assume 1 <= N, M <= 100`처럼 규칙으로 입력을 적어 주세요. "+
		"`A[N]`은 수 N개의 목록, `E[M](a b)`는 레코드 M개, `B[N][M]`은 표, `s:word`는 단어이고, 맨 앞의 `cases`는 테스트 케이스의 수예요.")

// Input returns the `input` clause of some samples, with a `link` if they look like a graph. Its errors are texts.
func Input(ctx context.Context, samples []string) (string, error) {
	var found *outline
	if slices.ContainsFunc(samples, isCall) {
		found = readCalls(samples)
	} else {
		found = readLines(ctx, samples)
	}
	if found == nil {
		return "", ErrUnread
	}
	return found.clauses(), ctx.Err()
}

// outline is the parts of a case, with what the samples have for them.
type outline struct {
	before, after string // the words that tell how many cases there are
	parts         []*part
}

type part struct {
	name          string
	shape         layout.Shape
	length, width *size // nil where brackets tell
	fields        []*part
	words         [][]string // in each case
	isWord        bool
}

// size is a length that follows from the numbers before it.
type size struct {
	form form
	of   [2]*part
	n    int // where it has none of those
}

type form struct {
	spelling string // with x and y for its numbers
	value    func(x, y int) int
	cost     int
}

func (s *size) String() string {
	switch {
	case s == nil:
		return ""
	case s.of[0] == nil:
		return strconv.Itoa(s.n)
	default:
		return strings.NewReplacer("x", s.of[0].name, "y", s.of[1].name).Replace(s.form.spelling)
	}
}

// lone returns the number that a size is, if it is no more than that.
func (s *size) lone() *part {
	if s == nil || s.form.spelling != "x" {
		return nil
	}
	return s.of[0]
}

// number returns what a word is, if it is written as numbers are. "007" is not.
func number(word string) (n int, isOne bool) {
	n, err := strconv.Atoi(word)
	return n, err == nil && strconv.Itoa(n) == word && -layout.MaxWhole <= n && n <= layout.MaxWhole
}

func isWord(word string) bool {
	_, isNumber := number(word)
	return !isNumber
}

// numbers lists a part's in one case.
func (p *part) numbers(of int) []int {
	all := make([]int, len(p.words[of]))
	for i, word := range p.words[of] {
		all[i], _ = number(word)
	}
	return all
}

func (p *part) isNumber() bool { return p.shape == layout.Single && !p.isWord }

func (o *outline) clauses() string {
	fixed, link := o.nameBoard(), ""
	if !slices.ContainsFunc(o.parts, func(p *part) bool { return p.shape == layout.Board }) {
		link = o.nameGraph()
	}
	o.nameOthers()
	words := []string{"input", o.before, fixed}
	for _, p := range o.parts {
		words = append(words, p.String())
	}
	return strings.Join(strings.Fields(strings.Join(append(words, o.after), " ")), " ") + link
}

func (p *part) String() string {
	written := p.name
	switch p.shape {
	case layout.Sequence:
		written += "[" + p.length.String() + "]"
	case layout.Table:
		return written + "[" + p.length.String() + "][" + p.width.String() + "]"
	case layout.Records:
		var fields []string
		for _, f := range p.fields {
			fields = append(fields, f.String())
		}
		return written + "[" + p.length.String() + "](" + strings.Join(fields, " ") + ")"
	case layout.Board:
		return written
	case layout.Single:
	}
	if p.isWord {
		written += ":word"
	}
	return written
}
