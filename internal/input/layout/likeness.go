package layout

import "strings"

// Likeness is the share of a text's cells that the layout knows, less something for missing pieces. It tells whose
// complaint about a damaged input is worth hearing. Only the start of the text is looked at.
func (g *Layout) Likeness(from Cursor) float64 {
	const glance, noRows, withoutPieces, withoutLiteral = 4096, 0.7, 0.25, 0.5
	r := g.newReader(from[:min(len(from), glance)])
	known, all, sizes := 0, 0, r.fieldCount
	hasMoreNumbers := g.Cases != One || g.Lists != nil || g.Tail != nil
	for word := range strings.FieldsSeq(string(r.Rest)) {
		sizes--
		switch {
		case g.Cells == nil && !IsInteger(word):
			return 0
		case g.Cells == nil, IsInteger(word) && sizes >= 0:
		case r.isCell(word):
			known, all = known+1, all+1
		case IsInteger(word) && len(word) <= 3 && hasMoreNumbers:
		default:
			known, all = known+r.knownIn(word), all+r.cellsIn(word)
		}
	}
	switch {
	case g.Cells == nil:
		return 1
	case all == 0 && g.Function == nil:
		return noRows
	case g.Function != nil && !strings.Contains(string(r.Rest), "["):
		return withoutLiteral * float64(known) / float64(max(all, 1))
	default:
		return float64(known)/float64(max(all, 1)) - withoutPieces*g.Cells.missingShare(string(r.Rest))
	}
}

// missingShare is the share of the legend's pieces that a text lacks.
func (l *Legend) missingShare(typed string) float64 {
	typed = l.Meant(typed)
	missing := 0
	for _, piece := range l.once {
		if !strings.Contains(typed, piece.String()) {
			missing++
		}
	}
	return float64(missing) / float64(max(1, len(l.once)))
}

func (r *reader) isCell(word string) bool {
	_, ok := r.cell(word)
	return ok
}

func (r *reader) knownIn(row string) int {
	switch {
	case r.Cells.most > 0:
		return digits.Count(row)
	case r.Cells.Any:
		return r.cellsIn(row)
	}
	return r.Cells.Count(row)
}

// cellsIn leaves out a literal's brackets and commas.
func (r *reader) cellsIn(row string) (cells int) {
	for _, char := range row {
		if !IsLiteral(row) || char != '[' && char != ']' && char != ',' {
			cells++
		}
	}
	return cells
}

var digits = Numbers(9)
