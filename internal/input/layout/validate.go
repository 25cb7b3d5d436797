package layout

import (
	"cmp"
	"strings"

	"escapebot/internal/text"
)

// MostCells bounds a grid whose sides are each in range.
const MostCells = 1 << 24

// ErrStopped is the error of a Check whose request has ended. The request's own cause is the one to tell.
var ErrStopped = text.Say("I stopped before I had checked this input.", "입력을 다 확인하기 전에 멈췄어요.")

// Validate refuses a case that cannot be solved. Its cells must be the legend's.
func (g *Layout) Validate(c Content) error {
	values := g.appendValues(make([]int, 0, fewFields), &c)
	for i, field := range g.fields {
		if err := field.check(values[i], &c); err != nil {
			return err
		}
	}
	for field, value := range g.Items(c) {
		if err := field.check(*value, &c); err != nil {
			return err
		}
	}
	if err := g.checkLengths(&c); err != nil {
		return err
	}
	if wrong := g.findMisplaced(&c); wrong != nil {
		return wrong.cause
	}
	return g.checkContent(&c)
}

// checkLengths refuses a case that was not read but made, if a list is not as long as the numbers before it say.
func (g *Layout) checkLengths(c *Content) error {
	for i := range g.Parts {
		p := &g.Parts[i]
		if p.Length != nil {
			if want, err := p.Length(c); err != nil || want != p.Len(c) {
				return cmp.Or(err, error(wrongLength(p, p.Len(c), want)))
			}
		}
		for _, f := range p.Fields {
			for record := 0; f.Shape == Sequence && f.Length == nil && record < p.Len(c); record++ {
				if from, to := c.Columns[f.Column].Span(record); to-from != c.Columns[f.Count].Numbers[record] {
					return wrongLength(&f, to-from, c.Columns[f.Count].Numbers[record])
				}
			}
		}
	}
	return nil
}

// checkSizes checks the values that say how much memory a case takes.
func (g *Layout) checkSizes(values []int) error {
	area := int64(1)
	for i, field := range g.fields {
		value := values[i]
		if !field.Role.IsSize() && field.Role != IsCount {
			continue
		}
		if err := field.check(value, nil); err != nil {
			return err
		}
		switch field.Role {
		case IsSide:
			area *= int64(value) * int64(value)
		case IsRows, IsCols, IsLayers:
			area *= int64(value)
		default:
		}
	}
	if area > MostCells {
		return text.Say("The grid has more than %d cells, which is the limit.", "격자는 최대 %d칸까지만 돼요.", MostCells)
	}
	return nil
}

func (g *Layout) checkContent(c *Content) error {
	if g.Cells != nil && g.Maker == nil {
		if err := g.Cells.checkPieces(c); err != nil {
			return err
		}
	}
	if g.Check != nil {
		return g.Check(*c)
	}
	return nil
}

func (l *Legend) checkPieces(c *Content) error {
	for _, piece := range l.once {
		first := Index(c.Cells, piece)
		if first < 0 {
			return MissingPiece(piece.String(), l.pieces())
		}
		if gap := Index(c.Cells[first+1:], piece); gap >= 0 {
			row, col := c.Place(first + 1 + gap)
			return SecondPiece(piece.String(), row, col, l.pieces())
		}
	}
	return nil
}

func (l *Legend) pieces() string {
	var pieces []string
	for _, piece := range l.once {
		pieces = append(pieces, "`"+piece.String()+"`")
	}
	return strings.Join(pieces, ", ")
}

// Note says why the judge would not use a valid case. It is empty if the judge might.
func (g *Layout) Note(c Content) text.Text {
	values := g.appendValues(make([]int, 0, fewFields), &c)
	for i, field := range g.fields {
		switch value := values[i]; {
		case g.Maker != nil:
		case value > field.last(&c):
			return text.OutOfRange
		case value < field.Min:
			return OutsideGuarantee(belowRange(field.Within(c), value))
		}
	}
	if g.BrokenGuarantee != nil {
		if broken := g.BrokenGuarantee(c); !broken.IsEmpty() {
			return OutsideGuarantee(broken)
		}
	}
	if g.Unconfirmed != nil {
		if unclear := g.Unconfirmed(c); !unclear.IsEmpty() {
			return LeftOpen(unclear)
		}
	}
	return text.Text{}
}

// Admits reports whether the judge could use a case.
func (g *Layout) Admits(c Content) bool { return g.Validate(c) == nil && g.Note(c).IsEmpty() }

// OutsideGuarantee is the note for an input that the judge would not use.
func OutsideGuarantee(why text.Text) text.Text {
	return text.Say("The judge has no such input: %s.", "문제의 조건에서 벗어난 입력이에요. %s.", why)
}

// LeftOpen is the note for an input that the judge may or may not use.
func LeftOpen(why text.Text) text.Text {
	return text.Say("The statement does not say whether the judge has such an input: %s.", "이런 입력이 주어지는지는 문제에 나와 있지 않아요. %s.", why)
}
