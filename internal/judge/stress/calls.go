package stress

import (
	"context"
	"slices"

	"escapebot/internal/judge/diagnose"
	"escapebot/internal/judge/generate"
	"escapebot/internal/judge/process"
	"escapebot/internal/text"
	"escapebot/solver"
)

// This file is for judges that call a function for many tests in one process, where what a call leaves behind can spoil the next.

const (
	// calledInputs is how many small inputs are called, each twice.
	calledInputs = 40
	// fewCalls is as many as must be able to share the time and the memory of one run. More may add up to too much, and be right.
	fewCalls = 4
)

// call is an input with its right output.
type call struct {
	input  solver.Input
	wanted string
}

// sequence is calls in one process, of which only the last fails, though it is right when it comes first.
type sequence struct {
	calls []call
	last  Trial
}

// tryCalls makes calls that have each passed alone in one process. It adds to a report how many passed, or the shortest sequence that fails.
func (h Hunt) tryCalls(ctx context.Context, r *Report) error {
	h.Progress(callingInOneProcess)
	r.callsPending = true
	quick := h.impatient(r.longest)
	s, fails, err := quick.tryMany(ctx, r)
	if err != nil || fails && s.last.Blameless() {
		return err
	}
	if fails {
		alone, err := h.try(ctx, s.last.Input)
		if err != nil {
			return err
		}
		if r.Finding = (&Finding{Trial: alone}); !alone.failed() {
			r.Finding = quick.shorten(ctx, s).finding()
		}
	}
	r.callsPending = false
	return nil
}

func (h Hunt) tryMany(ctx context.Context, r *Report) (s sequence, fails bool, err error) {
	calls, err := h.manyCalls(ctx, min(r.Passed, calledInputs))
	if err != nil {
		return s, false, err
	}
	s, fails, err = h.tryInOrder(ctx, calls)
	r.Calls = len(s.calls)
	if ending := s.last.Output.Ending; err == nil && len(s.calls) > 1 && (ending == process.OverTime || ending == process.OverMemory) {
		r.Calls--
		return h.tryInOrder(ctx, s.calls[max(0, len(s.calls)-fewCalls):])
	}
	return s, fails, err
}

func (h Hunt) passesAlone(ctx context.Context, input solver.Input) bool {
	c, known, err := h.callOf(ctx, input)
	if err != nil || !known {
		return false
	}
	_, fails, err := h.tryInOrder(ctx, []call{c})
	return err == nil && !fails
}

// manyCalls begins with the first input twice, since that may be the only one that the problem is known to allow.
// Then come the others, the largest, and the others backwards, so that each follows both smaller and larger ones.
func (h Hunt) manyCalls(ctx context.Context, count int) ([]call, error) {
	var lists [2][]call
	for i, inputs := range [][]solver.Input{slices.Collect(take(count, Inputs(ctx, h.Problem, huntSeed))), Largest(h.Problem)} {
		for _, input := range inputs {
			c, known, err := h.callOf(ctx, input)
			if err != nil {
				return nil, err
			}
			if known {
				lists[i] = append(lists[i], c)
			}
		}
	}
	small, backwards := lists[0], slices.Clone(lists[0])
	slices.Reverse(backwards)
	return slices.Concat(small[:min(1, len(small))], small, lists[1], backwards), ctx.Err()
}

func (h Hunt) callOf(ctx context.Context, input solver.Input) (c call, known bool, err error) {
	c.input = input
	c.wanted, known, err = h.expected(ctx, input)
	return c, known, err
}

// tryInOrder makes calls in one process, and returns them up to the first that fails.
func (h Hunt) tryInOrder(ctx context.Context, calls []call) (s sequence, fails bool, err error) {
	limits, inputs := h.Program.Limits, make([]string, len(calls))
	limits.Output = spareOutput
	for i, c := range calls {
		inputs[i], limits.Output = c.input.Text(), limits.Output+2*len(c.wanted)
	}
	outputs, err := h.Program.Calls(ctx, inputs, limits)
	for i := 0; i < min(len(outputs), len(calls)) && err == nil && !fails; i++ {
		s.calls = calls[:i+1]
		s.last, err = h.judge(ctx, calls[i].input, calls[i].wanted, outputs[i])
		fails = s.last.failed()
	}
	return s, fails, err
}

// shorten drops calls, and then shrinks those that are left, for as long as the last fails in the same way.
func (h Hunt) shorten(ctx context.Context, s sequence) sequence {
	h.Progress(shrinking)
	ctx, cancel := within(ctx, h.Plan.Shrink)
	defer cancel()
	keep := func(calls []call) bool {
		shorter, fails, err := h.tryInOrder(ctx, calls)
		same := err == nil && fails && len(shorter.calls) == len(calls) && shorter.last.failsLike(s.last)
		if same {
			s = shorter
		}
		return same
	}
	if last := s.calls[len(s.calls)-1]; len(s.calls) > 2 {
		keep([]call{last, last})
	}
	for span := len(s.calls) / 2; span > 0; span /= 2 {
		for at := 0; at+span < len(s.calls) && len(s.calls) > 2 && ctx.Err() == nil; {
			if !keep(slices.Concat(s.calls[:at], s.calls[at+span:])) {
				at += span
			}
		}
	}
	for i := len(s.calls) - 1; i >= 0 && !h.mustStay(s.calls[i].input); i-- {
		generate.Shrink(ctx, s.calls[i].input, func(smaller solver.Input) bool {
			c, known, err := h.callOf(ctx, smaller)
			calls, isLast := slices.Clone(s.calls), i == len(s.calls)-1
			calls[i] = c
			return err == nil && known && (!isLast || h.passesAlone(ctx, smaller)) && keep(calls)
		})
	}
	return s
}

func (s sequence) finding() *Finding {
	f := &Finding{Trial: s.last}
	for _, c := range s.calls[:len(s.calls)-1] {
		f.Earlier = append(f.Earlier, c.input)
	}
	return f
}

// keepsState is the likely reason for a sequence's failure, given the variables that outlive a call.
func keepsState(kept []string) diagnose.Advice {
	advice := diagnose.Advice{
		Cause: text.Say("The last call is right when it is made alone, so an earlier one probably leaves something behind", "마지막 호출만 따로 하면 맞으니, 앞선 호출이 남긴 값 때문인 것 같아요"),
		Fix: text.Say("Globals, static fields and class variables keep their values between calls. Set each one afresh at the start of the function.",
			"전역 변수, static 필드, 클래스 변수는 호출이 끝나도 값이 남아요. 함수가 시작할 때마다 초기화하세요.")}
	if kept != nil {
		names := make([]text.Text, len(kept))
		for i, name := range kept {
			names[i] = text.Verbatim(text.Code(name))
		}
		advice.Fix = text.Say("%s Look first at %s.", "%s 먼저 확인할 것: %s.", advice.Fix, text.Join(", ", names...))
	}
	return advice
}

var callingInOneProcess = text.Say("making many calls in one process…", "한 프로세스에서 여러 번 호출하는 중…")
