package infer

import (
	"encoding/json"
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/lazy"
)

var argumentName = lazy.Regexp(`(^|[,\n])\s*[\pL_]\w*\s*=`)

// isCall reports whether a sample is a function's arguments, with commas or line breaks between them.
func isCall(sample string) bool {
	values := strings.ReplaceAll(argumentName().ReplaceAllString(strings.TrimSpace(sample), "$1"), "'", `"`)
	isJSON := json.Valid([]byte("["+values+"]")) || json.Valid([]byte("["+strings.ReplaceAll(values, "\n", ",")+"]"))
	return isJSON && strings.ContainsAny(sample, `["',=`)
}

// readCalls returns nil if the samples' arguments differ in kind, or are of a kind that a line cannot describe.
func readCalls(samples []string) *outline {
	var calls [][]signature.Value
	for _, sample := range samples {
		if calls = append(calls, signature.Values(sample)); len(calls[len(calls)-1]) != len(calls[0]) {
			return nil
		}
	}
	o := &outline{}
	for i := range calls[0] {
		p := argumentOf(column(calls, i))
		if p == nil {
			return nil
		}
		o.parts = append(o.parts, p)
	}
	for i, p := range o.parts {
		if p.shape == layout.Table {
			o.settleTable(i, column(calls, i))
		}
	}
	return o
}

func column[T any](rows [][]T, i int) (all []T) {
	for _, row := range rows {
		all = append(all, row[i])
	}
	return all
}

// argumentOf takes one argument of each sample. Any list of lists is first taken for a table.
func argumentOf(values []signature.Value) *part {
	depth, items := 0, make([][]signature.Value, len(values))
	for i, v := range values {
		if depth, items[i] = max(depth, v.Depth()), v.Items; (v.Items == nil) != (values[0].Items == nil) {
			return nil
		}
	}
	isRagged := func(rows []signature.Value) bool {
		return slices.ContainsFunc(rows, func(row signature.Value) bool { return row.Items == nil || widthOf(row) != widthOf(rows[0]) })
	}
	switch {
	case depth == 0:
		return partOf(layout.Single, slices.Collect(slices.Chunk(values, 1)))
	case depth == 1 && arePictures(items):
		return &part{shape: layout.Table}
	case depth == 1:
		return partOf(layout.Sequence, items)
	case depth == 2 && !slices.ContainsFunc(items, isRagged):
		return &part{shape: layout.Table}
	default:
		return nil
	}
}

func widthOf(row signature.Value) int { return max(len(row.Items), len([]rune(row.Word))) }

// partOf returns nil unless the values are all whole numbers, or all texts.
func partOf(shape layout.Shape, cases [][]signature.Value) *part {
	all := slices.Concat(cases...)
	p := &part{shape: shape, words: make([][]string, len(cases)), isWord: len(all) > 0 && all[0].Quoted}
	for i, values := range cases {
		for _, v := range values {
			if p.words[i] = append(p.words[i], v.Word); v.Quoted != p.isWord || !v.Quoted && isWord(v.Word) {
				return nil
			}
		}
	}
	return p
}

// arePictures reports whether lists of texts are the rows of grids, and not words that happen to be as long.
func arePictures(cases [][]signature.Value) bool {
	hasSigns, hasSpaces := false, false
	for _, rows := range cases {
		for _, row := range rows {
			hasSigns, hasSpaces = hasSigns || strings.Trim(row.Word, "abcdefghijklmnopqrstuvwxyz") != "", hasSpaces || strings.ContainsAny(row.Word, " :")
			if !row.Quoted || widthOf(row) != widthOf(rows[0]) {
				return false
			}
		}
	}
	isWide := slices.ContainsFunc(cases, func(rows []signature.Value) bool { return len(rows) > 1 && widthOf(rows[0]) > 1 })
	return isWide && hasSigns && !hasSpaces
}

// settleTable gives a table its sizes if they are among the numbers before it, and makes records of its rows if they look like those.
func (o *outline) settleTable(at int, values []signature.Value) {
	table := o.parts[at]
	var heights, widths []int
	for _, v := range values {
		if heights = append(heights, len(v.Items)); len(v.Items) > 0 {
			widths = append(widths, widthOf(v.Items[0]))
		}
	}
	earlier := func(want []int, but *part) *size {
		i := slices.IndexFunc(o.parts[:at], func(p *part) bool { return p != but && p.isNumber() && slices.Equal(allNumbers(p), want) })
		if i < 0 {
			return nil
		}
		return &size{form: forms[0], of: [2]*part{o.parts[i], o.parts[i]}}
	}
	rows := earlier(heights, nil)
	cols := earlier(widths, rows.lone())
	if cols == nil && slices.Equal(heights, widths) {
		cols = rows
	}
	records := recordsOf(values, widths)
	isGraph := records != nil && slices.ContainsFunc(o.parts, func(count *part) bool { _, links := linksNodes(records, count); return links })
	switch {
	case isGraph:
		*table = *records
	case rows != nil && cols != nil:
		table.length, table.width = rows, cols
	case records != nil && !slices.Equal(heights, widths) && (widths[0] == 2 || slices.Min(heights) < slices.Max(heights)),
		records != nil && slices.ContainsFunc(records.fields, hasLongWords):
		*table = *records
	}
}

func allNumbers(p *part) (all []int) {
	for of := range p.words {
		all = append(all, p.numbers(of)...)
	}
	return all
}

func hasLongWords(p *part) bool {
	return p.isWord && slices.ContainsFunc(slices.Concat(p.words...), func(word string) bool { return len([]rune(word)) > 1 })
}

// recordsOf returns nil unless all of a table's rows are short lists of one length.
func recordsOf(tables []signature.Value, widths []int) *part {
	if slices.Min(widths) != slices.Max(widths) || widths[0] > mostFields || widths[0] == 0 {
		return nil
	}
	list := &part{shape: layout.Records}
	for i := range widths[0] {
		cases := make([][]signature.Value, len(tables))
		for of, table := range tables {
			for _, row := range table.Items {
				if row.Items == nil {
					return nil
				}
				cases[of] = append(cases[of], row.Items[i])
			}
		}
		if list.fields = append(list.fields, partOf(layout.Single, cases)); list.fields[i] == nil {
			return nil
		}
	}
	return list
}
