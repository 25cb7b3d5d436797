package commands

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"escapebot/internal/chat"
	"escapebot/internal/diagnose"
	"escapebot/internal/puzzles"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

// lines joins the parts that are not empty.
func lines(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

func problemName(id solver.ProblemID) text.Text {
	return text.ProblemName(puzzles.Of(id).Name, int(id))
}

func headline(id solver.ProblemID, lang text.Lang, news string) string {
	return "**" + problemName(id).In(lang) + "** — " + news
}

func codeBlock(code string) string { return "```\n" + strings.TrimSuffix(code, "\n") + "\n```" }

func small(line string) string { return "-# " + line }

// oneLine flattens an output, and leaves out a route that would crowd a list.
func oneLine(output string) string {
	const longest = 16
	if len(output) > longest {
		output, _, _ = strings.Cut(output, "\n")
	}
	return strings.ReplaceAll(output, "\n", " ")
}

// hidden puts an output behind a spoiler, padded so that the bar's length tells nothing.
func hidden(output string) string { return fmt.Sprintf("||`%-14s`||", oneLine(output)) }

func list[T ~int](numbers []T) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", " · ")
}

func fitsMessage(content string) bool { return utf8.RuneCountInString(content) <= chat.MaxContent }

func isLarge(b solver.Board) bool { return !render.FitsEmoji(b.Grid().Size()) }

// bare draws a board with no path on it.
func bare(b solver.Board) string { return render.Emoji(b.Trace(nil).Scene()) }

func rangeNote(b solver.Board, lang text.Lang) string {
	if b.InJudgeRange() {
		return ""
	}
	return small(text.OutOfRange.In(lang))
}

// advice lists mistakes, the first few with their fix.
func advice(mistakes []solver.Mistake, lang text.Lang) string {
	var items []string
	for i, mistake := range mistakes {
		item := "- **" + mistake.Cause.In(lang) + "**"
		if i < diagnose.MaxGuesses {
			item += " — " + mistake.Fix.In(lang)
		}
		items = append(items, item)
	}
	return lines(items...)
}
