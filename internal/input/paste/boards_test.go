package paste

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/korean"
	textunicode "golang.org/x/text/encoding/unicode"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/problems"
)

const (
	small   = "#####\n#ROB#\n#####\n"
	roomy   = "#####\n#R..#\n#...#\n#O.B#\n#####\n"
	open    = "........\n........\n........\n........\n........\n........\n........\n........\n"
	stormy  = "#......#\n########\n..#.....\n........\n...#....\n#......#\n.#......\n.......#\n"
	pieces  = "`R`, `B`, `O`"
	mazeRow = "........\n"
)

func eachRow(grid, separator string, dress func(row string) string) string {
	rows := strings.Fields(grid)
	for i, row := range rows {
		rows[i] = dress(row)
	}
	return strings.Join(rows, separator)
}

func prefixed(prefix string) func(size, grid string) string {
	return func(size, grid string) string {
		return prefix + strings.ReplaceAll(strings.TrimSpace(size+grid), "\n", "\n"+prefix)
	}
}

func replaced(pairs ...string) func(size, grid string) string {
	return func(size, grid string) string { return strings.NewReplacer(pairs...).Replace(size + grid) }
}

func wrapped(before, after string) func(size, grid string) string {
	return func(size, grid string) string { return before + strings.TrimSpace(size+grid) + after }
}

func spaced(before, between, after, separator string) func(size, grid string) string {
	return func(size, grid string) string {
		return size + eachRow(grid, separator, func(row string) string {
			return before + strings.Join(strings.Split(row, ""), between) + after
		})
	}
}

// shapes dress a board, whose size line may be empty, as people paste it.
var shapes = map[string]func(size, grid string) string{
	"clean":                     wrapped("", "\n"),
	"slashes":                   replaced("\n", "/"),
	"spaced slashes":            replaced("\n", " / "),
	"CRLF":                      replaced("\n", "\r\n"),
	"CR":                        replaced("\n", "\r"),
	"BOM":                       wrapped("\uFEFF", ""),
	"padded":                    replaced("\n", " \t\n\u00a0 "),
	"zero-width":                replaced("#", "#\u200b"),
	"blank lines":               replaced("\n", "\n\n"),
	"lower case":                replaced("R", "r", "B", "b", "O", "o"),
	"zero":                      replaced("O", "0"),
	"full-width":                replaced("#", "＃", ".", "．", "R", "Ｒ"),
	"ellipsis":                  replaced("...", "…"),
	"fence":                     wrapped("```\n", "\n```"),
	"fence, language":           wrapped("```cpp\n", "\n```"),
	"fence, touching":           wrapped("```", "```"),
	"spoiler":                   wrapped("||", "||"),
	"spoilers":                  spaced("||", "", "||", "\n"),
	"quote":                     prefixed("> "),
	"slash comment":             prefixed("// "),
	"starred":                   prefixed(" * "),
	"block comment":             func(size, grid string) string { return "/**\n" + prefixed(" * ")(size, grid) + "\n */" },
	"bare block comment":        wrapped("/*\n", "\n*/"),
	"block comment, touching":   wrapped("/* ", " */"),
	"triple quotes, short name": wrapped(`s = """`, `"""`),
	"triple quotes, capitals":   wrapped("MAP = '''\\\n", "'''.split()"),
	"text block":                wrapped("String a = \"\"\"\n", `""";`),
	"raw string":                wrapped("const m = `", "`"),
	"labels in Korean":          wrapped("입력\n", "\n답\n1"),
	"page":                      wrapped("시간 제한\t메모리 제한\t정답\n2 초\t128 MB\t4000\n문제\n(1, 1)에서 출발한다.\n1 0 1\n0 1 1\n입력\n첫째 줄에 N(2 ≤ N ≤ 100)이 있다.\n예제 입력 1\n", "\n"),
	"hash comment":              prefixed("# "),
	"strings":                   spaced(`"`, "", `",`, "\n"),
	"concatenation":             spaced(`"`, "", `\n"`, " +\n"),
	"nested lists":              spaced("['", "', '", "']", ", "),
	"triple quotes":             wrapped(`board = """`, `"""`),
	"escaped newlines":          replaced("\n", `\n`),
	"labels":                    wrapped("INPUT:\n", "\nOUTPUT:\n1"),
	"sample":                    wrapped("예제 입력 1 복사\n", "\n예제 출력 1 복사\n1"),
	"talk":                      wrapped("why is this wrong...\n", "\n=> I get 3"),
	"Korean talk":               wrapped("이거 왜 틀렸을까요……\n", "\n제 코드는 3이 나와요..."),
	"lone ellipsis":             wrapped("hmm ............\n", "\nhelp ..."),
	"short chat":                wrapped("음... 왜...? ...이하생략합니다...\n", "\n흠... 왜죠"),
	"chat punctuation":          wrapped("(...)\n", "\n...?? ㅠ..."),
	"copied chat":               wrapped("[A] [오후 8:10] 구슬 탈출 2 13460\n", ""),
	"date":                      wrapped("saved 2024-03-09\n", ""),
	"timestamp":                 wrapped("A — Today at 8:10\n", ""),
	"quoted row":                wrapped("", "\n여기서 #RO.# 이 줄이 문제"),
	"HTML":                      replaced("\n", "<br>"),
	"link":                      wrapped("https://www.acmicpc.net/problem/13460 #help\n", ""),
	"question mark":             wrapped("", "?"),
	"brackets":                  wrapped("(", ")"),
	"particle":                  wrapped("", "에서 틀려요"),
	"numbers in talk":           wrapped("I failed tests 7 19\n", ""),
	"UTF-16": func(size, grid string) string {
		encoded, _ := textunicode.UTF16(textunicode.LittleEndian, textunicode.UseBOM).NewEncoder().String(size + grid)
		return encoded
	},
}

