package problems_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"escapebot/internal/text"
	"escapebot/solver/problems"
)

func TestTheDocsHaveTheList(t *testing.T) {
	var table strings.Builder
	table.WriteString("| Family | Problem | Title | Korean title | 🔍 | 🎮 |\n|---|---|---|---|---|---|\n")
	tick := map[bool]string{true: " ✓"}
	for _, family := range problems.Families {
		name := " " + family.Name.In(text.English)
		for _, p := range family.Problems() {
			fmt.Fprintf(&table, "|%s | %s | %s | %s |%s |%s |\n",
				name, p.ID, p.Listed().In(text.English), p.Listed().In(text.Korean), tick[p.HasSearch()], tick[p.Game != nil && p.Game.Pad != nil])
			name = ""
		}
	}
	const path = "../../docs/problems.md"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	want := regexp.MustCompile(`(?m)^\| Family \|.*\n(\|.*\n)*`).ReplaceAllLiteralString(string(page), table.String())
	if *update {
		page = []byte(want)
		err = os.WriteFile(path, page, 0o644)
	}
	if err != nil || !strings.Contains(string(page), table.String()) {
		t.Errorf("the table in docs/problems.md is out of date (%v); run go generate", err)
	}
}
