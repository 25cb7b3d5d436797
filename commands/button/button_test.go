package button

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/input/layout"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
	"escapebot/solver/rules"
)

// released holds IDs as they stand under old messages, with what each means. Add to it; never change a line.
var released = map[string]string{
	"1nAAA9HMv0OSYDBgf_6DAZ_gMDCFIMQh1PBzE5": "n lang=0 flags=000000 problem=15644 owner=3421780262 index=3 #######/#R..#B#/##....#/#..#..#/#O...##/####### RDLDRUL",
	"1bARg0lAAAAAcBAwZ_-AMDB08JUgpCAQM":      "b lang=1 flags=011000 problem=13460 owner=7 index=1 ######/#O.RB#/###### L",
	"1mACBCOgAAAAAICAiBAAAAAAAAgAAJEDJUdgg":  "m lang=0 flags=100000 problem=16954 owner=0 index=8 #......#/......../......../......../......../......../......../.......# EURQLSCDZ",
	"1sAQE9JQAAAAcAAAA":                      "s lang=1 flags=000001 problem=15653 owner=7 index=0  ",
	"1SAAMAAAAAAAcAAAA":                      "S lang=0 flags=000011 problem=0 owner=7 index=0  ",
	"1EAAA0kwAAAAABAAA":                      "E lang=0 flags=000000 problem=13459 owner=0 index=1  ",
}

func describe(action Action, s State) string {
	grid := ""
	if s.Content != nil && s.Problem.In.Look != nil {
		grid = strings.Join(s.Content.Grid(), "/")
	} else if s.Content != nil {
		grid = strings.ReplaceAll(s.Case().Text(), "\n", "/")
	}
	return fmt.Sprintf("%c lang=%d flags=%06b problem=%d owner=%d index=%d %s %s", action, s.Lang, s.Flags, s.ProblemID(), s.Owner, s.index(action), grid, s.Route)
}

func TestReleasedButtonsKeepTheirMeaning(t *testing.T) {
	for id, want := range released {
		if action, state, err := Decode(t.Context(), id, ""); err != nil || describe(action, state) != want {
			t.Errorf("%s\n got %s, %v\nwant %s", id, describe(action, state), err, want)
		}
	}
	actions := []Action{
		First, Back, Next, Last, Auto, Pause, Share, GIF, Reveal, Play, Move, Undo, Restart, Hint, GiveUp, PostResult,
		SolveForm, CheckForm, EnterOutputs, OutputsForm, Search, Example, PlayForm,
		EditRules, JudgeForm, JudgeAgain, ShareCode, Counterexamples,
	}
	if got := fmt.Sprintf("%s %d %d", actions, []Flags{Spoiler, Private, Copy, Attempt, Recognised, Hinted, Shown, InFile, Chosen, Public}, OwnerOf("123456789")); got != "fbnlapsgrymuzhqcSCEOwxPRJjKk [1 2 4 8 16 32 64 128 256 512] 3421780262" {
		t.Errorf("the actions, flags or owners have changed: %s", got)
	}
}

func pack(t testing.TB, s State, action Action) string {
	t.Helper()
	if !s.Fits() {
		t.Fatal("the state does not fit")
	}
	return s.For(action)
}

// exampleState has the first case of a problem's example, and each of its moves.
func exampleState(p *solver.Problem) State {
	example, _ := p.Read(p.Example)
	s := State{Lang: text.Korean, Flags: Spoiler | Shown, Problem: p, Owner: 1 << 31, Step: 2000, Content: &example.Cases[0]}
	if p.Game != nil {
		s.Route = p.Game.Moves
	}
	if p.In.Cases == layout.Fixed && !s.Fits() { // its boards are all too large for a button
		s.Content, s.Route = nil, ""
	}
	return s
}

// A layout's ranges and legend, and a game's moves, are part of the format. Each file has an ID for each
// problem that its version knew, and what it means. Add to them; never change a line.
func TestPinnedButtonsKeepTheirMeaning(t *testing.T) {
	pinned := map[*solver.Problem]bool{}
	for _, name := range []string{"testdata/version2.txt", "testdata/version3.txt"} {
		file, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(file)) {
			id, want, _ := strings.Cut(strings.TrimSpace(line), " ")
			action, state, err := Decode(t.Context(), id, "")
			if err != nil || strings.TrimSpace(describe(action, state)) != want {
				t.Fatalf("%s\n got %s, %v\nwant %s", id, describe(action, state), err, want)
			}
			if again := pack(t, state, action); len(again) > len(id) {
				t.Errorf("%s grows to %s, so a full button could not be pressed", id, again)
			}
			pinned[state.Problem] = true
		}
	}
	var missing []string
	for _, p := range append(slices.Clone(problems.All()), problems.PlainMaze) {
		if !pinned[p] {
			s := exampleState(p)
			missing = append(missing, strings.TrimSpace(pack(t, s, Next)+" "+describe(Next, s))+"\n")
		}
	}
	if missing != nil {
		addPins(t, strings.Join(missing, ""))
	}
}

