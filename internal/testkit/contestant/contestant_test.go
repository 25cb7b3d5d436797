package contestant

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"
)

// accepted reports whether the judge would accept the program's output, given the right one.
func accepted(problem int, program Program, input, answer string) (ok bool) {
	defer func() {
		if recover() != nil {
			ok = false
		}
	}()
	got, want := strings.Fields(program(input)), strings.Fields(answer)
	if problem != marbleRoute || len(got) != 2 || len(want) != 2 {
		return slices.Equal(got, want)
	}
	return got[0] == want[0] && len(got[1]) == len(want[1]) && wins(strings.Fields(input)[2:], got[1])
}

// wins reports whether red alone drops, on the route's last tilt.
func wins(rows []string, route string) bool {
	for i, direction := range []byte(route) {
		var red, blue bool
		if rows, red, blue = Tilt(rows, direction); red || blue {
			return !blue && i == len(route)-1
		}
	}
	return false
}

type publishedCase struct {
	Problem             int
	Input, Answer, Kind string
}

// published reads a file of cases kept outside the repository, or skips the test.
func published(t *testing.T, name string) []publishedCase {
	t.Helper()
	data, err := os.ReadFile("../../../../shared/cases/" + name)
	if errors.Is(err, fs.ErrNotExist) {
		t.Skip("the published cases are not on this machine")
	}
	if err != nil {
		t.Fatal(err)
	}
	var cases []publishedCase
	for line := range strings.Lines(string(data)) {
		var c publishedCase
		if err := json.Unmarshal([]byte(line), &c); err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	return cases
}

func TestPublishedBoards(t *testing.T) {
	for _, c := range published(t, "boards.jsonl") {
		if !accepted(c.Problem, Right(c.Problem), c.Input, c.Answer) {
			t.Errorf("Right(%d) = %q, want %q, on\n%s", c.Problem, Right(c.Problem)(c.Input), c.Answer, c.Input)
		}
		for _, w := range Uncatalogued() {
			if c.Kind == "official sample" && w.Problem == c.Problem && !accepted(c.Problem, w.Program, c.Input, c.Answer) {
				t.Errorf("%s fails the official sample\n%s", w.Name, c.Input)
			}
		}
	}
}

func TestRight(t *testing.T) {
	const twoRoutes = "5 7\n#######\n#R..#B#\n#...###\n#..O###\n#######\n"
	const blueFollows = "3 5\n#####\n#ORB#\n#####\n"
	wall, floor := strings.Repeat("#", 100)+"\n", strings.Repeat(".", 97)
	large := "100 100\n" + wall + "#R" + floor + "#\n" + strings.Repeat("#."+floor+"#\n", 96) + "#O" + floor[1:] + "B#\n" + wall
	for _, c := range []struct {
		problem     int
		input, want string
	}{
		{marbleDecide, blueFollows, "0\n"},
		{marbleCount, blueFollows, "-1\n"},
		{marbleRoute, blueFollows, "-1\n"},
		{marbleRoute, twoRoutes, "2\nDR\n"},
		{marbleUnlimited, large, "1\n"},
	} {
		if got := Right(c.problem)(c.input); got != c.want {
			t.Errorf("Right(%d) = %q, want %q, on\n%s", c.problem, got, c.want, c.input)
		}
	}
}

func TestTilt(t *testing.T) {
	for _, c := range []struct {
		before, after string
		direction     byte
		red, blue     bool
	}{
		{"#RB..#O#", "#..RB#O#", 'R', false, false},
		{"#.R.B#O#", "#RB..#O#", 'L', false, false},
		{"#.B.O.R#", "#B..O..#", 'L', true, false},
		{"#.B.O.R#", "#...O.R#", 'R', false, true},
		{"#BR.O..#", "#...O..#", 'R', true, true},
		{"#.B.O..#", "#B..O..#", 'L', false, false},
	} {
		rows := []string{"########", c.before, "########"}
		after, red, blue := Tilt(rows, c.direction)
		if after[1] != c.after || red != c.red || blue != c.blue || rows[1] != c.before {
			t.Errorf("%+v: got %s, %t, %t", c, after[1], red, blue)
		}
	}
}

func TestSecond(t *testing.T) {
	rows := append(slices.Repeat([]string{emptyRow}, 6), "#.......", ".#......")
	fallen := append(slices.Repeat([]string{emptyRow}, 7), "#.......")
	for _, c := range []struct {
		step         cell
		after        []string
		legal, alive bool
	}{
		{cell{-1, 1}, fallen, true, true},
		{cell{0, 0}, fallen, true, false},
		{cell{0, 1}, rows, false, false},
		{cell{1, 0}, rows, false, false},
		{cell{-2, 0}, rows, false, false},
	} {
		after, legal, alive := Second(rows, 7, 0, c.step.row, c.step.col)
		if !slices.Equal(after, c.after) || legal != c.legal || alive != c.alive {
			t.Errorf("step %v: got %q, %t, %t", c.step, after, legal, alive)
		}
	}
}

func TestFastestEscape(t *testing.T) {
	for top, want := range map[string]int{"#.......": 7, "....#...": 8, "########": -1} {
		rows := append([]string{top}, slices.Repeat([]string{emptyRow}, 7)...)
		if got := FastestEscape(rows); got != want {
			t.Errorf("top row %s: got %d, want %d", top, got, want)
		}
	}
}
