package layout

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"escapebot/internal/input/signature"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

var (
	// argumentName is the "k =" before an argument.
	argumentName = lazy.Regexp(`\b[A-Za-z_]\w*\s*=\s*`)
	punctuation  = strings.NewReplacer(",", " ", `"`, " ", "[", " ", "]", " ", "{", " ", "}", " ")
)

// IsLiteral reports whether a word is a grid, as CompactLiterals writes one.
func IsLiteral(word string) bool { return strings.HasPrefix(word, "[") }

// CompactLiterals makes one word of each grid literal, whichever language it is written in, and changes the text between them.
func CompactLiterals(s string, between func(string) string) string {
	var out strings.Builder
	out.Grow(len(s) + len("  "))
	for s != "" {
		before, literal, rest := cutLiteral(s)
		for _, part := range [...]string{between(before), literal} {
			out.WriteString(part)
			out.WriteByte(' ')
		}
		s = rest
	}
	return out.String()
}

// HasLiteral reports whether a text has a grid literal.
func HasLiteral(s string) bool {
	_, literal, _ := cutLiteral(s)
	return literal != ""
}

func cutLiteral(s string) (before, literal, rest string) {
	for rest = s; ; {
		at := strings.IndexAny(rest, "[{")
		if at < 0 {
			return s, "", ""
		}
		before, rest = s[:len(s)-len(rest)+at], rest[at:]
		if !opensGrid(rest) && !isLoneCell(before, rest) {
			rest = rest[1:]
			continue
		}
		if literal, rest = compact(rest); !isRowOfNumbers(literal) {
			return before, literal, rest
		}
	}
}

// opensGrid reports whether a list begins with a list, or with a row in quotes. A list of single cells is only a row.
func opensGrid(list string) bool {
	inside, _ := Cursor(list[1:]).Skip()
	if inside != "" && (inside[0] == '[' || inside[0] == '{') {
		return true
	}
	row, _ := cutQuoted(inside)
	isNumber := len(row) == 2 && (Digits(row) || row[0] == '-')
	return width(row) > 1 && !isNumber
}

// isLoneCell is true of ["."], unless it is one of the rows of a column, which have a list each.
func isLoneCell(before, list string) bool {
	const between = ", \t\n"
	cell, rest := cutQuoted(Cursor(list[1:]))
	after, isClosed := strings.CutPrefix(strings.TrimLeft(rest, between), "]")
	return width(cell) == 1 && isClosed &&
		!strings.HasSuffix(strings.TrimRight(before, between), "]") && !strings.HasPrefix(strings.TrimLeft(after, between), "[")
}

// cutQuoted takes the word in quotes that comes next, if one does.
func cutQuoted(from Cursor) (word, rest string) {
	from, _ = from.Skip()
	if from == "" || from[0] != '"' && from[0] != '\'' {
		return "", ""
	}
	quoted := string(from[1:])
	end := strings.IndexAny(quoted, "\"' \t\n")
	if end < 0 || quoted[end] <= ' ' {
		return "", ""
	}
	return quoted[:end], quoted[end+1:]
}

// isRowOfNumbers tells ['100', '62'] from ['100', '010'], which is two rows.
func isRowOfNumbers(literal string) (hasShorter bool) {
	items := strings.TrimSuffix(literal[1:], "]")
	first, _, hasMore := strings.Cut(items, ",")
	for item := range strings.SplitSeq(items, ",") {
		if !IsInteger(item) {
			return false
		}
		hasShorter = hasShorter || len(item) < len(first)-1 || len(item) < 3
	}
	return hasShorter && hasMore
}

// PlainLiterals prepares a text for Read, if it is a function's arguments and nothing else.
func PlainLiterals(arguments string) Cursor {
	if !strings.Contains(arguments, "[") {
		return Cursor(arguments)
	}
	return Cursor(CompactLiterals(arguments, WithoutArgumentNames))
}

// WithoutArgumentNames leaves the values of the arguments that stand around a literal.
func WithoutArgumentNames(s string) string {
	var values strings.Builder
	for piece := range strings.SplitAfterSeq(s, "=") {
		if named, isName := strings.CutSuffix(piece, "="); isName {
			named = withoutDimensions(strings.TrimRight(named, " \t\n"))
			before := strings.TrimRightFunc(named, isNamePart)
			if name := named[len(before):]; name != "" && !Digits(name[:1]) {
				piece = before + " "
			}
		}
		values.WriteString(piece)
	}
	return punctuation.Replace(values.String())
}

