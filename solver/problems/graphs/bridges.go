package graphs

import (
	"cmp"
	"context"
	"slices"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

// The columns of 1939.
const (
	islandCount = iota
	bridgeCount
	oneEnd
	otherEnd
	bears
	factory
	otherFactory
)

// heaviestLoad answers 1939, which rules could only by costs that mean nothing to a reader.
// The line then finds a route over the bridges that bear the load.
func heaviestLoad(line solver.Process) solver.Process {
	return solver.Process{
		Start: line.Start,
		Run: func(ctx context.Context, c layout.Content) (solver.Result, error) {
			load, err := greatestLoad(c)
			if err != nil {
				return solver.Result{}, err
			}
			strong := bearing(c, load)
			result, err := line.Run(ctx, strong)
			result.Replay = withLimits(result.Replay, strong.Columns[bears].Numbers)
			result.Output = strconv.Itoa(load)
			result.Summary = text.Say("the bridges that bear %d or more join the factories, and the stronger ones alone do not",
				"중량 제한이 %d 이상인 다리만으로 두 공장이 이어지고, 그보다 튼튼한 다리만으로는 이어지지 않아요", load)
			return result, err
		},
		Explore: func(ctx context.Context, c layout.Content) (solver.Exploration, error) {
			load, err := greatestLoad(c)
			if err != nil {
				return solver.Exploration{}, err
			}
			e, err := line.Explore(ctx, bearing(c, load))
			e.Which = text.Say("This is the search over the bridges that bear %d or more.", "중량 제한이 %d 이상인 다리만 지나는 탐색이에요.", load)
			return e, err
		},
	}
}

// greatestLoad joins islands by the strongest bridges first, until the factories are in one group.
func greatestLoad(c layout.Content) (int, error) {
	column := func(i int) []int { return c.Columns[i].Numbers }
	order, leaders := make([]int, len(column(bears))), make([]int, column(islandCount)[0]+1)
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(column(bears)[b], column(bears)[a]) })
	var leader func(int) int
	leader = func(island int) int {
		if leaders[island] == 0 {
			return island
		}
		leaders[island] = leader(leaders[island])
		return leaders[island]
	}
	from, to := column(factory)[0], column(otherFactory)[0]
	for _, bridge := range order {
		if a, b := leader(column(oneEnd)[bridge]), leader(column(otherEnd)[bridge]); a != b {
			leaders[a] = b
		}
		if from != to && leader(from) == leader(to) {
			return column(bears)[bridge], nil
		}
	}
	return 0, text.Say("The problem has an answer only if bridges join the factories, and those are on two islands.", "두 공장이 서로 다른 섬에 있고 다리로 이어져 있어야 답이 있어요.")
}

// bearing returns the case with only the bridges that bear a load.
func bearing(c layout.Content, load int) layout.Content {
	all := c.Columns
	c.Columns = slices.Clone(all)
	for field := oneEnd; field <= bears; field++ {
		c.Columns[field].Numbers = nil
		for bridge, limit := range all[bears].Numbers {
			if limit >= load {
				c.Columns[field].Numbers = append(c.Columns[field].Numbers, all[field].Numbers[bridge])
			}
		}
	}
	c.Columns[bridgeCount].Numbers = []int{len(c.Columns[bears].Numbers)}
	return c
}

// withLimits writes on each bridge of a replay what it bears.
func withLimits(replay solver.Replay, limits []int) solver.Replay {
	plain := replay.Scenes
	replay.Scenes = func(step int) []render.Scene {
		scenes := plain(step)
		for _, scene := range scenes {
			unlabelled := scene.Chart.Map
			scene.Chart.Map = func() *render.Map {
				m := unlabelled()
				for i, link := range m.Links {
					m.Links[i].Cost = strconv.Itoa(limits[link.Number])
				}
				return m
			}
		}
		return scenes
	}
	return replay
}
