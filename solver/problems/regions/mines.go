package regions

import (
	"context"
	"iter"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
)

const mine = '*'

var mineTile = scenes.Thing("💣", "bomb", "mine", mine, scenes.Red)

// minesweeper answers SWEA 1868.
func minesweeper(line solver.Process) solver.Process {
	return solver.Process{
		Start: func(c layout.Content) render.Scene { return minefield{Content: c}.scene(0, 0) },
		Run: func(ctx context.Context, c layout.Content) (solver.Result, error) {
			return sweep(c).result(), ctx.Err()
		},
		Explore: func(ctx context.Context, c layout.Content) (solver.Exploration, error) {
			// A click spreads only through the cells that have no mine around them.
			field, zeros := minefield{Content: c}, c.Clone()
			for cell := range c.Cells {
				if field.minesAround(cell) > 0 {
					zeros.Cells[cell] = mine
				}
			}
			e, err := line.Explore(ctx, zeros)
			e.Which = text.Join(" ", text.Say("Only the cells with no mine around them are searched.", "주변에 지뢰가 없는 칸만 탐색해요."), e.Which)
			return e, err
		},
	}
}

type minefield struct {
	layout.Content
	clicks   []click
	chains   int     // how many of those, the first, are on a cell with no mine around it
	openedBy []int32 // by cell, its click's number from 1, or 0
}

type click struct{ cell, opened int }

// around yields a cell and its eight neighbours.
func (f minefield) around(cell int) iter.Seq[int] {
	return func(yield func(int) bool) {
		row, col := cell/f.Cols, cell%f.Cols
		for r := max(row-1, 0); r <= min(row+1, f.Rows-1); r++ {
			for c := max(col-1, 0); c <= min(col+1, f.Cols-1); c++ {
				if !yield(r*f.Cols + c) {
					return
				}
			}
		}
	}
}

func (f minefield) minesAround(cell int) (mines int) {
	for other := range f.around(cell) {
		if f.Cells[other] == mine {
			mines++
		}
	}
	return mines
}

// sweep first clicks where a chain starts, since that may open the other cells too.
func sweep(c layout.Content) minefield {
	f := minefield{Content: c, openedBy: make([]int32, len(c.Cells))}
	for cell := range c.Cells {
		if f.openedBy[cell] == 0 && f.minesAround(cell) == 0 {
			f.click(cell)
		}
	}
	f.chains = len(f.clicks)
	for cell, symbol := range c.Cells {
		if f.openedBy[cell] == 0 && symbol != mine {
			f.click(cell)
		}
	}
	return f
}

func (f *minefield) click(first int) {
	number, queue := int32(len(f.clicks)+1), []int{first}
	f.openedBy[first] = number
	for head := 0; head < len(queue); head++ {
		if f.minesAround(queue[head]) > 0 {
			continue
		}
		for next := range f.around(queue[head]) {
			if f.openedBy[next] == 0 {
				f.openedBy[next], queue = number, append(queue, next)
			}
		}
	}
	f.clicks = append(f.clicks, click{first, len(queue)})
}

// scene shows what some clicks have opened, with that of the newest apart.
func (f minefield) scene(clicks, newest int) render.Scene {
	scene := render.Scene{Width: f.Cols, Ground: make([]*render.Tile, len(f.Cells))}
	for cell, symbol := range f.Cells {
		switch {
		case symbol == mine:
			scene.Ground[cell] = mineTile
		case clicks == 0 || int(f.openedBy[cell]) > clicks:
			scene.Ground[cell] = render.Floor
		case int(f.openedBy[cell]) >= newest:
			scene.Ground[cell] = scenes.Yellow
		default:
			scene.Ground[cell] = solver.Reached
		}
	}
	return scene
}

func (f minefield) result() solver.Result {
	replay := solver.Replay{Steps: len(f.clicks), Progress: scenes.Noun{One: "click", Many: "clicks", Korean: "클릭"}.Nth}
	replay.Event = func(step int) text.Text {
		if step == 0 {
			return text.Say("🟩 opens in a chain, and each 🟨 takes a click of its own", "🟩 칸은 연달아 열리고, 🟨 칸은 하나씩 클릭해야 해요")
		}
		made := f.clicks[step-1]
		return text.Say("%s opens %s (🟨)", "%s을 눌러 %s이 열림(🟨)", text.At(f.Place(made.cell)), text.Cells(made.opened))
	}
	replay.Scenes = func(step int) []render.Scene {
		if step == 0 {
			return []render.Scene{f.scene(len(f.clicks), f.chains+1)}
		}
		return []render.Scene{f.scene(step, step)}
	}
	summary := text.Say("%s: %d for chains, and %d for single cells", "%s: 연달아 열리는 곳 %d번, 따로 여는 칸 %d번",
		text.Counted(len(f.clicks), "%d click", "%d clicks", "클릭 %d번"), f.chains, len(f.clicks)-f.chains)
	return solver.Result{Output: strconv.Itoa(len(f.clicks)), Summary: summary, Replay: replay}
}
