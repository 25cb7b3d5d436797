package paste

import (
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/naming"
	"escapebot/internal/text"
	"escapebot/solver"
)

// Sample returns the one input that a text holds for a problem by rules, without the talk around it.
// A program may read a line or a character at a time, so its spaces and line breaks are kept where the paste has them.
func Sample(known *naming.Index, raw string, problem *solver.Problem) (string, error) {
	pasted := New(known, raw, 1)
	inputs, err := pasted.As(problem)
	if err != nil {
		return "", err
	}
	in, err := inputs.Only()
	if err != nil {
		return "", err
	}
	if in.Cases[0].Literal {
		return in.Text(), nil
	}
	if inputs.isSquare {
		return "", sampleHasOneSize
	}
	clean, err := pasted.clean()
	if err != nil {
		return "", err
	}
	if isUnsized(clean, problem) {
		return strings.TrimRight(clean, "\n") + "\n", nil
	}
	written := []string{in.Text()}
	if problem.In.Cells != nil {
		spaced, legend := *problem.In, *problem.In.Cells
		spaced.Cells, legend.Spaced = &legend, true
		written = append(written, spaced.Print(in.Cases...))
	}
	lines := strings.Split(clean, "\n")
	for _, input := range written {
		if own := linesWith(lines, strings.Fields(input)); len(own) > 1 {
			return strings.Join(own, "\n") + "\n", nil
		}
	}
	return likeliest(written, clean, in), nil
}

// linesWith returns the first run of lines that has just these words.
func linesWith(lines, words []string) (run []string) {
	for start := range lines {
		rest := words
		for run = nil; start+len(run) < len(lines) && len(rest) > 0; {
			line := strings.Fields(lines[start+len(run)])
			if len(line) == 0 || len(line) > len(rest) || !slices.Equal(line, rest[:len(line)]) {
				break
			}
			run, rest = append(run, strings.Join(line, " ")), rest[len(line):]
		}
		if len(rest) == 0 {
			return run
		}
	}
	return nil
}

// likeliest is for a paste whose line breaks are lost. Its cells are spaced unless it has the first row packed.
func likeliest(written []string, clean string, input solver.Input) string {
	first := input.Cases[0]
	if first.Cells != nil && !strings.Contains(clean, string(first.Cells[:first.Cols])) {
		return written[1]
	}
	return written[0]
}

// isUnsized reports whether a text is rows with no size line, which printing would add.
func isUnsized(clean string, problem *solver.Problem) bool {
	read, err := problem.In.Read(layout.Cursor(clean))
	return err == nil && read.Unsized && read.Rest.AtEnd()
}

var sampleHasOneSize = text.Say(
	"The sample has one size above its grid. Add `input side grid` to the rules, so that the inputs I make have one too.",
	"예제의 격자 위에 크기가 하나만 적혀 있어요. 입력을 같은 모양으로 만들 수 있게 규칙에 `input side grid`를 넣어 주세요.")
