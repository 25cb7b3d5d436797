package bot_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/demo/standin"
	"escapebot/internal/judge/diagnose"
	"escapebot/internal/testkit/contestant"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/testkit/standintest"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// clinic is a user with the reply to /counterexample.
type clinic struct {
	t     *testing.T
	user  standintest.User
	reply standin.Message
	files fs.FS
}

func visit(t *testing.T, user standintest.User, id int) clinic {
	t.Helper()
	reply := inPublic(t, user.Command("counterexample", problem(id)).Reply())
	archive, err := zip.NewReader(bytes.NewReader(reply.Attachments[0].Data), int64(reply.Attachments[0].Size))
	if err != nil {
		t.Fatal(err)
	}
	return clinic{t, user, reply, archive}
}

// outputs runs a program on each input of the zip.
func (c clinic) outputs(program func(input string) string) (outputs []string) {
	for i := 1; ; i++ {
		input, err := fs.ReadFile(c.files, fmt.Sprint(i, ".in"))
		if err != nil {
			return outputs
		}
		outputs = append(outputs, strings.TrimSpace(program(string(input))))
	}
}

// enter fills the form in, where "%s" stands for the numbers that it comes with.
func (c clinic) enter(typed string) standin.Message {
	c.t.Helper()
	form := c.user.Press(c.reply, "🩺").Form()
	typed = strings.Replace(typed, "%s", form.Fields[0].Component.Value, 1)
	return inPrivate(c.t, c.user.Submit(form, map[string]string{"outputs": typed}).Reply())
}

func (c clinic) diagnose(program func(input string) string) standin.Message {
	c.t.Helper()
	return c.enter(numbered("%d: %s", c.outputs(program)))
}

func numbered(format string, outputs []string) string {
	var form strings.Builder
	for i, output := range outputs {
		fmt.Fprintf(&form, format+"\n", i+1, output)
	}
	return form.String()
}

func always(output string) func(string) string { return func(string) string { return output } }

func TestEveryProblemGoesFromItsZipToADiagnosis(t *testing.T) {
	d, _, a := start(t, setup{})
	b := d.User("b", "ko")
	for _, p := range problems.All() {
		english, korean := visit(t, a, int(p.ID)), visit(t, b, int(p.ID))
		if p.In.Maker != nil { // its outputs may be of any length, so they need their numbers
			says(t, english.diagnose(contestant.Right(int(p.ID))), "✅ right on all")
			continue
		}
		for i, input := range english.outputs(func(input string) string { return input }) {
			says(t, english.reply, "```\n"+input+"\n```")
			if output, _ := fs.ReadFile(english.files, fmt.Sprint(i+1, ".out")); p.Out.Shape().Route != solver.Stops && string(output) != contestant.Right(int(p.ID))(input+"\n") {
				t.Errorf("%d: %d.out is %q", p.ID, i+1, output)
			}
		}
		says(t, english.enter(strings.Join(english.outputs(contestant.Right(int(p.ID))), "\n")), "✅ right on all")
		// A set was chosen for its problem's own mistakes. Those of any search may take more inputs.
		own := slices.DeleteFunc(slices.Clone(p.Mistakes.List()), func(m solver.Mistake) bool { return m.OfAnySearch })
		if len(own) > 0 && own[0].Variants != nil {
			says(t, korean.diagnose(fixture.Mistaken(own[0].Variants[0], p)), "실수가 있는 코드", own[0].Cause.In(text.Korean))
		}
		// The longest of replies: long wrong outputs, and a symptom with things to check.
		outputs := english.outputs(always("99" + strings.Repeat(" 99999", 40)))
		outputs[len(outputs)-1] = "timeout"
		says(t, english.enter(numbered("%d: %s", outputs)), "🩺 **It ", "every loop can end")
	}
}

func TestOutputsAreReadAsPeopleGiveThem(t *testing.T) {
	_, _, a := start(t, setup{})
	for _, id := range []int{13460, 15644, 13913, 4485, 14940, 2667, 10026, 5427} {
		c := visit(t, a, id)
		outputs := c.outputs(contestant.Right(id))
		bare, flat := strings.Join(outputs, "\n"), c.outputs(func(input string) string { return strings.Join(strings.Fields(contestant.Right(id)(input)), " ") })
		for _, typed := range []string{
			"%s" + bare, bare + "\n%s", "1: " + bare + "\n2: \n3: ", "%s" + numbered("%d:\n%s\n", outputs), strings.ReplaceAll(bare, "\n", "\r\n"),
			numbered("%d %s", flat), numbered("%d.in: %s", outputs), numbered("%d번: %s", outputs), numbered("Board %d: %s", outputs), numbered("%d) %s", flat),
		} {
			if got := c.enter(typed).Content; !strings.Contains(got, "✅ right on all") {
				t.Errorf("%d:\n%s\ngives\n%s", id, typed, got)
			}
		}
		hides(t, says(t, c.enter(strings.Join(outputs[1:], "\n")), "can't tell which is which"), "✅")
		hides(t, says(t, c.enter("%s"+strings.Join(outputs[1:], "\n")), "can't tell which is which"), "✅")
		outputs[1] = ""
		hides(t, says(t, c.enter(numbered("%d: %s", outputs)), "⚠️", "Left blank: 2"), "✅")
	}
	hides(t, says(t, visit(t, a, 15644).diagnose(contestant.Right(13460)), "routes are missing"), "✅")
}

