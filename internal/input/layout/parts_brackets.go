package layout

import (
	"cmp"
	"encoding/json"
	"iter"
	"strings"

	"escapebot/internal/text"
)

// This file reads the parts that are written as a function's arguments: `n = 2, edges = [[1,2]]`.

// skipPunctuation moves to the next value, past some signs and an argument's name. Any of those shows that the case is arguments.
func (p *partReader) skipPunctuation(signs string) {
	for {
		p.Rest, _ = p.Rest.Skip()
		length := nameLength(p.Rest)
		if p.Rest != "" && strings.IndexByte(signs, p.Rest[0]) >= 0 {
			length = 1
		}
		if length == 0 {
			return
		}
		p.Rest, p.c.Literal = p.Rest[length:], true
	}
}

// nameLength is that of the `k =` that a text begins with, or 0.
func nameLength(from Cursor) int {
	const longest = 40
	glance := string(from[:min(len(from), longest)])
	after := strings.TrimLeftFunc(glance, isNamePart)
	sign := strings.TrimLeft(after, " ")
	if len(after) == len(glance) || Digits(glance[:1]) || !strings.HasPrefix(sign, "=") {
		return 0
	}
	return len(glance) - len(sign) + 1
}

// AfterArgumentName returns what follows a comma and a name, either of which may be missing.
func AfterArgumentName(from Cursor) Cursor {
	from, _ = from.Skip()
	from, _ = Cursor(strings.TrimPrefix(string(from), ",")).Skip()
	from, _ = from[nameLength(from):].Skip()
	return from
}

// skipArgument moves to what may be cells or words, in which a comma or `a=` is punctuation only before a bracket or a quote.
func (p *partReader) skipArgument() {
	if next := AfterArgumentName(p.Rest); next != "" && strings.IndexByte(`[{"'`, next[0]) >= 0 {
		p.Rest = next
	}
	p.Rest, _ = p.Rest.Skip()
}

func (p *partReader) startsQuoted() bool {
	_, _, isQuoted := cutString(AfterArgumentName(p.Rest))
	return isQuoted
}

// cutString takes the text in quotes that a cursor is at, if it is at one.
func cutString(from Cursor) (word string, rest Cursor, found bool) {
	if from == "" || from[0] != '"' && from[0] != '\'' {
		return "", from, false
	}
	for end := 1; end < len(from) && from[end] != '\n'; end++ {
		switch from[end] {
		case '\\':
			end++
		case from[0]:
			if json.Unmarshal([]byte(from[:end+1]), &word) != nil {
				word = string(from[1:end])
			}
			return word, from[end+1:], true
		}
	}
	return "", from, false
}

// cutBrackets takes the list that a cursor is at.
func cutBrackets(from Cursor) (list, rest Cursor, isClosed bool) {
	for at, depth := 0, 0; at < len(from); at++ {
		switch from[at] {
		case '[', '{':
			depth++
		case ']', '}':
			if depth--; depth == 0 {
				return from[:at+1], from[at+1:], true
			}
		case '"', '\'':
			if _, after, isQuoted := cutString(from[at:]); isQuoted {
				at = len(from) - len(after) - 1
			}
		}
	}
	return from, "", false
}

// literal takes a part's list in brackets, if it is written so. A word may begin with a bracket too, so words need their quotes.
func (p *partReader) literal(part *Part, length int) (list Cursor, found bool, _ error) {
	next := AfterArgumentName(p.Rest)
	if next == "" || next[0] != '[' && next[0] != '{' {
		return "", false, nil
	}
	inside := strings.TrimLeft(string(next), "[{ \r\n")
	if part.IsWord && length > 0 && !p.c.Literal && !strings.HasPrefix(inside, `"`) && !strings.HasPrefix(inside, "'") {
		return "", false, nil
	}
	list, rest, isClosed := cutBrackets(next)
	if !isClosed {
		return "", false, text.Say("A bracket of `%s` is never closed, so it may be cut short.", "`%s` 목록의 괄호가 닫히지 않았어요. 중간에 잘렸을 수 있어요.", part.Name)
	}
	p.Rest, p.c.Literal = rest, true
	return list, true, nil
}