// multiline shapes need their line breaks; all others are also tried flattened.
var multiline = map[string]func(size, grid string) string{
	"debug print":         spaced("", " ", " ", "\n"),
	"notes":               spaced("", "", " => stops here", "\n"),
	"coordinates":         spaced("", "", "\t(1, 2)", "\n"),
	"loose coordinates":   spaced("", "", "\t(1 , 2)", "\n"),
	"row numbers":         spaced("", "", "\t(2 )", "\n"),
	"paths beside rows":   spaced("", "", "\t(1, 2) -> (3, 2)", "\n"),
	"numbers after a tab": spaced("", "", "\t7", "\n"),
	"numbers in brackets": spaced("", "", " [7, 1]", "\n"),
	"Python's comments":   spaced("", "", "  # row 7", "\n"),
	"assignments":         spaced(`g[1] = "`, "", `"`, "\n"),
	"one string":          func(size, grid string) string { return `t = "` + strings.ReplaceAll(size+grid, "\n", `\n`) + `"` },
	"C++'s raw string":    wrapped(`auto s = R"(`, `)";`),
	"C's array": func(_, grid string) string {
		return "char b[11][12] = {\n" + spaced(`"`, "", `", /* 0 */`, "\n")("", grid) + "\n};"
	},
	"touching comments": func(_, grid string) string { return "#g = [\n" + spaced("#['", "', '", "'],", "\n")("", grid) + "\n#]" },
	"notes in comments": spaced("", "", " /* stops here */", "\n"),
	"numbered rows":     spaced(`/* 1 */ "`, "", `",`, "\n"),
	"calls":             spaced(`rows.add("`, "", `");`, "\n"),
	"methods":           spaced(`"`, "", `".toCharArray(),`, "\n"),
	"commented lists":   spaced("# ['", "', '", "'],", "\n"),
	"headings":          wrapped("#### Board\n", "\n## Notes"),
	"one blank line":    func(size, grid string) string { return size + strings.Replace(grid, "\n", "\n\n", 3) },
}

func inputsOf(paste string, p *solver.Problem) ([]FoundInput, error) {
	if fits, err := New(problems.Index, paste, 25).Fits(problems.Index.ByLook); p == nil && err == nil && fits.Exact != nil {
		return fits.Exact[0].List, nil // whichever problem the talk names
	}
	r, err := identify(New(problems.Index, paste, 25), p)
	return r.List, err
}

