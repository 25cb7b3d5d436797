// Package diagnose judges what a program did, reports its symptoms, and names a
// known mistake where the evidence supports that. It keeps the sets of inputs
// that tell the mistakes apart.
package diagnose

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/solver"
)

// MaxGuesses is how many causes are worth offering for one wrong answer.
const MaxGuesses = 3

// Only small inputs are evidence, since the mistakes are plain programs, run by the hundred.
const (
	maxCells = 400
	maxCases = 10
)

// Diagnosis is what a program's results say about it. Its mistakes keep only the variants that fit.
type Diagnosis struct {
	Symptom  Advice           // empty if there is none
	Causes   []solver.Mistake // that the evidence supports
	Suspects []solver.Mistake // that fit, but on thin evidence
	Checked  int              // the inputs that its causes rest on
}

// Unconfirmed is the diagnosis when some of the inputs that should have tested it were never run.
func (d Diagnosis) Unconfirmed() Diagnosis {
	d.Causes, d.Suspects = nil, slices.Concat(d.Causes, d.Suspects)
	return d
}

func (d Diagnosis) isEmpty() bool { return d.Symptom.Cause.IsEmpty() && len(d.Possible()) == 0 }

// Possible lists the first few mistakes that fit, however thin the evidence.
func (d Diagnosis) Possible() []solver.Mistake {
	all := slices.Concat(d.Causes, d.Suspects)
	return all[:min(len(all), MaxGuesses)]
}

// Diagnose weighs results, which are for one problem and are all shown. Where all are right it says nothing.
func Diagnose(ctx context.Context, results []Result) (Diagnosis, error) {
	return explain(ctx, results, failuresOf(results))
}

// explain says only what is true of a failure that is shown. The other results are evidence for that.
func explain(ctx context.Context, results, shown []Result) (Diagnosis, error) {
	if len(shown) == 0 {
		return Diagnosis{}, nil
	}
	var small []Result
	if slices.ContainsFunc(shown, func(r Result) bool { return isSmall(r.Input) }) {
		small = slices.DeleteFunc(slices.Clone(results), func(r Result) bool { return !isSmall(r.Input) })
	}
	symptom, sibling := plainSymptom(results, shown), siblingSymptom(ctx, small)
	if symptom == ExtraLines {
		symptom = cmp.Or(sibling, symptom) // they may be the route that a sibling asks for
	}
	seen := observe(ctx, small)
	if symptom.Cause.IsEmpty() && findsNothing(seen) {
		symptom = cmp.Or(sibling, findsAlmostNothing)
	}
	// What explains the failures whatever the search does leaves nothing to name.
	if !symptom.Cause.IsEmpty() {
		return Diagnosis{Symptom: symptom}, nil
	}
	d := weigh(ctx, results[0].Input.Problem, seen)
	if !searchWorks(seen) || d.Causes != nil && isCommonplace(ctx, seen) {
		d = d.Unconfirmed()
	}
	if d.Causes == nil {
		d.Causes = witnessed(results)
	}
	d.Symptom, d.Checked = sibling, len(small)
	if d.Symptom.Cause.IsEmpty() && d.Causes == nil {
		d.Symptom = partialSymptom(results, shown, seen)
	}
	return d, ctx.Err()
}

func (r Result) failed() bool { return !r.Verdict.Right }

func isSmall(input solver.Input) bool {
	return len(input.Cases) <= maxCases && all(input.Cases, func(c layout.Content) bool { return c.Area() <= maxCells })
}

// weigh sorts the mistakes that predict every observation into causes and suspects.
func weigh(ctx context.Context, p *solver.Problem, seen []observation) (d Diagnosis) {
	if !slices.ContainsFunc(seen, observation.failed) {
		return d
	}
	type fit struct {
		solver.Mistake
		share float64 // of its variants
	}
	var fits []fit
	for _, m := range p.Mistakes.List() {
		fitting, most := m, 0
		fitting.Variants = nil
		for _, v := range m.Variants {
			if weight, ok := evidence(ctx, v, seen); ok {
				fitting.Variants, most = append(fitting.Variants, v), max(most, weight)
			}
		}
		if most >= Enough(p, m) && (!m.Edge || passes(seen) >= minPattern) {
			d.Causes = append(d.Causes, fitting)
		} else if fitting.Variants != nil {
			fits = append(fits, fit{fitting, float64(len(fitting.Variants)) / float64(len(m.Variants))})
		}
	}
	// A mistake that fits in only a few of its many variants probably does so by chance.
	slices.SortStableFunc(fits, func(a, b fit) int { return cmp.Compare(min(b.share, 0.5), min(a.share, 0.5)) })
	for _, f := range fits {
		d.Suspects = append(d.Suspects, f.Mistake)
	}
	if count(d.Causes, func(m solver.Mistake) bool { return !m.Twin }) > 1 {
		return Diagnosis{Suspects: append(d.Causes, d.Suspects...)} // at most one of them is true
	}
	return d
}

func passes(seen []observation) int {
	return count(seen, func(o observation) bool { return !o.failed() })
}

// witnessed returns the mistakes whose symptom the program shows on their witness, and nowhere else.
func witnessed(results []Result) (causes []solver.Mistake) {
	for _, m := range results[0].Input.Mistakes.List() {
		if m.Witness != "" && m.Symptom != solver.Answered && len(results) > minPattern && all(results, func(r Result) bool {
			return r.Verdict.Right || r.Symptom == m.Symptom && r.Input.Text() == m.Witness
		}) {
			causes = append(causes, m)
		}
	}
	return causes
}

// words puts an output on one line, with single spaces.
func words(output string) string { return strings.Join(strings.Fields(output), " ") }

func all[T any](items []T, holds func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !holds(item) })
}

func count[T any](items []T, holds func(T) bool) (n int) {
	for _, item := range items {
		if holds(item) {
			n++
		}
	}
	return n
}

var findsAlmostNothing = Advice{
	Cause: text.Say("It finds almost nothing, as if the search hardly left its start", "탐색이 시작점을 거의 벗어나지 못한 것처럼 답을 찾지 못함"),
	Fix: text.Say("Many slips do that. Print the queue for its first few turns. Check what cells are compared with, such as `'0'` against `0`, and then the tests of visited and of the bounds.",
		"원인은 여러 가지일 수 있어요. 처음 몇 번의 큐 내용을 출력해 보세요. 칸을 비교하는 값(`'0'`과 `0` 등), 방문 체크, 범위 검사도 차례로 확인하세요.")}
