package rules_test

import (
	"fmt"
	"strings"
	"testing"
)

func TestTheNewWordsMeanWhatTheySay(t *testing.T) {
	const twoLists = "input nodes M E[M](a b) K F[K](c d toll); link a - b; "
	for _, c := range []struct{ line, input, want string }{
		// On a board of numbers, the `.` that a thing leaves is floor, and no condition stumbles on it.
		{"open 0; drift 1 down; from 1,2; to 2,2", "2 3\n0 0 0\n0 1 0\n", "3"},
		{"open (cell < 1); drift 1 down; from 1,2; to 2,2", "2 3\n0 0 0\n0 1 0\n", "3"},
		{"pieces (cell > 1); wall (cell > 0); until at(2, 3) == 2", "2 3\n2 0 0\n0 1 0\n", "3"},
		{"drift 2 down; wall (col == 2)", "1 3\n0 2 0\n", "-1"},
		{`pieces R; open o; until at(1, 3) == "R"`, "1 3\nR.o\n", "-1"},

		// Several things that drift, and a piece among them.
		{"drift > right; drift < left; move 4 wait; to 1,3", "2 4\nS.<.\n>...\n", "5"},
		{`pieces P; drift # left; until count(".") == 3`, "2 2\nP.\n.#\n", "2"},

		// Pieces that stand as they stood, in another phase.
		{`pieces P; cycle 2; move wait; move right if phase == 1; until at(1, 2) == "P"`, "1 2\nP.\n", "2"},

		// Several lists of links, each with the clauses that know its fields.
		{twoLists + "link c > d cost toll; print cost; print route", "4 3\n1 2\n2 3\n3 4\n2\n4 1 0\n2 4 1\n", "2\n1 2 4"},
		{twoLists + "link c > d times 1; if toll > 0", "5 1\n2 3\n4\n1 5 0\n1 2 1\n3 5 1\n1 4 1\n", "-1"},
		{twoLists + "link c > d; print dist(3, 1)", "3 1\n1 2\n1\n3 2 0\n", "2"},
		{"input nodes M E[M](a b) S[2]; link a > b; from S; to 3-4; print route", "4 2\n1 4\n2 3\n2 1\n", "1 4"},

		// The first node breaks a tie before the second does, and `dist` follows a cost that changes.
		{linked + "var x = 0; from 1 2; print route", "5 4\n2 3 0\n1 4 0\n3 5 0\n4 5 0\n", "1 4 5"},
		{linked + "for L in 1..2; cost L * w; print dist(1, 3)", threeNodes, "12\n24"},
		{linked + "cost next; print map(places, dist(#, 3))", threeNodes, "5 3 0"},

		// A run is not cut short at a cell that cannot go on as far, and every set of values gets its turn at a portal.
		{"from 1,1 1,2; move right run any; if length == 2", "1 3\n...\n", "1"},
		{"from 1,1 1,2; move right run here", "1 4\n3 1 0 0\n", "1"},
		{"portal P; from P; var c = col; until c == 7 and col == 1", "1 7\nP#P#P#P\n", "1"},

		// Any `if` may guard another. A range has both of its ends, and a first value may lie outside it.
		{"if 6 / next > 0; if next != 0", numbers, "3"},
		{counting + "set x = x + 1; until x == 20", twoNumbers, "17"},
		{counting + "set x = x - 1; until x == 0", twoNumbers, "3"},
		{counting + "set x = x + 1; until x == 21", twoNumbers, "-1"},
		{counting + "var y = 0 in 0..1; set x = x / 2; until x == K", "23 5", "2"},

		// A letter that stands for several moves.
		{counting + `move "B" each i in 1..2 set x = x + i; move "A" set x = 9; until x == 6; print route`, twoNumbers, "BB"},
		{counting + `move "A" each i in 0..1 set x = 10 + i; move "B" if x == 11 set x = 0; move "C" if x == 10 set x = 0; until x == 0; print route`, twoNumbers, "AB"},

		// Values that are kept whole: large and negative numbers, fractions, conditions, records and rows.
		{"input N; var x = 0; move set x = x + N; move set x = x - 250; until x == 2 * N - 500", "5000000000", "4"},
		{"input N; var x = 245; set x = x + 1; until x == N", "260", "15"},
		{"input N; var x = 1.0; var odd = false; set x = x / 2.0, odd = !odd; until odd and x < 0.2", "0", "3"},
		{"input N E[N](a b); var e = E[0]; set e = E[e.b]; until e.a == 7", "3\n5 2\n7 0\n6 1\n", "2"},
		{"input s:word t:word; var w = s; set w = w[1:] + w[:1]; until w == t", "가나다 다가나", "2"},

		// More states than a table has room for.
		{"input side; move right down; var n = 0; set n = n + 1; print reached", "300", "90000"},

		// Lists as functions and judges write them.
		{"input N W[]:word K; print len(W) + K", "1, [], 5", "5"},
		{"input N W[N]:word K; print len(W) + K", "0\n[]\n5", "5"},
		{"input N W[N]:word; print len(W[0])", "2\n[[]] []\n", "4"},
		{"input W[]:word K; print len(W[0]) + K", `words = ["a]\"b", "c"], k = 1`, "5"},
		{"input B[][]; print map(B, len(#))", `[[1,2,3],[],"ab"]`, "[3,0,2]"},
		{"input A[] K; print sum(A) * K", "1 2 3\n2\n", "12"},
		{"input E[](a b) K; print len(E) * K", "1 2\n3 4\n5 6\n2\n", "6"},
		{"input N A[N] K; print sum(A) + K", "3\n999999999999999999 10 -1 1000000000000000000\n" + strings.Repeat(" ", 30), "2000000000000000008"},

		// A name of the line's own, a symbol and the text of `else` are still what they were before these words had meanings.
		{"input rows cols nodes layers spent grid; cost spent; print cost + nodes + layers", "2 3 10 100 2\n" + maze, "116"},
		{"input rows cols set each grid; move 4 run set cost each times set", "2 3 2 5\n" + maze, "10"},
		{"input rows cols at dist count grid; print at + dist + count + count(\"#\")", "2 3 1 2 3\n" + maze, "7"},
		{"input rows cols island places parents case grid; print cost + island + places + parents + case", "2 3 1 1 1 1\n" + maze, "7"},
		{"for until in 1..2; move 4 run until; print [until, cost]", maze, "1 3\n2 2"},
		{"wall set; via var", "S var set\nset . G\n", "3"},
		{"else no pieces left", "1 3\nS#G\n", "no pieces left"},
		{"else not connected", "1 3\nS#G\n", "not connected"},
		{"else no link", "1 3\nS#G\n", "no link"},
	} {
		if got, err := output(t, c.line, c.input); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", c.line, got, err, c.want)
		}
	}
}

