package paste

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

// wantAlike holds a file, whose later inputs are read twice, to a message, whose inputs are all kept.
func wantAlike(t *testing.T, raw string, p *solver.Problem) Inputs {
	t.Helper()
	kept, keptErr := identify(New(problems.Index, raw, fewInputs), p)
	file, fileErr := identify(New(problems.Index, raw, Any), p)
	switch {
	case (keptErr == nil) != (fileErr == nil) || kept.Damage() != file.Damage() || kept.Len() != file.Len():
		t.Fatalf("as a message: %v, %v; as a file: %v, %v; reading:\n%s", keptErr, kept.Damage(), fileErr, file.Damage(), raw)
	case !reflect.DeepEqual(slices.Collect(kept.All()), slices.Collect(file.All())):
		t.Fatalf("the inputs differ, reading:\n%s", raw)
	}
	return file
}

func TestAFileReadsAsAMessageDoes(t *testing.T) {
	inputs := randomInputs(2)
	for _, board := range randomBoards(4) {
		inputs = append(inputs, board.AsInput())
	}
	for _, input := range inputs {
		plain := input.Text()
		if file := wantAlike(t, strings.Repeat(plain+"\n", 3), input.Problem); file.Len() != 3 || file.Cases() != 3*len(input.Cases) {
			t.Errorf("got %d inputs and %d cases of three times:\n%s", file.Len(), file.Cases(), plain)
		}
		_, headless, _ := strings.Cut(plain, "\n")
		for _, later := range []string{headless, strings.ToLower(plain), strings.ReplaceAll(plain, "\n", " "), plain[:len(plain)/2]} {
			wantAlike(t, plain+"\nand also\n"+later+"\nand lastly\n"+plain, input.Problem)
		}
	}
}

func TestALaterInputKeepsItsForm(t *testing.T) {
	for line, raw := range map[string]string{
		"":                           "1 2\nSG\n\nand also\n2\nS.\n.G\n",
		"input cases rows cols grid": "1\n1 2\nSG\n\nand also\n2 2\nS.\n.G\n",
	} {
		all := slices.Collect(wantAlike(t, raw, find(t, line)).All())
		if len(all) != 2 || len(all[1].Cases) != 1 || all[1].Cases[0].Grid().String() != "S.\n.G\n" {
			t.Errorf("%q: got %v", line, all)
		}
	}
}

func TestAFileKeepsOnlyItsFirstInput(t *testing.T) {
	file := wantAlike(t, small+"\n"+roomy+"\n"+open, nil)
	if want := []*solver.Problem{problems.Default, problems.Find(16954)}; len(file.List) != 1 || !slices.Equal(file.Problems(), want) {
		t.Errorf("it keeps %d inputs, of %v", len(file.List), file.Problems())
	}
}

func TestTheFirstDamagedInputOfAFileIsNamed(t *testing.T) {
	file := wantAlike(t, small+"\n"+small+"\n3 5\n#####\n#RO.#\n#####\n\n3 5\n#####\n#.OB#\n#####\n", nil)
	if want := text.InBoard(3, layout.MissingPiece("B", "`R`, `B`, `O`")); file.Sound() || file.Damage() != want {
		t.Errorf("got %v", file.Damage())
	}
}

func TestRowsWithNoSizeLineStandAloneEvenBeforeALiteral(t *testing.T) {
	file := wantAlike(t, "110\n011\n\nand also\n[[1,1],[0,1]]\n", problems.Find(2178))
	if file.Damage() != looseRows {
		t.Errorf("got %v", file.Damage())
	}
}

func TestAColumnOfMillionsIsRefusedAtALineThatItHas(t *testing.T) {
	_, err := New(problems.Index, strings.Repeat("1\n", mostWords+99), Any).Identify(nil)
	if err == nil || !strings.Contains(err.Error(), "(`1`)") {
		t.Errorf("got %v", err)
	}
}
