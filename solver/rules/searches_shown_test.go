package rules_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules"
)

const (
	onRoads   = "input nodes M E[M](a b w); "
	fiveTowns = "5 6\n1 2 4\n1 3 1\n3 2 2\n2 5 1\n2 2 3\n4 5 7\n"
	tilting   = `pieces R B; move 4 slide; sink O; until count("R") == 0 and count("B") == 1`
	tiltBoard = "4 6\n######\n#R..B#\n#.#O##\n######\n"
	doubling  = "input A B; var x = A in 0..50; move set x = x + 3; move set x = x * 2; until x == B"
	climbing  = "input layers rows cols grid; move 6"
	twoFloors = "2 2 3\nS.#\n###\n#..\n##E\n"
)

func wantReplays(t *testing.T, cases []struct{ line, input, want string }) {
	t.Helper()
	for _, c := range cases {
		if got := shown(t, c.line, c.input); !strings.Contains(got, c.want) {
			t.Errorf("%s: want %q in\n%s", c.line, c.want, got)
		}
	}
}

func TestEachKindOfSearchHasItsOwnPicture(t *testing.T) {
	wantReplays(t, []struct{ line, input, want string }{
		{onRoads + "link a > b; cost w", fiveTowns, "the route is 1 → 3 → 2 → 5; each row begins with its least cost from the start; `-` is not reached | `0:` 🏃1 `1:` 🟨3 `3:` 🟨2 `4:` 🏁5 `-:` ⬜4"},
		{onRoads + "link a > b; cost w", fiveTowns, "Move 2 of 3 · takes the link from node 3 to node 2, for 2 (3 so far) | `0:` 🟨1 `1:` 🟨3 `3:` 🏃2"},
		{onRoads + "link a - b; worst w", fiveTowns, "from node 2 to node 5, for 1, the costliest move so far costs 2"},
		{onRoads + "link a - b; print parents", fiveTowns, "2 nodes at a distance of 1: 2 (from 1), 3 (from 1) | `0:` 🔵1 `1:` 🟪2 🟪3 `2:` ⬜5"},
		{onRoads + "link a - b; wall 2; print sizes", fiveTowns, "2 regions, the largest with 2 nodes | Start · each region has a row and a colour | `1:` 🟥1 🟥3 `2:` 🟦4 🟦5 `-:` 🟫2"},
		{onRoads + "link a > b; print diameter", "3 2\n3 2 1\n2 1 1\n", "is node 3 and node 1: 2 moves | Start · the route is 3 → 2 → 1; each row begins with its distance from the start | `0:` 🏃3"},
		{onRoads + "link a > b; cost w; print map(places, dist(#, 5))", fiveTowns, "its least cost to node 5 | `0:` 🔵5 `1:` 🟩2 `3:` 🟩3 `4:` 🟩1 `7:` 🟩4"},
		{onRoads + "link a > b; print map(places, dist(3, #))", fiveTowns, "its distance from node 3; `-` is not reached | `0:` 🔵3 `1:` 🟩2 `2:` 🟩5 `-:` ⬜1 ⬜4"},
		{onRoads + "link a > b; for v in 1..2; print max(map(places, dist(v, #)))", fiveTowns, "`v` = 2 gives `1` | `0:` 🔵2"},
		{onRoads + "link a > b; var n = 0; set n = n + 1; to 2", fiveTowns, "`?:` ⬜4 `n = 0`"},
		{onRoads + "link a > b", "40 1\n1 40 1\n", "`1:` 🏁40 `-:` ⬜2 ⬜3 ⬜4 ⬜5 ⬜6 ⬜7 ⬜8 ⬜9 ⬜10 ⬜11 (+28)"},
		{onRoads + "link a > b; to 13; via 12", "13 12\n1 2 0 1 3 0 1 4 0 1 5 0 1 6 0 1 7 0 1 8 0 1 9 0 1 10 0 1 11 0 1 12 0 12 13 0\n", "⬜10 📍12 (+1)"},

		{doubling, "1 11", "Move 2 of 3 (B) sets `x = x * 2`, `x: 4 → 8` | `0:` 🟨`x = 1` `1:` 🟨`x = 4` `2:` 🏃`x = 8` `3:` 🏁`x = 11`"},
		{"input K; var x = 0; move set x = x + 1; until x == K", "30", "`x: 29 → 30`, and `until` holds | `19:` 🟨`x = 19`"},
		{"input A[30]; var b = A; move set b = map(b, #index == 28 ? 9 : #); until b[28] == 9", strings.Repeat("1 ", 30), "`b[28]: 1 → 9`"},
		{"input w:word; var s = w; move set s = s + s; until len(s) > 2", "a`", "`s: \"aˋ\" → \"aˋaˋ\"`"},
		{"var n = 0; var k = 7; set n = n + 1", "1 2\nSG\n", "steps to row 1, column 2, `n: 0 → 1`, the goal | 🟨🎉 `n = 1`, `k = 7`"},

		{tilting, tiltBoard, "the path of 🔴 is traced | 🟫🟫🟫🟫🟫🟫 🟫🔴🟨🟨🔵🟫 🟫⬜🟫🕳️🟫🟫"},
		{tilting, tiltBoard, "⬇️ 🔴 moves 1 into the sink; 🔵 is stopped by a wall, and `until` holds | 🟫🟫🟫🟫🟫🟫 🟫⬜⬜🟨🔵🟫 🟫⬜🟫🎉🟫🟫"},
		{`pieces a b; until at(2, 1) == "b" and at(1, 1) == "a"; move left up`, "3 1\na\n.\nb\n", "🔴 is a piece `a`; 🔵 is a piece `b`"},
		{`pieces o; sink outside; move left; until count("o") == 1`, "1 2\noo\n", "🔴 at row 1, column 1 falls off the board; 🔴 at row 1, column 2 moves 1, and `until` holds | 🔴🟨"},
		{`pieces P; sink P; move left; until count("P") == 1`, "1 2\nPP\n", "is stopped by the edge; 🟣 at row 1, column 2 moves 1 onto another piece, and is gone"},
		{"move 8 wait; drift # down", "3 3\n#.G\n.#.\nS..\n", "🟧 is a cell that has drifted away by then | 🟫⬜🏁 ⬜🟧⬜ 🏃⬜⬜ | Move 1 of 3 ⏳ waits, every `#` falls | ⬜⬜🏁 🟫⬜⬜ 🏃🟫⬜"},
		{"move 4 wait; drift ~ left", "2 3\n..~\nS#G\n", "the cells drift on | 🏃🪨⬜ 🟨🟫🏁"},
		{climbing, twoFloors, "⏫ steps to storey 2, row 1, column 2 | 🟨🟨🟫 h = 1 🟫🟫🟫 ➖➖➖ 🟫🏃⬜ h = 2 🟫🟫🏁"},
	})
}

