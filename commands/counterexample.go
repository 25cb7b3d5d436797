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
	"escapebot/internal/paste"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

const outputsField = "outputs"

var counterexampleCommand = command{
	Command: chat.Command{Label: text.CounterexampleCommand, Options: []chat.Option{problemOption(true), privateOption}},
	run: func(ctx context.Context, c *call) (chat.Reply, error) {
		c.state.Index = int(diagnose.Latest)
		boards, problem, err := c.set()
		if err != nil {
			return chat.Reply{}, err
		}
		parts := []string{headline(problem.ID, c.Lang, text.Counterexamples(len(boards)).In(c.Lang)), text.CounterexampleIntro.In(c.Lang)}
		var files []chat.File
		for i, board := range boards {
			route, err := board.Search(ctx, board.Start(), problem.Limit)
			if err != nil {
				return chat.Reply{}, err
			}
			input, output := solver.Input(board), problem.Output(route)
			parts = append(parts, "**"+text.BoardNumber(i+1).In(c.Lang)+"** · "+text.AnswerIs(hidden(output)).In(c.Lang), codeBlock(input))
			files = append(files, textFile(fmt.Sprint(i+1, ".in"), input, false), textFile(fmt.Sprint(i+1, ".out"), output+"\n", false))
		}
		archive, err := zipped(files)
		enter := chat.Button{Emoji: "🩺", Label: text.EnterOutputsButton(c.state.Index).In(c.Lang), ID: c.state.Pack().For(button.EnterOutputs), Primary: true}
		return chat.Reply{Message: chat.Message{
			Content: lines(parts...),
			Rows:    [][]chat.Button{{enter}},
			Files:   []chat.File{{Name: fmt.Sprintf("counterexamples-%d.zip", problem.ID), Data: archive}},
		}}, err
	},
}

// set returns the boards of the version that the state names.
func (c *call) set() ([]solver.Board, solver.Problem, error) {
	_, problem := puzzles.Find(c.state.Problem)
	boards, err := diagnose.Set(diagnose.Version(c.state.Index), problem.ID)
	if err != nil {
		return nil, problem, text.UnknownButton
	}
	return boards, problem, nil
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
	boards, _, err := c.set()
	var numbers strings.Builder
	for i := range boards {
		fmt.Fprintf(&numbers, "%d: \n", i+1)
	}
	c.state.Flags |= button.Private
	return chat.Reply{Form: &chat.Form{
		ID:     c.state.Pack().For(button.OutputsForm),
		Title:  text.OutputsTitle.In(c.Lang),
		Fields: []chat.Field{{Name: outputsField, Label: text.OutputsField.In(c.Lang), Hint: text.OutputsHint.In(c.Lang), Value: numbers.String()}},
	}}, err
}

// diagnoseOutputs names the boards that failed and the mistakes that fit.
func diagnoseOutputs(ctx context.Context, c *call) (chat.Reply, error) {
	boards, problem, err := c.set()
	if err != nil {
		return chat.Reply{}, err
	}
	reports, err := paste.Report(c.Values[outputsField].String, boards[0].Puzzle(), len(boards))
	if err != nil {
		return chat.Reply{}, err
	}
	var results []diagnose.Result
	var failures []string
	for _, report := range reports {
		result, err := diagnose.Judge(ctx, problem, diagnose.Run{Board: boards[report.Board-1], Symptom: report.Symptom, Answer: report.Answer})
		if err != nil {
			return chat.Reply{}, err
		}
		if results = append(results, result); !result.Verdict.Right {
			failures = append(failures, result.Verdict.Mark()+" "+text.InBoard(report.Board, result.Describe(problem)).In(c.Lang))
		}
	}
	causes, err := diagnose.Causes(ctx, problem, results)

	news, finding := text.Failed(len(failures), len(results)), text.NothingFits.In(c.Lang)
	if len(failures) == 0 {
		news, finding = text.AllPassed(len(results)), text.NoKnownMistake.In(c.Lang)
	} else if len(causes) > 0 {
		finding = lines(text.FitsAll.In(c.Lang), advice(causes, c.Lang))
	}
	title := headline(problem.ID, c.Lang, solver.Verdict{Right: len(failures) == 0}.Mark()+" "+news.In(c.Lang))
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