func TestADoubtfulEntryIsNeverBlamed(t *testing.T) {
	_, _, a := start(t, setup{})
	for _, id := range []int{13460, 15644, 13913, 4485, 14940, 2667, 10026, 5427} {
		c := visit(t, a, id)
		outputs := c.outputs(contestant.Right(id))
		bare, each := strings.Join(outputs, "\n"), numbered("%d: %s", outputs)
		oneLine := func(typed string) string { return strings.Join(strings.Fields(typed), " ") }
		for _, typed := range []string{oneLine(each), each + "kim@laptop:~/bfs$ ", bare + "\nPS C:\\Users\\kim> ", "$ ./run.sh\n" + each + "$"} {
			wantButtons(t, says(t, c.enter(typed), "✅ right on all"), "")
		}
		says(t, c.enter("these are mine\n"+each), "I left out 1 line", "`these are mine`")

		lines := strings.Split(bare, "\n")
		doubtful := []string{oneLine(bare), "1: " + oneLine(bare), "1: " + strings.Join(outputs[:2], "\n"), "%s" + strings.Join(outputs[:3], "\n"), each + "real 0m0.02s"}
		if id == 13913 {
			for i := range lines {
				doubtful = append(doubtful, strings.Join(slices.Delete(slices.Clone(lines), i, i+1), "\n"))
			}
		}
		for _, typed := range doubtful {
			reply := c.enter(typed)
			if strings.Contains(reply.Content, "❌") {
				t.Errorf("%d:\n%s\ngives\n%s", id, typed, reply.Content)
			} else if !strings.Contains(reply.Content, "✅") && !strings.HasSuffix(a.Press(reply, "✏️").Form().Fields[0].Component.Value, strings.TrimPrefix(typed, "%s")) {
				t.Errorf("%d: ✏️ Fix has lost\n%s", id, typed)
			}
		}
	}
}

func TestARightAnswerInAnotherFormatGetsNoTick(t *testing.T) {
	_, _, a := start(t, setup{})
	asList := func(output string) string { return "[" + strings.Join(strings.Fields(output), ", ") + "]" }
	for id, misprint := range map[int]func(output string) string{
		13913: asList, 15644: asList, 2667: asList, 5427: asList,
		13460: func(output string) string { return "answer: " + output },
		4485:  func(output string) string { return regexp.MustCompile(`Problem \d+: `).ReplaceAllString(output, "") },
		14940: func(output string) string { return strings.ReplaceAll(output, " ", "\n") },
	} {
		reply := visit(t, a, id).diagnose(func(input string) string { return misprint(contestant.Right(id)(input)) })
		hides(t, says(t, reply, "check the format", "What to print"), "✅", "❌")
	}
	misspelled := func(input string) string {
		return strings.Replace(contestant.Right(3055)(input), "KAKTUS", "CACTUS", 1)
	}
	says(t, visit(t, a, 3055).diagnose(misspelled), "printed `CACTUS`", "not in the judge's format")
}

func TestWordsForWhatHappenedAreRead(t *testing.T) {
	_, _, a := start(t, setup{})
	c := visit(t, a, 13460)
	for typed, want := range map[string]string{
		"2: run time error":                        "Board 2: it crashed",
		"2: Segmentation fault (core dumped)":      "Board 2: it crashed",
		"2: java.lang.NullPointerException":        "Board 2: it crashed",
		"2:\nTraceback (most recent call last):\n": "Board 2: it crashed",
		"2: panic: invalid memory address":         "Board 2: it crashed",
		"2: TimeoutError\n3: 메모리 초과":               "Board 2: it ran out of time\n❌ Board 3: it ran out of time",
		"2: 1.0":                                   "Board 2: printed `1.0`",
		"2: None":                                  "Board 2: printed `None`",
		"2: 출력 없음":                                 "Board 2: it printed nothing",
		"1: RE\n2: 런타임 에러":                         "crashes on every input",
		"1: 5\n2: what":                            "Board 2: I can't read",
		"%s":                                       "I found no output",
		"1: 5\n99: 5":                              "no board 99",
		"1: 5\n1: 6":                               "Board 1 has two lines",
	} {
		says(t, c.enter(typed), want)
	}
}

