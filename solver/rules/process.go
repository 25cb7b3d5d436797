package rules

import (
	"context"
	"slices"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// findings is what the searches that the `print` clauses need have found on one board.
type findings struct {
	*board.Board
	route    solver.Route // it does not win if there is none
	wave     *board.Wave
	regions  *board.Regions
	diameter board.Pair
}

func (c *compiled) process(ctx context.Context, of layout.Content) (solver.Result, error) {
	if c.Loop != nil {
		return c.loop(ctx, of)
	}
	f, output, err := c.solve(ctx, of)
	if err != nil {
		return solver.Result{}, err
	}
	summary, shown, err := c.show(ctx, f)
	return solver.Result{Output: output, Summary: summary, Replay: shown}, err
}

// output is process without the explanation.
func (c *compiled) output(ctx context.Context, of layout.Content) (string, error) {
	if c.Loop != nil {
		result, err := c.loop(ctx, of)
		return result.Output, err
	}
	_, output, err := c.solve(ctx, of)
	return output, err
}

// solve is for rules that have no loop.
func (c *compiled) solve(ctx context.Context, of layout.Content) (*findings, string, error) {
	f, err := c.find(ctx, of, board.NamesOf(c.Rules, of))
	if err != nil {
		return nil, "", err
	}
	output, err := c.print(ctx, f)
	return f, output, err
}

func (c *compiled) find(ctx context.Context, of layout.Content, names board.Names) (*findings, error) {
	if err := budget.Ask(ctx, budget.Planning, of.Area(), board.CellBytes); err != nil {
		return nil, err
	}
	plan, err := c.plan(ctx, of, names)
	if err != nil {
		return nil, err
	}
	b, err := plan.Board(ctx, nil)
	if err != nil {
		return nil, err
	}
	f, w := &findings{Board: b}, b.Walker(ctx)
	if c.WantsRoute() {
		f.route, err = w.Route(b.Starts)
	}
	if c.Wants(syntax.WaveResults...) && err == nil {
		f.wave, err = w.Wave(b.Starts)
	}
	if c.Wants("diameter") && err == nil {
		f.diameter, err = w.Diameter()
	}
	if c.Wants(syntax.RegionResults...) && err == nil {
		f.regions, err = findRegions(ctx, w)
	}
	if c.adopt != nil && err == nil {
		err = c.adopt(f)
	}
	return f, err
}

// findRegions leaves out whatever else the rules have for their other results.
func findRegions(ctx context.Context, w *board.Walker) (*board.Regions, error) {
	if w.Layers > 1 || w.Rules.Says("fire", "to", "break") {
		b, err := board.New(ctx, w.Rules.ForRegions(), w.Content, w.Names, nil)
		if err != nil {
			return nil, err
		}
		w = b.Walker(ctx)
	}
	return w.Regions()
}

// value makes the findings a formula.Values.
func (f *findings) value(name string) formula.Value {
	switch {
	case slices.Contains(syntax.RouteResults, name):
		return f.ofRoute(name)
	case slices.Contains(syntax.WaveResults, name):
		return f.ofWave(name)
	case slices.Contains(syntax.RegionResults, name):
		return f.ofRegions(name)
	case name == "diameter":
		return f.diameter.Cost
	case name == "open":
		return f.Open()
	default:
		return f.Names[name]
	}
}

func (f *findings) ofRoute(name string) formula.Value {
	moves := f.route.Len()
	switch name {
	case "cost":
		return f.route.Cost() - f.route.Costs[0]
	case "moves":
		return moves
	case "cells":
		return moves + 1
	case "start":
		return board.ValueOf(f.Cells[f.Cell(f.route.States[0])])
	}
	letters := []byte(f.route.Moves) // in a game, a side's move is its letter
	for _, pick := range f.route.Picks {
		letters = append(letters, f.Moves[pick].Letter())
	}
	return string(letters)
}

func (f *findings) ofWave(name string) formula.Value {
	switch name {
	case "reached":
		return f.wave.Reached()
	case "missed":
		return f.wave.Missed()
	case "farthest":
		return f.wave.Farthest()
	default:
		return f.wave.Distances()
	}
}

func (f *findings) ofRegions(name string) formula.Value {
	groups := f.regions.Groups
	switch name {
	case "regions":
		return len(groups)
	case "groups":
		return groups
	}
	figures := make([]int, len(groups))
	for i, group := range groups {
		figures[i] = group.Size
		if name == "sums" {
			figures[i] = group.Sum
		}
	}
	slices.Sort(figures)
	return figures
}

// show gives the summary and the replay of the most telling search.
func (c *compiled) show(ctx context.Context, f *findings) (summary text.Text, shown solver.Replay, _ error) {
	switch stage := c.stage(f.Board); {
	case f.route.Wins():
		summary, shown = stage.Route(f.route)
	case c.WantsRoute():
		return stage.DeadEnd(ctx)
	case f.regions != nil:
		summary, shown = stage.Regions(f.regions)
	case c.Wants("diameter") && f.diameter.Cost == 0 && !c.story.Stuck.IsEmpty():
		summary, shown = c.story.Stuck, solver.Still(stage.Opening())
	case c.Wants("diameter") && f.diameter.From >= 0:
		return stage.Pair(ctx, f.diameter)
	case f.wave != nil:
		summary, shown = stage.Wave(f.wave)
	default:
		summary, shown = text.Say("%s without a wall", "벽이 아닌 칸은 %s", text.Cells(f.Open())), solver.Still(stage.Opening())
	}
	return summary, shown, nil
}

// firstBoard is that of firstPlan. The layout has checked the case, so only the budget can make it fail.
func (c *compiled) firstBoard(of layout.Content, moves []board.Move) (*board.Board, error) {
	plan, err := c.firstPlan(of)
	if err != nil {
		return nil, err
	}
	return plan.Board(c.request, moves)
}

func (c *compiled) opening(of layout.Content) render.Scene {
	b, err := c.firstBoard(of, []board.Move{})
	if err != nil {
		return refusedScene()
	}
	return c.stage(b).Opening()
}
