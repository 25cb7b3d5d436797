package button

import (
	"errors"
	"fmt"
	"os"
	"strings"
	"testing"

	"escapebot/internal/engine"
	"escapebot/internal/problems"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/text"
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
	if s.Case != nil && s.Problem.In.Look != nil {
		grid = strings.Join(s.Case.Grid(), "/")
	} else if s.Case != nil {
		grid = strings.ReplaceAll(s.Task().Input(), "\n", "/")
	}
	return fmt.Sprintf("%c lang=%d flags=%06b problem=%d owner=%d index=%d %s %s", action, s.Lang, s.Flags, s.ProblemID(), s.Owner, s.Index, grid, s.Route)
}

func TestReleasedButtonsKeepTheirMeaning(t *testing.T) {
	for id, want := range released {
		if action, state, err := Decode(id); err != nil || describe(action, state) != want {
			t.Errorf("%s\n got %s, %v\nwant %s", id, describe(action, state), err, want)
		}
	}
	actions := []Action{
		First, Back, Next, Last, Auto, Pause, Share, GIF, Reveal, Play, Move, Undo, Restart, Hint, GiveUp, PostResult,
		SolveForm, CheckForm, EnterOutputs, OutputsForm, Search, Example, PlayForm,
	}
	if got := fmt.Sprintf("%s %d %d", actions, []Flags{Spoiler, Private, Copy, Attempt, AnyProblem, Hinted, Shown, InFile, Chosen}, OwnerOf("123456789")); got != "fbnlapsgrymuzhqcSCEOwxP [1 2 4 8 16 32 64 128 256] 3421780262" {
		t.Errorf("the actions, flags or owners have changed: %s", got)
	}
}

func pack(t testing.TB, s State, action Action) string {
	t.Helper()
	packed, err := s.Pack()
	if err != nil {
		t.Fatal(err)
	}
	return packed.For(action)
}

// exampleState has the first case of a problem's example, and each of its moves.
func exampleState(p *engine.Problem) State {
	example, _ := p.Read(p.Example)
	s := State{Lang: text.Korean, Flags: Spoiler | Shown, Problem: p, Owner: 1 << 31, Index: 2000, Case: &example.Cases[0]}
	if p.Game != nil {
		s.Route = p.Game.Moves
	}
	return s
}

// A grammar's ranges and legend, and a game's moves, are part of version 2. The file has an ID for each problem,
// and what it means. Add to it; never change a line.
func TestVersion2ButtonsKeepTheirMeaning(t *testing.T) {
	file, err := os.ReadFile("testdata/version2.txt")
	if err != nil {
		t.Fatal(err)
	}
	pinned := map[*engine.Problem]bool{}
	for line := range strings.Lines(string(file)) {
		id, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		action, state, err := Decode(id)
		if pinned[state.Problem] = true; err != nil || strings.TrimSpace(describe(action, state)) != want {
			t.Errorf("%s\n got %s, %v\nwant %s", id, describe(action, state), err, want)
		}
	}
	for _, p := range problems.All {
		if s := exampleState(p); !pinned[p] {
			t.Errorf("add this line:\n%s %s", pack(t, s, Next), describe(Next, s))
		}
	}
}

func TestTheLargestEmojiBoardLeavesRoomForALongRoute(t *testing.T) {
	task := fixture.Task(t, strings.Repeat("#", 15)+" #RBO..........# "+strings.Repeat("#.............# ", 9)+strings.Repeat("#", 15))
	s := State{Problem: task.Problem, Case: &task.Case}
	var err error
	for ; err == nil; _, err = s.Pack() {
		s.Route += "L"
	}
	// Version 1 held 136, and a game that was begun in it must be able to go on.
	if len(s.Route) <= 136 || !errors.Is(err, ErrTooLarge) {
		t.Errorf("only %d moves fit: %v", len(s.Route)-1, err)
	}
}

func TestDamagedIDsAreRefused(t *testing.T) {
	walledIn := exampleState(problems.Find(2206))
	walledIn.Case.Cells[0] = '1'
	bad := []string{"", pack(t, State{Problem: &engine.Problem{ID: 1234}}, Next), pack(t, walledIn, Next), "1nAABCOgAAAAAAAwU_fgMGUgdPCEIA"}
	for _, good := range []string{"1bARg0lAAAAAcBAwZ_-AMDB08JUgpCAQM", pack(t, exampleState(problems.Default), Next), pack(t, exampleState(problems.Find(16928)), Next)} {
		bad = append(bad, "3"+good[1:], good+"AA", good+"!")
		for cut := range len(good) {
			bad = append(bad, good[:cut])
		}
	}
	for _, id := range bad {
		if _, _, err := Decode(id); !errors.Is(err, text.UnknownButton) {
			t.Errorf("%q: got %v", id, err)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for id := range released {
		f.Add(id)
	}
	for _, p := range problems.All {
		f.Add(pack(f, exampleState(p), Next))
	}
	f.Fuzz(func(t *testing.T, id string) {
		action, state, err := Decode(id)
		if err != nil {
			return
		}
		if _, again, err := Decode(pack(t, state, action)); err != nil || describe(action, again) != describe(action, state) {
			t.Fatalf("%s does not survive packing: %v", describe(action, state), err)
		}
	})
}
