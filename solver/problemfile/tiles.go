package problemfile

import (
	"cmp"
	"fmt"
	"image/color"

	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules/replay"
)

// Tile is a render.Tile as it is written down.
type Tile struct {
	Like string `toml:"like,omitempty"` // a usual tile, of which only the name differs
	Name string `toml:"name,omitempty"`

	Emoji     string `toml:"emoji,omitempty"`
	Shortcode string `toml:"shortcode,omitempty"`
	Glyph     string `toml:"glyph,omitempty"`
	Shape     string `toml:"shape,omitempty"`
	Ink       uint32 `toml:"ink,omitempty"` // 0xRRGGBB
}

var shapes = map[string]render.Shape{"block": render.Block, "ball": render.Ball, "ring": render.Ring, "drop": render.Drop}

// usualTiles need no definition.
func usualTiles() map[string][]*render.Tile {
	return map[string][]*render.Tile{
		"floor": {render.Floor}, "wall": {render.Wall}, "trail": {render.Trail}, "goal": {walk.Goal}, "broken": {solver.Broken},
		"fire": {replay.Fire}, "too_late": {replay.TooLate}, "missed": {scenes.Spreading.Missed}, "paints": scenes.Paints,
		"ground": walk.Ground(),
	}
}

// palette makes each of a file's tiles once, since scenes tell tiles apart by their addresses.
type palette struct {
	own  map[string]Tile
	made map[string][]*render.Tile
	err  error
}

// one is nil for no name.
func (p *palette) one(name string) *render.Tile {
	if name == "" {
		return nil
	}
	return cmp.Or(p.all([]string{name})...)
}

func (p *palette) all(names []string) (tiles []*render.Tile) {
	for _, name := range names {
		if p.made == nil {
			p.made = usualTiles()
		}
		if own, isOwn := p.own[name]; isOwn && p.made[name] == nil {
			p.made[name] = []*render.Tile{p.make(own)}
		}
		tiles = append(tiles, chosen(p.made, "a tile", name, &p.err)...)
	}
	return tiles
}

func (p *palette) make(t Tile) *render.Tile {
	if t.Like != "" {
		return cmp.Or(cmp.Or(chosen(usualTiles(), "like", t.Like, &p.err)...), render.Floor).Named(t.Name)
	}
	if len(t.Glyph) != 1 {
		p.err = fmt.Errorf("the glyph %q is not one ASCII character", t.Glyph)
		return nil
	}
	return &render.Tile{
		Emoji: t.Emoji, Shortcode: ":" + t.Shortcode + ":", Glyph: t.Glyph[0], Name: t.Name, Shape: chosen(shapes, "shape", t.Shape, &p.err),
		Ink: color.RGBA{uint8(t.Ink >> 16), uint8(t.Ink >> 8), uint8(t.Ink), 255},
	}
}
