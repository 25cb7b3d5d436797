package layout

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/text"
)

// Print writes an input in the judge's format.
func (g *Layout) Print(cases ...Content) string {
	var out []byte
	if g.Cases == Counted {
		out = AppendLine(out, len(cases))
	}
	for _, c := range cases {
		out = g.appendCase(out, c)
	}
	switch {
	case g.Cases != UntilZero:
	case g.Parts != nil:
		out = AppendLine(out, make([]int, max(len(g.closingLine()), 1))...)
	default:
		out = AppendLine(out, make([]int, len(g.Head[0].written()))...)
	}
	return string(out)
}

// PrintCase writes one case, with no count before it or 0 after it.
func (g *Layout) PrintCase(c Content) string { return string(g.appendCase(nil, c)) }

func (g *Layout) appendCase(out []byte, c Content) []byte {
	if g.Arguments != nil {
		return g.Arguments.append(out, c)
	}
	if g.Parts != nil {
		return g.appendParts(out, c)
	}
	if g.Function != nil || c.Literal {
		return g.appendArguments(out, c)
	}
	head, tail := g.writtenValues(c)
	for _, line := range head {
		out = AppendLine(out, line...)
	}
	if g.Cells != nil {
		out = g.appendRows(out, c)
	}
	for _, line := range tail {
		out = AppendLine(out, line...)
	}
	for _, list := range c.Lists {
		for _, line := range list {
			out = AppendLine(out, line...)
		}
	}
	return out
}

// writtenValues returns the numbers on each line before and after the grid.
func (g *Layout) writtenValues(c Content) (head, tail [][]int) {
	values := g.Values(c)
	take := func(lines []Line) (taken [][]int) {
		for _, line := range lines {
			var numbers []int
			for i, field := range line {
				if !field.Implied {
					numbers = append(numbers, values[i])
				}
			}
			values = values[len(line):]
			if numbers != nil {
				taken = append(taken, numbers)
			}
		}
		return taken
	}
	head = take(g.Head)
	return head, take(g.Tail)
}

func (g *Layout) appendRows(out []byte, c Content) []byte {
	isLong := func(cell Symbol) bool { return cell < 0 || cell >= numberBase }
	spaced := g.Cells.Spaced || slices.ContainsFunc(c.Cells, isLong)
	out = slices.Grow(out, len(c.Cells)+c.Rows)
	rows := 0
	for row := range slices.Chunk(c.Cells, c.Cols) {
		for col, cell := range row {
			if spaced && col > 0 {
				out = append(out, ' ')
			}
			if cell.isASCII() {
				out = append(out, byte(cell))
			} else {
				out = append(out, cell.String()...)
			}
		}
		out = append(out, '\n')
		if rows++; g.SpacedLayers && rows%c.Rows == 0 {
			out = append(out, '\n')
		}
	}
	return out
}

// AppendLine writes at least one number, with spaces between and a newline after.
func AppendLine(out []byte, numbers ...int) []byte {
	for _, n := range numbers {
		out = append(strconv.AppendInt(out, int64(n), 10), ' ')
	}
	out[len(out)-1] = '\n'
	return out
}

// Settings spells the numbers of a case that are neither sizes nor counts: "K = 2".
func (g *Layout) Settings(c Content) string {
	settings := g.partSettings(c)
	for field := range g.Fields() {
		if !field.Role.IsSize() && field.Role != IsCount {
			settings = append(settings, fmt.Sprintf("%s = %d", field.Name, c.Numbers[len(settings)]))
		}
	}
	return strings.Join(settings, ", ")
}

// Layout describes the input, a part at a time.
func (g *Layout) Layout() []text.Text {
	if g.Arguments != nil {
		return g.Arguments.Layout
	}
	var parts []text.Text
	switch g.Cases {
	case Counted:
		parts = append(parts, text.Say("The number of cases, and then for each:", "테스트 케이스의 수, 이어서 케이스마다:"))
	case UntilZero:
		parts = append(parts, text.Say("Cases until a size of 0, each with:", "크기가 0인 줄이 나올 때까지 케이스마다:"))
	case Fixed:
		parts = append(parts, text.Say("%d cases, each with:", "테스트 케이스 %d개, 케이스마다:", g.MaxCases))
	case One:
	}
	if g.Parts != nil {
		return append(parts, g.describeParts()...)
	}
	for _, line := range g.Head {
		if written := line.written(); len(written) > 0 {
			parts = append(parts, written.describe())
		}
	}
	if g.Cells != nil {
		parts = append(parts, g.describeGrid())
	}
	for _, line := range g.Tail {
		parts = append(parts, line.describe())
	}
	for _, list := range g.Lists {
		if list.Counted {
			parts = append(parts, text.Say("A line for each %s: %s", "%s마다 한 줄: %s", list.Name, list.Line.describe()))
		} else {
			parts = append(parts, text.Say("The %s: %s", "%s 위치: %s", list.Name, list.Line.describe()))
		}
	}
	return parts
}

func (g *Layout) describeGrid() text.Text {
	var sizes text.Text
	if implied := slices.DeleteFunc(slices.Collect(g.Fields()), func(f Field) bool { return !f.Implied }); len(implied) > 0 {
		sizes = Line(implied).describe()
	}
	switch {
	case g.Function != nil:
		return text.Join("; ", text.Say("`%s`, the grid as a list of rows: `%s`", "`%s`(행의 리스트로 된 격자): `%s`", g.gridParam().Name, g.Cells), sizes)
	case g.Cells.Any:
		return text.Say("The rows, with or without a space between cells", "행들(칸 사이의 공백은 있어도 없어도 돼요)")
	case g.Cells.Spaced:
		return text.Say("The rows, with a space between cells: `%s`", "칸을 공백으로 구분한 행들: `%s`", g.Cells)
	case g.Side > 0:
		return text.Say("%d rows of %[1]d cells, with no spaces: `%s`", "공백 없이 %d칸씩 %[1]d행: `%s`", g.Side, g.Cells)
	default:
		return text.Say("The rows, with no spaces: `%s`", "공백 없이 붙여 쓴 행들: `%s`", g.Cells)
	}
}

func (l Line) describe() text.Text {
	fields := make([]text.Text, len(l))
	for i, f := range l {
		fields[i] = text.Say("%s %d–%d", "%s %d–%d", f.Title(), f.Min, f.Max)
		if f.Role.IsPlace() {
			fields[i] = text.Say("%s from %d", "%s %d부터", f.Title(), f.Min)
		}
	}
	return text.Join(", ", fields...)
}
