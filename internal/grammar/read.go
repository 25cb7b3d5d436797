package grammar

import (
	"cmp"
	"errors"
	"slices"

	"escapebot/internal/text"
)

// Input is a whole input, as read.
type Input struct {
	Cases []Case
	// Rest is what follows the input or, after an error, the place where reading stopped.
	Rest Cursor

	Headed    bool // a case has begun with what can only be its head
	Bare      bool // it is one case, with no count before it or 0 after it
	Unsized   bool // it is rows with no size line
	Respaced  bool // its rows are spaced where the judge's are packed, or the reverse
	Flattened bool // its lines do not each have a line of their own
	Annotated bool // there is a note beside one of its lines
}

// Exact reports whether the input is laid out as the judge's are, line breaks aside.
func (in Input) Exact() bool { return !in.Bare && !in.Unsized && !in.Respaced }

// Read takes one input from the start of a text. Its errors are worded for the user.
func (g *Grammar) Read(from Cursor) (Input, error) {
	if g.lacksSizeLine(from) {
		return g.ReadRows(from)
	}
	r := g.newReader(from)
	err := r.input()
	if err == nil {
		return r.Input, nil
	}
	// Another reading must leave nothing over, or it would be a part taken for the whole.
	swapped := g.newReader(from)
	if swapped.swap = true; g.Oblong() && swapped.input() == nil && !g.IsData(swapped.Rest.Peek()) {
		return swapped.Input, r.inCase(sizesSwapped(g.Head[len(g.Head)-1]))
	}
	if bare := g.newReader(from); g.Cases == Counted && !r.Headed {
		bare.Bare = true
		if err := bare.oneCase(); err == nil && !g.IsData(bare.Rest.Peek()) || err != nil && bare.Headed {
			return bare.Input, err
		}
	}
	if g.sizesOnly() && !r.Headed && g.newReader(from).startsWithRows() {
		// One row alone is no board: what passed for a second was talk, or is damaged past reading.
		if rows, err := g.ReadRows(from); err != nil || rows.Cases[0].Rows > 1 {
			return rows, err
		}
	}
	return r.Input, cmp.Or(r.overlong, r.inCase(err))
}

// ReadWhole takes a text that is one input, with its head, and nothing else. It is tried
// for every grammar on every paste, so it gives up early and does not ask why.
func (g *Grammar) ReadWhole(text string) (_ Input, ok bool) {
	const glance = 64
	for _, char := range []byte(text[:min(len(text), glance)]) {
		if char > ' ' && char != '-' && !isDigit(char) && (g.Cells == nil || g.Cells.meant[char] == 0) {
			return Input{}, false
		}
	}
	r := g.newReader(Cursor(text))
	err := r.input()
	rest, _ := r.Rest.Skip()
	return r.Input, err == nil && rest == "" && !r.Bare && !r.Annotated && !g.lacksSizeLine(Cursor(text))
}

// lacksSizeLine reports whether what would pass for a size line is the first of the rows.
func (g *Grammar) lacksSizeLine(from Cursor) bool {
	return g.sizesOnly() && g.newReader(from).startsWithTwinRows()
}

// ReadRows is Read for a text that is known to have no size line.
func (g *Grammar) ReadRows(from Cursor) (Input, error) {
	if !g.sizesOnly() {
		return g.Read(from)
	}
	r := g.newReader(from)
	err := r.unsized()
	return r.Input, err
}

// Oblong reports whether rows and columns are given apart.
func (g *Grammar) Oblong() bool {
	return g.hasField(func(f Field) bool { return f.Role == IsCols })
}

// sizesOnly reports whether the rows alone tell all that there is to know.
func (g *Grammar) sizesOnly() bool {
	return g.Cells != nil && g.Lists == nil && !g.hasField(func(f Field) bool { return !f.Role.IsSize() || f.Role == IsLayers })
}

func (g *Grammar) hasField(is func(Field) bool) bool {
	return slices.ContainsFunc(g.Head, func(line Line) bool { return slices.ContainsFunc(line, is) })
}

type reader struct {
	*Grammar
	Input
	swap    bool // take the rows for the columns
	started bool // a line has been read
	several bool // the input has more than one case

	overlong error // what is wrong if the first line, with a number or two over, was not flattened after all
}

func (g *Grammar) newReader(from Cursor) *reader {
	return &reader{Grammar: g, Input: Input{Rest: from}}
}

// inCase says which case an error is in, where there are several.
func (r *reader) inCase(err error) error {
	if cause, ok := errors.AsType[text.Text](err); ok && r.several {
		return inCase(len(r.Input.Cases)+1, cause)
	}
	return err
}

func (r *reader) input() error {
	switch r.Grammar.Cases {
	case Counted:
		return r.countedCases()
	case UntilZero:
		return r.casesUntilZero()
	default:
		return r.oneCase()
	}
}

