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
	first, firstErr := c.Loop.First.Int(names.Value)
	last, lastErr := c.Loop.Last.Int(names.Value)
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
	l := looping{compiled: c, of: board.Spelled(c.Rules, of), names: board.NamesOf(c.Rules, of)}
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

func (l looping) at(ctx context.Context, value int) (*findings, error) {
	f, err := l.find(ctx, l.of, l.names.With(l.Loop.Name, value))
	return f, cmp.Or(err, ctx.Err())
}

// named is "L = 4", or the same in the story's words.
func (l looping) named(value int) text.Text {
	if l.story.Value.IsEmpty() {
		return text.Say("`%s` = %d", "`%s` = %d", l.Loop.Name, value)
	}
	return text.Say("%s %d", "%s %d", l.story.Value, value)
}

// each has a step for every value, which is searched again when it is shown.
func (l looping) each(ctx context.Context) (solver.Result, error) {
	outputs := solver.NewOutputs(ctx)
	for i := range l.last - l.first + 1 {
		f, err := l.at(ctx, l.first+i)
		if err != nil {
			return solver.Result{}, err
		}
		output, err := l.print(ctx, f)
		if err = cmp.Or(err, outputs.Add(output)); err != nil {
			return solver.Result{}, err
		}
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
		if f, err := l.at(l.request, l.first+step-1); err == nil {
			if _, shown, err := l.show(l.request, f); err == nil {
				return shown.Scenes(0)
			}
		}
	}
	return []render.Scene{l.opening(l.of)}
}

// findBest returns the findings of the first value that gives the best number. A value that gives none is passed over.
func (l looping) findBest(ctx context.Context) (best *findings, most formula.Value, _ error) {
	for i := range l.last - l.first + 1 {
		f, err := l.at(ctx, l.first+i)
		if err != nil {
			return nil, nil, err
		}
		better, err := l.beats(ctx, f, most)
		if err != nil {
			return nil, nil, err
		}
		if better != nil || best == nil {
			best, most = f, better
		}
	}
	return best, most, nil
}

func (l looping) best(ctx context.Context) (solver.Result, error) {
	best, most, err := l.findBest(ctx)
	if err != nil {
		return solver.Result{}, err
	}
	summary, shown, err := l.show(ctx, best)
	output := l.Else
	if most != nil {
		output = scalar(most)
		summary = text.Say("best at %s: %s", "%s일 때가 최선: %s", l.named(best.Names[l.Loop.Name]), summary)
	}
	return solver.Result{Output: output, Summary: summary, Replay: shown}, err
}

// beats returns what is printed if that is a better number than the best so far, and else nil.
func (l looping) beats(ctx context.Context, f *findings, best formula.Value) (formula.Value, error) {
	value, err := f.eval(ctx, l.Prints[0])
	switch {
	case errors.Is(err, formula.ErrEmpty):
		return nil, nil
	case err != nil:
		return nil, err
	case !formula.IsNumber(value):
		return nil, text.Say("`max for` and `min for` pick the best number, and %s gives no number.", "`max for`와 `min for`는 수 중에서 고르는데 %s 값은 수가 아니에요.", text.Code(l.Prints[0].Source))
	case best == nil:
		return value, nil
	}
	low, high := value, best
	if l.Loop.Keep == syntax.Greatest {
		low, high = best, value
	}
	if isBetter, err := formula.Less(low, high); !isBetter {
		return nil, err
	}
	return value, nil
}