func grids(t *testing.T, paste string) []string {
	t.Helper()
	inputs, err := inputsOf(paste, nil)
	if err != nil {
		t.Fatalf("%v in:\n%s", err, paste)
	}
	var found []string
	for _, input := range inputs {
		if !input.Sound() {
			found = append(found, input.Damage.Error())
		} else {
			found = append(found, input.Cases[0].Grid().String())
		}
	}
	return found
}

func wantGrids(t *testing.T, paste string, want ...string) {
	t.Helper()
	if got := grids(t, paste); !slices.Equal(got, want) {
		t.Fatalf("read %q\nwant %q\nfrom:\n%s", got, want, paste)
	}
}

func randomBoards(n int) []solver.Case {
	rng := rand.New(rand.NewPCG(1, 1))
	boards := make([]solver.Case, n)
	for i := range boards {
		p := []*solver.Problem{problems.Default, problems.Find(16954)}[i%2]
		boards[i] = solver.Case{Problem: p, Content: p.In.Random(rng)}
	}
	return boards
}

func TestEveryShapeReadsAsTheCleanBoard(t *testing.T) {
	boards := randomBoards(120)
	try := func(name string, dress func(size, grid string) string) {
		t.Run(name, func(t *testing.T) {
			for _, board := range boards {
				grid := board.Grid().String()
				wantGrids(t, dress("", grid), grid)
				wantGrids(t, dress(strings.TrimSuffix(board.Text(), grid), grid), grid)
			}
		})
	}
	for name, dress := range multiline {
		try(name, dress)
	}
	for name, dress := range shapes {
		try(name, dress)
		if name != "UTF-16" {
			try(name+", flattened", func(size, grid string) string { return strings.ReplaceAll(dress(size, grid), "\n", " ") })
		}
	}
}

func TestTheFirstFrameReadsBackAsTheSameBoard(t *testing.T) {
	for _, board := range randomBoards(600) {
		solution, _ := board.Solve(t.Context())
		emoji := render.Emoji(solution.Replay.Scene(0))
		copied := emoji
		for _, tile := range append([]*render.Tile{render.Floor, render.Wall, render.Trail}, board.Tiles()...) {
			copied = strings.ReplaceAll(copied, tile.Emoji, tile.Shortcode)
		}
		wantGrids(t, emoji+"\n"+solution.Replay.Caption(0).In(text.Korean), board.Grid().String())
		wantGrids(t, strings.ReplaceAll(copied, "\n", " "), board.Grid().String())
	}
}

func TestBoardsOneAfterAnother(t *testing.T) {
	boards := randomBoards(300)
	rng := rand.New(rand.NewPCG(2, 2))
	for range 500 {
		var inputs, want []string
		for range 2 + rng.IntN(3) {
			board := boards[rng.IntN(len(boards))]
			inputs, want = append(inputs, board.Text()), append(want, board.Grid().String())
		}
		wantGrids(t, strings.Join(inputs, ""), want...)
		wantGrids(t, strings.Join(want, "\n"), want...)
		wantGrids(t, strings.Join(strings.Fields(strings.Join(inputs, "")), " "), want...)
	}
	wantGrids(t, small+roomy+open, small, roomy, open)
	walled := "#####\n#ROB#\n#####\n#####\n#...#\n#####\n"
	wantGrids(t, walled, walled)
	wantGrids(t, small+"next\n##########\nnext\n"+small, small, small)
}

func mazeOf(rows int) text.Text {
	return text.Verbatim(fmt.Sprintf("The maze is %d×8, but it must have 8 rows of 8 cells.", rows))
}

