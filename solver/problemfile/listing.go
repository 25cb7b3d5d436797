package problemfile

import (
	"cmp"
	"fmt"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/input/signature"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/grid/scenes"
	"escapebot/solver/rules"
)

// Listed is the tables that a file has once it is on the list. They count only there, so no stranger's file is drawn or told by them.
type Listed struct {
	Page   Page             `toml:"listing,omitempty"`
	Output Output           `toml:"output,omitempty"`
	Broken map[string]Words `toml:"broken,omitempty"` // by what is assumed, the note for an input that breaks it
	Story  Story            `toml:"story,omitzero"`
	Tiles  map[string]Tile  `toml:"tiles,omitempty"`
	Frozen *Frozen          `toml:"frozen,omitempty"`
}

// Page is what the judge's page says, in our own words.
type Page struct {
	KoreanTitle  string   `toml:"korean_title"`
	Aliases      []string `toml:"aliases,omitempty"`
	Common       []string `toml:"common,omitempty"`
	CodeTree     []string `toml:"codetree,omitempty"` // its title there, and the words in its link
	SharesNumber bool     `toml:"shares_number,omitempty"`
	Assigned     int      `toml:"assigned,omitempty"`
	Statement    Words    `toml:"statement"`
	Input        Words    `toml:"input,omitempty"`

	// Unconfirmed lists what is assumed only because the statement leaves it open.
	Unconfirmed []string `toml:"unconfirmed,omitempty"`

	Function      string `toml:"function,omitempty"` // as Java declares it
	SharesProcess bool   `toml:"shares_process,omitempty"`
}

// Listing returns what a listed file says of its problem. That takes no compiling.
func (f *File) Listing(id solver.ID) *solver.Listing {
	l := &solver.Listing{
		ID: id, Title: Words{f.Title, f.Page.KoreanTitle}.text(), Aliases: f.Page.Aliases, Assigned: f.Page.Assigned,
		Common: f.Page.Common, SharesNumber: f.Page.SharesNumber,
		Statement: f.Page.Statement.text(), Layout: f.Page.Input.text(), Line: strings.TrimSpace(f.Rules),
		Seconds: f.Seconds, MemoryMB: f.MemoryMB, SharesProcess: f.Page.SharesProcess,
	}
	if there := f.Page.CodeTree; len(there) == 2 {
		l.CodeTree = solver.CodeTree{Title: there[0], Slug: there[1]}
	}
	if len(f.Samples) > 0 {
		l.Example = f.Samples[0].text()
	}
	return l
}

// Tuning is what code adds to a listed file. Most files need none of it.
type Tuning struct {
	// Answer is for a problem that rules cannot answer. They then describe its input, and a search that the code may show.
	Answer func(line solver.Process) solver.Process

	Mistakes       solver.Catalogue // in place of those that are modelled for every line
	MoreMistakes   solver.Catalogue // before those
	TooSlowToModel bool             // a search with a mistake takes so long here that none is looked for
	Largest        func() []layout.Content

	// These are for a frozen layout, and the boards that are drawn by it.
	BrokenGuarantee func(layout.Content) text.Text // one that no `assume` can state
	Weights         map[layout.Symbol]int
	Repair          func(layout.Content)
	Playable        func(best solver.Moves) bool
}

