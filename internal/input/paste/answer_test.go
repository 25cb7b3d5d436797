package paste

import (
	"errors"
	"reflect"
	"slices"
	"strings"
	"testing"

	"escapebot/solver"
	"escapebot/solver/problems"
)

func TestAnswersAsTyped(t *testing.T) {
	marble := exampleOf(15644)
	both, route := solver.Answer{Value: "5", Route: "LDRDL"}, solver.Answer{Route: "LDRDL"}
	for typed, want := range map[string]solver.Answer{
		"5 LDRDL": both, "5\r\nLDRDL\r\n": both, `5\nLDRDL`: both, "5LDRDL": both, "５, ldrdl": both, "`5 LDRDL`": both,
		"ldrdl": route, "L D R D L": route, "L, D, R, D, L": route, "L->D->R->D->L": route,
		"L→D→R→D→L": route, "L → D → R → D → L": route, "L-D-R-D-L": route, "5 (LDRDL)": both, "답: 5번 LDRDL.": both,
		"←↓→↓←": route, "⬅️ ⬇️ ➡️ ⬇️ ⬅️": route,
		"5": {Value: "5"}, "-1": {Value: "-1"}, "answer -1": {Value: "-1"}, " −1 ": {Value: "-1"},
	} {
		if got, err := Answers(typed, marble); err != nil || !reflect.DeepEqual(got[0], want) {
			t.Errorf("%q: got %+v, %v; want %+v", typed, got, err, want)
		}
	}
	for _, typed := range []string{"", "five", "5 LDXDL", "5 5", "LDR 3"} {
		if got, err := Answers(typed, marble); !errors.Is(err, unreadable(marble.Problem)) {
			t.Errorf("%q: got %+v, %v; want a refusal", typed, got, err)
		}
	}
	maze := exampleOf(16954)
	if got, _ := Answers("↗️⏺️↑", maze); got[0].Route != "ESU" {
		t.Errorf("maze arrows gave %+v", got)
	}
}

func TestOutputsAreHeldToTheJudgesFormat(t *testing.T) {
	input := exampleOf(15644)
	got, err := Outputs("\uFEFF2 \r\nLD\r\n-1\r\n\r\n", solver.Input{Problem: input.Problem, Cases: slices.Repeat(input.Cases, 2)})
	if want := []solver.Answer{{Value: "2", Route: "LD"}, {Value: "-1"}}; err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

func exampleOf(id solver.ID) solver.Input {
	input, _ := problems.Find(id).Read(problems.Find(id).Example)
	return input
}

func TestTheAdviceOnAnUnreadableAnswerCanBeRead(t *testing.T) {
	for _, p := range problems.All() {
		_, err := Answers("3개 what", exampleOf(p.ID).Case(0).AsInput())
		if err == nil {
			t.Errorf("%s takes a word for an answer", p.ID)
			continue
		}
		for i, example := range strings.Split(err.Error(), "`") {
			if _, err := Answers(example, exampleOf(p.ID).Case(0).AsInput()); i%2 == 1 && err != nil {
				t.Errorf("%d advises %q, and then says: %v", p.ID, example, err)
			}
		}
	}
}

func FuzzAnswer(f *testing.F) {
	for _, typed := range []string{"5 LDRDL", "l d r", "-1", "↗️⏺️↑", "5\nL->D", "2 3 6 7", "Problem 1: 4", "KAKTUS"} {
		f.Add(typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for _, p := range problems.All() {
			input := exampleOf(p.ID).Case(0).AsInput()
			printed, _ := Outputs(typed, input)
			said, _ := Answers(typed, input)
			for _, answer := range append(printed, said...) {
				if ruling, err := input.Case(0).AsInput().Judge(t.Context(), []solver.Answer{answer}, problems.Siblings(p)...); err != nil || ruling.Reason.IsEmpty() {
					t.Fatalf("no verdict on %+v: %v", answer, err)
				}
			}
		}
	})
}
