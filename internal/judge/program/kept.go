package program

import (
	"regexp"
	"slices"
	"strings"

	"escapebot/internal/lazy"
)

// maxKept is how many names are worth showing.
const maxKept = 5

// These bound the work on a stranger's code.
const maxVariables, maxUses, longestUse = 40, 40, 200

var (
	// cached matches a Python function that remembers its results.
	cached = lazy.Regexp(`@(?:functools\.)?(?:lru_)?cache\b`)
	// localStatic matches a variable of a C++ function that outlives the call.
	localStatic = lazy.Regexp(`\bstatic\s+([^;]*);`)
)

// kept returns the variables that outlive a call, and that a function changes. They are the likely reason why a later call fails.
func (o outline) kept() (names []string) {
	var inside strings.Builder
	for _, d := range o.definitions {
		inside.WriteString(o.bare[d.body:d.end] + "\n")
	}
	for _, name := range o.lasting(inside.String()) {
		if name != "" && len(names) < maxKept && !slices.Contains(names, name) && changes(inside.String(), name) {
			names = append(names, name)
		}
	}
	if cache := cached().FindString(o.outside()); cache != "" {
		names = append(names, cache)
	}
	return names
}

// lasting lists the globals, the static and class variables, and Python's default arguments, which are made only once.
func (o outline) lasting(inside string) (names []string) {
	outside := o.outside()
	if o.syntax == cppSyntax { // each call has an object of its own
		outside = withoutFields(outside)
	}
	for _, found := range slices.Concat(o.variable().FindAllStringSubmatch(outside, maxVariables), localStatic().FindAllStringSubmatch(inside, maxVariables)) {
		for _, item := range splitOutside(found[len(found)-1]) {
			_, name := declared(item)
			names = append(names, name)
		}
	}
	for _, d := range o.definitions {
		for _, param := range d.params {
			if name, value, _ := strings.Cut(param, "="); o.indented && strings.ContainsAny(value, "[{(") {
				names = append(names, words().FindString(name))
			}
		}
	}
	return names[:min(len(names), maxVariables)]
}

// withoutFields leaves only the static members of each class.
func withoutFields(outside string) string {
	for range maxDefinitions {
		at := classHead().FindStringIndex(outside)
		if at == nil {
			break
		}
		end := cppSyntax.blockEnd(outside, at[0], at[1])
		outside = outside[:at[0]] + strings.Join(localStatic().FindAllString(outside[at[1]:end], -1), "") + outside[end:]
	}
	return outside
}

// changes reports whether some code adds to a variable, or sets a part of it, and never starts it afresh.
func changes(code, name string) (changed bool) {
	uses := regexp.MustCompile(`(\+\+|--|(?:heappush|memset|fill)\s*\([&\s]*|^|[^\pL\pN_$])(?:self\.)?` + regexp.QuoteMeta(name) + `\b`)
	for _, at := range uses.FindAllStringSubmatchIndex(code, maxUses) {
		before, after := code[at[2]:at[3]], code[at[1]:min(len(code), at[1]+longestUse)]
		if set := setsWhole().FindStringSubmatch(after); set != nil {
			if value := strings.TrimSpace(set[1]); !strings.EqualFold(value, "true") && !slices.Contains(words().FindAllString(value, -1), name) {
				return false
			}
			changed = true
		}
		if strings.HasPrefix(before, "memset") || strings.HasPrefix(before, "fill") || clears().MatchString(after) {
			return false
		}
		changed = changed || before == "++" || before == "--" || strings.HasPrefix(before, "heappush") || updates().MatchString(after)
	}
	return changed
}

// These match what follows a variable's name.
var (
	setsWhole = lazy.Regexp(`^\s*=([^=;\n][^;\n]*)`)
	clears    = lazy.Regexp(`^\s*\.\s*(?:clear|assign|fill)\s*\(`)
	updates   = lazy.Regexp(`^(?:\s*\[(?:[^\[\]]|\[[^\[\]]*\])*\])*\s*(?:(?:[-+*/|&^%]|//)?=[^=]|\+\+|--|` +
		`\.\s*(?:add|append|push|emplace|insert|put|set|offer|enqueue|update|extend|merge|compute|unshift)\w*\s*\()`)
)