func TestANoSaysWhyAndNoMore(t *testing.T) {
	const counting = "input A; var x = A; move set x = x + 2; until x == 4; limit 3"
	wantReplays(t, []struct{ line, input, want string }{
		{onRoads + "link a > b; to 4", fiveTowns, "no route reaches the goal; 4 nodes can be reached: 1, 2, 3, 5 |"},
		{onRoads + "link a > b; cost w; to 4; limit 1", fiveTowns, "4 nodes can be reached"},
		{onRoads + "link a > b; cost w; limit 2", fiveTowns, "the best route takes a cost of 4, and the limit is 2"},
		{onRoads + "link a > b; via 4", fiveTowns, "no route goes by all that it must"},
		{doubling, "3 10", "the states ran out: `until` holds in none of the 16 that can be reached"},
		{doubling + "; limit 1", "3 10", "none of the 16"},
		{doubling + "; limit 1", "1 11", "the best route takes 3 moves, and the limit is 1"},
		{doubling, "50 10", "no move leads to another state"},
		{counting, "1", "there is no route within the limit of 3"},
		{"var n = 0; set n = n + 1; until n == 9999999; limit 2", "1 3\nS..\n", "there is no route within the limit of 2"},
		{"var n = 0; set n = 1 - n; until n == 1; to G", "1 3\nS.G\n", "the goal can be reached, but no route ends on it while `until` holds"},
		{"var n = 0; set n = 1 - n; until n == 1; to G", "1 3\nS#G\n", "no route reaches the goal"},
		{"var n = 0; set n = 1 - n; until n == 2", "1 2\nS.\n", "the states ran out"},
		{"until col == 1; via x", "1 3\nS#x\n", "no route stands on all that it must"},
		{tilting, "3 6\n######\n#.RBO#\n######\n", "none of the 3 that can be reached | Start · 🟩 marks where 🔴 can come to rest | 🟫🟫🟫🟫🟫🟫 🟫🟩🔴🔵🕳️🟫"},
		{"move 8 wait; drift # down", "3 3\n###\n...\nS.G\n", "every way is cut off by move 2 | Start | 🟫🟫🟫 ⬜⬜⬜ 🔵⬜🏁 | Move 1 of 2 · the runner could be on 2 cells (🟩) | ⬜⬜⬜ 🟫🟫🟫 🟩🟩🏁"},
		{"move 4 wait; drift ~ up", "2 3\n~#G\nS#.\n", "no route reaches the goal"},
	})
}

