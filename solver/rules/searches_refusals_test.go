package rules_test

import (
	"errors"
	"strings"
	"testing"

	"escapebot/internal/text"
)

// The beginnings of lines, each with an input.
const (
	counting, twoNumbers = "input N K; var x = N in 0..20; ", "3 5\n"
	countingUp           = counting + "move set x = x + 1; until x == K; "
	linked, threeNodes   = "input nodes M E[M](a b w); link a - b; ", "3 2\n1 2 5\n2 3 7\n"
	rolling, twoPieces   = `pieces R B; sink O; until count("R") == 0; `, "R.O\nB..\n"
	storeys, twoStoreys  = "input layers rows cols grid; move 6; ", "2 1 3\nS..\n\n..G\n"
)

func wantRefusal(t *testing.T, line, input, want string) {
	t.Helper()
	_, err := output(t, line, input)
	cause, _ := errors.AsType[text.Text](err)
	if !strings.Contains(cause.In(text.English), want) || strings.Contains(cause.In(text.English)+cause.In(text.Korean), "%!") {
		t.Errorf("%s, for %q: got %v (%s), want %q", line, input, err, cause.In(text.Korean), want)
	}
}

func TestABadInputClauseIsToldItsCause(t *testing.T) {
	for line, want := range map[string]string{
		"input cases":                        "names nothing that the input has",
		"input side=8":                       "names nothing that the input has",
		"input cases=0 N":                    "from 1 to 100000",
		"input A[M] M":                       "name it in `input`, before any part that uses it",
		"input N G[N](k:word near[k])":       "an earlier number for its length",
		"input N G[N](k near[])":             "an earlier number for its length",
		"input N A(a b)":                     "I cannot read `A(a b)`",
		"input N B[N][N][N]":                 "I cannot read `B[N][N][N]`",
		"input N E[N]()":                     "I cannot read `E()`",
		"input N A[N]:wrod":                  "Did you mean `word`?",
		"input N E[N](a a)":                  "`a` stands twice",
		"input N E[N](a b cost)":             "`cost` has a meaning already. Choose another",
		"input N grid[N]":                    "`grid` has a meaning already. Choose another",
		"input rows col grid":                "Did you mean `cols`?",
		"input N K":                          "nothing to search",
		"input nodes K; print cost":          "nothing to search",
		"input N K; wall 1; print N":         "about cells or nodes, and there are none",
		"input N K; print at(1, 1)":          "`at` looks at the cells of a grid",
		countingUp + "label #{case}":         "a text in quotes",
		countingUp + `label "{N+1}"`:         "may stand in braces",
		`input N A[N]; print N; label "{A}"`: "may stand in braces",
		countingUp + "by N":                  "there is neither",
		countingUp + "assume x > 0":          "`x` is a variable",
		countingUp + "assume connected":      "`connected` means nothing here",

		"input N E[N](a b) F[N](c d); print N; assume a < c":   "No one list has all of these fields",
		"input N K; for v in 1..2; print v; assume solvable":   "cannot depend on the value of `for`",
		"input N K; for v in 1..2; print v; assume v <= N + 1": "cannot depend on the value of `for`",
	} {
		wantRefusal(t, line, twoNumbers, want)
	}
}

func TestBadVariablesAreToldTheirCause(t *testing.T) {
	for clauses, want := range map[string]string{
		"move set x = x + 1":        "The goal is missing",
		"move x = x + 1":            "Say what the move changes with `set`",
		"move D set x = 1":          "stands in quotes",
		`move "a b" set x = 1`:      "with no space",
		"move 4":                    "Directions need a grid",
		"move set x += 1":           "Write it as `set x = x + 1`",
		"move set x == 1":           "Write it as `set x = x + 1`",
		"move set N = 1":            "`N` is not a variable. These can stand here: `x`.",
		"move set X = 1":            "Did you mean `x`?",
		"move set x = 1, x = 2":     "`x` is set twice",
		"move each i in 3":          "Write it as `each i in 1..N`",
		"move each x in 1..3":       "`x` stands twice",
		"var y = x":                 "A first value cannot use variables",
		"var y in 1..3":             "`var x = 0 in 0..100`",
		"var y = 1, z = 2":          "a clause of its own",
		"print x":                   "`x` is a variable, which only a move and `until` can see",
		"limit x":                   "`x` is a variable",
		"until x == Z":              "name it in `input`",
		"until spent == K":          "These can stand here: `N`, `K`, `x`.",
		"to K":                      "write `until x == K`",
		"until x":                   "true or false is needed",
		"until x == K; print route": "needs a letter",
		`until x == K; set x = "a"`: "a whole number is needed",
		"until x == K; move each i in 1..1000000000": "more than 1048576 moves from one place",
		"until x == K; var y = 1; set y = y * 2":     "too large",
		"until x == K; var l = []; set l = [l]":      "more than 16 deep",
	} {
		wantRefusal(t, counting+clauses, twoNumbers, want)
	}
}

