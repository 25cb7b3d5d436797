package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"escapebot/internal/judge/process"
	"escapebot/internal/judge/program"
)

// Each solution is right as it stands. Those for Programmers keep a global, which a second call would spoil.
func TestFunctionSolutionsAreJudgedTruly(t *testing.T) {
	files, _ := filepath.Glob("testdata/functions/*")
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			t.Parallel()
			if tool := program.ForFile(file).Missing(new(process.Host)); tool != "" {
				t.Skip("no ", tool)
			}
			code, err := os.ReadFile(file)
			if err != nil {
				t.Fatal(err)
			}
			for verdict, code := range map[string]string{
				"✅ No counterexample": string(code),
				"❌ Wrong answer":      strings.Replace(string(code), "DIRECTIONS = 4", "DIRECTIONS = 3", 1),
			} {
				name := filepath.Base(file)
				p := command(t, os.Environ(), "escapebot", "stress", "--problem", strings.TrimSuffix(name, filepath.Ext(name)), "--runs", "8", name)
				if err := os.WriteFile(filepath.Join(p.Dir, name), []byte(code), 0o600); err != nil {
					t.Fatal(err)
				}
				if _ = p.Run(); !strings.Contains(p.output(), verdict) {
					t.Errorf("want %q, got:\n%s", verdict, p.output())
				}
			}
		})
	}
}