// ListedProblem returns the problem of a listed file, which serves every request. The list's tests check its samples.
func (f *File) ListedProblem(id solver.ID, tuning Tuning) (*solver.Problem, error) {
	tiles := palette{own: f.Tiles}
	function, err := parseFunction(f.Page.Function, id.Site())
	if err != nil {
		return nil, f.source.refuse("listing.function", worded(err))
	}
	draft := solver.Problem{Listing: *f.Listing(id), Mistakes: tuning.Mistakes, Largest: tuning.Largest, OwnTerms: f.Story.summary}
	if draft.Out, err = f.Output.format(); err != nil {
		return nil, f.source.refuse("output.kind", worded(err))
	}
	story := f.Story.told(&tiles)
	story.Broken, story.Unconfirmed = map[string]text.Text{}, f.Page.Unconfirmed
	for assumed, note := range f.Broken {
		story.Broken[assumed] = note.text()
	}
	if f.Story.AsWritten {
		draft.Process = &solver.Process{Start: scenes.AsWritten}
	}
	if f.Frozen != nil {
		if draft.In, err = f.Frozen.layout(&tiles, tuning); err != nil {
			return nil, f.source.refuse("frozen", worded(err))
		}
		draft.Game, story.Order = f.Frozen.game(tuning), f.Frozen.Moves
	}
	if tiles.err != nil {
		return nil, f.source.refuse("tiles", worded(tiles.err))
	}
	p, err := rules.Listed(draft, function, story)
	if err != nil {
		return nil, f.source.refuseRules(f.Rules, worded(err))
	}
	if modelled := p.Mistakes; tuning.MoreMistakes != nil {
		p.Mistakes = func() []solver.Mistake { return append(tuning.MoreMistakes(), modelled()...) }
	}
	if example, err := p.Read(p.Example); err == nil && p.Game != nil && !example.Case(0).FitsEmoji() { // an example is that large only if every board is
		p.Game.Pad = nil
	}
	if tuning.TooSlowToModel {
		p.Mistakes = nil
	}
	if tuning.Answer != nil {
		p.Process, p.Shortcut, p.Line, p.Mistakes = new(tuning.Answer(*p.Process)), nil, "", tuning.Mistakes
	}
	return p, nil
}

// Output is how strictly a program's output is read, where the rules' own `print` does not tell.
type Output struct {
	Kind  string `toml:"kind"`
	None  string `toml:"none,omitempty"`  // what is printed when it cannot be done
	Least int    `toml:"least,omitempty"` // the lowest answer, if that is not 0
	Says  Words  `toml:"says,omitempty"`  // what the values are
}

func (o Output) format() (solver.Format, error) {
	switch o.Kind {
	case "":
		return nil, nil //nolint:nilnil // the rules choose
	case "number":
		return solver.Count{Else: o.None, Least: o.Least}, nil
	case "yes_no":
		return solver.YesNo{Yes: "1", No: "0"}, nil
	case "counted":
		return solver.Numbers{Length: func(count int) int { return 1 + count }, Layout: o.Says.text()}, nil
	case "table":
		return solver.NumberTable{Layout: o.Says.text()}, nil
	case "values":
		return solver.Values{Else: o.None, Layout: o.Says.text()}, nil
	default:
		return nil, fmt.Errorf("no output is of the kind %q", o.Kind)
	}
}

var javaTypes = map[string]signature.Type{
	"int": signature.Int, "String": signature.String, "int[]": signature.Ints, "String[]": signature.Strings,
	"int[][]": signature.IntGrid, "char[][]": signature.CharGrid, "String[][]": signature.StringGrid, "List<List<Integer>>": signature.IntLists,
}

// parseFunction reads "int solution(int n, int[][] edge)". A whole program has no function.
func parseFunction(declared string, site solver.Site) (f *signature.Function, err error) {
	words := strings.FieldsFunc(declared, func(r rune) bool { return strings.ContainsRune(" (,)", r) })
	for i := 0; i < len(words); i += 2 {
		kind, isKnown := javaTypes[words[i]]
		switch {
		case !isKnown || i+1 == len(words):
			return nil, fmt.Errorf("%q is no type that is followed by a name", words[i])
		case f == nil:
			f = &signature.Function{Name: words[1], Returns: kind, Method: site == solver.LeetCode}
		default:
			f.Params = append(f.Params, kind.Named(words[i+1]))
		}
	}
	return f, nil
}

// chosen looks up the word that a key has.
func chosen[T any](among map[string]T, key, word string, err *error) T {
	value, isKnown := among[word]
	if !isKnown {
		*err = cmp.Or(*err, fmt.Errorf("%s cannot be %q", key, word))
	}
	return value
}
