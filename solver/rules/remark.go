package rules

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

// Remark names what is allowed, since judges do it, but is more often a slip in the rules.
func (c *compiled) Remark(of layout.Content) text.Text {
	for _, a := range c.Sets {
		isOwn := func(own syntax.Assignment) bool { return own.Variable == a.Variable }
		if c.Portals == nil && !slices.ContainsFunc(c.Moves, func(m syntax.Move) bool { return !slices.ContainsFunc(m.Sets, isOwn) }) {
			return text.Say("Every move sets `%s` itself, so the `set` clause has no say in it. For another kind of move, put `move` before it.",
				"모든 이동이 `%s` 변수에 따로 대입해서 `set` 규칙은 쓰이지 않아요. 또 하나의 이동이라면 앞에 `move`도 써 주세요.", c.Variables[a.Variable].Name)
		}
	}
	if c.isListed || c.request.Err() != nil || !c.Input.HasBoard() && !c.IsGraph {
		return text.Text{}
	}
	plan, err := c.firstPlan(of)
	if err != nil {
		return text.Text{}
	}
	var remarks []text.Text
	for _, set := range plan.Unmatched() {
		if !c.IsGraph && (c.Loop == nil || !set.Has(syntax.Condition)) {
			remarks = append(remarks, text.Say("No cell of the board matches %s.", "보드에 %s에 해당하는 칸이 없어요.", text.Code(set.String())))
		}
	}
	if c.Loop == nil && c.Pieces == nil && c.HasStart() && plan.StartsOnWall() {
		remarks = append(remarks, text.Say("The start (%s) is a wall.", "출발 지점(%s)이 벽이에요.", places(c.Rules, plan.From)))
	}
	if c.Loop == nil && c.WantsRoute() && c.Breaks == nil && plan.EndsOnWall() {
		remarks = append(remarks, text.Say("The goal (%s) is a wall.", "도착 지점(%s)이 벽이에요.", places(c.Rules, plan.To)))
	}
	if c.WantsRoute() && c.Via == nil && c.Collect == nil && c.Until == nil && plan.SharesEnds() {
		remarks = append(remarks, text.Say(
			"A start is also a goal, so the route has no moves. To go from one `C` to the other, write `from C; collect C; to any`.",
			"출발 칸이 곧 도착 칸이라 이동하지 않아요. 한 `C`에서 다른 `C`로 가려면 `from C; collect C; to any`처럼 써 주세요."))
	}
	return text.Join(" ", append(remarks, c.remarkOnSymbols(plan))...)
}

// readsCells reports whether an expression looks at what the cells hold.
func (c *compiled) readsCells() bool {
	return c.MovesUse("here", "next") || c.Uses("cell", "at(", "island") || c.WantsSums() || c.Wants("start")
}

// mentioned lists the items that the rules have on a board, with their defaults.
func (c *compiled) mentioned(plan *board.Plan) syntax.Set {
	items := c.Items()
	if c.HasStart() {
		items = append(items, plan.From...)
	}
	if c.WantsRoute() {
		items = append(items, plan.To...)
	}
	return items
}

// remarkOnSymbols names the symbols that no clause tells apart. One such is the floor, but a second means something.
func (c *compiled) remarkOnSymbols(plan *board.Plan) text.Text {
	const mostNamed = 6
	if c.readsCells() || c.Uses("count(") {
		return text.Text{}
	}
	others := slices.DeleteFunc(plan.Given(), c.mentioned(plan).Names)
	if len(others) < 2 {
		return text.Text{}
	}
	var words []string
	for _, symbol := range others[:min(len(others), mostNamed)] {
		words = append(words, text.Code(symbol.String()))
	}
	if len(others) > mostNamed {
		words = append(words, "…")
	}
	if c.Open != nil {
		return text.Say("No rule names %s, so all of them are walls.", "%s 칸은 규칙에 없어서 모두 벽으로 봤어요.", strings.Join(words, ", "))
	}
	return text.Say("No rule names %s, so all of them are open floor.", "%s 칸은 규칙에 없어서 모두 빈 칸으로 봤어요.", strings.Join(words, ", "))
}