func TestASymptomIsReportedWithNoCause(t *testing.T) {
	_, _, a := start(t, setup{})
	c, right := visit(t, a, 13460), contestant.Right(13460)
	for want, program := range map[string]func(string) string{
		"prints the same for every input":           always("-1"),
		"hangs even on the easiest input":           always("시간 초과"),
		"It prints nothing":                         always("출력 없음"),
		"among extra lines":                         func(input string) string { return "start\n" + right(input) },
		"would be right for “Marble escape · 13459": contestant.Right(13459),
		"only on boards that are not square": func(input string) string {
			if sizes := strings.Fields(input); sizes[0] != sizes[1] {
				return "IndexError"
			}
			return right(input)
		},
	} {
		hides(t, says(t, c.diagnose(program), want), "behaves like", "suspect", "not restored", "visited")
	}
}

func TestThinEvidenceBringsBoardsThatWouldConfirmIt(t *testing.T) {
	_, _, a := start(t, setup{})
	p := problems.Find(2667)
	c, right, wrong := visit(t, a, 2667), contestant.Right(2667), fixture.Mistaken(p.Mistakes.List()[0].Variants[0], p)
	outputs, wanted := c.outputs(wrong), c.outputs(right)
	for i, failed := 0, false; i < len(outputs); i++ {
		if differs := outputs[i] != wanted[i]; differs && failed {
			outputs[i] = ""
		} else if differs {
			failed = true
		}
	}
	reply := says(t, c.enter(numbered("%d: %s", outputs)), "too little evidence", "not in ascending order")
	hides(t, reply, "behaves like")
	blocks := strings.Split(reply.Content, "```")
	for i := 1; i < len(blocks); i += 2 {
		if input := blocks[i][1:]; wrong(input)+"\n" == right(input) {
			t.Errorf("this would confirm nothing:\n%s", input)
		}
	}
	if len(blocks) < 5 {
		t.Errorf("too few boards in:\n%s", reply.Content)
	}
}

// hidesBelow freezes the walls and lifts the player, who may then step down for ever.
func hidesBelow(input string) string {
	rows := strings.Fields(input)
	seen, queue := map[[2]int]bool{}, [][2]int{{7, 0}}
	for ; len(queue) > 0; queue = queue[1:] {
		for move := range 9 {
			switch y, x := queue[0][0]+move/3-1, queue[0][1]+move%3-1; {
			case y < 0 || y > 7 || x < 0 || x > 7 || rows[y][x] == '#':
			case y == 0:
				return "1"
			case rows[y-1][x] != '#' && !seen[[2]int{y - 1, x}]:
				seen[[2]int{y - 1, x}], queue = true, append(queue, [2]int{y - 1, x})
			}
		}
	}
	return "0"
}

func TestAFloorThatDoesNotRiseIsNamed(t *testing.T) {
	_, _, a := start(t, setup{})
	says(t, visit(t, a, 16954).diagnose(hidesBelow), "behaves like", "the floor does not rise")
}

func TestARoutePrintedBackwardsIsNamed(t *testing.T) {
	_, _, a := start(t, setup{})
	backwards := func(input string) string {
		words := strings.Fields(contestant.Right(13913)(input))
		slices.Reverse(words[1:])
		return words[0] + "\n" + strings.Join(words[1:], " ")
	}
	says(t, visit(t, a, 13913).diagnose(backwards), "behaves like", "printed backwards")
}

func TestTheZipsLineForShPastesStraightIn(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no sh")
	}
	_, _, a := start(t, setup{})
	c, folder := visit(t, a, 14940), t.TempDir()
	if err := os.CopyFS(folder, c.files); err != nil {
		t.Fatal(err)
	}
	readme, _ := fs.ReadFile(c.files, "README.txt")
	_, line, _ := strings.Cut(string(readme), "zsh:\n")
	line, _, _ = strings.Cut(line, "\n")
	sh := exec.CommandContext(t.Context(), "sh", "-c", strings.Replace(line, "python3 main.py", "[ $i != 3 ] && cat $i.out", 1))
	sh.Dir = folder
	printed, err := sh.Output()
	if err != nil {
		t.Fatal(err)
	}
	set, _ := diagnose.Set(diagnose.Latest, problems.Find(14940))
	says(t, c.enter("%s"+string(printed)), fmt.Sprintf("1 of %d boards failed", len(set)), "Board 3: it crashed")
}
