package infer

import (
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/limits"
)

// nameBoard makes the first table the grid, since more can be assumed of that. It returns its sizes if they are not in the input.
func (o *outline) nameBoard() (fixed string) {
	i := slices.IndexFunc(o.parts, func(p *part) bool { return p.shape == layout.Table })
	if i < 0 {
		return ""
	}
	table := o.parts[i]
	switch rows, cols := table.length.lone(), table.width.lone(); {
	case rows != nil && rows == cols:
		rows.name = "side"
	case rows != nil && cols != nil:
		rows.name, cols.name = "rows", "cols"
	case table.length == nil && table.width == nil:
	case table.length.of[0] == nil && table.width.of[0] == nil:
		fixed = "rows=" + table.length.String() + " cols=" + table.width.String()
	default:
		return ""
	}
	table.name, table.shape = "grid", layout.Board
	return fixed
}

// nameGraph looks for records whose first two fields are nodes, and returns the clauses that say so.
func (o *outline) nameGraph() string {
	for _, list := range o.parts {
		for _, count := range o.parts {
			if base, isGraph := linksNodes(list, count); isGraph {
				count.name, list.fields[0].name, list.fields[1].name = "nodes", "a", "b"
				return "; link a > b" + [...]string{"; base 0", ""}[base]
			}
		}
	}
	return ""
}

// linksNodes reports whether a list's records begin with two of so many nodes, and which is the first of those.
func linksNodes(list, count *part) (base int, isGraph bool) {
	if len(list.fields) < 2 || !list.fields[0].isNumber() || !list.fields[1].isNumber() || !count.isNumber() || list.length.lone() == count {
		return 0, false
	}
	fits, isTight, links, loops := [2]bool{true, true}, false, 0, 0
	for of := range count.words {
		from, to, nodes := list.fields[0].numbers(of), list.fields[1].numbers(of), count.numbers(of)[0]
		for i := range from {
			ends := limits.Of(from[i], to[i])
			for base := range fits {
				fits[base] = fits[base] && ends.Least >= base && ends.Most < base+nodes
			}
			if links, isTight = links+1, isTight || ends.Most >= nodes-1; ends.Len() == 1 {
				loops++
			}
		}
	}
	if fits[1] {
		base = 1
	}
	return base, fits[base] && isTight && 4*loops < links
}

// nameOthers gives the rest the names that statements mostly have.
func (o *outline) nameOthers() {
	taken, isSize := map[string]bool{}, map[*part]bool{}
	var all []*part
	for _, p := range o.parts {
		all = append(append(all, p), p.fields...)
	}
	for _, p := range all {
		taken[p.name] = true
		for _, s := range []*size{p.length, p.width} {
			if s != nil {
				isSize[s.of[0]], isSize[s.of[1]] = true, true
			}
		}
	}
	for _, p := range all {
		names := "A B C D"
		switch isField := !slices.Contains(o.parts, p); {
		case isField:
			names = "a b c d e f g h"
		case p.shape == layout.Records:
			names = "E F G"
		case p.shape == layout.Single && p.isWord:
			names = "s t u"
		case isSize[p] && taken["nodes"]:
			names = "M N L"
		case isSize[p]:
			names = "N M L"
		case p.shape == layout.Single:
			names = "K P Q R X Y Z"
		}
		for i, choices := 0, strings.Fields(names); p.name == ""; i++ {
			name := choices[min(i, len(choices)-1)]
			if i >= len(choices) {
				name += strconv.Itoa(i - len(choices) + 2)
			}
			if !taken[name] {
				p.name, taken[name] = name, true
			}
		}
	}
}
