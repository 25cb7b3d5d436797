package paste

import (
	"io"
	"iter"
	"regexp"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/naming"
	"escapebot/internal/lazy"
)

// Decode turns a file's bytes into text. Malformed bytes are replaced, so there is no error.
func Decode(raw string) string {
	if utf8.ValidString(raw) {
		return strings.TrimPrefix(raw, "\uFEFF")
	}
	const mostPerByte = len("\uFFFD")
	var decoded strings.Builder
	decoded.Grow(mostPerByte * len(raw)) // what is not written to takes no memory, and growing would leave copies
	_, _ = io.Copy(&decoded, transform.NewReader(strings.NewReader(raw), textunicode.BOMOverride(textunicode.UTF8.NewDecoder())))
	return decoded.String()
}

// isJamo is true of the letters that a keyboard left in Korean types.
func isJamo(r rune) bool { return 'ㄱ' <= r && r <= 'ㆎ' }

// isKept is true of what NFKC would spoil. It would join two jamo into a syllable that nobody typed, and
// spell out the signs that stand for whole words, at up to eleven times their size.
func isKept(r rune) bool {
	return isJamo(r) || '㈀' <= r && r <= '㏿' || '\uFB50' <= r && r <= '\uFDFF'
}

// normalise reduces what keyboards and editors make of a paste to plain characters.
func normalise(paste string) string {
	if isASCII(paste) {
		return paste
	}
	visible := strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, Decode(paste))
	plain, _, _ := transform.String(runes.If(runes.Predicate(isKept), nil, norm.NFKC), visible)
	return plain
}

// lineBreaks turns spelled-out line breaks, and code fences with or without a language, into real ones.
var lineBreaks = sync.OnceValue(func() *strings.Replacer {
	var pairs []string
	for language := range strings.FieldsSeq("text txt plain plaintext json c cpp c++ java py python js go kotlin") {
		pairs = append(pairs, "```"+language+" ", "\n", "```"+language+"\n", "\n", "```"+language+"\r", "\n")
	}
	return strings.NewReplacer(append(pairs, "\r\n", "\n", "\r", "\n", `\r\n`, "\n", `\n`, "\n", "```", "\n", "<br>", "\n", "||", " ", `\#`, "#", `\[`, "[", `\]`, "]", "−", "-", "–1", "-1")...)
})

// clean is the first step of reading. It leaves plain characters and real line breaks, and takes out
// the markup and the numbers that are certainly no part of an input.
func clean(paste string, known *naming.Index) string {
	paste = replace(withoutCodeBlocks(normalise(paste)), lineBreaks(), "\r\\`<|−–")
	paste = dropHeadingNumbers(labelTables(withoutBlockComments(withoutBold(emojiOfShortcodes(paste, known.Candidates)))))
	var marks commentMarks
	paste = eachLine(paste, func(line string) string { return known.WithoutNames(marks.takeOff(rewrite(line, inTalk))) })
	if !layout.HasLiteral(paste) {
		return replace(eachLine(paste, func(line string) string { return rewrite(beforeSideNote(line), besideRows) }), brackets, "[]{}")
	}
	return layout.CompactLiterals(withoutNotesInLists(paste), layout.WithoutArgumentNames)
}

// brackets that are no grid's close a row, as the slashes of a flattened paste do.
var brackets = strings.NewReplacer("[", "/", "]", "/", "{", "/", "}", "/")

// replace saves the copy of a paste that has none of the characters that a replacer needs.
func replace(paste string, replacer *strings.Replacer, needs string) string {
	for _, char := range needs {
		if strings.ContainsRune(paste, char) {
			var out strings.Builder
			out.Grow(len(paste))
			_, _ = replacer.WriteString(&out, paste) // a builder cannot fail
			return out.String()
		}
	}
	return paste
}

// longLine is longer than anyone's talk.
const longLine = 1 << 12

// eachLine changes the lines that may hold talk, since a regexp takes seconds over the largest inputs.
func eachLine(paste string, change func(line string) string) string {
	return eachPiece(paste, strings.Lines(paste), func(whole string) string {
		line := strings.TrimSuffix(whole, "\n")
		if len(line) < longWord || len(line) < longLine && (strings.Contains(line, " ") || strings.HasSuffix(line, ")")) && !isNumbers(line) {
			if changed := change(line); changed != line {
				return changed + whole[len(line):]
			}
		}
		return whole
	})
}