func TestRefusals(t *testing.T) {
	const marbleCells = ". # R B O"
	for _, c := range []struct {
		paste   string
		problem solver.ID
		want    text.Text
	}{
		{"#####\n#ROB.#\n#####", 0, layout.RowLength(2, 6, 5)},
		{"3 5 #### #ROB# ####", 0, layout.RowLength(1, 4, 5)},
		{"#####\n#ROB#\n#.\n#####", 0, layout.RowLength(3, 2, 5)},
		{"#####\n#ROB#\n#####\n#..#\n#...#\n#####", 0, layout.RowLength(4, 4, 5)},
		{"#####\n#ROB#\n#.x.#\n#####", 0, layout.UnknownCell("x", 3, 3, marbleCells)},
		{"#####\n#ROB#\n#.,.#\n#####", 0, layout.UnknownCell(",", 3, 3, marbleCells)},
		{"#####\n#ROB#\n#.벽.#\n#####", 0, layout.UnknownCell("벽", 3, 3, marbleCells)},
		{"#####\n#ROB#\n*****\n#####", 0, layout.UnknownCell("*", 3, 1, marbleCells)},
		{"#####\n#RO.#\n#####", 0, layout.MissingPiece("B", pieces)},
		{"########\n" + strings.Repeat("#......#\n", 6) + "########", 0, layout.MissingPiece("R", pieces)},
		{"#####\n#ROB#\n#####\n#R..#\n#####", 0, layout.SecondPiece("R", 4, 2, pieces)},
		{"4 5\n" + small, 0, text.Verbatim("Row 4 is missing")},
		{"5 3\n" + small, 0, text.Verbatim("The sizes look the other way round")},
		{"3 5\n" + roomy, 0, text.SurplusRow(3)},
		{"#####\n#ROB.\n#####", 0, text.Verbatim("The border has a gap at row 2, column 5")},
		{small + "#...#", 0, text.Verbatim("The border has a gap at row 4, column 2")},
		{"#####\n#ROB#", 0, text.Verbatim("`N` (rows) is 2, and must be at least 3")},
		{"#####\n#ROB#\n" + strings.Repeat("#...#\n", 98) + "#####", 0, text.Verbatim("`N` (rows) is 101, and the limit is 100")},
		{strings.Repeat(mazeRow, 7), 0, mazeOf(7)},
		{strings.Repeat(mazeRow, 9), 0, mazeOf(9)},
		{open + "\n" + mazeRow, 0, mazeOf(9)},
		{strings.Repeat(mazeRow, 17), 0, unclearSplit(17)},
		{"xx......\n" + open, 0, layout.UnknownCell("x", 1, 1, ". #")},
		{"이거요 xx...... " + strings.ReplaceAll(open, "\n", " "), 0, layout.UnknownCell("x", 1, 1, ". #")},
		{open + "xx...... 왜 틀리죠", 0, layout.UnknownCell("x", 9, 1, ". #")},
		{open + "....... 왜 틀리죠", 0, layout.RowLength(9, 7, 8)},
		{"#####\n#ROB#\n#\n#####", 0, layout.RowLength(3, 1, 5)},
		{"why 4 5 " + small, 0, text.Verbatim("Row 4 is missing")},
		{strings.Repeat("⬜⬜⬜⬜⬜⬜⬜⬜\n", 7) + "🟨🏃⬜⬜⬜⬜⬜⬜", 0, text.Verbatim("The player has already left the start")},
		{open + "...x....", 0, layout.UnknownCell("x", 9, 4, ". #")},
		{open + ".......", 0, layout.RowLength(9, 7, 8)},
		{strings.Repeat(mazeRow, 7) + ".......O", 0, layout.UnknownCell("O", 8, 8, ". #")},
		{strings.Repeat(mazeRow, 7) + "#.......", 0, text.Verbatim("Row 8, column 1 is a wall")},
		{"# # # # # # R O B # # # # # #", 0, layout.OneRow(15)},
		{open, 13460, layout.MissingPiece("R", pieces)},
		{small, 16954, layout.UnknownCell("R", 2, 2, ". #")},
		{"hello...", 16954, noBoard(problems.Find(16954))},
		{"#######\n#ROB..#\n#.. ..#\n#######", 0, layout.SpaceInRow(3, 4)},
		{"#######\n#ROB..#\n#...ㄱㅠ#\n#######", 0, layout.UnknownCell("ㄱ", 3, 5, marbleCells)},
		{"why 4 5\n" + small, 0, text.Verbatim("Row 4 is missing")},
		{strings.Repeat(mazeRow, 7) + ".........", 0, layout.RowLength(8, 9, 8)},
		{small + small, 0, text.OneBoardOnly},
	} {
		if _, err := one(c.paste, problems.Find(c.problem)); err == nil || !strings.HasPrefix(err.Error(), c.want.Error()) {
			t.Errorf("got: %v\nwant: %v\nfrom:\n%.200s", err, c.want, c.paste)
		}
	}
}

