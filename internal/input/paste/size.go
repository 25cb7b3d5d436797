package paste

import (
	"iter"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
)

// This file bounds what cleaning and sorting take. A file of inputs alone needs neither step, so these limits are not its own.

const (
	// mostTalk bounds the time, since talk and markup go through regexps.
	mostTalk = 1 << 20
	// mostDelimited is more than a million cells take, with commas or tabs between them.
	mostDelimited = 6 << 20
	// mostWords bounds the memory. A long line of numbers is one word, and so is a literal.
	mostWords = 1 << 21
	// hugeWord is twice a listed problem's largest grid as a literal. Each of them would take a while to refuse it.
	hugeWord = 1 << 20
)

// byteSet is strings.ContainsAny for the checks that are made of millions of words.
type byteSet [256]bool

func bytesOf(chars string) (set byteSet) {
	for _, char := range []byte(chars) {
		set[char] = true
	}
	return set
}

func (set *byteSet) isIn(text string) bool {
	for _, char := range []byte(text) {
		if set[char] {
			return true
		}
	}
	return false
}

// markup has all that a rewriting needs. Of U+FFFD, its first byte is enough.
var markup = bytesOf(":<>([]=/-\t\"'\xEF")

var (
	delimiters = bytesOf(",;|\t\"")
	inLiteral  = bytesOf("[]{}")
	inRemark   = bytesOf(":(")
)

// checkSize refuses a paste that is mostly something else than inputs, such as a book or a spreadsheet.
func checkSize(paste string) error {
	const perLine = 256 // of talk, however few of its letters are
	if len(paste) <= mostTalk {
		return nil
	}
	var talk, delimited tally
	var at numbered
	for line := range strings.Lines(paste) {
		at = numbered{at.line + 1, line}
		if letters := talkIn(line); letters > 0 || inRemark.isIn(line) {
			talk.add(at, max(letters, min(len(line), perLine)))
		}
		if delimiters.isIn(line) && !inLiteral.isIn(line) {
			delimited.add(at, len(line))
		}
		switch {
		case talk.bytes > mostTalk:
			return tooMuchTalk(talk.first.line, talk.first.text)
		case delimited.bytes > mostDelimited:
			return tooMuchDelimited(delimited.first.line, delimited.first.text, mostDelimited>>20)
		}
	}
	return nil
}

// numbered is a line of a paste, with its number.
type numbered struct {
	line int
	text string
}

// tally adds up some of a paste's lines.
type tally struct {
	first numbered
	bytes int
}

func (t *tally) add(at numbered, bytes int) {
	if t.bytes == 0 {
		t.first = numbered{at.line, strings.TrimSpace(at.text)}
	}
	t.bytes += bytes
}

// talkIn counts the bytes in a line's words of two small letters or more, and in its foreign letters and signs.
func talkIn(line string) (talk int) {
	run := 0
	for _, char := range line {
		if 'a' <= char && char <= 'z' {
			run++
			continue
		}
		if char > unicode.MaxASCII && !isResidue(char) {
			talk += utf8.RuneLen(char)
		}
		if 1 < run && run < longWord {
			talk += run
		}
		run = 0
	}
	return talk
}

// isResidue is true of what keyboards and web pages put in place of plain characters, or between them.
func isResidue(char rune) bool {
	return char == '\u00A0' || '\u2000' <= char && char <= '\u206F' || char == '\u3000' || '！' <= char && char <= '～'
}

// lineAt returns the line that has the first word from an offset on.
func lineAt(paste string, offset int) numbered {
	rest, _ := layout.Cursor(paste[offset:]).Skip()
	before := paste[:len(paste)-len(rest)]
	line, _ := layout.Cursor(paste[strings.LastIndexByte(before, '\n')+1:]).Line()
	return numbered{strings.Count(before, "\n") + 1, strings.TrimSpace(line)}
}

// chunks cuts a paste into parts of a size, wherever that falls.
func chunks(paste string, size int) iter.Seq[string] {
	return func(yield func(string) bool) {
		for len(paste) >= size && yield(paste[:size]) {
			paste = paste[size:]
		}
	}
}

// withoutLongGaps shortens the stretches of blank lines, which every later step would walk over.
func withoutLongGaps(paste string) string {
	return eachPiece(paste, chunks(paste, longLine), func(chunk string) string {
		if rest, breaks := layout.Cursor(chunk).Skip(); rest == "" {
			return gaps[min(breaks, len(gaps)-1)]
		}
		return chunk
	})
}

func tooMuchTalk(line int, start string) text.Text {
	return text.Join(" ", text.Say(
		"From line %d (`%s`) on, there is more than %d MiB of text that is no input, which is the limit.",
		"%d번째 줄(`%s`)부터 입력이 아닌 글이 나오는데, 그런 글은 %d MiB까지만 읽을 수 있어요.", line, text.Quote(start), mostTalk>>20), leaveOnlyInputs)
}

func tooMuchDelimited(line int, start string, limitMiB int) text.Text {
	return text.Join(" ", text.Say(
		"From line %d (`%s`) on, more than %d MiB is divided by commas, tabs or quotes, as a spreadsheet is. So large an input must be written as the judge writes it.",
		"%d번째 줄(`%s`)부터 스프레드시트처럼 쉼표, 탭, 따옴표로 나뉜 내용이 %d MiB를 넘어요. 이렇게 큰 입력은 채점 데이터와 같은 형식이어야 해요.", line, text.Quote(start), limitMiB), leaveOnlyInputs)
}

var leaveOnlyInputs = text.Say("Check that this is the right file, and leave only the inputs in it.", "맞는 파일인지 확인하고, 입력만 남겨 주세요.")
