package commands

import (
	"context"
	"slices"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
)

// This file lets a player choose among a board's starts, until the first move.

// begin puts the player on the chosen start, or else on the first. A game whose buttons hold no start
// stays as Walk has it: one that was under way before players could choose, or one that has no room.
func (g *game) begin() {
	starts, chosen := solver.Starts(g.board), g.State
	at := slices.IndexFunc(starts, func(start solver.State) bool { return g.cellOf(start) == g.Start })
	chosen.Start = g.cellOf(starts[max(at, 0)])
	if len(starts) > 1 && (at >= 0 || g.Route == "") && chosen.Fits() {
		g.State, g.starts, g.board = chosen, starts, solver.Begun(g.board, starts[max(at, 0)])
	}
}

// cellOf counts from 1, as a button does.
func (g game) cellOf(start solver.State) int {
	cells, _ := g.board.Size()
	return g.board.Index(start)%cells + 1
}

func (g game) placeOf(start solver.State) text.Text {
	return scenes.Where(*g.Content, g.cellOf(start)-1)
}

func (g game) mayChoose() bool { return g.starts != nil && g.Route == "" }

// startMenu lists the starts. If they are too many it lists the player's page of them, and one of each page beside it.
func (g game) startMenu() *chat.Menu {
	if !g.mayChoose() {
		return nil
	}
	size := len(g.starts)
	if size > chat.MaxChoices {
		size = chat.MaxChoices - 2
	}
	s, first := g.State, slices.Index(g.starts, g.route.End())/size*size
	menu := &chat.Menu{ID: s.For(button.Play), Placeholder: startsAt(g.placeOf(g.route.End())).In(s.Lang)}
	for i := max(0, first-1); i < min(len(g.starts), first+size+1); i++ {
		s.Start = g.cellOf(g.starts[i])
		leadsTo := map[int]text.Text{first - 1: earlierStarts, first + size: laterStarts}[i]
		menu.Items = append(menu.Items, chat.Item{ID: s.For(button.Restart), Label: g.placeOf(g.starts[i]).In(s.Lang), Description: leadsTo.In(s.Lang)})
	}
	return menu
}

// betterStart names one if the player may still choose, and it beats the best route from the present start.
func (g game) betterStart(ctx context.Context, fromHere solver.Route) (text.Text, error) {
	if !g.mayChoose() {
		return text.Text{}, nil
	}
	optimum, err := g.Case().Unlimited(ctx)
	if best := optimum.Best; err == nil && best.Wins() && (!fromHere.Wins() || best.Cost() < fromHere.Cost()) {
		return text.Say("Hint: start at %s.", "힌트: %s에서 출발해 보세요.", g.placeOf(best.States[0])), nil
	}
	return text.Text{}, err
}

var (
	earlierStarts = text.Say("Also lists the starts before it", "고르면 앞쪽 출발 칸이 더 나와요")
	laterStarts   = text.Say("Also lists the starts after it", "고르면 뒤쪽 출발 칸이 더 나와요")
	chooseToPlay  = text.Say("Choose a start or press a direction, for a private game of your own.", "출발 칸을 고르거나 방향 버튼을 누르면 나만 보이는 게임이 시작돼요.")
)

func startsAt(place text.Text) text.Text {
	return text.Say("Start at %s, or choose another", "출발 칸: %s (바꿀 수 있어요)", place)
}
