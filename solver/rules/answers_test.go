package rules_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/rules"
)

func TestLinesMeanWhatTheySay(t *testing.T) {
	for _, c := range []struct{ line, input, want string }{
		// What looks like a slip, and is none.
		{"keys a-d", "S.B.E\nb####\n", "6"},
		{"key e opens E", "S...E\ne####\n", "6"},
		{"wall X; key k opens X", "S.X.G\nkXXXX\n", "6"},
		{"wall X; via X; break 1", "S.G\n.X.\n", "4"},
		{"wall xx 12", "S . .\n. . G\n", "3"},
		{`wall "tpo"`, "S . .\n. . G\n", "3"},
		{"input cases rows cols grid; wall tap", "2\n1 3\nS tap G\n1 3\nS . G\n", "-1\n2"},
		{"else no way to go", "1 3\nS#G\n", "no way to go"},
		{`else "NO print cells"`, "1 3\nS#G\n", "NO print cells"},

		// Large cases of one size, each with a plan of its own.
		{"input cases side count marks; print open", "2\n70 2\n1 1\n1 1\n70 2\n1 1\n2 2\n", "4899\n4898"},
		{"input cases side K; wall (row == K); print open", "2\n70 1\n70 0\n", "4830\n4900"},

		// A route through many more states than a search's block of links holds.
		{"input side; move 4 cost 2; print cost; print moves", "200", "796\n398"},

		// Steps of one kind, of which only some turn.
		{"var s = 0; turn 10", "4 3\nSa#\n#.#\n#.#\n#.G\n", "25"},

		// A number in quotes.
		{`if next == "1"`, "2 2\n11\n01\n", "2"},
		{`if next != '0'`, "2 3\n101\n001\n", "-1"},
		{`if next in ["12", "x"]`, "2 2\n0 12\n0 x\n", "2"},
		{`if next not in ["0"]`, "2 2\n1 0\n0 1\n", "-1"},
		{`if string(next) == "1"`, "2 2\n11\n01\n", "2"},

		// Whole numbers.
		{"print 2 ** 62 + 3 ** 39 - 1", maze, "8664241171446364170"},
		{"print (2 ** 53 + 1) / 3 % 1000", maze, "331"},
		{"print max(2 ** 53, 2 ** 53 + 1); print min([2 ** 53 + 1, 2 ** 53])", maze, "9007199254740993\n9007199254740992"},
		{"max for L in 0..1; print 2 ** 60 + L", maze, "1152921504606846977"},
		{"for L in 9223372036854775806..9223372036854775807; print L % 10", maze, "6\n7"},
		{"print -7 / 2; print -7 % 2; print 2 ** -1; print 7 / 2.0", maze, "-3\n-1\n0.5\n3.5"},
		{`print sort([3, 1, 2.5], "desc"); print sum([1, 2], # * 3); print concat([1], sizes)`, maze, "3 2.5 1\n9\n1 5"},

		// The first portal is left at once, so only a route from the second is on it in the other phase.
		{`portal P; from P; cycle 2; if next != "G" or phase == 1`, "1 4\nGP#P\n", "2"},
	} {
		if got, err := output(t, c.line, c.input); got != c.want || err != nil {
			t.Errorf("%s: got %q, %v; want %q", c.line, got, err, c.want)
		}
	}
}

func TestAMessageWithASlipStillOpens(t *testing.T) {
	p, err := rules.Reopen(t.Context(), "to lsat; else NO print cells")
	if err == nil {
		_, err = p.Read(maze)
	}
	if err != nil {
		t.Error(err)
	}
}

func solve(t *testing.T, line, input string) solver.Solution {
	t.Helper()
	in, err := read(t, line, input)
	if err != nil {
		t.Fatal(line, err)
	}
	solution, err := in.Case(0).Solve(t.Context())
	if err != nil {
		t.Fatal(line, err)
	}
	return solution
}

