package paste

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"escapebot/internal/grammar"
	"escapebot/internal/problems"
)

// plainText is a paste with its markup gone, so that a grammar sees only words and lines.
type plainText struct {
	text   string
	counts [256]int // of each byte
	nested bool     // it was a list of lists
}

func newPlainText(clean string) *plainText {
	var out strings.Builder
	out.Grow(len(clean))
	for line := range strings.Lines(withoutBold(clean)) {
		if isBare(line) {
			out.WriteString(line)
		} else {
			out.WriteString(withoutMarkup(strings.TrimSuffix(line, "\n")) + "\n")
		}
	}
	p := &plainText{text: out.String(), nested: nestedList.MatchString(clean[:min(len(clean), longLine)])}
	for i := range len(p.text) {
		p.counts[p.text[i]]++
	}
	return p
}

// isBare reports whether a line is one row of letters, or nothing but numbers.
func isBare(line string) bool {
	line = strings.TrimSpace(line)
	return strings.Trim(line, "#.*@JFSDXLWRGB") == "" || strings.Trim(line, "0123456789 -") == "" && !strings.HasPrefix(line, "- ")
}

// withoutBold unwraps a whole paste, where its stars cannot be cells.
func withoutBold(paste string) string {
	inner, opens := strings.CutPrefix(strings.TrimSpace(paste), "**")
	inner, closes := strings.CutSuffix(inner, "**")
	if opens && closes && inner != "" && (grammar.Digits(inner[:1]) || !strings.ContainsAny(inner, "@Ss")) {
		return inner
	}
	return paste
}

// rewrites are for the lines that have one of the characters that they need.
var rewrites = []struct {
	needs   string
	pattern *regexp.Regexp
	with    string
}{
	{":", regexp.MustCompile(`\w+://\S*?(\d*)/?(\s|$)`), "link$1 "},                    // which may name the problem
	{":", regexp.MustCompile(`\bProblem \d+:`), ""},                                    // the label of an answer
	{"\t(", regexp.MustCompile(`([^\s,\[(])(?:\t+\(?| +\()\d+[, ]+\d+\)? *$`), "$1"},   // coordinates beside a row
	{`"'`, regexp.MustCompile(`^[^"']*["']([-\d#.*@A-Z ]+)["'][^"']*[,;)+] *$`), "$1"}, // the code around one row
	{"/", regexp.MustCompile(`^([^/]*[^\s/][^/]*)//([^/]*)$`), "$1 → $2"},              // a comment beside a row
	{"<>", regexp.MustCompile(`=>|->|<-`), " → "},
}

// nestedList matches a paste whose first number is in a list of lists, and so is a cell and no size.
var nestedList = regexp.MustCompile(`^\D*[\[{]\s*[\[{]\s*['"]?-?\d`)

// numberedTitle matches the titles whose last word is a number, which is no input.
var numberedTitle = sync.OnceValue(func() *regexp.Regexp {
	var titles []string
	for _, p := range problems.All {
		for _, title := range problems.Titles(p) {
			if grammar.Digits(title[len(title)-1:]) {
				titles = append(titles, strings.ReplaceAll(regexp.QuoteMeta(title), " ", " ?"))
			}
		}
	}
	return regexp.MustCompile(`(?i)(` + strings.Join(titles, "|") + `)\b`)
})

// longLine is longer than anyone's talk. Such a line is only rid of its punctuation.
const longLine = 1 << 12

func withoutMarkup(line string) string {
	if strings.Contains(line, ":") {
		line = shortcodes.Replace(line)
	}
	for _, r := range rewrites {
		if len(line) < longLine && strings.ContainsAny(line, r.needs) {
			line = r.pattern.ReplaceAllString(line, r.with)
		}
	}
	if len(line) < longLine && strings.Contains(line, " ") && strings.ContainsFunc(line, unicode.IsLetter) {
		line = numberedTitle().ReplaceAllStringFunc(line, func(title string) string { return strings.ReplaceAll(title, " ", "") })
	}
	var out strings.Builder
	before := ""
	for w, rest := grammar.Cursor(line).Word(); w != ""; w, rest = rest.Word() {
		if !isCommentMark(before, w, rest.Peek()) {
			out.WriteString(strings.Map(punctuation, withoutStars(w)))
			out.WriteByte(' ')
		}
		before = w
	}
	return out.String()
}

