// Package graphs is the problems whose input is no map: links between computers, words, and rectangles.
package graphs

import (
	"cmp"
	"context"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/flood"
	"escapebot/solver/grid/pattern"
	"escapebot/solver/grid/scenes"
)

// Problems lists the problems.
var Problems = []*solver.Problem{networks, wordLadder, itemPickup}

const linked = '1'

var links = layout.Spaced(layout.Plain('0', 5, render.Floor), layout.Plain(linked, 2, append([]*render.Tile{render.Wall.Named("link")}, scenes.Paints...)...))

var networks = &solver.Problem{
	Listing: solver.Listing{
		ID: solver.Programmers.Problem(43162), Title: text.Say("Networks", "네트워크"), Common: []string{"Networks", "네트워크"},
		Statement: text.Say(
			"`computers[i][j]` is `1` if computers `i` and `j` are linked. Those that are linked, directly or through others, are a network. Count the networks.",
			"`computers[i][j]`가 `1`이면 컴퓨터 `i`와 `j`가 연결된 거예요. 직접 또는 다른 컴퓨터를 거쳐 이어진 컴퓨터들이 한 네트워크예요. 네트워크의 수를 구하세요."),
		Example: "5, [[1,0,0,1,0],[0,1,0,0,0],[0,0,1,0,1],[1,0,0,1,1],[0,0,1,1,1]]\n",
	},
	In: (&layout.Layout{
		Function: signature.Programmers(signature.Int, signature.Int.Named("n"), signature.IntGrid.Named("computers")),
		Head:     []layout.Line{{layout.Side("n", 1, 200).Means(text.Say("computers", "컴퓨터 수"))}},
		Cells:    links, Repair: mirror,
	}).Promising(isMirrored, text.Say("a link goes one way only, or a computer is not linked to itself", "한쪽으로만 적힌 연결이 있거나, 대각선에 `0`이 있어요")),
	Out: solver.Count{},
	Largest: func() []layout.Content {
		chain := pattern.Pattern(func(row, col int) layout.Symbol { return layout.Num(1 - min(max(row-col, col-row)/2, 1)) })
		return []layout.Content{pattern.All(linked).Square(200), chain.Square(200)}
	},
	Mistakes: networkMistakes,
	Process:  &solver.Process{Run: connect, Start: links.Scene},
}

func networkMistakes() []solver.Mistake {
	return []solver.Mistake{
		{
			Cause: text.Say("Links are followed only to higher numbers", "번호가 더 큰 컴퓨터로만 따라감"),
			Fix:   text.Say("A network may be joined through a higher computer back to a lower one. Look at the whole row.", "큰 번호를 거쳐 다시 작은 번호로 이어질 수도 있어요. 행 전체를 살펴보세요."),
			Variants: []solver.Variant{solver.Program(func(c solver.Case) string {
				return strconv.Itoa(len(findNetworks(c.Rows, func(i, j int) bool { return i < j && c.Cells[i*c.Cols+j] == linked })))
			})},
		},
		{
			Cause: text.Say("The table is searched as a map of islands", "연결 표를 섬 지도처럼 탐색함"),
			Fix:   text.Say("Visit computers, not cells: row `i` lists the neighbours of computer `i`.", "칸이 아니라 컴퓨터를 방문하세요. `i`행은 컴퓨터 `i`의 이웃 목록이에요."),
			Variants: []solver.Variant{solver.Program(func(c solver.Case) string {
				return strconv.Itoa(len(slices.Collect(flood.New(c.Content, flood.Only(linked)).Regions())))
			})},
		},
	}
}

func mirror(c layout.Content) {
	for i := range c.Rows {
		c.Cells[i*c.Cols+i] = linked
		for j := range i {
			c.Cells[i*c.Cols+j] = c.Cells[j*c.Cols+i]
		}
	}
}

func isMirrored(c layout.Content) bool {
	mirrored := c.Clone()
	mirror(mirrored)
	return slices.Equal(c.Cells, mirrored.Cells)
}

// search returns the nodes that a start leads to, nearest first. It enters none that has a parent, and gives each its own.
func search(start int, parents []int, joined func(i, j int) bool) []int {
	queue := []int{start}
	parents[start] = start
	for head := 0; head < len(queue); head++ {
		for next, parent := range parents {
			if parent < 0 && joined(queue[head], next) {
				parents[next], queue = queue[head], append(queue, next)
			}
		}
	}
	return queue
}

func findNetworks(computers int, joined func(i, j int) bool) (found [][]int) {
	parents := slices.Repeat([]int{-1}, computers)
	for first := range parents {
		if parents[first] < 0 {
			found = append(found, search(first, parents, joined))
		}
	}
	return found
}

func connect(_ context.Context, c layout.Content) (solver.Result, error) {
	found := findNetworks(c.Rows, func(i, j int) bool { return c.Cells[i*c.Cols+j] == linked || c.Cells[j*c.Cols+i] == linked })
	replay := solver.Replay{
		Steps: len(found), Progress: func(step, total int) text.Text {
			return text.Say("Network %d of %d", "네트워크 %d/%d", step, total)
		},
		Event: func(step int) text.Text {
			if step == 0 {
				return text.Say("each network's links have a colour", "네트워크마다 연결을 다른 색으로 칠했어요")
			}
			return text.Say("its computers: %s", "속한 컴퓨터: %s", listed(found[step-1]))
		},
		Scenes: func(step int) []render.Scene {
			scene := links.Scene(c)
			for number, network := range found[:cmp.Or(step, len(found))] {
				for _, i := range network {
					scenes.Paint(render.Scene{Ground: scene.Ground[i*c.Cols:]}, flood.Find(c.Cells[i*c.Cols:][:c.Cols], linked), scenes.Paints[number%len(scenes.Paints)])
				}
			}
			return []render.Scene{scene}
		},
	}
	return solver.Result{Output: strconv.Itoa(len(found)), Summary: text.Counted(len(found), "%d network", "%d networks", "네트워크 %d개"), Replay: replay}, nil
}

func listed(computers []int) string {
	const most = 12
	var numbers []string
	for _, number := range computers[:min(len(computers), most)] {
		numbers = append(numbers, strconv.Itoa(number))
	}
	if len(computers) > most {
		numbers = append(numbers, "…")
	}
	return strings.Join(numbers, ", ")
}