func TestTheNewKindsHaveTables(t *testing.T) {
	for _, c := range []struct{ line, input, want string }{
		{onRoads + "link a > b; cost w", fiveTowns, "[1] 0 [2] 3 [3] 1 [4] . [5] 4"},
		{onRoads + "link a > b; print map(places, dist(#, 2))", fiveTowns, "[1] 1 [2] 0 [3] 1 [4] . [5] ."},
		{"var n = 0; set n = 1 - n", "1 3\nS.G\n", "`n = 0` 0 . 2 `n = 1` . 1 ."},
		{"var n = 0; set n = n + 1", "1 3\nS.G\n", "`n = 0` 0 . . `n = 1` . 1 . `n = 2` 2 . 2 The states are too many, so the tables stop at 2,"},
		{"var n = 1; set n = n * 1000", "1 2\nSG\n", "`n = 1` 0 . `n = 1000` . 1 The states are too many"},
		{"var n = 0; set n = n + 1; until n == 40", "1 2\nS.\n", "the least over all of them 0 1"},
		{"var n = 0; fire F; move 4 cost 2", "1 6\nF...SG\n", "`n = 0` . . . 2 0 2"},
		{`pieces R B; move right; until at(1, 3) == "B"`, "1 3\nRB.\n", "Where a piece `R` comes to rest 0 1 . Where a piece `B` comes to rest . 0 1"},
		{"move 4 wait; drift ~ up", "2 2\n.~\nSG\n", "before anything drifts . . 0 . nothing drifts any more 1 2 1 1"},
		{"input A[30] rows=1 cols=2; var b = A; set b = map(b, #index == 29 ? 0 : #)", strings.Repeat("1 ", 30), "…` (2) 2 1"},
		{"input K; var x = 0; move each i in 1..20 set x = i; until x == K", "20", "1: *20 2 3 4 5 6 7 8 1 (+11)"},
		{doubling, "1 11", "0: *1 1: *4 2 2: *8 7 5 3: *11 14 10 16"},
		{climbing, twoFloors, "0 1 # h = 1 # # # - - - # 2 3 h = 2 # # 4"},
	} {
		survey, err := solve(t, c.line, c.input).Survey(t.Context(), true)
		if err != nil {
			t.Fatal(c.line, err)
		}
		var all []string
		for _, table := range survey.Tables() {
			all = append(all, table.Title.Error(), render.Text(table.Scene))
		}
		if got := strings.Join(strings.Fields(strings.Join(all, " ")+" "+survey.Caveat().Error()), " "); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q\nwant %q", c.line, got, c.want)
		}
	}
}

func TestAMapHasTheLinksAsTheRulesSeeThem(t *testing.T) {
	for _, c := range []struct{ line, input, want string }{
		{"link a > b; cost w", "3 3\n1 2 4\n2 3 1\n1 3 9\n", "1>2:4 taken, 1>3:9, 2>3:1 taken"},
		{"link a - b; cost w", "2 2\n1 2 4\n1 2 3\n", "1-2:3 taken, 1-2:4"},
		{"link a - b; cost next", "2 1\n1 2 4\n", "1>2:2 taken, 2>1:1"},
		{"link a > b; if w < 9", "3 3\n1 2 4\n2 3 1\n1 3 9\n", "1>2: taken, 1>3: barred, 2>3: taken"},
		{"link a > b; var n = 1; cost w * n; if n == 1", "2 1\n1 2 4\n", "1>2: taken"},
		{"link a - b; cost w; print parents", "3 4\n1 2 4\n2 3 1\n1 3 9\n2 3 2\n", "1-2:4 taken, 1-3:9, 2-3:1 taken, 2-3:2"},
	} {
		chart := solve(t, onRoads+c.line, c.input).Replay.Scene(0).Chart
		var got []string
		for _, l := range chart.Map().Links {
			words := map[bool]string{true: ">", false: "-"}
			got = append(got, fmt.Sprint(l.From+1, words[l.OneWay], l.To+1, ":", l.Cost, map[bool]string{true: " taken"}[chart.Taken(l)], map[bool]string{true: " barred"}[l.Barred]))
		}
		if slices.Sort(got); strings.Join(got, ", ") != c.want {
			t.Errorf("%s: got %q, want %q", c.line, got, c.want)
		}
	}
}

