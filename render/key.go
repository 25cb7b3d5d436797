package render

import (
	"image"
	"image/draw"
	"slices"

	"golang.org/x/image/font"
)

// Sizes of the small print, in pixels.
const (
	smallText  = 12
	keyHeight  = 20 // of one line
	swatchSize = 14
	keyGap     = 6
	tagHeight  = 14
)

// maxKeyed bounds the key, which must not outgrow the board.
const maxKeyed = 12

// addNamedTiles appends the tiles with a name that some scenes show, one for each name.
func addNamedTiles(tiles []*Tile, scenes ...Scene) []*Tile {
	var last *Tile
	note := func(tile *Tile) {
		if tile == last || tile.Name == "" || len(tiles) == maxKeyed {
			return
		}
		if !slices.ContainsFunc(tiles, func(other *Tile) bool { return other.Name == tile.Name }) {
			tiles = append(tiles, tile)
		}
		last = tile
	}
	for _, scene := range scenes {
		for _, sprite := range scene.Sprites {
			note(sprite.Tile)
		}
		for _, tile := range scene.Ground {
			note(tile)
		}
		if scene.Chart != nil && scene.Label != nil {
			note(badge)
		}
	}
	return tiles
}

// keyEntry is a tile's swatch and name, and where they stand in the key.
type keyEntry struct {
	tile *Tile
	box  image.Rectangle
}

// layOutKey fills lines of a width with entries, and returns the height that they take.
func layOutKey(tiles []*Tile, face font.Face, width int) (entries []keyEntry, height int) {
	at := image.Pt(width, -keyHeight)
	for _, tile := range tiles {
		length := keyGap + swatchSize + font.MeasureString(face, tile.Name).Ceil() + 2*keyGap
		if at.X+length > width {
			at = image.Pt(0, at.Y+keyHeight)
		}
		entries = append(entries, keyEntry{tile, image.Rect(0, 0, length, keyHeight).Add(at)})
		at.X += length
	}
	return entries, at.Y + keyHeight
}

// paintKey draws the key in a box. Each swatch looks as its tile does on this board.
func (c *canvas) paintKey(entries []keyEntry, box image.Rectangle) {
	plate := image.NewRGBA(box)
	draw.Draw(plate, box, image.NewUniform(barInk), image.Point{}, draw.Src)
	for _, entry := range entries {
		place := entry.box.Add(box.Min)
		swatch := image.Rect(0, 0, swatchSize, swatchSize).Add(place.Min).Add(image.Pt(keyGap, (keyHeight-swatchSize)/2))
		draw.Draw(plate, swatch, image.NewUniform(paper), image.Point{}, draw.Src)
		switch {
		case c.isChart && entry.tile != badge:
			paintPill(plate, swatch.Inset(-3), entry.tile, c.smallFace, "")
		case c.cell < minShapedCell:
			draw.Draw(plate, swatch.Inset(1), image.NewUniform(entry.tile.Ink), image.Point{}, draw.Src)
		default:
			draw.Draw(plate, swatch, entry.tile.draw(swatchSize), image.Point{}, draw.Over)
		}
		place.Min.X = swatch.Max.X
		write(plate, place, c.smallFace, entry.tile.Name, white)
	}
	c.overlay(c.indexed(plate), box, c.Rect)
}

// paintTags writes each tag to the right of its cell's top left corner, but for those that would run into the one before.
func (c *canvas) paintTags(tags []tag) {
	var before image.Rectangle
	for _, tag := range tags {
		box := image.Rect(0, 0, font.MeasureString(c.smallFace, tag.text).Ceil()+keyGap, tagHeight).Add(c.corner(tag.cell))
		if !box.Overlaps(before) && box.In(c.board) {
			c.paintText(box, c.smallFace, tag.text)
			before = box
		}
	}
}

// rowsForTag is how many rows a tag covers in the picture of a board whose longer side is so many cells.
func rowsForTag(side int) int {
	cell, shrink := scale(side)
	return (tagHeight*shrink + cell - 1) / cell
}
