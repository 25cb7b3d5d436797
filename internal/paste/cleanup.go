package paste

import (
	"regexp"
	"strings"
	"unicode"

	textunicode "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// Markup that can touch a row. Literals close a row with a bracket, and a
// flattened paste with a slash, so those count as line breaks.
const (
	quotes     = "\"'`“”‘’"
	separators = quotes + ",;:=|"
	breakers   = "[]{}/"
	emphasis   = "*>_~()"
)

// Decode turns a file's bytes into text. Malformed bytes are replaced, so there is no error.
func Decode(raw string) string {
	decoded, _, _ := transform.String(textunicode.BOMOverride(textunicode.UTF8.NewDecoder()), raw)
	return decoded
}

// jamo are the letters that a keyboard left in Korean types. NFKC would join two into a syllable that nobody typed.
var jamo = runes.Predicate(func(r rune) bool { return 'ㄱ' <= r && r <= 'ㆎ' })

// normalise reduces what keyboards and editors make of a paste to plain characters.
func normalise(paste string) string {
	plain, _, _ := transform.String(runes.If(jamo, nil, norm.NFKC), strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII && unicode.In(r, unicode.Cf, unicode.Variation_Selector) {
			return -1
		}
		return r
	}, Decode(paste)))
	return plain
}

// lineBreaks turns spelled-out line breaks, and code fences with or without a language, into real ones.
var lineBreaks = func() *strings.Replacer {
	var pairs []string
	for language := range strings.FieldsSeq("text txt plain plaintext c cpp c++ java py python js go kotlin") {
		pairs = append(pairs, "```"+language+" ", "\n", "```"+language+"\n", "\n", "```"+language+"\r", "\n")
	}
	return strings.NewReplacer(append(pairs, "\r\n", "\n", "\r", "\n", `\r\n`, "\n", `\n`, "\n", "```", "\n", "<br>", "\n", `\#`, "#", "−", "-", "–1", "-1")...)
}()

// clock matches the time that chat programs copy with a message, which is no size line.
var clock = regexp.MustCompile(`\b\d\d?:\d\d\b`)

// otherHeadings rewords the samples' headings at other judges.
var otherHeadings = strings.NewReplacer(
	"입력 예시", "예제 입력", "입력 예제", "예제 입력", "출력 예시", "예제 출력", "출력 예제", "예제 출력",
	"Output for Sample Input", "Sample Output", "Output for the Sample Input", "Sample Output")

// cleanUp is the one pass that every paste goes through.
func cleanUp(paste string) string {
	return dropHeadingNumbers(onLinesWith(otherHeadings.Replace(lineBreaks.Replace(normalise(paste))), []string{":"}, func(line string) string {
		return clock.ReplaceAllLiteralString(line, "time")
	}))
}

// onLinesWith changes only the lines that hold one of the marks, since a regexp takes seconds over the largest inputs.
func onLinesWith(paste string, marks []string, change func(line string) string) string {
	var out strings.Builder
	out.Grow(len(paste))
	for line := range strings.Lines(paste) {
		for _, mark := range marks {
			if strings.Contains(line, mark) {
				line = change(line)
				break
			}
		}
		out.WriteString(line)
	}
	return out.String()
}

// heading matches a label and the number that may follow it. Its groups are the word for "sample",
// the label, what stands before the number, the number, and what marks it as a heading after it.
var heading = regexp.MustCompile(`(?i)(예제 ?|예시 ?|sample |example )?(입력|출력|input|output)( *[#(]?)(\d{1,3})\b( *(?::|복사|copy))?`)

var labelMarks = []string{"입력", "출력", "nput", "utput", "NPUT", "UTPUT"}

// dropHeadingNumbers takes out the numbers that count the samples, which are neither input nor answer.
// A bare "출력 2" is a heading only if it pairs up with a "입력 2" and has something under it.
func dropHeadingNumbers(paste string) string {
	inputs, paired := map[string]bool{}, map[string]bool{}
	isInput := func(label string) bool { return word{text: label}.is(inputLabels) }
	offset := 0
	for line := range strings.Lines(paste) {
		onLinesWith(line, labelMarks, func(line string) string {
			for _, at := range heading.FindAllStringSubmatchIndex(line, -1) {
				label, number := line[at[4]:at[5]], line[at[8]:at[9]]
				if isInput(label) {
					inputs[number] = true
				} else if inputs[number] && startsWithValue(paste[offset+at[1]:]) {
					paired[number] = true
				}
			}
			return ""
		})
		offset += len(line)
	}
	return onLinesWith(paste, labelMarks, func(line string) string {
		return heading.ReplaceAllStringFunc(line, func(found string) string {
			group := heading.FindStringSubmatch(found)
			if group[1] != "" || group[3] != " " && group[3] != " (" || group[5] != "" || paired[group[4]] {
				return " " + group[2] + " "
			}
			return found
		})
	})
}

var value = regexp.MustCompile(`^[*)\]]*\s+(-?\d|[A-Z]{6}|Problem)`)

func startsWithValue(s string) bool { return value.MatchString(s[:min(len(s), 32)]) }
