package rules

import (
	"cmp"
	"context"
	"errors"

	"escapebot/internal/input/layout"
	"escapebot/internal/text"
	"escapebot/render"
	"escapebot/solver"
	"escapebot/solver/rules/board"
	"escapebot/solver/rules/formula"
	"escapebot/solver/rules/syntax"
)

// The limits of `for` and `diameter`, which make many searches.
const (
	MaxValues = 100_000 // of a `for`
	MaxWork   = 1 << 28 // searches × states
)

// span returns the first and the last value of the loop.
func (c *compiled) span(names board.Names) (first, last int, err error) {
	first, firstErr := names.Int(c.request, c.Loop.First)
	last, lastErr := names.Int(c.request, c.Loop.Last)
	if err := cmp.Or(firstErr, lastErr); err != nil {
		return 0, 0, err
	}
	if last > first && uint(last-first) >= MaxValues {
		return 0, 0, text.Say("`for` goes from %d to %d, and may have %d values at most.", "`for`의 범위가 %d부터 %d까지인데, 값은 %d개까지만 돼요.", first, last, MaxValues)
	}
	return first, last, nil
}

// looping is the rules' loop on one case.
type looping struct {
	*compiled
	of          layout.Content
	names       board.Names
	first, last int
}

func (c *compiled) looping(of layout.Content) looping {
	l := looping{compiled: c, of: of, names: c.namesOf(of)}
	l.first, l.last, _ = c.span(l.names) // the layout has checked the case
	return l
}

func (c *compiled) loop(ctx context.Context, of layout.Content) (solver.Result, error) {
	switch l := c.looping(of); {
	case l.first > l.last:
		return solver.Result{Output: c.Else, Summary: text.Say("`for` has no values", "`for`의 범위에 값이 없어요"), Replay: solver.Still(c.opening(of))}, nil
	case c.Loop.Keep == syntax.Each:
		return l.each(ctx)
	default:
		return l.best(ctx)
	}
}

// output is the loop's, without the explanation.
func (l looping) output(ctx context.Context) (string, error) {
	if l.first > l.last {
		return l.Else, nil
	}
	if l.Loop.Keep == syntax.Each {
		outputs, err := l.outputs(ctx)
		return outputs.String(), err
	}
	_, output, err := l.findBest(ctx)
	return output, err
}

func (l looping) at(ctx context.Context, value int, why purpose) (*findings, error) {
	f, err := l.find(ctx, l.names.With(value), why)
	return f, cmp.Or(err, ctx.Err())
}

// named is "L = 4", or the same in the story's words.
func (l looping) named(value int) text.Text {
	if l.story.Value.IsEmpty() {
		return text.Say("`%s` = %d", "`%s` = %d", l.Loop.Name, value)
	}
	return text.Say("%s %d", "%s %d", l.story.Value, value)
}

func (l looping) outputs(ctx context.Context) (*solver.Outputs, error) {
	outputs := solver.NewOutputs(ctx)
	for i := range l.last - l.first + 1 {
		f, err := l.at(ctx, l.first+i, toPrint)
		if err != nil {
			return outputs, err
		}
		output, err := l.print(ctx, f)
		if err = cmp.Or(err, outputs.Add(output)); err != nil {
			return outputs, err
		}
	}
	return outputs, nil
}

// each has a step for every value, which is searched again when it is shown.
func (l looping) each(ctx context.Context) (solver.Result, error) {
	outputs, err := l.outputs(ctx)
	if err != nil {
		return solver.Result{}, err
	}
	shown := solver.Replay{Steps: len(outputs.Parts), Progress: text.StepOf, Scenes: l.overview}
	shown.Event = func(step int) text.Text {
		if step == 0 {
			return text.Text{}
		}
		return text.Say("%s gives %s", "%s일 때 %s", l.named(l.first+step-1), text.Code(outputs.Parts[step-1]))
	}
	summary := text.Say("a line for each `%s` from %d to %d", "`%s` 값마다 한 줄씩(%d부터 %d까지)", l.Loop.Name, l.first, l.last)
	return solver.Result{Output: outputs.String(), Summary: summary, Replay: shown}, nil
}

func (l looping) overview(step int) []render.Scene {
	if step > 0 {
		if f, err := l.at(l.request, l.first+step-1, toShow); err == nil {
			if _, shown, err := l.show(l.request, f); err == nil {
				return shown.Scenes(0)
			}
		}
	}
	return []render.Scene{l.opening(l.of)}
}

// findBest returns the first value that gives the best number, and its output. A value that gives none is passed over. If all are, it has no findings.
func (l looping) findBest(ctx context.Context) (best *findings, output string, err error) {
	var most formula.Value
	bestAt := -1
	compared := cmp.Or(l.Loop.By, l.Prints[0])
	for i := range l.last - l.first + 1 {
		switch f, value, err := l.measure(ctx, l.first+i, compared); {
		case errors.Is(err, formula.ErrEmpty):
		case err != nil:
			return nil, "", err
		case !value.IsNumber():
			return nil, "", text.Say("`max for` and `min for` pick the best number, and %s gives no number. To print something else, say with `by` what is compared.",
				"`max for`와 `min for`는 수 중에서 고르는데 %s 값은 수가 아니에요. 다른 것을 출력하려면 무엇을 비교할지 `by`로 정해 주세요.", text.Code(compared.Source))
		case bestAt < 0, l.Loop.Keep == syntax.Least && formula.Less(value, most), l.Loop.Keep == syntax.Greatest && formula.Less(most, value):
			best, bestAt, most = f, i, value
		}
	}
	if bestAt < 0 {
		return nil, l.Else, nil
	}
	if best == nil {
		if best, err = l.at(ctx, l.first+bestAt, toPrint); err != nil {
			return nil, "", err
		}
	}
	output, err = l.print(ctx, best)
	return best, output, err
}

// measure works out what is compared for one value. It has no findings if that takes no search.
func (l looping) measure(ctx context.Context, value int, compared *formula.Formula) (f *findings, measured formula.Value, err error) {
	if l.ComparesWithoutSearch() {
		measured, err = compared.Eval(ctx, l.names.With(value).Of(compared))
	} else if f, err = l.at(ctx, value, toPrint); err == nil {
		measured, err = f.eval(ctx, compared)
	}
	return f, measured, err
}

// findShown returns the findings of the best value, or else of the first, and the output.
func (l looping) findShown(ctx context.Context) (shown *findings, output string, isBest bool, _ error) {
	best, output, err := l.findBest(ctx)
	if err != nil {
		return nil, "", false, err
	}
	value := l.first
	if best != nil {
		value = best.Names.Loop
	}
	shown, err = l.at(ctx, value, toShow)
	return shown, output, best != nil, err
}

func (l looping) best(ctx context.Context) (solver.Result, error) {
	f, output, isBest, err := l.findShown(ctx)
	if err != nil {
		return solver.Result{}, err
	}
	summary, shown, err := l.show(ctx, f)
	if isBest {
		summary = text.Say("best at %s: %s", "%s일 때가 최선: %s", l.named(f.Names.Loop), summary)
	}
	return solver.Result{Output: output, Summary: summary, Replay: shown}, err
}
