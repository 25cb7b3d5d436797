package diagnose

import (
	"embed"
	"fmt"
	"strings"

	"escapebot/internal/text"
	"escapebot/solver"
)

// Version numbers a release of the sets. Buttons name one, so a released
// version's files never change: raise Latest before generating different ones.
// A version has files only for the problems whose sets are new in it.
type Version uint8

// Latest is the version that is handed out.
const Latest Version = 3

//go:generate go run ./search

//go:embed sets
var sets embed.FS

// Path is where a set's boards are kept, relative to this package.
func Path(v Version, id solver.ID) string { return fmt.Sprintf("sets/%d/%s.txt", v, id.FileName()) }

// Set returns a few small inputs that expose the known mistakes on a problem, and tell them from
// each other and from other slips. From version 2, the first is an easy one.
func Set(v Version, p *solver.Problem) ([]solver.Input, error) {
	file, err := sets.ReadFile(Path(v, p.ID))
	if err != nil && 1 < v && v <= Latest {
		return Set(v-1, p)
	} else if err != nil {
		return nil, text.Say("There are no counterexamples for “%s”.", "‘%s’ 문제의 반례는 준비되어 있지 않아요.", p.Name())
	}
	var set []solver.Input
	written, separator := string(file), "\n\n"
	if ruled, isRuled := strings.CutPrefix(written, rule); isRuled {
		written, separator = ruled, rule
	}
	for input := range strings.SplitSeq(written, separator) {
		in, err := p.Read(input)
		if err != nil {
			return nil, err
		}
		set = append(set, in)
	}
	return set, nil
}

// rule stands before each input of a set in which a blank line cannot part them.
const rule = "-----\n"

// Written is a set as its file has it.
func Written(set []solver.Input) string {
	var inputs []string
	for _, input := range set {
		inputs = append(inputs, input.Text())
	}
	if strings.Contains(strings.Join(inputs, ""), "\n\n") {
		return rule + strings.Join(inputs, rule)
	}
	return strings.Join(inputs, "\n")
}
