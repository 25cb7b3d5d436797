package layout

import (
	"cmp"
	"errors"
	"math"
	"strings"

	"escapebot/internal/text"
)

// mostItems bounds a list whose length is promised, before anything is read.
const mostItems = 1 << 24

// partReader reads one case of a layout that has parts, from the judge's lines or from a function's arguments.
type partReader struct {
	*reader
	c      Content
	starts []Cursor // of each part that has been begun
	ragged bool     // some records end their lines, and some do not
}

func (r *reader) readParts() (Content, error) {
	p := partReader{reader: r, c: r.BlankParts()}
	p.c.Literal = false
	for i := range r.Parts {
		p.starts = append(p.starts, r.Rest)
		if err := p.part(&r.Parts[i]); err != nil {
			return p.c, cmp.Or(p.blameLine(), err)
		}
		r.Headed = r.Headed || r.Parts[i].Value == nil
	}
	r.Bracketed, r.Flattened = p.c.Literal, !r.origin.hasLineBelow()
	if wrong := r.findMisplaced(&p.c); wrong != nil {
		return p.c, cmp.Or(p.blameLine(), p.locate(wrong))
	}
	if p.ragged {
		return p.c, p.blameLine()
	}
	return p.c, nil
}

func (p *partReader) part(part *Part) error {
	switch {
	case part.Implied:
		return nil
	case part.Shape == Single:
		return p.single(part)
	case part.Shape == Board:
		return p.board()
	}
	length, err := p.size(part, part.Length)
	if err != nil {
		return err
	}
	literal, isLiteral, err := p.literal(part, length)
	switch {
	case err != nil:
		return err
	case part.Shape == Table:
		return p.table(part, length, literal)
	case isLiteral:
		return p.listInBrackets(part, length, literal)
	case length < 0:
		length = p.guessLength(part)
	}
	return p.items(part, length)
}

// size works out a list's length or width. It is -1 if the rules leave it open.
func (p *partReader) size(part *Part, size Size) (int, error) {
	if size == nil {
		return -1, nil
	}
	n, err := size(&p.c)
	if err == nil && (n < 0 || n > mostItems) {
		err = text.Say("The list `%s` would have %d items, and may have 0 to %d.", "`%s` 목록의 길이가 %d인데, 0 이상 %d 이하여야 해요.", part.Name, n, mostItems)
	}
	return n, err
}

func (p *partReader) single(part *Part) (err error) {
	var n int
	switch next := AfterArgumentName(p.Rest); {
	case part.Value != nil:
		n, err = part.Value(&p.c)
	case part.IsWord:
		return p.item(part)
	case part.CountsNext && IsLiteral(string(next)):
		n = countItems(next)
	case opensTable(next):
		return text.Say("%s should be a number, but a list of lists stands there.", "%s 자리에 숫자가 아니라 2차원 리스트가 있어요.", part.Title())
	default:
		n, err = p.number(part)
	}
	if part.SetNumber(&p.c, n); err == nil && part.Role != IsNode && !part.Role.IsPlace() {
		err = part.check(n, nil)
	}
	return err
}

// items reads so many numbers, words or records.
func (p *partReader) items(list *Part, length int) error {
	fields := list.Fields
	if fields == nil {
		fields = []Part{{Field: list.Field, IsWord: list.IsWord, Column: list.Column}}
	}
	for _, f := range fields {
		if column := &p.c.Columns[f.Column]; !f.IsWord && column.Numbers == nil {
			column.Numbers = make([]int, 0, min(length, len(p.Rest)/2/len(fields)+1)) // a text has no more than that, whatever it promises
		}
	}
	endingLines := 0
	for record := range length {
		before := p.Rest
		for i := range fields {
			if err := p.field(&fields[i]); err != nil {
				return p.explainShort(err, list, before, record, length)
			}
		}
		if p.Rest != "" && p.Rest[0] == '\n' || len(fields) > 1 && p.Rest.Peek() == "" {
			endingLines++
		}
	}
	p.ragged = p.ragged || len(fields) > 1 && 0 < endingLines && endingLines < length-1
	return nil
}

func (p *partReader) field(f *Part) error {
	if f.Shape == Single {
		return p.item(f)
	}
	length, err := p.size(f, func(c *Content) (int, error) {
		if f.Length != nil {
			return f.Length(c)
		}
		counts := c.Columns[f.Count].Numbers
		return counts[len(counts)-1], nil
	})
	for i := 0; i < length && err == nil; i++ {
		err = p.item(f)
	}
	column := &p.c.Columns[f.Column]
	column.Ends = append(column.Ends, column.Len())
	return err
}

// item adds one number or word to a part's column.
func (p *partReader) item(part *Part) error {
	column := &p.c.Columns[part.Column]
	if part.IsWord {
		word, err := p.word(part)
		column.Words = append(column.Words, word)
		return err
	}
	// A space and a few digits is nearly all of the largest inputs.
	if rest := p.Rest; len(rest) > safeDigits+1 && rest[0] <= ' ' && rest[1]-'1' < 9 {
		n, end := 0, 1
		for ; end <= safeDigits && rest[end]-'0' <= 9; end++ {
			n = 10*n + int(rest[end]-'0')
		}
		if rest[end] <= ' ' || rest[end] == ',' && p.c.Literal {
			column.Numbers, p.Rest = append(column.Numbers, n), rest[end:]
			return nil
		}
	}
	n, err := p.number(part)
	column.Numbers = append(column.Numbers, n)
	return err
}

// errEnded is the error of an input that ends where more should follow.
type errEnded struct{ text.Text }

