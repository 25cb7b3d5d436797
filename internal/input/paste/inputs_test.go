package paste

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// randomInputs returns inputs of every problem that is read by its layout.
func randomInputs(each int) (inputs []solver.Input) {
	for _, p := range problems.All() {
		if p.In.Look != nil || p.In.Maker != nil { // the shapes of a line's own layout are tried with rules
			continue
		}
		rng := rand.New(rand.NewPCG(uint64(p.ID), 1)) // so that a new problem changes no other's inputs
		for i := range each {
			input := solver.Input{Problem: p, Cases: []layout.Content{p.In.Draw(rng, 7)}}
			if p.In.Cases != layout.One && i%2 == 1 {
				input.Cases = append(input.Cases, p.In.Draw(rng, 7))
			}
			inputs = append(inputs, input)
		}
	}
	return inputs
}

// isEarly reports whether a problem is in one of the families up to the falling maze, which the first releases had.
func isEarly(p *solver.Problem) bool {
	return slices.ContainsFunc(problems.Families[:9], func(f problems.Family) bool { return slices.Contains(f.Problems(), p) })
}

// failures keeps a property test's report short.
type failures struct {
	*testing.T
	count int
}

func (f *failures) add(format string, args ...any) {
	f.Helper()
	if f.Errorf(format, args...); f.count == 2 {
		f.FailNow()
	}
	f.count++
}

func (f *failures) wantInput(paste string, want solver.Input) {
	f.Helper()
	if got, err := one(paste, want.Problem); err != nil || got.Text() != want.Text() {
		f.add("%d: %v, reading:\n%s", want.ID, err, paste)
	}
}

func byLine(dress func(line string) string) func(string) string {
	return func(input string) string {
		lines := strings.Split(strings.TrimSpace(input), "\n")
		for i, line := range lines {
			lines[i] = dress(line)
		}
		return strings.Join(lines, "\n")
	}
}

func TestEveryShapeReadsAsTheCleanInput(t *testing.T) {
	inputs := randomInputs(12)
	try := func(name string, dress func(input string) string) {
		t.Run(name, func(t *testing.T) {
			f := failures{T: t}
			for _, in := range inputs {
				// In one column of signs, a comment's mark cannot be told from a cell.
				narrow := slices.ContainsFunc(in.Cases, func(c layout.Content) bool { return c.Cols == 1 || c.Cols == 2 && in.ID == 1194 })
				// Only the first problems take letters in either case, and only rows have coordinates beside them.
				isOther := !isEarly(in.Problem) && (strings.Contains(name, "case") || strings.Contains(name, "coordinates"))
				caseMatters, mustRead := isOther && in.ID == 1194, !narrow && !isOther
				if _, err := one(dress(in.Text()), in.Problem); err == nil && !caseMatters || mustRead {
					f.wantInput(dress(in.Text()), in)
				}
			}
		})
	}
	// These cut a paste into words, which suits only packed rows, or put an answer in that suits only marbles.
	others := []string{"zero", "spoilers", "strings", "concatenation", "nested lists", "numbers in talk"}
	for name, dress := range shapes {
		if slices.Contains(others, name) {
			continue
		}
		try(name, func(input string) string { return dress("", input) })
		if name != "UTF-16" {
			try(name+", flattened", func(input string) string { return strings.ReplaceAll(dress("", input), "\n", " ") })
		}
	}
	for name, dress := range map[string]func(string) string{
		"all lower case":    strings.ToLower,
		"bold":              func(s string) string { return "**" + strings.TrimSpace(s) + "**" },
		"numbers in talk":   func(s string) string { return "I failed tests 7 9\n" + s },
		"headings":          func(s string) string { return "### Board\n" + s + "## Notes" },
		"spoilers":          byLine(func(line string) string { return "||" + line + "||" }),
		"strings":           byLine(func(line string) string { return `"` + line + `",` }),
		"concatenation":     byLine(func(line string) string { return `"` + line + `\n" +` }),
		"calls":             byLine(func(line string) string { return `lines[2] = read("` + line + `");` }),
		"notes":             byLine(func(line string) string { return line + " => 여기 3번" }),
		"comments":          byLine(func(line string) string { return line + " // row 1" }),
		"loose coordinates": byLine(func(line string) string { return line + "\t(1 , 2)" }),
		"half coordinates":  byLine(func(line string) string { return line + "\t(2 )" }),
		"coordinates":       byLine(func(line string) string { return line + "\t(1, 2)" }),
	} {
		try(name, dress)
	}
}

