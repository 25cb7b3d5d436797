package regions

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/mistake"
)

func cabbageMistakes() mistake.List {
	return slices.Concat(mistake.List{
		{
			Cause:    text.Say("The field is not cleared between cases", "케이스가 바뀔 때 밭을 초기화하지 않음"),
			Fix:      text.Say("The last case's cabbages are still there. Make a new field for each.", "이전 케이스의 배추가 남아 있어요. 케이스마다 밭을 새로 만드세요."),
			Variants: []solver.Variant{leftOver(taken)},
		},
		{
			Cause:    text.Say("Visited is not cleared between cases", "케이스가 바뀔 때 방문 배열을 초기화하지 않음"),
			Fix:      text.Say("Cells of the last case still look visited. Clear it for each.", "이전 케이스의 방문 표시가 남아 있어요. 케이스마다 초기화하세요."),
			Variants: []solver.Variant{leftOver(bare)},
		},
		{
			Cause:    text.Say("The count runs on from case to case", "케이스가 바뀌어도 개수를 이어서 셈"),
			Fix:      text.Say("Set it to 0 inside the loop over the cases.", "케이스 반복문 안에서 개수를 0으로 초기화하세요."),
			Variants: []solver.Variant{mistake.Carried(runningTotal)},
		},
	}, mistake.WrongNeighbours(worms{}, 4), mistake.List{
		{
			Cause:   text.Say("X and Y are exchanged", "X와 Y를 바꿔 씀"),
			Fix:     text.Say("X is the column, below M, and Y the row, below N: `field[y][x]`.", "X는 열(M 미만), Y는 행(N 미만)이에요. `field[y][x]`로 쓰세요."),
			Symptom: solver.Crashed,
		},
		mistake.DeepRecursion, mistake.MarkedLate,
	})
}

type worms struct{}

func (worms) Run(c layout.Content, g mistake.Graph) string {
	return strconv.Itoa(len(g.Regions(mistake.Into(planted(c).Cells, taken))))
}

// leftOver sets the cells where earlier cases had cabbages: those stay, or else hide the ones that grow there now.
func leftOver(left layout.Symbol) mistake.Carried {
	return func(input solver.Input, i int) string {
		c := planted(input.Cases[i])
		for _, earlier := range input.Cases[:i] {
			for _, at := range earlier.Lists[0] {
				if col, row := at[0], at[1]; row < c.Rows && col < c.Cols {
					c.Cells[row*c.Cols+col] = left
				}
			}
		}
		return strconv.Itoa(len(mistake.Sides(c).Regions(mistake.Into(c.Cells, taken))))
	}
}

func runningTotal(input solver.Input, last int) string {
	total := 0
	for i := range last + 1 {
		count, _ := layout.Integer(mistake.Right(input.Case(i)))
		total += count
	}
	return strconv.Itoa(total)
}

func estateMistakes() mistake.List {
	return slices.Concat(mistake.List{
		{
			Cause:    text.Say("The sizes are not in ascending order", "집의 수를 오름차순으로 정렬하지 않음"),
			Fix:      text.Say("Sort them from the smallest before printing.", "출력하기 전에 작은 것부터 정렬하세요."),
			Variants: mistake.Models(listing{order: func(int, int) int { return 0 }}, listing{order: func(a, b int) int { return b - a }}),
		},
		{
			Cause: text.Say("The sizes are sorted as text", "집의 수를 문자열로 정렬함"),
			Fix: text.Say("10 then comes before 2. Sort numbers; in JavaScript, `sort((a, b) => a - b)`.",
				"그러면 10이 2보다 앞에 와요. 숫자로 정렬하세요. 자바스크립트에서는 `sort((a, b) => a - b)`예요."),
			Variants: mistake.Models(listing{order: func(a, b int) int { return cmp.Compare(strconv.Itoa(a), strconv.Itoa(b)) }}),
		},
		{
			Cause: text.Say("An estate's first house is miscounted", "단지의 첫 집을 잘못 셈"),
			Fix: text.Say("Mark it visited and count it once, before the search spreads. A lone house has size 1.",
				"탐색을 시작하기 전에 첫 집에 방문 체크를 하고 한 번만 세세요. 집이 하나뿐인 단지는 크기가 1이에요."),
			Variants: mistake.Models(listing{lone: -1}, listing{joined: +1}, listing{lone: -1, joined: -1}, listing{lone: +1, joined: +1}),
		},
		{
			Cause:    text.Say("Equal sizes are printed once", "크기가 같은 단지를 한 번만 출력함"),
			Fix:      text.Say("Keep the sizes in a list, not a set.", "집의 수는 집합이 아니라 리스트에 담으세요."),
			Variants: mistake.Models(listing{asSet: true}, listing{asSet: true, countsSet: true}),
		},
	}, mistake.WrongNeighbours(listing{}, 4), mistake.List{
		{
			Cause:   text.Say("The list of sizes is too short", "단지를 담는 배열이 작음"),
			Fix:     text.Say("A chessboard pattern has 313 estates.", "체스판 모양이면 단지가 313개까지 나와요."),
			Symptom: solver.Crashed, OnlyLarge: true,
		},
		mistake.PackedRows,
	})
}

// listing is right as its zero value.
type listing struct {
	order            func(a, b int) int
	lone, joined     int // added to the size of such an estate
	asSet, countsSet bool
}

