package layout

import (
	"cmp"
	"errors"
	"slices"

	"escapebot/internal/text"
)

// Input is a whole input, as read.
type Input struct {
	Cases []Content
	// Rest is what follows the input or, after an error, the place where reading stopped.
	Rest Cursor
	Form
}

// Form is how an input was written.
type Form struct {
	Headed    bool // the numbers that begin a case were there
	Bare      bool // it is one case, with no count before it or 0 after it
	Unsized   bool // it is rows with no size line
	Square    bool // it has one size in place of two
	Bracketed bool // its grid is a literal
	Respelled bool // its cells are spaced, packed or in small letters where the judge's are not
	Spaced    bool // a grid has something between its cells, so they may be longer than a character
	Flattened bool // its lines do not each have a line of their own
}

// Whole reports whether the input says where it ends, as the judge's do.
func (f Form) Whole() bool { return !f.Bare && !f.Unsized }

// Read takes one input from the start of a text that holds nothing but data, with its literals
// as PlainLiterals leaves them. Its errors are worded for the user.
func (g *Layout) Read(from Cursor) (Input, error) {
	in, err := g.read(from)
	if err == nil && g.CheckInput != nil {
		err = g.CheckInput(in)
	}
	return in, err
}

// Prepare readies for Read a text that is an input and nothing else.
func (g *Layout) Prepare(input string) Cursor {
	if g.Parts != nil {
		return Cursor(input)
	}
	return PlainLiterals(input)
}

// ReadCase is the reverse of PrintCase, for a layout that has parts. The case is still to be validated.
func (g *Layout) ReadCase(printed string) (Content, error) {
	return g.newReader(Cursor(printed)).readParts()
}

// Reread returns the cases that Read has found sound at a place. A text takes far less memory than its cases.
func (g *Layout) Reread(from Cursor, form Form) []Content {
	r := g.newReader(from)
	r.Rest, _ = from.Skip()
	r.Unsized, r.Square, r.isSound = form.Unsized, form.Square, true
	if form.Whole() && !form.Square {
		_ = r.input() // it has been read so before
	} else {
		_ = r.oneCase()
	}
	return r.Input.Cases
}

func (g *Layout) read(from Cursor) (Input, error) {
	from, _ = from.Skip()
	r := g.newReader(from)
	if r.lacksSizeLine() {
		r.Unsized, r.Bare = true, g.Cases != One
		err := r.oneCase()
		if err == nil && g.Wrapped && startsWithSizes(from, r.Input.Cases[0]) {
			err = rowOrSizes
		}
		return r.Input, err
	}
	err := r.input()
	if g.MayBeSquare && (err != nil || r.Rest.Peek() != "") && startsSquare(from) {
		r = g.newReader(from)
		r.Square = true
		err := r.oneCase()
		return r.Input, err
	}
	if err == nil {
		return r.Input, nil
	}
	if r.maySwap && r.oblong && g.readsSwapped(from) {
		refusal := text.Say("The sizes look the other way round. This problem's order is %s.", "가로와 세로가 뒤바뀐 것 같아요. 이 문제는 %s 순서예요.", g.Head[len(g.Head)-1].titles())
		if g.Wrapped && g.Cells == nil { // by rules, with places and no grid
			refusal = text.Join(" ", refusal, rowComesFirst)
		}
		return r.Input, r.inCase(refusal)
	}
	if g.Cases == Counted {
		bare := g.newReader(from)
		bare.Bare = true
		bareErr := bare.oneCase()
		if bareErr == nil && bare.Rest.Peek() == "" && (!r.several || !bare.Flattened) {
			return bare.Input, nil
		}
		if bare.Headed && !r.Headed {
			return bare.Input, bareErr
		}
	}
	return r.Input, cmp.Or(r.overlong, r.inCase(err))
}

// readsSwapped reports whether an input would be sound with its rows taken for its columns.
func (g *Layout) readsSwapped(from Cursor) bool {
	r := g.newReader(from)
	r.swap = true
	return r.input() == nil && r.Rest.Peek() == ""
}

// Oblong reports whether rows and columns are given apart.
func (g *Layout) Oblong() bool { return g.outline().oblong }

