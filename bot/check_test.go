package bot_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"escapebot/internal/contestant"
	"escapebot/internal/engine"
	"escapebot/internal/fixture"
	"escapebot/internal/problems"
	"escapebot/internal/standin"
	"escapebot/internal/standin/standintest"
	"escapebot/internal/text"
)

func answer(typed string) standin.Option { return standin.String("answer", typed) }

func TestCheck(t *testing.T) {
	_, _, a := start(t, setup{})
	inPrivate(t, a.Command("check", answer("r d"), board(twoTilts)).Reply(), "✅ for 13460 · 15644 · 15653", "a shortest route")
	says(t, a.Command("check", answer("1"), file(twoTilts)).Reply(), "✅ for 13459:", "wrong for 13460 · 15644 · 15653")
	wantButtons(t, says(t, a.Command("check", answer("11"), board(fixture.Staircase(11)), problem(13460)).Reply(), "❌", "within 10 tilts"), "💡 Show the solution")
	says(t, a.Command("check", answer("-1"), board(fixture.Staircase(11)), problem(15653)).Reply(), "❌ the board can be solved", "ten-tilt limit is still there")
	wantFiles(t, says(t, a.Command("check", answer("RDL"), file(fixture.Staircase(30))).Reply(), "red never drops"), "attempt.gif")
	inPrivate(t, a.Command("check", answer("@everyone"), board(twoTilts)).Reply(), "can't read that answer")
	says(t, a.Command("check", answer(strings.Repeat("LR", 2000)), board(twoTilts)).Reply(), "red never drops", "LR…")

	form := a.Command("check", answer("2"), problem(13460), standin.Boolean("private", false)).Form()
	inPublic(t, a.Submit(form, map[string]string{"board": twoTilts}).Reply(), "13460** — ✅ the answer is right")
}

func TestAWrongRouteIsReplayedWithoutTheRightOne(t *testing.T) {
	_, _, a := start(t, setup{})
	reply := says(t, a.Command("check", answer("5 RDLDL"), board(sevenTilts)).Reply(), "❌ blue drops on tilt 5", "💥", "Tilt 5 of 5", "though blue drops too")
	if causes := strings.Count(reply.Content, "\n- "); causes != 3 {
		t.Errorf("%d causes", causes)
	}
	for _, button := range []string{"◀️", "⏮️"} {
		hides(t, says(t, a.Press(reply, button).Reply(), "❌ blue drops on tilt 5", "though blue drops too"), "RDLDRUL", "7")
	}
	inPrivate(t, a.Press(reply, "💡").Reply(), "7\nRDLDRUL")
}

// Every known mistake goes from the zip, through the form, to its diagnosis.
func TestCounterexamplesLeadToADiagnosis(t *testing.T) {
	d, _, a := start(t, setup{})
	b := d.User("b", "ko")
	for _, p := range problems.All {
		if p.Mistakes == nil {
			continue
		}
		says(t, b.Command("counterexample", problem(int(p.ID))).Reply(), "반례")
		reply := inPublic(t, a.Command("counterexample", problem(int(p.ID))).Reply())
		archive, err := zip.NewReader(bytes.NewReader(reply.Attachments[0].Data), int64(reply.Attachments[0].Size))
		if err != nil {
			t.Fatal(err)
		}
		diagnose := func(user standintest.User, program func(input string) string) standin.Message {
			form := user.Press(reply, "Enter my outputs").Form()
			var outputs strings.Builder
			for line := range strings.Lines(form.Fields[0].Component.Value) {
				number := strings.Trim(line, ": \n")
				input, _ := fs.ReadFile(archive, number+".in")
				if output, _ := fs.ReadFile(archive, number+".out"); string(output) != contestant.Right(int(p.ID))(string(input)) {
					t.Fatalf("%s.out is %q", number, output)
				}
				says(t, reply, "```\n"+string(input)+"```")
				fmt.Fprintf(&outputs, "%s: %s\n", number, program(string(input)))
			}
			return inPrivate(t, user.Submit(form, map[string]string{"outputs": outputs.String()}).Reply())
		}
		says(t, diagnose(a, contestant.Right(int(p.ID))), "✅ right on all")
		says(t, diagnose(a, func(string) string { return "7 " + strings.Repeat("⬅️", 3) }), "No known mistake fits")
		for _, mistake := range p.Mistakes {
			if mistake.Symptom == engine.TimedOut {
				says(t, diagnose(a, func(string) string { return "시간 초과" }), "it ran out of time", mistake.Cause.In(text.English))
			}
			for _, variant := range mistake.Variants[:min(2, len(mistake.Variants))] {
				// A mistake about the limit is none where the problem has the other one.
				if got := diagnose(b, fixture.Mistaken(variant, p)); strings.Contains(got.Content, "❌") {
					says(t, got, mistake.Cause.In(text.Korean))
				}
			}
		}
	}
}

func TestTheOutputsFormIsForgiving(t *testing.T) {
	_, _, a := start(t, setup{})
	reply := a.Command("counterexample", problem(13460), private).Reply()
	for outputs, want := range map[string]string{
		"1. Runtime Error\n2) \n3:":  "Left blank: 2 · 3",
		"1: TimeoutError\n2: 메모리 초과": "Board 1: it ran out of time\n❌ Board 2: it ran out of time",
		"1: RE\n2: 런타임 에러":           "crashes on every board",
		"1: crash":                   "not restored",
		"1: 5\n2: what":              "Board 2: I can't read",
		"5\n-1":                      "I found no output",
		"1: 5\n99: 5":                "no board 99",
		"1: 5\n1: 6":                 "Board 1 has two lines",
	} {
		inPrivate(t, a.Submit(a.Press(reply, "🩺").Form(), map[string]string{"outputs": outputs}).Reply(), want)
	}
}
