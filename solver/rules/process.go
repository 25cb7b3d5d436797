package rules

import (
	"cmp"
	"context"

	"escapebot/internal/budget"
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/graph"
	"escapebot/solver/rules/replay"
	"escapebot/solver/rules/syntax"
)

// findings is what the searches that the `print` clauses need have found on one board.
type findings struct {
	*board.Board
	found    solver.Found // whether there is a route, and its cost
	route    solver.Route // unless only those are needed; it does not win if there is none
	wave     *board.Wave
	parents  []int
	regions  *board.Regions
	diameter board.Pair

	isPrinted bool
}

// purpose is what a case is searched for.
type purpose uint8

const (
	toPrint purpose = iota
	toShow
)

func (c *compiled) process(ctx context.Context, of layout.Content) (solver.Result, error) {
	if c.Loop != nil {
		return c.loop(ctx, of)
	}
	f, output, err := c.solve(ctx, of, toShow)
	if err != nil {
		return solver.Result{}, err
	}
	summary, shown, err := c.show(ctx, f)
	return solver.Result{Output: output, Summary: summary, Replay: shown}, err
}

// output is process without the explanation.
func (c *compiled) output(ctx context.Context, of layout.Content) (string, error) {
	if c.Loop != nil {
		return c.looping(of).output(ctx)
	}
	_, output, err := c.solve(ctx, of, toPrint)
	return output, cmp.Or(err, ctx.Err())
}

// solve is for rules that have no loop.
func (c *compiled) solve(ctx context.Context, of layout.Content, why purpose) (*findings, string, error) {
	f, err := c.find(ctx, c.namesOf(of), why)
	if err != nil {
		return nil, "", err
	}
	output, err := c.print(ctx, f)
	f.isPrinted = true
	return f, output, err
}

func (c *compiled) find(ctx context.Context, names board.Names, why purpose) (*findings, error) {
	b, err := c.board(ctx, names, nil)
	if err != nil {
		return nil, err
	}
	if c.flaw != nil {
		b = b.Flawed(c.flaw)
	}
	f, w := &findings{Board: b}, b.Walker(ctx)
	switch {
	case !c.WantsRoute():
	case why == toShow || c.Wants("route", "start") || c.Priced() && c.Wants("moves", "cells"):
		var route solver.Route
		route, err = w.Route(b.Starts)
		f.take(route)
	default:
		f.found, err = w.Least(b.Starts)
	}
	if c.Wants(syntax.WaveResults...) && err == nil {
		f.wave, err = w.Wave(b.Starts)
	}
	if c.Wants("parents") && err == nil {
		f.parents, err = w.Parents(f.wave)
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

// take makes a route, which need not win, the one that was found.
func (f *findings) take(route solver.Route) {
	if f.route = route; route.Wins() {
		f.found = solver.Found{Wins: true, Cost: route.Cost() - route.Costs[0]}
	}
}

// findRegions leaves out whatever else the rules have for their other results.
func findRegions(ctx context.Context, w *board.Walker) (*board.Regions, error) {
	if w.Layers > 1 || w.Rules.Says("fire", "to", "break") {
		b, err := board.New(ctx, w.Rules.ForRegions(), w.Names, nil)
		if err != nil {
			return nil, err
		}
		w = b.Walker(ctx)
	}
	return w.Regions()
}

// show gives the summary and the replay of the most telling search.
func (c *compiled) show(ctx context.Context, f *findings) (summary text.Text, shown solver.Replay, _ error) {
	switch stage := c.stage(f.Board); {
	case !stage.HasPlaces() && c.Until == nil:
		summary, shown = stage.Unwalled(), solver.Still(stage.Opening())
	case f.route.Wins():
		summary, shown = stage.Route(f.route)
	case c.WantsRoute():
		return deadEnd(ctx, stage)
	case f.regions != nil:
		summary, shown = stage.Regions(f.regions)
	case c.Wants("diameter") && f.diameter.Cost == 0 && !c.story.Stuck.IsEmpty():
		summary, shown = c.story.Stuck, solver.Still(stage.Opening())
	case c.Wants("diameter") && f.diameter.From >= 0:
		return stage.Pair(ctx, f.diameter)
	case f.wave != nil && c.IsGraph:
		summary, shown = stage.GraphWave(f.wave, f.parents)
	case f.wave != nil:
		summary, shown = stage.Wave(f.wave)
	default:
		asked, err := c.mostAsked(ctx, f)
		if asked != nil && err == nil {
			return stage.Asked(ctx, asked)
		}
		return stage.Unwalled(), solver.Still(stage.Opening()), err
	}
	return summary, shown, nil
}

// deadEnd gets half of the time that is left, and the answer stands without it.
func deadEnd(ctx context.Context, stage replay.Stage) (text.Text, solver.Replay, error) {
	half, cancel := budget.HalfOfTimeLeft(ctx)
	defer cancel()
	if reason, shown, err := stage.DeadEnd(half); err == nil {
		return reason, shown, nil
	}
	return text.Say("there is no route; there was no time or room left to work out why", "경로가 없어요. 이유까지 찾기에는 시간이나 메모리가 모자랐어요"), solver.Still(stage.Opening()), ctx.Err()
}

// mostAsked returns the node that the line's `dist` is about, or nil. It is counted while the findings are printed.
func (c *compiled) mostAsked(ctx context.Context, f *findings) (*graph.Asked, error) {
	if !c.Uses("dist(") {
		return nil, nil
	}
	if c.Loop != nil {
		f.Names.ForgetAsked() // which was for the other values
		if c.Loop.By != nil {
			_, _ = f.eval(ctx, c.Loop.By) // it has been worked out before, or has no value
		}
	}
	if !f.isPrinted {
		if _, err := c.print(ctx, f); err != nil {
			return nil, err
		}
	}
	return f.Names.MostAsked(ctx)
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
