package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"escapebot/internal/input/naming"
	"escapebot/internal/input/paste"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problemfile"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// choice is the flags that say which problem a command is about.
type choice struct {
	cmd    *cobra.Command
	listed problemFlag
	rules  string
	like   []string // files
	sample string   // the first as it was given, once the problem has been made
}

func addChoice(cmd *cobra.Command, usage string) *choice {
	c := &choice{cmd: cmd}
	cmd.Flags().Var(&c.listed, "problem", usage+"; 'escapebot problems' lists them, and a .toml file describes another")
	cmd.Flags().StringVar(&c.rules, "rules", "", "describe any other search in a `LINE`, such as 'wall D; from R; move 4 slide'")
	cmd.MarkFlagsMutuallyExclusive("problem", "rules")
	return c
}

// addChoiceOfInputs is for a command that makes its own inputs.
func addChoiceOfInputs(cmd *cobra.Command) *choice {
	c := addChoice(cmd, "the problem")
	cmd.Flags().StringArrayVar(&c.like, "like", nil, "make the inputs like the sample in `FILE`; give it once for each sample")
	cmd.MarkFlagsMutuallyExclusive("problem", "like")
	return c
}

func (c *choice) hasRules() bool { return c.cmd.Flags().Changed("rules") }

// problem returns nil if none was chosen.
func (c *choice) problem() (*solver.Problem, error) {
	switch {
	case c.hasRules():
		return rules.Compile(c.cmd.Context(), c.rules)
	case c.listed.path != "":
		file, err := c.listed.readFile()
		if err != nil {
			return nil, err
		}
		return file.Problem(c.cmd.Context())
	default:
		return c.listed.Problem, nil
	}
}

// pose words a question for the terminal, which cannot wait for the answer: each choice comes with its flag.
func pose(q paste.Question) text.Text {
	told := []text.Text{q.Why}
	if q.Unlikely && q.Choices != nil {
		told = append(told, itFits)
	}
	for _, choice := range q.Listed() {
		p, flag := choice.Problem(), `--rules ""`
		if p.ID != 0 {
			flag = "--problem " + p.ID.Short()
		}
		told = append(told, text.Join(": ", text.Say("  %-18s  %s", "  %-18s  %s", flag, p.Listed()), choice.Off))
	}
	return text.Join("\n", append(told, nameWithFlag)...)
}

// tellGround says, beside the results, which problems were taken without being named.
func tellGround(ground naming.Ground, taken ...*solver.Problem) {
	if note := ground.Note(); !note.IsEmpty() {
		var names []text.Text
		for _, p := range taken {
			names = append(names, p.Name())
		}
		fmt.Fprintln(os.Stderr, say(text.Join(": ", text.Join(", ", names...), text.Join(" ", note, otherWithFlag))))
	}
}

// problemFlag is --problem. It has a listed problem, the path of a problem file, or neither.
type problemFlag struct {
	*solver.Problem
	path string
}

func (f *problemFlag) readFile() (*problemfile.File, error) {
	content, err := readFile(f.path)
	if err != nil {
		return nil, err
	}
	return problemfile.Parse(f.path, paste.Decode(content))
}

func (f *problemFlag) Type() string { return "ID" }

func (f *problemFlag) String() string {
	if f.Problem == nil {
		return f.path
	}
	return f.ID.String()
}

func (f *problemFlag) Set(value string) (err error) {
	if *f = (problemFlag{}); strings.EqualFold(filepath.Ext(value), ".toml") {
		f.path = value
		return nil
	}
	f.Problem, err = problems.Index.Lookup(value)
	return err
}

var (
	itFits        = text.Say("The input does fit these:", "이 입력에 들어맞는 문제는 이래요.")
	nameWithFlag  = text.Say("Name the problem with --problem, or describe it with --rules.", "--problem으로 문제를 지정하거나 --rules로 규칙을 적어 주세요.")
	otherWithFlag = text.Say("For another problem, add --problem or --rules.", "다른 문제라면 --problem이나 --rules를 붙여 주세요.")
)
