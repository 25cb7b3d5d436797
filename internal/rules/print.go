package rules

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/grammar"
	"escapebot/internal/rules/board"
	"escapebot/internal/rules/formula"
	"escapebot/internal/rules/syntax"
	"escapebot/internal/text"
)

// maxOutput is the most bytes that a case may print.
const maxOutput = 64 << 20

func checkSize(output int) error {
	if output <= maxOutput {
		return nil
	}
	return text.Say("These rules print more than %d MB, which is the limit.", "이 규칙의 출력이 한도인 %dMB를 넘어요.", maxOutput>>20)
}

// eval works out what a clause prints. Its error is formula.ErrEmpty where `else` is printed instead.
func (f *findings) eval(printed *formula.Formula) (formula.Value, error) {
	if f.trip == nil && syntax.NeedsRoute(printed) {
		return nil, formula.ErrEmpty
	}
	return printed.Eval(f.value)
}

// print gives a line for each clause, but only one where all need a route and there is none.
func (c *compiled) print(f *findings) (string, error) {
	if f.trip == nil && !slices.ContainsFunc(c.Prints, func(p *formula.Formula) bool { return !syntax.NeedsRoute(p) }) {
		return c.Else, nil
	}
	lines, size := make([]string, len(c.Prints)), 0
	for i, printed := range c.Prints {
		var err error
		lines[i], err = c.printOne(f, printed)
		size += len(lines[i])
		if err := cmp.Or(err, checkSize(size)); err != nil {
			return "", err
		}
	}
	return strings.Join(lines, "\n"), nil
}

func (c *compiled) printOne(f *findings, printed *formula.Formula) (string, error) {
	asJSON := c.json || f.Literal
	if printed.Is("distances") && !asJSON {
		return distanceLines(f.wave), nil
	}
	value, err := f.eval(printed)
	items, isList := formula.Items(value)
	switch {
	case errors.Is(err, formula.ErrEmpty) || isList && len(items) == 0:
		return c.Else, nil
	case err != nil:
		return "", err
	case isList && asJSON:
		encoded, err := json.Marshal(value)
		return string(encoded), err
	default:
		return plainly(value), nil
	}
}

// distanceLines prints the table without holding it, since it may have millions of cells.
func distanceLines(w *board.Wave) string {
	var table strings.Builder
	table.Grow((len(strconv.Itoa(w.Farthest())) + 2) * len(w.Cells))
	line, distances := []byte(nil), make([]int, w.Cols)
	for row := range w.Rows {
		w.Distances(row, distances)
		line = grammar.AppendLine(line[:0], distances...)
		table.Write(line)
	}
	return strings.TrimSuffix(table.String(), "\n")
}

// plainly writes a list with spaces, and a list of lists or of groups with a line for each.
func plainly(value formula.Value) string {
	switch value := value.(type) {
	case float64:
		return strconv.FormatFloat(value, 'f', -1, 64)
	case *formula.Group:
		return fmt.Sprint(value.Size, value.Sum, value.Top, value.Left, value.Bottom, value.Right, value.Edge)
	}
	items, isList := formula.Items(value)
	if !isList {
		return fmt.Sprint(value)
	}
	words, gap := make([]string, len(items)), " "
	for i, item := range items {
		words[i] = plainly(item)
		if _, isGroup := item.(*formula.Group); isGroup || formula.IsList(item) {
			gap = "\n"
		}
	}
	return strings.Join(words, gap)
}
