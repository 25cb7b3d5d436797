package routes

import (
	"image/color"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules"
	"escapebot/solver/rules/replay"
)

const floor layout.Symbol = '.'

// setting is the cells of an escape from fire or water. Each tick the hazard spreads first, and then the runner steps.
type setting struct {
	wall, hazard, runner   layout.Symbol
	den                    layout.Symbol // 0 if the way out is over the edge
	hazardTile, runnerTile *render.Tile
}

var (
	waterTile = &render.Tile{Emoji: "🌊", Shortcode: ":ocean:", Glyph: '~', Name: "water", Shape: render.Drop, Ink: color.RGBA{40, 132, 224, 255}}
	denTile   = &render.Tile{Emoji: "🏠", Shortcode: ":house:", Glyph: 'D', Name: "den", Shape: render.Ring, Ink: color.RGBA{32, 128, 72, 255}}
	fleeing   = walk.Runner("😱", ":scream:", 'P')

	fire   = text.Say("the fire", "불")
	water  = text.Say("the water", "물")
	noExit = text.Say("walls close the runner in", "벽으로 둘러싸여 밖으로 나갈 길이 없어요")

	burningMaze = setting{'#', 'F', 'J', 0, replay.Fire, fleeing}
	building    = setting{'#', '*', '@', 0, replay.Fire, fleeing}
	forest      = setting{'X', '*', 'S', 'D', waterTile, walk.Runner("🦔", ":hedgehog:", 'S')}
)

func (s setting) legend() *layout.Legend {
	cells := []layout.Cell{
		layout.Floor(floor, 24, floorTiles(replay.TooLate)...), layout.Wall(s.wall, 14, render.Wall),
		layout.Plain(s.hazard, 2, s.hazardTile), layout.Piece(s.runner, s.runnerTile),
	}
	if s.den != 0 {
		cells = append(cells, layout.Piece(s.den, denTile))
	}
	return layout.Packed(cells...).IgnoringCase()
}

var fireInMaze = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 4179, Title: text.Say("Fire!", "불!"), Assigned: 10, Seconds: 1, MemoryMB: 256,
		Line: "from J; to outside; fire F; else IMPOSSIBLE",
		Statement: text.Say(
			"Get `J` off any edge of the maze; that last step counts. Each minute the fire `F` spreads first, and then you step to a cell that is not burning. `#` stops both.",
			"`J`를 미로 밖으로 탈출시키세요. 밖으로 나가는 이동도 시간에 포함돼요. 매분 불 `F`가 먼저 번지고, 그다음 불이 없는 칸으로 움직여요. 벽 `#`은 사람도 불도 지나갈 수 없어요."),
		Example: "6 7\n##.####\n#F....#\n#.##..#\n#..J.##\n#.##...\n#######\n",
	},
	Largest: burningMaze.largest(1000),
	In:      &layout.Layout{Head: []layout.Line{{layout.Rows("R", 1, 1000), layout.Cols("C", 1, 1000)}}, Cells: burningMaze.legend()},
	Out:     solver.Count{Else: "IMPOSSIBLE", Least: 1},
	Game:    &solver.Game{Grades: [2]int{6, 10}}, Mistakes: burningMaze.fireMistakes,
}, rules.Story{Order: walk.Steps, Stuck: noExit})

var fireInBuilding = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 5427, Title: text.Say("Fire", "불"), Assigned: 6, Seconds: 1, MemoryMB: 256,
		Line: "input cases cols rows grid; from @; to outside; fire *; else IMPOSSIBLE",
		Statement: text.Say(
			"Get `@` off any edge of the building; that last step counts. Each second the fire `*` spreads first, and then you step to a cell that is not burning. `#` stops both.",
			"`@`를 빌딩 밖으로 탈출시키세요. 밖으로 나가는 이동도 시간에 포함돼요. 매초 불 `*`이 먼저 번지고, 그다음 불이 없는 칸으로 움직여요. 벽 `#`은 사람도 불도 지나갈 수 없어요."),
		Example: "2\n7 5\n####.##\n#.....#\n#.@##.#\n#*....#\n#######\n5 3\n#####\n#@.*.\n#####\n",
	},
	Largest: building.largest(1000),
	In: &layout.Layout{
		Cases: layout.Counted, MaxCases: 100,
		Head: []layout.Line{{layout.Cols("w", 1, 1000), layout.Rows("h", 1, 1000)}}, Cells: building.legend(),
	},
	Out:  solver.Count{Else: "IMPOSSIBLE", Least: 1},
	Game: &solver.Game{Grades: [2]int{6, 10}}, Mistakes: building.fireMistakes,
}, rules.Story{Order: walk.Steps, Stuck: noExit, Tick: scenes.Noun{One: "second", Many: "seconds", Korean: "초"}})

var floodInForest = rules.Listed(solver.Problem{
	Listing: solver.Listing{
		ID: 3055, Title: text.Say("Escape from the flood", "탈출"), Aliases: []string{"SLIKAR"}, Assigned: 7, Seconds: 1, MemoryMB: 128,
		Line: "wall X; to D; fire * spares D; else KAKTUS",
		Statement: text.Say(
			"Bring the hedgehog `S` to the den `D`. Each minute the water `*` spreads first, and then you step to a dry cell. Rock `X` stops both, and water never enters the den.",
			"고슴도치 `S`를 비버의 굴 `D`까지 옮기세요. 매분 물 `*`이 먼저 번지고, 그다음 물이 없는 칸으로 움직여요. 돌 `X`는 고슴도치도 물도 지나갈 수 없고, 물은 굴에 들어가지 못해요."),
		Example: "5 7\n....X.D\n.XX...X\n.S..X..\nXX.XXX.\n*......\n",
	},
	Largest: forest.largest(50),
	In:      &layout.Layout{Head: []layout.Line{{layout.Rows("R", 1, 50), layout.Cols("C", 1, 50)}}, Cells: forest.legend()},
	Out:     solver.Count{Else: "KAKTUS", Least: 1},
	Game:    &solver.Game{Grades: [2]int{6, 10}}, Mistakes: forest.floodMistakes,
}, rules.Story{Order: walk.Steps, Hazard: water, Stuck: text.Say("rocks cut the den off", "돌에 막혀 굴까지 가는 길이 없어요")})
