package grammar

import (
	"slices"
	"strings"

	"escapebot/internal/text"
)

// Validate refuses a case that cannot be solved. Its cells must be the legend's.
func (g *Grammar) Validate(c Case) error {
	if err := g.checkHead(g.Values(c)); err != nil {
		return err
	}
	for field, value := range g.Items(c) {
		if err := field.check(*value); err != nil {
			return err
		}
	}
	return g.checkContent(&c)
}

func (g *Grammar) checkHead(values []int) error {
	for field := range g.Fields() {
		if err := field.check(values[0]); err != nil {
			return err
		}
		values = values[1:]
	}
	return nil
}

func (g *Grammar) checkContent(c *Case) error {
	if g.Cells != nil && len(g.Cells.common) < len(g.Cells.Cells) {
		if err := g.Cells.checkPieces(c); err != nil {
			return err
		}
	}
	if g.Check != nil {
		return g.Check(*c)
	}
	return nil
}

func (l *Legend) checkPieces(c *Case) error {
	for _, cell := range l.Cells {
		if !cell.Once {
			continue
		}
		first := slices.Index(c.Cells, cell.Symbol)
		if first < 0 {
			return text.MissingPiece(cell.Symbol.String(), l.pieces())
		}
		if gap := slices.Index(c.Cells[first+1:], cell.Symbol); gap >= 0 {
			row, col := c.Place(first + 1 + gap)
			return text.SecondPiece(cell.Symbol.String(), row, col, l.pieces())
		}
	}
	return nil
}

func (l *Legend) pieces() string {
	var pieces []string
	for _, cell := range l.Cells {
		if cell.Once {
			pieces = append(pieces, "`"+cell.Symbol.String()+"`")
		}
	}
	return strings.Join(pieces, ", ")
}

// Note says why the judge would not use a valid case as a test. It is empty if the judge might.
func (g *Grammar) Note(c Case) text.Text {
	values := g.Values(c)
	for field := range g.Fields() {
		switch value := values[0]; {
		case value > field.Max:
			return text.OutOfRange
		case value < field.Min:
			return text.OutsideGuarantee(belowRange(field, value))
		}
		values = values[1:]
	}
	if g.BrokenGuarantee != nil {
		if broken := g.BrokenGuarantee(c); !broken.IsEmpty() {
			return text.OutsideGuarantee(broken)
		}
	}
	return text.Text{}
}

// Admits reports whether the judge could use a case as a test.
func (g *Grammar) Admits(c Case) bool { return g.Validate(c) == nil && g.Note(c).IsEmpty() }
