package rules

import (
	"cmp"
	"slices"
	"unicode"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/syntax"
)

// checkMeaning refuses a line that can be solved on an input, but hardly means what its writer meant.
func (c *compiled) checkMeaning(in layout.Input) error {
	if !c.mayMisname() {
		return nil
	}
	named, present := c.Items(), map[layout.Symbol]bool{}
	for _, of := range in.Cases {
		plan, err := c.firstPlan(of)
		if err != nil {
			return layout.ErrStopped // the layout has checked the case, so time has run out
		}
		for _, symbol := range plan.Symbols {
			if named.Names(symbol) {
				present[symbol] = true
			}
		}
		if err := cmp.Or(c.checkDoors(plan), c.checkVisits(plan)); err != nil {
			return err
		}
	}
	return c.checkAbsent(present, !in.Spaced)
}

// mayMisname spares most lines the work of checkMeaning.
func (c *compiled) mayMisname() bool {
	return c.Says("keys", "via", "collect") || slices.ContainsFunc(c.Items(), isLongSymbol)
}

// isLongSymbol reports whether an item is one symbol, which is more than an ASCII character.
func isLongSymbol(item syntax.Item) bool {
	return item.Kind == syntax.Symbols && item.Low == item.High && (item.Low < 0 || item.Low > unicode.MaxASCII)
}

// checkAbsent refuses a word that no cell has, if it is nearly a keyword or no cell could have it.
func (c *compiled) checkAbsent(present map[layout.Symbol]bool, packed bool) error {
	for _, item := range c.Items() {
		if !isLongSymbol(item) || present[item.Low] {
			continue
		}
		word := text.Code(item.Source)
		if meant := item.Misspells(); meant != "" {
			return text.Say("No cell of the board is %s. Did you mean `%s`? If it is a symbol, put it in quotes.",
				"보드에 %s 칸이 없어요. 혹시 `%s`인가요? 칸의 기호라면 따옴표로 감싸 주세요.", word, meant)
		}
		if _, isNumber := item.Low.Number(); packed || !isNumber && item.Low > 0 {
			return text.Say("No cell can be %s, since each cell of this board is one ASCII character. Put spaces between symbols, as in `# X`.",
				"이 보드의 칸은 모두 ASCII 문자 하나라서 %s 칸은 있을 수 없어요. 기호가 여러 개라면 `# X`처럼 띄어 써 주세요.", word)
		}
	}
	return nil
}

// checkDoors refuses a capital that `keys` makes a door of, though it is something else too. `opens` names its doors on purpose.
func (c *compiled) checkDoors(plan *board.Plan) error {
	type use struct {
		set     syntax.Set
		applies bool
		name    text.Text
	}
	uses := []use{
		{plan.To, c.WantsRoute(), text.Say("the goal", "도착 칸")},
		{plan.From, c.HasStart(), text.Say("the start", "출발 칸")},
		{c.Walls, true, text.Say("a wall", "벽")},
	}
	for _, lock := range c.Locks {
		if !lock.ByLetter || !plan.Has(lock.Doors[0].Low) {
			continue
		}
		door := lock.Doors[0].Low
		for _, u := range uses {
			if u.applies && u.set.Names(door) {
				return text.Say("`%s` is %s, but `keys` makes it a door too. Leave `%s` out of `keys`. If it is meant as a door, write `key %[3]s opens %[1]s`.",
					"`%s` 칸은 %s인데 `keys` 때문에 문이기도 해요. `keys`에서 `%s` 글자를 빼 주세요. 정말 문이라면 `key %[3]s opens %[1]s`처럼 써 주세요.", door, u.name, lock.Keys[0].Low)
			}
		}
	}
	return nil
}

// checkVisits refuses a symbol that the route must stand on, and cannot.
func (c *compiled) checkVisits(plan *board.Plan) error {
	if c.Breaks != nil {
		return nil
	}
	visited := slices.Concat(c.Collect, slices.Concat(c.Via...))
	for _, symbol := range plan.Symbols {
		isDoor := func(lock syntax.Lock) bool { return lock.Doors.Names(symbol) }
		if visited.Names(symbol) && c.NamesWall(symbol) && !slices.ContainsFunc(c.Locks, isDoor) {
			return text.Say("The route must stand on %s, but that is a wall. Take it out of `wall`, or add it to `open`.",
				"%s 칸을 거쳐야 하는데 그 칸이 벽이에요. `wall`에서 빼거나 `open`에 넣어 주세요.", text.Code(symbol.String()))
		}
	}
	return nil
}
