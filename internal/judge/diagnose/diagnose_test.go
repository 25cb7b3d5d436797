package diagnose

import (
	"context"
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"escapebot/internal/input/paste"
	"escapebot/internal/testkit/contestant"
	"escapebot/internal/testkit/contestant/slips"
	"escapebot/internal/testkit/fixture"
	"escapebot/internal/text"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func hang(string) string { panic(slips.ErrHang) }

func latest(t testing.TB, p *solver.Problem) []solver.Input {
	t.Helper()
	set, err := Set(Latest, p)
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// run judges a program on each test. A panic is its crash.
func run(t testing.TB, inputs []solver.Input, program func(input string) string) (results []Result) {
	t.Helper()
	for _, in := range inputs {
		r := Run{Input: in, Symptom: solver.Crashed}
		func() {
			defer func() {
				if err, _ := recover().(error); errors.Is(err, slips.ErrHang) {
					r.Symptom = solver.TimedOut
				}
			}()
			r.Printed, r.Symptom = program(in.Text()), solver.Answered
		}()
		var err error
		if r.Answers, err = paste.Outputs(r.Printed, in); err != nil && r.Symptom == solver.Answered {
			r.Symptom = solver.Garbled
		}
		result, err := Judge(t.Context(), r)
		if err != nil {
			t.Fatal(err)
		}
		results = append(results, result)
	}
	return results
}

func diagnosis(t testing.TB, results []Result) Diagnosis {
	t.Helper()
	d, err := Diagnose(t.Context(), results)
	if err != nil {
		t.Fatal(err)
	}
	return d
}

func titles(mistakes []solver.Mistake) (causes []string) {
	for _, m := range mistakes {
		causes = append(causes, m.Cause.Error())
	}
	return causes
}

func TestASymptomIsNotTakenForACause(t *testing.T) {
	right := contestant.Right
	// unless is right for a problem, but where something holds of the input.
	unless := func(id solver.ID, holds func(solver.Input) bool, wrong func(input string) string) func(string) string {
		return func(input string) string {
			if in, _ := problems.Find(id).Read(input); holds(in) {
				return wrong(input)
			}
			return right(int(id))(input)
		}
	}
	says := func(output string) func(string) string { return func(string) string { return output } }
	crash := func(string) string { panic("index out of range") }
	oblong := func(in solver.Input) bool { return in.Cases[0].Rows != in.Cases[0].Cols }
	large := func(in solver.Input) bool { return in.Cases[0].Area() > 30 }
	for _, c := range []struct {
		id      solver.ID
		program func(string) string
		want    Advice
	}{
		{13460, says("-1"), sameOutput.For(text.ByPrinting)},
		{2178, says("hello"), sameOutput.For(text.ByPrinting)},
		{13460, says(""), printsNothing.For(text.ByPrinting)},
		{13460, hang, hangsOnEasiest.For(text.ByPrinting)},
		{13460, crash, alwaysCrashes.For(text.ByPrinting)},
		{13460, unless(13460, oblong, crash), onlyOblongFailText},
		{16236, unless(16236, large, crash), sometimesCrashes},
		{16236, unless(16236, large, hang), hangsOnSmall},
		{16236, unless(16236, large, says("")), sometimesSilent.For(text.ByPrinting)},
		{16236, unless(16236, large, says("None")), WrongFormat(text.ByPrinting, text.Text{})},
		{15644, func(input string) string { return "3 4\n" + right(15644)(input) }, ExtraLines},
		{2667, func(input string) string { return "reading\n" + right(2667)(input) }, ExtraLines},
		{13460, right(13459), RightForSibling(problems.Find(13459).Name())},
		{15644, right(13460), RightForSibling(problems.Find(13460).Name())},
		{1697, right(13549), RightForSibling(problems.Find(13549).Name())},
		{1697, right(13913), RightForSibling(problems.Find(13913).Name())},
		{13460, right(15644), RightForSibling(problems.Find(15644).Name())},
		{7562, func(input string) string {
			first, rest, _ := strings.Cut(right(7562)(input), "\n")
			return first + "\n" + strings.Repeat("77\n", strings.Count(rest, "\n"))
		}, onlyLaterCasesFailText},
		{7562, func(input string) string {
			if before, _, found := strings.Cut("\n"+right(7562)(input), "\n0\n"); found {
				return strings.TrimSpace(before + "\n0")
			}
			return right(7562)(input)
		}, stopsAfterStartIsGoal},
		{5427, func(input string) string { return strings.Fields(right(5427)(input))[0] }, stopsEarly},
		{14502, func(input string) string {
			count, _ := strconv.Atoi(strings.TrimSpace(right(14502)(input)))
			return strconv.Itoa(count + 2)
		}, alwaysOffBy(2)},
	} {
		d := diagnosis(t, run(t, latest(t, problems.Find(c.id)), c.program))
		if d.Symptom.Cause != c.want.Cause || d.Causes != nil {
			t.Errorf("%d: want %q alone, got %q and %q", c.id, c.want.Cause, d.Symptom.Cause, titles(d.Causes))
		}
	}
}

func TestATimeoutIsBlamedOnlyIfItsWitnessAloneTimesOut(t *testing.T) {
	p := problems.Find(13460)
	set, blamed := latest(t, p), 0
	for _, slow := range set {
		d := diagnosis(t, run(t, set, func(input string) string {
			if input == slow.Text() {
				return hang(input)
			}
			return contestant.Right(13460)(input)
		}))
		if d.Causes != nil {
			if blamed++; d.Causes[0].Witness != slow.Text() {
				t.Errorf("%q for a timeout on\n%s", titles(d.Causes), slow.Text())
			}
		}
	}
	if blamed != 1 {
		t.Errorf("blamed %d times", blamed)
	}
}

func TestOneWrongOutputMakesASuspectThatMoreInputsConfirm(t *testing.T) {
	for _, id := range []solver.ID{13460, 2667, 1697, 14940, 19238} {
		p := problems.Find(id)
		m := p.Mistakes.List()[slices.IndexFunc(p.Mistakes.List(), func(m solver.Mistake) bool { return !m.Edge })]
		program := fixture.Mistaken(m.Variants[0], p)
		failures := failuresOf(run(t, latest(t, p), program))
		one := []Result{slices.MinFunc(failures, func(a, b Result) int { return len(a.Input.Cases) - len(b.Input.Cases) })}
		d := diagnosis(t, one)
		if d.Causes != nil || !slices.Contains(titles(d.Suspects), m.Cause.Error()) {
			t.Fatalf("%d: causes %q, suspects %q", id, titles(d.Causes), titles(d.Suspects))
		}
		d, err := Investigate(t.Context(), time.Minute, one[0], runner(t, program, math.MaxInt))
		if got := titles(d.Causes); err != nil || !slices.Equal(got, []string{m.Cause.Error()}) {
			t.Errorf("%d: %d inputs give %q, %v", id, d.Checked, got, err)
		}
	}
}

// runner has time for only so many runs.
func runner(t *testing.T, program func(string) string, runs int) Runner {
	return func(_ context.Context, inputs []solver.Input) []Result {
		inputs = inputs[:min(len(inputs), runs)]
		runs -= len(inputs)
		return run(t, inputs, program)
	}
}

func TestAConfirmationThatIsCutShortNamesNothing(t *testing.T) {
	p := problems.Find(2206)
	program, set := fixture.Mistaken(p.Mistakes.List()[0].Variants[0], p), latest(t, p)
	results := run(t, set, program)
	if diagnosis(t, results).Causes == nil {
		t.Fatal("the set alone should name it")
	}
	d, err := Investigate(t.Context(), time.Minute, failuresOf(results)[0], runner(t, program, len(set)+5))
	if err != nil || d.Causes != nil || d.Suspects == nil {
		t.Errorf("causes %q, suspects %q, %v", titles(d.Causes), titles(d.Suspects), err)
	}
}

func TestASearchThatGetsNowhereIsNotBlamedOnTheBounds(t *testing.T) {
	for id, lost := range map[solver.ID]string{2206: "-1", 14442: "-1", 1600: "-1", 1261: "987654321", 7576: "-1", 3055: "KAKTUS"} {
		p := problems.Find(id)
		// It is right only where next to nothing has to be found, as when '0' is compared with 0.
		program := func(input string) string {
			if right := contestant.Right(int(id))(input); len(input) < len("1 3\n000\n") || right == "0\n" && id == 7576 {
				return right
			}
			return lost
		}
		failure := failuresOf(run(t, latest(t, p), program))[0]
		d, err := Investigate(t.Context(), time.Minute, failure, runner(t, program, math.MaxInt))
		if err != nil || len(d.Possible()) > 0 || d.Symptom != findsAlmostNothing && d.Symptom != sameOutput.For(text.ByPrinting) {
			t.Errorf("%d: %q and %q, %v", id, d.Symptom.Cause, titles(d.Possible()), err)
		}
	}
}

func TestACrashAfterTheAnswerIsNotAFailureToStart(t *testing.T) {
	results := run(t, latest(t, problems.Find(2178)), contestant.Right(2178))
	for i := range results {
		results[i].Symptom, results[i].Answers, results[i].Verdict = solver.Crashed, nil, solver.Verdict{}
	}
	if d := diagnosis(t, results); d.Symptom != crashesAfterAnswer {
		t.Errorf("got %q", d.Symptom.Cause)
	}
}

func TestAHangOnASmallInputGetsNoHintsAboutLargeOnes(t *testing.T) {
	p := problems.Find(1261)
	set := latest(t, p)
	results := append(run(t, set[:4], contestant.Right(1261)), run(t, set[4:5], hang)...)
	hints := diagnosis(t, results).Symptom.Fix.Error()
	if !strings.Contains(hints, "at the same cost") {
		t.Errorf("an endless loop is not among %q", hints)
	}
	p = problems.Find(7576)
	set = latest(t, p)
	results = append(run(t, set[:4], contestant.Right(7576)), run(t, set[4:5], hang)...)
	if d := diagnosis(t, results); d.Symptom != hangsOnSmall {
		t.Errorf("got %q", d.Symptom.Fix)
	}
}

func TestWallsThatNeverVanishAreNotAMoveLeftOut(t *testing.T) {
	wrong := contestant.Uncatalogued()
	program := wrong[slices.IndexFunc(wrong, func(w contestant.Wrong) bool { return w.Name == "walls pile up" })].Program
	for version := Version(1); version <= Latest; version++ {
		set, _ := Set(version, problems.Find(16954))
		if d := diagnosis(t, run(t, set, program)); d.Causes != nil && !slices.Equal(titles(d.Causes), []string{"The bottom row's walls never vanish"}) {
			t.Errorf("version %d: %q", version, titles(d.Causes))
		}
	}
}

func TestOneWrongAnswerOnAWitnessNamesNothing(t *testing.T) {
	d := diagnosis(t, run(t, latest(t, problems.Find(13549)), func(input string) string {
		if input == "4 6\n" {
			return "77"
		}
		return contestant.Right(13549)(input)
	}))
	if d.Causes != nil {
		t.Errorf("got %q", titles(d.Causes))
	}
}

func TestWhatIsNotTrueOfTheShownInputIsNotSaid(t *testing.T) {
	p := problems.Find(2206)
	read := func(input string) []solver.Input {
		in, err := p.Read(input)
		if err != nil {
			t.Fatal(err)
		}
		return []solver.Input{in}
	}
	offByTwo := func(input string) string {
		if cells, _ := strconv.Atoi(strings.TrimSpace(contestant.Right(2206)(input))); cells > 0 {
			return strconv.Itoa(cells + 2)
		}
		return "-1"
	}
	for input, program := range map[string]func(string) string{
		"1 4\n0110\n": offByTwo,
		"1 500\n" + strings.Repeat("0", 500) + "\n": fixture.Mistaken(p.Mistakes.List()[0].Variants[0], p),
	} {
		others := run(t, latest(t, p), program)
		if diagnosis(t, others).isEmpty() {
			t.Fatal("the other inputs should tell something")
		}
		shown := run(t, read(input), func(string) string { return "77" })
		if d, err := explain(t.Context(), append(others, shown...), shown); err != nil || !d.isEmpty() {
			t.Errorf("%q and %q, %v", d.Symptom.Cause, titles(d.Possible()), err)
		}
	}
}
