package stress

import (
	"cmp"
	"context"

	"escapebot/internal/input/layout"
	"escapebot/internal/judge/generate"
	"escapebot/internal/text"
	"escapebot/solver"
)

// tryTogether is for a program that is right on each input. It runs them together, if the judge does.
func (h Hunt) tryTogether(ctx context.Context, r *Report) error {
	switch {
	case r.Passed == 0:
		return nil
	case h.Program.Calls != nil:
		return h.tryCalls(ctx, r)
	case h.Program.Judge != nil && h.Program.Judge.OneLimit && r.largestWanted > 0:
		return h.tryFullFile(ctx, r)
	default:
		return nil
	}
}

// tryFullFile times as many of the largest cases as one of the judge's files has cases.
func (h Hunt) tryFullFile(ctx context.Context, r *Report) error {
	const usualCases, mostBytes = 10, 4 << 20
	if h.Problem.In.Cases == layout.One {
		return nil
	}
	largest, full := Largest(h.Problem), solver.Input{Problem: h.Problem}
	for i, size := 0, 0; i < generate.New(h.Problem, huntSeed).Cases(cmp.Or(h.Problem.In.MaxCases, usualCases)); i++ {
		c := largest[i%len(largest)].Case(0)
		if size += len(c.Text()); size > mostBytes {
			break
		}
		full.Cases = append(full.Cases, c.Content)
	}
	if len(full.Cases) < 2 {
		return nil
	}
	r.largestWanted++
	h.Progress(tryingLargest(r.largestWanted))
	trial, err := h.try(ctx, full.Completed())
	switch {
	case trial.Blameless() || err == nil && trial.failed():
		r.Finding = &Finding{Trial: trial, Large: true, fullFile: true}
	case err == nil && !trial.dropped:
		r.Largest, r.Usage = r.Largest+1, r.Max(trial.Output.Usage)
	}
	return err
}

func oneLimitForAll(cases int) text.Text {
	return text.Say("The time limit is for all cases together, and all %d of these are of the largest size. The judge's are mostly smaller, so this is no verdict.",
		"제한 시간은 모든 케이스를 합친 것이고, 이 입력은 케이스 %d개가 모두 최대 크기예요. 실제 케이스는 대개 더 작아서 판정하지는 않아요.", cases)
}
