package rules_test

import (
	"strings"
	"testing"

	"escapebot/internal/text"
	"escapebot/render"
)

func TestEveryLineHasATableForWhatItsRouteRemembers(t *testing.T) {
	for _, c := range []struct{ line, input, want string }{
		{"portal P", "1 5\nSP#PG\n", "0 1 # 2 3 P P"},
		{"break 1", "1 4\nS.#G\n", "0 walls broken 0 1 # . 1 wall broken 4 3 2 3"},
		{"keys a-b", "1 4\naSAG\n", "no key . 0 . . a A holding `a` 1 2 3 4 a A"},
		{"via L", "1 3\nLSG\n", "before `L` . 0 1 after `L` 1 2 3"},
		{"collect x", "1 3\nxSG\n", "nothing collected . 0 1 collected row 1, column 1 1 2 3"},
		{"cycle 2; move 4 wait", "1 2\nSG\n", "`phase` is 0 0 2 `phase` is 1 1 1"},
		{"turn 5", "1 3\n.SG\n", "before the first move . 0 . last move left 1 7 . last move right . 7 1"},
		{"move right; move right jump 2 times 1", "1 3\nS.G\n", "`move right jump 2 times 1` used 0 times 0 1 2 `move right jump 2 times 1` used 1 time . . 1"},
		{"fire F; move 4 cost 2", "1 6\nF...SG\n", ". . . 2 0 2"},
		{"cycle 40; move 4 wait", "1 2\nSG\n", "The route can remember too many things for a table each, so this has the least over all of them 0 1"},
		{"print reached", "1 4\n.S#.\n", "1 0 # ."},
		{"print regions", "1 5\n..#..\n", "0 1 # 0 1"},
		{"print diameter", "1 5\n.#...\n", ". # 0 1 2"},
		{"max for L in 1..3; open (cell >= L); print regions", "1 4\n3 1 3 3\n", "0 # 0 1"},
		{"for L in 2..3; from 1,L; print farthest", "1 3\n...\n", "1 0 1"},
	} {
		survey, err := solve(t, c.line, c.input).Survey(t.Context(), true)
		if err != nil {
			t.Fatal(c.line, err)
		}
		var got []string
		for _, table := range survey.Tables() {
			got = append(got, strings.Fields(table.Title.In(text.English)+" "+render.Text(table.Scene))...)
		}
		if strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %q\nwant %q", c.line, strings.Join(got, " "), c.want)
		}
	}
}

func TestTooManyStatesForTablesShareOneThatSaysSo(t *testing.T) {
	survey, err := solve(t, "input side; cycle 40; limit 3", "300").Survey(t.Context(), true)
	if err != nil {
		t.Fatal(err)
	}
	if tables := survey.Tables(); len(tables) != 1 || !strings.Contains(tables[0].Title.Error(), "the least over all") || tables[0].Scene.Label(2) != "2" {
		t.Errorf("got %d tables, the first called %q", len(tables), tables[0].Title)
	}
}