// rowsOf returns a case's cells as the judge spells them.
func rowsOf(c solver.Case) (rows [][]string) {
	for row := range slices.Chunk(c.Cells, c.Cols) {
		rows = append(rows, nil)
		for _, cell := range row {
			rows[len(rows)-1] = append(rows[len(rows)-1], cell.String())
		}
	}
	return rows
}

func TestRowsReadAlikeHoweverTheyAreWritten(t *testing.T) {
	f := failures{T: t}
	for _, input := range randomInputs(40) {
		c := input.Case(0)
		if c.Cells == nil || c.Lists != nil || c.In.Function != nil {
			continue
		}
		written := func(before, between, after string) (all string) {
			for _, row := range rowsOf(c) {
				all += before + strings.Join(row, between) + after
			}
			return all
		}
		judges := written("", map[bool]string{true: " "}[c.In.Cells.Spaced], "\n")
		upToRows := c.Text()
		if c.In.Cases == layout.UntilZero {
			upToRows = upToRows[:strings.LastIndex(upToRows, "\n0")+1]
		}
		at := strings.LastIndex(upToRows, judges)
		head, tail := c.Text()[:at], c.Text()[at+len(judges):]
		spellings := []string{written("", " ", " \n"), written("['", "', '", "'],\n"), "[" + written("[", ",", "],") + "]", written("# [", ", ", "],\n"),
			"# g = [\n" + written("# ['", "','", "'],\n") + "# ]\n", "// {\n" + written("//   {", ", ", "},\n") + "// };\n",
			"[\n" + written("  [", ", ", "], // row 1\n") + "]\n", "[\n" + written("  ['", "', '", "'],  # row 1\n") + "]\n"}
		if packed := written("", "", "\n"); len(packed) == c.Area()+c.Rows*c.Layers {
			spellings = append(spellings, packed)
		}
		for _, rows := range spellings {
			f.wantInput(head+rows+tail, c.AsInput())
			// With two columns or fewer, the first row could be a size line.
			if c.Numbers == nil && len(c.In.Head[0]) < 3 && c.Rows > 1 && c.Cols > 2 {
				f.wantInput(rows, c.AsInput())
			}
		}
	}
}

func TestTheFirstFrameReadsBackAsTheSameInput(t *testing.T) {
	f, tried := failures{T: t}, 0
	for _, input := range randomInputs(40) {
		if !isEarly(input.Problem) {
			continue // only a released reply can lack its input
		}
		c := input.Case(0)
		solution, _ := c.Solve(t.Context())
		scene := solution.Replay.Scene(0)
		if c.Cells == nil || c.Lists != nil || c.Numbers != nil || scene.Digits || len(c.In.Head[0]) > 2 || c.Rows < 2 || c.Cols < 3 {
			continue
		}
		emoji := render.Emoji(scene)
		copied := emoji
		for _, tile := range c.Tiles() {
			copied = strings.ReplaceAll(copied, tile.Emoji, tile.Shortcode)
		}
		f.wantInput(emoji+"\n"+solution.Replay.Caption(0).In(text.Korean), c.AsInput())
		f.wantInput(strings.ReplaceAll(copied, "\n", " "), c.AsInput())
		tried++
	}
	if tried < 100 {
		t.Errorf("only %d frames were tried", tried)
	}
}

