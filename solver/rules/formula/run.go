package formula

import (
	"context"
	"errors"
	"math"

	"escapebot/internal/budget"
)

// ErrEmpty is the error of asking for an item of an empty list.
var ErrEmpty = errors.New("the list is empty")

// maxSteps is the most that the lists of one run may take. It ends a run that has no timeout.
const maxSteps = math.MaxInt32 - 1<<26

// Run is one goroutine's work on some formulas. After its first error, their values mean nothing.
type Run struct {
	Err error // a text, or the context's

	ctx         context.Context
	meter       budget.Meter
	spent       int
	allowsEmpty bool // an empty list gives ErrEmpty, and no text
}

// NewRun returns one that spends from a request's budget.
func NewRun(ctx context.Context) *Run {
	return &Run{ctx: ctx, meter: budget.NewMeter(ctx, budget.Computing)}
}

// Fail keeps an error, which may be nil, if it is the first.
func (r *Run) Fail(err error) {
	if err != nil && r.Err == nil {
		r.Err = err
	}
}

// Term is a name or a part of a formula, ready to be worked out.
type Term struct {
	at     *Value // where it is kept, if it need not be worked out
	work   func() Value
	call   func(ctx context.Context, first, second Value) (Value, error)
	varies variation
}

// variation is what may change a term's value, as bits.
type variation uint8

const (
	byName variation = 1 << iota
	byItem
)

// Names gives the term of each name that a formula uses.
type Names func(name string) Term

// Fixed is the term of a name whose value never changes.
func Fixed(v Value) Term { return Term{at: &v} }

// Slot is the term of a name whose value is kept in a place.
func Slot(at *Value) Term { return Term{at: at, varies: byName} }

// Changing is the term of a name whose value is fetched each time.
func Changing(fetch func() Value) Term { return Term{work: fetch, varies: byName} }

// Function is the term of one that gives the same for the same arguments, unless it changes. One that takes one argument gets 0 for the second.
func Function(changes bool, call func(ctx context.Context, first, second Value) (Value, error)) Term {
	if changes {
		return Term{call: call, varies: byName}
	}
	return Term{call: call}
}

// Value works the term out.
func (t *Term) Value() Value {
	if t.at != nil {
		return *t.at
	}
	return t.work()
}

// Bound is a formula that knows where its names are.
type Bound struct {
	Term
	*Formula
	run   *Run
	names Names
	known []namedTerm

	item, place Value // `#` and `#index`
}

// Bind readies a formula, or returns nil for none. Whatever part of it cannot change is worked out only once.
func (f *Formula) Bind(run *Run, names Names) *Bound {
	if f == nil {
		return nil
	}
	b := &Bound{Formula: f, run: run, names: names}
	b.Term = b.bind(f.Root)
	return b
}

// Varies reports whether the formula uses a name that changes.
func (b *Bound) Varies() bool { return b.varies != 0 }

// Int works out a formula that must give a whole number.
func (b *Bound) Int() int { return b.whole(b.Value()) }

// Holds works out a condition.
func (b *Bound) Holds() bool { return b.holds(b.Value()) }

func (b *Bound) whole(v Value) int {
	if v.form == nil {
		return v.n
	}
	return b.round(v)
}

func (b *Bound) round(v Value) int {
	n, isWhole := v.Whole()
	if !isWhole {
		return b.fail(notWhole(v)).n
	}
	return n
}

func (b *Bound) holds(v Value) bool {
	if _, isTruth := v.form.(truth); !isTruth {
		return b.refuseTruth(v)
	}
	return v.n == 1
}

func (b *Bound) refuseTruth(v Value) bool {
	b.fail(notACondition(v))
	return false
}

// fail names the formula with the cause.
func (b *Bound) fail(cause error) Value {
	if b.run.Err != nil {
		return Value{}
	}
	switch {
	case !errors.Is(cause, ErrEmpty):
		b.run.Err = failed(b.Source, cause)
	case b.run.allowsEmpty:
		b.run.Err = cause
	default:
		b.run.Err = failed(b.Source, emptyList)
	}
	return Value{}
}

// spend counts steps on a list, and reports whether the run may go on.
func (b *Bound) spend(steps int) bool {
	r := b.run
	if r.spent += steps; r.spent > maxSteps {
		b.fail(tooMuchWork)
	}
	if err := r.meter.Spend(steps, 0); err != nil {
		r.Fail(err)
	}
	return r.Err == nil
}

const valueBytes = 24

// reserve comes before making so many items of a size.
func (b *Bound) reserve(items, size int) bool {
	b.run.Fail(budget.Ask(b.run.ctx, budget.Computing, items, size))
	return b.spend(1 + items*size/valueBytes)
}

func (b *Bound) bind(node *Node) Term {
	switch node.Op {
	case Literal:
		return Term{at: &node.Value}
	case Named:
		return b.named(node.Name)
	case Item:
		return Term{at: &b.item, varies: byItem}
	case ItemPlace:
		return Term{at: &b.place, varies: byItem}
	default:
	}
	args, t := make([]Term, len(node.Args)), Term{}
	for i, arg := range node.Args {
		args[i] = b.bind(arg)
		if i == 1 && hasPredicate(node.Op) {
			t.varies |= args[i].varies &^ byItem
		} else {
			t.varies |= args[i].varies
		}
	}
	if node.Op == Call {
		function := b.named(node.Name)
		t.work, t.varies = b.calling(function, args), t.varies|function.varies
	} else {
		t.work = b.operation(node, args)
	}
	if t.varies == 0 {
		return b.once(t.work)
	}
	return t
}

// named asks for each name only once, since its value may be a large table.
func (b *Bound) named(name string) Term {
	for _, known := range b.known {
		if known.name == name {
			return known.Term
		}
	}
	b.known = append(b.known, namedTerm{name, b.names(name)})
	return b.known[len(b.known)-1].Term
}

type namedTerm struct {
	name string
	Term
}

// once keeps a value when it is first needed, and not before: it may stand in a branch that is never taken.
func (b *Bound) once(work func() Value) Term {
	var kept Value
	isKept := false
	return Term{work: func() Value {
		if !isKept {
			kept = work()
			isKept = b.run.Err == nil
		}
		return kept
	}}
}

func (b *Bound) calling(function Term, args []Term) func() Value {
	first, second := args[0], Fixed(Value{})
	if len(args) > 1 {
		second = args[1]
	}
	return func() Value {
		x, y := first.Value(), second.Value()
		if b.run.Err != nil {
			return Value{}
		}
		v, err := function.call(b.run.ctx, x, y)
		b.run.Fail(err)
		return v
	}
}
