package solver

import (
	"math"
	"strconv"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
)

// Listing is what a problem's page says. A problem by rules has only a title, a statement and its line.
type Listing struct {
	ID        ID
	Title     text.Text
	Part      int      // its number in a series of problems that share the title, or 0
	Aliases   []string // its other titles, here or at other judges
	Common    []string // those of its titles that people also say of other things, and that so name nothing alone
	CodeTree  CodeTree
	Assigned  int // by how many study groups, of those that were looked at
	Statement text.Text
	Layout    text.Text // of its input, where the rules' `input` would say too little
	Line      string    // its rules, if it is not code
	Example   string    // an input of our own

	Label    func(nth int, c layout.Content) string // what comes before the output of a case, counted from 1; may be nil
	Limit    int                                    // the most moves that count; 0 for any number
	Seconds  int                                    // the judge's time limit for C++, or 0 if that is not known
	MemoryMB int                                    // its memory limit, or 0 if that is not known

	Site          *Site // whose way of running code applies, if the problem has no ID to tell
	SharesNumber  bool  // it is Baekjoon's, and another judge's listed problem has its number
	SharesProcess bool  // its function is called for several tests in one process, though its judge does not always do so
}

// CodeTree is what that site calls a problem, if it has the same one.
type CodeTree struct {
	Title string
	Slug  string // in its link
}

// JudgedAt returns the site whose way of running code applies, if that is known.
func (l *Listing) JudgedAt() (site Site, known bool) {
	if l.Site != nil {
		return *l.Site, true
	}
	return l.ID.Site(), l.ID > 0
}

// NoLimit is the limit of a search that may take any number of moves.
const NoLimit = math.MaxInt

// Name is the title with the ID. A problem by rules has only its title.
func (l *Listing) Name() text.Text {
	if l.ID == 0 {
		return l.Title
	}
	return text.ProblemName(l.Title, l.FullID())
}

// FullID is the ID, with its judge wherever that could be in doubt.
func (l *Listing) FullID() string {
	if l.SharesNumber {
		return l.ID.Site().String() + ":" + l.ID.String()
	}
	return l.ID.String()
}

// Listed is the title as it stands beside other problems'.
func (l *Listing) Listed() text.Text {
	if l.Part == 0 {
		return l.Title
	}
	return text.Join(" ", l.Title, text.Verbatim(strconv.Itoa(l.Part)))
}

// MostMoves is the limit, or NoLimit.
func (l *Listing) MostMoves() int {
	if l.Limit == 0 {
		return NoLimit
	}
	return l.Limit
}
