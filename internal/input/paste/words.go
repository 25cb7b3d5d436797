package paste

import (
	"iter"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"escapebot/internal/input/layout"
	"escapebot/internal/lazy"
)

// word is a stretch of a paste between spaces or markup.
type word struct {
	text   string
	breaks uint8 // the line breaks before it, up to a few
	shape  shape
	isData bool
	label  label
	start  int32 // in the sorted text
}

func (w word) startsLine() bool { return w.breaks > 0 }

func (w word) end() int { return int(w.start) + len(w.text) }

// shape is what a word looks like by itself.
type shape uint8

const (
	talk    shape = iota // no row looks like this
	prose                // "why", "hmm...", "음..."
	capital              // "WA", "SOOOL", "....", "---": a row or not, as its neighbours tell
	signs                // "#.R#", "f0.F..1", or a list in brackets
	number
)

var proseWord = lazy.Regexp(`^[#@*_~]*(\.\.\.)?[A-Za-z\d]*[a-z]{2}[A-Za-z\d]*(['.+_-][A-Za-z\d]+)*[*_~]*\.{0,3}[?!]*$|^[A-Z]?[a-z]$|^\.*[?!]+$|^[A-Za-z]\+\+`)

// inProse has what a proseWord needs one of.
var inProse = bytesOf("abcdefghijklmnopqrstuvwxyz?!+")

func shapeOf(text string) shape {
	if layout.Digits(strings.TrimPrefix(text, "-")) {
		return number
	}
	var hangul, foreign, dots, capitals, others int
	for _, r := range text {
		switch {
		case r == '.':
			dots++
		case 'A' <= r && r <= 'Z':
			capitals++
		case r <= unicode.MaxASCII:
			others++
		case unicode.Is(unicode.Hangul, r) && !isJamo(r):
			hangul++
		default:
			foreign++
		}
	}
	plain, undecoded := capitals+others, strings.Count(text, string(utf8.RuneError))
	exclaimed := len(text) - len(strings.TrimRight(text, "?!~"))
	switch {
	case layout.IsLiteral(text):
		return signs
	case hangul > 0 && hangul+exclaimed > plain+dots, text == "→", undecoded > 1:
		return talk
	case hangul+foreign > plain:
		return prose
	case isUniform(text) && (dots+capitals > 0 || strings.ContainsAny(text, "-_~#")):
		return capital
	case isUniform(text) && len(text) > 1:
		return signs
	case others == 0 && strings.HasSuffix(text, strings.Repeat(".", dots)) && dots <= len("..."):
		return capital
	case len(text) < longWord && inProse.isIn(text) && proseWord().MatchString(text):
		return prose
	default:
		return signs
	}
}

func width(text string) int { return utf8.RuneCountInString(text) }

func isUniform(text string) bool { return strings.Trim(text, text[:1]) == "" }

func isQuote(r rune) bool {
	return r == '"' || r == '\'' || r == '`' || r == '“' || r == '”' || r == '‘' || r == '’'
}

// isSeparator is true of the markup that can touch a row. A slash counts as a line break.
func isSeparator(r rune) bool {
	switch r {
	case ',', ';', ':', '=', '|', '(', ')', '/':
		return true
	default:
		return isQuote(r)
	}
}

func mayEndWord(r rune) bool { return isSeparator(r) || r == '?' || r == '!' || r == '.' }

// fields yields what stands between the spaces of a clean paste. A long line of numbers is one field.
func fields(paste string) iter.Seq[word] {
	return func(yield func(word) bool) {
		breaks := uint8(1)
		for line := range strings.SplitSeq(paste, "\n") {
			if len(line) > longWord && isNumbers(line) && strings.TrimSpace(line) != "" {
				if !yield(word{text: strings.TrimSpace(line), breaks: breaks}) {
					return
				}
				breaks = 1
				continue
			}
			for field := range strings.FieldsSeq(line) {
				if !yield(word{text: field, breaks: breaks}) {
					return
				}
				breaks = 0
			}
			breaks = min(breaks+1, 3)
		}
	}
}

// countWords is about as many as split will find. It stops when there are too many.
func countWords(paste string) (count int) {
	for field := range fields(paste) {
		count++
		for i := 1; i < len(field.text)-1 && !layout.IsLiteral(field.text); i++ {
			if isSeparator(rune(field.text[i])) && !isSeparator(rune(field.text[i+1])) {
				count++
			}
		}
		if count > mostWords {
			break
		}
	}
	return count
}

