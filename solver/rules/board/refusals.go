package board

import (
	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

func tooManyCells(c layout.Content) text.Text {
	return text.Say("The board is %d×%d, and rules work on %d cells at most.", "보드가 %d×%d인데, 규칙으로는 %d칸까지만 풀 수 있어요.", c.Rows*c.Layers, c.Cols, MaxCells)
}

func tooManyMoves(clause string) text.Text {
	return text.Say("%s gives more than %d moves from one place, which is the limit.", "%s 규칙은 한 곳에서 할 수 있는 이동이 한도인 %d개를 넘어요.", text.Code(clause), MaxMoves)
}

func tooManyStates(cells int, factors []factor, most int) text.Text {
	parts := []text.Text{text.Cells(cells)}
	for _, f := range factors {
		parts = append(parts, text.Say("%d for `%s`", "`%[2]s` %[1]d가지", f.values, f.keyword))
	}
	return text.Say(
		"These rules give this board too many states: %s is more than the limit of %d. Try a smaller input.",
		"이 규칙으로는 상태가 너무 많아요(%s). 한도는 %d개이니 더 작은 입력으로 해 보세요.", text.Join(" × ", parts...), most)
}

func offTheBoard(row, col int, c layout.Content, base int) text.Text {
	return text.Say(
		"The place `%d,%d` is off the board, whose places go from `%d,%[3]d` to `%d,%d`. `base %d` counts them from %[6]d.",
		"`%d,%d` 위치는 보드 밖이에요. 이 보드의 위치는 `%d,%[3]d`부터 `%d,%d`까지예요. %[6]d부터 세려면 `base %[6]d` 규칙을 써 주세요.",
		row, col, base, c.Rows*c.Layers-1+base, c.Cols-1+base, 1-base)
}

func tooSmall(f *formula.Formula, n, least int) text.Text {
	return text.Say("%s is %d here, and must be %d or more.", "%s 값이 %d인데, %d 이상이어야 해요.", text.Code(f.Source), n, least)
}

func negativeCost(f *formula.Formula, price int) text.Text {
	return text.Say(
		"The cost %s comes to %d for a move on this board, and a cost cannot be negative.",
		"이 보드에는 비용 %s 값이 %d인 이동이 있어요. 비용은 음수일 수 없어요.", text.Code(f.Source), price)
}

func (p *Plan) oneWay(from, to int) text.Text {
	if base := p.Rules.Base; p.Rules.IsGraph {
		return text.Say("A move goes from node %d to node %d, but none comes back. %s", "%d번 정점에서 %d번 정점으로는 갈 수 있지만 돌아올 수는 없어요. %s", from+base, to+base, syntax.RegionsGoBothWays)
	}
	return text.Say("A move goes from %s to %s, but none comes back. %s", "%s에서 %s로는 갈 수 있지만 돌아올 수는 없어요. %s",
		text.At(p.Place(from)), text.At(p.Place(to)), syntax.RegionsGoBothWays)
}

func cannotSum(c layout.Content, cell int) text.Text {
	return text.Say(
		"The cells of a region cannot be added up: %s is %s, which is not a number. Should it be a wall?",
		"영역의 합을 구할 수 없어요. %s의 %s 칸은 수가 아니에요. 이 칸이 벽이어야 하지 않나요?", text.At(c.Place(cell)), text.Code(c.Cells[cell].String()))
}

var countsCells = text.Say(
	"`count` takes the symbol of a cell, as in `count(\"R\")`. To count a list's items, write `len(filter(A, # > 0))`.",
	"`count`에는 `count(\"R\")`처럼 칸의 기호를 넣어요. 목록의 항목을 세려면 `len(filter(A, # > 0))`처럼 써 주세요.")

func notAPlace(row, col formula.Value) text.Text {
	return text.Say("`at` takes a row and a column, and is given %s.", "`at`에는 행과 열을 넣어야 하는데 %s 값이 들어갔어요.", text.Code(row.String()+", "+col.String()))
}

func noSuchNode(value formula.Value, base, nodes int) text.Text {
	return text.Say(
		"The rules ask for the node %s, but the nodes are %d to %d. `base %d` counts them from %[4]d.",
		"규칙에서 %s 정점을 찾는데, 정점은 %d번부터 %d번까지예요. %d부터 세려면 `base %[4]d` 규칙을 써 주세요.", text.Code(value.String()), base, base+nodes-1, 1-base)
}

func tooManyContents(r *syntax.Rules) text.Text {
	if r.Variables == nil {
		return text.Say("The things that move can stand in too many ways: I stopped after millions of states. Try fewer of them, or add a `limit`.",
			"움직이는 것들의 배치가 너무 많아서 상태 수백만 개를 보고 멈췄어요. 수를 줄이거나 `limit`을 더해 보세요.")
	}
	return text.Say("The variables take too many values: I stopped after millions of states. If one can grow for ever, give it a range, as in `var x = 0 in 0..1000`.",
		"변수의 값이 너무 많아서 상태 수백만 개를 보고 멈췄어요. 끝없이 커질 수 있는 변수라면 `var x = 0 in 0..1000`처럼 범위를 정해 주세요.")
}
