// Package paste reads inputs and answers as people paste them. The bot and the terminal both read through it.
//
// Reading has three steps. The paste is cleaned up once (clean.go). Its words are sorted into talk, labels and
// data by their shape alone (sort.go). Then one problem's layout reads each block of data to its end, or
// refuses it (scan.go).
package paste

import (
	"errors"
	"math"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/naming"
	"escapebot/internal/text"
	"escapebot/solver"
)

// Paste is a text that should hold inputs.
type Paste struct {
	known *naming.Index
	raw   string
	limit int // of inputs

	mayName func(number string) bool // it may be a problem's, and no data

	isPlain   bool // it may be inputs and nothing else
	plainUpTo int  // the farthest that any layout has read it so

	// The judge's own files, which may be megabytes, need none of these.
	decoded, arguments, signs func() string
	clean                     func() (string, error)
	sorted                    func() (*sorted, error)
	isCode                    func() bool
}

// Any is the limit of a file that may hold any number of inputs.
const Any = math.MaxInt

// New returns a paste that may hold so many inputs.
func New(known *naming.Index, raw string, limit int) *Paste {
	if raw != "" && raw[0] > unicode.MaxASCII { // a file with a byte-order mark may be the judge's own too
		raw = Decode(raw)
	}
	p := &Paste{known: known, raw: raw, limit: limit, mayName: known.IsListedNumber}
	p.isPlain = !strings.Contains(raw, "[") && withoutLongGaps(raw) == raw
	p.signs = sync.OnceValue(func() string { return signsOf(raw) })
	p.decoded = sync.OnceValue(func() string { return Decode(raw) })
	p.arguments = sync.OnceValue(func() string { return asJSON(withoutLongGaps(p.decoded())) })
	p.clean = sync.OnceValues(func() (string, error) {
		if err := checkSize(p.decoded()); err != nil {
			return "", err
		}
		return clean(withoutLongGaps(p.decoded()), known), nil
	})
	p.sorted = sync.OnceValues(func() (*sorted, error) {
		clean, err := p.clean()
		if err != nil {
			return nil, err
		}
		return p.sort(clean)
	})
	p.isCode = sync.OnceValue(func() bool { return isCode(withoutCodeBlocks(Decode(raw[:min(len(raw), longestFrames)]))) })
	return p
}

func (p *Paste) sort(clean string) (*sorted, error) {
	words, ok := split(clean)
	if !ok {
		at := lineAt(p.raw, p.plainUpTo)
		return nil, tooManyWords(at.line, at.text, mostWords)
	}
	return newSorted(sortWords(words, p.mayName)), nil
}

// Talk returns the words that are not data, which may name the problem.
func (p *Paste) Talk() string {
	s, err := p.sorted()
	if err != nil {
		return ""
	}
	return s.talk
}

// HasData reports whether the paste has more than talk.
func (p *Paste) HasData() bool {
	s, err := p.sorted()
	hasRows := func(b block) bool {
		_, rest := s.cursor(b.start, b.end).Word()
		return b.mayBeInput() && (!rest.AtEnd() || s.text[b.start] == '[')
	}
	return err == nil && slices.ContainsFunc(s.blocks, hasRows)
}

// IsCode reports whether the paste is a program.
func (p *Paste) IsCode() bool { return p.isCode() }

// As reads the paste as one problem's. Any complaint is that problem's.
func (p *Paste) As(problem *solver.Problem) (Inputs, error) {
	among := []*solver.Problem{problem}
	if r, ok := p.readVerbatim(among, true); ok {
		return r, p.checkCount(r, true)
	}
	r, err := p.read(among, true)
	if err == nil && !r.Sound() && strings.ContainsAny(p.Talk(), "0123456789") { // one of its numbers may be another problem's by chance
		plain := New(p.known, p.raw, p.limit)
		plain.mayName = func(string) bool { return false }
		if again, err := plain.read(among, true); err == nil && again.Sound() {
			r = again
		}
	}
	switch {
	case err != nil:
		return r, err
	case !r.isCertain() && p.IsCode():
		return r, sourceCode
	case r.List == nil && problem.In.Parts != nil && len(p.raw) < longLine && !strings.Contains(p.raw, "```"):
		_, err := problem.In.Read(layout.Cursor(p.decoded())) // its rules may have left out `:word`
		if cause, isWorded := errors.AsType[text.Text](err); isWorded && problem.ID == 0 {
			return r, text.Join(" ", cause, text.Say("In `input`, a text is named as `s:word`.", "`input`에서 문자열은 `s:word`처럼 써요."))
		}
		return r, noBoard(problem)
	case r.List == nil:
		return r, noBoard(problem)
	}
	return r, p.checkCount(r, true)
}

