// Package replay draws and tells what a search by rules has found.
package replay

import (
	"cmp"

	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/grid/walk"
	"escapebot/solver/rules/syntax"
)

// Story is what a listed problem calls things, and how they look. Whatever it leaves out is spoken of plainly.
type Story struct {
	// Order has the line's moves as they are tried. Buttons store places in it, so a released one never changes.
	Order solver.Moves

	Region   scenes.Noun // "island"
	Node     scenes.Noun // of a graph: "city"
	Link     scenes.Noun // "road"
	Tick     scenes.Noun // the unit of time in which a wave or a fire spreads: "day"
	Hazard   text.Text   // what `fire` is: "the water"
	Waypoint text.Text   // what happens on a key, a `via` or a cell to collect: "pulls the lever"
	Value    text.Text   // what a loop's number is: "water level"
	Closed   text.Text   // what the nodes that are not open are, with their tile: "🟫 has no certain rank"
	Done     text.Text   // what has happened once `until` holds
	Moves    []text.Text // what each `move` clause does, where it has no direction
	Stuck    text.Text   // why there is no route, where no hazard is why

	Broken      map[string]text.Text // by what is assumed, the note for a case that breaks it
	Unconfirmed []string             // what is assumed only because the statement leaves it open

	Price, Solved func(cost int) text.Text
	Pays          func(more, total int) text.Text // what a step costs

	Wave        *scenes.WaveWords
	AsWritten   bool // the cells' numbers matter, so a wave is drawn over them
	WaveTiles   scenes.WaveTiles
	Runner      *render.Tile // or each end of the farthest pair
	Wall, Floor *render.Tile // where the legend cannot tell which cells are which
}

func (story *Story) hazard() text.Text { return cmp.Or(story.Hazard, text.Say("the fire", "불")) }

// Words is how a route by some rules is spoken of.
func (story *Story) Words(r *syntax.Rules) solver.Words {
	words := walk.Words(nil, walk.InMoves, cmp.Or(story.Stuck, noRoute))
	switch {
	case r.Says("limit", "fire"):
		words.LostOn = func(step int) text.Text {
			return text.Say("move %d breaks the rules", "%d번째 이동이 규칙에 어긋나요", step)
		}
	case r.Drifts != nil:
		words.LostOn = func(step int) text.Text {
			return text.Say("move %d is blocked, or is hit by what drifts", "%d번째 이동에서 막히거나 밀려온 칸에 부딪혀요", step)
		}
	}
	switch {
	case !story.Done.IsEmpty():
		words.Unfinished = text.Say("the route ends before the goal", "목표에 닿기 전에 경로가 끝나요")
	case r.Until != nil && r.To.Has(syntax.Any) && r.Via == nil && r.Collect == nil:
		words.Unfinished = text.Say("the route ends before `until` holds", "`until` 조건을 만족하기 전에 경로가 끝나요")
	case r.Until != nil:
		words.Unfinished = text.Say("the route ends before it meets all that the goal asks for", "도착 조건을 모두 만족하기 전에 경로가 끝나요")
	}
	if r.Fire != nil {
		story.wordEscape(r, &words)
	}
	if r.Priced() {
		words.Price = func(cost int) text.Text { return text.Say("a cost of %d", "비용 %d", cost) }
		words.Solved = func(cost int) text.Text { return text.Say("arrives at a cost of %d", "비용 %d에 도착", cost) }
	}
	if r.Worst {
		words.Solved = func(cost int) text.Text {
			return text.Say("arrives with no move costing more than %d", "가장 비싼 이동이 %d인 경로로 도착", cost)
		}
	}
	if isPuzzle := r.Pieces != nil || !r.IsGraph && !r.Input.HasBoard(); isPuzzle && !r.Priced() {
		words.Solved = func(moves int) text.Text { return text.Say("solved in %s", "%s 만에 성공", words.Length(moves)) }
	} else if isPuzzle && !r.Worst {
		words.Solved = func(cost int) text.Text { return text.Say("solved at a cost of %d", "비용 %d에 성공", cost) }
	}
	if story.Price != nil {
		words.Price, words.Solved = story.Price, story.Solved
	}
	return words
}

func (story *Story) wordEscape(r *syntax.Rules, words *solver.Words) {
	tick := cmp.Or(story.Tick, scenes.Minute)
	words.Length, words.Progress = tick.Time, tick.Clock
	words.Solved = func(ticks int) text.Text { return text.EscapedIn(tick.Time(ticks)) }
	words.Unfinished = text.Say("the route never gets away", "탈출하기 전에 경로가 끝나요")
	if !r.Says("limit", "if", "key", "keys", "turn", "move", "via", "collect", "var", "drift", "until") {
		words.LostOn = func(step int) text.Text {
			return text.Say("move %d runs into a wall or %s", "%d번째 이동에서 벽이나 %s에 막혀요", step, story.hazard())
		}
	}
}

func (s Stage) words() *solver.Game { return &solver.Game{Words: s.Story.Words(s.Rules)} }
