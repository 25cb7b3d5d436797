package slips

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const (
	inf       = 1 << 30
	hangSteps = 500_000
)

// Up, down, left, right; x is the row.
var (
	dx = [4]int{-1, 1, 0, 0}
	dy = [4]int{0, 0, -1, 1}
)

// run is one execution: its input, its output and the slip that is on.
type run struct {
	problem int
	slip    string
	words   []string
	out     strings.Builder
	steps   int
}

func newRun(problem int, slip, input string) *run {
	return &run{problem: problem, slip: slip, words: strings.Fields(input)}
}

func (r *run) has(slip string) bool { return r.slip == slip }

// pick returns wrong if the slip is on, and right otherwise.
func pick[T any](r *run, slip string, wrong, right T) T {
	if r.has(slip) {
		return wrong
	}
	return right
}

// tick belongs in each loop that a slip can keep from ending.
func (r *run) tick() {
	if r.steps++; r.steps > hangSteps {
		panic(ErrHang)
	}
}

func (r *run) word() string { return pop(&r.words) }

func (r *run) num() int {
	n, err := strconv.Atoi(r.word())
	if err != nil {
		panic(err)
	}
	return n
}

func (r *run) nums(n, m int) [][]int {
	a := table(n, m, 0)
	for i := range n {
		for j := range m {
			a[i][j] = r.num()
		}
	}
	return a
}

func (r *run) chars(n int) [][]byte {
	a := make([][]byte, n)
	for i := range a {
		a[i] = []byte(r.word())
	}
	return a
}

func (r *run) say(values ...any) { fmt.Fprintln(&r.out, values...) }

func (r *run) sayRow(row []int) { r.say(strings.Trim(fmt.Sprint(row), "[]")) }

type point struct{ x, y int }

// node is a queue entry: a cell, its distance and what it has used up.
type node struct{ x, y, d, k int }

func pop[T any](q *[]T) T {
	front := (*q)[0]
	*q = (*q)[1:]
	return front
}

func table[T any](n, m int, fill T) [][]T {
	a := make([][]T, n)
	for i := range a {
		a[i] = slices.Repeat([]T{fill}, m)
	}
	return a
}

func clone[T any](a [][]T) [][]T {
	b := make([][]T, len(a))
	for i := range a {
		b[i] = slices.Clone(a[i])
	}
	return b
}

// find lists the cells that hold v, in reading order.
func find[T comparable](a [][]T, v T) []point {
	var found []point
	for i := range a {
		for j := range a[i] {
			if a[i][j] == v {
				found = append(found, point{i, j})
			}
		}
	}
	return found
}

func inside(x, y, n, m int) bool { return x >= 0 && y >= 0 && x < n && y < m }

// flood marks and returns the cells reached from start by steps that ok allows.
func flood(seen [][]bool, start point, ok func(from, to point) bool) []point {
	seen[start.x][start.y] = true
	q := []point{start}
	for head := 0; head < len(q); head++ {
		for i := range 4 {
			p := point{q[head].x + dx[i], q[head].y + dy[i]}
			if inside(p.x, p.y, len(seen), len(seen[0])) && !seen[p.x][p.y] && ok(q[head], p) {
				seen[p.x][p.y] = true
				q = append(q, p)
			}
		}
	}
	return q
}

// distances gives the steps from start through open cells, or -1.
func distances(n, m int, start point, open func(p point) bool) [][]int {
	dist := table(n, m, -1)
	dist[start.x][start.y] = 0
	flood(table(n, m, false), start, func(from, to point) bool {
		if !open(to) {
			return false
		}
		dist[to.x][to.y] = dist[from.x][from.y] + 1
		return true
	})
	return dist
}
