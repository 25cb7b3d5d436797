package layout

import (
	"strconv"
	"strings"
	"unicode"
)

// partWriter writes a case part by part: as the judge's lines, or as a function's arguments in JSON.
type partWriter struct {
	out    []byte
	c      *Content
	asJSON bool
}

func (g *Layout) appendParts(out []byte, c Content) []byte {
	w, isFirst := partWriter{out, &c, g.Function != nil || c.Literal}, true
	for i := range g.Parts {
		p := &g.Parts[i]
		if p.Value != nil || p.Implied {
			continue
		}
		switch {
		case isFirst:
		case w.asJSON:
			w.write(", ")
		case p.StartsLine:
			w.endLine()
		default:
			w.gap()
		}
		if isFirst = false; p.Shape != Board {
			w.part(p)
		} else if w.asJSON {
			w.write(gridLiteral(c, g.gridType(c)))
		} else {
			w.out = g.appendRows(w.out, c)
		}
	}
	w.endLine()
	return w.out
}

func (w *partWriter) write(s string) { w.out = append(w.out, s...) }

func (w *partWriter) startsLine() bool { return len(w.out) == 0 || w.out[len(w.out)-1] == '\n' }

func (w *partWriter) endLine() {
	if !w.startsLine() {
		w.write("\n")
	}
}

func (w *partWriter) gap() {
	if !w.startsLine() {
		w.write(" ")
	}
}

// list writes so many items, with a gap between them unless they are in brackets.
func (w *partWriter) list(count int, gap string, item func(i int)) {
	if w.asJSON {
		w.write("[")
		defer w.write("]")
		gap = ","
	}
	for i := range count {
		if i > 0 {
			w.write(gap)
		}
		item(i)
	}
}

// or returns the gap as it is printed.
func (g Gap) or(usual string) string {
	return [...]string{UsualGap: usual, Space: " ", LineBreak: "\n", NoGap: ""}[g]
}

func (w *partWriter) part(p *Part) {
	gap := p.Gap.or(" ")
	if p.Shape == Records || p.IsWord {
		gap = p.Gap.or("\n")
	}
	switch column := &w.c.Columns[p.Column]; p.Shape {
	case Records:
		w.list(p.Len(w.c), gap, func(record int) { w.record(p.Fields, record) })
	case Table:
		w.table(column, p.Gap)
	case Sequence:
		w.items(column, 0, column.Len(), gap)
	default:
		w.item(column, 0)
	}
	if !w.asJSON && p.StartsLine && gap == " " && p.Shape != Table && p.Len(w.c) == 0 {
		w.write("\n") // a program reads its line all the same
	}
}

func (w *partWriter) record(fields []Part, record int) {
	w.list(len(fields), "", func(i int) {
		f := &fields[i]
		column, from, to := &w.c.Columns[f.Column], record, record+1
		if f.Shape == Sequence {
			from, to = column.Span(record)
		}
		switch {
		case w.asJSON || i == 0:
		case f.StartsLine && (from < to || f.Gap != LineBreak):
			w.write("\n")
		case from < to:
			w.gap()
		}
		if f.Shape == Single {
			w.item(column, record)
			return
		}
		if w.items(column, from, to, f.Gap.or(" ")); f.StartsLine && from == to && f.Gap != LineBreak && record == len(column.Ends)-1 {
			w.write("\n") // no later record ends its empty line
		}
	})
}

// table packs its rows if their cells are letters, since no program would expect spaces between those.
func (w *partWriter) table(column *Column, between Gap) {
	gap := between.or("")
	for _, cell := range column.Cells {
		if _, isNumber := cell.Number(); isNumber && between != NoGap || !cell.isASCII() {
			gap = " "
		}
	}
	w.list(len(column.Ends), "\n", func(row int) {
		if from, to := column.Span(row); w.asJSON && between == NoGap && gap == "" {
			w.word(string(column.Cells[from:to]))
		} else {
			w.items(column, from, to, gap)
		}
	})
}

func (w *partWriter) items(column *Column, from, to int, gap string) {
	w.list(to-from, gap, func(i int) { w.item(column, from+i) })
}

func (w *partWriter) item(column *Column, i int) {
	switch {
	case column.Numbers != nil:
		w.out = strconv.AppendInt(w.out, int64(column.Numbers[i]), 10)
	case column.Words != nil:
		w.word(column.Words[i])
	case IsInteger(column.Cells[i].String()):
		w.write(column.Cells[i].String())
	default:
		w.word(column.Cells[i].String())
	}
}

func (w *partWriter) word(word string) {
	if w.asJSON || word == "" || strings.ContainsFunc(word, unicode.IsSpace) {
		word = JSON(word)
	}
	w.write(word)
}
