package replay

import (
	"context"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

var (
	noStart = text.Say("there is no open cell to start on", "출발할 수 있는 칸이 없어요")

	// Stuck is the plainest reason for there being no route.
	Stuck = text.Say("no route reaches the goal", "도착 칸까지 가는 길이 없어요")
)

// Price words the cost of a route.
func Price(r *syntax.Rules, cost int) text.Text {
	if !r.Priced() {
		return walk.Moves(cost)
	}
	return text.Say("a cost of %d", "비용 %d", cost)
}

// Solved is the summary of a route.
func Solved(r *syntax.Rules, cost int) text.Text {
	switch {
	case r.Worst:
		return text.Say("arrives with no move dearer than %d", "가장 비싼 이동이 %d인 경로로 도착", cost)
	case r.Priced():
		return text.Say("arrives at a cost of %d", "비용 %d에 도착", cost)
	default:
		return walk.InMoves(cost)
	}
}

// DeadEnd tells and shows why there is no route. It blames the limit or the fire only if there is a route without it.
func (s Stage) DeadEnd(ctx context.Context) (text.Text, solver.Replay, error) {
	if s.Starts == nil {
		return noStart, solver.Still(s.Opening()), nil
	}
	if s.Rules.Limit != nil {
		free, route, err := s.without(ctx, func(r *syntax.Rules) { r.Limit = nil })
		if err != nil {
			return text.Text{}, solver.Replay{}, err
		}
		if route != nil {
			trip := TripOf(free.Board, route)
			reason := text.Say("the best route takes %s, and the limit is %d", "가장 좋은 경로(%s)도 제한(%d)을 넘어요", Price(s.Rules, trip.Costs[trip.steps()]), s.CostBound-1)
			return reason, free.Route(trip), nil
		}
	}
	wave, err := s.Walker(ctx).Wave(s.Starts)
	if err != nil {
		return text.Text{}, solver.Replay{}, err
	}
	reason := s.whyStuck(wave)
	if s.Rules.Fire != nil {
		var route *board.Route
		if _, route, err = s.without(ctx, func(r *syntax.Rules) { r.Fire, r.Spared = nil, nil }); route != nil {
			reason = text.Say("the fire cuts off every route", "불이 모든 길을 막아요")
		}
	}
	return reason, s.Wave(wave), err
}

// without searches the board with a clause taken out.
func (s Stage) without(ctx context.Context, drop func(*syntax.Rules)) (Stage, *board.Route, error) {
	rules := new(*s.Rules)
	drop(rules)
	var err error
	if s.Board, err = board.New(ctx, rules, s.Content, s.Names, s.Moves); err != nil {
		return s, nil, err
	}
	route, err := s.Walker(ctx).Route(s.Starts)
	return s, route, err
}

func (s Stage) whyStuck(wave *board.Wave) text.Text {
	hasGoal, reachesGoal := s.Rules.Outside, false
	for cell := range s.With(board.Goal) {
		hasGoal, reachesGoal = true, reachesGoal || wave.Ranks()[cell] > 0
	}
	hasErrands := s.Rules.Via != nil || s.Rules.Collect != nil
	switch {
	case !hasGoal:
		return text.Say("the board has no goal", "보드에 도착 칸이 없어요")
	case hasErrands && (reachesGoal || s.Rules.Outside):
		return text.Say("no route stands on all that it must, and then ends", "거쳐야 할 칸을 모두 밟고 끝나는 경로가 없어요")
	case reachesGoal:
		return text.Say("a route can pass over the goal, but cannot stop on it", "도착 칸을 지나칠 수는 있지만 그 위에 멈출 수는 없어요")
	case s.Rules.Outside && s.To == nil:
		return text.Say("no route leads off the board", "보드 밖으로 나가는 길이 없어요")
	default:
		return Stuck
	}
}