func TestALargeGraphsMapAndRowsFollowTheStep(t *testing.T) {
	const nodes = 200
	var input strings.Builder
	fmt.Fprintln(&input, nodes, 2*(nodes-1))
	for node := 1; node < nodes; node++ {
		fmt.Fprintln(&input, node, node+1, 1, node, 1, 1)
	}
	for _, line := range []string{"link a > b", "link a > b; print farthest"} {
		replay := solve(t, onRoads+line, input.String()).Replay
		for step := 1; step <= replay.Steps; step++ {
			scene := replay.Scene(step)
			m, rows := scene.Chart.Map(), scene.Chart.Rows()
			hasLink := slices.ContainsFunc(m.Links, func(l render.Link) bool { return l.From == step-1 && l.To == step })
			isListed := slices.ContainsFunc(rows, func(r render.Row) bool { return r.Title == fmt.Sprint(step) && slices.Equal(r.Cells, []int{step}) })
			listed := 0
			for _, row := range rows {
				listed += len(row.Cells) + row.More
			}
			if !hasLink || !isListed || listed != nodes || len(rows) > 30 || len(m.Nodes) > render.MaxNodes || !strings.Contains(m.Part, "of 200 nodes") {
				t.Fatalf("%s, step %d: got %+v and %+v", line, step, m, rows)
			}
		}
	}
}

func TestButtonsSayWhatTheirMovesDo(t *testing.T) {
	for line, want := range map[string]string{
		doubling: "A: x = x + 3 | B: x = x * 2",
		`input A; var x = A; move "S" set x = 1; move "twice" set x = 2 * x; until x == 2`: "S: x = 1 | A: twice, x = 2 * x",
		"var f = 0; move left right; move set f = 1 - f; move wait":                        "⬅️ | ➡️ | A: f = 1 - f | ⏳B",
		"move up if here == 1; move up if here == 2":                                       "A: ⬆️ move up if here == 1 | B: ⬆️ move up if here == 2",
		"move up; move up jump 2":                                                          "⬆️ | A: ⬆️ move up jump 2",
		climbing:                                                                           "⬅️ | ⬆️ | ⬇️ | ➡️ | ⏫h+1 | ⏬h-1",
		"move square 2":                                                                    "",
	} {
		p, err := rules.Compile(t.Context(), line)
		if err != nil {
			t.Fatal(line, err)
		}
		var got []string
		for _, row := range p.Game.Pad {
			for _, move := range []solver.Move(row) {
				got = append(got, map[bool]string{true: p.Game.Arrows[move]}[p.Game.HasEmoji(move)]+p.Game.Labels[move])
			}
		}
		if strings.Join(got, " | ") != want {
			t.Errorf("%s: got %q, want %q", line, got, want)
		}
	}
}

