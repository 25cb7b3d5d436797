package simulations

import (
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

// tieBreak is how a program chooses among the nearest cells.
type tieBreak uint8

const (
	topmost tieBreak = iota
	firstFound
	leftmost
)

// nearest returns the wanted cell that a search from another chooses, and its steps, which are -1 if there is none.
func (t tieBreak) nearest(c layout.Content, g mistake.Graph, from int, joins mistake.Joins, wanted func(cell int) bool) (cell, distance int) {
	steps := g.Unvisited()
	found := slices.DeleteFunc(g.Spread(steps, joins, from), func(cell int) bool { return !wanted(cell) })
	if len(found) == 0 {
		return from, -1
	}
	rank := func(cell int) int {
		return steps[cell]*len(g) + [...]int{topmost: cell, firstFound: 0, leftmost: cell%c.Cols*c.Rows + cell/c.Cols}[t]
	}
	cell = slices.MinFunc(found, func(a, b int) int { return rank(a) - rank(b) })
	return cell, steps[cell]
}

// inEveryOrder has a variant for each order of the directions, for a mistake whose result depends on that.
func inEveryOrder(m mistake.Model) (all []solver.Variant) {
	for _, order := range mistake.Orders("ULRD") {
		all = append(all, solver.Program(func(c solver.Case) string {
			g, moves := mistake.Sides(c.Content), map[int]rune{-c.Cols: 'U', -1: 'L', +1: 'R', c.Cols: 'D'}
			for cell, beside := range g {
				rank := func(to int) int { return strings.IndexRune(string(order), moves[to-cell]) }
				slices.SortFunc(beside, func(a, b int) int { return rank(a) - rank(b) })
			}
			return m.Run(c.Content, g)
		}))
	}
	return all
}

func tieMistakes(model func(tieBreak) mistake.Model) mistake.List {
	return mistake.List{
		{
			Cause: text.Say("The order of the directions stands in for the tie-break", "탐색 방향의 순서로 우선순위를 대신함"),
			Fix: text.Say("Up, left, right, down does not always meet the topmost first. Collect all of the nearest, and compare row and then column.",
				"상·좌·우·하 순서로 탐색해도 가장 위쪽을 먼저 만난다는 보장은 없어요. 가장 가까운 후보를 모두 모아 행, 열 순으로 비교하세요."),
			Variants: inEveryOrder(model(firstFound)),
		},
		{
			Cause:    text.Say("Ties go to the leftmost before the topmost", "거리가 같을 때 위쪽보다 왼쪽을 먼저 고름"),
			Fix:      text.Say("Compare distance, then row, then column.", "거리, 행, 열 순서로 비교하세요."),
			Variants: mistake.Models(model(leftmost)),
		},
	}
}

func sharkMistakes() mistake.List {
	return slices.Concat(tieMistakes(func(t tieBreak) mistake.Model { return feeding{ties: t} }), mistake.List{
		{
			Cause:    text.Say("The 9 stays on the board", "상어가 있던 칸의 9를 지우지 않음"),
			Fix:      text.Say("It then blocks the way like a huge fish. Set that cell to 0.", "그 칸이 큰 물고기처럼 길을 막아요. 0으로 바꾸세요."),
			Variants: mistake.Models(feeding{nineStays: true}),
		},
		{
			Cause:    text.Say("The count of meals does not restart when the shark grows", "몸이 커진 뒤 먹은 수를 초기화하지 않음"),
			Fix:      text.Say("Set it to 0 each time the size goes up.", "크기가 커질 때마다 먹은 수를 0으로 되돌리세요."),
			Variants: mistake.Models(feeding{tallyRuns: true}),
		},
		{
			Cause:    text.Say("A fish of the shark's own size blocks it", "크기가 같은 물고기가 있는 칸을 지나가지 못함"),
			Fix:      text.Say("It can be passed, though not eaten: pass on `<=`, eat on `<`.", "먹을 수는 없어도 지나갈 수는 있어요. 이동은 `<=`, 먹기는 `<`예요."),
			Variants: mistake.Models(feeding{passes: -1}),
		},
		{
			Cause:    text.Say("A fish of the shark's own size is eaten", "크기가 같은 물고기도 먹음"),
			Fix:      text.Say("Only smaller ones are: pass on `<=`, eat on `<`.", "더 작은 물고기만 먹어요. 이동은 `<=`, 먹기는 `<`예요."),
			Variants: mistake.Models(feeding{eats: +1}),
		},
		{
			Cause:    text.Say("The shark swims through larger fish", "더 큰 물고기를 통과함"),
			Fix:      text.Say("They are walls, so distances must come from a search.", "더 큰 물고기는 벽이에요. 거리는 탐색으로 구하세요."),
			Variants: mistake.Models(feeding{passes: largestFish}),
		},
	}, mistake.WrongNeighbours(feeding{}, 4), mistake.List{{
		Cause: text.Say("It goes on while there is a fish that it cannot reach", "닿을 수 없는 물고기가 남아 있으면 끝나지 않음"),
		Fix: text.Say("Stop when one search finds no meal. Clear the `9` too, or a shark of size 10 eats it.",
			"탐색에서 먹이를 찾지 못하면 끝내세요. `9`도 지우세요. 남겨 두면 크기가 10이 된 상어가 먹이로 봐요."),
		Symptom: solver.TimedOut,
	}})
}

// feeding is right as its zero value.
type feeding struct {
	ties                 tieBreak
	passes, eats         int // added to the largest size that it does that to
	nineStays, tallyRuns bool
}

func (f feeding) Run(c layout.Content, g mistake.Graph) string {
	fish, at, size, eaten, time := slices.Clone(c.Cells), slices.Index(c.Cells, sharkCell), firstSize, 0, 0
	if !f.nineStays {
		fish[at] = nothing
	}
	passable := func(_, to int) bool { return fish[to].Int() <= size+f.passes }
	edible := func(cell int) bool { return fish[cell] != nothing && fish[cell].Int() < size+f.eats }
	for {
		prey, distance := f.ties.nearest(c, g, at, passable, edible)
		if distance < 0 {
			return strconv.Itoa(time)
		}
		at, fish[prey], time = prey, nothing, time+distance
		if eaten++; eaten == size {
			if size++; !f.tallyRuns {
				eaten = 0
			}
		}
	}
}

func taxiMistakes() mistake.List {
	return slices.Concat(tieMistakes(func(t tieBreak) mistake.Model { return driving{ties: t} }), mistake.List{
		{
			Cause: text.Say("A passenger or a destination that cannot be reached goes unnoticed", "갈 수 없는 승객이나 목적지를 확인하지 않음"),
			Fix: text.Say("Walls may cut either off, and the answer is then `-1`. Test the result of both searches.",
				"벽에 막혀 있으면 답은 `-1`이에요. 두 탐색의 결과를 모두 확인하세요."),
			Variants: mistake.Models(driving{stopsEarly: true}, driving{cutOff: +1}, driving{cutOff: +2},
				driving{fetchesCutOff: true}, driving{fetchesCutOff: true, cutOff: +1}),
		},
		{
			Cause:    text.Say("Arriving with an empty tank fails", "도착과 동시에 연료가 0이 되면 실패로 봄"),
			Fix:      text.Say("Exactly 0 at the destination succeeds. Fail only below 0.", "목적지에서 정확히 0이면 성공이에요. 0보다 작을 때만 실패예요."),
			Variants: mistake.Models(driving{reserve: 1}),
		},
		{
			Cause:    text.Say("Running dry on the way goes unnoticed", "가는 도중에 연료가 바닥나는 것을 놓침"),
			Fix:      text.Say("Test the fuel after the ride, before the refill.", "목적지에 도착한 뒤, 충전하기 전에 연료를 확인하세요."),
			Variants: mistake.Models(driving{onCredit: true}),
		},
		{
			Cause:    text.Say("The refill is the wrong amount", "충전하는 연료의 양이 틀림"),
			Fix:      text.Say("It is twice what the ride took, without the way to the passenger.", "승객을 태우고 쓴 연료의 두 배예요. 태우러 갈 때 쓴 연료는 포함하지 않아요."),
			Variants: mistake.Models(driving{perFetch: +2}, driving{perRide: -1}, driving{perRide: +1}),
		},
		{
			Cause: text.Say("A passenger on the taxi's own cell is missed", "택시와 같은 칸에 있는 승객을 놓침"),
			Fix: text.Say("The distance may be 0, at the start or after a delivery. Test the cell that the search starts from.",
				"처음이나 승객을 내려 준 직후에는 거리가 0일 수 있어요. 탐색을 시작하는 칸도 확인하세요."),
			Variants: mistake.Models(driving{looksAway: true}),
		},
	}, mistake.WrongNeighbours(driving{}, 4)[:2], mistake.List{{
		Cause:   text.Say("Each passenger gets a search of their own", "승객마다 따로 탐색함"),
		Fix:     text.Say("One search from the taxi gives the distance to all.", "택시에서 한 번만 탐색하면 모든 승객까지의 거리가 나와요."),
		Symptom: solver.TimedOut, OnlyLarge: true,
	}})
}

// driving is right as its zero value.
type driving struct {
	ties                            tieBreak
	reserve                         int // the least fuel that it may arrive with
	perFetch, perRide               int // added to the refill for each step
	cutOff                          int // if set, it takes a destination that is cut off to be this less 2 steps away
	stopsEarly, onCredit, looksAway bool
	fetchesCutOff                   bool // it takes a passenger who is cut off to be -1 steps away, and so the nearest
}

func (d driving) Run(c layout.Content, g mistake.Graph) string {
	waiting, street := map[int]int{}, mistake.Into(c.Cells, nothing)
	for _, ride := range c.Lists[1] {
		waiting[int(cellAt(c, ride))] = int(cellAt(c, ride[2:]))
	}
	fuel := c.Numbers[0]
	for at := int(cellAt(c, c.Lists[0][0])); len(waiting) > 0; {
		from, fetch := d.ties.nearest(c, g, at, street, func(cell int) bool {
			_, waits := waiting[cell]
			return waits && (cell != at || !d.looksAway)
		})
		if fetch < 0 && d.stopsEarly {
			break
		}
		stranded := fetch < 0
		if d.fetchesCutOff {
			for cell, steps := range slices.Backward(g.Steps(street, at)) {
				if _, waits := waiting[cell]; waits && steps < 0 {
					from, fetch, stranded = cell, steps, false
				}
			}
		}
		at = waiting[from]
		ride := g.Steps(street, from)[at]
		if stranded || fetch > fuel || ride < 0 && d.cutOff == 0 {
			return "-1"
		} else if ride < 0 {
			ride = d.cutOff - 2
		}
		if fuel -= fetch + ride; fuel < d.reserve && !d.onCredit {
			return "-1"
		}
		fuel += (2+d.perRide)*ride + d.perFetch*fetch
		delete(waiting, from)
	}
	return strconv.Itoa(fuel)
}
