package simulations

import (
	"context"
	"fmt"
	"image/color"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
)

const solid = '1'

var (
	cheeseTile  = &render.Tile{Emoji: "🧀", Shortcode: ":cheese:", Glyph: '#', Name: "cheese", Shape: render.Block, Ink: color.RGBA{244, 200, 72, 255}}
	meltingTile = &render.Tile{Emoji: "🟧", Shortcode: ":orange_square:", Glyph: 'c', Name: "melts next", Shape: render.Block, Ink: color.RGBA{228, 120, 32, 255}}
	sealedTile  = &render.Tile{Emoji: "🟦", Shortcode: ":blue_square:", Glyph: 'o', Name: "sealed hole", Shape: render.Block, Ink: color.RGBA{152, 192, 232, 255}}

	plate = layout.Spaced(layout.Plain(nothing, 1, render.Floor, sealedTile), layout.Plain(solid, 6, cheeseTile, meltingTile))

	noCheese = text.Say("there is no cheese", "치즈가 없어요")
)

var cheese = &solver.Problem{
	Listing: solver.Listing{
		ID: 2636, Title: text.Say("Cheese", "치즈"), Assigned: 10, Seconds: 1, MemoryMB: 128,
		Statement: text.Say(
			"`1` is cheese. Each hour, cheese with a side on the outside air melts; a sealed hole is no air until it is opened. Print the hours until none is left, and on the next line the cells there were as the last hour began.",
			"`1`은 치즈예요. 한 시간마다 바깥 공기에 한 변이라도 닿은 치즈가 녹아요. 치즈로 둘러싸인 구멍은 열리기 전까지 바깥 공기로 치지 않아요. 모두 녹는 데 걸리는 시간을 출력하고, 다음 줄에 다 녹기 한 시간 전에 남은 칸 수를 출력하세요."),
		Example: "8 9\n0 0 0 0 0 0 0 0 0\n0 1 1 1 1 1 0 0 0\n0 1 1 1 1 1 1 1 0\n0 1 1 0 1 1 1 1 0\n0 1 1 1 1 1 1 1 0\n0 1 1 1 1 1 1 1 0\n0 0 1 1 1 1 1 1 0\n0 0 0 0 0 0 0 0 0\n",
	},
	Largest: largestPlates,
	In: (&layout.Layout{
		Head: []layout.Line{{layout.Rows("N", 3, 100), layout.Cols("M", 3, 100)}}, Cells: plate, Check: checkBorder, Repair: leaveOnePiece,
	}).Promising(hasCheese, noCheese),
	Out: solver.Numbers{
		Length: func(int) int { return 2 },
		Layout: text.Say("The hours, and on the next line the cheese left an hour before the end", "걸린 시간, 다음 줄에 모두 녹기 한 시간 전에 남은 치즈 칸 수"),
	},
	Mistakes: cheeseMistakes,
	Process: &solver.Process{
		Run: func(_ context.Context, c layout.Content) (solver.Result, error) {
			m := melt(c, 1)
			result := m.result()
			result.Output += fmt.Sprint("\n", m.left[max(0, len(m.left)-2)])
			return result, nil
		},
		Start: plate.Scene,
	},
}

var firmCheese = &solver.Problem{
	Listing: solver.Listing{
		ID: 2638, Title: text.Say("Cheese, two sides", "치즈 (두 변)"), Aliases: []string{"치즈"}, Assigned: 14, Seconds: 1, MemoryMB: 128,
		Statement: text.Say(
			"`1` is cheese. Each hour, cheese with at least two sides on the outside air melts; a sealed hole is no air until it is opened. Count the hours until none is left.",
			"`1`은 치즈예요. 한 시간마다 바깥 공기에 두 변 이상 닿은 치즈가 녹아요. 치즈로 둘러싸인 구멍은 열리기 전까지 바깥 공기로 치지 않아요. 모두 녹는 데 걸리는 시간을 구하세요."),
		Example: "7 8\n0 0 0 0 0 0 0 0\n0 1 1 1 1 1 0 0\n0 1 0 0 1 1 1 0\n0 1 0 0 1 1 1 0\n0 1 1 1 1 1 1 0\n0 0 0 1 1 0 0 0\n0 0 0 0 0 0 0 0\n",
	},
	Largest: largestPlates,
	In: (&layout.Layout{
		Head: []layout.Line{{layout.Rows("N", 5, 100), layout.Cols("M", 5, 100)}}, Cells: plate, Check: checkBorder, Repair: clearBorder,
	}).Promising(hasCheese, noCheese),
	Out:      solver.Count{},
	Mistakes: firmCheeseMistakes,
	Process: &solver.Process{
		Run:   func(_ context.Context, c layout.Content) (solver.Result, error) { return melt(c, 2).result(), nil },
		Start: plate.Scene,
	},
}

// hasCheese is the only guarantee. The statement of 2636 speaks of one piece, but its own sample has two.
func hasCheese(c layout.Content) bool { return slices.Contains(c.Cells, solid) }

// melting is the whole history of a plate.
type melting struct {
	layout.Content
	aired []int // the hours after which each cell is outside air
	left  []int // the cheese after each number of hours
}

// melt takes the cheese that has so many sides on air, hour by hour. The topmost of the leftmost always has two.
func melt(c layout.Content, sides int) melting {
	air, cheese := flood.New(c, flood.Only(nothing)), flood.Find(c.Cells, solid)
	m := melting{Content: c, aired: make([]int, len(c.Cells)), left: []int{len(cheese)}}
	air.From(0)
	for hour := 1; len(cheese) > 0; hour++ {
		var melted []int32
		cheese = slices.DeleteFunc(cheese, func(cell int32) bool {
			exposed := 0
			for beside := range air.Neighbours(cell) {
				if air.Steps[beside] >= 0 {
					exposed++
				}
			}
			if exposed >= sides {
				melted = append(melted, cell)
			}
			return exposed >= sides
		})
		for _, cell := range air.From(melted...) {
			m.aired[cell] = hour
		}
		m.left = append(m.left, len(cheese))
	}
	return m
}

func (m melting) result() solver.Result {
	hours := len(m.left) - 1
	replay := solver.Replay{Steps: hours, Progress: func(step, total int) text.Text {
		return text.Say("Hour %d of %d", "%d시간째 (총 %d시간)", step, total)
	}}
	replay.Event = func(hour int) text.Text {
		switch {
		case hours == 0:
			return noCheese
		case hour == 0:
			return text.Say("%s of cheese; 🟧 melts next, and 🟦 is a sealed hole", "치즈 %s. 🟧 표시는 다음에 녹을 칸, 🟦 표시는 막힌 구멍이에요", text.Cells(m.left[0]))
		}
		return text.Say("%s melted, %d left", "%s 녹음, 남은 치즈 %d칸", text.Cells(m.left[hour-1]-m.left[hour]), m.left[hour])
	}
	replay.Scenes = func(hour int) []render.Scene {
		scene := plate.Scene(m.Content)
		for cell, aired := range m.aired {
			switch {
			case aired <= hour:
				scene.Ground[cell] = render.Floor
			case m.Cells[cell] == nothing:
				scene.Ground[cell] = sealedTile
			case aired == hour+1:
				scene.Ground[cell] = meltingTile
			}
		}
		return []render.Scene{scene}
	}
	return solver.Result{Output: strconv.Itoa(hours), Summary: text.Counted(hours, "all gone after %d hour", "all gone after %d hours", "%d시간 만에 모두 녹아요"), Replay: replay}
}
