package graphs

import (
	"context"
	"math/rand/v2"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/grid/walk"
)

const farthest = 50

func coordinates(names ...string) (line layout.Line) {
	for _, name := range names {
		line = append(line, layout.Number(name, 1, farthest).Solving(1, farthest).Means(text.Say("a coordinate", "좌표")))
	}
	return line
}

var itemPickup = &solver.Problem{
	Listing: solver.Listing{
		ID: solver.Programmers.Problem(87694), Title: text.Say("Picking up an item", "아이템 줍기"),
		Statement: text.Say(
			"The rectangles overlap to make one shape. The character walks only along its outer edge. Find the length of the shorter way to the item.",
			"직사각형들이 겹쳐서 지형 하나를 이뤄요. 캐릭터는 가장 바깥쪽 테두리로만 다녀요. 아이템까지의 가장 짧은 거리를 구하세요."),
		Example: "[[1,2,5,4],[2,1,4,5]], 1, 2, 5, 3\n",
	},
	In: &layout.Layout{
		Function: signature.Programmers(signature.Int, signature.IntGrid.Named("rectangle"),
			signature.Int.Named("characterX"), signature.Int.Named("characterY"), signature.Int.Named("itemX"), signature.Int.Named("itemY")),
		Side: farthest,
		Head: []layout.Line{
			{layout.Count("rectangle", 1, 4).Solving(1, 4).Means(text.Say("how many there are", "직사각형의 수"))},
			coordinates("characterX", "characterY", "itemX", "itemY"),
		},
		Lists:  []layout.List{{Name: text.Say("rectangle", "직사각형"), Counted: true, Line: coordinates("left", "bottom", "right", "top")}},
		Check:  checkShape,
		Random: func(rng *rand.Rand) layout.Content { return randomShape(rng, []int{5, 9, 12, farthest}[rng.IntN(4)]) },
		Arguments: &layout.Arguments{
			Read: readShape,
			Print: func(c layout.Content) []any {
				return []any{c.Lists[0], c.Numbers[0], c.Numbers[1], c.Numbers[2], c.Numbers[3]}
			},
			Layout: []text.Text{
				text.Say("`rectangle`, a list of 1–4 `[left, bottom, right, top]`, each from 1 to 50", "`rectangle`(`[왼쪽, 아래, 오른쪽, 위]` 1–4개의 리스트, 좌표는 1–50)"),
				text.Say("`characterX`, `characterY`, `itemX`, `itemY`: two points on the outer edge", "`characterX`, `characterY`, `itemX`, `itemY`(바깥 테두리 위의 두 점)"),
			},
		},
	},
	Out: solver.Count{},
	Process: &solver.Process{
		Run:   pickUp,
		Start: func(c layout.Content) render.Scene { return newShape(c).draw(nil, 0) },
	},
}

func readShape(array []byte) (layout.Content, error) {
	c := layout.Content{Rows: farthest, Cols: farthest, Layers: 1, Numbers: make([]int, 4), Lists: make([][][]int, 1)}
	err := layout.Unpack(array, &c.Lists[0], &c.Numbers[0], &c.Numbers[1], &c.Numbers[2], &c.Numbers[3])
	if err == nil && slices.ContainsFunc(c.Lists[0], func(r []int) bool { return len(r) != 4 }) {
		err = text.Say("A rectangle must have 4 numbers.", "직사각형 하나는 수 4개여야 해요.")
	}
	return c, err
}

// The cells of a shape.
const outside, inside, edge = ' ', '#', '.'

// shape is a case drawn at twice its size, so that edges which are 1 apart do not touch. It has a margin, and y goes up.
type shape struct {
	layout.Content
	character, item int32 // -1 if it is off the picture
}

func newShape(c layout.Content) shape {
	s := shape{Content: layout.Content{Layers: 1}}
	for _, r := range c.Lists[0] {
		s.Cols, s.Rows = max(s.Cols, 2*r[2]+1), max(s.Rows, 2*r[3]+1)
	}
	s.Cells = slices.Repeat([]layout.Symbol{outside}, s.Area())
	for _, r := range c.Lists[0] {
		for y := 2 * r[1]; y <= 2*r[3]; y++ {
			for x := 2 * r[0]; x <= 2*r[2]; x++ {
				s.Cells[s.at(x, y)] = inside
			}
		}
	}
	// A hole's edge is not the outer one, so the air is flooded from a corner.
	for _, air := range flood.New(s.Content, flood.Only(outside)).From(0) {
		s.markEdgeAround(int(air))
	}
	s.character, s.item = s.at(2*c.Numbers[0], 2*c.Numbers[1]), s.at(2*c.Numbers[2], 2*c.Numbers[3])
	return s
}

func (s shape) at(x, y int) int32 {
	if x > s.Cols || y > s.Rows {
		return -1
	}
	return int32((s.Rows-y)*s.Cols + x - 1)
}

func (s shape) point(cell int32) (x, y int) {
	return (int(cell)%s.Cols + 1) / 2, (s.Rows - int(cell)/s.Cols) / 2
}

func (s shape) markEdgeAround(air int) {
	for row := max(air/s.Cols-1, 0); row <= min(air/s.Cols+1, s.Rows-1); row++ {
		for col := max(air%s.Cols-1, 0); col <= min(air%s.Cols+1, s.Cols-1); col++ {
			if s.Cells[row*s.Cols+col] == inside {
				s.Cells[row*s.Cols+col] = edge
			}
		}
	}
}