func TestABadGraphIsToldItsCause(t *testing.T) {
	const unlinked = "input nodes M E[M](a b w); "
	for line, want := range map[string]string{
		"link a - b":                         "how many `nodes` there are",
		"input N M E[M](a b w); link a - b":  "how many `nodes` there are",
		"input nodes M E[M]; link a - b":     "Name them in `input`",
		"input side E[2](a b); link a - b":   "there is no board",
		unlinked + "link a b":                "`link a > b` for one",
		unlinked + "link a - a":              "`link a > b` for one",
		unlinked + "link a - b slide":        "`link a > b` for one",
		unlinked + "link u - v":              "These can stand here: `a`, `b`, `w`.",
		unlinked + "cost w":                  "It is a name in a move along a `link`",
		unlinked + "link a > b; print sizes": "both directions",

		linked + "turn 1":                                 "It is for a grid",
		linked + "to outside":                             "It is for a grid",
		linked + "to 4":                                   "the node `4`, but the nodes are 1 to 3",
		linked + "from 0":                                 "`base 0` counts them from 0",
		linked + "cost c":                                 "name it in `input`",
		linked + "cost w - 6":                             "comes to -1",
		linked + "cost dist(a, b)":                        "cannot stand in `cost`",
		linked + "cost w; move wait":                      "Give it a `cost` of its own",
		linked + "cost spent; print dist(1, 3)":           "each link to have one cost",
		linked + "if w > 1; print dist(1, 3)":             "`dist` heeds only",
		linked + "limit 3; print dist(1, 3)":              "`dist` heeds only",
		linked + "print dist(1, 9)":                       "the node `9`",
		linked + "print E[5].a":                           "item 5 of a list whose items count from 0 to 1",
		linked + "print E[0].c":                           "These can stand here: `a`, `b`, `w`.",
		linked + "print parent":                           "Did you mean `parents`?",
		linked + "var x = 0; print regions":               "cannot be used with variables",
		linked + "if here < next; print regions":          "from node 1 to node 2, but none comes back",
		linked + "min for v in 1..3; print v; print cost": "Say with `by`",
	} {
		wantRefusal(t, line, threeNodes, want)
	}
}

func TestBadThingsThatMoveAreToldTheirCause(t *testing.T) {
	for line, want := range map[string]string{
		"pieces R B":                   "The goal is missing",
		"sink O":                       "Only a piece can sink",
		rolling + "to O":               "cannot be used with `pieces`",
		rolling + "move 4 run 2":       "Pieces step or slide",
		rolling + "move square 1":      "Pieces step or slide",
		"pieces R; until count(R) < 1": "quote it: `\"R\"`",
		"drift R":                      "then one direction",
		"drift R 4":                    "then one direction",
		"drift R wait":                 "then one direction",
		"drift R down; print regions":  "things that move",
		"move 6":                       "needs the number of storeys",
		storeys + "drift R down":       "a board of one storey",
		`print at("a", 1)`:             "`at` takes a row and a column",
		"print count([1])":             "`count` takes the symbol of a cell",
		"print dist(1, 2)":             "It needs `link`",
	} {
		wantRefusal(t, line, twoPieces, want)
	}
}

