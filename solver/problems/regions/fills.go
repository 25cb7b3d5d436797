package regions

import (
	"context"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/pattern"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/mistake"
)

func fillMistakes() mistake.List {
	return mistake.List{mistake.DeepRecursion, mistake.MarkedLate}
}

// rowsOf returns a grid as a function returns it.
func rowsOf[T any](cells []layout.Symbol, cols int, item func(layout.Symbol) T) string {
	items := make([]T, len(cells))
	for i, cell := range cells {
		items[i] = item(cell)
	}
	return layout.JSON(slices.Collect(slices.Chunk(items, cols)))
}

var wholeGrid = solver.Values{Layout: text.Say("The whole grid, as a list of rows", "격자 전체(행의 리스트)")}

var floodFill = &solver.Problem{
	Listing: solver.Listing{
		ID: solver.LeetCode.Problem(733), Title: text.Say("Flood Fill", "플러드 필"), Common: []string{"Flood Fill", "플러드 필"},
		Statement: text.Say(
			"Paint the cell at row `sr` and column `sc`, and all cells of its colour that are joined to it by their sides, with `color`. Return the image.",
			"`sr`행 `sc`열의 칸과, 그 칸에 상하좌우로 이어진 같은 색 칸을 모두 `color`로 칠하세요. 칠한 그림을 반환하세요."),
		Example: "[[1,1,0,1],[0,1,1,0],[1,0,1,1]], 1, 1, 7\n",
	},
	In: layout.GridArgument(signature.LeetCode("floodFill", signature.IntGrid,
		signature.IntGrid.Named("image"), signature.Int.Named("sr"), signature.Int.Named("sc"), signature.Int.Named("color")), 1, 50, fewNumbers(3)).
		Then(layout.Row("sr", 0), layout.Col("sc", 0), layout.Number("color", 0, mostColour).Means(text.Say("new colour", "칠할 색"))).OnlyNumbers(mostColour),
	Out: wholeGrid, Mistakes: fillMistakes,
	Largest: func() []layout.Content {
		return []layout.Content{pattern.All('0').Square(50, 0, 0, mostColour), pattern.All('1').Square(50, 49, 49, 1), pattern.Winding(50, '0', '1').Square(50, 0, 0, 1)}
	},
	Process: &solver.Process{Run: fill, Start: scenes.AsWritten},
}

const mostColour = 1<<16 - 1

func fill(_ context.Context, c layout.Content) (solver.Result, error) {
	start, colour := c.Numbers[0]*c.Cols+c.Numbers[1], layout.Num(c.Numbers[2])
	f := flood.New(c, flood.Only(c.Cells[start]))
	wave := f.From(int32(start))
	painted := func(count int) []layout.Symbol {
		cells := slices.Clone(c.Cells)
		for _, cell := range wave[:count] {
			cells[cell] = colour
		}
		return cells
	}
	done := func(step int) int { return f.Within(wave, step-1) }
	replay := solver.Replay{
		Steps: f.Farthest(wave) + 1, Progress: text.StepOf,
		Event: func(step int) text.Text {
			if step == 0 {
				return text.Say("the fill starts at %s", "%s에서 칠하기 시작해요", text.At(c.Place(start)))
			}
			return text.Say("%s painted, %d in all", "%s 칠함, 모두 %d칸", text.Cells(done(step)-done(step-1)), done(step))
		},
		Scenes: func(step int) []render.Scene {
			scene := scenes.Table(c.Cols, painted(done(step)))
			scenes.Paint(scene, wave[:done(step)], render.Trail)
			return []render.Scene{scene}
		},
	}
	summary := text.Say("%s painted with %s", "%s을 %s번 색으로 칠해요", text.Cells(len(wave)), colour)
	return solver.Result{Output: rowsOf(painted(len(wave)), c.Cols, layout.Symbol.Int), Summary: summary, Replay: replay}, nil
}

var (
	stones = layout.Packed(layout.Wall('X', 4, render.Wall), layout.Floor('O', 5, render.Floor))

	surrounded = &solver.Problem{
		Listing: solver.Listing{
			ID: solver.LeetCode.Problem(130), Title: text.Say("Surrounded Regions", "둘러싸인 영역"),
			Statement: text.Say(
				"Cells of `\"O\"` that are joined by their sides are a region. Turn every region that does not touch the edge into `\"X\"`, in place.",
				"상하좌우로 이어진 `\"O\"` 칸이 한 영역이에요. 가장자리에 닿지 않은 영역을 모두 `\"X\"`로 바꾸세요. `board`를 직접 고쳐야 해요."),
			Example: `[["X","X","X","X","X"],["X","O","X","O","O"],["X","O","X","X","X"],["X","X","X","O","X"],["O","X","X","X","X"]]` + "\n",
		},
		In:  layout.GridArgument(signature.LeetCode("solve", signature.Nothing, signature.CharGrid.Named("board")), 1, 200, stones),
		Out: wholeGrid, Mistakes: fillMistakes,
		Largest: func() []layout.Content {
			return []layout.Content{pattern.All('O').Square(200), pattern.All('X').Patch(1, 198, pattern.All('O')).Square(200), pattern.Chessboard('O', 'X').Square(200)}
		},
		Process: &solver.Process{Run: capture, Start: stones.Scene},
	}
)

func capture(_ context.Context, c layout.Content) (solver.Result, error) {
	found := scenes.Filled(c, flood.New(c, flood.Only('O')))
	stays := map[int]bool{}
	for cell, number := range found.Numbers {
		if number > 0 && c.OnBorder(cell) {
			stays[int(number)] = true
		}
	}
	after := slices.Clone(c.Cells)
	for cell, number := range found.Numbers {
		if !stays[int(number)] {
			after[cell] = 'X'
		}
	}
	replay := solver.Replay{
		Steps: len(found.Sizes), Progress: scenes.Region.Nth,
		Event: func(step int) text.Text {
			switch {
			case step == 0:
				return text.Say("🟫 is `X`, and ⬜ is `O`", "🟫 칸은 `X`, ⬜ 칸은 `O`")
			case stays[step]:
				return text.Say("%s: it touches the edge, and stays", "%s: 가장자리에 닿아서 그대로 둠", found.Tell(step))
			default:
				return text.Say("%s: it is surrounded, and becomes `X`", "%s: 둘러싸여서 `X`로 바꿈", found.Tell(step))
			}
		},
		Scenes: func(step int) []render.Scene {
			return []render.Scene{found.Paint(stones.Scene(c), step, func(_, number int) *render.Tile { return fates[stays[number]] })}
		},
	}
	summary := text.Say("surrounded regions: %d of %d", "영역 %[2]d개 중 %[1]d개가 둘러싸여 있어요", len(found.Sizes)-len(stays), len(found.Sizes))
	return solver.Result{Output: rowsOf(after, c.Cols, layout.Symbol.String), Summary: summary, Replay: replay}, nil
}

var fates = map[bool]*render.Tile{false: scenes.Red.Named("becomes X"), true: scenes.Green.Named("stays")}

// fewNumbers takes any number. Boards that are drawn have only the first few, or no two cells would be alike.
func fewNumbers(count int) *layout.Legend {
	return layout.AnySymbols(layout.Costs(count - 1).Cells...)
}