func (l listing) Run(c layout.Content, g mistake.Graph) string {
	var sizes []int
	for _, estate := range g.Regions(mistake.Into(c.Cells, taken)) {
		if len(estate) == 1 {
			sizes = append(sizes, 1+l.lone)
		} else {
			sizes = append(sizes, len(estate)+l.joined)
		}
	}
	if l.order == nil {
		l.order = cmp.Compare
	}
	slices.SortStableFunc(sizes, l.order)
	count := len(sizes)
	if l.asSet {
		sizes = slices.Compact(sizes)
	}
	if l.countsSet {
		count = len(sizes)
	}
	return strings.Join(strings.Fields(string(layout.AppendLine(nil, append([]int{count}, sizes...)...))), "\n")
}

func colourMistakes() mistake.List {
	return slices.Concat(mistake.List{
		{
			Cause:    text.Say("The first count leaves nothing for the second", "첫 번째 탐색의 방문 표시가 남아 있음"),
			Fix:      text.Say("Clear visited between the two, and leave the picture as it is.", "두 번째 탐색 전에 방문 배열을 초기화하고, 그림은 지우지 마세요."),
			Variants: mistake.Programs(func(c solver.Case) string { return strings.Fields(mistake.Right(c))[0] + " 0" }),
		},
		{
			Cause:    text.Say("Red and green are alike in one direction only", "빨강→초록과 초록→빨강 중 한쪽만 같은 색으로 봄"),
			Fix:      text.Say("Turn every `G` into `R` before the second count.", "두 번째 탐색 전에 `G`를 모두 `R`로 바꾸세요."),
			Variants: mistake.Models(seeing{"", "RG"}, seeing{"", "GR"}, seeingFromStart("RG"), seeingFromStart("GR")),
		},
		{
			Cause:    text.Say("Red and green are merged before the first count", "첫 번째 탐색 전에 빨강과 초록을 합침"),
			Fix:      text.Say("Count the picture as drawn first, or change a real copy of it.", "원래 그림을 먼저 세거나, 깊은 복사를 한 뒤 복사본을 바꾸세요."),
			Variants: mistake.Models(seeing{redAndGreen, redAndGreen}),
		},
		{
			Cause:    text.Say("The second count does not merge red with green", "두 번째 탐색에서 빨강과 초록을 합치지 않음"),
			Fix:      text.Say("`R` and `G` look alike there, and `B` stays apart.", "`R`과 `G`만 같은 색으로 보고 `B`는 그대로 두세요."),
			Variants: mistake.Models(seeing{"", ""}, seeing{"", "GB BG"}, seeing{"", "RB BR"}),
		},
		{
			Cause:    text.Say("The two numbers are exchanged", "두 수의 순서가 바뀜"),
			Fix:      text.Say("The count as drawn comes first.", "적록색약이 아닌 사람이 본 영역 수가 먼저예요."),
			Variants: mistake.Models(seeing{redAndGreen, ""}),
		},
	}, mistake.WrongNeighbours(seeing{"", redAndGreen}, 4), mistake.List{mistake.DeepRecursion, mistake.MarkedLate})
}

// seeing has, for each of the two counts, the pairs of colours in which a fill passes from the first to the second.
type seeing [2]string

const redAndGreen = "RG GR"

func (s seeing) Run(c layout.Content, g mistake.Graph) string {
	count := func(alike string) int {
		return len(g.Regions(func(from, to int) bool {
			return c.Cells[from] == c.Cells[to] || strings.Contains(alike, string([]layout.Symbol{c.Cells[from], c.Cells[to]}))
		}))
	}
	return fmt.Sprint(count(s[0]), count(s[1]))
}

// seeingFromStart has one such pair for the second count, whose fill compares each cell with the one that it started from.
type seeingFromStart string

func (s seeingFromStart) Run(c layout.Content, g mistake.Graph) string {
	var start layout.Symbol
	regions := g.Regions(func(from, to int) bool {
		if from == to {
			start = c.Cells[from]
		}
		return c.Cells[to] == start || string(s) == string([]layout.Symbol{start, c.Cells[to]})
	})
	return fmt.Sprint(len(g.Regions(func(from, to int) bool { return c.Cells[from] == c.Cells[to] })), len(regions))
}

// withPeakMistake adds one to those of 2468's line that random boards hide, since their best level is seldom above a whole row.
func peakMistakes() []solver.Mistake {
	return []solver.Mistake{{
		Cause: text.Say("The greatest height is taken from one row alone", "가장 높은 곳을 한 행에서만 찾음"),
		Fix: text.Say("`max(max(area))` picks a row by its first cells, and only then looks inside it. Use `max(map(max, area))`.",
			"`max(max(area))`는 앞쪽 칸을 기준으로 행 하나를 고른 뒤 그 안에서만 찾아요. `max(map(max, area))`를 쓰세요."),
		Variants: []solver.Variant{levelsUpToPeak(-1), levelsUpToPeak(0)},
		Witness:  "3\n2 2 2\n1 9 5\n1 5 9\n",
	}}
}

// levelsUpToPeak tries the levels from 0 to that row's peak, plus an offset.
func levelsUpToPeak(offset int) solver.Program {
	return func(c solver.Case) string {
		var heights []int
		for _, cell := range c.Cells {
			heights = append(heights, cell.Int())
		}
		row := slices.MaxFunc(slices.Collect(slices.Chunk(heights, c.Cols)), slices.Compare)
		most := 0
		for level := 0; level <= slices.Max(row)+offset; level++ {
			areas := flood.New(c.Content, func(cell layout.Symbol) bool { return cell.Int() > level }).Regions()
			most = max(most, len(slices.Collect(areas)))
		}
		return strconv.Itoa(most)
	}
}
