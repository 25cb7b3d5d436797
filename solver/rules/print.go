package rules

import (
	"cmp"
	"context"
	"encoding/binary"
	"errors"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
	"escapebot/solver"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
)

// eval works out what a clause prints. Its error is formula.ErrEmpty where `else` is printed instead.
func (f *findings) eval(ctx context.Context, printed *formula.Formula) (formula.Value, error) {
	if !f.found.Wins && f.Rules.NeedsRoute(printed) {
		return formula.Value{}, formula.ErrEmpty
	}
	if printed.Uses("distances", "sizes", "sums") {
		if err := budget.Ask(ctx, budget.Computing, len(f.Cells)+3*f.Rows, 8); err != nil {
			return formula.Value{}, err
		}
	}
	return printed.Eval(ctx, f.names(printed))
}

// print gives a line for each clause, but only one where all need a route and there is none.
func (c *compiled) print(ctx context.Context, f *findings) (string, error) {
	if !f.found.Wins && !slices.ContainsFunc(c.Prints, func(p *formula.Formula) bool { return !c.NeedsRoute(p) }) {
		return c.Else, nil
	}
	return c.printSome(ctx, f, c.Prints)
}

func (c *compiled) printSome(ctx context.Context, f *findings, clauses []*formula.Formula) (string, error) {
	p := printer{ctx: ctx, meter: budget.NewMeter(ctx, budget.Printing), asJSON: c.json || f.Literal}
	for i, printed := range clauses {
		if i > 0 {
			p.write("\n")
		}
		if printed.Is("distances") && !p.asJSON && f.wave.Farthest() <= mostInWord {
			p.distances(f.wave)
			continue
		}
		switch value, err := f.eval(ctx, printed); {
		case errors.Is(err, formula.ErrEmpty) || err == nil && value.IsEmpty():
			p.write(c.Else)
		case err != nil:
			return "", err
		default:
			p.value(value)
		}
	}
	return p.out.String(), p.err
}

// printer writes one case's output, and stops at its first error.
type printer struct {
	ctx    context.Context
	meter  budget.Meter
	asJSON bool // lists are
	out    strings.Builder
	err    error
}

func (p *printer) write(s string) {
	if p.reserve(len(s)); p.err == nil {
		p.out.WriteString(s)
		p.err = p.meter.Spend(1+len(s)/8, 0)
	}
}

// reserve makes room for so many more bytes.
func (p *printer) reserve(more int) {
	if size := p.out.Len() + more; size > p.out.Cap() && p.err == nil {
		if p.err = budget.Ask(p.ctx, budget.Printing, 2*p.out.Cap()+more, 1); p.err == nil {
			p.out.Grow(more)
		}
	}
	p.err = cmp.Or(p.err, solver.CheckOutputSize(p.out.Len()))
}

// word is a number's digits and the space after them, as the bytes of one integer, so that they are copied at once.
type word uint64

const mostInWord = 9_999_999

func wordOf(n int) word {
	var bytes [8]byte
	bytes[len(strconv.AppendInt(bytes[:0], int64(n), 10))] = ' '
	return word(binary.LittleEndian.Uint64(bytes[:]))
}

// distances prints the table without holding it, since it may have millions of cells. Each cost is spelled only once.
func (p *printer) distances(w *board.Wave) {
	p.err = cmp.Or(p.err, budget.Ask(p.ctx, budget.Printing, len(w.Levels)+w.Cols, 8))
	if p.reserve((len(strconv.Itoa(w.Farthest())) + 2) * len(w.Cells)); p.err != nil {
		return
	}
	words := append(make([]word, 0, 2+len(w.Levels)), wordOf(0), wordOf(-1)) // a wall's, and then by rank
	for _, level := range w.Levels {
		words = append(words, wordOf(level.Cost))
	}
	line := make([]byte, 8*w.Cols)
	for first := 0; first < len(w.Cells) && p.err == nil; first += w.Cols {
		roles, end := w.Roles[first:][:w.Cols], 0
		for col, rank := range w.Ranks()[first:][:w.Cols] {
			spelled := uint64(words[(rank+1)*int32(^roles[col]&board.Wall)])
			binary.LittleEndian.PutUint64(line[end:], spelled)
			end += (bits.Len64(spelled) + 7) / 8
		}
		if first > 0 {
			p.write("\n")
		}
		p.write(string(line[:end-1]))
	}
}

func (p *printer) value(value formula.Value) {
	switch {
	case !value.IsList():
		p.write(value.String())
	case p.asJSON:
		p.json(value)
	default:
		p.list(value, gapIn(value), p.value)
	}
}

func (p *printer) list(list formula.Value, gap string, each func(formula.Value)) {
	for i := 0; i < list.Len() && p.err == nil; i++ {
		if i > 0 {
			p.write(gap)
		}
		each(list.At(i))
	}
}

func (p *printer) json(value formula.Value) {
	switch {
	case slices.Equal(value.Fields(), formula.GroupFields):
		fields := value.Fields()
		p.write("{")
		p.list(value, ",", func(figure formula.Value) {
			p.write(layout.JSON(fields[0]) + ":" + figure.String())
			fields = fields[1:]
		})
		p.write("}")
	case value.IsList():
		p.write("[")
		p.list(value, ",", p.json)
		p.write("]")
	case value.IsText():
		p.write(layout.JSON(value.String()))
	default:
		p.write(value.String())
	}
}

// gapIn is a line break for a list that has lists or records, and else a space.
func gapIn(list formula.Value) string {
	for _, item := range list.Items() {
		if item.IsList() {
			return "\n"
		}
	}
	return " "
}