var update = flag.Bool("update", false, "pin a button for each problem that has none")

//go:generate go test -run TestPinnedButtonsKeepTheirMeaning -update

func addPins(t *testing.T, lines string) {
	t.Helper()
	if !*update {
		t.Fatalf("go generate would pin these:\n%s", lines)
	}
	old, err := os.ReadFile("testdata/version3.txt")
	if err == nil {
		err = os.WriteFile("testdata/version3.txt", append(old, lines...), 0o666)
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestAButtonByRulesNeedsItsRules(t *testing.T) {
	const line = "input rows cols K from to grid; wall -1; break K; cost next == 300 ? 12 : 1"
	p, err := rules.Compile(t.Context(), line)
	if err != nil {
		t.Fatal(err)
	}
	input, err := p.Read("2 3 9 1 1 2 3\n0 300 -1\n0 70000 0\n")
	if err != nil {
		t.Fatal(err)
	}
	s := State{Flags: Public | Hinted, Problem: p, Nth: 12, Content: &input.Cases[0], Route: "RDR"}
	id := pack(t, s, Next)
	if _, got, err := Decode(t.Context(), id, line); err != nil || describe(Next, got) != describe(Next, s) || got.Nth != s.Nth {
		t.Errorf("got %s, %v", describe(Next, got), err)
	}
	for _, other := range []string{"", line + "; turn 1"} {
		if _, _, err := Decode(t.Context(), id, other); !errors.Is(err, text.UnknownButton) {
			t.Errorf("with the rules %q: %v", other, err)
		}
	}
}

func TestAValueThatDoesNotFitIsRefused(t *testing.T) {
	tooFar, strange := exampleState(problems.Find(1697)), exampleState(problems.Find(2206))
	tooFar.Content.Numbers[0], strange.Content.Cells[1] = 100_001, '7'
	for _, s := range []State{tooFar, strange, {Place: -1}, {Place: indices}} {
		if s.Fits() {
			t.Errorf("%+v fits", s)
		}
	}
	// Version 2 kept the low 16 bits, which are 2206.
	if _, s, err := Decode(t.Context(), pack(t, State{Problem: &solver.Problem{Listing: solver.Listing{ID: 67742}}}, Next), ""); err == nil {
		t.Errorf("67742 comes back as %s", s.ProblemID())
	}
}

func TestTheLargestEmojiBoardLeavesRoomForALongRoute(t *testing.T) {
	c := fixture.FirstCase(t, strings.Repeat("#", 15)+" #RBO..........# "+strings.Repeat("#.............# ", 9)+strings.Repeat("#", 15))
	s := State{Problem: c.Problem, Content: &c.Content}
	for s.Fits() {
		s.Route += "L"
	}
	// Version 1 held 136, and a game that was begun in it must be able to go on.
	if len(s.Route) <= 136 {
		t.Errorf("only %d moves fit", len(s.Route)-1)
	}
}

func TestDamagedIDsAreRefused(t *testing.T) {
	walledIn := exampleState(problems.Find(2206))
	walledIn.Content.Cells[0] = '1'
	bad := []string{"", pack(t, State{Problem: &solver.Problem{Listing: solver.Listing{ID: 1234}}}, Next), pack(t, walledIn, Next), "1nAABCOgAAAAAAAwU_fgMGUgdPCEIA"}
	for _, good := range []string{"1bARg0lAAAAAcBAwZ_-AMDB08JUgpCAQM", pack(t, exampleState(problems.Default), Next), pack(t, exampleState(problems.Find(16928)), Next)} {
		bad = append(bad, "4"+good[1:], good+"AA", good+"!")
		for cut := range len(good) {
			bad = append(bad, good[:cut])
		}
	}
	for _, id := range bad {
		if _, _, err := Decode(t.Context(), id, ""); !errors.Is(err, text.UnknownButton) {
			t.Errorf("%q: got %v", id, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for id := range released {
		f.Add(id)
	}
	for _, p := range problems.All() {
		f.Add(pack(f, exampleState(p), Next))
	}
	f.Fuzz(func(t *testing.T, id string) {
		action, state, err := Decode(t.Context(), id, "")
		if err != nil {
			return
		}
		if _, again, err := Decode(t.Context(), pack(t, state, action), ""); err != nil || describe(action, again) != describe(action, state) {
			t.Fatalf("%s does not survive packing: %v", describe(action, state), err)
		}
	})
}

func TestTheLongestBoardByRulesOpensFromItsButton(t *testing.T) {
	const line = "input rows cols"
	p, err := rules.Compile(t.Context(), line)
	if err != nil {
		t.Fatal(err)
	}
	input, err := p.Read("1 4194304")
	if err != nil {
		t.Fatal(err)
	}
	_, got, err := Decode(t.Context(), State{Problem: p, Content: &input.Cases[0]}.For(Reveal), line)
	if err != nil || got.Content.Cols != 4194304 {
		t.Errorf("got %+v, %v", got.Content, err)
	}
}
