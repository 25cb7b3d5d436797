package replay

import (
	"context"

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
	if s.Starts == nil {
		return noStart, solver.Still(s.Opening()), nil
	}
	if s.Rules.Limit != nil {
		free, route, err := s.without(ctx, func(r *syntax.Rules) { r.Limit = nil })
		if err != nil {
			return text.Text{}, solver.Replay{}, err
		}
		if route.Wins() {
			_, replay := free.Route(route)
			return text.Say("the best route takes %s, and the limit is %d", "가장 좋은 경로(%s)도 제한(%d)을 넘어요", s.words().Cost(route.Cost()), s.CostBound-1), replay, nil
		}
	}
	if s.Rules.Fire != nil {
		calm, route, err := s.without(ctx, func(r *syntax.Rules) { r.Fire, r.Spared = nil, nil })
		switch {
		case err != nil:
			return text.Text{}, solver.Replay{}, err
		case route.Wins():
			return s.cutOff(ctx)
		case !s.Story.Stuck.IsEmpty():
			return s.walledIn(ctx, calm)
		}
	}
	w, err := s.reach(ctx)
	if err != nil {
		return text.Text{}, solver.Replay{}, err
	}
	return s.whyStuck(w), w.asSearch(), nil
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

// without searches the board with a clause taken out.
func (s Stage) without(ctx context.Context, drop func(*syntax.Rules)) (Stage, solver.Route, error) {
	rules := new(*s.Rules)
	drop(rules)
	var err error
	if s.Board, err = board.New(ctx, rules, s.Names, s.Moves); err != nil {
		return s, solver.Route{}, err
	}
	route, err := s.Walker(ctx).Route(s.Starts)
	return s, route, err
}

func (s Stage) whyStuck(w wave) text.Text {
	hasGoal, reachesGoal := s.Rules.Outside, false
	for cell := range s.With(board.Goal) {
		hasGoal, reachesGoal = true, reachesGoal || w.Times()[cell] >= 0
	}
	hasWaypoints := s.Rules.Via != nil || s.Rules.Collect != nil
	switch {
	case !hasGoal:
		return text.Say("the board has no goal", "보드에 도착 칸이 없어요")
	case hasWaypoints && (reachesGoal || s.Rules.Outside):
		return text.Say("no route stands on all that it must, and then ends", "거쳐야 할 칸을 모두 밟고 끝나는 경로가 없어요")
	case reachesGoal:
		return text.Say("a route can pass over the goal, but cannot stop on it", "도착 칸을 지나칠 수는 있지만 그 위에 멈출 수는 없어요")
	case s.Rules.Outside && s.To == nil:
		return text.Say("no route leads off the board", "보드 밖으로 나가는 길이 없어요")
	default:
		return noRoute
	}
}
