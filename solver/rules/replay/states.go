package replay

import (
	"cmp"
	"context"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode/utf8"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/grid/walk"
)

// This file shows a search that has no board. Its states are the picture.

// How much of one a message has room for.
const (
	mostStateRows = 12
	mostInLevel   = 8
	stateRowWidth = 44 // characters
)

// stateChart is a scene whose cells are states. They are added a row at a time.
type stateChart struct {
	render.Scene
	names []string
	rows  []render.Row
}

func (c *stateChart) addRow(title, count int) {
	c.rows = append(c.rows, render.Row{Title: strconv.Itoa(title), More: count})
}

func (c *stateChart) add(name string, tile *render.Tile) {
	row := &c.rows[len(c.rows)-1]
	row.Cells, row.More = append(row.Cells, len(c.Ground)), row.More-1
	c.Ground, c.names = append(c.Ground, tile), append(c.names, name)
}

func (c *stateChart) scene() render.Scene {
	c.Width, c.Chart = len(c.Ground), &render.Chart{Name: func(cell int) string { return c.names[cell] }, Rows: func() []render.Row { return c.rows }}
	return c.Scene
}

// drawStates has a row for each state of a route. A long one scrolls.
func (s Stage) drawStates(route solver.Route, step int) render.Scene {
	var chart stateChart
	first, end := window(route.Len()+1, mostStateRows, step)
	for i := first; i < end; i++ {
		tile := render.Floor
		switch {
		case i == step:
			tile = s.arrived(route, step).Becomes
		case i == route.Len() && route.Wins():
			tile = walk.Goal
		case i < step || step == 0:
			tile = render.Trail
		}
		chart.addRow(i, 1)
		chart.add(shorten(strings.Join(s.values(route.States[i]), ", "), stateRowWidth), cmp.Or(tile, s.runner(0)))
	}
	return chart.scene()
}

// nameState writes a state's values without their names, since a row has several states.
func (s Stage) nameState(state solver.State) string {
	var values []string
	for _, value := range s.Variables(state) {
		values = append(values, spell(value, stateRowWidth))
	}
	if len(values) == 1 {
		return values[0]
	}
	return "(" + shorten(strings.Join(values, ", "), stateRowWidth) + ")"
}

// explainStates goes with nameState.
func (s Stage) explainStates() text.Text {
	var names []string
	for _, v := range s.Rules.Variables {
		names = append(names, v.Name)
	}
	shown := strings.Join(names, ", ")
	if len(names) != 1 {
		shown = "(" + shown + ")"
	}
	if s.Priced {
		return text.Say("a row has the values of %s that cost so much to reach", "줄마다 그 비용으로 닿는 %s 값을 적었어요", text.Code(shown))
	}
	return text.Say("a row has the values of %s that take so many moves to reach", "줄마다 그 횟수 만에 닿는 %s 값을 적었어요", text.Code(shown))
}

// stateLevels is a search's states by their costs, with the best route's among those that are shown.
type stateLevels struct {
	Stage
	levels []level
	route  []solver.State // sorted
}

func (l stateLevels) isOnRoute(state solver.State) bool {
	_, isFound := slices.BinarySearch(l.route, state)
	return isFound
}

func (s Stage) listStates(ctx context.Context, search solver.Search, best solver.Route) (l stateLevels, err error) {
	l = stateLevels{Stage: s, route: slices.Sorted(slices.Values(best.States))}
	l.levels, err = sampleLevels(ctx, search, func(of *level, state solver.State) bool { return len(of.sample) < mostInLevel || l.isOnRoute(state) })
	return l, err
}

// draw has some of the levels, each with as many states as fit. Those of the route come first.
func (l stateLevels) draw(first, end int, tile func(level int, state solver.State) *render.Tile) render.Scene {
	var chart stateChart
	for i := first; i < end; i++ {
		chart.addRow(l.levels[i].cost, l.levels[i].count)
		sample, width := slices.Clone(l.levels[i].sample), 0
		if at := slices.IndexFunc(sample, l.isOnRoute); at > 0 {
			sample[0], sample[at] = sample[at], sample[0]
		}
		for shown, state := range sample {
			name := l.nameState(state)
			if width += utf8.RuneCountInString(name) + 3; shown > 0 && width > stateRowWidth {
				break
			}
			chart.add(name, tile(i, state))
		}
	}
	return chart.scene()
}