func TestTheBestOfALoopIsTheFirstAndIsCalledSo(t *testing.T) {
	for line, want := range map[string][2]string{
		"max for L in 1..4; print min(L, 2)": {"best at `L` = 2", "the greatest over `L` from 1 to 4"},
		"min for L in 1..4; print max(L, 2)": {"best at `L` = 1", "the least over `L` from 1 to 4"},
	} {
		s := solve(t, line, maze)
		if summary, stated := s.Summary.In(text.English), s.Stated().In(text.English); !strings.HasPrefix(summary, want[0]) || !strings.HasPrefix(stated, want[1]) {
			t.Errorf("%s: got %q and %q, want %q", line, summary, stated, want)
		}
	}
}

func TestAnyBestRouteIsRight(t *testing.T) {
	const open = "3 3\nS..\n...\n..G\n"
	for _, c := range []struct {
		line, input, printed string
		right                bool
	}{
		{"print cost; print route", open, "4\nRRDD", true},
		{"print cost; print route", open, "5\nRRDD", false},
		{"print cost; print route", open, "4\nRRDL", false},
		{"print cost; print route", open, "4\nRRD", false},
		{"print cost; print route", open, "4\nRRDDL", false},
		{"print cost; print route", open, "4\nRRUD", false},
		{"print cost; print route", open, "6\nRLRRDD", false},
		{"print route; print reached", open, "RDRD\n9", true},
		{"print route; print reached", open, "RDRD\n8", false},
		{"from top; to bottom; print start; print route", "2 2\n1 2\n# 3\n", "2\nD", true},
		{"cost next; print moves; print route", "2 3\n0 0 0\n0 0 0\n", "5\nDRURD", true},
		{"cost next; print moves; print route", "2 3\n0 0 0\n0 0 0\n", "3\nDRURD", false},
		{"cost next; print route", "2 2\n0 5\n1 0\n", "RD", false},
		{"cost here; print route", "2 2\n0 5\n1 0\n", "RD", false},
		{"cost 0; print route", "1 3\nSG.\n", "RRL", false},
		{"for L in 1..2; to 2,(L+1); print route", open, "RD\nRRD", true},
	} {
		s := solve(t, c.line, c.input)
		printed, err := paste.Outputs(c.printed, s.AsInput())
		if err != nil {
			t.Fatal(err)
		}
		typed, err := paste.Answers(c.printed, s.AsInput())
		if err != nil {
			t.Fatal(c.line, err)
		}
		for _, answer := range []solver.Answer{printed[0], typed[0]} {
			if verdict := s.Judge(answer); verdict.Right != c.right {
				t.Errorf("%s: %+v got %s %s", c.line, answer, verdict.Mark(), verdict.Reason)
			}
		}
	}
}

func TestFireIsDrawnOnABoardOfLettersOrNumbers(t *testing.T) {
	for input, want := range map[string]string{
		"2 4\nS.x.\n..GF\n":       "```\n[S](.) x 🔥 \n .  . 🔥 🔥 \n```",
		"2 4\nS 1 2 3\n4 5 G F\n": "```\n[S](1) 2 🔥 \n 4  5 🔥 🔥 \n```",
	} {
		s := solve(t, `fire F; to 1,2; if next != "x"`, input)
		if got := render.Markdown(s.Replay.Scene(1)); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestABoardThatTimeDidNotAllowHasNoAnswer(t *testing.T) {
	request, end := context.WithCancel(t.Context())
	p, err := rules.Compile(request, "input cases side")
	if err != nil {
		t.Fatal(err)
	}
	input, err := p.Read("2\n500\n1\n")
	if err != nil {
		t.Fatal(err)
	}
	end()
	if solution, err := input.Case(0).Answer(t.Context()); !errors.Is(err, context.Canceled) {
		t.Errorf("got %q, %v", solution.Output, err)
	}
}

func TestTheFirstWrongCaseIsRuledOn(t *testing.T) {
	input, err := read(t, "input cases side", "3\n1\n2\n3\n")
	if err != nil {
		t.Fatal(err)
	}
	r, err := input.Judge(t.Context(), []solver.Answer{{Value: "0"}, {Value: "3"}, {Value: "4"}})
	if err != nil || r.Right || r.Nth != 1 || r.Reason.Error() != "Case 2: there is a shorter route" || r.Wanted != "0\n2\n4" || !r.Each[2].Right {
		t.Errorf("got %s %q on case %d, wanting %q (%v)", r.Mark(), r.Reason, r.Nth, r.Wanted, err)
	}
}
