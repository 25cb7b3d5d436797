package problems_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"escapebot/internal/problems"
	"escapebot/internal/text"
)

func TestTheDocsHaveTheList(t *testing.T) {
	var table strings.Builder
	table.WriteString("| Family | Problem | Title | Korean title | 🔍 | 🎮 |\n|---|---|---|---|---|---|\n")
	tick := map[bool]string{true: " ✓"}
	for _, family := range problems.Families {
		name := " " + family.Name.In(text.English)
		for _, p := range family.Problems {
			fmt.Fprintf(&table, "|%s | %s | %s | %s |%s |%s |\n",
				name, p.ID, p.Listed().In(text.English), p.Listed().In(text.Korean), tick[p.Game != nil], tick[p.Game != nil && p.Game.Pad != nil])
			name = ""
		}
	}
	for path, want := range map[string]string{
		"docs/problems.md": "\n\n" + table.String() + "\n",
		"README.md":        fmt.Sprint(len(problems.All), " Baekjoon search problems"),
		"README.ko.md":     fmt.Sprint("탐색 문제 ", len(problems.All), "개"),
	} {
		if page, err := os.ReadFile("../../" + path); !strings.Contains(string(page), want) {
			t.Errorf("%s should have this (%v):\n%s", path, err, want)
		}
	}
}
