package solver

import (
	"slices"
	"strconv"

	"escapebot/internal/text"
	"escapebot/render"
)

// Table is the least cost of reaching each cell.
type Table struct {
	Title text.Text // empty if the route remembers nothing
	Scene render.Scene
}

// MaxTables is the most that anyone would read.
const MaxTables = 32

// Tables gives one for each thing that a route may remember, while there are few. One for all would hide what students get wrong.
func (v *Survey) Tables() []Table {
	if v.Table != nil {
		return []Table{v.Table()}
	}
	ground := v.Backdrop(v.Bare, 0)
	for cell, tile := range ground.Ground {
		if tile != render.Wall {
			ground.Ground[cell] = render.Floor
		}
	}
	var tables []Table
	titles, layers := v.layersByName()
	for _, title := range titles {
		scene := ground
		scene.Sprites, scene.Links, scene.Values, scene.Digits = nil, nil, nil, true
		scene.Label = func(cell int) string { return v.least(layers[title], cell) }
		tables = append(tables, Table{title, scene})
	}
	return tables
}

// Caveat says that the tables are not those of a search to the end, if they are not.
func (v *Survey) Caveat() text.Text {
	if !v.isCut || v.Table != nil {
		return text.Text{}
	}
	return text.Say(
		"The states are too many, so the tables stop at %d, where the search has its answer. A `.` may still be reached later.",
		"상태가 너무 많아서 답이 나오는 %d까지만 적었어요. `.` 자리에도 나중에는 닿을 수 있어요.", v.costs[len(v.costs)-1])
}

// layersByName sorts the ranks of the layers that were reached by the table that they belong in.
func (v *Survey) layersByName() (titles []text.Text, layers map[text.Text][][]int32) {
	all := slices.Collect(slices.Chunk(v.ranks, v.Cells))
	one := func(title text.Text) ([]text.Text, map[text.Text][][]int32) {
		return []text.Text{title}, map[text.Text][][]int32{title: all}
	}
	if v.Layer == nil {
		return one(text.Text{})
	}
	layers = map[text.Text][][]int32{}
	for i, ranks := range all {
		if slices.Max(ranks) == 0 || len(titles) > MaxTables {
			continue
		}
		title := v.Layer(i)
		if layers[title] == nil {
			titles = append(titles, title)
		}
		layers[title] = append(layers[title], ranks)
	}
	switch {
	case titles == nil:
		return one(text.Text{})
	case len(titles) > MaxTables || v.isMerged:
		return one(text.Say(
			"The route can remember too many things for a table each, so this has the least over all of them",
			"경로가 기억하는 상태가 너무 많아서, 그 가운데 가장 작은 값만 한 표에 모았어요"))
	default:
		return titles, layers
	}
}

func (v *Survey) least(layers [][]int32, cell int) string {
	var least int32
	for _, ranks := range layers {
		if cell < len(ranks) && ranks[cell] > 0 && (least == 0 || ranks[cell] < least) {
			least = ranks[cell]
		}
	}
	if least == 0 {
		return ""
	}
	return strconv.Itoa(v.costs[least-1])
}