func TestInputsOneAfterAnotherKeepTheirAnswers(t *testing.T) {
	f, inputs := failures{T: t}, randomInputs(12)
	for pair := range slices.Chunk(inputs, 2) {
		if pair[0].ID == 4991 && len(pair[0].Text()) < 12 {
			continue // flattened, a lone `o` is a word of talk
		}
		var bare, samples, under string
		var outputs []string
		for i, input := range pair {
			output, _ := input.Output(t.Context())
			bare, outputs = bare+input.Text()+"\n", append(outputs, output)
			samples += fmt.Sprintf("예제 입력 %d 복사\n%s예제 출력 %[1]d 복사\n%[3]s\n", i+1, input.Text(), output)
			under += input.Text() + "답: " + output + "\n"
		}
		for _, paste := range []string{bare, samples, strings.ReplaceAll(samples, "\n", " "), under} {
			inputs, err := inputsOf(paste, pair[0].Problem)
			if err != nil || len(inputs) != 2 {
				f.add("%d: got %d inputs, %v from:\n%.400s", pair[0].ID, len(inputs), err, paste)
				continue
			}
			for i, input := range inputs {
				want, _ := Outputs(outputs[i], pair[i])
				if paste == bare {
					want = nil
				}
				if !input.Sound() || input.Text() != pair[i].Text() || !reflect.DeepEqual(input.Expected, want) {
					f.add("%d: input %d is %v, answered %.40v, in:\n%.400s", input.ID, i+1, input.Damage, input.Expected, paste)
				}
			}
		}
	}
}

// Whatever line is lost or doubled, and whatever one keystroke does to a row, the result is
// a refusal or the input as it was. Numbers are left alone: a changed one is another input.
func TestDamageIsNeverSolvedAsAnotherInput(t *testing.T) {
	f, rng := failures{T: t}, rand.New(rand.NewPCG(2, 2))
	for _, input := range randomInputs(100) {
		lines := strings.Split(strings.TrimSpace(input.Text()), "\n")
		if len(lines) < 4 || input.Cases[0].Cells != nil && input.Cases[0].Cols < 3 {
			continue
		}
		at := 2 + rng.IntN(len(lines)-2)
		switch col := rng.IntN(len(lines[at])); rng.IntN(4) {
		case 0:
			lines = slices.Delete(lines, at, at+1)
		case 1:
			lines = slices.Insert(lines, at, lines[at])
		default:
			lines[at] = lines[at][:col] + []string{"q", "ㅇ", "%"}[rng.IntN(3)] + lines[at][col+rng.IntN(2):]
		}
		paste := strings.Join(lines, "\n")
		if r, _ := New(problems.Index, paste, 25).As(input.Problem); r.Sound() && r.List[0].Text() != input.Text() {
			f.add("%s read as:\n%sfrom:\n%s", input.ID, r.List[0].Text(), paste)
		}
	}
}