// eachPiece changes the pieces that make up a paste. It makes no copy until one has changed.
func eachPiece(paste string, pieces iter.Seq[string], change func(piece string) string) string {
	var out strings.Builder
	copied, at := 0, 0
	for piece := range pieces {
		if changed := change(piece); changed != piece {
			if copied == 0 {
				out.Grow(len(paste))
			}
			out.WriteString(paste[copied:at])
			out.WriteString(changed)
			copied = at + len(piece)
		}
		at += len(piece)
	}
	if copied == 0 {
		return paste
	}
	out.WriteString(paste[copied:])
	return out.String()
}

// longWord is longer than a link.
const longWord = 200

func isNumbers(line string) bool {
	for _, char := range []byte(line) {
		if char != ' ' && char != '-' && (char < '0' || char > '9') {
			return false
		}
	}
	return !strings.Contains(line, "- ")
}

// rewriting is tried on the lines that have one of the characters that it needs. Each is a sign of markup.
type rewriting struct {
	needs   string
	pattern func() *regexp.Regexp
	with    string
}

var inTalk = []rewriting{
	{":", lazy.Regexp(`\b\d\d?:\d\d\b`), "time"},                            // which chat programs copy with a message
	{"-", lazy.Regexp(`\b20\d\d-\d\d-\d\d\b`), "날짜"},                        // a date
	{":", lazy.Regexp(`\bProblem \d+:`), ""},                                // the label of an answer
	{"<", lazy.Regexp(`</?[a-z]{1,6}>|<(@[!&]?|#|a?:\w+:)\d{15,}>`), " → "}, // a tag, or Discord's mention
	{"(", lazy.Regexp(`\(\.\.\.\)`), " → "},
	{"=", lazy.Regexp(`\b(?:((?i:input|output|expected|answer))|[A-Za-z_]\w*)(?:: \w+)? *= *[rf]?(?:"""|'''|\x60|R"\(|"([^"]*)$)`), "코드 $1\n$2"}, // a variable, whose name could pass for a row
	{"=[]", lazy.Regexp(`^\s*#(\w+ *= *\[|\[.+\],?\s*$|\]\s*$)`), "$1"},                                                                          // a comment's mark that touches a list
	{"(", lazy.Regexp(`(?:"""|'''|\x60)\.[a-z]\w+\(.*`), ""},                                                                                     // what is called on a text
	{">", lazy.Regexp(`^\s*>>\s*(-?\d|$)`), "output $1"},
	{"/", lazy.Regexp(`^([^/]*[^\s/][^/]*)//([^/]*)$`), "$1 → $2"}, // a comment
	{"\uFFFD", lazy.Regexp(`(\x{FFFD}\S*) \d\d?\s*$`), "$1"},       // a heading in another encoding, and its number
	{"<>", lazy.Regexp(`(^|\s)(=>|->|<-)|(=>|->|<-)(\s|$)`), " → "},
}

var besideRows = []rewriting{
	{"\t(", lazy.Regexp(`([^\s,\[(])(?:(?:\s+\( *\d+ *, *\d+ *\),?)+| *\t\s*(?:\(.*\d.*|\d+ *, *\d+\)?))\s*$`), "$1"},    // coordinates
	{`"'`, lazy.Regexp(`^[^"']*["']([^"']+)["'][^"']*[,;)+] *$|^\s*\w+(?:\[\w+\])* *\+?= *["']([^"']+)["'] *$`), "$1$2"}, // the code around one row
}

func rewrite(line string, rewritings []rewriting) string {
	if !markup.isIn(line) {
		return line
	}
	for _, r := range rewritings {
		if strings.ContainsAny(line, r.needs) {
			line = r.pattern().ReplaceAllString(line, r.with)
		}
	}
	return line
}

// withoutBold unwraps a whole paste, where its stars cannot be cells.
func withoutBold(paste string) string {
	inner, opens := strings.CutPrefix(strings.TrimSpace(paste), "**")
	inner, closes := strings.CutSuffix(inner, "**")
	if !opens || !closes || inner == "" {
		return paste
	}
	if layout.Digits(inner[:1]) || !strings.Contains(inner, "*") {
		return inner
	}
	return paste
}
