package render

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"math/cmplx"
	"slices"

	"golang.org/x/image/font"
)

// drawing is a map that has been laid out.
type drawing struct {
	*Map
	radius  float64
	face    font.Face // of the names
	centres []point   // by node
	curves  []curve   // by link
	costs   []image.Rectangle
}

// size grows with the nodes and the links, so that a small map can be read on a phone as it is.
func (m *Map) size() image.Point {
	width := min(300+14*max(len(m.Nodes), len(m.Links)/2), 760)
	return image.Pt(width, width*3/4)
}

func newDrawing(m *Map, name func(cell int) string, size image.Point, costFace font.Face) *drawing {
	longest := 2
	for _, node := range m.Nodes {
		longest = max(longest, len(name(node)))
	}
	d := &drawing{Map: m, radius: float64(12 + 2*longest), face: newFace(max(18-longest, 11))}
	ends := make([][2]int, len(m.Links))
	for i, link := range m.Links {
		ends[i] = [2]int{slices.Index(m.Nodes, link.From), slices.Index(m.Nodes, link.To)}
	}
	border := complex(d.radius+16, d.radius+24)
	d.centres = arrange(len(m.Nodes), ends, pointOf(size)-2*border, d.radius)
	for i := range d.centres {
		d.centres[i] += border
	}
	for i := range ends {
		d.curves = append(d.curves, d.curveOf(i, ends))
	}
	for i, link := range m.Links {
		d.costs = append(d.costs, d.placeCost(i, float64(font.MeasureString(costFace, link.Cost).Ceil()+4)))
	}
	return d
}

// curve is the points of a link, from the rim of one node to that of the other.
type curve []point

// curveOf bends the links between the same two nodes apart. One from a node to itself is a loop.
func (d *drawing) curveOf(link int, ends [][2]int) (c curve) {
	const points, spread = 48, 26
	from, to := d.centres[ends[link][0]], d.centres[ends[link][1]]
	before, all := 0, 0
	for i, other := range ends {
		if other == ends[link] || other == [2]int{ends[link][1], ends[link][0]} {
			if all++; i < link {
				before++
			}
		}
	}
	bend := complex(0, (float64(before)-float64(all-1)/2)*spread/math.Sqrt(max(1, float64(all)/3))) * cmplx.Rect(1, cmplx.Phase(to-from))
	if ends[link][0] > ends[link][1] {
		bend = -bend
	}
	for i := range points + 1 {
		t := float64(i) / points
		at := from + (to-from)*complex(t, 0) + bend*complex(4*t*(1-t), 0)
		if ends[link][0] == ends[link][1] {
			outwards := cmplx.Rect(d.radius, math.Pi/4+float64(before)*math.Pi/2)
			at = from + outwards*(1.2-cmplx.Rect(0.7, 2*math.Pi*t))
		}
		if min(cmplx.Abs(at-from), cmplx.Abs(at-to)) >= d.radius-1 {
			c = append(c, at)
		}
	}
	if len(c) < 2 { // the nodes touch
		return curve{from, to}
	}
	return c
}

// placeCost puts one near the middle of its link, where it hides the least and seems to belong to no other link.
func (d *drawing) placeCost(link int, width float64) (best image.Rectangle) {
	least, c := math.MaxInt, d.curves[link]
	for _, percent := range []int{50, 42, 58, 34, 66, 26, 74} {
		box, hidden := around(c[len(c)*percent/100], width, tagHeight), 0
		for _, other := range d.costs {
			hidden += 10 * oneIf(box.Overlaps(other))
		}
		for _, centre := range d.centres {
			hidden += 10 * oneIf(box.Overlaps(around(centre, 2*d.radius, 2*d.radius)))
		}
		for i, other := range d.curves {
			hidden += oneIf(i != link && slices.ContainsFunc(other, func(p point) bool { return around(p, 6, 6).Overlaps(box) }))
		}
		if hidden < least {
			least, best = hidden, box
		}
	}
	return best
}

func oneIf(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

// stroke is how a kind of link looks.
type stroke struct {
	ink   color.RGBA
	width float64
}

var (
	barredStroke = stroke{mix(outlineInk, paper, 0.8), 1.5}
	plainStroke  = stroke{mix(outlineInk, paper, 0.3), 1.5}
	takenStroke  = stroke{mix(Trail.Ink, black, 0.08), 4.5}
)

func (d *drawing) paintLinks(plate *image.RGBA, isTaken func(Link) bool, face font.Face) {
	strokes, outlines := make([]stroke, len(d.Links)), map[stroke][]outline{}
	for i, link := range d.Links {
		switch {
		case isTaken != nil && isTaken(link):
			strokes[i] = takenStroke
		case link.Barred:
			strokes[i] = barredStroke
		default:
			strokes[i] = plainStroke
		}
		outlines[strokes[i]] = append(outlines[strokes[i]], d.curves[i].outlines(strokes[i].width/2, link.OneWay)...)
	}
	for _, s := range []stroke{barredStroke, plainStroke, takenStroke} {
		fillAll(plate, s.ink, outlines[s]...)
	}
	for i, link := range d.Links {
		if link.Cost != "" {
			draw.Draw(plate, d.costs[i], image.NewUniform(pick(strokes[i] == takenStroke, mix(Trail.Ink, white, 0.6), paper)), image.Point{}, draw.Src)
			write(plate, d.costs[i], face, link.Cost, barInk)
		}
	}
}

func (c curve) outlines(radius float64, hasArrow bool) (all []outline) {
	if tip := c[len(c)-1]; hasArrow {
		back := cmplx.Rect(1, cmplx.Phase(c[max(0, len(c)-4)]-tip))
		base, wing := tip+back*complex(10+2*radius, 0), back*complex(0, 4+1.5*radius)
		all = append(all, outline{tip, base - wing, base + wing})
		for len(c) > 2 && cmplx.Abs(c[len(c)-1]-tip) < 3*radius {
			c = c[:len(c)-1]
		}
	}
	for i := 0; i+1 < len(c); i += 3 {
		all = append(all, capsule(c[i], c[min(i+3, len(c)-1)], radius, radius))
	}
	return all
}