// mostCases bounds an input where the judge states no bound. A case takes far more memory than its text.
const mostCases = 100_000

func (r *reader) countedCases() error {
	field := Field{Name: "T", Least: 1, Most: mostCases}
	if r.MaxCases > 0 {
		field.Most = r.MaxCases
	}
	count, err := r.numbers(Line{field}, countLine)
	if err == nil {
		err = field.check(count[0])
	}
	if err != nil {
		return err
	}
	for r.several = count[0] > 1; len(r.Input.Cases) < count[0]; {
		if !r.begin() {
			r.several = false
			return casesMissing(count[0], len(r.Input.Cases))
		}
		if err := r.oneCase(); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) casesUntilZero() error {
	for {
		if err := r.oneCase(); err != nil {
			return err
		}
		end := r.Rest
		if !r.begin() {
			r.Rest, r.Bare, r.several = end, true, false
			if len(r.Input.Cases) > 1 {
				return zeroMissing(len(r.Input.Cases))
			}
			return nil
		}
		if word, rest := r.Rest.Word(); withoutEnding(word) == "0" && (r.Flattened || !r.IsData(rest.Peek())) {
			r.Rest = rest
			return nil
		}
		if r.several = len(r.Input.Cases) < mostCases; !r.several {
			return tooManyCases
		}
	}
}

func (r *reader) oneCase() error {
	var values []int
	for _, line := range r.Head {
		numbers, err := r.numbers(line, headLine)
		if err != nil {
			return err
		}
		values = append(values, numbers...)
	}
	// The ranges come before anything is allocated.
	r.Headed = r.Headed || !r.mayBeRow(values)
	if err := r.checkHead(values); err != nil {
		return err
	}
	r.Headed = true
	c := r.Blank(values)
	if r.swap {
		c.Rows, c.Cols = c.Cols, c.Rows
	}
	if r.Cells != nil {
		if err := r.grid(&c); err != nil {
			return err
		}
	}
	for i, list := range r.Lists {
		if err := r.list(list, c, c.Lists[i]); err != nil {
			return err
		}
	}
	return r.keep(c)
}

func (r *reader) keep(c Case) error {
	err := r.checkContent(&c)
	if err == nil {
		r.Input.Cases = append(r.Input.Cases, c)
	}
	return err
}

func (r *reader) list(list List, c Case, lines [][]int) error {
	for i := range lines {
		place := listLine(list, i+1)
		if list.Counted && !r.begin() {
			return linesMissing(list.Name, len(lines), i)
		}
		numbers, err := r.numbers(list.Line, place)
		if err != nil {
			return err
		}
		for j, field := range list.Line {
			if cause, ok := errors.AsType[text.Text](field.within(c).check(numbers[j])); ok {
				return at(place, cause)
			}
		}
		lines[i] = numbers
	}
	return nil
}

// begin moves to where the input's next line should start, and reports whether anything but talk is there.
func (r *reader) begin() bool {
	if word := r.Rest.Peek(); word != "" && r.started && !r.Flattened && !r.IsData(word) {
		_, r.Rest = r.Rest.Line()
		r.Annotated = true
	}
	r.Rest, _ = r.Rest.Skip()
	return r.endsWithData(r.Rest.Peek())
}

// numbers reads one line's.
func (r *reader) numbers(line Line, place text.Text) ([]int, error) {
	if r.begin(); r.Rest == "" {
		return nil, lineMissing(place, line)
	}
	numbers := make([]int, len(line))
	for i, field := range line {
		word, rest := r.Rest.Word()
		n, ok := Integer(withoutEnding(word))
		switch {
		case word == "":
			return nil, numberCount(place, i, line)
		case !ok:
			return nil, at(place, notANumber(field, word))
		}
		numbers[i], r.Rest = n, rest
	}
	// The first line tells whether the line breaks have survived.
	if !r.started && (r.IsData(r.Rest.Peek()) || r.Cells != nil && r.endsWithData(r.Rest.Peek())) {
		r.Flattened = true
		if extra := r.dataLeft(); extra <= 2 && r.IsData(r.Rest.Below().Peek()) {
			r.overlong = numberCount(place, len(line)+extra, line)
		}
	}
	r.started = true
	if extra := r.dataOver(); extra > 0 {
		return nil, numberCount(place, len(line)+extra, line)
	}
	return numbers, nil
}

// dataLeft counts the words of data that follow on this line, up to a few.
func (r *reader) dataLeft() (words int) {
	const enough = 2000
	for word, rest := r.Rest.Word(); words < enough && r.IsData(word); word, rest = rest.Word() {
		words++
	}
	return words
}

// dataOver counts the words of data that follow on a line that should have ended.
func (r *reader) dataOver() int {
	if r.Flattened {
		return 0
	}
	return r.dataLeft()
}
