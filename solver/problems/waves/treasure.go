package waves

import (
	"image/color"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules"
)

const land, water = 'L', 'W'

var (
	waterTile    = &render.Tile{Emoji: "🟦", Shortcode: ":blue_square:", Glyph: '~', Name: "water", Shape: render.Block, Ink: color.RGBA{104, 168, 232, 255}}
	treasureTile = &render.Tile{Emoji: "💰", Shortcode: ":moneybag:", Glyph: '$', Name: "treasure", Shape: render.Ball, Ink: color.RGBA{200, 136, 8, 255}}

	island = layout.Packed(layout.Wall(water, 2, waterTile), layout.Floor(land, 6, render.Floor, render.Trail, treasureTile)).IgnoringCase()
)

var treasure = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 2589, Title: text.Say("Treasure island", "보물섬"), Assigned: 10, Seconds: 1, MemoryMB: 512,
		Line: "wall W; print diameter",
		Statement: text.Say(
			"`L` is land and `W` is water. The treasure is on the two land cells whose shortest walk from one to the other is the longest. Count that walk's steps.",
			"`L`은 육지, `W`는 바다예요. 보물은 서로 간의 최단 거리가 가장 긴 육지 두 곳에 묻혀 있어요. 그 두 곳 사이의 최단 거리를 구하세요."),
		Example: "5 7\nLLWWLLL\nWLLWLWL\nWWLLLWL\nLWWLWWL\nLWLLLWW\n",
	},
	Largest: largestIslands,
	In: &layout.Layout{Head: []layout.Line{{layout.Rows("H", 1, 50), layout.Cols("W", 1, 50)}}, Cells: island, BrokenGuarantee: func(c layout.Content) text.Text {
		for region := range flood.New(c, flood.Only(land)).Regions() {
			if len(region) > 1 {
				return text.Text{}
			}
		}
		return text.Say("it implies two land cells that are joined", "서로 이어진 육지가 두 칸 이상 있어야 해요")
	}},
	Out:      solver.Count{},
	Mistakes: treasureMistakes,
}, rules.Story{Order: "ULRD", Runner: treasureTile, Stuck: text.Say("no two land cells are joined", "서로 이어진 육지가 없어요"), Wave: &scenes.WaveWords{
	Summary: func(w scenes.Wave) text.Text {
		return text.Counted(w.Steps, "the farthest pair is %d step apart", "the farthest pair is %d steps apart", "가장 먼 두 곳은 %d걸음 떨어져 있어요")
	},
	Progress: scenes.DistanceOf,
	Event: func(w scenes.Wave, step int) text.Text {
		if step == 0 {
			return text.Say("the treasure (💰) is at %s and at %s", "보물(💰)은 %s과 %s에 있어요", text.At(w.Place(w.Ends[0])), text.At(w.Place(w.Ends[1])))
		}
		return text.Say("%s at this distance from the first treasure (🟪)", "첫 번째 보물에서 이만큼 떨어진 곳(🟪) %s", text.Cells(w.New(step)))
	},
}})
