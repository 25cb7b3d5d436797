package regions

import (
	"context"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/pattern"
	"escapebot/solver/grid/scenes"
)

var (
	ground  = layout.Spaced(layout.Wall('0', 3, render.Floor), layout.Floor('1', 3, scenes.Thing("🛢️", "oil", "oil", 'O', render.Wall)))
	drilled = scenes.Green.Named("collected")
)

// OilAsRules says the same as the problem's code, but searches the pools again for each column, which is too slow for its largest inputs.
const OilAsRules = "open 1; max for L in 1..cols; print sum(map(filter(groups, .left <= L and L <= .right), .size))"

var oil = &solver.Problem{
	Listing: solver.Listing{
		ID: solver.Programmers.Problem(250136), Title: text.Say("Oil drilling", "석유 시추"),
		Statement: text.Say(
			"`1` is oil, and oil that is joined by its sides is a pool. A drill goes down one whole column, and collects every pool that it meets. Find the most that one column collects.",
			"`1`은 석유이고, 상하좌우로 이어진 석유가 한 덩어리예요. 시추관은 열 하나를 끝까지 뚫고, 지나는 덩어리를 모두 뽑아요. 가장 많이 뽑을 수 있는 양을 구하세요."),
		Example: "[[1,1,0,0,1],[0,0,0,1,1],[0,1,0,0,0],[0,1,1,1,0]]\n",
	},
	In:       layout.GridArgument(signature.Programmers(signature.Int, signature.IntGrid.Named("land")), 1, 500, ground),
	Out:      solver.Count{},
	Mistakes: oilMistakes,
	Largest: func() []layout.Content {
		return []layout.Content{pattern.All('1').Square(500), pattern.Chessboard('1', '0').Square(500), pattern.Mixed('0', '1').Square(500)}
	},
	Process: &solver.Process{Run: drill, Start: ground.Scene},
}

func oilMistakes() []solver.Mistake {
	return append(fillMistakes(), solver.Mistake{
		Cause:   text.Say("The pools are searched again for each column", "열마다 덩어리를 새로 탐색함"),
		Fix:     text.Say("Search each pool once, and add its size to every column that it spans.", "덩어리마다 한 번만 탐색하고, 그 덩어리가 걸친 모든 열에 크기를 더하세요."),
		Symptom: solver.TimedOut, OnlyLarge: true,
	})
}

// pool is some oil, with the columns that it spans.
type pool struct {
	cells       []int32
	left, right int
}

func drill(_ context.Context, c layout.Content) (solver.Result, error) {
	var pools []pool
	collected := make([]int, c.Cols)
	for region := range flood.New(c, flood.Only('1')).Regions() {
		p := pool{cells: slices.Clone(region), left: c.Cols}
		for _, cell := range region {
			p.left, p.right = min(p.left, int(cell)%c.Cols), max(p.right, int(cell)%c.Cols)
		}
		for col := p.left; col <= p.right; col++ {
			collected[col] += len(region)
		}
		pools = append(pools, p)
	}
	most := slices.Max(collected)
	best := slices.Index(collected, most)
	draw := func(col int) render.Scene {
		scene := ground.Scene(c)
		for row := range c.Rows {
			scene.Ground[row*c.Cols+col] = render.Trail.Named("drill")
		}
		for _, p := range pools {
			if p.left <= col && col <= p.right {
				scenes.Paint(scene, p.cells, drilled)
			}
		}
		return scene
	}
	replay := solver.Replay{
		Steps: c.Cols, Progress: func(step, total int) text.Text { return text.Say("Column %d of %d", "%d/%d열", step, total) },
		Event: func(step int) text.Text {
			if step == 0 {
				return text.Say("🟩 is what the best column collects", "🟩 표시가 가장 좋은 열에서 뽑는 석유예요")
			}
			return text.Say("it collects %d", "석유 %d 뽑음", collected[step-1])
		},
		Scenes: func(step int) []render.Scene {
			if step == 0 {
				return []render.Scene{draw(best)}
			}
			return []render.Scene{draw(step - 1)}
		},
	}
	return solver.Result{Output: strconv.Itoa(most), Summary: text.Say("column %d collects the most: %d", "%d열에서 가장 많이 뽑아요: %d", best+1, most), Replay: replay}, nil
}
