package paste

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/text"
	"escapebot/solver/problems"
)

func TestALargeFileOfSomethingElseIsRefusedAtItsLine(t *testing.T) {
	for _, c := range []struct {
		head, line string
		size       int
		want       text.Text
	}{
		{"1 2\n\n", "id,name\n", 2 * mostTalk, tooMuchTalk(3, "id,name")},
		{"1\n", "12:30\n", 2 * mostTalk, tooMuchTalk(2, "12:30")},
		{"", "서울\n", 2 * mostTalk, tooMuchTalk(1, "서울")},
		{"7\n", "1234567,1234567\n", mostDelimited + 99, tooMuchDelimited(2, "1234567,1234567", 6)},
		{"3 5\n" + small, "# #\n", 2*mostWords + 99, tooManyWords(5, "# #", mostWords)},
		{"3 2\n1 0 0\n0 x 0\n", "# #\n", 2*mostWords + 99, tooManyWords(3, "0 x 0", mostWords)},
		{"\n", "#", hugeWord + 99, hugeWordText(2, strings.Repeat("#", 99))},
	} {
		_, err := New(problems.Index, c.head+strings.Repeat(c.line, c.size/len(c.line)), Any).Identify(nil)
		if !errors.Is(err, c.want) {
			t.Errorf("got: %v\nwant: %v", err, c.want)
		}
	}
}

func TestALargeInputIsReadInEveryShape(t *testing.T) {
	const side = 750 // with spaces, it is more than talk may be
	row := strings.Repeat("0 ", side-1) + "1"
	input := fmt.Sprintf("%d %[1]d\n", side) + strings.Repeat(row+"\n", side)
	for name, paste := range map[string]string{
		"talk":           "왜 틀렸죠\n" + input + "help",
		"labels":         "예제 입력 1 " + strings.ReplaceAll(input, "\n", " ") + "예제 출력 1 749",
		"commas":         strings.ReplaceAll(input, " ", ", "),
		"no-break space": strings.ReplaceAll(input, " ", "\u00a0"),
		"calls":          byLine(func(line string) string { return `add("` + line + `");` })(input),
		"UTF-16":         shapes["UTF-16"]("", input),
		"long gaps":      strings.Replace(input, "\n", strings.Repeat(" \n", 2*longLine), 3),
		"a long space":   strings.Replace(input, " ", strings.Repeat(" ", 3*longLine), 3),
	} {
		r, err := New(problems.Index, paste, 1).As(problems.Find(7576))
		if err != nil || !r.Sound() || r.List[0].Text() != input {
			t.Errorf("%s: %v, %v", name, err, r.Damage())
		} else if expected := r.List[0].Expected; name == "labels" && (expected == nil || expected[0].Value != "749") {
			t.Errorf("its answer is %v", expected)
		}
	}
}

func TestALargeLineIsNeverCutInsideAHeading(t *testing.T) {
	for shift := range 16 {
		paste := "input 5 17 " + strings.Repeat("so ", longLine/3+shift-16) + "Sample Output 7 4" + strings.Repeat(" so", 50)
		if inputs, err := inputsOf(paste, problems.Find(1697)); err != nil || len(inputs[0].Expected) != 1 || inputs[0].Expected[0].Value != "4" {
			t.Errorf("%d: got %+v, %v", shift, inputs, err)
		}
	}
}

func TestARemarkAfterManyBoardsIsNoBoard(t *testing.T) {
	r, err := New(problems.Index, strings.Repeat(small+"\n", fewInputs+1)+"we get\n3\n4", Any).As(problems.Default)
	if err != nil || !r.Sound() {
		t.Errorf("%v, %v", err, r.Damage())
	}
}

func TestThousandsOfBoardsKeepTheirOrderAndTheirAnswers(t *testing.T) {
	var boards []string
	for _, board := range randomBoards(2 * fewInputs) {
		boards = append(boards, board.Grid().String())
	}
	walled := slices.Repeat([]string{"#####\n#ROB#\n#####\n#####\n#...#\n#####\n", small}, fewInputs)
	for _, c := range []struct {
		boards  []string
		between string
	}{{boards, "\n"}, {walled, "\n"}, {slices.Repeat([]string{small, roomy}, fewInputs), ""}, {slices.Repeat([]string{open, stormy}, fewInputs), ""}, {boards, "답: 1\nwe get\n3\n4\nand then\n"}} {
		r, err := New(problems.Index, strings.Join(c.boards, c.between)+c.between, len(c.boards)).Identify(nil)
		if err != nil || !r.Sound() || len(r.List) != len(c.boards) {
			t.Fatalf("got %d of %d boards with %q between: %v, %v", len(r.List), len(c.boards), c.between, err, r.Damage())
		}
		for i, input := range r.List {
			if input.Cases[0].Grid().String() != c.boards[i] || (input.Expected != nil) != strings.Contains(c.between, "답") {
				t.Fatalf("board %d is\n%sanswered %v", i+1, input.Text(), input.Expected)
			}
		}
	}
}

func TestTheRowsOfAnEndlessBoardAreAllCounted(t *testing.T) {
	_, err := one("#####\n#ROB#\n"+strings.Repeat("#...#\n", 2*longestRun)+"#####", problems.Default)
	if want := fmt.Sprint("is ", 2*longestRun+3); err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("got %v", err)
	}
}

func TestTheCasesOfAllInputsAreBounded(t *testing.T) {
	p := problems.Find(4485)
	most := mostCases(p, true)
	input := strings.Repeat("1\n1\n", most/10) + "0\n"
	if _, err := New(problems.Index, strings.Repeat(input, 11), Any).As(p); !errors.Is(err, tooManyCases(most)) {
		t.Errorf("got %v", err)
	}
}

func TestAWideRowIsCountedWhole(t *testing.T) {
	const cols = 12_000
	input, err := one("[["+strings.Repeat("1,", cols-1)+"1]]", find(t, ""))
	if err != nil || input.Cases[0].Cols != cols {
		t.Errorf("got %v", err)
	}
}