// withoutDimensions takes the "[9][10]" off an array's name.
func withoutDimensions(name string) string {
	for strings.HasSuffix(name, "]") {
		before, isSize := strings.CutSuffix(strings.TrimRightFunc(name[:len(name)-1], isNamePart), "[")
		if !isSize {
			break
		}
		name = before
	}
	return name
}

func isNamePart(r rune) bool {
	return r == '_' || r <= unicode.MaxASCII && (unicode.IsLetter(r) || unicode.IsDigit(r))
}

// compact rewrites the literal that a text begins with as its items, with commas between and square brackets around.
func compact(s string) (literal, rest string) {
	var out []byte
	depth, apart := 0, false
	for i, char := range []byte(s) {
		switch {
		case char == '[' || char == '{':
			out, depth, apart = append(out, '['), depth+1, false
		case char == ']' || char == '}':
			out, depth = append(out, ']'), depth-1
		case char <= ' ' || char == ',' || char == '"' || char == '\'':
			apart = out[len(out)-1] != '['
		case apart:
			out, apart = append(out, ',', char), false
		default:
			out = append(out, char)
		}
		if depth == 0 {
			return string(out), s[i+1:]
		}
	}
	return string(out), ""
}

var literalLines = map[bool]*strings.Replacer{
	true:  strings.NewReplacer("][", "\n", ",", " "),
	false: strings.NewReplacer(",", "\n"),
}

// literalRows measures a literal, and writes it as lines.
func literalRows(literal string, rest Cursor) (rowText, error) {
	nested := strings.HasPrefix(literal, "[[")
	if strings.Count(literal, "[") != strings.Count(literal, "]") {
		return rowText{}, text.Say("A bracket of the grid is never closed, so it may be cut short.", "격자의 괄호가 닫히지 않았어요. 중간에 잘렸을 수 있어요.")
	}
	lines := literalLines[nested].Replace(strings.Trim(literal, "[]"))
	if lines == "" || strings.ContainsAny(lines, "[]") || strings.Contains(literal, "[]") {
		return rowText{}, text.Say("The list is not a grid. It must hold rows, and each row must hold cells.", "리스트가 격자 모양이 아니에요. 리스트 안에 행이, 행 안에 칸이 있어야 해요.")
	}
	cols, _ := rowAt(Cursor(lines), nested)
	return rowText{
		text: Cursor(lines), rest: rest, rows: strings.Count(lines, "\n") + 1, cols: cols,
		measured: true, spaced: nested, literal: true,
	}, nil
}

// appendArguments writes a case as a function's arguments, in JSON.
func (g *Layout) appendArguments(out []byte, c Content) []byte {
	head, tail := g.writtenValues(c)
	if g.Function == nil && g.outline().sizesOnly {
		head = nil // a literal carries its own size
	}
	arguments := slices.Concat(spelled(head), []string{gridLiteral(c, g.gridType(c))}, spelled(tail))
	return append(append(out, strings.Join(arguments, ", ")...), '\n')
}

func spelled(lines [][]int) (words []string) {
	for _, n := range slices.Concat(lines...) {
		words = append(words, strconv.Itoa(n))
	}
	return words
}

func (g *Layout) gridParam() signature.Param {
	params := g.Function.Params
	return params[slices.IndexFunc(params, func(p signature.Param) bool { return p.Type != signature.Int })]
}

// gridType is the type of the function's grid or, with no function, the plainest that holds the cells.
func (g *Layout) gridType(c Content) signature.Type {
	if g.Function != nil {
		return g.gridParam().Type
	}
	switch {
	case !slices.ContainsFunc(c.Cells, func(s Symbol) bool { return !IsInteger(s.String()) }):
		return signature.IntGrid
	case c.Cols > 2 && !slices.ContainsFunc(c.Cells, func(s Symbol) bool { return !s.isASCII() }):
		return signature.Strings
	default:
		return signature.StringGrid
	}
}

func gridLiteral(c Content, kind signature.Type) string {
	var rows []string
	for row := range slices.Chunk(c.Cells, c.Cols) {
		if kind == signature.Strings {
			rows = append(rows, strconv.Quote(string(row)))
			continue
		}
		items := make([]string, len(row))
		for i, cell := range row {
			items[i] = cell.String()
			if kind != signature.IntGrid {
				items[i] = strconv.Quote(items[i])
			}
		}
		rows = append(rows, "["+strings.Join(items, ",")+"]")
	}
	return "[" + strings.Join(rows, ",") + "]"
}
