package diagnose

import (
	"fmt"
	"slices"
	"testing"

	"escapebot/internal/testkit/contestant/slips"
	"escapebot/internal/testkit/fixture"
	"escapebot/solver"
	"escapebot/solver/problems"
)

func TestNoSlipIsGivenAFalseCause(t *testing.T) {
	for _, slip := range slips.All() {
		results := run(t, latest(t, problems.Find(solver.ID(slip.Problem))), slip.Program)
		if d := diagnosis(t, results); outcomeOf(slip, d, len(failuresOf(results))) == "named-falsely" {
			t.Errorf("%d: %s is told %q", slip.Problem, slip.What, titles(d.Causes))
		}
	}
}

// BenchmarkNames is a measurement, not a timing: what /counterexample says of programs
// that were written without sight of the catalogue. With -v it lists each.
func BenchmarkNames(b *testing.B) {
	counts := map[string]float64{"ns/op": 0, "programs": float64(len(slips.All())), "named-falsely": 0}
	for _, slip := range slips.All() {
		results := run(b, latest(b, problems.Find(solver.ID(slip.Problem))), slip.Program)
		d := diagnosis(b, results)
		outcome := outcomeOf(slip, d, len(failuresOf(results)))
		if counts[outcome]++; testing.Verbose() {
			fmt.Printf("%s: %d %s %q %q\n", outcome, slip.Problem, slip.What, titles(d.Possible()), d.Symptom.Cause)
		}
	}
	for metric, value := range counts {
		b.ReportMetric(value, metric)
	}
}

// outcomeOf takes twins for one name, which is true if either is. Of the suspects, only the first is shown.
func outcomeOf(slip slips.Slip, d Diagnosis, failures int) string {
	isTrue := func(m solver.Mistake) bool { return fixture.TrueCause(slip.What, m.Cause.Error()) }
	switch {
	case failures == 0:
		return "missed"
	case slices.ContainsFunc(d.Causes, isTrue):
		return "named-truly"
	case d.Causes != nil:
		return "named-falsely"
	case d.Suspects != nil && isTrue(d.Suspects[0]):
		return "suspected-truly"
	case d.Suspects != nil:
		return "suspected-falsely"
	case !d.Symptom.Cause.IsEmpty():
		return "symptom-only"
	default:
		return "caught-only"
	}
}