// outline is what reading asks of a layout's fields.
type outline struct {
	fieldCount int
	oblong     bool
	implied    bool // a size is not written
	sizesOnly  bool // the rows alone tell all that the head would
}

func (g *Layout) outline() outline {
	o := outline{sizesOnly: g.Cells != nil && g.Lists == nil}
	for i, f := range g.fields {
		o = outline{i + 1, o.oblong || f.Role == IsCols, o.implied || f.Implied, o.sizesOnly && f.Role.IsSize() && f.Role != IsLayers}
	}
	return o
}

type reader struct {
	*Layout
	outline
	Input
	origin  Cursor // where the input begins
	swap    bool   // take the rows for the columns
	isSound bool   // the cases need no validating
	started bool   // a line has been read
	several bool   // the input has more than one case
	maySwap bool   // swapping the sizes of some case could change how it is read

	overlong error // what is wrong if the first line, with a number or two over, was not flattened after all
}

func (g *Layout) newReader(from Cursor) *reader {
	return &reader{Layout: g, outline: g.outline(), Input: Input{Rest: from}, origin: from}
}

// at returns a reader of the same layout for a look at another place.
func (r *reader) at(from Cursor) *reader {
	return &reader{Layout: r.Layout, outline: r.outline, Input: Input{Rest: from}}
}

// inCase says which case an error is in, where there are several.
func (r *reader) inCase(err error) error {
	if cause, ok := errors.AsType[text.Text](err); ok && r.several {
		return inCase(len(r.Input.Cases)+1, cause)
	}
	return err
}

func (r *reader) input() error {
	switch r.Layout.Cases {
	case Counted:
		return r.countedCases()
	case UntilZero:
		return r.casesUntilZero()
	case Fixed:
		return r.casesUpTo()
	default:
		return r.oneCase()
	}
}

// MostCases bounds an input where the judge states no bound. A case takes far more memory than its text.
const MostCases = 100_000

func (r *reader) countedCases() error {
	field := Field{Name: "T", Least: 1, Most: cmp.Or(r.MaxCases, MostCases)}
	numbers := make([]int, 1)
	if err := r.numbers(Line{field}, numbers, countLine); err != nil {
		return err
	}
	count := numbers[0]
	if err := field.check(count, nil); err != nil {
		return err
	}
	for len(r.Input.Cases) < count {
		if r.Rest.AtEnd() {
			r.several = false
			return text.Say("Case %d is missing: the first line promises %d.", "%d번째 케이스가 없어요. 첫 줄대로라면 %d개여야 해요.", len(r.Input.Cases)+1, count)
		}
		err := r.oneCase()
		r.several = count > 1 && r.Headed
		if err != nil {
			return err
		}
	}
	return nil
}

// casesUpTo reads as many as the layout has, or fewer.
func (r *reader) casesUpTo() error {
	for r.several = r.MaxCases > 1; len(r.Input.Cases) < r.MaxCases; {
		if err := r.oneCase(); err != nil || r.Rest.AtEnd() {
			return err
		}
	}
	return nil
}

func (r *reader) casesUntilZero() error {
	for len(r.Input.Cases) < MostCases {
		if err := r.oneCase(); err != nil {
			return err
		}
		r.several = false
		switch {
		case r.closingZero(), r.Wrapped && r.Rest.AtEnd():
			return nil
		case r.Rest.AtEnd() && len(r.Input.Cases) > 1:
			return zeroMissing(len(r.Input.Cases))
		case r.Rest.AtEnd():
			r.Bare = true
			return nil
		}
		r.several = true
	}
	r.several = false
	return text.Say("There are more than %d cases, which is the limit.", "테스트 케이스는 최대 %d개까지만 돼요.", MostCases)
}

// closingZero takes the size of 0 that ends the cases, if that comes next.
func (r *reader) closingZero() bool {
	rest, closes, isShort, zeros := r.Rest, false, false, 0
	for _, field := range r.closingLine() {
		word, after := rest.Next()
		if isShort = !IsInteger(word); isShort {
			break
		}
		if rest = after; word == "0" {
			closes, zeros = closes || field.Role.IsSize() || field.Role == IsNodes, zeros+1
		}
	}
	closes = closes || r.Parts != nil && zeros > 0 && (zeros == len(r.closingLine()) || isShort && rest.AtEnd()) // it has no size
	if !closes || rest.Peek() != "" && !r.Flattened {
		return false
	}
	r.Rest, r.Respelled = rest, r.Respelled || isShort
	return true
}