// itemsOf yields those of a list in brackets, as they are written.
func itemsOf(list Cursor) iter.Seq[Cursor] {
	return func(yield func(Cursor) bool) {
		for rest := list[1 : len(list)-1]; ; {
			if rest = Cursor(strings.TrimLeft(string(rest), ", \t\r\n")); rest == "" {
				return
			}
			_, after, isQuoted := cutString(rest)
			if rest[0] == '[' || rest[0] == '{' {
				_, after, _ = cutBrackets(rest)
			} else if end := strings.IndexAny(string(rest), ", \t\r\n"); !isQuoted {
				after = rest[min(uint(end), uint(len(rest))):]
			}
			if !yield(rest[:len(rest)-len(after)]) {
				return
			}
			rest = after
		}
	}
}

// hasValue reports whether more than punctuation is left.
func (p *partReader) hasValue() bool {
	p.skipPunctuation(",[]{}")
	return p.Rest != ""
}

// listInBrackets reads a list to its end. Brackets within it matter only around records.
func (p *partReader) listInBrackets(part *Part, length int, list Cursor) (err error) {
	after, origin := p.Rest, p.origin
	defer func() { p.Rest, p.origin = after, origin }()
	p.origin = "" // a line's number would tell little
	if inside, _ := list[1:].Skip(); part.Shape == Records && IsLiteral(string(inside)) {
		err = p.recordsInBrackets(part, list)
	} else {
		for p.Rest = list; err == nil && p.hasValue(); {
			err = p.items(part, 1)
		}
	}
	if found := part.Len(&p.c); err == nil && length >= 0 && found != length {
		return wrongLength(part, found, length)
	}
	return err
}

func (p *partReader) recordsInBrackets(part *Part, list Cursor) error {
	for record := range itemsOf(list) {
		p.Rest = record
		var err error
		for i := 0; i < len(part.Fields) && err == nil; i++ {
			err = p.field(&part.Fields[i])
		}
		if err != nil || p.hasValue() {
			return text.Say("%s is not a record of `%s`.", "%s 항목은 `%s` 형식의 레코드가 아니에요.", text.Code(string(record)), part)
		}
	}
	return nil
}

func wrongLength(part *Part, found, length int) text.Text {
	return text.Say("The list `%s` has %s, and should have %d.", "`%s` 목록의 항목이 %s인데, %d개여야 해요.", part.Name, text.Counted(found, "%d item", "%d items", "%d개"), length)
}

// tableInBrackets reads rows that are lists or texts. They may differ in length if the rules give no width.
func (p *partReader) tableInBrackets(part *Part, length, width int, list Cursor) error {
	column := &p.c.Columns[part.Column]
	for row := range itemsOf(list) {
		before := len(column.Cells)
		if packed, _, isQuoted := cutString(row); isQuoted {
			column.Cells = append(column.Cells, Symbols(packed)...)
		} else if err := column.addCells(row); err != nil {
			return err
		}
		if found := len(column.Cells) - before; width >= 0 && found != width {
			return text.Join(": ", text.Verbatim("`"+part.Name+"`"), RowLength(len(column.Ends)+1, found, width))
		}
		column.Ends = append(column.Ends, len(column.Cells))
	}
	if length >= 0 && len(column.Ends) != length {
		return wrongLength(part, len(column.Ends), length)
	}
	return nil
}

func (c *Column) addCells(row Cursor) error {
	notARow := func() error {
		return text.Say("%s is not a row of cells.", "%s 항목은 칸들로 된 행이 아니에요.", text.Code(string(row)))
	}
	if _, _, isClosed := cutBrackets(row); !isClosed || row[0] != '[' && row[0] != '{' {
		return notARow()
	}
	for item := range itemsOf(row) {
		word, _, _ := cutString(item)
		cell, isCell := ParseSymbol(cmp.Or(word, string(item)))
		if !isCell {
			return notARow()
		}
		c.Cells = append(c.Cells, cell)
	}
	return nil
}

// countItems is for a list that a cursor is at.
func countItems(from Cursor) (count int) {
	if list, _, isClosed := cutBrackets(from); isClosed {
		for range itemsOf(list) {
			count++
		}
	}
	return count
}

func opensTable(from Cursor) bool {
	inside, _ := from[min(len(from), 1):].Skip()
	return IsLiteral(string(from)) && IsLiteral(string(inside))
}
