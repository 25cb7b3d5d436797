package budget

import (
	"context"
	"runtime/debug"
	"runtime/metrics"
)

// MaxMemory is the most bytes that work may ask the heap to hold. It leaves the whole program room within 512 MB.
const MaxMemory = 400 << 20

// LimitGarbage has the collector keep what is no longer used within that room too.
func LimitGarbage() { debug.SetMemoryLimit(MaxMemory + 32<<20) }

// batch is how many steps a meter counts between two looks. A step takes about as long as trying one move.
const batch = 1 << 14

// smallBytes is as much as may be taken without asking.
const smallBytes = 256 << 10

// Ask comes before taking memory for so many items of a size. Its error is the context's, or a text that names the part.
func Ask(ctx context.Context, part Part, items, size int) error {
	bytes := int(min(int64(items)*int64(size), MaxMemory+1))
	if bytes <= smallBytes {
		return nil
	}
	return look(ctx, part, batch, bytes)
}

// Meter counts the steps of one goroutine's work. Work of less than a batch is done even after the time is up. The zero Meter never fails.
type Meter struct {
	ctx   context.Context
	part  Part
	steps int
}

// NewMeter returns one for a part of a request.
func NewMeter(ctx context.Context, part Part) Meter {
	if b := of(ctx); b != nil && b.turnsHeavy() {
		return Meter{ctx, part, batch} // its first step takes the request to the queue
	}
	return Meter{ctx: ctx, part: part}
}

// Spend counts some steps. Growing is the bytes in the slices that the work appends to: each may be copied at any
// step, so there must be room for it. The error is that of Ask.
func (m *Meter) Spend(steps, growing int) error {
	if m.steps += steps; m.steps < batch {
		return nil
	}
	return m.settle(growing)
}

func (m *Meter) settle(growing int) error {
	steps := m.steps
	m.steps = 0
	if m.ctx == nil {
		return nil
	}
	return look(m.ctx, m.part, steps, growing+growing/4)
}

type tallyKey struct{}

// Count does some work on one goroutine, and returns about how many steps it spent. Less than a batch counts as none.
func Count(ctx context.Context, work func(context.Context)) (steps int) {
	work(context.WithValue(ctx, tallyKey{}, &steps))
	return steps
}

func look(ctx context.Context, part Part, steps, bytes int) error {
	if tally, isCounted := ctx.Value(tallyKey{}).(*int); isCounted {
		*tally += steps
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if bytes > MaxMemory {
		return part.outOfMemory()
	}
	if b := of(ctx); b != nil {
		if !b.record(part, steps, bytes) {
			return nil
		}
		// The memory in use may be another request's. Once there is much, this one goes on alone, so that it is refused only for its own.
		wanted := bytes
		if heap, _ := inUse(); heap+bytes > MaxMemory/2 {
			wanted = MaxMemory
		}
		if err := b.queue(wanted); err != nil {
			return err
		}
	}
	if !hasRoom(bytes) {
		return part.outOfMemory()
	}
	return nil
}

// hasRoom reports whether the heap can take more, once what is not used has gone back to the system.
func hasRoom(bytes int) bool {
	const slack = 48 << 20 // for the runtime's own needs, and so that a heap that is nearly full is not collected at every look
	if heap, all := inUse(); heap+bytes <= MaxMemory+slack/3 && all+bytes <= MaxMemory+slack {
		return true
	}
	debug.FreeOSMemory()
	heap, _ := inUse()
	return heap+bytes <= MaxMemory
}

// inUse returns the bytes of all objects, garbage included, and of all that the runtime holds.
// It asks the runtime, since books of our own would miss whatever we forgot to enter.
func inUse() (heap, all int) {
	samples := []metrics.Sample{
		{Name: "/memory/classes/heap/objects:bytes"}, {Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"},
	}
	metrics.Read(samples)
	return int(samples[0].Value.Uint64()), int(samples[1].Value.Uint64() - samples[2].Value.Uint64())
}
