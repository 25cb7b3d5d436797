package paste

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/solver"
)

func TestAnswersAsTyped(t *testing.T) {
	marble, _ := puzzles.Find(15644)
	both, route := solver.Answer{Number: 5, HasNumber: true, Route: "LDRDL"}, solver.Answer{Route: "LDRDL"}
	for typed, want := range map[string]solver.Answer{
		"5 LDRDL": both, "5\r\nLDRDL\r\n": both, `5\nLDRDL`: both, "5LDRDL": both, "５, ldrdl": both, "`5 LDRDL`": both,
		"ldrdl": route, "L D R D L": route, "L, D, R, D, L": route, "L->D->R->D->L": route,
		"L→D→R→D→L": route, "L → D → R → D → L": route, "L-D-R-D-L": route, "5 (LDRDL)": both, "답: 5번 LDRDL.": both,
		"←↓→↓←": route, "⬅️ ⬇️ ➡️ ⬇️ ⬅️": route,
		"5": {Number: 5, HasNumber: true}, "-1": {Number: -1, HasNumber: true}, " −1 ": {Number: -1, HasNumber: true},
	} {
		if got, err := Answer(typed, marble); err != nil || got != want {
			t.Errorf("%q: got %+v, %v; want %+v", typed, got, err, want)
		}
	}
	for _, typed := range []string{"", "five", "5 LDXDL", "5 5", "LDR 3", "99999999999999999999"} {
		if got, err := Answer(typed, marble); !errors.Is(err, text.AnswerUnreadable) {
			t.Errorf("%q: got %+v, %v; want a refusal", typed, got, err)
		}
	}
	maze, _ := puzzles.Find(16954)
	if got, _ := Answer("↗️⏺️↑", maze); got.Route != "ESU" {
		t.Errorf("maze arrows gave %q", got.Route)
	}
}

func TestOutputsAreHeldToTheJudgesFormat(t *testing.T) {
	puzzle, problem := puzzles.Find(15644)
	got, err := Outputs("\uFEFF2 \r\nLD\r\n-1\r\n\r\n", puzzle, problem, 2)
	if want := []solver.Answer{{Number: 2, HasNumber: true, Route: "LD"}, {Number: -1, HasNumber: true}}; err != nil || !slices.Equal(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
	for output, want := range map[string]text.Text{
		"":       text.OutputMissing(1),
		"2 LD":   text.OutputNotNumber(1),
		"+2\nLD": text.OutputNotNumber(1),
		"2":      text.OutputNotRoute(2, "DRUL"),
		"2\nld":  text.OutputNotRoute(2, "DRUL"),
		"2\nL D": text.OutputNotRoute(2, "DRUL"),
		"-1\nLD": text.OutputExtra(2),
	} {
		if _, err := Outputs(output, puzzle, problem, 1); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", output, err, want)
		}
	}
}

func FuzzAnswer(f *testing.F) {
	for _, typed := range []string{"5 LDRDL", "l d r", "-1", "↗️⏺️↑", "5\nL->D"} {
		f.Add(typed)
	}
	boards := randomBoards(len(puzzles.All))
	f.Fuzz(func(t *testing.T, typed string) {
		for _, board := range boards {
			puzzle := board.Puzzle()
			answers, _ := Outputs(typed, puzzle, puzzle.Problems[0], 1)
			if answer, err := Answer(typed, puzzle); err == nil {
				answers = append(answers, answer)
			}
			for _, answer := range answers {
				if strings.Trim(string(answer.Route), string(puzzle.Moves)) != "" || !answer.HasNumber && answer.Route == "" {
					t.Fatalf("accepted %+v", answer)
				}
				if ruling, err := solver.JudgeAny(t.Context(), board, puzzle.Problems, answer); err != nil || ruling.Reason == (text.Text{}) {
					t.Fatalf("no verdict on %+v: %v", answer, err)
				}
			}
		}
	})
}