// Whatever one keystroke does to a row, the result is a refusal or the board as typed.
func TestATypoIsNeverReadAsAnotherBoard(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 3))
	for _, board := range randomBoards(10000) {
		rows := slices.Clone(board.Grid())
		row, col := rng.IntN(len(rows)), rng.IntN(len(rows[0]))
		typo := []string{"", "x", ",", "/", "*", " ", "1", "ㅇ", "|", "`", "-"}[rng.IntN(11)]
		rows[row] = rows[row][:col] + typo + rows[row][col+rng.IntN(2):]
		paste := strings.Join(rows, []string{"\n", " "}[rng.IntN(2)])
		if got, err := one(paste, nil); err == nil && !slices.Equal(got.Cases[0].Grid(), board.Grid()) {
			t.Errorf("read\n%sfrom:\n%s", got.Text(), paste)
		}
	}
}

func TestALongStretchOfRowsIsRead(t *testing.T) {
	const boards = 5000
	r, err := New(problems.Index, "why\n"+strings.Repeat(small, boards), boards).Identify(nil)
	if err != nil || len(r.List) != boards || !r.Sound() {
		t.Errorf("%d boards with nothing between them were not all read: %v", boards, err)
	}
	buildings := "Input\n100\n" + strings.Repeat("4 1000\n#@.#\n"+strings.Repeat("#..#\n", 999), 100)
	if inputs, err := inputsOf(buildings, nil); err != nil || len(inputs[0].Cases) != 100 {
		t.Errorf("another problem's 100,000 rows were not read: %v", err)
	}
}

func TestADamagedBoardHidesNoOther(t *testing.T) {
	seven, nine := strings.Repeat(mazeRow, 7), strings.Repeat(mazeRow, 9)
	wantGrids(t, stormy+"\n"+seven+"\n"+nine, stormy, mazeOf(7).Error(), mazeOf(9).Error())
	wantGrids(t, small+"답: 1\n3 5\n#####\n#RO.#\n#####\n5 5\n"+roomy+"답: 1\n"+seven, small, layout.MissingPiece("B", pieces).Error(), roomy, mazeOf(7).Error())
	if r, _ := New(problems.Index, "2 2\n11\n01\n답: 3\n\n2 2\n11\n0", 2).As(problems.Find(2178)); len(r.List) != 2 || r.Sound() {
		t.Errorf("a damaged input under an answer is passed over: %+v", r)
	}
	wantGrids(t, "3 5 ##### #RO.# ##### 3 5 "+small, layout.MissingPiece("B", pieces).Error(), small)
}