func (e errEnded) Unwrap() error { return e.Text }

func (p *partReader) missing(part *Part) error {
	return errEnded{text.Say("The input ends before %s.", "%s 값이 나오기 전에 입력이 끝났어요.", part.Title())}
}

func (p *partReader) number(part *Part) (int, error) {
	p.skipPunctuation(",[]{}")
	word, _ := p.Rest.Word()
	if end := strings.IndexAny(word, ",]}"); end >= 0 {
		word = word[:end]
	}
	n, isNumber := Integer(strings.Trim(word, `"'`))
	switch {
	case p.Rest == "":
		return 0, p.missing(part)
	case !isNumber:
		return 0, p.onLine(p.Rest, text.Say("%s should be a number, but is `%s`.", "%s 자리에 숫자가 아닌 값(`%s`)이 있어요.", part.Title(), text.Quote(word)))
	case n > MaxWhole || n < -MaxWhole:
		return 0, p.onLine(p.Rest, text.Say("%s is too large.", "%s 값이 너무 커요.", part.Title()))
	}
	p.Rest = p.Rest[len(word):]
	return n, nil
}

// MaxWhole is the largest number of a part.
const MaxWhole = min(9_000_000_000_000_000_000, math.MaxInt-1)

func (p *partReader) word(part *Part) (string, error) {
	if p.Rest, _ = p.Rest.Skip(); p.c.Literal || p.startsQuoted() {
		p.skipPunctuation(",[]{}")
	}
	if word, rest, isQuoted := cutString(p.Rest); isQuoted {
		p.Rest, p.c.Literal = rest, true
		return word, nil
	}
	word, _ := p.Rest.Word()
	if end := strings.IndexAny(word, ",]}"); p.c.Literal && end > 0 {
		word = word[:end]
	}
	if word == "" {
		return "", p.missing(part)
	}
	p.Rest = p.Rest[len(word):]
	return word, nil
}

// explainShort says how much of a list there is, if the input ends in it.
func (p *partReader) explainShort(err error, list *Part, lastEnd Cursor, found, length int) error {
	if !errors.As(err, new(errEnded)) {
		return err
	}
	if !lastEnd.AtEnd() {
		lastEnd, _ = lastEnd.Skip()
	}
	return p.onLine(lastEnd, text.Say("The list `%s` ends here with %d of its %d items.", "`%s` 목록의 항목은 %[3]d개여야 하는데 여기서 %[2]d개로 끝나요.", list, found, length))
}

// guessLength is for a function's list that has come with no brackets: it is the rest of a line, or the lines that are as long as a record.
func (p *partReader) guessLength(list *Part) (length int) {
	rest, _ := p.Rest.Skip()
	if list.Shape == Sequence {
		return rest.wordsUpTo(mostItems)
	}
	if rest.Below() == "" {
		return rest.wordsUpTo(mostItems) / len(list.Fields)
	}
	for ; rest.wordsUpTo(len(list.Fields)+1) == len(list.Fields); rest = rest.Below() {
		length++
	}
	return length
}

// board reads the case's grid, as a layout with no parts does.
func (p *partReader) board() error {
	p.skipArgument()
	grid, rest, isLiteral := p.Rest, Cursor(""), strings.HasPrefix(string(p.Rest), "[") && opensGrid(string(p.Rest))
	if isLiteral {
		literal, after := compact(string(p.Rest))
		grid, rest, p.c.Literal = Cursor(literal), Cursor(after), true
	}
	g := &Layout{Cells: p.Cells, Wrapped: true, Head: []Line{{Rows("rows", 1, MostCells), Cols("cols", 1, MostCells), Layers("layers", 1, MostCells)}}}
	g.Head[0][0].Implied = p.c.Rows == 0 || p.c.Cols == 0
	r := g.newReader(grid)
	r.Flattened = !isLiteral && !p.beginsLine(grid)
	c, err := r.body([]int{p.c.Rows, p.c.Cols, p.c.Layers})
	if p.Rest, p.Spaced = r.Rest, p.Spaced || r.Spaced; isLiteral {
		p.Rest = rest
	}
	p.c.Rows, p.c.Cols, p.c.Cells = c.Rows, c.Cols, c.Cells
	return err
}

// table reads rows of cells that are not the board.
func (p *partReader) table(part *Part, length int, literal Cursor) error {
	width, err := p.size(part, part.Width)
	column := &p.c.Columns[part.Column]
	switch {
	case err != nil:
		return err
	case literal != "":
		return p.tableInBrackets(part, length, width, literal)
	case length < 0 || width < 0:
		return text.Say("`%s` must be in brackets, since the rules do not give its sizes.", "규칙에 `%s` 목록의 크기가 없으니 대괄호로 감싸 주세요.", part.Name)
	case length*width > MostCells:
		return text.Say("`%s` has more than %d cells, which is the limit.", "`%s` 목록은 최대 %d칸까지만 돼요.", part.Name, MostCells)
	case length*width > 0:
		from, _ := p.Rest.Skip()
		r, c := (&Layout{Cells: AnySymbols()}).newReader(from), Content{Rows: length, Cols: width, Layers: 1}
		r.Flattened = !p.beginsLine(from)
		if cause, isWorded := errors.AsType[text.Text](r.rows(&c, r.startsSpaced(c))); isWorded {
			return text.Join(": ", text.Verbatim("`"+part.Name+"`"), cause)
		}
		p.Rest, column.Cells = r.Rest, c.Cells
	}
	for row := range length {
		column.Ends = append(column.Ends, (row+1)*width)
	}
	return nil
}