func TestRefusalsNameThePlaceAndTheCause(t *testing.T) {
	for _, c := range []struct {
		id          solver.ID
		paste, want string
	}{
		{2206, "3 3\n000\n010", "Row 3 is missing: the size line promises 3 rows"},
		{2206, "2 3\n000\n010\n000", "There is more after row 2"},
		{2206, "2 3\n000\n0100", "Row 2 has 4 cells, but the board is 3 wide"},
		{2206, "2 3\n000\n020", "Row 2, column 2 has `2`, which is not a cell. Use only `0 1`"},
		{2206, "2 4\n0000\n01 0", "Row 2 has a space at column 3"},
		{2206, "2 3 1\n000\n010", "The first line has 3 numbers, but should have 2: `N M`"},
		{2206, "2 2\n10\n00", "Row 1, column 1 is the start"},
		{2206, "1001 1000\n0", "`N` (rows) is 1001, and the limit is 1000"},
		{2206, "20000 20000", "`N` (rows) is 20000, and the limit is 1000"},
		{2206, "99999999999999999999 3\n000", "`N` (rows) is far out of range"},
		{2206, "000\n010\nand then\n000\n000", "no size line"},
		{2178, "1011\nx1y", "Row 2, column 1 has `x`"},
		{7576, "user61,10\nuser13,54", "no size line"},
		{3055, "S..D\nSorry", "I found one row of 4 cells"},
		{2206, "000\n010\n\n000\n000", "whether the board ends after row 2"},
		{2206, "3 5 ##### #ROB# #####", "Row 1, column 1 has `#`"},
		{2206, "2 2 0x 00", "Row 1, column 2 has `x`"},
		{4179, "2 3\nJ..\n.,.", "Row 2, column 2 has `,`"},
		{1697, "1 7\nf0.F..1", "Rows follow the input"},
		{2178, "2 4\n####\n#JF#", "Row 1, column 1 has `#`"},
		{14442, "2 2\n00\n00", "has 2 numbers, but should have 3: `N M K`"},
		{14442, "2 2 11\n00\n00", "`K` (walls that may be broken) is 11, and the limit is 10"},
		{1261, "2 3\n000\n010", "the other way round. This problem's order is `M` (columns), `N` (rows)"},
		{1600, "1\n2 3\n0 0 0\n0 1 0", "the other way round"},
		{1600, "1\n3 2\n0 0\n0 1 0 0", "Row 1 has 2 cells"},
		{1600, "1 2 2 0 0 0 0 0", "There is more after row 2"},
		{4485, "2\n1 2\n3 10\n0", "Row 2, column 2 has `10`"},
		{4485, "2\n1 2\n3 4\n2\n1 2\n3 4", "The closing line `0` is missing after case 2"},
		{4179, "2 3\nJ..\n..J", "second `J` at row 2, column 3"},
		{3055, "2 3\nS..\n..*", "has no `D`"},
		{3055, "3 3\nS.D\n...\n.?.", "Row 3, column 2 has `?`"},
		{5427, "2\n2 1\n@.", "Case 2 is missing"},
		{5427, "1\n2 1\n@.\n2 1\n@.", "another case after case 1"},
		{5427, "2\n2 1\n@.\n2 1\n..", "Case 2: The board has no `@`"},
		{5427, "101\n1 1\n@", "`T` is 101, and the limit is 100"},
		{4485, strings.Repeat("1\n1\n", 100_001) + "0", "more than 100000 cases"},
		{4179, "3 3 ### #J. ###.", "If its last `.` is a full stop"},
		{16954, strings.Repeat(" .#......", 8) + ".", "If its last `.` is a full stop"},
		{7562, "1\n8\n0 0\n8 0", "The target's line: `r` (row) is 8, and the limit is 7"},
		{7562, "1\n8\n0 0\n1 1\n8\n0 0\n1 1", "another case after case 1"},
		{1697, "5 100001", "`K` (goal) is 100001, and the limit is 100000"},
		{1697, "-1 5", "`N` (start) is -1, and must be at least 0"},
		{1697, "5", "has 1 number, but should have 2"},
		{1697, "5 17 4", "There is more after the input's last line, from `4` on"},
		{1697, "3 5\n#####\n#RO.#\n#####", "Rows follow the input"},
		{16928, "1 2\n2 50\n60 3", "The line of snake 2 is missing"},
		{16928, "1 1\n2 50\n60 3\n70 4", "There is more after the input's last line"},
		{16928, "1 1\n2 50\n50 3", "ends on square 50, where one starts"},

		{0, "3 5\n#####\n#RO.#\n#####", "The board has no `B`"},
		{0, "3 3\n###\n#J.\n#.", "Fire! · 4179: Row 3 has 2 cells"},
		{0, "3 3\nS.D\n...", "Escape from the flood · 3055: Row 3 is missing"},
		{0, "4 3 1\n000\n010", "Break walls 2 · 14442: Row 3 is missing"},
		{0, "2000 2000\n01010\n01010", "is 2000, and the limit is"},
		{0, "3 4\n####\n#.F.\n####", "Fire! · 4179: The board has no `J`"},
		{0, "hello 5", "I found no board"},
	} {
		if _, err := one(c.paste, problems.Find(c.id)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("got: %v\nwant: %s\nfrom:\n%s", err, c.want, c.paste)
		}
	}
}