func checkRectangles(rectangles [][]int) error {
	for i, r := range rectangles {
		if r[0] >= r[2] || r[1] >= r[3] {
			return text.Say("Rectangle %d must have its left before its right, and its bottom below its top.", "%d번째 직사각형은 왼쪽 아래 꼭짓점이 먼저 와야 해요.", i+1)
		}
		for j, other := range rectangles[:i] {
			shares := func(a, b int) bool {
				return slices.Contains([]int{other[a], other[b]}, r[a]) || slices.Contains([]int{other[a], other[b]}, r[b])
			}
			if shares(0, 2) || shares(1, 3) {
				return text.Say("Rectangles %d and %d share an x or a y, which the problem rules out.", "%d번째와 %d번째 직사각형의 x나 y 좌표가 같아요. 이런 입력은 주어지지 않아요.", j+1, i+1)
			}
			if holds(r, other) || holds(other, r) {
				return text.Say("One of rectangles %d and %d lies inside the other, which the problem rules out.", "%d번째와 %d번째 직사각형 중 하나가 다른 하나에 완전히 들어가요. 이런 입력은 주어지지 않아요.", j+1, i+1)
			}
		}
	}
	return nil
}

func holds(outer, inner []int) bool {
	return max(outer[0]-inner[0], outer[1]-inner[1], inner[2]-outer[2], inner[3]-outer[3]) < 0
}

func checkShape(c layout.Content) error {
	if err := checkRectangles(c.Lists[0]); err != nil {
		return err
	}
	s := newShape(c)
	isOnEdge := func(cell int32) bool { return cell >= 0 && s.Cells[cell] == edge }
	switch {
	case len(slices.Collect(flood.New(s.Content, flood.Not(outside)).Regions())) > 1:
		return text.Say("The rectangles must make one shape.", "직사각형들이 하나로 이어져 있어야 해요.")
	case !isOnEdge(s.character) || !isOnEdge(s.item) || s.character == s.item:
		return text.Say("The character and the item must be at two points of the outer edge.", "캐릭터와 아이템은 바깥 테두리 위의 서로 다른 점에 있어야 해요.")
	default:
		return nil
	}
}

func randomShape(rng *rand.Rand, most int) layout.Content {
	count := 1 + rng.IntN(min(4, most/2))
	for {
		c := layout.Content{Rows: farthest, Cols: farthest, Layers: 1, Numbers: []int{1, 1, 1, 1}, Lists: make([][][]int, 1)}
		xs, ys := rng.Perm(most), rng.Perm(most)
		for i := 0; i < 2*count; i += 2 {
			c.Lists[0] = append(c.Lists[0], []int{1 + min(xs[i], xs[i+1]), 1 + min(ys[i], ys[i+1]), 1 + max(xs[i], xs[i+1]), 1 + max(ys[i], ys[i+1])})
		}
		if checkRectangles(c.Lists[0]) != nil {
			continue
		}
		s := newShape(c)
		edges := flood.Find(s.Cells, edge)
		c.Numbers[0], c.Numbers[1] = s.point(edges[rng.IntN(len(edges))])
		c.Numbers[2], c.Numbers[3] = s.point(edges[rng.IntN(len(edges))])
		if checkShape(c) == nil {
			return c
		}
	}
}

var (
	walker      = walk.Runner("🚶", ":person_walking:", 'P')
	edgeTile    = &render.Tile{Emoji: scenes.Green.Emoji, Glyph: 'o', Name: "outer edge", Shape: render.Block, Ink: scenes.Green.Ink}
	wayTile     = &render.Tile{Emoji: scenes.Yellow.Emoji, Glyph: '*', Name: "route", Shape: render.Block, Ink: scenes.Yellow.Ink}
	shapeLegend = layout.Packed(layout.Plain(outside, 0, render.Floor), layout.Plain(inside, 0, render.Wall.Named("inside")), layout.Plain(edge, 0, edgeTile))
	shapeKey    = text.Say(
		"🟩 is the outer edge, 🟫 the inside, 🟨 the way and 🏁 the item; it is drawn at twice the size, so that edges 1 apart do not touch",
		"🟩 표시는 바깥 테두리, 🟫 표시는 안쪽, 🟨 표시는 지나갈 길, 🏁 표시는 아이템이에요. 1만큼 떨어진 테두리가 붙지 않도록 두 배 크기로 그렸어요")
)

// draw marks a way, and shows the character after so many steps of it.
func (s shape) draw(way []int32, step int) render.Scene {
	scene, sprite := shapeLegend.Scene(s.Content), render.Still(walker, int(s.character))
	if step > 0 {
		way, sprite = way[:2*step+1], render.Sprite{Tile: walker, From: int(way[2*step-2]), To: int(way[2*step])}
	}
	scenes.Paint(scene, way, wayTile)
	scene.Ground[s.item], scene.Sprites = walk.Goal.Named("item"), []render.Sprite{sprite}
	scene.Status = "drawn at 2x"
	return scene
}

func pickUp(_ context.Context, c layout.Content) (solver.Result, error) {
	s := newShape(c)
	f := flood.New(s.Content, flood.Only(edge))
	f.From(s.character)
	way := f.Way(s.item)
	steps := len(way) / 2
	return solver.Result{Output: strconv.Itoa(steps), Summary: text.Say("the shorter way round has a length of %d", "더 가까운 쪽으로 돌면 거리는 %d", steps), Replay: solver.Replay{
		Steps: steps, Progress: text.StepOf,
		Event: func(step int) text.Text {
			x, y := s.point(way[2*step])
			if step == 0 {
				return text.Say("at (%d, %d); %s", "현재 위치 (%d, %d). %s", x, y, shapeKey)
			}
			return text.Say("at (%d, %d)", "현재 위치 (%d, %d)", x, y)
		},
		Scenes: func(step int) []render.Scene { return []render.Scene{s.draw(way, step)} },
	}}, nil
}
