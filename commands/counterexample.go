package commands

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/diagnose"
	"escapebot/internal/engine"
	"escapebot/internal/text"
)

var counterexampleCommand = command{
	Command: chat.Command{Label: text.CounterexampleCommand, Options: []chat.Option{problemOption(true), privateOption}},
	run: func(ctx context.Context, c *call) (chat.Reply, error) {
		c.state.Index = int(diagnose.Latest)
		problem := c.state.Problem
		boards, err := c.set()
		if err != nil {
			return chat.Reply{}, err
		}
		intro, howTo := text.CounterexampleIntro, runAll(len(boards))
		if problem.In.Function != nil {
			intro, howTo = text.FunctionCounterexampleIntro, text.HowToRunFunction(problem.ID.String())
		}
		parts := []string{headline(c.about(problem), text.Counterexamples(len(boards)).In(c.Lang)), intro.In(c.Lang)}
		files := []chat.File{textFile("README.txt", howTo.In(c.Lang))}
		for i, board := range boards {
			output, err := board.Output(ctx)
			if err != nil {
				return chat.Reply{}, err
			}
			input := board.Input()
			parts = append(parts, "**"+text.BoardNumber(i+1).In(c.Lang)+"** · "+text.AnswerIs(hiddenWhole(problem, output)).In(c.Lang), codeBlock(input))
			files = append(files, textFile(fmt.Sprint(i+1, ".in"), input), textFile(fmt.Sprint(i+1, ".out"), output+"\n"))
		}
		archive, err := zipped(files)
		enter := chat.Button{Emoji: "🩺", Label: text.EnterOutputsButton.In(c.Lang), ID: pack(c.state).For(button.EnterOutputs), Primary: true}
		return chat.Reply{Message: chat.Message{
			Content: lines(parts...),
			Rows:    [][]chat.Button{{enter}},
			Files:   []chat.File{{Name: fmt.Sprintf("counterexamples-%s.zip", problem.ID.FileName()), Data: archive}},
		}}, err
	},
}

// set returns the boards of the version that the state names.
func (c *call) set() ([]engine.Test, error) {
	return diagnose.Set(diagnose.Version(c.state.Index), c.state.Problem)
}

// hiddenWhole cuts no output short but a route, since all the rest is needed to compare with.
func hiddenWhole(p *engine.Problem, output string) string {
	if p.Notation() != engine.Unprinted {
		return hidden(output)
	}
	return fmt.Sprintf("||`%-*s`||", barWidth, strings.ReplaceAll(output, "\n", " / "))
}

// runAll tells how to run a program on every input so that the result is what the form reads.
func runAll(boards int) text.Text {
	numbers := make([]string, boards)
	for i := range numbers {
		numbers[i] = strconv.Itoa(i + 1)
	}
	sh := `for i in ` + strings.Join(numbers, " ") + `; do echo "$i:"; python3 main.py < $i.in || echo crash; echo; done`
	powerShell := fmt.Sprintf(`1..%d | ForEach-Object { "${_}:"; Get-Content "$_.in" | python main.py; if ($LASTEXITCODE) { "crash" } }`, boards)
	return text.HowToRunAll(sh, powerShell)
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
	boards, err := c.set()
	if err != nil {
		return chat.Reply{}, err
	}
	var numbers strings.Builder
	for i := range boards {
		fmt.Fprintf(&numbers, "%d: \n", i+1)
	}
	c.form, c.private, c.Values = outputsForm, true, map[string]chat.Value{outputsField.name: {String: numbers.String()}}
	return c.openForm()
}
