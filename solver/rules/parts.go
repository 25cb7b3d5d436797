package rules

import (
	"slices"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// partsLayout returns the layout of an input that is more than a board among numbers.
func (c *compiled) partsLayout() *layout.Layout {
	in := c.Input
	g := &layout.Layout{Cases: in.Cases, MaxCases: in.CaseCount, Wrapped: true}
	followsList := false
	for i, p := range in.Parts {
		parts := c.partsOf(p)
		if i+1 < len(in.Parts) && in.Parts[i+1].Length != nil {
			length := in.Parts[i+1].Length.Root
			parts[0].CountsNext = length.Op == formula.Named && length.Name == p.Name
		}
		if p.Value == nil {
			isList := parts[0].Shape != layout.Single
			parts[0].StartsLine, followsList = isList || followsList, isList
		}
		if g.Parts = append(g.Parts, parts...); parts[0].Shape == layout.Board {
			g.Cells = layout.AnySymbols()
		}
	}
	return g
}

// partsOf returns one, or the two of a place on a grid.
func (c *compiled) partsOf(p syntax.Part) []layout.Part {
	part := layout.Part{
		Field: anyNumber(p.Name), Shape: p.Shape, IsWord: p.IsWord, Column: p.Column,
		Value: c.size(p.Value), Length: c.size(p.Length), Width: c.size(p.Width),
	}
	placed := func(name string) []layout.Part {
		line := place(name, c.Base)
		return []layout.Part{{Field: line[0], Column: p.Column}, {Field: line[1], Column: p.Column + 1}}
	}
	for _, f := range p.Fields {
		part.Fields = append(part.Fields, c.partsOf(f)...)
	}
	if p.Counter != nil {
		part.Count = p.Counter.Column
	}
	switch {
	case c.isLinkEnd(p):
		part.Field = layout.Node(p.Name, c.Base)
	case !p.IsKeyword:
	case p.Name == "grid":
		part.Shape = layout.Board
	case p.Name == "marks":
		count := c.Input.Find(c.Input.Count()).Column
		part.Shape, part.Fields = layout.Records, placed("mark")
		part.Length = func(of *layout.Content) (int, error) { return of.Columns[count].Numbers[0], nil }
	case p.Name == "nodes":
		part.Field = layout.Nodes(p.Name, board.MaxCells)
	case p.Name != "from" && p.Name != "to":
		part.Field = field(c.Input, p)
	case c.IsGraph:
		part.Field = layout.Node(p.Name, c.Base)
	default:
		return placed(p.Name)
	}
	return []layout.Part{part}
}

func anyNumber(name string) layout.Field {
	return layout.Number(name, -layout.MaxWhole, layout.MaxWhole).Solving(-layout.MaxWhole, layout.MaxWhole)
}

func (c *compiled) isLinkEnd(field syntax.Part) bool {
	return field.Fields == nil && slices.ContainsFunc(c.Moves, func(m syntax.Move) bool {
		return m.Link != nil && (m.Link.From.Column == field.Column || m.Link.To.Column == field.Column)
	})
}

// size makes a layout.Size of a formula, which may be nil.
func (c *compiled) size(f *formula.Formula) layout.Size {
	if f == nil {
		return nil
	}
	return func(of *layout.Content) (int, error) {
		if n, isConstant := f.Constant(); isConstant {
			return n, nil
		}
		return board.NamesOf(c.Rules, *of).Int(c.request, f)
	}
}
