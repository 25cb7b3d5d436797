package contestant

import (
	"fmt"
	"strconv"
	"strings"
)

// reader hands out the words of an input in order.
type reader struct {
	text  string
	words []string
}

func newReader(input string) *reader { return &reader{input, strings.Fields(input)} }

func (in *reader) word() string {
	word := in.words[0]
	in.words = in.words[1:]
	return word
}

func (in *reader) number() int {
	n, err := strconv.Atoi(in.word())
	if err != nil {
		panic(fmt.Sprintf("contestant: %v", err))
	}
	return n
}

func (in *reader) pair() (first, second int) { return in.number(), in.number() }

// cell reads a row and then a column, which the input counts from base.
func (in *reader) cell(base int) cell {
	row, col := in.pair()
	return cell{row - base, col - base}
}

// spaced reads rows of numbers.
func (in *reader) spaced(rows, cols int) grid {
	g := newGrid(rows, cols, 0)
	for c := range g.all {
		g.set(c, in.number())
	}
	return g
}

// packed reads rows of characters. Digits stay characters: '1', not 1.
func (in *reader) packed(rows, cols int) grid {
	g := newGrid(rows, cols, 0)
	for _, row := range g {
		for col, letter := range []byte(in.word()) {
			row[col] = int(letter)
		}
	}
	return g
}

// eachCase solves an input that begins with its number of cases.
func eachCase(solve func(in *reader) string) func(in *reader) string {
	return func(in *reader) string {
		var out strings.Builder
		for range in.number() {
			out.WriteString(solve(in))
		}
		return out.String()
	}
}

// outputLine spaces the numbers on one line, with -1 for never.
func outputLine(numbers ...int) string {
	words := make([]string, len(numbers))
	for i, n := range numbers {
		if n >= never {
			n = -1
		}
		words[i] = strconv.Itoa(n)
	}
	return strings.Join(words, " ") + "\n"
}

// labelled solves an input of SWEA's that begins with its number of cases.
func labelled(solve func(in *reader) string) func(in *reader) string {
	return func(in *reader) string {
		in.number()
		return uncounted(solve)(in)
	}
}

// uncounted solves one that is only cases.
func uncounted(solve func(in *reader) string) func(in *reader) string {
	return func(in *reader) string {
		var out strings.Builder
		for nth := 1; len(in.words) > 0; nth++ {
			fmt.Fprintf(&out, "#%d %s", nth, solve(in))
		}
		return out.String()
	}
}
