package program

import (
	"slices"
	"strings"

	"escapebot/internal/lazy"
)

// outline is the functions of some code, but for those within others.
type outline struct {
	*syntax
	bare        string
	definitions []definition
}

// definition is a function as the code has it.
type definition struct {
	class, name string // the class is "" outside any
	returns     string // the last word of its type
	params      []string
	start, body int // the body begins after the parameters
	end         int
}

var classHead = lazy.Regexp(`\b(?:class|struct|record|enum|interface)\s+(` + identifier + `)`)

func (s *syntax) outline(code string) outline {
	o, pattern := outline{syntax: s, bare: s.bare(code)}, s.function()
	type class struct {
		name       string
		start, end int
	}
	var classes []class
	for _, at := range classHead().FindAllStringSubmatchIndex(o.bare, maxDefinitions) {
		classes = append(classes, class{o.bare[at[2]:at[3]], at[0], s.blockEnd(o.bare, at[0], at[1])})
	}
	last := 0
	for _, at := range pattern.FindAllStringSubmatchIndex(o.bare, -1) {
		if at[0] < last || len(o.definitions) == maxDefinitions {
			continue
		}
		group := func(name string) string { return string(pattern.ExpandString(nil, "${"+name+"}", o.bare, at)) }
		d := definition{name: group("name"), returns: group("returns"), start: at[0], body: closing(o.bare, at[1]-1)}
		d.params, d.end = splitOutside(strings.TrimSuffix(o.bare[at[1]:d.body], ")")), s.blockEnd(o.bare, d.start, d.body)
		if last = d.end; d.end == d.body && !strings.HasPrefix(strings.TrimSpace(o.bare[d.end:]), "=>") {
			continue // a variable, or only a declaration
		}
		for _, c := range classes {
			if c.start < d.start && d.start < c.end {
				d.class = c.name
			}
		}
		if s.indented && len(d.params) > 0 && d.params[0] == "self" {
			d.params = d.params[1:]
		}
		o.definitions = append(o.definitions, d)
	}
	return o
}

// maxDefinitions bounds the work on a stranger's code.
const maxDefinitions = 200

// named returns the first function of a name that has so many parameters.
func (o outline) named(name string, params int) (definition, bool) {
	i := slices.IndexFunc(o.definitions, func(d definition) bool { return d.name == name && len(d.params) == params })
	if i < 0 {
		return definition{}, false
	}
	return o.definitions[i], true
}

// entry returns the function that a judge would call with so many arguments, if the code has one.
func (o outline) entry(arguments int) (definition, bool) {
	hasMain := slices.ContainsFunc(o.definitions, func(d definition) bool { return d.name == "main" })
	helpers, called := o.helpers(), o.calledAtStart()
	var best definition
	bestScore := 0
	for _, d := range o.definitions {
		isKnown := d.name == "solution" || d.class == "Solution"
		if d.name == "main" || strings.HasPrefix(d.name, "__") || len(d.params) == 0 || !isKnown && (hasMain || called[d.name]) {
			continue
		}
		score := 1
		for _, sign := range []bool{d.name == "solution", !helpers[d.name], d.class == "Solution", len(d.params) == arguments} { // the weightiest first
			if score *= 2; sign {
				score++
			}
		}
		if score > bestScore {
			best, bestScore = d, score
		}
	}
	return best, bestScore > 0
}

// helpers are the names that a function of another name uses, unless that is main.
func (o outline) helpers() map[string]bool {
	used := map[string]bool{}
	for _, user := range o.definitions {
		for _, word := range words().FindAllString(o.bare[user.body:user.end], -1) {
			used[word] = used[word] || word != user.name && user.name != "main"
		}
	}
	return used
}

// calledAtStart are the functions that the code calls as it starts, and not only to print what they return.
func (o outline) calledAtStart() map[string]bool {
	called := map[string]bool{}
	for line := range strings.Lines(o.outside()) {
		name, _, isCall := strings.Cut(strings.TrimSpace(line), "(")
		called[name] = called[name] || isCall
	}
	return called
}

var words = lazy.Regexp(identifier)

// outside is the code with a ; in place of each function.
func (o outline) outside() string {
	var rest strings.Builder
	from := 0
	for _, d := range o.definitions {
		rest.WriteString(o.bare[from:d.start] + ";\n")
		from = d.end
	}
	return rest.String() + o.bare[from:]
}

// declared parts a parameter or a variable into its type and its name. Brackets after the name go to the type.
func declared(declaration string) (kind, name string) {
	declaration, _, _ = strings.Cut(declaration, "=")
	parts := typeAndName().FindStringSubmatch(declaration)
	if parts == nil {
		return "", ""
	}
	return strings.TrimSpace(strings.TrimPrefix(parts[1], "final ")) + parts[3], parts[2]
}

var typeAndName = lazy.Regexp(`(?s)^(.*?)(` + identifier + `)\s*((?:\[[^\[\]]*\]\s*)*)(?:\(.*)?$`)
