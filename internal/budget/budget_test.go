package budget_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"escapebot/internal/budget"
	"escapebot/internal/text"
)

func noQueue(int) error { return nil }

func TestWaitingDoesNotCountAndWorkAddsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, b := budget.Start(t.Context(), 5*time.Second, noQueue)
		defer b.End()
		time.Sleep(3 * time.Second)
		resume := budget.Pause(ctx)
		time.Sleep(time.Minute)
		resume()
		resumed := time.Now()
		half, cancel := budget.HalfOfTimeLeft(ctx)
		defer cancel()
		if <-half.Done(); time.Since(resumed) != time.Second {
			t.Errorf("half of the two seconds left took %s", time.Since(resumed))
		}
		if <-ctx.Done(); time.Since(resumed) != 2*time.Second {
			t.Errorf("the two seconds left took %s", time.Since(resumed))
		}
	})
}

func TestTheCauseNamesThePartThatSpentLast(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, b := budget.Start(t.Context(), time.Second, noQueue)
		defer b.End()
		meter := budget.NewMeter(ctx, budget.Drawing)
		if err := meter.Spend(1<<20, 0); err != nil {
			t.Fatal(err)
		}
		<-ctx.Done()
		if cause := context.Cause(ctx).Error(); !strings.HasPrefix(cause, "I stopped drawing the board after 1s") {
			t.Errorf("the cause is %q", cause)
		}
		if little, much := meter.Spend(1, 0), meter.Spend(1<<20, 0); little != nil || much == nil {
			t.Errorf("after the end, a little work gets %v and much work %v", little, much)
		}
	})
}

var kept []byte

func TestMemoryThatIsHeldCountsAndGarbageDoesNot(t *testing.T) {
	const most = budget.MaxMemory * 2 / 3
	var asked []int
	ctx, b := budget.Start(t.Context(), time.Hour, func(bytes int) error {
		asked = append(asked, bytes)
		return nil
	})
	defer b.End()
	kept = make([]byte, most)
	err := budget.Ask(ctx, budget.Searching, most, 1)
	if !errors.As(err, new(text.Text)) || !strings.HasPrefix(err.Error(), "I stopped the search before it passed 400 MB") {
		t.Errorf("with no room, it got %v", err)
	}
	if !slices.Equal(asked, []int{budget.MaxMemory}) {
		t.Errorf("it was refused before it ran alone: it queued for %d", asked)
	}
	meter := budget.NewMeter(ctx, budget.Searching)
	if meter.Spend(1<<20, most) == nil {
		t.Error("a slice may grow where its copy has no room")
	}
	kept = nil
	if err := budget.Ask(ctx, budget.Searching, most, 1); err != nil {
		t.Errorf("with only garbage in the way, it got %v", err)
	}
}

func TestOnlyHeavyWorkQueues(t *testing.T) {
	ctx, b := budget.Start(t.Context(), time.Hour, func(int) error { return text.Busy })
	defer b.End()
	meter := budget.NewMeter(ctx, budget.Searching)
	if err := errors.Join(meter.Spend(1<<18, 0), budget.Ask(ctx, budget.Drawing, 300<<10, 1)); err != nil {
		t.Errorf("light work got %v", err)
	}
	if err := meter.Spend(1<<20, 0); !errors.Is(err, text.Busy) {
		t.Errorf("heavy work got %v", err)
	}
}

func TestManySmallPiecesOfWorkQueueToo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, b := budget.Start(t.Context(), time.Hour, func(int) error { return text.Busy })
		defer b.End()
		for _, want := range []error{nil, text.Busy} {
			meter := budget.NewMeter(ctx, budget.Searching)
			if err := meter.Spend(1, 0); !errors.Is(err, want) {
				t.Errorf("got %v, want %v", err, want)
			}
			time.Sleep(time.Second)
		}
	})
}

func TestWorkIsCounted(t *testing.T) {
	for spent, want := range map[int]int{5: 0, 70_000: 70_000} {
		got := budget.Count(t.Context(), func(ctx context.Context) {
			meter := budget.NewMeter(ctx, budget.Searching)
			_ = meter.Spend(spent, 0)
		})
		if got != want {
			t.Errorf("%d steps count as %d", spent, got)
		}
	}
}
