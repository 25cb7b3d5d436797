package solver

// Entry is a problem's place on the list. Its file is parsed only for its Listing, and compiled only for its Problem.
type Entry struct {
	ID      ID
	Listing func() *Listing
	Problem func() *Problem

	// HasOwnLayout is false where the layout is only what a line's `input` says, which takes any symbols and numbers.
	HasOwnLayout func() bool
}

// Entry returns that of a problem which is code.
func (p *Problem) Entry() *Entry {
	return &Entry{p.ID, func() *Listing { return &p.Listing }, func() *Problem { return p }, func() bool { return true }}
}

// Compiled returns the entries' problems.
func Compiled(entries []*Entry) (problems []*Problem) {
	for _, e := range entries {
		problems = append(problems, e.Problem())
	}
	return problems
}
