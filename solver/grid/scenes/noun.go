package scenes

import (
	"cmp"
	"strings"

	"escapebot/internal/text"
)

// Noun is a word that is counted.
type Noun struct {
	One, Many, Korean string
	Counter           string // the Korean word after a number of them, if that is not 개
}

// The usual ones.
var (
	Region = Noun{One: "region", Many: "regions", Korean: "영역"}
	Node   = Noun{One: "node", Many: "nodes", Korean: "정점"}
	Link   = Noun{One: "link", Many: "links", Korean: "간선"}
	State  = Noun{One: "state", Many: "states", Korean: "상태"}
	Minute = Noun{One: "minute", Many: "minutes", Korean: "분"}
)

func (n Noun) capitalised() string { return strings.ToUpper(n.One[:1]) + n.One[1:] }

// Count is "3 islands".
func (n Noun) Count(things int) text.Text {
	return text.Counted(things, "%d "+n.One, "%d "+n.Many, n.Korean+" %d"+cmp.Or(n.Counter, "개"))
}

// Numbered is "city 3".
func (n Noun) Numbered(number int) text.Text {
	return text.Say("%[1]s %[3]d", "%[3]d번 %[2]s", n.One, n.Korean, number)
}

// Nth is "Island 2 of 3".
func (n Noun) Nth(thing, total int) text.Text {
	return text.Say("%[1]s %[3]d of %[4]d", "%[2]s %[3]d/%[4]d", n.capitalised(), n.Korean, thing, total)
}

// Time is "3 minutes".
func (n Noun) Time(ticks int) text.Text {
	return text.Counted(ticks, "%d "+n.One, "%d "+n.Many, "%d"+n.Korean)
}

// Clock is "Minute 2 of 3".
func (n Noun) Clock(tick, total int) text.Text {
	return text.Say("%[1]s %[3]d of %[4]d", "%[3]d%[2]s째 (총 %[4]d%[2]s)", n.capitalised(), n.Korean, tick, total)
}
