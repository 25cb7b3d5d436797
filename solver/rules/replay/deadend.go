package replay

import (
	"cmp"
	"context"
	"slices"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

var (
	noStart = text.Say("there is no open cell to start on", "출발할 수 있는 칸이 없어요")
	noRoute = text.Say("no route reaches the goal", "도착 칸까지 가는 길이 없어요")
)

// DeadEnd tells and shows why there is no route. It blames the limit or the fire only if there is a route without it.
func (s Stage) DeadEnd(ctx context.Context) (text.Text, solver.Replay, error) {
	switch {
	case s.Starts == nil && s.Rules.IsGraph:
		return noStartNode, solver.Still(s.Opening()), nil
	case s.Starts == nil:
		return noStart, solver.Still(s.Opening()), nil
	}
	if s.Rules.Limit != nil {
		free, route, err := s.without(ctx, func(r *syntax.Rules) { r.Limit = nil })
		switch {
		case ctx.Err() != nil:
			return text.Text{}, solver.Replay{}, ctx.Err()
		case err != nil:
			s.isLimited = true
		case route.Wins():
			_, replay := free.Route(route)
			return text.Say("the best route takes %s, and the limit is %d", "가장 좋은 경로(%s)도 제한(%d)을 넘어요", s.words().Cost(route.Cost()), s.CostBound-1), replay, nil
		case s.Rules.Remembers() || s.Rules.IsGraph: // what is counted must not depend on the limit
			s = free
		}
	}
	if s.Rules.Fire != nil && !s.isLimited {
		calm, route, err := s.without(ctx, func(r *syntax.Rules) { r.Fire, r.Spared = nil, nil })
		switch {
		case ctx.Err() != nil:
			return text.Text{}, solver.Replay{}, ctx.Err()
		case err != nil:
		case route.Wins():
			return s.cutOff(ctx)
		case !s.Story.Stuck.IsEmpty():
			return s.walledIn(ctx, calm)
		}
	}
	reason, replay, err := s.exhausted(ctx)
	if !s.isLimited && (s.Rules.Remembers() || s.Rules.IsGraph) {
		reason = cmp.Or(s.Story.Stuck, reason)
	}
	return reason, replay, err
}

// exhausted shows all that can be reached.
func (s Stage) exhausted(ctx context.Context) (text.Text, solver.Replay, error) {
	switch {
	case !s.HasPlaces():
		return s.statesRanOut(ctx)
	case s.Rules.Pieces != nil:
		return s.piecesRanOut(ctx)
	case s.Rules.Drifts != nil && !s.Priced && !s.isLimited:
		if reason, replay, err := s.overtaken(ctx); err != nil || !reason.IsEmpty() {
			return reason, replay, err
		}
	}
	found, err := s.Walker(ctx).Wave(s.Starts)
	switch {
	case err != nil:
		return text.Text{}, solver.Replay{}, err
	case !s.Rules.IsGraph:
		return s.whyStuck(found), s.newWave(found, s.Starts).asSearch(), nil
	}
	r := s.newRanking(found, s.Starts)
	reached := slices.Sorted(slices.Values(r.nodes[r.ends[0]:]))
	only := text.Say("%s can be reached: %s", "닿을 수 있는 %s: %s", s.Story.node().Count(len(reached)), s.listNodes(reached))
	return text.Join("; ", s.whyStuck(found), only), r.replay(fromTheStart), nil
}

func (s Stage) noneWithinLimit() text.Text {
	return text.Say("there is no route within the limit of %d", "제한(%d) 안에서는 경로가 없어요", s.CostBound-1)
}

// reach is the wave from the starts.
func (s Stage) reach(ctx context.Context) (wave, error) {
	found, err := s.Walker(ctx).Wave(s.Starts)
	if err != nil {
		return wave{}, err
	}
	return s.newWave(found, s.Starts), nil
}

func (w wave) asSearch() solver.Replay {
	return scenes.WaveWords{Progress: text.StepOf, Event: w.tellSearch}.Replay(w.Wave, w.search)
}

// without searches the board with a clause taken out. Its states may then never run out, which is errEnough.
func (s Stage) without(ctx context.Context, drop func(*syntax.Rules)) (Stage, solver.Route, error) {
	rules := new(*s.Rules)
	drop(rules)
	b, err := board.New(ctx, rules, s.Names, s.Moves)
	if err != nil {
		return s, solver.Route{}, err
	}
	s.Board, s.kept = b, &kept{}
	w := s.Walker(ctx)
	if rules.Remembers() {
		err = s.bounded(w.Endless(s.Starts), 0).Spread(ctx, func(_ int, states []solver.State, _ int) bool { return !slices.ContainsFunc(states, s.Wins) })
	}
	if err != nil {
		return s, solver.Route{}, err
	}
	route, err := w.Route(s.Starts)
	return s, route, err
}

func (s Stage) whyStuck(found *board.Wave) text.Text {
	hasGoal, reachesGoal, ranks := s.Rules.Outside, false, found.Ranks()
	for cell := range s.With(board.Goal) {
		hasGoal, reachesGoal = true, reachesGoal || ranks[cell] > 0
	}
	hasWaypoints, hasUntil := s.Rules.Via != nil || s.Rules.Collect != nil, s.Rules.Until != nil
	mayEnd := reachesGoal || s.Rules.Outside
	switch {
	case !hasGoal && s.Rules.IsGraph:
		return text.Say("no node is a goal", "도착할 정점이 없어요")
	case !hasGoal:
		return text.Say("the board has no goal", "보드에 도착 칸이 없어요")
	case s.isLimited:
		return s.noneWithinLimit()
	case hasWaypoints && mayEnd && hasUntil:
		return text.Say("no route stands on all that it must, and then ends where `until` holds", "거쳐야 할 곳을 모두 지나고 `until` 조건도 만족하는 경로가 없어요")
	case hasWaypoints && mayEnd && s.Rules.IsGraph:
		return text.Say("no route goes by all that it must, and then ends", "거쳐야 할 곳을 모두 지나고 끝나는 경로가 없어요")
	case hasWaypoints && mayEnd:
		return text.Say("no route stands on all that it must, and then ends", "거쳐야 할 칸을 모두 밟고 끝나는 경로가 없어요")
	case hasUntil && s.To.Has(syntax.Any):
		return text.Say("the states ran out: `until` holds in none that can be reached", "닿을 수 있는 상태를 모두 봤지만 `until` 조건을 만족하는 것이 없어요")
	case hasUntil && reachesGoal:
		return text.Say("the goal can be reached, but no route ends on it while `until` holds", "도착 지점에 닿을 수는 있지만, `until` 조건을 만족한 채로 그곳에서 끝나는 경로는 없어요")
	case hasUntil && s.Rules.Outside:
		return text.Say("no route ends while `until` holds", "`until` 조건을 만족하면서 끝나는 경로가 없어요")
	case reachesGoal:
		return text.Say("a route can pass over the goal, but cannot stop on it", "도착 칸을 지나칠 수는 있지만 그 위에 멈출 수는 없어요")
	case s.Rules.Outside && s.To == nil:
		return text.Say("no route leads off the board", "보드 밖으로 나가는 길이 없어요")
	case s.Rules.IsGraph:
		return text.Say("no route reaches the goal", "도착 지점까지 가는 길이 없어요")
	default:
		return noRoute
	}
}
