package waves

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
	"escapebot/solver/grid/scenes"
)

const (
	rooms, roomSide = 5, 5
	person          = 'P'
	partition       = 'X'
	tooNear         = 2
)

var seats = layout.Packed(layout.Floor('O', 8, render.Floor), layout.Wall(partition, 10, render.Wall), layout.Plain(person, 4, scenes.Thing("🙂", "slight_smile", "person", 'P', scenes.Blue)))

var distancing = &solver.Problem{
	Listing: solver.Listing{
		ID: solver.Programmers.Problem(81302), Title: text.Say("Keeping a distance", "거리두기 확인하기"),
		Statement: text.Say(
			"`P` is a person, `O` an empty table and `X` a partition. A room keeps its distance if no two people are within 2 steps of each other, where no step crosses a partition. Give 1 or 0 for each room.",
			"`P`는 응시자, `O`는 빈 테이블, `X`는 파티션이에요. 파티션을 지나지 않고 2칸 안에 닿는 두 사람이 없으면 거리두기를 지킨 거예요. 대기실마다 지켰으면 1, 아니면 0이에요."),
		Example: `[["POOPO","OXOOO","OOOOP","PXPOO","OOOOO"],["OPOOO","OXPOO","OOOOO","OOOOO","POOOP"],["PXOOO","XPOOO","OOOOO","OOOPO","OOOOO"],` +
			`["OOOOO","OOOOO","POPOO","OOOOO","OOOOO"],["XXXXX","XOOOX","XOPOX","XOOOX","XXXXX"]]` + "\n",
	},
	In: &layout.Layout{
		Function: signature.Programmers(signature.Ints, signature.StringGrid.Named("places")),
		Head:     []layout.Line{{layout.Layers("rooms", rooms, rooms).Unwritten(), layout.Side("side", roomSide, roomSide).Unwritten()}},
		Cells:    seats,
		Arguments: &layout.Arguments{
			Read:   readRooms,
			Print:  func(c layout.Content) []any { return []any{slices.Collect(slices.Chunk(c.Grid(), c.Rows))} },
			Layout: []text.Text{fiveRooms},
		},
	},
	Out:      solver.Values{Layout: text.Say("A list with 1 or 0 for each room", "대기실마다 1 또는 0을 담은 리스트")},
	Mistakes: distancingMistakes,
	Process: &solver.Process{
		Run:   func(_ context.Context, c layout.Content) (solver.Result, error) { return inspect(c), nil },
		Start: drawRooms,
	},
}

func distancingMistakes() []solver.Mistake {
	return []solver.Mistake{{
		Cause:    text.Say("Partitions are ignored", "파티션을 고려하지 않음"),
		Fix:      text.Say("Two people may sit 2 apart if every cell between them is a partition.", "거리가 2여도 사이의 칸이 모두 파티션이면 괜찮아요."),
		Variants: []solver.Variant{solver.Program(withoutPartitions)},
	}}
}

var fiveRooms = text.Say("`places`, 5 rooms, each a list of 5 strings of 5 cells: `O X P`", "`places`(대기실 5개, 각각 5글자 문자열 5개의 리스트): `O X P`")

func withoutPartitions(c solver.Case) string {
	c.Cells = layout.Replaced(c.Cells, partition, 'O')
	return inspect(c.Content).Output
}

func readRooms(array []byte) (layout.Content, error) {
	var places [][]string
	if err := layout.Unpack(array, &places); err != nil {
		return layout.Content{}, err
	}
	c, err := seats.FromRows(slices.Concat(places...))
	isOdd := func(room []string) bool { return len(room) != roomSide }
	if err == nil && (len(places) != rooms || c.Cols != roomSide || slices.ContainsFunc(places, isOdd)) {
		err = text.Say("There must be 5 rooms, each of 5×5 cells.", "대기실은 5개이고, 각각 5×5 크기여야 해요.")
	}
	c.Rows, c.Layers = roomSide, rooms
	return c, err
}

func roomOf(c layout.Content, number int) layout.Content {
	return layout.Content{Rows: c.Rows, Cols: c.Cols, Layers: 1, Cells: c.Cells[number*c.Rows*c.Cols:][:c.Rows*c.Cols]}
}

// nearPair returns the way between two people who sit too near each other, or nil.
func nearPair(room layout.Content) []int32 {
	f := flood.New(room, flood.Not(partition))
	for _, seat := range flood.Find(room.Cells, person) {
		wave := f.From(seat)
		for _, cell := range wave[1:f.Within(wave, tooNear)] {
			if room.Cells[cell] == person {
				return f.Way(cell)
			}
		}
		f.Forget(wave)
	}
	return nil
}

func drawRooms(c layout.Content) render.Scene { return withRoomNumbers(seats.Scene(c), c.Layers) }

func withRoomNumbers(scene render.Scene, count int) render.Scene {
	names := make([]string, count)
	for i := range names {
		names[i] = strconv.Itoa(i + 1)
	}
	return render.Stacked(scene, names)
}

func inspect(c layout.Content) solver.Result {
	pairs, kept, keeping := make([][]int32, c.Layers), make([]int, c.Layers), 0
	for i := range pairs {
		if pairs[i] = nearPair(roomOf(c, i)); pairs[i] == nil {
			kept[i] = 1
			keeping++
		}
	}
	replay := solver.Replay{
		Steps: c.Layers, Progress: func(step, total int) text.Text { return text.Say("Room %d of %d", "대기실 %d/%d", step, total) },
		Event: func(step int) text.Text {
			switch {
			case step == 0:
				return text.Say("🟫 is a partition", "🟫 칸은 파티션")
			case pairs[step-1] == nil:
				return text.Say("everyone keeps their distance", "모두 거리두기를 지켜요")
			}
			way := pairs[step-1]
			return text.Say("🟥 the people at %s and %s are too near", "🟥 %s과 %s의 두 사람이 너무 가까워요", text.At(c.Place(int(way[0]))), text.At(c.Place(int(way[len(way)-1]))))
		},
		Scenes: func(step int) []render.Scene {
			scene := seats.Scene(c)
			for i, way := range pairs[:step] {
				scenes.Paint(render.Scene{Ground: scene.Ground[i*c.Rows*c.Cols:]}, way, scenes.Red)
			}
			return []render.Scene{withRoomNumbers(scene, c.Layers)}
		},
	}
	return solver.Result{Output: layout.JSON(kept), Summary: text.Say("rooms that keep their distance: %d of %d", "대기실 %[2]d개 중 %[1]d개가 거리두기를 지켜요", keeping, c.Layers), Replay: replay}
}
