package waves

import (
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

func distanceMistakes() mistake.List {
	return slices.Concat(mistake.List{
		{
			Cause:    text.Say("Open cells with no route do not print -1", "닿지 못하는 땅을 -1로 출력하지 않음"),
			Fix:      text.Say("After the search, every `1` that was not visited is `-1`.", "탐색이 끝난 뒤 방문하지 못한 `1`은 모두 `-1`로 출력하세요."),
			Variants: mistake.Models(measuring{cutOff: +1}, measuring{cutOff: +2}),
		},
		{
			Cause:    text.Say("Blocked cells print -1", "갈 수 없는 땅을 -1로 출력함"),
			Fix:      text.Say("A `0` stays `0`, whether or not the search came near it.", "원래 `0`인 칸은 탐색이 닿았든 아니든 `0`으로 출력하세요."),
			Variants: mistake.Models(measuring{farBlocked: -1}, measuring{farBlocked: -1, nearBlocked: -1}),
		},
		{
			Cause:    text.Say("The target is taken to be top left", "목표 지점을 왼쪽 위로 가정함"),
			Fix:      text.Say("The `2` may be anywhere. Find it as you read.", "`2`는 어디에나 있을 수 있어요. 입력을 읽으면서 찾으세요."),
			Variants: mistake.Models(measuring{fromCorner: true}, measuring{fromCorner: true, onlyOpen: true}),
		},
		{
			Cause:    text.Say("The target does not print 0", "목표 지점을 0으로 출력하지 않음"),
			Fix:      text.Say("Set its distance to 0, and mark it visited before the search.", "탐색 전에 목표 지점의 거리를 0으로 두고 방문 체크를 하세요."),
			Variants: mistake.Models(measuring{target: 2}, measuring{target: -1}, measuring{revisits: true}, measuring{reached: +1}, measuring{reached: -1}),
		},
		mistake.SwappedSizes,
	}, mistake.WrongNeighbours(measuring{}, 4), mistake.List{
		{
			Cause: text.Say("Each cell gets its own search, or its own write", "칸마다 따로 탐색하거나 따로 출력함"),
			Fix: text.Say("One search from the target gives every distance. Print a row at a time.",
				"목표 지점에서 한 번만 탐색하면 모든 거리가 나와요. 출력은 한 줄씩 모아서 하세요."),
			Symptom: solver.TimedOut, OnlyLarge: true,
		},
		mistake.MarkedLate, mistake.SlowQueue,
	})
}

// measuring is right as its zero value. Its numbers are added to what those cells should print.
type measuring struct {
	target, reached, cutOff int
	nearBlocked, farBlocked int // beside a cell that is reached, or not
	fromCorner, revisits    bool
	onlyOpen                bool // it does not enter the target
}

func (m measuring) Run(c layout.Content, g mistake.Graph) string {
	source := slices.Index(c.Cells, target)
	if m.fromCorner {
		source = 0
	}
	joins := mistake.Into(c.Cells, open, target)
	if m.onlyOpen {
		joins = mistake.Into(c.Cells, open)
	}
	steps := g.Steps(joins, source)
	printed := slices.Clone(steps)
	for cell, kind := range c.Cells {
		switch {
		case cell == source && m.revisits && slices.Contains(steps, 1):
			printed[cell] = 2
		case cell == source:
			printed[cell] = m.target + m.reached
		case kind == blocked && slices.ContainsFunc(g[cell], func(beside int) bool { return steps[beside] >= 0 }):
			printed[cell] = m.nearBlocked
		case kind == blocked:
			printed[cell] = m.farBlocked
		case steps[cell] < 0:
			printed[cell] += m.cutOff
		default:
			printed[cell] += m.reached
		}
	}
	var table []byte
	for row := range slices.Chunk(printed, c.Cols) {
		table = layout.AppendLine(table, row...)
	}
	return strings.TrimSpace(string(table))
}

func treasureMistakes() mistake.List {
	return slices.Concat(mistake.List{
		{
			Cause: text.Say("Two sweeps are used, as for a tree's diameter", "트리의 지름처럼 두 번만 탐색함"),
			Fix: text.Say("That fails where the land has loops. Search from every land cell.",
				"육지에 사이클이 있으면 통하지 않아요. 모든 육지 칸에서 탐색하세요."),
			Variants: mistake.Models(diameterModel{sweeps: 2},
				diameterModel{sweeps: 2, down: -1}, diameterModel{sweeps: 2, down: +1}, diameterModel{sweeps: 2, right: -1}, diameterModel{sweeps: 2, right: +1}),
		},
		{
			Cause:    text.Say("Each island is searched only once", "섬마다 한 번만 탐색함"),
			Fix:      text.Say("Search from every land cell, with visited cleared each time.", "방문 배열을 매번 초기화하면서 모든 육지 칸에서 탐색하세요."),
			Variants: mistake.Models(diameterModel{sweeps: 1}),
		},
		mistake.OneTooHigh,
		{
			Cause:    text.Say("The start is not marked visited", "시작 칸에 방문 체크를 하지 않음"),
			Fix:      text.Say("The search then comes back to it at distance 2. Mark it first.", "시작 칸을 거리 2로 다시 방문하게 돼요. 먼저 방문 체크를 하세요."),
			Variants: mistake.Recount(func(n int) int { return max(n, 2) }),
		},
		mistake.OneTooLow, mistake.SwappedSizes,
	}, mistake.WrongNeighbours(diameterModel{}, 4), mistake.List{mistake.MarkedLate, mistake.PackedRows})
}

// diameterModel is right as its zero value.
type diameterModel struct {
	sweeps      int // of each island, each from where the last ended
	down, right int // which way a sweep leans among the farthest cells, as the order of the directions decides
}

func (b diameterModel) Run(c layout.Content, g mistake.Graph) string {
	onLand, starts, most := mistake.Into(c.Cells, land), mistake.Find(c.Cells, land), 0
	if b.sweeps > 0 {
		starts = nil
		for _, island := range g.Regions(onLand) {
			start, steps := island[0], g.Steps(onLand, island[0])
			rank := func(cell int) int { return steps[cell]*len(g) + cell/c.Cols*b.down + cell%c.Cols*b.right }
			for _, cell := range island {
				if b.sweeps > 1 && rank(cell) >= rank(start) {
					start = cell
				}
			}
			starts = append(starts, start)
		}
	}
	for _, start := range starts {
		most = max(most, slices.Max(g.Steps(onLand, start)))
	}
	return strconv.Itoa(most)
}
