package paste

import (
	"strconv"
	"strings"
	"unicode"

	"escapebot/internal/text"
	"escapebot/solver"
)

// Outputs reads what a program printed for one board after another, holding it
// to the judge's format. Like the judge, it overlooks trailing white space.
func Outputs(output string, puzzle *solver.Puzzle, problem solver.Problem, boards int) ([]solver.Answer, error) {
	var lines []string
	for line := range strings.Lines(strings.TrimRightFunc(Decode(output), unicode.IsSpace)) {
		lines = append(lines, strings.TrimRightFunc(line, unicode.IsSpace))
	}
	answers := make([]solver.Answer, boards)
	read := 0
	for i := range answers {
		if read == len(lines) {
			return nil, text.OutputMissing(read + 1)
		}
		n, _ := number(lines[read])
		if strconv.Itoa(n) != lines[read] {
			return nil, text.OutputNotNumber(read + 1)
		}
		answers[i] = solver.Answer{Number: n, HasNumber: true}
		if read++; problem.Format != solver.CountAndRoute || n < 1 {
			continue
		}
		if read == len(lines) || lines[read] == "" || strings.Trim(lines[read], string(puzzle.Moves)) != "" {
			return nil, text.OutputNotRoute(read+1, string(puzzle.Moves))
		}
		answers[i].Route = solver.Route(lines[read])
		read++
	}
	if read < len(lines) {
		return nil, text.OutputExtra(read + 1)
	}
	return answers, nil
}
