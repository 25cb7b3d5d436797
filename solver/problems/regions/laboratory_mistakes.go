package regions

import (
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

func laboratoryMistakes() mistake.List {
	return slices.Concat(mistake.List{
		{
			Cause: text.Say("The virus stays from one trial to the next", "앞선 시도에서 퍼진 바이러스가 남아 있음"),
			Fix: text.Say("Spread it on a fresh copy each time. Copy every row: `board[:]` shares them.",
				"매번 새 복사본에서 퍼뜨리세요. `board[:]`는 행을 공유하니 행마다 복사해야 해요."),
			Variants: mistake.Models(building{firstOnly: true}, building{inPlace: true}),
		},
		{
			Cause: text.Say("Fewer than three walls may be built", "벽을 3개보다 적게 세우는 경우도 허용함"),
			Fix: text.Say("Build exactly three, on different cells: start each loop one past the loop before.",
				"서로 다른 칸에 정확히 3개를 세워야 해요. 안쪽 반복문은 바깥에서 고른 칸의 다음 칸부터 시작하세요."),
			Variants: mistake.Models(building{counts: []int{1, 2, 3}}, building{counts: []int{2, 3}}, building{counts: []int{2}}),
		},
		{
			Cause: text.Say("The choice of walls skips the start of later rows", "벽을 고를 때 다음 행의 앞쪽 칸을 건너뜀"),
			Fix: text.Say("On a new row the column starts from 0 again. It is simpler to choose from a list of the empty cells.",
				"행이 바뀌면 열은 다시 0부터예요. 빈칸 목록을 만들어 그중에서 고르면 간단해요."),
			Variants: mistake.Models(building{rightwards: true}),
		},
		{
			Cause:    text.Say("The new walls count as clean", "새로 세운 벽도 안전 영역으로 셈"),
			Fix:      text.Say("Take the three off the count.", "벽을 세운 3칸은 빼고 세세요."),
			Variants: mistake.Recount(func(n int) int { return n + newWalls }),
		},
		{
			Cause:    text.Say("Only one virus spreads", "바이러스 하나만 퍼짐"),
			Fix:      text.Say("Put every `2` in the queue, for every trial.", "시도할 때마다 모든 `2`를 큐에 넣으세요."),
			Variants: mistake.Misread(wallIn(func(all []int) []int { return all[1:] }), wallIn(func(all []int) []int { return all[:len(all)-1] })),
		},
		mistake.SwappedSizes,
	}, mistake.WrongNeighbours(building{}, 4), mistake.List{{
		Cause:   text.Say("Every order of the same three walls is tried", "같은 벽 3개를 순서만 바꿔 다시 시도함"),
		Fix:     text.Say("That is six times the work. Try combinations, not permutations.", "연산량이 6배로 늘어요. 순열이 아니라 조합으로 고르세요."),
		Symptom: solver.TimedOut, OnlyLarge: true,
	}})
}

// wallIn turns some of the viruses into walls.
func wallIn(some func(all []int) []int) func(*layout.Content) {
	return func(c *layout.Content) {
		if all := mistake.Find(c.Cells, virus); all != nil {
			for _, cell := range some(all) {
				c.Cells[cell] = wall
			}
		}
	}
}

// building is right as its zero value.
type building struct {
	counts                []int // of the walls that a trial may have
	firstOnly, rightwards bool
	inPlace               bool // the virus stays, but where a later trial builds a wall and takes it down
}

func (b building) Run(c layout.Content, g mistake.Graph) string {
	if b.counts == nil {
		b.counts = []int{newWalls}
	}
	cells, empty, viruses := slices.Clone(c.Cells), mistake.Find(c.Cells, clean), mistake.Find(c.Cells, virus)
	joins, most, tried := mistake.Into(cells, clean), 0, false
	var build func(built int, choices []int, leftmost int)
	build = func(built int, choices []int, leftmost int) {
		if b.inPlace && built == newWalls {
			for _, cell := range g.Spread(g.Unvisited(), joins, mistake.Find(cells, virus)...) {
				cells[cell] = virus
			}
			most = max(most, len(mistake.Find(cells, clean)))
		} else if slices.Contains(b.counts, built) && (!tried || !b.firstOnly) {
			infected := len(g.Spread(g.Unvisited(), joins, viruses...)) - len(viruses)
			most, tried = max(most, len(empty)-built-infected), true
		}
		for i, cell := range choices {
			if built < newWalls && (!b.rightwards || cell%c.Cols >= leftmost) {
				cells[cell] = wall
				build(built+1, choices[i+1:], cell%c.Cols)
				cells[cell] = clean
			}
		}
	}
	build(0, empty, 0)
	return strconv.Itoa(most)
}
