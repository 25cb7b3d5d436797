package rules

import (
	"slices"
	"strings"

	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// names gives a printed formula the results, besides the case's own names.
func (f *findings) names(printed *formula.Formula) formula.Names {
	given := f.Names.Of(printed)
	return func(name string) formula.Term {
		switch {
		case printed.UsesOwn(name):
		case slices.Contains(syntax.RouteResults, name):
			return formula.Fixed(f.ofRoute(name))
		case slices.Contains(syntax.WaveResults, name):
			return formula.Fixed(f.ofWave(name))
		case slices.Contains(syntax.RegionResults, name):
			return formula.Fixed(f.ofRegions(name))
		case name == "diameter":
			return formula.Fixed(formula.Int(f.diameter.Cost))
		case name == "open":
			return formula.Fixed(formula.Int(f.Open()))
		}
		return given(name)
	}
}

func (f *findings) ofRoute(name string) formula.Value {
	moves := f.found.Cost
	if f.route.Wins() {
		moves = f.route.Len()
	}
	node := func(step int) formula.Value { return formula.Int(f.Cell(f.route.States[step]) + f.Rules.Base) }
	switch {
	case name == "cost":
		return formula.Int(f.found.Cost)
	case name == "moves":
		return formula.Int(moves)
	case name == "cells":
		return formula.Int(moves + 1)
	case name == "start" && f.Rules.IsGraph:
		return node(0)
	case name == "start":
		return board.ValueOf(f.Names.Spelled().Cells[f.Cell(f.route.States[0])])
	case f.Rules.IsGraph:
		return formula.View(moves+1, node)
	}
	var letters strings.Builder
	for _, pick := range f.route.Picks {
		letters.WriteString(f.Letter(pick))
	}
	return formula.Text(letters.String())
}

func (f *findings) ofWave(name string) formula.Value {
	switch name {
	case "reached":
		return formula.Int(f.wave.Reached())
	case "missed":
		return formula.Int(f.wave.Missed())
	case "farthest":
		return formula.Int(f.wave.Farthest())
	case "parents":
		return formula.Numbers(f.parents)
	}
	all := f.wave.Distances()
	if f.Rules.IsGraph {
		return formula.Numbers(all)
	}
	return formula.View(len(all)/f.Cols, func(row int) formula.Value { return formula.Numbers(all[row*f.Cols:][:f.Cols]) })
}

func (f *findings) ofRegions(name string) formula.Value {
	groups := f.regions.Groups
	switch name {
	case "regions":
		return formula.Int(len(groups))
	case "groups":
		return f.regions.Value()
	}
	figures := make([]int, len(groups))
	for i, group := range groups {
		figures[i] = group.Size
		if name == "sums" {
			figures[i] = group.Sum
		}
	}
	slices.Sort(figures)
	return formula.Numbers(figures)
}