// split cuts a clean paste into words. It reports whether they are few enough.
func split(paste string) (words []word, ok bool) {
	const around = 2 // the fields that isWhole looks at on either side
	count := countWords(paste)
	if count > mostWords {
		return nil, false
	}
	cutter := cutter{words: make([]word, 0, count+count/64)}
	var window [around + 1 + around]word
	push := func(next word) {
		copy(window[:], window[1:])
		window[len(window)-1] = next
		field := window[around]
		if field.text == "" {
			return
		}
		cutter.breaks = max(cutter.breaks, field.breaks)
		if isWhole(window[:], around) {
			cutter.add(field.text)
		} else {
			cutter.cut(field.text)
		}
	}
	for field := range fields(paste) {
		push(field)
	}
	for range around {
		push(at(nil, 0))
	}
	return cutter.words, len(cutter.words) <= mostWords
}

// isWhole reports whether a field is one word. So is one as wide as the row beside it: the comma in "#.,.#" is a typo.
func isWhole(fields []word, i int) bool {
	field := fields[i]
	if layout.IsLiteral(field.text) || isNumbers(field.text) {
		return true
	}
	if !strings.ContainsFunc(field.text, mayEndWord) || strings.ContainsFunc(field.text, isQuote) {
		return false
	}
	isTwin := func(j int) bool {
		other := at(fields, j)
		if width(other.text) != width(field.text) || strings.ContainsFunc(other.text, isSeparator) || layout.IsLiteral(other.text) {
			return false
		}
		shape := shapeOf(other.text)
		mayBeRow := shape == capital || shape == number && isAlone(fields, j)
		return shape == signs || mayBeRow && len(other.text) > 2
	}
	return isTwin(i-1) || isTwin(i+1)
}

// at returns a word or, past either end, some talk on a line of its own.
func at(words []word, i int) word {
	if i < 0 || i >= len(words) {
		return word{breaks: 1}
	}
	return words[i]
}

// cutter gathers words without their markup.
type cutter struct {
	words  []word
	breaks uint8 // before the next word
}

func (c *cutter) add(text string) {
	if text == "" {
		return
	}
	shape := number
	if !strings.Contains(text, " ") {
		shape = shapeOf(text)
	}
	c.words, c.breaks = append(c.words, word{text: text, breaks: c.breaks, shape: shape}), 0
}

func (c *cutter) cut(field string) {
	for field != "" {
		end := strings.IndexFunc(field, isSeparator)
		if end < 0 {
			end = len(field)
		}
		c.addWithEnding(field[:end])
		markup, size := utf8.DecodeRuneInString(field[end:])
		if markup == '/' {
			c.breaks = max(c.breaks, 1)
		}
		field = field[end+size:]
	}
}

var (
	// ending is the particle or the punctuation that touches the last row or number of a sentence.
	ending = lazy.Regexp(`^([!-~]+?)([가-힣][^\s#]*|[ㄱ-ㆎ]{2,}|[?!]+)$|^(-?\d+)(\.+)$`)
	bold   = lazy.Regexp(`^\*\*(-?\d+)\*\*$`)
)

func (c *cutter) addWithEnding(text string) {
	if len(text) > longLine || !mayHaveEnding(text) {
		c.add(text)
		return
	}
	text = bold().ReplaceAllString(text, "$1")
	parts := ending().FindStringSubmatch(text)
	if parts == nil || c.isEllipsis(text, parts[1]) || parts[3] != "" && c.continuesRows(text) {
		c.add(text)
		return
	}
	c.add(parts[1] + parts[3])
	c.add(parts[2] + parts[4])
	c.words[len(c.words)-1].shape = talk
}

// isEllipsis tells the start of "...왜죠" from a row of dots with a particle.
func (c *cutter) isEllipsis(text, start string) bool {
	isDots := strings.Trim(start, ".") == "" && len(start) <= len("...")
	return isDots && shapeOf(text) == prose && !c.endsWithRow(start)
}

// continuesRows tells the rows "0." and "1.." from a number that ends a sentence.
func (c *cutter) continuesRows(text string) bool {
	last := at(c.words, len(c.words)-1)
	switch {
	case c.breaks > 0 && strings.HasSuffix(text, ".."):
		return true
	case last.shape == number:
		return last.text == strconv.Itoa(len(text)) && at(c.words, len(c.words)-2).shape == number
	default:
		return len(last.text) == len(text) && (last.shape > prose || last.shape == prose && last.startsLine())
	}
}

func mayHaveEnding(text string) bool {
	return strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII || r == '?' || r == '!' }) ||
		strings.HasPrefix(text, "**") || strings.HasSuffix(text, ".") && layout.Digits(strings.Trim(text, "-."))
}

// endsWithRow reports whether the last word has dots and is as wide as a text.
func (c *cutter) endsWithRow(text string) bool {
	last := at(c.words, len(c.words)-1)
	return last.shape > prose && len(last.text) == len(text) && strings.Contains(last.text, ".")
}
