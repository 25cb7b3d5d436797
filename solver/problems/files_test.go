package problems_test

import (
	"bytes"
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode"

	"escapebot/internal/input/naming"
	"escapebot/internal/input/paste"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problemfile"
	"escapebot/solver/problems"
)

// It reads the folder, so that a file which no family lists is found too.
func TestEveryFileIsListedAndAnswersItsSamples(t *testing.T) {
	paths, _ := filepath.Glob("files/*/*")
	for _, path := range paths {
		id, _ := solver.ParseFileName(strings.TrimSuffix(filepath.Base(path), ".toml"))
		content, _ := os.ReadFile(path)
		f, err := problemfile.Parse(path, string(content))
		p := problems.Find(id)
		if err != nil || p == nil || f.Samples == nil {
			t.Fatalf("%s is not listed, or has no sample: %v", path, err)
		}
		for _, sample := range f.Samples {
			if input, err := p.Read(sample.Input); err != nil {
				t.Errorf("%s: %v", path, err)
			} else if got, err := input.Output(t.Context()); got != strings.TrimSpace(sample.Output) {
				t.Errorf("%s: got %q, %v; want %q", path, got, err, sample.Output)
			}
		}
		if _, err := f.Problem(t.Context()); err != nil && p.Line != "" {
			t.Errorf("a copy would not serve as someone's own file: %v", err)
		}
		for _, assumed := range slices.AppendSeq(f.Page.Unconfirmed, maps.Keys(f.Broken)) {
			if !strings.Contains(strings.ReplaceAll(f.Rules+"\n", ";", "\n"), "assume "+assumed+"\n") {
				t.Errorf("%s speaks of %q, which it does not assume", path, assumed)
			}
		}
	}
}

func TestEveryListingHasBothLanguagesAndItsOwnName(t *testing.T) {
	isHangul := func(r rune) bool { return unicode.Is(unicode.Hangul, r) }
	for _, e := range problems.Index.Listed() {
		l := e.Listing()
		for _, words := range []text.Text{l.Statement, l.Layout} {
			if english := words.In(text.English); (english == "") != (words.In(text.Korean) == "") || strings.ContainsFunc(english, isHangul) {
				t.Errorf("%s says %q", e.ID, english)
			}
		}
		if l.Title.In(text.Korean) == "" || !strings.ContainsFunc(l.Statement.In(text.Korean), isHangul) {
			t.Errorf("%s has no Korean", e.ID)
		}
		if slices.ContainsFunc(l.Common, func(title string) bool { return !slices.Contains(naming.Titles(l), title) }) {
			t.Errorf("%s has no such titles as %q", e.ID, l.Common)
		}
		if hasTwin := e.ID.Site() == solver.Baekjoon && problems.Find(solver.SWEA.Problem(e.ID.Number())) != nil; l.SharesNumber != hasTwin {
			t.Errorf("%s needs shares_number = %t", e.ID, hasTwin)
		}
	}
}

func TestTheAssignedProblemsAreAnswered(t *testing.T) {
	for line := range bytes.Lines(fixture.Shared(t, "cases/assigned.jsonl")) {
		var assigned struct {
			Problem       string
			Made, Samples []struct{ Input, Output string }
		}
		if err := json.Unmarshal(line, &assigned); err != nil {
			t.Fatal(err)
		}
		p, err := problems.Index.Lookup(assigned.Problem)
		if err != nil {
			t.Fatal(err)
		}
		for _, c := range append(assigned.Made, assigned.Samples...) {
			if got, err := fixture.Input(t, c.Input, p.ID).Output(t.Context()); got != strings.TrimSpace(c.Output) {
				t.Errorf("%s: got %q, %v; want %q for\n%s", p.ID, got, err, c.Output, c.Input)
			}
		}
	}
}

func TestAnUnnamedExampleIsOfferedItsOwnProblem(t *testing.T) {
	for _, p := range problems.Index.Reserves() {
		claim, err := paste.New(problems.Index, p.Example, 25).Identify(nil)
		q, _ := err.(paste.Question) //nolint:errorlint // Identify does not wrap it
		isOffered := slices.ContainsFunc(q.Listed(), func(n paste.Near) bool { return n.Problem() == p })
		if isOneNumber := len(strings.Fields(p.Example)) == 1; isOffered == isOneNumber && (err != nil || claim.Problem() != p) {
			t.Errorf("%s: got %v, and %d choices", p.ID, err, len(q.Choices))
		}
	}
}

func TestEachBridgeShowsWhatItBears(t *testing.T) {
	input, _ := problems.Find(1939).Read("3 3\n1 3 2\n1 2 9\n2 3 7\n1 3\n")
	s, err := input.Case(0).Answer(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	limits := map[int]string{}
	for _, link := range s.Replay.Scenes(0)[0].Chart.Map().Links {
		limits[link.From+link.To] = link.Cost
	}
	if want := map[int]string{0 + 1: "9", 1 + 2: "7"}; !maps.Equal(limits, want) {
		t.Errorf("got %v", limits)
	}
}