func TestExpectedAnswers(t *testing.T) {
	count := func(n int, moves solver.Moves) []solver.Answer {
		return []solver.Answer{{Value: fmt.Sprint(n), Route: moves}}
	}
	samples := "예제 입력 1 복사\n3 5\n" + small + "예제 출력 1 복사\n1\nR\n예제 입력 2 복사\n5 5\n" + roomy + "예제 출력 2 복사\n-1\n"
	for paste, want := range map[string][][]solver.Answer{
		samples:                                {count(1, "R"), count(-1, "")},
		strings.ReplaceAll(samples, "\n", " "): {count(1, "R"), count(-1, "")},
		strings.ReplaceAll(samples, " 복사", ""):                   {count(1, "R"), count(-1, "")},
		small + "1\nR\n5 5\n" + roomy + "0":                      {count(1, "R"), count(0, "")},
		small + "LDRDL\n" + small:                                {{{Route: "LDRDL"}}, nil},
		open + "0\n" + stormy + "답: 1":                           {count(0, ""), count(1, "")},
		small + "my output: 3\nexpected: 1":                      {count(1, "")},
		"INPUT:\n" + roomy + "OUTPUT:\n2":                        {count(2, "")},
		"정답: 1\n" + small + "정답: 2\n5 5\n" + roomy:               {count(1, ""), count(2, "")},
		"1\n" + small + "2\n" + open:                             {nil, nil},
		small + "제 답: 3\n답: 1":                                   {count(1, "")},
		small + "wrong answer: 3\ncorrect answer: 1":             {count(1, "")},
		small + "출력: 3 (정답은 1)":                                  {count(1, "")},
		small + "### 답:1.":                                       {count(1, "")},
		open + "정답 1 → 내 출력 0":                                   {count(1, "")},
		small + "↓\n" + small:                                    {nil, nil},
		"입력 1\n" + small + "출력 1\n5\n입력 2\n" + roomy + "출력 2\n7": {count(5, ""), count(7, "")},
		"Input 1:\n" + small + "Output 1:\n5":                    {count(5, "")},
		"Sample Input #1\n" + small + "Sample Output #1\n5":      {count(5, "")},
		"입력 예시 1\n" + small + "출력 예시 1\n5":                       {count(5, "")},
		"Input 1\n" + small + "Output for Sample Input 1\n5":     {count(5, "")},
		"**입력 1**\n" + small + "**출력 1**\n5":                     {count(5, "")},
		"[입력 1]\n" + small + "[출력 1]\n5":                         {count(5, "")},
		"입력 (1)\n" + small + "출력 (1)\n5":                         {count(5, "")},
		small + "출력 (5)":                                         {count(5, "")},
		"예제입력1\n" + small + "예제출력1\n5":                           {count(5, "")},
		"```text\n" + small + "```\n출력\n```text\n5\n```":         {count(5, "")},
		small + "출력 5":                                           {count(5, "")},
		small + "출력 1\n5":                                        {nil},
		small + "13460":                                          {nil},
		small + "lul":                                            {nil},
		small + "=> I get 3":                                     {nil},
		small + "3 is what I get":                                {nil},
		"입력\n" + open + "출력\n1\n입력\n" + open + "\n":              {count(1, ""), nil},
	} {
		inputs, err := inputsOf(paste, nil)
		var got [][]solver.Answer
		for _, input := range inputs {
			got = append(got, input.Expected)
		}
		if err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v, %v; want %+v from:\n%s", got, err, want, paste)
		}
	}
}

func TestCommentsBesideRowsHideNothing(t *testing.T) {
	wantGrids(t, "##### /* 1 */\n#ROB# /* 2 */\n#####", small)
	wantGrids(t, "3 5\n#####\t#ROB#\t#####\t1", small)
	if inputs, err := inputsOf("#####\n#ROB#\n##### (answer: 1)", nil); err != nil || inputs[0].Expected == nil {
		t.Errorf("got %+v, %v", inputs, err)
	}
}

func TestAFullStopMayEndTheLastWall(t *testing.T) {
	wantGrids(t, "3 5 ##### #ROB# #####.", small)
	wantGrids(t, "I failed tests 3 9\n"+small, small)
}

func TestWhatCannotBeMarkedIsSaid(t *testing.T) {
	if inputs, _ := inputsOf(small+"출력 1\n5", nil); inputs[0].Doubt != answerInDoubt {
		t.Errorf("got %+v", inputs[0])
	}
	legacy, _ := korean.EUCKR.NewEncoder().String("예제 입력 1\n3 5\n" + small + "예제 출력 1\n5\n")
	if r, err := New(problems.Index, legacy, 1).Identify(nil); err != nil || r.Note != undecodable || r.List[0].Expected != nil {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestHeadingsInAnotherEncodingAreNoRows(t *testing.T) {
	const input, output = "\xc0\xd4\xb7\xc2 1\n", "\xc3\xe2\xb7\xc2 1\n" // in CP949
	r, err := New(problems.Index, input+"2 3\n110\n011\n"+output+"4\n", 1).As(problems.Find(2178))
	if err != nil || !r.Sound() || r.List[0].Text() != "2 3\n110\n011\n" {
		t.Errorf("%v: %+v", err, r)
	}
	r, err = New(problems.Index, input+"3 5\n#####\n#ROB#\n#####\n"+output+"1\nR\n", 2).As(problems.Default)
	if err != nil || !strings.Contains(r.Damage().Error(), "UTF-8") {
		t.Errorf("%v: %v", err, r.Damage())
	}
}