func TestABadInputIsToldItsLine(t *testing.T) {
	const table, words = "input N B[N][2]; print B", "input N W[N]:word K; print W"
	for _, c := range []struct{ line, input, want string }{
		{linked, "3 2\n1 2 5\n2 4 7\n", "Line 3, `2 4 7`: There is no node 4 (`b`): the nodes are 1 to 3."},
		{linked, "3 2\n1 9 5\n8 2 7\n", "Line 2, `1 9 5`: There is no node 9"},
		{linked, "3 2\n8 2 5\n1 9 7\n", "Line 2, `8 2 5`: There is no node 8"},
		{linked, "3 2\n0 2 5\n2 1 7\n", "`base 0` counts them from 0"},
		{linked + "base 0", threeNodes, "`base 1` counts them from 1"},
		{linked, "3 3\n1 2 5\n2 3 7\n", "Line 3, `2 3 7`: The list `E(a b w)` ends here with 2 of its 3 items"},
		{linked, "3 2\n1 2\n2 3 7\n", "Line 2, `1 2`: This should be item 1 of the 2 in `E(a b w)`, with 3 values, but has 2"},
		{linked, "3 2\n1 2\n2 3\n", "Line 2, `1 2`: This should be item 1 of the 2 in `E(a b w)`, with 3 values, but has 2"},
		{"input nodes M E[M](a b); link a - b", threeNodes, "Line 2, `1 2 5`: This should be item 1 of the 2 in `E(a b)`, with 2 values, but has 3"},
		{linked, "3 2\n1 2 5 2 4 7\n", "There is no node 4"},
		{linked, "3 2\n1\n2\n5\n2\n4\n7\n", "There is no node 4"},
		{"input M E[M](a b) K; print K", "4\n1 2\n3\n4 5\n6 7\n8 9\n", "Line 3, `3`: This should be item 2"},
		{"input M E[M](a b) K; print K", "5\n1 2\n3 4\n5 6 7\n8 9\n1 2\n", "Line 4, `5 6 7`: This should be item 3"},
		{linked, "3 -1\n", "would have -1 items"},
		{linked, "0 0\n", "must be at least 1"},
		{linked, "3 2\n1 x 5\n2 3 7\n", "Line 2, `1 x 5`: `b` should be a number, but is `x`"},
		{linked, "3 1\n1 2 9000000000000000001\n", "`w` is too large"},
		{linked, "3, 2, [[1,2,5],[2,9,7]]", "Item 2 of `E`: There is no node 9"},
		{linked, "3, 2, [[1,2,5],[2,3]]", "`[2,3]` is not a record of `E(a b w)`"},
		{linked, "3, 2, [[1,2,5],[2,3,7,1]]", "`[2,3,7,1]` is not a record"},
		{linked, "3, 2, [[1,2,5]]", "has 1 item, and should have 2"},
		{linked, "3, 2, [[1,2,5],[2,3,7]", "never closed"},
		{table, "2, [[1,2],[3]]", "`B`: Row 2"},
		{table, "2, [[1,2]]", "has 1 item, and should have 2"},
		{table, "2, [1,2]", "`1` is not a row of cells"},
		{"input B[][]; print B", "1 2\n3 4\n", "must be in brackets"},
		{words, "3\nab cd\n", "ends here with 2 of its 3 items"},
	} {
		wantRefusal(t, c.line, c.input, c.want)
	}
}

func TestTheNotesOfTheNewWords(t *testing.T) {
	const digits = "2 3\n2 0 0\n0 0 0\n"
	for _, c := range []struct{ line, input, want string }{
		{"drift X down", maze, "No cell of the board matches `X`."},
		{`pieces X; until count("X") == 0; open . R B O`, twoPieces, "No cell of the board matches `X`."},
		{`pieces R B; sink Y O; sink Z; until count("R") == 0`, twoPieces, ""},
		{`pieces R B; sink Y; until count("R") == 0`, twoPieces, "No cell of the board matches `Y`."},
		{"drift 2 down; from 1,2", digits, ""},
		{"drift 2 down; from 1,2; to 2", digits, ""},
		{"input nodes E[1](a b) F[1](c d); link a - b; link c > d; assume acyclic", "3\n1 2\n2 3\n", ""},
		{linked + "wall last", threeNodes, "The goal (the last node) is a wall."},
		{linked + "assume w < 6", threeNodes, "The judge has no such input: `w < 6` does not hold for item 2 of `E`."},
		{linked + "assume node != 2", threeNodes, "The judge has no such input: `node != 2` does not hold for node 2."},
		{"wall 2; from last; assume cell == 2", digits, "The judge has no such input: `cell == 2` does not hold at row 1, column 2."},
		{"input cases T; print T; assume T == case; assume cases <= 2", "2\n1\n2\n", ""},
		{"input cases T; print T; assume T == case", "2\n1\n3\n", "`T == case` does not hold"},
		{"input cases T; print T; assume cases <= 1", "2\n1\n2\n", "`cases <= 1` does not hold"},
		{storeys + "assume walled", "2 3 3\n###\n#S#\n###\n\n###\n#G#\n###\n", ""},
		{storeys + "assume walled", "2 3 3\n###\n#S#\n###\n\n###\n#G.\n###\n", "`walled` does not hold"},
	} {
		in, err := read(t, c.line, c.input)
		if err != nil {
			t.Fatal(c.line, err)
		}
		if note := in.Note().In(text.English); !strings.Contains(note, c.want) || (note == "") != (c.want == "") {
			t.Errorf("%s: the note is %q, want %q", c.line, note, c.want)
		}
	}
}
