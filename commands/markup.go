package commands

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapebot/internal/lazy"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/input/layout"
	"escapebot/internal/judge/diagnose"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
)

// maxShownOutput is the most bytes of an output that are put in a message.
const maxShownOutput = 700

// lines joins the parts that are not empty.
func lines(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "\n")
}

// headline begins every reply about one problem. It gives the ground for that problem, and holds its rules if it has no number.
func headline(s button.State, news string) string {
	head := lines("**"+s.Problem.Name().In(s.Lang)+"** — "+news, small(s.Ground().Note().In(s.Lang)))
	if isByRules(s.Problem) {
		return lines(head, rulesLine(s.Problem.Line))
	}
	return head
}

// title is the headline for a state's case, which says which it is if it is one of several.
func title(s button.State, news text.Text) string {
	if s.Nth > 0 {
		news = text.Join(": ", nthLabel(s.Problem, s.Nth), news)
	}
	return headline(s, news.In(s.Lang))
}

func nthLabel(p *solver.Problem, nth int) text.Text {
	if p.In.Cases == layout.One {
		return boardNumber(nth)
	}
	return text.CaseNumber(nth)
}

// harmlessBacktick looks like one, but ends no code.
const harmlessBacktick = "ˋ"

func codeSafe(code string) string { return strings.ReplaceAll(code, "`", harmlessBacktick) }

func codeBlock(code string) string {
	return "```\n" + codeSafe(strings.TrimSuffix(code, "\n")) + "\n```"
}

func small(line string) string {
	if line == "" {
		return ""
	}
	return "-# " + line
}

// barWidth is how many characters of an output fit in a list, or behind a spoiler.
const barWidth = 14

// oneLine flattens an output, and leaves out what would crowd a list.
func oneLine(output string) string {
	count, route, _ := strings.Cut(output, "\n")
	flat := strings.ReplaceAll(output, "\n", " ")
	if strings.Contains(route, " ") || strings.Contains(count, " ") {
		flat = strings.ReplaceAll(output, "\n", " / ")
	}
	switch {
	case len(flat) <= barWidth:
	case route != "" && strings.Trim(route, "LRUD") == "":
		flat = count
	case strings.Contains(flat[:barWidth-1], " "):
		flat = flat[:strings.LastIndex(flat[:barWidth-1], " ")+1] + "…"
	default:
		flat = shorten(flat, barWidth)
	}
	return codeSafe(flat)
}

func inline(output string) string { return "`" + oneLine(output) + "`" }

func shown(output string, hides bool) string {
	if hides {
		return hidden(output)
	}
	return inline(output)
}

// hidden puts an output behind a spoiler, padded so that the bar's length tells nothing.
func hidden(output string) string {
	return fmt.Sprintf("||`%-*s`||", barWidth, strings.ReplaceAll(oneLine(output), "|", "¦"))
}

func list[T ~int](numbers []T) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(numbers), "[]"), " ", " · ")
}

func fitsMessage(content string) bool { return utf8.RuneCountInString(content) <= chat.MaxContent }

// roomForNotes is kept free in a message for the notes that may follow, such as why it has no GIF or no thread.
const roomForNotes = 300

// clipped is for a message that ends in remarks, which long rules may leave no room for.
func clipped(content string) string { return shorten(content, chat.MaxContent-roomForNotes) }

// isLarge reports whether a case has too many cells for a message. Of a fixed plane, only the part in use is drawn.
// A graph and a search with no board show as much as there is room for, and so are never too large.
func isLarge(c solver.Case) bool {
	if c.In.Side > 0 && c.In.Cells == nil {
		return !render.Fits(c.Opening())
	}
	return !c.FitsEmoji()
}

// size tells one case from another in a few characters.
func size(c solver.Case) string {
	switch {
	case c.Layers > 1:
		return fmt.Sprintf("%d×%d×%d", c.Layers, c.Rows, c.Cols)
	case c.Area() > 0:
		return fmt.Sprintf("%d×%d", c.Rows, c.Cols)
	default:
		first, _, _ := strings.Cut(c.Text(), "\n")
		return strings.Map(unmarked, shorten(first, 2*barWidth))
	}
}

// unmarked keeps an input's words from being read as markup.
func unmarked(r rune) rune {
	if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(` ,.-=[]"…`, r) {
		return r
	}
	return '·'
}

// bare draws a case with nothing of its solution, and gives the numbers that the picture lacks.
func bare(c solver.Case) string { return lines(render.Markdown(c.Opening()), givens(c)) }

// givens is what a case has besides its board. One that has none is written out, if it has more than single numbers.
func givens(c solver.Case) string {
	isList := func(column layout.Column) bool { return len(column.Numbers) != 1 }
	if c.Area() == 0 && slices.ContainsFunc(c.Columns, isList) {
		return inputBlock(c)
	}
	return c.In.Settings(c.Content)
}

// inputBlock is empty if the input is too long for a message.
func inputBlock(c solver.Case) string {
	if input := c.Text(); len(input) <= maxShownOutput {
		return codeBlock(input)
	}
	return ""
}

func note(input solver.Input, lang text.Lang) string { return small(input.Note().In(lang)) }

// advice lists the first few mistakes, each with its fix.
func advice(mistakes []solver.Mistake, lang text.Lang) string {
	var items []string
	for _, mistake := range mistakes[:min(len(mistakes), diagnose.MaxGuesses)] {
		items = append(items, "- **"+mistake.Cause.In(lang)+"** — "+mistake.Fix.In(lang))
	}
	return lines(items...)
}

// menuLine fits a sentence under a menu's item, where markdown shows as it is typed.
func menuLine(sentence string) string {
	return shorten(strings.ReplaceAll(sentence, "`", ""), chat.MaxLabel)
}

func shorten(line string, most int) string {
	if chars := []rune(line); len(chars) > most {
		return string(chars[:most-1]) + "…"
	}
	return line
}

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
