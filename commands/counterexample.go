package commands

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"escapebot/internal/button"
	"escapebot/internal/chat"
	"escapebot/internal/diagnose"
	"escapebot/internal/engine"
	"escapebot/internal/paste"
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
		parts := []string{headline(problem, c.Lang, text.Counterexamples(len(boards)).In(c.Lang)), text.CounterexampleIntro.In(c.Lang)}
		var files []chat.File
		for i, board := range boards {
			output, err := board.Output(ctx)
			if err != nil {
				return chat.Reply{}, err
			}
			input := board.Input()
			parts = append(parts, "**"+text.BoardNumber(i+1).In(c.Lang)+"** · "+text.AnswerIs(hidden(output)).In(c.Lang), codeBlock(input))
			files = append(files, textFile(fmt.Sprint(i+1, ".in"), input), textFile(fmt.Sprint(i+1, ".out"), output+"\n"))
		}
		archive, err := zipped(files)
		enter := chat.Button{Emoji: "🩺", Label: text.EnterOutputsButton.In(c.Lang), ID: pack(c.state).For(button.EnterOutputs), Primary: true}
		return chat.Reply{Message: chat.Message{
			Content: lines(parts...),
			Rows:    [][]chat.Button{{enter}},
			Files:   []chat.File{{Name: fmt.Sprintf("counterexamples-%d.zip", problem.ID), Data: archive}},
		}}, err
	},
}

// set returns the boards of the version that the state names.
func (c *call) set() ([]engine.Test, error) {
	return diagnose.Set(diagnose.Version(c.state.Index), c.state.Problem)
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

// diagnoseOutputs names the boards that failed and the mistakes that fit.
func diagnoseOutputs(ctx context.Context, c *call) (chat.Reply, error) {
	problem := c.state.Problem
	boards, err := c.set()
	if err != nil {
		return chat.Reply{}, err
	}
	reports, err := paste.Report(c.Values[outputsField.name].String, boards)
	if err != nil {
		return chat.Reply{}, err
	}
	var results []diagnose.Result
	var failures []string
	for _, report := range reports {
		result, err := diagnose.Judge(ctx, diagnose.Run{Test: boards[report.Board-1], Symptom: report.Symptom, Answers: report.Answers})
		if err != nil {
			return chat.Reply{}, err
		}
		if results = append(results, result); !result.Verdict.Right {
			failures = append(failures, result.Verdict.Mark()+" "+text.InBoard(report.Board, result.Describe()).In(c.Lang))
		}
	}
	diagnosis, err := diagnose.Diagnose(ctx, results)
	causes := diagnosis.Causes

	news, finding := text.Failed(len(failures), len(results)), text.NothingFits.In(c.Lang)
	if len(failures) == 0 {
		news, finding = text.AllPassed(len(results)), text.NoKnownMistake.In(c.Lang)
	} else if len(causes) > 0 {
		finding = lines(text.FitsAll.In(c.Lang), advice(causes, c.Lang))
	}
	title := headline(problem, c.Lang, engine.Verdict{Right: len(failures) == 0}.Mark()+" "+news.In(c.Lang))
	return chat.Reply{Message: chat.Message{Content: lines(title, lines(failures...), finding, blanks(reports, len(boards), c.Lang))}}, err
}

func blanks(reports []paste.Reported, boards int, lang text.Lang) string {
	var blank []int
	for number := 1; number <= boards; number++ {
		if !slices.ContainsFunc(reports, func(r paste.Reported) bool { return r.Board == number }) {
			blank = append(blank, number)
		}
	}
	if len(blank) == 0 {
		return ""
	}
	return small(text.Skipped(list(blank)).In(lang))
}