func TestATypedRouteIsJudgedInEveryKind(t *testing.T) {
	const (
		turning = `input cases A B; var x = A; move "L" set x = x % 10 * 10 + x / 10; move "P" set x = (x + 1) % 100; until x == B; print route`
		worded  = `input A; var x = A; move "up" set x = x + 1; move "twice" set x = x * 2; until x == 6; print route`
		falling = "move 8 wait; drift # down; print 1; else 0"
		routed  = onRoads + "link a > b; cost w; print cost; print route"
	)
	for _, c := range []struct{ line, input, typed, want string }{
		{doubling, "1 11", "aba", "✅"},
		{doubling, "1 11", "3 BBA", "❌ the route ends before `until` holds"},
		{doubling, "1 11", "BBBA", "❌ the route wins, but takes 1 move more"},
		{turning, "2\n12 22\n5 6\n", "LP P", "✅"},
		{turning, "2\n12 22\n5 6\n", "LP L", "❌ Case 2: the route ends"},
		{worded, "1", "twiceuptwice", "✅"},
		{worded, "1", "upup", "❌"},
		{`var f = 0; move right; move set f = 1; print "A"; else B`, "1 2\nSG\n", "A", "✅ the answer is right"},
		{tilting + "; print moves; print route", tiltBoard, "2 RD", "✅"},
		{tilting, tiltBoard, "RL", "❌ the route ends before `until` holds"},
		{falling, "3 3\n#.G\n...\nS..\n", "➡️➡️⬆️⬆️", "✅ the route wins"},
		{falling, "3 3\n#.G\n...\nS..\n", "⬆️⬆️", "❌ move 1 is blocked, or is hit by what drifts"},
		{climbing, twoFloors, "➡️⏫➡️⬇️", "✅"},
		{routed, fiveTowns, "4 1 3 2 5", "✅"},
		{routed, fiveTowns, "4 1 2 5", "❌ the route wins, but is not a best one"},
		{routed, fiveTowns, "4 1 3 5", "❌ the route cannot go from 3 to 5"},
		{routed, fiveTowns, "4 3 2 5", "❌ the route begins on 3"},
		{routed, fiveTowns, "4 1 3 2", "❌ the route ends on 2"},
		{routed, fiveTowns, "4 1 3 2 5 5", "❌ the route is at the goal on 5, but goes on"},
		{routed, fiveTowns, "5 1 2 5", "❌ number 1 of the answer is too high"},
	} {
		in, err := read(t, c.line, c.input)
		if err != nil {
			t.Fatal(c.line, err)
		}
		answers, err := paste.Answers(c.typed, in)
		if err != nil {
			t.Errorf("%s: %s: %v", c.line, c.typed, err)
			continue
		}
		ruling, err := in.Judge(t.Context(), answers)
		if got := ruling.Mark() + " " + ruling.Reason.In(text.English); err != nil || !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: %s got %q, %v; want %q", c.line, c.typed, got, err, c.want)
		}
	}
}

func TestOnlyTheLinksSoFarAreMarked(t *testing.T) {
	replay := solve(t, onRoads+"link a > b; cost w", fiveTowns).Replay
	for step, want := range []int{3, 1, 2, 3} {
		chart := replay.Scene(step).Chart
		if taken := slices.DeleteFunc(slices.Clone(chart.Map().Links), func(l render.Link) bool { return !chart.Taken(l) }); len(taken) != want {
			t.Errorf("step %d has %+v", step, taken)
		}
	}
}

func TestWhatDriftsGlidesAfterTheMove(t *testing.T) {
	s := solve(t, "move 4 wait; drift # down", "2 3\n#..\nS#G\n")
	b := s.Board()
	replay := s.Game.Replay(b, s.Walk(b, "5"))
	var got []string
	for _, phase := range replay.Scenes(1) {
		for _, sprite := range phase.Sprites {
			got = append(got, fmt.Sprint(sprite.Tile.Emoji, sprite.From, ">", sprite.To, sprite.Becomes == render.Failure))
		}
	}
	const want = "🟫0>0 false, 🟫4>4 false, 🏃3>3 false, 🟫0>3 false, 🟫4>7 false, 🏃3>3 true"
	if told := replay.Event(1).Error(); strings.Join(got, ", ") != want || told != "waits, and is hit by what drifts" {
		t.Errorf("got %q: %s", got, told)
	}
}

func TestAListedGraphIsToldInItsOwnTerms(t *testing.T) {
	const line = onRoads + "link a > b; assume 1 <= nodes, M, w <= 9"
	story := rules.Story{Node: scenes.Noun{One: "city", Many: "cities", Korean: "도시"}, Link: scenes.Noun{One: "road", Many: "roads", Korean: "도로"}}
	p, err := rules.Listed(solver.Problem{Listing: solver.Listing{Line: line, Example: fiveTowns}}, nil, story)
	if err != nil {
		t.Fatal(err)
	}
	in, err := p.Read(fiveTowns)
	if err != nil {
		t.Fatal(err)
	}
	s, err := in.Case(0).Solve(t.Context())
	if want := text.Say("takes the road from city 1 to city 2", "1번 도시에서 2번 도시까지 도로 따라 이동"); err != nil || s.Replay.Event(1) != want {
		t.Errorf("got %q, %v", s.Replay.Event(1), err)
	}
}
