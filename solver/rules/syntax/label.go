package syntax

import (
	"cmp"
	"strings"
	"unicode/utf8"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/formula"
)

// LabelPart is a piece of the text that stands before each case's output, and the name whose value follows it.
type LabelPart struct {
	Text string
	Name *formula.Formula // nil at the end
}

func (p *parser) label(source string) error {
	rest, isQuoted := unquote(source)
	if !isQuoted || !isPrintable(rest) || utf8.RuneCountInString(rest) > maxElse {
		return badLabel
	}
	for {
		before, after, hasName := strings.Cut(rest, "{")
		if !hasName {
			p.Label = append(p.Label, LabelPart{Text: rest})
			return nil
		}
		name, after, isClosed := strings.Cut(after, "}")
		if list := p.Input.Find(name); !isClosed || !isName(name) || list != nil && list.Shape != layout.Single || p.Loop != nil && name == p.Loop.Name {
			return badLabel
		}
		f, err := p.formula(name, "case")
		if err != nil || f.Uses("places") || f.Root.Op != formula.Named {
			return cmp.Or(err, error(badLabel))
		}
		p.Label, rest = append(p.Label, LabelPart{before, f}), after
	}
}
