package slips

import (
	"fmt"
	"math/rand/v2"
	"strings"
)

// generator makes small inputs within the judge's limits.
type generator struct{ *rand.Rand }

func (g generator) between(low, high int) int { return low + g.IntN(high-low+1) }

// board draws cells from letters, and puts each of once on a cell of its own.
func (g generator) board(n, m int, letters, once string) [][]byte {
	a := table(n, m, byte(0))
	for i, at := range g.Perm(n * m) {
		a[at/m][at%m] = letters[g.IntN(len(letters))]
		if i < len(once) {
			a[at/m][at%m] = once[i]
		}
	}
	return a
}

func corners(a [][]byte, open byte) [][]byte {
	a[0][0], a[len(a)-1][len(a[0])-1] = open, open
	return a
}

func framed(a [][]byte, border byte) [][]byte {
	b := table(len(a)+2, len(a[0])+2, border)
	for i := range a {
		copy(b[i+1][1:], a[i])
	}
	return b
}

// onePiece keeps only the region of the first cell, which it fills.
func onePiece(a [][]byte) [][]byte {
	a[0][0] = max(a[0][0], '1')
	seen := table(len(a), len(a[0]), false)
	flood(seen, point{}, func(_, p point) bool { return a[p.x][p.y] != '0' })
	for _, p := range find(seen, false) {
		a[p.x][p.y] = '0'
	}
	return framed(a, '0')
}

func line(values ...any) string { return fmt.Sprintln(values...) }

func rows(a [][]byte, gap string) string {
	var out strings.Builder
	for _, row := range a {
		out.WriteString(strings.Join(strings.Split(string(row), ""), gap) + "\n")
	}
	return strings.ReplaceAll(out.String(), "-", "-1")
}

func sized(a [][]byte, gap string) string { return line(len(a), len(a[0])) + rows(a, gap) }

func (g generator) input(problem int) string {
	n, m := g.between(3, 8), g.between(3, 8)
	twice := func() string { return g.one(problem, n, m) + g.one(problem, m+1, n) }
	switch problem {
	case 7562, 5427, 1012:
		return "2\n" + twice()
	case 4485:
		return twice() + "0\n"
	case 13459, 13460, 15644, 15653:
		return sized(framed(g.board(max(n, 6), max(m, 6), "...#", "ORB"), '#'), "")
	case 16954:
		a := g.board(8, 8, "#......"[:n-1], "")
		a[7][0] = '.'
		return rows(a, "")
	case 1697, 13549, 13913:
		return line(g.IntN(60), g.IntN(200))
	}
	return g.one(problem, n, m)
}

func (g generator) one(problem, n, m int) string {
	k := g.between(1, 3)
	return map[int]func() string{
		2178:  func() string { return sized(corners(g.board(n, m, "1110", ""), '1'), "") },
		7562:  func() string { return line(n+1) + line(g.IntN(n+1), g.IntN(n+1)) + line(g.IntN(n+1), g.IntN(n+1)) },
		2206:  func() string { return sized(corners(g.board(n-2, m-2, "01", ""), '0'), "") },
		14442: func() string { return line(n, m, k) + rows(corners(g.board(n, m, "011", ""), '0'), "") },
		1600:  func() string { return line(k) + line(m, n) + rows(corners(g.board(n, m, "001", ""), '0'), " ") },
		1261:  func() string { return line(m, n) + rows(corners(g.board(n, m, "01", ""), '0'), "") },
		4485:  func() string { return line(n) + rows(g.board(n, n, "0123456789", ""), " ") },
		4179:  func() string { return sized(g.board(n, m, "..#", "JFF"[:k]), "") },
		5427:  func() string { return line(m, n) + rows(g.board(n, m, "..#", "@**"[:k]), "") },
		3055:  func() string { return sized(g.board(n, m, "...X", "SD**"[:k+1]), "") },
		16928: func() string { return g.jumps(n, m) },
		7576:  func() string { return line(m, n) + rows(g.board(n, m, "00001-", "0"), " ") },
		7569:  func() string { return line(m, n, k) + rows(g.board(n*k, m, "000000-", "11"), " ") },
		14940: func() string { return sized(g.board(n, m, "110", "2"), " ") },
		2589:  func() string { return sized(append(g.board(n, m, "LLW", ""), g.board(1, m, "L", "")...), "") },
		1012:  func() string { return g.cabbages(n, m) },
		2667:  func() string { return line(n+2) + rows(g.board(n+2, n+2, "01", "1"), "") },
		10026: func() string { return line(n) + rows(g.board(n, n, "RGB", ""), "") },
		14502: func() string { return sized(g.board(min(n, 4), min(m, 5), "001", "22000"), " ") },
		2636:  func() string { return sized(onePiece(g.board(n, m, "1110", "")), " ") },
		2638:  func() string { return sized(framed(g.board(n, m, "1110", "1"), '0'), " ") },
		2573:  func() string { return sized(onePiece(g.board(n, m, "0123579", "")), " ") },
		16234: func() string { return line(n, k, k+g.IntN(4)) + rows(g.board(n, n, "0123456789", ""), " ") },
		16236: func() string { return line(n) + rows(g.board(n, n, "000011123456", "9"), " ") },
		19238: func() string { return g.taxi(n, k) },
	}[problem]()
}

func (g generator) jumps(ladders, snakes int) string {
	out, ends := []string{line(ladders, snakes)}, g.Perm(98)
	for i := range ladders + snakes {
		from, to := ends[2*i]+2, ends[2*i+1]+2
		if (from < to) != (i < ladders) {
			from, to = to, from
		}
		out = append(out, line(from, to))
	}
	return strings.Join(out, "")
}

func (g generator) cabbages(n, m int) string {
	cells := find(g.board(n, m, "001", "1"), '1')
	out := []string{line(m, n, len(cells))}
	for _, p := range cells {
		out = append(out, line(p.y, p.x))
	}
	return strings.Join(out, "")
}

func (g generator) taxi(n, passengers int) string {
	a := g.board(n, n, "001", "0000")
	open := find(a, '0')
	at := open[g.IntN(len(open))]
	out := []string{line(n, passengers, g.between(1, 20)), rows(a, " "), line(at.x+1, at.y+1)}
	for _, i := range g.Perm(len(open))[:passengers] {
		from, to := open[i], open[(i+g.between(1, len(open)-1))%len(open)]
		out = append(out, line(from.x+1, from.y+1, to.x+1, to.y+1))
	}
	return strings.Join(out, "")
}
