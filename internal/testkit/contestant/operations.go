package contestant

import (
	"fmt"
	"strings"
)

// fewestOperations keeps to the numbers from 1 to most. It gives -1 if there is no way.
func fewestOperations(from, to, most int, nexts func(x int) []int) int {
	taken := make([]int, most+1) // plus 1
	taken[from] = 1
	for queue := []int{from}; len(queue) > 0 && taken[to] == 0; queue = queue[1:] {
		for _, next := range nexts(queue[0]) {
			if 1 <= next && next <= most && taken[next] == 0 {
				taken[next], queue = taken[queue[0]]+1, append(queue, next)
			}
		}
	}
	return taken[to] - 1
}

func fourOperations(in *reader) string {
	from, to := in.pair()
	return outputLine(fewestOperations(from, to, 1_000_000, func(x int) []int { return []int{x + 1, x - 1, 2 * x, x - 10} }))
}

func lift(in *reader) string {
	floors := in.number()
	from, to := in.pair()
	up, down := in.pair()
	presses := fewestOperations(from, to, floors, func(x int) []int { return []int{x + up, x - down} })
	return strings.Replace(outputLine(presses), "-1", "use the stairs", 1)
}

func doubleOrAppend(in *reader) string {
	from, to := in.pair()
	for count := 1; to >= from; count++ { // backwards, there is never a choice
		switch {
		case to == from:
			return outputLine(count)
		case to%2 == 0:
			to /= 2
		case to%10 == 1:
			to /= 10
		default:
			to = 0
		}
	}
	return "-1\n"
}

func convertNumber(in *reader) string {
	var from, to, n int
	in.arguments(&from, &to, &n)
	return outputLine(fewestOperations(from, to, to, func(x int) []int { return []int{x + n, 2 * x, 3 * x} }))
}

func emoticons(in *reader) string {
	type state struct{ screen, clipboard int }
	wanted := in.number()
	return outputLine(textbookSearch(state{1, 0}, func(s state) bool { return s.screen == wanted }, func(s state) []state {
		return []state{{s.screen, s.screen}, {min(s.screen+s.clipboard, 3*wanted), s.clipboard}, {max(s.screen-1, 0), s.clipboard}}
	}))
}

// register prints the first shortest commands in the order D, S, L, R.
func register(in *reader) string {
	from, to := in.pair()
	commands := map[int]string{from: ""}
	for queue := []int{from}; queue[0] != to; queue = queue[1:] {
		x := queue[0]
		for i, next := range []int{2 * x % 10000, (x + 9999) % 10000, (10*x + x/1000) % 10000, (x + x%10*10000) / 10} {
			if _, seen := commands[next]; !seen {
				commands[next], queue = commands[x]+"DSLR"[i:i+1], append(queue, next)
			}
		}
	}
	return commands[to] + "\n"
}

// hideAndSeekWays carries each place's ways from one second to the next.
func hideAndSeekWays(in *reader) string {
	from, to := in.pair()
	seen, ways, seconds := map[int]bool{}, map[int]int{from: 1}, 0
	for ; ways[to] == 0; seconds++ {
		following := map[int]int{}
		for x := range ways {
			seen[x] = true
		}
		for x, count := range ways {
			for _, next := range []int{x - 1, x + 1, 2 * x} {
				if 0 <= next && next <= max(from, 2*to) && !seen[next] {
					following[next] += count
				}
			}
		}
		ways = following
	}
	return fmt.Sprintf("%d\n%d\n", seconds, ways[to])
}
