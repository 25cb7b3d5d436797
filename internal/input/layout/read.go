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
func (in Input) Whole() bool { return !in.Bare && !in.Unsized }

// Exact reports whether the input is written as the judge's are, line breaks aside.
func (in Input) Exact() bool { return in.Whole() && !in.Respelled }

// Read takes one input from the start of a text that holds nothing but data, with its literals
// as PlainLiterals leaves them. Its errors are worded for the user.
func (g *Layout) Read(from Cursor) (Input, error) {
	in, err := g.read(from)
	if err == nil && g.CheckInput != nil {
		err = g.CheckInput(in)
	}
	return in, err
}

func (g *Layout) read(from Cursor) (Input, error) {
	from, _ = from.Skip()
	if g.LacksSizeLine(from) {
		r := g.newReader(from)
		r.Unsized, r.Bare = true, g.Cases != One
		err := r.oneCase()
		if err == nil && g.Wrapped && startsWithSizes(from, r.Input.Cases[0]) {
			err = rowOrSizes
		}
		return r.Input, err
	}
	r := g.newReader(from)
	err := r.input()
	if (err != nil || r.Rest.Peek() != "") && g.startsSquare(from) {
		r = g.newReader(from)
		r.Square = true
		err := r.oneCase()
		return r.Input, err
	}
	if err == nil {
		return r.Input, nil
	}
	if r.isOblong && g.readsSwapped(from) {
		refusal := sizesSwapped(g.Head[len(g.Head)-1])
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
	return g.Oblong() && r.input() == nil && r.Rest.Peek() == ""
}

// Oblong reports whether rows and columns are given apart.
func (g *Layout) Oblong() bool {
	return g.hasField(func(f Field) bool { return f.Role == IsCols })
}

func (g *Layout) sizesDiffer(values []int) bool {
	var byRole [IsLayers + 1]int
	for field := range g.Fields() {
		byRole[field.Role], values = values[0], values[1:]
	}
	return byRole[IsRows] != byRole[IsCols]
}

func (g *Layout) hasField(is func(Field) bool) bool {
	for field := range g.Fields() {
		if is(field) {
			return true
		}
	}
	return false
}

type reader struct {
	*Layout
	Input
	swap     bool // take the rows for the columns
	started  bool // a line has been read
	several  bool // the input has more than one case
	isOblong bool // the sizes of some case would be others if they were swapped

	overlong error // what is wrong if the first line, with a number or two over, was not flattened after all
}

func (g *Layout) newReader(from Cursor) *reader {
	return &reader{Layout: g, Input: Input{Rest: from}}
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
	default:
		return r.oneCase()
	}
}

// MostCases bounds an input where the judge states no bound. A case takes far more memory than its text.
const MostCases = 100_000

func (r *reader) countedCases() error {
	field := Field{Name: "T", Least: 1, Most: cmp.Or(r.MaxCases, MostCases)}
	numbers, err := r.numbers(Line{field}, countLine)
	if err != nil {
		return err
	}
	count := numbers[0]
	if err := field.check(count); err != nil {
		return err
	}
	for len(r.Input.Cases) < count {
		if r.Rest.AtEnd() {
			r.several = false
			return casesMissing(count, len(r.Input.Cases))
		}
		err := r.oneCase()
		r.several = count > 1 && r.Headed
		if err != nil {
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
	return tooManyCases
}

// closingZero takes the size of 0 that ends the cases, if that comes next.
func (r *reader) closingZero() bool {
	rest, closes, isShort := r.Rest, false, false
	for _, field := range slices.Concat(r.Head...) {
		word, after := rest.Next()
		if isShort = !IsInteger(word); isShort {
			break
		}
		rest, closes = after, closes || word == "0" && field.Role.IsSize()
	}
	if !closes || rest.Peek() != "" && !r.Flattened {
		return false
	}
	r.Rest, r.Respelled = rest, r.Respelled || isShort
	return true
}

func (r *reader) oneCase() error {
	values, err := r.head()
	if err != nil {
		return err
	}
	c, err := r.body(values)
	if err != nil {
		return err
	}
	if err := r.Validate(c); err != nil {
		if r.Cells != nil && r.Lists == nil && r.StartsWithRow(r.Rest, c) {
			return text.SurplusRow(c.Rows * c.Layers) // what is missing may be in the rows that are left
		}
		return err
	}
	r.Input.Cases = append(r.Input.Cases, c)
	return nil
}

// head returns a value for every field. Those that are not written before the grid are 0.
func (r *reader) head() (values []int, err error) {
	if r.Unsized {
		return r.zeros(), nil
	}
	if r.Square {
		word, rest := r.Rest.Word()
		side, _ := Integer(word)
		r.Rest, r.Headed = rest, true
		return []int{side, side}, nil
	}
	for _, line := range r.Head {
		numbers, err := r.numbers(line, headLine)
		if err != nil {
			return nil, err
		}
		values = append(values, numbers...)
	}
	r.Headed = true
	return append(values, r.zeros()[len(values):]...), nil
}

func (g *Layout) zeros() (values []int) {
	for range g.Fields() {
		values = append(values, 0)
	}
	return values
}

// body reads all that follows the head.
func (r *reader) body(values []int) (Content, error) {
	r.isOblong = r.isOblong || r.sizesDiffer(values)
	rows, err := r.findRows(values)
	if err != nil {
		return Content{}, err
	}
	// The ranges come before anything is allocated.
	if err := r.checkSizes(values); err != nil {
		return Content{}, err
	}
	c := r.Blank(values)
	if r.swap {
		c.Rows, c.Cols = c.Cols, c.Rows
	}
	if r.Side > 0 {
		c.Rows, c.Cols = rows.rows, rows.cols // which Check holds to the side
	}
	if r.Cells != nil {
		if err := r.grid(&c, rows); err != nil {
			return c, err
		}
	}
	if err := r.tail(&c); err != nil {
		return c, err
	}
	for i, list := range r.Lists {
		if err := r.list(list, c, c.Lists[i]); err != nil {
			return c, err
		}
	}
	return c, nil
}

func (r *reader) tail(c *Content) error {
	unread := c.Numbers[len(c.Numbers)-len(slices.Concat(r.Tail...)):]
	for _, line := range r.Tail {
		numbers, err := r.numbers(line, tailLine)
		if err != nil {
			return err
		}
		unread = unread[copy(unread, numbers):]
	}
	return nil
}

func (r *reader) list(list List, c Content, lines [][]int) error {
	for i := range lines {
		if list.Counted && r.Rest.AtEnd() {
			return linesMissing(list.Name, len(lines), i)
		}
		place := func() text.Text { return listLine(list, i+1) }
		numbers, err := r.numbers(list.Line, place)
		if err != nil {
			return err
		}
		for j, field := range list.Line {
			if cause, ok := errors.AsType[text.Text](field.Within(c).check(numbers[j])); ok {
				return at(place(), cause)
			}
		}
		copy(lines[i], numbers)
	}
	return nil
}