func (p *Paste) read(among []*solver.Problem, isNamed bool) (Inputs, error) {
	if in := among[0].In; in.HasOpenParts() || in.Parts != nil && hasArguments(p.decoded()) {
		return p.readParts(among[0], p.mostInputs(among[0], isNamed)), nil
	}
	clean, err := p.clean()
	if err != nil {
		return Inputs{}, err
	}
	if among[0].In.Arguments != nil {
		return p.readArguments(among[0], p.mostInputs(among[0], isNamed)), nil
	}
	s, err := p.sorted()
	if cells := spelled(clean, among); cells != clean {
		s, err = p.sort(cells)
	}
	if err != nil {
		return Inputs{}, err
	}
	if !isNamed && s.hasHugeWord {
		at := lineAt(p.raw, p.plainUpTo)
		return Inputs{}, hugeWordText(at.line, at.text)
	}
	r := p.newScanner(s, among, isNamed).scan()
	if strings.ContainsRune(s.talk, utf8.RuneError) {
		r.Note = undecodable
		if r.damagedAt > 0 { // a label that was not read may be the cause
			r.damage = text.Join(" ", r.damage, r.Note)
			if r.damagedAt <= len(r.List) {
				r.List[r.damagedAt-1].Damage = r.damage
			}
		}
	}
	return r, nil
}

// readVerbatim takes a text that is sound inputs and nothing else.
func (p *Paste) readVerbatim(among []*solver.Problem, isNamed bool) (Inputs, bool) {
	if among[0].In.Arguments != nil || among[0].In.HasOpenParts() || !p.isPlain || !slices.ContainsFunc(among, p.mayBeVerbatim) {
		return Inputs{}, false
	}
	whole := &sorted{text: p.raw, blocks: []block{{end: len(p.raw)}}}
	r, stop := p.newScanner(whole, among, isNamed).scanVerbatim()
	p.plainUpTo = max(p.plainUpTo, stop)
	return r, r.List != nil
}

// mayBeVerbatim saves a layout from reading, and from wording a refusal of, what its characters or its first word rule out.
func (p *Paste) mayBeVerbatim(problem *solver.Problem) bool {
	cells := problem.In.Cells
	if len(p.raw) <= longestFrames {
		takesAny := problem.In.Look != nil || problem.In.Parts != nil || cells != nil && cells.Any
		return takesAny || p.signs() == "" || cells != nil && cells.Count(p.signs()) == len(p.signs())
	}
	first, _ := layout.Cursor(p.raw[:longLine]).Next()
	switch {
	case len(first) < longWord && layout.IsInteger(first):
		return true
	case cells == nil || cells.Any:
		return false
	default:
		return len(first) < longLine && cells.Count(first) == len(first)
	}
}

// signsOf returns each byte that only a cell can account for, once. A full stop may end a sentence.
func signsOf(raw string) string {
	seen := bytesOf("0123456789-.")
	var signs []byte
	for _, char := range []byte(raw) {
		if char > ' ' && !seen[char] {
			seen[char], signs = true, append(signs, char)
		}
	}
	return string(signs)
}

// Any column of numbers is millions of tiny inputs to some problem, so a layout reads only so many.
const (
	fewInputs  = 1000
	manyInputs = 50_000 // of a problem that is named
)

// A case takes far more memory than its text, so the cases of all the inputs are bounded too.
func mostCases(problem *solver.Problem, isNamed bool) int {
	switch {
	case problem.In.Look != nil:
		return math.MaxInt
	case isNamed:
		return 5 * layout.MostCases
	default:
		return layout.MostCases
	}
}

func (p *Paste) mostInputs(problem *solver.Problem, isNamed bool) int {
	switch {
	case problem.In.Look != nil:
		return p.limit
	case isNamed:
		return min(p.limit, manyInputs)
	default:
		return min(p.limit, fewInputs)
	}
}

func (p *Paste) checkCount(r Inputs, isNamed bool) error {
	if most := p.mostInputs(r.Problem(), isNamed); r.Len() > most {
		return tooManyBoards(most)
	}
	if most := mostCases(r.Problem(), isNamed); r.cases > most {
		return tooManyCases(most)
	}
	return nil
}

var undecodable = text.Say(
	"Some of the text is not UTF-8, so I could not read its labels or the answers under them. Save the file as UTF-8.",
	"UTF-8이 아닌 글자가 있어서 ‘출력’ 같은 표시와 그 아래의 답은 읽지 못했어요. 파일을 UTF-8로 저장해 주세요.")

func tooManyWords(line int, start string, limit int) text.Text {
	return text.Join(" ", text.Say(
		"From line %d (`%s`) on, I can't read this as the judge writes it. Any other way, I read only %d words.",
		"%d번째 줄(`%s`)부터는 채점 데이터의 형식과 달라요. 형식이 다른 파일은 %d단어까지만 읽을 수 있어요.", line, text.Quote(start), limit), leaveOnlyInputs)
}

func hugeWordText(line int, start string) text.Text {
	return text.Join(" ", text.Say(
		"From line %d (`%s`) on, there is a row or a list that is longer than any problem that I know allows.",
		"%d번째 줄(`%s`) 이후에 제가 아는 어느 문제에도 맞지 않을 만큼 긴 행이나 리스트가 있어요.", line, text.Quote(start)), leaveOnlyInputs)
}

func tooManyCases(limit int) text.Text {
	return text.Say(
		"The inputs have more than %d cases in all, the limit for one request. Send them in parts.",
		"테스트 케이스는 모두 합쳐 한 번에 %d개까지만 풀 수 있어요. 나눠서 보내 주세요.", limit)
}

func tooManyBoards(limit int) text.Text {
	return text.Say(
		"That is more than %d boards, the limit for one request. Send them in parts.",
		"입력은 한 번에 %d개까지만 풀 수 있어요. 나눠서 보내 주세요.", limit)
}