func punctuation(r rune) rune {
	switch {
	case strings.ContainsRune(breakers, r):
		return '\n'
	case r != '*' && strings.ContainsRune(separators+emphasis, r):
		return ' '
	default:
		return r
	}
}

// isCommentMark tells the "#" of "# 4 3" from that of a debug print's "# . J #".
func isCommentMark(before, w, after string) bool {
	isLoneSign := func(w string) bool {
		return len(w) == 1 && (strings.ContainsAny(w, "#.*@") || unicode.IsLetter(rune(w[0])))
	}
	if w == "#" || w == "*" {
		return after != "" && after != "→" && !isLoneSign(after) && !isLoneSign(before)
	}
	return slices.Contains([]string{"-", "+", "-#", `\`}, w)
}

// withoutStars takes emphasis off a word, unless the word may be a row with stars in it.
func withoutStars(w string) string {
	if !strings.ContainsAny(w, ".#@") && strings.ContainsFunc(w, func(r rune) bool {
		return (unicode.IsLetter(r) || unicode.IsDigit(r)) && !strings.ContainsRune("SDXsdx", r)
	}) {
		return strings.Trim(w, "*")
	}
	return w
}

// shortcodes turns what copying our frames gives back into emoji.
var shortcodes = func() *strings.Replacer {
	var pairs []string
	for _, p := range declared {
		for _, tile := range p.Tiles() {
			pairs = append(pairs, tile.Shortcode, normalise(tile.Emoji))
		}
	}
	return strings.NewReplacer(pairs...)
}()

// spelled returns the text with a legend's emoji as its cells. A space after one is what is left of a line break.
func (p *plainText) spelled(legend *grammar.Legend) string {
	const emojiLead, signLead = 0xF0, 0xE2 // first bytes in UTF-8
	if legend == nil || p.counts[emojiLead]+p.counts[signLead] == 0 {
		return p.text
	}
	var pairs []string
	for _, cell := range legend.Cells {
		spelling := cell.Symbol.String()
		if legend.Spaced {
			spelling += " "
		}
		for _, tile := range cell.Tiles {
			emoji := strings.TrimSuffix(strings.Replace(tile.Emoji, "\uFE0F", "", 1), "\uFE0F")
			pairs = append(pairs, emoji+" \n", spelling+"\n", emoji+" ", spelling+"\n", emoji, spelling)
		}
	}
	return strings.NewReplacer(pairs...).Replace(p.text)
}

// affinity counts the characters of a lettered legend in the text, and is 0 for any other.
func (p *plainText) affinity(legend *grammar.Legend) (cells int) {
	if legend != nil && legend.Lettered() {
		for _, cell := range legend.Cells {
			cells += p.counts[cell.Symbol]
		}
	}
	return cells
}

// hasPieces reports whether a damaged reading has better claim to the rows than a marble board or a maze:
// its rows are numbers, or one of its own pieces stands in one.
func (p *plainText) hasPieces(r Reading) bool {
	if r.Entries == nil || r.Problem().In.Cells == nil {
		return false
	}
	in := r.Problem().In
	if in.Cells.Lettered() && p.affinity(in.Cells) <= p.affinity(problems.Default.In.Cells) {
		return false
	}
	rows := 0
	for w := range strings.FieldsSeq(p.text) {
		isPiece := func(c grammar.Cell) bool { return c.Once && strings.Contains(w, c.Symbol.String()) }
		if !in.IsRow(w) || utf8.RuneCountInString(w) < 3 {
			continue
		}
		if rows++; in.Cells.Lettered() && slices.ContainsFunc(in.Cells.Cells, isPiece) && strings.ContainsAny(w, "#.") || !in.Cells.Lettered() && rows > 1 {
			return true
		}
	}
	return false
}
