package waves

import (
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/mistake"
)

func stackMistakes() mistake.List {
	return slices.Concat(mistake.List{{
		Cause: text.Say("The layers are joined as one tall board", "여러 층을 긴 보드 하나로 이어 붙임"),
		Fix: text.Say("One layer's last row does not touch the next one's first. Keep three coordinates, and test each.",
			"한 층의 마지막 행은 다음 층의 첫 행과 닿아 있지 않아요. 좌표 세 개를 따로 두고 각각 범위를 확인하세요."),
		Variants: slices.Concat(mistake.Models(ripening{rowsRunOn: true}), mistake.Misread(func(c *layout.Content) { c.Rows, c.Layers = c.Rows*c.Layers, 1 })),
	}, {
		Cause:    text.Say("Nothing ripens from one layer to another", "위아래 층으로는 퍼뜨리지 않음"),
		Fix:      text.Say("A tomato has six neighbours. Check the loop's bound.", "이웃은 위아래를 포함해 여섯 방향이에요. 반복 범위를 확인하세요."),
		Variants: mistake.Models(ripening{flat: true}),
	}, {
		Cause: text.Say("Only one ripe tomato spreads", "익은 토마토 하나에서만 탐색을 시작함"), Fix: together,
		Variants: mistake.Models(
			ripening{sources: func(all []int) []int { return all[:1] }}, ripening{sources: func(all []int) []int { return all[len(all)-1:] }}),
	}}, ripeningMistakes(6))
}

func ripeningMistakes(directions int) mistake.List {
	return slices.Concat(mistake.List{
		{
			Cause: text.Say("The ripe tomatoes spread one after another", "익은 토마토마다 따로 탐색함"),
			Fix:   together, Variants: mistake.Models(ripening{inTurn: true}),
		},
		mistake.OneTooHigh, mistake.SwappedSizes,
		{
			Cause:    text.Say("Tomatoes that never ripen go unnoticed", "끝내 익지 않는 토마토를 확인하지 않음"),
			Fix:      text.Say("After the search, print `-1` if any `0` is left.", "탐색이 끝난 뒤 `0`이 하나라도 남았으면 `-1`을 출력하세요."),
			Variants: mistake.Models(ripening{unchecked: true}, ripening{unchecked: true, fromOne: true}),
		},
		{
			Cause:    text.Say("A box with no ripe tomato is mishandled", "익은 토마토가 없는 경우를 놓침"),
			Fix:      text.Say("Nothing ever ripens then, so the answer is `-1`.", "이때는 아무것도 익지 않으니 답은 `-1`이에요."),
			Variants: mistake.Programs(mistake.Where(lacks(ripe))), Edge: true,
		},
		{
			Cause:    text.Say("A box that is ripe from the start is mishandled", "처음부터 모두 익어 있는 경우를 놓침"),
			Fix:      text.Say("With no `0` in the box, the answer is `0`.", "상자에 `0`이 하나도 없으면 답은 `0`이에요."),
			Variants: mistake.Programs(mistake.Where(lacks(unripe))), Edge: true,
		},
		{
			Cause:    text.Say("Empty cells count as unripe tomatoes", "빈칸을 익지 않은 토마토로 봄"),
			Fix:      text.Say("`-1` neither ripens nor passes ripeness on. Only `0` matters.", "`-1`은 익지도 않고 다른 토마토를 익히지도 않아요. `0`만 확인하세요."),
			Variants: slices.Concat(mistake.Models(ripening{emptyLeft: true}), mistake.Misread(fillGaps)),
		},
		{
			Cause: text.Say("The greatest day is taken from one row alone", "가장 늦은 날을 한 행에서만 찾음"),
			Fix: text.Say("`max(max(box))` picks a row by its first cells, and only then looks inside it. Use `max(map(max, box))`.",
				"`max(max(box))`는 앞쪽 칸을 기준으로 행 하나를 고른 뒤 그 안에서만 찾아요. `max(map(max, box))`를 쓰세요."),
			Variants: mistake.Models(ripening{oneRow: true}),
		},
		{
			Cause: text.Say("A loop over the box misses some rows or columns", "상자를 훑는 반복문이 일부 행이나 열을 빠뜨림"),
			Fix: text.Say("Check which size bounds each loop, where the ripe tomatoes are found and where the box is checked at the end.",
				"익은 토마토를 찾는 반복문과 마지막에 상자를 확인하는 반복문이 각각 어느 크기까지 도는지 확인하세요."),
			Variants: mistake.Models(ripening{firstScanShort: true}, ripening{lastScanShort: true}),
		},
	}, mistake.WrongNeighbours(ripening{}, directions), mistake.List{
		{
			Cause:   text.Say("The whole box is scanned every day", "날마다 상자 전체를 다시 훑음"),
			Fix:     text.Say("Only those that ripened yesterday can spread. Keep them in a queue.", "전날 익은 토마토만 큐에 넣어 퍼뜨리세요."),
			Symptom: solver.TimedOut, OnlyLarge: true,
		},
		mistake.SlowQueue, mistake.MarkedLate,
	})
}

func lacks(kind layout.Symbol) func(solver.Case) bool {
	return func(c solver.Case) bool { return !slices.Contains(c.Cells, kind) }
}

func fillGaps(c *layout.Content) { c.Cells = layout.Replaced(c.Cells, empty, unripe) }

// ripening is right as its zero value.
type ripening struct {
	sources                      func(all []int) []int
	inTurn, unchecked, emptyLeft bool
	flat, rowsRunOn              bool
	fromOne                      bool // it counts days in the box and prints the highest less 1, which is -1 if nothing is ripe
	oneRow                       bool // it looks for the last day only in the row that sorts last

	firstScanShort, lastScanShort bool // that scan covers as many rows and columns as the shorter side has
}

func (r ripening) Run(c layout.Content, g mistake.Graph) string {
	sources, days, layer := mistake.Find(c.Cells, ripe), g.Unvisited(), c.Rows*c.Cols
	pastSquare := func(cell int) bool { return max(cell%layer/c.Cols, cell%c.Cols) >= min(c.Rows, c.Cols) }
	if r.firstScanShort {
		sources = slices.DeleteFunc(sources, pastSquare)
	}
	if r.sources != nil && sources != nil {
		sources = r.sources(sources)
	}
	for cell := c.Cols; r.rowsRunOn && cell < len(g); cell++ {
		g[cell], g[cell-c.Cols] = append(g[cell], cell-c.Cols), append(g[cell-c.Cols], cell)
	}
	joins := func(from, to int) bool { return c.Cells[to] == unripe && (!r.flat || from/layer == to/layer) }
	for r.inTurn && len(sources) > 1 {
		g.Spread(days, joins, sources[0])
		sources = sources[1:]
	}
	g.Spread(days, joins, sources...)
	for cell, kind := range c.Cells {
		if r.lastScanShort && pastSquare(cell) {
			days[cell] = 0
		}
		if days[cell] < 0 && r.countsAsUnripe(kind) {
			return "-1"
		}
	}
	if r.fromOne && sources == nil {
		return "-1"
	}
	if r.oneRow {
		days = slices.MaxFunc(slices.Collect(slices.Chunk(days, c.Cols)), slices.Compare)
	}
	return strconv.Itoa(max(0, slices.Max(days)))
}

func (r ripening) countsAsUnripe(kind layout.Symbol) bool {
	return kind == unripe && !r.unchecked || kind == empty && r.emptyLeft
}

var together = text.Say("All ripe tomatoes act at once. Put every one in the queue before the search starts.",
	"익은 토마토는 모두 동시에 주변을 익혀요. 탐색 전에 전부 큐에 넣으세요.")