// A large graph's links are sorted only if the order is printed.
func TestALargeGraphBreaksTiesByNodeNumbers(t *testing.T) {
	const nodes = 3000
	var input strings.Builder
	fmt.Fprintln(&input, nodes, 2*(nodes-2))
	for middle := nodes - 1; middle > 1; middle-- {
		fmt.Fprintln(&input, 1, middle, middle, nodes)
	}
	for printed, want := range map[string]string{"route": "1 2 3000", "parents[-1]": "2"} {
		if got, err := output(t, "input nodes M E[M](a b); link a - b; print "+printed, input.String()); got != want {
			t.Errorf("%s: got %q, %v; want %s", printed, got, err, want)
		}
	}
}

func TestAnyCheapestRouteOnAGraphIsRight(t *testing.T) {
	const (
		diamond  = "4 4\n1 2 1\n1 3 1\n2 4 1\n3 4 1\n"
		repeated = "2 2\n1 2 0\n1 2 1\n"
	)
	for _, c := range []struct {
		clauses, input, printed string
		right                   bool
	}{
		{"print route; print cost", diamond, "1 3 4\n2", true},
		{"print route; print cost", diamond, "1 3 4\n3", false},
		{"print route", diamond, "1 4", false},
		{"cost w; print route", "4 5\n1 2 0\n2 4 1\n1 3 1\n1 3 0\n3 4 1\n", "1 3 4", true},
		{"for v in 1..2; print route", diamond, "1 3 4\n1 2 4", true},
		{"from 2 3; to 2 3; print route", diamond, "3", true},
		{"from 2 3; to 2 3; print route", diamond, "4", false},
		{"from 1 3; to 2 3; cost 0; print route", diamond, "1 2", true},
		{"from 1 3; to 2 3; cost 0; print route", diamond, "3 1 2", false},
		{"var x = 0; set x = w; until x == 1; to 2; cost 0; print route", repeated, "1 2 1 2", true},
	} {
		in, err := read(t, linked+c.clauses, c.input)
		if err != nil {
			t.Fatal(err)
		}
		if isJudgedRight(t, c.printed, in) != c.right {
			t.Errorf("%s: %q should be judged %t", c.clauses, c.printed, c.right)
		}
	}
}