func TestAnInputIsAmongItsOwnFits(t *testing.T) {
	f := failures{T: t}
	for _, input := range randomInputs(20) {
		for _, paste := range []string{input.Text(), "why?\n" + input.Text() + "hmm..."} {
			if fits, err := New(problems.Index, paste, 25).Fits(problems.Index.Candidates()); err != nil || !slices.ContainsFunc(fits.Exact, func(r Inputs) bool { return r.Problem() == input.Problem }) {
				f.add("%d: %v, reading:\n%s", input.ID, err, paste)
			}
		}
	}
}

func TestALoneCaseWithoutItsZeroIsSaidToBe(t *testing.T) {
	if r, err := New(problems.Index, "2\n1 2\n3 4", 1).As(problems.Find(4485)); err != nil || r.Note != noClosingZero {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestAnInputOutsideTheJudgesIsSolvedWithANote(t *testing.T) {
	for _, c := range []struct {
		id                  solver.ID
		paste, output, note string
	}{
		{2178, "1 3\n111", "3", "`N` (rows) is 1, and the judge's is at least 2"},
		{2178, "[[1,1],[1,0],[0,1]]", "-1", "it promises a route"},
		{7576, "2 1\n1 –1", "0", "`N` (rows) is 1"},
		{2178, "[[1,0,1],[1,0,1]]", "-1", "it promises a route"},
		{14442, "1 3 0\n010", "-1", "`K` (walls that may be broken) is 0"},
		{2206, "1 2\n01", "2", "the bottom right cell is not open"},
		{7562, "1\n3\n0 0\n1 1", "-1", "`L` (side) is 3"},
		{16928, "1 1\n2 100\n60 3", "1", "no ladder or snake may end on square 100"},
	} {
		input, err := one(c.paste, problems.Find(c.id))
		if err != nil {
			t.Fatal(err)
		}
		if output, _ := input.Output(t.Context()); output != c.output || !strings.Contains(input.Note().Error(), c.note) {
			t.Errorf("got %s, %q for:\n%s", output, input.Note(), c.paste)
		}
	}
}

// FuzzRead holds that whatever is read is valid, can be solved, and reads back as itself.
func FuzzRead(f *testing.F) {
	for _, dress := range shapes {
		f.Add(dress("3 5\n", small)+dress("", stormy), uint8(255))
	}
	for i, p := range problems.All() {
		f.Add(p.Example, uint8(i))
		f.Add("입력 1\n"+p.Example+"출력 1\n4", uint8(255))
	}
	f.Fuzz(func(t *testing.T, paste string, named uint8) {
		fits, _ := New(problems.Index, paste, 25).Fits(problems.All())
		own, _ := New(problems.Index, paste, 25).As(problems.All()[int(named)%len(problems.All())])
		for _, r := range append(fits.Exact, own) {
			for _, input := range slices.DeleteFunc(r.List, func(e FoundInput) bool { return !e.Sound() && !e.Damage.IsEmpty() }) {
				(&failures{T: t}).wantInput(input.Text(), input.Input)
				if _, err := input.Case(0).Solve(t.Context()); err != nil || input.In.Validate(input.Cases[0]) != nil {
					t.Fatalf("%v for:\n%s", err, input.Text())
				}
			}
		}
	})
}

// identify turns a question about near fits into what is off for the nearest.
func identify(p *Paste, problem *solver.Problem) (Inputs, error) {
	if problem != nil {
		return p.As(problem)
	}
	claim, err := p.Identify(nil)
	if q, isQuestion := errors.AsType[Question](err); isQuestion && q.Why == fitsNearly {
		if nearest := q.Choices[0]; nearest.Problem().In.Look != nil {
			return Inputs{}, nearest.Off
		}
		err = text.Join(": ", q.Choices[0].Problem().Name(), q.Choices[0].Off)
	}
	return claim.Inputs, err
}

// Whatever pieces a paste is made of, what is read from it is valid.
func TestScrapsAreReadOrRefused(t *testing.T) {
	scraps := strings.Split("1 1~2 2~1~0~2~3~ ~ ~\n~\n~\n~\n\n~\t~|~#~# ~*~/*~*/~//~[~]~[[1,0],[0,1]]~[\".\"]~\"~\"\"\"~=~,~(~)~a~S.~.G~###~NO~답:~입력~output~"+
		"answer~Explanation~힌트~|-|-|~\x01~\u0085~\xff~2 2\n1 0\n0 1\n~1 1\n1\n답: NO\n~"+small, "~")
	among := []*solver.Problem{nil, find(t, ""), find(t, "open 1; print sizes; else NO"), find(t, "input side K grid repeat"), find(t, "programmers:43163")}
	rng := rand.New(rand.NewPCG(4, 4))
	for range 3000 {
		var paste strings.Builder
		for range 1 + rng.IntN(16) {
			paste.WriteString(scraps[rng.IntN(len(scraps))])
		}
		claim, _ := New(problems.Index, paste.String(), 25).Identify(among[rng.IntN(len(among))])
		for _, input := range claim.List {
			if input.Sound() && input.In.Validate(input.Cases[0]) != nil || input.Sound() != input.Damage.IsEmpty() {
				t.Fatalf("got %+v from %q", input, paste.String())
			}
		}
	}
}

// one reads a paste that must hold exactly one sound input.
func one(paste string, problem *solver.Problem) (solver.Input, error) {
	r, err := identify(New(problems.Index, paste, Any), problem)
	if err != nil {
		return solver.Input{}, err
	}
	return r.Only()
}

func TestAColumnOfNumbersIsNotTakenForEndlessInputs(t *testing.T) {
	for _, c := range []struct {
		paste string
		id    solver.ID
		limit int
	}{
		{strings.Repeat("1\n", 10_000), 0, fewInputs},
		{strings.Repeat("1,", 2*manyInputs+2), 1697, manyInputs},
		{strings.Repeat("5 17\n", manyInputs+1), 1697, manyInputs},
	} {
		if _, err := one(c.paste, problems.Find(c.id)); !errors.Is(err, tooManyBoards(c.limit)) {
			t.Errorf("%.20q as %d: got %v", c.paste, c.id, err)
		}
	}
	if r, err := New(problems.Index, strings.Repeat("5 17\n", 2*fewInputs), Any).As(problems.Find(1697)); err != nil || r.Len() != 2*fewInputs {
		t.Errorf("a long file of inputs: %v", err)
	}
}

func TestANumberOfTheInputMayBeAnotherProblems(t *testing.T) {
	for _, c := range []struct {
		id            solver.ID
		pasted, input string
	}{
		{solver.LeetCode.Problem(1293), "[[0,1],[0,0]], 1600", "[[0,1],[0,0]], 1600\n"},
		{solver.LeetCode.Problem(733), "[[0,1]]\n0\n0\n1753", "[[0,1]], 0, 0, 1753\n"},
		{5014, "why?\n1753 1 10 2 1", "1753 1 10 2 1\n"},
		{1697, "2206 question\n5 17", "5 17\n"},
	} {
		if got, err := one(c.pasted, problems.Find(c.id)); err != nil || got.Text() != c.input {
			t.Errorf("%q: got %v", c.pasted, err)
		}
	}
}
