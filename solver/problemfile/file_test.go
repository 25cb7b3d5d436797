package problemfile_test

import (
	_ "embed"
	"errors"
	"slices"
	"strings"
	"testing"

	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problemfile"
)

//go:embed testdata/pinned.toml
var pinned string

func TestThePinnedFileIsRead(t *testing.T) {
	for _, content := range []string{pinned, "\uFEFF" + strings.ReplaceAll(pinned, "\n", "\r\n")} {
		f, err := problemfile.Parse("pinned.toml", content)
		if err != nil || !f.Guessed {
			t.Fatalf("got %+v, %v", f, err)
		}
		p, err := f.Problem(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if site, _ := p.JudgedAt(); p.Title != text.Verbatim("Muddy field") || site != solver.SWEA || p.Seconds != 10 || p.MemoryMB != 256 || p.Example != "1\n2\n04\n80\n" {
			t.Errorf("got %+v", p.Listing)
		}
	}
}

func TestAFileSurvivesBeingWritten(t *testing.T) {
	f := problemfile.File{
		Title: "a \"b\" '''\n[[samples]]", Rules: "wall \"\\\\\"\nprint '''", Judge: "swea", Seconds: 2,
		Samples: []problemfile.Sample{{Input: "\n 1 \r\n\"\"\"\\\x00", Output: "불\n"}, {Input: "1"}},
	}
	written, err := f.Marshal()
	if err != nil {
		t.Fatal(err)
	}
	got, err := problemfile.Parse("", string(written))
	if err != nil || got.Title != f.Title || got.Rules != f.Rules || got.Judge != f.Judge || got.Seconds != 2 || !slices.Equal(got.Samples, f.Samples) {
		t.Errorf("got %+v, %v from\n%s", got, err, written)
	}
}

func TestAFileIsWrittenWithoutTheKeysThatItDoesNotUse(t *testing.T) {
	if written, err := (&problemfile.File{Title: "Gap"}).Marshal(); err != nil || string(written) != "title = 'Gap'\n" {
		t.Errorf("got %q, %v", written, err)
	}
}

func TestARefusalHasItsFileLineAndCause(t *testing.T) {
	for _, c := range []struct{ old, changed, want string }{
		{"seconds = 10", "secnds = 10", "mine.toml:9: A problem file has no key `secnds`."},
		{`output = "#1 4"`, `answer = "#1 4"`, "mine.toml:14: A problem file has no key `samples.answer`."},
		{"seconds = 10", `seconds = "10"`, "mine.toml:9: `seconds` has the wrong kind of value."},
		{"seconds = 10", "seconds = -1", "mine.toml:9: `seconds` must be from 1 to 600."},
		{"memory_mb = 256", "memory_mb = 99999", "mine.toml:10: `memory_mb` must be from 1 to 8192."},
		{"seconds = 10", "seconds 10", "mine.toml:9: This line cannot be read: "},
		{`"swea"`, `"uva"`, "mine.toml:8: I know no judge called `uva`."},
		{`"swea"`, `9`, "mine.toml:8: "},
		{`title = "Muddy field"`, "", "mine.toml: The problem needs a title"},
		{"assume 0 <= cell", "assumr 0 <= cell", "mine.toml:5: In the rule `assumr 0 <= cell <= 9`"},
		{"cost next", "cost nxt", "mine.toml:4: In the rule `cost nxt`"},
		{`input = "1\n2\n04\n80\n"`, "", "mine.toml:12: Sample 1 has no `input`."},
		{"991\n", "", "mine.toml:17: The rules cannot read sample 2."},
		{"#2 3", "#2 4", "mine.toml:27: For sample 2, the rules print `#1 1 #2 3`, but its output is `#1 1 #2 4`."},
		{"#2 3", "3", "mine.toml:27: For sample 2"},
		{"cost next", "cost 4 / next", "mine.toml:13: The rules cannot "},
	} {
		f, err := problemfile.Parse("mine.toml", strings.Replace(pinned, c.old, c.changed, 1))
		if err == nil {
			_, err = f.Problem(t.Context())
		}
		refusal, _ := errors.AsType[text.Text](err)
		if korean := refusal.In(text.Korean); !strings.HasPrefix(refusal.Error(), c.want) || strings.Contains(korean, "%!") || korean == refusal.Error() {
			t.Errorf("%s: got %v\n%s", c.changed, err, korean)
		}
	}
}

func TestASampleMayHaveAnyRightOutput(t *testing.T) {
	f := problemfile.File{Title: "Corner", Rules: "print route", Samples: []problemfile.Sample{{Input: "S.\n.G", Output: "RD"}}}
	if _, err := f.Problem(t.Context()); err != nil {
		t.Error(err)
	}
}

func TestRulesThatOnlyDescribeTheInputStillMakeInputs(t *testing.T) {
	for _, line := range []string{"", "input rows cols grid"} {
		f := problemfile.File{Title: "Count", Rules: line, Samples: []problemfile.Sample{{Input: "2 3\n.#.\n...\n", Output: "77"}}}
		if _, err := f.Problem(t.Context()); err == nil {
			t.Errorf("%q answers the problem", line)
		}
		if p, err := f.Maker(t.Context(), false); err != nil || p.Title != text.Verbatim("Count") {
			t.Errorf("%q: %v", line, err)
		}
	}
}

func TestRulesAnswerBesideAcceptedCodeOnlyIfTheyPrint(t *testing.T) {
	for line, want := range map[string][2]bool{
		"input nodes M E[M](a b); link a - b; assume nodes < 9": {}, "wall D": {true, false}, "출력 moves": {true, true}, "wal D": {},
	} {
		if f := (problemfile.File{Rules: line}); f.Answers(false) != want[0] || f.Answers(true) != want[1] {
			t.Errorf("%s: %t alone, and %t beside code", line, f.Answers(false), f.Answers(true))
		}
	}
}

func TestGuessedLimitsAreNoGroundEvenWhereTheRulesAnswer(t *testing.T) {
	for _, isGuessed := range []bool{false, true} {
		f := problemfile.File{Rules: "input N; var x = 0; move set x = x + 1; until x == N; assume 1 <= N <= 9", Guessed: isGuessed}
		if p, err := f.Maker(t.Context(), true); err != nil || p.Assumed == isGuessed {
			t.Errorf("guessed %t: got %v", isGuessed, err)
		}
	}
}