// closingLine is the numbers that stand before a case's first list or grid.
func (g *Layout) closingLine() Line {
	line := slices.Concat(g.Head...)
	for i := 0; i < len(g.Parts) && g.Parts[i].Shape == Single && !g.Parts[i].IsWord; i++ {
		if g.Parts[i].Value == nil {
			line = append(line, g.Parts[i].Field)
		}
	}
	return line
}

func (r *reader) oneCase() error {
	if r.Parts != nil {
		c, err := r.readParts()
		if err == nil && !r.isSound {
			err = r.checkContent(&c)
		}
		if err == nil {
			r.Input.Cases = append(r.Input.Cases, c)
		}
		return err
	}
	values := slices.Grow(make([]int, 0, fewFields), r.fieldCount)[:r.fieldCount]
	if err := r.head(values); err != nil {
		return err
	}
	c, err := r.body(values)
	if err != nil {
		return err
	}
	if !r.isSound {
		err = r.Validate(c)
	}
	switch {
	case err == nil:
		r.Input.Cases = append(r.Input.Cases, c)
	case r.Cells != nil && r.Lists == nil && r.StartsWithRow(r.Rest, c):
		return text.SurplusRow(c.Rows * c.Layers) // what is missing may be in the rows that are left
	}
	return err
}

// head sets the values of the fields that are written before the grid.
func (r *reader) head(values []int) error {
	switch {
	case r.Unsized:
		return nil
	case r.Square:
		var word string
		word, r.Rest = r.Rest.Word()
		values[0], _ = Integer(word)
		values[1] = values[0]
	default:
		if err := r.lines(r.Head, values, headLine); err != nil {
			return err
		}
	}
	r.Headed = true
	return nil
}

// lines reads the numbers of some lines, one after another.
func (r *reader) lines(lines []Line, into []int, place place) error {
	for _, line := range lines {
		if err := r.numbers(line, into, place); err != nil {
			return err
		}
		into = into[len(line):]
	}
	return nil
}

// sized returns the blank case that has the values' sizes.
func (r *reader) sized(values []int) Content {
	c := r.Blank(values)
	r.maySwap = r.maySwap || c.Rows != c.Cols
	if r.swap {
		c.Rows, c.Cols = c.Cols, c.Rows
	}
	return c
}

// body reads all that follows the head.
func (r *reader) body(values []int) (Content, error) {
	rows, err := r.findRows(values)
	if err == nil && !r.isSound {
		err = r.checkSizes(values) // before anything is allocated
	}
	if err != nil {
		return Content{}, err
	}
	c := r.sized(values)
	if r.Side > 0 {
		c.Rows, c.Cols = rows.rows, rows.cols // which Check holds to the side
	}
	if r.Cells != nil {
		if err := r.grid(&c, rows); err != nil {
			return c, err
		}
	}
	if err := r.lines(r.Tail, c.Numbers[len(c.Numbers)-r.tailLength():], tailLine); err != nil {
		return c, err
	}
	for i, list := range r.Lists {
		if err := r.list(list, &c, c.Lists[i]); err != nil {
			return c, err
		}
	}
	return c, nil
}

func (r *reader) list(list List, c *Content, lines [][]int) error {
	for i := range lines {
		if list.Counted && r.Rest.AtEnd() {
			return text.Say("The line of %s %d is missing: the first line promises %d.", "%[2]d번째 %[1]s 줄이 없어요. 첫 줄대로라면 %[3]d줄이어야 해요.", list.Name, i+1, len(lines))
		}
		place := func() text.Text { return listLine(list, i+1) }
		if err := r.numbers(list.Line, lines[i], place); err != nil {
			return err
		}
		for j, value := range lines[i] {
			if cause, ok := errors.AsType[text.Text](list.Line[j].check(value, c)); ok {
				return at(place(), cause)
			}
		}
	}
	return nil
}
