package rules

import (
	"math"
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

// inputLayout returns the layout that the `input` clause gives. A place has a line of its own, and other numbers share one.
func (c *compiled) inputLayout() *layout.Layout {
	r, in := c.Rules, c.Input
	if !in.IsPlain() {
		return c.partsLayout()
	}
	if in.Parts == nil {
		in.Parts = []syntax.Part{keywordPart("rows"), keywordPart("cols"), keywordPart("grid")}
	}
	g := &layout.Layout{Cases: in.Cases, MaxCases: in.CaseCount, Wrapped: true, MayBeSquare: r.Input.Parts == nil && in.Cases == layout.One}
	if implied := impliedSizes(in); implied != nil {
		g.Head = append(g.Head, implied)
	}
	lines, open := &g.Head, false
	for _, part := range in.Parts {
		switch word := part.Name; word {
		case "grid":
			g.Cells, lines, open = layout.AnySymbols(), &g.Tail, false
		case "marks":
			g.Lists = []layout.List{{Name: text.Say("mark", "표시할 칸"), Counted: true, Line: place("mark", r.Base)}}
			lines, open = &g.Tail, false
		case "from", "to":
			*lines, open = append(*lines, place(word, r.Base)), false
		default:
			if !open {
				*lines, open = append(*lines, nil), true
			}
			last := &(*lines)[len(*lines)-1]
			*last = append(*last, field(in, part))
		}
	}
	if g.Lists != nil && g.Tail != nil {
		// A tail would be read before the marks.
		g.Lists, g.Tail = append(g.Lists, layout.List{Name: text.Say("last numbers", "마지막 수"), Line: slices.Concat(g.Tail...)}), nil
	}
	return g
}

func impliedSizes(in syntax.Input) (line layout.Line) {
	for _, size := range []string{"rows", "cols"} {
		if !in.Has(size) && !in.Has("side") {
			line = append(line, field(in, keywordPart(size)).Unwritten())
		}
	}
	return line
}

func keywordPart(word string) syntax.Part { return syntax.Part{Name: word, IsKeyword: true} }

func place(word string, base int) layout.Line {
	return layout.Line{layout.Row(syntax.RowOf(word), base), layout.Col(syntax.ColOf(word), base)}
}

func field(in syntax.Input, part syntax.Part) layout.Field {
	word := part.Name
	if word == "layers" && part.IsKeyword {
		return layout.Layers(word, 1, board.MaxCells)
	}
	const most = min(1<<53, math.MaxInt) - 1 // what an expression can hold
	switch word {
	case "rows":
		return layout.Rows(word, 1, board.MaxCells)
	case "cols":
		return layout.Cols(word, 1, board.MaxCells)
	case "side":
		return layout.Side(word, 1, int(math.Sqrt(board.MaxCells)))
	case in.Count():
		return layout.Count(word, 0, maxMarks)
	default:
		return layout.Number(word, -most, most).Solving(-most, most)
	}
}

// maxMarks is as many as fit in the memory that a board's cells may take.
const maxMarks = 1 << 20
