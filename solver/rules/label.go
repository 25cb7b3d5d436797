package rules

import (
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
)

// label is what stands before the output of a case. For no case in particular, it has its names in place of their values.
func (c *compiled) label(nth int, of layout.Content) string {
	var label strings.Builder
	for _, part := range c.Label {
		switch label.WriteString(part.Text); {
		case part.Name == nil:
		case part.Name.Is("case"):
			label.WriteString(formula.Int(nth).String())
		case of.Layers == 0:
			label.WriteString(part.Name.Source)
		default:
			term := board.NamesOf(c.Rules, of).Of(part.Name)(part.Name.Root.Name)
			label.WriteString(term.Value().String())
		}
	}
	return label.String()
}
