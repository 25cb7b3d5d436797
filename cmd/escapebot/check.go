package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/spf13/cobra"

	"escapebot/internal/input/paste"
	"escapebot/internal/judge/diagnose"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func checkCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "check INPUT OUTPUT",
		Short: "Judge a program's output for the boards in INPUT",
		Long:  "Judge a program's output for the boards in INPUT. OUTPUT is held to the judge's format; - is standard input.",
		Args:  cobra.ExactArgs(2),
	}
	chosen := addChoice(cmd, "the problem to judge for (default: the one that the input names, or is recognised as)")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		ctx := cmd.Context()
		claim, err := readInputs(ctx, args[0], chosen)
		if err != nil {
			return err
		}
		if len(claim.Problems()) > 1 {
			return firstOfAnotherPuzzle(claim.Inputs)
		}
		output, err := interruptible(ctx, func() (string, error) { return readFile(args[1]) })
		if err != nil {
			return err
		}
		var best marking
		for i, p := range problems.Meant(claim.Problem(), claim.Ground) {
			m, err := markOutput(ctx, p, claim.Inputs, paste.Decode(output))
			if err != nil {
				return err
			}
			if i == 0 || m.score() > best.score() {
				best = m
			}
		}
		tellGround(claim.Ground, best.problem)
		return best.print(ctx)
	}
	return cmd
}

func firstOfAnotherPuzzle(inputs paste.Inputs) error {
	nth := 1
	for input := range inputs.All() {
		if input.Problem != inputs.Problem() {
			break
		}
		nth++
	}
	return text.InBoard(nth, mixedPuzzles)
}

// marking is an output file judged for one problem.
type marking struct {
	problem   *solver.Problem
	malformed text.Text
	evidence  []diagnose.Result // the first right inputs, and the first wrong ones
	verdicts  []solver.Verdict  // for each case; none if it is malformed
	takesAll  bool              // every answer is of the problem's kind
	right     int
}

// mostEvidence bounds the right inputs that a diagnosis weighs, and the wrong ones, since those are kept whole.
const mostEvidence = 1000

func markOutput(ctx context.Context, p *solver.Problem, inputs paste.Inputs, output string) (marking, error) {
	m, lines := marking{problem: p, takesAll: true}, solver.NewLines(output, inputs.Cases())
	seen := map[bool]int{} // by whether they are right
	for input := range inputs.All() {
		input.Problem = p
		answers, err := lines.Answers(ctx, input)
		result, unsolved := diagnose.Judge(ctx, diagnose.Run{Input: input, Answers: answers})
		if malformed, ok := errors.AsType[text.Text](err); ok && unsolved == nil { // reading may need the right output
			return marking{problem: p, malformed: malformed}, nil
		}
		if err = cmp.Or(unsolved, err); err != nil {
			return m, err
		}
		if seen[result.Verdict.Right]++; seen[result.Verdict.Right] <= mostEvidence {
			m.evidence = append(m.evidence, result)
		}
		for i, verdict := range result.Each {
			m.takesAll = m.takesAll && p.Out.Takes(answers[i])
			if verdict.Right {
				m.right++
			}
		}
		m.verdicts = append(slices.Grow(m.verdicts, inputs.Cases()-len(m.verdicts)), result.Each...)
	}
	return m, nil
}

// score tells which problem an output was likeliest meant for.
func (m marking) score() int {
	score := len(m.verdicts) + 2*m.right
	if m.takesAll {
		score++
	}
	return score
}

func (m marking) name() string {
	if m.problem.ID == 0 {
		return say(m.problem.Title)
	}
	return m.problem.ID.String()
}

func (m marking) print(ctx context.Context) error {
	if m.verdicts == nil {
		fmt.Fprintf(stdout, "❌ %s: %s\n", m.name(), say(m.malformed))
		return errWrong
	}
	for i, verdict := range m.verdicts {
		fmt.Fprintf(stdout, "%s %s: %s\n", verdict.Mark(), m.name(), say(numbered(i, len(m.verdicts), verdict.Reason)))
	}
	if m.right == len(m.verdicts) {
		return nil
	}
	diagnosis, err := diagnose.Diagnose(ctx, m.evidence)
	if causes := diagnosis.Possible(); len(causes) > 0 {
		fmt.Fprintln(stdout, say(text.PossibleCauses))
		printCauses(stdout, causes)
	}
	return cmp.Or(err, errWrong)
}

func printCauses(out io.Writer, causes []solver.Mistake) {
	for _, mistake := range causes {
		fmt.Fprintf(out, "- %s. %s\n", say(mistake.Cause), say(mistake.Fix))
	}
}

var mixedPuzzles = text.Say("it is of another puzzle than the first. Check one puzzle at a time.", "첫 입력과는 다른 문제 같아요. 한 번에 한 문제만 채점해 주세요.")
