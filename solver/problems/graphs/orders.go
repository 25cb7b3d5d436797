package graphs

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/problemfile"
)

// Tunings has those of the problems that are files.
func Tunings() map[solver.ID]*problemfile.Tuning {
	return map[solver.ID]*problemfile.Tuning{1260: {Answer: bothOrders}, 1939: {Answer: heaviestLoad}}
}

// bothOrders answers 1260.
func bothOrders(line solver.Process) solver.Process {
	return solver.Process{Start: line.Start, Explore: line.Explore, Run: searchBothWays}
}

// visit is a node, and the one from which a search comes to it.
type visit struct{ node, from int }

func searchBothWays(ctx context.Context, c layout.Content) (solver.Result, error) {
	nodes, start, ends, otherEnds := c.Columns[0].Numbers[0], c.Columns[2].Numbers[0], c.Columns[3].Numbers, c.Columns[4].Numbers
	neighbours := make([][]int, nodes+1)
	for i, a := range ends {
		b := otherEnds[i]
		neighbours[a], neighbours[b] = append(neighbours[a], b), append(neighbours[b], a)
	}
	for _, list := range neighbours {
		slices.Sort(list)
	}
	deep, broad := depthFirst(neighbours, start), breadthFirst(neighbours, start)
	summary := text.Counted(len(deep), "both searches visit %d node", "both searches visit %d nodes", "두 탐색 모두 정점 %d개를 방문해요")
	return solver.Result{Output: spell(deep) + "\n" + spell(broad), Summary: summary, Replay: replayOrders(deep, broad)}, ctx.Err()
}

func depthFirst(neighbours [][]int, start int) (order []visit) {
	seen := make([]bool, len(neighbours))
	var enter func(visit)
	enter = func(v visit) {
		seen[v.node], order = true, append(order, v)
		for _, next := range neighbours[v.node] {
			if !seen[next] {
				enter(visit{next, v.node})
			}
		}
	}
	enter(visit{node: start})
	return order
}

func breadthFirst(neighbours [][]int, start int) []visit {
	seen, order := make([]bool, len(neighbours)), []visit{{node: start}}
	seen[start] = true
	for head := 0; head < len(order); head++ {
		for _, next := range neighbours[order[head].node] {
			if !seen[next] {
				seen[next], order = true, append(order, visit{next, order[head].node})
			}
		}
	}
	return order
}

func spell(order []visit) string {
	numbers := make([]string, len(order))
	for i, v := range order {
		numbers[i] = strconv.Itoa(v.node)
	}
	return strings.Join(numbers, " ")
}

// replayOrders fills in one order under the other, a visit at a time.
func replayOrders(deep, broad []visit) solver.Replay {
	const widest = 10
	width := min(len(deep), widest)
	rows := (len(deep) + width - 1) / width
	visits, names := slices.Concat(deep, broad), []string{"DFS", "BFS"}
	cellOf := func(nth int) int { return nth/len(deep)*rows*width + nth%len(deep) }
	replay := solver.Replay{Steps: len(visits), Progress: text.StepOf}
	replay.Event = func(step int) text.Text {
		if step == 0 {
			return text.Say("the nodes in the order of each search", "두 탐색이 방문하는 순서예요")
		}
		v, name := visits[step-1], names[(step-1)/len(deep)]
		if v.from == 0 {
			return text.Say("%s starts at node %d", "%s를 %d번 정점에서 시작", name, v.node)
		}
		return text.Say("%s visits %d, the lowest new neighbour of %d", "%s: %[3]d번의 방문하지 않은 이웃 중 가장 작은 %[2]d번을 방문", name, v.node, v.from)
	}
	replay.Scenes = func(step int) []render.Scene {
		labels := make([]string, 2*rows*width)
		scene := render.Scene{
			Width: width, Ground: slices.Repeat([]*render.Tile{render.Floor}, len(labels)), Margin: make([]string, 2*rows),
			Digits: true, Label: func(cell int) string { return labels[cell] },
		}
		scene.Margin[0], scene.Margin[rows] = names[0], names[1]
		for nth, v := range visits[:cmp.Or(step, len(visits))] {
			labels[cellOf(nth)] = strconv.Itoa(v.node)
		}
		if step > 0 {
			scene.Ground[cellOf(step-1)] = render.Trail
		}
		return []render.Scene{scene}
	}
	return replay
}
