package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

const twoTilts = "4 5\n#####\n#.R##\n#O#B#\n#####\n"

func TestALateDamagedInputHoldsBackEveryAnswer(t *testing.T) {
	p := command(t, nil, "escapebot", "solve", "--problem", "13460")
	p.Stdin = strings.NewReader(strings.Repeat(twoTilts, 40_000) + strings.Replace(twoTilts, "R", ".", 1))
	_ = p.Run()
	if said := p.output(); p.ProcessState.ExitCode() != exitUsage || !strings.Contains(said, "Board 40001: ") || strings.Count(said, "\n") != 1 {
		t.Errorf("%v: %.200s", p.ProcessState, said)
	}
}

func TestALateWrongAnswerIsMarkedAndDiagnosed(t *testing.T) {
	const together = "3 5\n#####\n#ORB#\n#####\n" // blue drops too, which the program overlooks
	input := filepath.Join(t.TempDir(), "input")
	if err := os.WriteFile(input, []byte(strings.Repeat(twoTilts, 2*mostEvidence)+together), 0o600); err != nil {
		t.Fatal(err)
	}
	p := command(t, nil, "escapebot", "check", "--problem", "13460", input, "-")
	p.Stdin = strings.NewReader(strings.Repeat("2\n", 2*mostEvidence) + "1\n")
	_ = p.Run()
	_, end, _ := strings.Cut(p.output(), "❌ 13460: Board 2001: ")
	if p.ProcessState.ExitCode() != exitWrong || strings.Count(p.output(), "✅") != 2*mostEvidence || !strings.Contains(end, "\n- ") {
		t.Errorf("%v: %s", p.ProcessState, end)
	}
}
