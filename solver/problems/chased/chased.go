// Package chased is the escapes from fire (Baekjoon 4179 and 5427) and water (3055).
// Each tick the hazard spreads first, and then the runner steps to a cell that it does not hold.
package chased

import (
	"image/color"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
)

// Family lists the problems.
var Family = solver.Family{Name: text.Say("Chased", "번지는 불과 물 피하기"), Problems: []*solver.Problem{fireInMaze, fireInBuilding, floodInForest}}

var (
	fireTile  = &render.Tile{Emoji: "🔥", Shortcode: ":fire:", Glyph: 'F', Name: "fire", Shape: render.Drop, Ink: color.RGBA{228, 64, 24, 255}}
	waterTile = &render.Tile{Emoji: "🌊", Shortcode: ":ocean:", Glyph: '~', Name: "water", Shape: render.Drop, Ink: color.RGBA{40, 132, 224, 255}}
	denTile   = &render.Tile{Emoji: "🏠", Shortcode: ":house:", Glyph: 'D', Name: "den", Shape: render.Ring, Ink: color.RGBA{32, 128, 72, 255}}
	fleeing   = walk.Runner("😱", ":scream:", 'P')

	fire  = text.Say("the fire", "불")
	water = text.Say("the water", "물")

	noExit = text.Say("walls close the runner in", "벽으로 둘러싸여 밖으로 나갈 길이 없어요")
	noDen  = text.Say("rocks cut the den off", "돌에 막혀 굴까지 가는 길이 없어요")

	maze     = newSetting(setting{wall: '#', hazard: 'F', runner: 'J', threat: fire, walledIn: noExit, clock: minutes}, fireTile, fleeing)
	building = newSetting(setting{wall: '#', hazard: '*', runner: '@', threat: fire, walledIn: noExit, clock: seconds}, fireTile, fleeing)
	forest   = newSetting(setting{wall: 'X', hazard: '*', runner: 'S', den: 'D', threat: water, walledIn: noDen, clock: minutes}, waterTile, walk.Runner("🦔", ":hedgehog:", 'S'))
)

var fireInMaze = &solver.Problem{
	ID: 4179, Title: text.Say("Fire!", "불!"), Assigned: 10, Seconds: 1, MemoryMB: 256, Largest: maze.largest(1000),
	Line: "from J; to outside; fire F; else IMPOSSIBLE",
	Statement: text.Say(
		"Get `J` off any edge of the maze; that last step counts. Each minute the fire `F` spreads first, and then you step to a cell that is not burning. `#` stops both.",
		"`J`를 미로 밖으로 탈출시키세요. 밖으로 나가는 이동도 시간에 포함돼요. 매분 불 `F`가 먼저 번지고, 그다음 불이 없는 칸으로 움직여요. 벽 `#`은 사람도 불도 지나갈 수 없어요."),
	In:       &layout.Layout{Head: []layout.Line{{layout.Rows("R", 1, 1000), layout.Cols("C", 1, 1000)}}, Cells: maze.Legend},
	Example:  "6 7\n##.####\n#F....#\n#.##..#\n#..J.##\n#.##...\n#######\n",
	Out:      solver.Count{Else: "IMPOSSIBLE", Least: 1},
	Game:     maze.game(),
	Mistakes: fireMistakes,
}

var fireInBuilding = &solver.Problem{
	ID: 5427, Title: text.Say("Fire", "불"), Assigned: 6, Seconds: 1, MemoryMB: 256, Largest: building.largest(1000),
	Line: "input cases cols rows grid; from @; to outside; fire *; else IMPOSSIBLE",
	Statement: text.Say(
		"Get `@` off any edge of the building; that last step counts. Each second the fire `*` spreads first, and then you step to a cell that is not burning. `#` stops both.",
		"`@`를 빌딩 밖으로 탈출시키세요. 밖으로 나가는 이동도 시간에 포함돼요. 매초 불 `*`이 먼저 번지고, 그다음 불이 없는 칸으로 움직여요. 벽 `#`은 사람도 불도 지나갈 수 없어요."),
	In: &layout.Layout{
		Cases: layout.Counted, MaxCases: 100,
		Head: []layout.Line{{layout.Cols("w", 1, 1000), layout.Rows("h", 1, 1000)}}, Cells: building.Legend,
	},
	Example:  "2\n7 5\n####.##\n#.....#\n#.@##.#\n#*....#\n#######\n5 3\n#####\n#@.*.\n#####\n",
	Out:      fireInMaze.Out,
	Game:     building.game(),
	Mistakes: fireMistakes,
}

var floodInForest = &solver.Problem{
	ID: 3055, Title: text.Say("Escape from the flood", "탈출"), Aliases: []string{"SLIKAR"}, Assigned: 7, Seconds: 1, MemoryMB: 128, Largest: forest.largest(50),
	Line: "wall X; to D; fire * spares D; else KAKTUS",
	Statement: text.Say(
		"Bring the hedgehog `S` to the den `D`. Each minute the water `*` spreads first, and then you step to a dry cell. Rock `X` stops both, and water never enters the den.",
		"고슴도치 `S`를 비버의 굴 `D`까지 옮기세요. 매분 물 `*`이 먼저 번지고, 그다음 물이 없는 칸으로 움직여요. 돌 `X`는 고슴도치도 물도 지나갈 수 없고, 물은 굴에 들어가지 못해요."),
	In:       &layout.Layout{Head: []layout.Line{{layout.Rows("R", 1, 50), layout.Cols("C", 1, 50)}}, Cells: forest.Legend},
	Example:  "5 7\n....X.D\n.XX...X\n.S..X..\nXX.XXX.\n*......\n",
	Out:      solver.Count{Else: "KAKTUS", Least: 1},
	Game:     forest.game(),
	Mistakes: floodMistakes,
}
