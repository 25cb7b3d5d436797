package rules_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"time"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/rules"
)

const (
	maze    = "S.#\n..G\n"
	numbers = "1 2 3\n4 0 6\n"
)

func TestBadRulesAreToldTheirCause(t *testing.T) {
	for _, c := range []struct{ line, input, want string }{
		{"wal #", maze, "Did you mean `wall`?"},
		{"move knigth", maze, "Did you mean `knight`?"},
		{"print case", maze, "These can stand here"},
		{"break K", maze, "input rows cols K grid"},
		{"if next = 1", numbers, "write `==`"},
		{"to 9,9", maze, "9,9"},
		{"cost next - 5", numbers, "cost"},
		{"cost 6 / next", numbers, "divides by zero"},
		{"cost next + 1", maze, "not a number"},
		{`print "Case " + cost`, maze, "string(cost)"},
		{"print len(filter(sizes, all(sizes, # > 0)))", maze, "could run for hours"},
		{"print len(1..9)", maze, "cannot hold a range"},
		{"move 4 times 9000; move knight times 9000", maze + strings.Repeat("...\n", 9000), "67108864"},
		{"for L in 0..999999; print L", maze, "100000 values at most"},
		{strings.Repeat("wall #;", rules.MaxLength), maze, "characters"},
		{"keys a-f", "S.B.E\nb####\n", "`E` is the goal, but `keys` makes it a door too"},
		{"keys a-z; to last", "S.B..\nb####\n", "`S` is the start"},
		{"keys w-z; wall X", "S.X.G\nxXXXX\n", "`X` is a wall"},
		{"wall X L; via L", "S.L\nX.G\n", "must stand on `L`"},
		{"open . S G; collect k", "S.k\n#.G\n", "must stand on `k`"},
		{"to botom", maze, "Did you mean `bottom`?"},
		{"to lsat", maze, "Did you mean `last`?"},
		{"from tpo", numbers, "Did you mean `top`?"},
		{"wall 0 form 1", numbers, "Did you mean `from`?"},
		{"wall #X", maze, "No cell can be `#X`"},
		{"wall 12", "2 3\n012\n000\n", "No cell can be `12`"},
		{"to 밖", numbers, "No cell can be"},
		{"else NO print cells", maze, "`print` begins a rule"},
		{"else -1 move 8 limit 3", maze, "`move` begins a rule"},
		{"input rows cols K grid; else no way break K", "2 3 1\n" + maze, "`break` begins a rule"},
		{"실패 불가 출력 칸수", maze, "`출력` begins a rule"},
		{"print 9007199254740993 * 1.0", maze, "too large"},
		{"print 3037000500 * 3037000500", maze, "too large"},
		{"print sum([2 ** 62, 2 ** 62])", maze, "too large"},
		{"cost 2 ** 52", maze, "too large to count"},
		{"print sort(groups)", "1 3\n.#.\n", "not a number"},
		{"input cols rows count marks; base 0; open #; print regions", "5 2 1\n4 1\n", "swap `rows` and `cols`"},
	} {
		_, err := output(t, c.line, c.input)
		if !isWorded(err) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%.60s: got %v, want %q", c.line, err, c.want)
		}
	}
}

func TestLikelySlipsGetANote(t *testing.T) {
	for _, c := range []struct{ line, input, want string }{
		{"from R", maze, "No cell of the board matches `R`"},
		{"from first", "#.\n..\n", "is a wall"},
		{"wall #", "S.x\n..G\n", "No rule names `.`, `x`"},
		{"from C; to C", "C..\n..C\n", "from C; collect C; to any"},
		{"from C; collect C; to any", "C..\n..C\n", ""},
		{"wall #", maze, ""},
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

func isWorded(err error) bool { return errors.As(err, new(text.Text)) }

// Any line is refused in words, or else gives an answer and a replay that can be drawn.
func FuzzRules(f *testing.F) {
	for i, line := range rules.Recipes {
		f.Add(line, []string{maze, numbers, "2 3 1\n010\n110\n"}[i%3])
	}
	f.Add("벽 X; 출발 R; 이동 4 slide; keys a-f; portal z; fire * spares G", "R.aA*\nzX.zG\n")
	f.Add(`max for L in 0..3; open (cell > L); print len(filter(groups, !.edge))`, numbers)
	f.Add(`input side from to; base 0; move square 2 cost 1; move wait; cycle 2; if phase == 0; turn 3; limit 9`, "4\n0 0\n3 3\n")
	f.Fuzz(func(t *testing.T, line, input string) {
		const largest = 400 // cells, so that each try is quick
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		in, err := read(t, line, input)
		if err == nil && in.Cases[0].Area() <= largest {
			var solution solver.Solution
			if solution, err = in.Case(0).Solve(ctx); err == nil {
				wantEndsShown(t, solution)
			}
		}
		if err != nil && !isWorded(err) && ctx.Err() == nil {
			t.Errorf("the refusal is not worded: %v", err)
		}
	})
}

// wantEndsShown asks for the words and the picture at both ends of a replay.
func wantEndsShown(t *testing.T, s solver.Solution) {
	t.Helper()
	for _, step := range []int{0, s.Replay.Steps} {
		if s.Stated().In(text.Korean) == "" || s.Replay.Caption(step).In(text.English) == "" || len(s.Replay.Scene(step).Ground) == 0 {
			t.Errorf("step %d is not shown whole", step)
		}
	}
}
