package commands

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/judge/diagnose"
	"escapebot/internal/text"
	"escapebot/solver"
)

var counterexampleCommand = command{
	Command: chat.Command{Label: counterexampleLabel, Options: []chat.Option{problemOption(true), privateOption}},
	run:     counterexample,
}

func counterexample(ctx context.Context, c *call) (chat.Reply, error) {
	s, problem := c.state, c.state.Problem
	s.Set = diagnose.Latest
	boards, err := diagnose.Set(s.Set, problem)
	if err != nil {
		return chat.Reply{}, err
	}
	intro, howTo := counterexampleIntro, runAll(len(boards))
	if problem.In.Function != nil {
		intro, howTo = functionCounterexampleIntro, howToRunFunction(problem.ID.String())
	}
	parts := []string{headline(c.about(problem), counterexamples(len(boards)).In(c.Lang)), intro.In(c.Lang)}
	files := []chat.File{textFile("README.txt", howTo.In(c.Lang))}
	for i, board := range boards {
		output, err := board.Output(ctx)
		if err != nil {
			return chat.Reply{}, err
		}
		input := board.Text()
		parts = append(parts, "**"+boardNumber(i+1).In(c.Lang)+"** · "+answerIs(hiddenWhole(problem, output)).In(c.Lang), codeBlock(input))
		files = append(files, textFile(fmt.Sprint(i+1, ".in"), input), textFile(fmt.Sprint(i+1, ".out"), output+"\n"))
	}
	if utf8.RuneCountInString(lines(parts...)) > chat.MaxContent {
		parts = append(parts[:2], inputsInZip.In(c.Lang))
	}
	archive, err := zipped(files)
	enter := chat.Button{Emoji: "🩺", Label: enterOutputsButton.In(c.Lang), ID: s.For(button.EnterOutputs), Primary: true}
	return chat.Reply{Message: chat.Message{
		Content: lines(parts...),
		Rows:    [][]chat.Button{{enter}},
		Files:   []chat.File{{Name: fmt.Sprintf("counterexamples-%s.zip", problem.ID.FileName()), Data: archive}},
	}}, err
}

// hiddenWhole cuts no output short but a route, since all the rest is needed to compare with.
func hiddenWhole(p *solver.Problem, output string) string {
	if p.Out.Shape().Route != solver.Unprinted {
		return hidden(output)
	}
	return fmt.Sprintf("||`%-*s`||", barWidth, strings.ReplaceAll(output, "\n", " / "))
}

// runAll tells how to run a program on every input so that the result is what the form reads.
func runAll(boards int) text.Text {
	var numbers strings.Builder
	for i := range boards {
		fmt.Fprint(&numbers, " ", i+1)
	}
	sh := `for i in` + numbers.String() + `; do echo "$i:"; python3 main.py < $i.in || echo crash; echo; done`
	powerShell := fmt.Sprintf(`1..%d | ForEach-Object { "${_}:"; Get-Content "$_.in" | python main.py; if ($LASTEXITCODE) { "crash" } }`, boards)
	return howToRunAll(sh, powerShell)
}

func zipped(files []chat.File) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, file := range files {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: file.Name, Modified: time.Now()})
		if err != nil {
			return nil, err
		}
		if _, err := w.Write(file.Data); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// enterOutputs opens the form, with a numbered line for each board.
func enterOutputs(_ context.Context, c *call) (chat.Reply, error) {
	boards, err := diagnose.Set(c.state.Set, c.state.Problem)
	if err != nil {
		return chat.Reply{}, err
	}
	var numbers strings.Builder
	for i := range boards {
		fmt.Fprintf(&numbers, "%d: \n", i+1)
	}
	s := c.fresh(button.State{Problem: c.state.Problem, Set: c.state.Set, Flags: button.Private})
	return draft{form: outputsForm, options: s, first: numbers.String()}.open()
}

var (
	counterexampleIntro = text.Say(
		"Run your program on each board, then enter its outputs and I'll look for the mistake. The zip tells how to run them all at once.",
		"내 코드로 각 입력을 돌려 보고 출력을 적어 주시면 어떤 실수인지 찾아 드려요. 한 번에 돌리는 방법은 zip에 있어요.")
	functionCounterexampleIntro = text.Say(
		"Each input is your function's arguments. Add them as test cases on the judge's page, then enter what your function returned and I'll look for the mistake.",
		"입력은 함수의 인자예요. 채점 사이트에서 테스트 케이스로 추가해 돌려 보고, 반환값을 적어 주시면 어떤 실수인지 찾아 드려요.")
	inputsInZip         = text.Say("The inputs are too long for a message, so they and their answers are in the zip.", "입력이 길어서 입력과 정답은 zip에만 넣었어요.")
	enterOutputsButton  = text.Say("Enter my outputs", "내 출력 입력하기")
	counterexampleLabel = text.Label{Name: text.Say("counterexample", "반례"),
		Description: text.Say("Get boards that expose the known mistakes, and a diagnosis", "흔한 실수를 잡아내는 반례를 받고 원인을 진단해요")}
)

func counterexamples(n int) text.Text {
	return text.Counted(n, "%d counterexample", "%d counterexamples", "반례 %d개")
}

func howToRunAll(sh, powerShell string) text.Text {
	return text.Say(
		"N.in is an input, and N.out its right output.\n\n"+
			"To run them all, open a terminal in this folder and use one of these lines, with your own command\n"+
			"in place of Python's, such as ./a.out or java Main.java. Paste all that it prints into the 🩺 form.\n\n"+
			"sh, bash or zsh:\n%s\n\nPowerShell:\n%s\n\n"+
			"If an input never ends, press Ctrl+C and write timeout after its number.\n"+
			"If the program prints nothing for one, write: no output\n",
		"N.in은 입력, N.out은 정답 출력이에요.\n\n"+
			"한 번에 돌리려면 이 폴더에서 터미널을 열고 아래에서 셸에 맞는 한 줄을 실행하세요. 파이썬 명령 자리에는\n"+
			"./a.out이나 java Main.java 같은 실행 명령을 넣으면 돼요. 나온 내용을 그대로 🩺 입력 창에 붙여 넣으세요.\n\n"+
			"sh, bash, zsh:\n%s\n\nPowerShell:\n%s\n\n"+
			"끝나지 않는 입력이 있으면 Ctrl+C를 누르고 그 번호 뒤에 시간 초과라고 적으세요.\n"+
			"아무것도 출력하지 않는 입력에는 출력 없음이라고 적으세요.\n", sh, powerShell)
}

func howToRunFunction(problem string) text.Text {
	return text.Say(
		"N.in holds the arguments of one call, and N.out the value that it should return.\n\n"+
			"Add them as test cases on the judge's page. Or have your file tried on many more inputs:\n\nescapebot stress --problem %s solution.py\n",
		"N.in은 함수의 인자, N.out은 반환해야 하는 값이에요.\n\n"+
			"채점 사이트에서 테스트 케이스로 추가해 보세요. 아래 명령을 쓰면 내 파일을 훨씬 많은 입력으로 돌려 볼 수 있어요.\n\nescapebot stress --problem %s solution.py\n", problem)
}

func answerIs(answer string) text.Text { return text.Say("Answer: %s", "정답: %s", answer) }

func boardNumber(n int) text.Text { return text.Say("Board %d", "%d번 입력", n) }
