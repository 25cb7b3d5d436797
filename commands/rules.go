package commands

import (
	"strings"

	"escapebot/bot/chat"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
	"escapebot/solver"
)

// A button has no room for a line of rules, so every message about such a problem holds the line, after 📐.

// Look-alikes stand in for what would end the line or its code span.
var (
	toOneLine   = strings.NewReplacer("\n", "↵", "`", "ˋ")
	fromOneLine = strings.NewReplacer("↵", "\n", "ˋ", "`", "\r", "")
	heldLine    = lazy.Regexp("(?m)^📐 `(.+)`$")
)

func rulesLine(line string) string {
	if line == "" {
		return ""
	}
	return "📐 `" + toOneLine.Replace(line) + "`"
}

// heldRules returns the line that a message holds, if any.
func heldRules(m chat.Posted) string {
	if !strings.Contains(m.Content, "📐") {
		return ""
	}
	if found := heldLine().FindStringSubmatch(m.Content); found != nil {
		return fromOneLine.Replace(found[1])
	}
	return ""
}

// stated tells how the rules were understood.
func stated(c solver.Case, lang text.Lang) string {
	const longest = 500
	if !isByRules(c.Problem) {
		return ""
	}
	return small(shorten(c.Stated().In(lang), longest))
}

func isByRules(p *solver.Problem) bool { return p != nil && p.ID == 0 }
