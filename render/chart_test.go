package render

import (
	"bytes"
	"image"
	"image/gif"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"
)

func TestNoNodeHidesAnotherOrLiesOnALink(t *testing.T) {
	const radius = 16
	rng := rand.New(rand.NewPCG(2, 2))
	for nodes := 2; nodes <= 30; nodes += 4 {
		var links [][2]int
		for node := 1; node < nodes; node++ {
			links = append(links, [2]int{rng.IntN(node), node})
		}
		for range nodes / 3 {
			links = append(links, [2]int{rng.IntN(nodes), rng.IntN(nodes)})
		}
		box := pointOf((&Map{Nodes: make([]int, nodes)}).size()) - complex(4*radius, 5*radius)
		at := arrange(nodes, links, box, radius)
		if !slices.Equal(at, arrange(nodes, links, box, radius)) {
			t.Errorf("%d nodes look different each time", nodes)
		}
		for i, p := range at {
			isHidden := slices.ContainsFunc(at[:i], func(other point) bool { return length(other-p) < 2.5*radius })
			isCrossed := slices.ContainsFunc(links, func(l [2]int) bool { return l[0] != i && l[1] != i && distanceToLine(p, at[l[0]], at[l[1]]) < radius })
			if isHidden || isCrossed || min(real(p), imag(p), real(box-p), imag(box-p)) < -1 {
				t.Errorf("node %d of %d is at %v: hidden %v, crossed %v", i, nodes, p, isHidden, isCrossed)
			}
		}
	}
}

func firstFrame(t *testing.T, scene Scene) *image.Paletted {
	t.Helper()
	data, err := GIF(t.Context(), 0, func(int) []Scene { return []Scene{scene} })
	if err != nil {
		t.Fatal(err)
	}
	film, err := gif.DecodeAll(bytes.NewReader(data))
	if err != nil {
		t.Fatal(err)
	}
	return film.Image[0]
}

func TestAllThatAChartSaysIsInItsPicture(t *testing.T) {
	mapped := func(link Link, isTaken bool) Scene {
		m := &Map{Nodes: []int{0, 1}, Links: []Link{link}}
		return Scene{Width: 2, Ground: []*Tile{Floor, Floor}, Chart: &Chart{Name: strconv.Itoa, Map: func() *Map { return m }, Taken: func(Link) bool { return isTaken }}}
	}
	listed := func(name string, more int) Scene {
		rows := func() []Row { return []Row{{"1", []int{0}, more}} }
		return Scene{Width: 1, Ground: []*Tile{Floor}, Chart: &Chart{Name: func(int) string { return name }, Rows: rows}}
	}
	valued := func(value string) Scene { return Scene{Width: 1, Ground: []*Tile{Floor}, Values: []string{value}} }
	var drawn [][]uint8
	for i, scene := range []Scene{
		mapped(Link{To: 1}, false), mapped(Link{To: 1}, true), mapped(Link{To: 1, Barred: true}, false), mapped(Link{}, false),
		mapped(Link{To: 1, OneWay: true}, false), mapped(Link{From: 1, OneWay: true}, false), mapped(Link{To: 1, Cost: "3"}, false), mapped(Link{To: 1, Cost: "8"}, false),
		listed("x = 1", 0), listed("x = 2", 0), listed("x = 2", 5), valued("x = 1"), valued("x = 2"),
	} {
		frame := firstFrame(t, scene)
		var greys []uint8
		for _, index := range frame.Pix {
			_, green, _, _ := frame.Palette[index].RGBA()
			greys = append(greys, uint8(green>>8))
		}
		if same := slices.IndexFunc(drawn, func(other []uint8) bool { return bytes.Equal(other, greys) }); same >= 0 {
			t.Errorf("scenes %d and %d look the same", same, i)
		}
		drawn = append(drawn, greys)
	}
}

func TestWhatTheFontLacksIsNotDrawnAsBoxes(t *testing.T) {
	if got := legible(`층 = 3, w = "가a"`); got != `3, w = "?a"` {
		t.Errorf("got %q", got)
	}
}

func TestManyStoreysGoWithoutNamesRatherThanGrow(t *testing.T) {
	for _, size := range [][2]int{{1, 50_000}, {20_000, 2}} {
		cells := size[0] * size[1]
		scene := Scene{Width: size[0], Storeys: size[1], Ground: slices.Repeat([]*Tile{Floor}, cells), Sprites: []Sprite{Still(Wall, cells-1)}}.apart()
		if len(scene.Ground) > 5*cells || scene.Ground[scene.Sprites[0].To] != Floor {
			t.Errorf("%v: got %d cells", size, len(scene.Ground))
		}
	}
}
