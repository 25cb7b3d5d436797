package regions

import (
	"context"
	"image/color"
	"slices"
	"strconv"

	"escapebot/internal/engine"
	"escapebot/internal/flood"
	"escapebot/internal/grammar"
	"escapebot/internal/scenes"
	"escapebot/internal/text"
	"escapebot/render"
)

const bare, taken = '0', '1'

var (
	cabbageTile = &render.Tile{Emoji: "🥬", Shortcode: ":leafy_green:", Glyph: 'C', Name: "cabbage", Shape: render.Ring, Ink: color.RGBA{56, 144, 64, 255}}
	houseTile   = &render.Tile{Emoji: "🏠", Shortcode: ":house:", Glyph: 'H', Name: "house", Shape: render.Ring, Ink: color.RGBA{112, 80, 58, 255}}

	field = grammar.Packed(grammar.Plain(bare, 1, render.Floor), grammar.Plain(taken, 1, cabbageTile))
	town  = grammar.Packed(grammar.Plain(bare, 2, render.Floor), grammar.Plain(taken, 3, append([]*render.Tile{houseTile}, scenes.Paints...)...))
)

var cabbages = &engine.Problem{
	ID: 1012, Title: text.Say("Organic cabbages", "유기농 배추"), Assigned: 16, Seconds: 1, MemoryMB: 512, Largest: largestFields,
	Rules: text.Say(
		"Each line gives a cabbage's column and row. One worm protects all the cabbages that are joined by their sides. Count the worms that are needed.",
		"줄마다 배추의 열과 행이 주어져요. 지렁이 한 마리는 상하좌우로 이어진 배추를 모두 지켜요. 필요한 지렁이 수를 구하세요."),
	In: &grammar.Grammar{
		Cases: grammar.Counted,
		Head: []grammar.Line{{
			grammar.Cols("M", 1, 50),
			grammar.Rows("N", 1, 50),
			grammar.Count("K", 1, 2500).Means(text.Say("cabbages", "배추 수")),
		}},
		Lists:  []grammar.List{{Name: text.Say("cabbage", "배추"), Counted: true, Line: grammar.Line{grammar.Col("X", 0), grammar.Row("Y", 0)}}},
		Repair: func(c grammar.Case) { c.SpreadOut(c.Lists[0], 1, 0, 0) },
		BrokenGuarantee: func(c grammar.Case) text.Text {
			if grammar.Tally(planted(c).Cells, taken) < len(c.Lists[0]) {
				return text.Say("a cabbage is listed twice", "같은 배추가 두 번 적혀 있어요")
			}
			return text.Text{}
		},
	},
	Example: "1\n7 4 11\n0 0\n1 0\n1 1\n3 0\n5 1\n5 2\n6 2\n4 2\n0 3\n2 3\n2 2\n",
	Out:     engine.Count{},
	Process: func(_ context.Context, c grammar.Case) (engine.Result, error) {
		c = planted(c)
		s := newSurvey(c, flood.New(c, flood.Only(taken)))
		summary := text.Counted(len(s.sizes), "%d region, so one worm", "%d regions, a worm for each", "영역이 %d개라서 지렁이 %[1]d마리가 필요해요")
		return engine.Result{Output: strconv.Itoa(len(s.sizes)), Summary: summary, Replay: s.replay(field)}, nil
	},
	Start:    func(c grammar.Case) render.Scene { return field.Scene(planted(c)) },
	Mistakes: cabbageMistakes,
}

// planted gives a case the grid that its input does not spell out.
func planted(c grammar.Case) grammar.Case {
	c.Cells = slices.Repeat([]grammar.Symbol{bare}, c.Area())
	for _, at := range c.Lists[0] {
		c.Cells[at[1]*c.Cols+at[0]] = taken
	}
	return c
}

var estates = &engine.Problem{
	ID: 2667, Title: text.Say("Numbering estates", "단지번호붙이기"), Assigned: 15, Seconds: 1, MemoryMB: 128, Largest: largestTowns,
	Line: "input side grid; open 1; print concat([regions], sizes)",
	Rules: text.Say(
		"`1` is a house, and houses that are joined by their sides are an estate. Print the number of estates, and then their sizes from the smallest, one a line.",
		"`1`은 집이고, 상하좌우로 이어진 집들이 한 단지예요. 단지 수를 출력한 다음, 단지마다 집의 수를 오름차순으로 한 줄씩 출력하세요."),
	In: &grammar.Grammar{Head: []grammar.Line{{grammar.Side("N", 5, 25)}}, Cells: town, BrokenGuarantee: func(c grammar.Case) text.Text {
		if slices.Index(c.Cells, taken) < 0 {
			return text.Say("there is no house", "집이 하나도 없어요")
		}
		return text.Text{}
	}},
	Example: "6\n110011\n100001\n001101\n011000\n000011\n101011\n",
	Out: engine.Numbers{
		Length: func(estates int) int { return 1 + estates },
		Layout: text.Say("The number of estates, and then each one's size on a line, smallest first", "단지 수, 이어서 단지마다 집의 수를 오름차순으로 한 줄씩"),
	},
	Process: func(_ context.Context, c grammar.Case) (engine.Result, error) {
		s := newSurvey(c, flood.New(c, flood.Only(taken)))
		output := grammar.AppendLine(nil, len(s.sizes))
		for _, size := range slices.Sorted(slices.Values(s.sizes)) {
			output = grammar.AppendLine(output, size)
		}
		summary := text.Counted(len(s.sizes), "%d estate", "%d estates", "단지 %d개")
		return engine.Result{Output: string(output[:len(output)-1]), Summary: summary, Replay: s.replay(town)}, nil
	},
	Start:    town.Scene,
	Mistakes: estateMistakes,
}