// spreading shows the search at a level.
func (l stateLevels) spreading(at int) render.Scene {
	first, end := window(len(l.levels), mostStateRows, at)
	return l.draw(first, end, func(level int, _ solver.State) *render.Tile {
		return []*render.Tile{solver.Reached, solver.Frontier, render.Floor}[cmp.Compare(level, at)+1]
	})
}

// finished shows some levels once the search is over.
func (l stateLevels) finished(first, end int, others *render.Tile) render.Scene {
	return l.draw(first, end, func(_ int, state solver.State) *render.Tile {
		if l.isOnRoute(state) {
			return render.Trail
		}
		return others
	})
}

// statesRanOut is the replay of a search that has met all of its states.
func (s Stage) statesRanOut(ctx context.Context) (text.Text, solver.Replay, error) {
	l, err := s.listStates(ctx, s.Walker(ctx).Endless(s.Starts), solver.Route{})
	if err != nil {
		return text.Text{}, solver.Replay{}, err
	}
	replay := solver.Replay{Steps: len(l.levels) - 1, Progress: text.StepOf}
	replay.Event = func(step int) text.Text {
		if step == 0 {
			return s.explainStates()
		}
		return tellLevel(l.levels[step])
	}
	replay.Scenes = func(step int) []render.Scene {
		if step == 0 {
			return []render.Scene{l.finished(0, min(len(l.levels), mostStateRows), solver.Reached)}
		}
		return []render.Scene{l.spreading(step)}
	}
	return s.ranOut(l.levels), replay, nil
}

func tellLevel(l level) text.Text {
	return text.Say("%s newly reached, %d in all", "%s에 새로 도달, 모두 %d개", scenes.State.Count(l.count), l.total)
}

// ranOut is why a search that needs only `until` to hold has no route.
func (s Stage) ranOut(levels []level) text.Text {
	if s.isLimited {
		return s.noneWithinLimit()
	}
	if total := levels[len(levels)-1].total; total > 1 {
		return text.Say("the states ran out: `until` holds in none of the %d that can be reached", "닿을 수 있는 상태 %d개를 모두 봤지만 `until` 조건을 만족하는 것이 없어요", total)
	}
	return text.Say("`until` does not hold at the start, and no move leads to another state", "처음 상태는 `until` 조건을 만족하지 않고, 다른 상태로 갈 수도 없어요")
}

// exploreStates has 🔍 list the states as far as the answer. They have no places to be painted on.
func (s Stage) exploreStates(e *solver.Exploration) {
	const mostInTable = 500
	search, best := e.Search, e.Best
	if cost := e.Answered - e.Base; e.Answered < math.MaxInt && search.Affords(cost) {
		search.CostBound = cost + 1
	}
	listed := sync.OnceValue(func() stateLevels {
		if !best.Wins() {
			best = solver.Route{}
		}
		l, _ := s.listStates(s.request, search, best) // the survey has met the same states, so only the budget can end this
		if l.levels == nil {
			l.levels = []level{{count: 1, sample: s.Starts}}
		}
		return l
	})
	e.Search, e.Places = search, func(solver.State) []int { return nil }
	e.Backdrop = func(route solver.Route, time int) render.Scene {
		l := listed()
		if !route.Wins() {
			return l.spreading(time)
		}
		return l.finished(max(0, len(l.levels)-mostStateRows), len(l.levels), solver.Reached)
	}
	e.Table = func() solver.Table {
		l, title := listed(), text.Text{}
		if len(l.levels) > mostInTable {
			title = text.Say("The first %d rows", "처음 %d줄", mostInTable)
		}
		return solver.Table{Title: title, Scene: l.finished(0, min(len(l.levels), mostInTable), render.Floor)}
	}
	e.Key = text.Say("Here %s. `*` marks the route, and `(+5)` stands for five that there is no room for.",
		"%s. `*`는 경로 위의 값이고, `(+5)`는 자리가 없어 생략한 다섯 개를 뜻해요.", s.explainStates())
}
