package naming

import (
	"cmp"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"escapebot/internal/lazy"
	"escapebot/solver"
)

// Naming is what some talk says about which problem is meant. It is empty if the talk names none.
type Naming struct {
	// Problems are the listed ones that it names. There are several if they share a title, or if the names disagree.
	Problems  []*solver.Problem
	Disagrees bool
	// Unlisted is the name of a problem that is not listed, as it was written.
	Unlisted string
	// Title and Next are a title and the number after it. That is a sequel's, unless the input begins with it.
	Title, Next string
}

// IsEmpty reports whether no problem is named.
func (n Naming) IsEmpty() bool { return n.Problems == nil && n.Unlisted == "" }

// Only returns the problem if one is named and nothing names another, and otherwise nil.
func (n Naming) Only() *solver.Problem {
	if len(n.Problems) != 1 || n.Unlisted != "" {
		return nil
	}
	return n.Problems[0]
}

// Named reads talk that holds no input, such as the name of a file or a thread. The first that names a problem decides.
func (x *Index) Named(talks ...string) (n Naming) {
	for i := 0; i < len(talks) && n.IsEmpty(); i++ {
		var plainWords strings.Builder
		for line := range strings.SplitSeq(norm.NFKC.String(talks[i]), "\n") {
			plainWords.WriteString(x.WithoutNames(line) + "\n")
		}
		n = x.NamedAmid(talks[i], plainWords.String())
	}
	return n.AsSequel()
}

// AsSequel takes the number after a title, if there is one, for a sequel's. A listed sequel is a title of its own.
func (n Naming) AsSequel() Naming {
	if n.Next != "" {
		n.Unlisted = cmp.Or(n.Unlisted, n.Title+" "+n.Next)
	}
	return n
}

// numberAbove may belong to a title on the next line.
var numberAbove = lazy.Regexp(`^\s*(\d{4,5})\s*\n`)

// NamedAmid reads talk that has an input in it. A number with nothing to mark it counts only among the plain words,
// which are those that are neither input nor taken out by WithoutNames.
func (x *Index) NamedAmid(talk, plainWords string) Naming {
	var mentions []mention
	for line := range strings.Lines(numberAbove().ReplaceAllString(norm.NFKC.String(talk), "$1 ")) {
		if mayBeTalk(line) {
			mentions = append(mentions, x.mentionsIn(strings.TrimRight(line, "\r\n"))...)
		}
	}
	for digits := range strings.FieldsFuncSeq(plainWords, func(r rune) bool { return r < '0' || r > '9' }) {
		if x.IsListedNumber(digits) {
			mentions = append(mentions, mention{kind: numbered, written: digits})
		}
	}
	return x.weigh(mentions)
}

// weigh takes the problems that all the mentions allow.
func (x *Index) weigh(mentions []mention) (n Naming) {
	for i, m := range mentions {
		if m.kind == numbered || m.kind == foreign {
			mentions[i].problems = m.numberAmid(mentions, x.entries)
		}
	}
	for i, m := range mentions {
		for _, other := range mentions {
			if m.isSWEALink() && len(other.problems) == 1 && other.problems[0].ID.Site() == solver.SWEA {
				mentions[i].problems = other.problems
			}
		}
	}
	mentions = slices.DeleteFunc(mentions, func(m mention) bool { return m.kind == nothing || m.kind == common })
	var agreed []*solver.Problem
	for _, m := range mentions {
		if m.problems == nil {
			n.Unlisted = cmp.Or(n.Unlisted, m.written)
		}
		if m.next != "" && n.Next == "" {
			n.Title, n.Next = m.written, m.next
		}
		for _, p := range m.problems {
			if slices.Contains(n.Problems, p) {
				continue
			}
			n.Problems = append(n.Problems, p)
			if !slices.ContainsFunc(mentions, func(other mention) bool { return !other.allows(p) }) {
				agreed = append(agreed, p)
			}
		}
	}
	if slices.ContainsFunc(mentions, func(m mention) bool { return m.kind != titled }) {
		n.Title, n.Next = "", "" // a number or a link has settled it
	} else if i := slices.IndexFunc(mentions, func(m mention) bool { return m.elsewhere != "" }); i >= 0 {
		n.Unlisted = mentions[i].elsewhere
	}
	if n.Disagrees = agreed == nil && n.Problems != nil; agreed != nil {
		n.Problems = agreed
	}
	return n
}

// numberAmid returns the listed problem that a number with no judge means, if there is one.
func (m mention) numberAmid(others []mention, listed []*solver.Entry) (meant []*solver.Problem) {
	for _, e := range listed {
		n, site := e.ID.Number(), e.ID.Site()
		isSpokenOf := func(other mention) bool {
			return other.kind != numbered && other.kind != foreign && slices.Contains(other.problems, e.Problem()) || other.isSWEALink() && site == solver.SWEA
		}
		switch {
		case n != number(m.written):
		case slices.ContainsFunc(others, isSpokenOf):
			return []*solver.Problem{e.Problem()}
		case m.kind == numbered && (site == solver.Baekjoon || n > highestAtBaekjoon):
			meant = []*solver.Problem{e.Problem()}
		}
	}
	return meant
}

func (m mention) isSWEALink() bool { return m.kind == certain && m.written == sweaHost }

// allows lets a title stand for its sequels too, as in "13549 숨바꼭질".
func (m mention) allows(p *solver.Problem) bool {
	isSequel := func(title string) bool { return strings.HasPrefix(squeeze(title), squeeze(m.written)) }
	return slices.Contains(m.problems, p) || m.kind == titled && slices.ContainsFunc(Titles(&p.Listing), isSequel)
}
