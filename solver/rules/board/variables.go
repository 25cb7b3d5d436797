package board

import (
	"cmp"
	"context"
	"slices"

	"escapebot/solver"
	"escapebot/solver/rules/formula"
)

// moment is the value of each of the store's slots: the variables, the pieces, and then the drift.
type moment struct{ values []formula.Value }

// memory is a walker's work on what the store keeps.
type memory struct {
	now, next moment // before the move, and after it
	loaded    int    // the store's number for now, or -1
	until     *formula.Bound
	packer    *formula.Bound
	packed    []byte
	unpacked  [16][]formula.Value
}

// slotCount is how many things a route remembers in the store.
func (p *Plan) slotCount() int { return len(p.Rules.Variables) + len(p.Pieces) + min(len(p.drifts), 1) }

func (w *Walker) prepareMemory() {
	if count := w.slotCount(); count > 0 {
		values := make([]formula.Value, 2*count)
		w.now, w.next, w.loaded, w.packer = moment{values[:count]}, moment{values[count:]}, -1, w.run.Packer("var")
	}
	w.until = w.bind(w.Rules.Until, nil, &w.next)
}

func (w *Walker) load(s solver.State) {
	if number := int(s >> w.store.shift); number != w.loaded {
		w.recall(number)
		w.loaded = number
	}
}

// recall keeps the first few contents unpacked, since a search with so few goes back and forth between them.
func (w *Walker) recall(number int) {
	if w.store.isDense || number >= len(w.unpacked) {
		w.store.unpack(w.now.values, number, w.loaded)
		return
	}
	if w.unpacked[number] == nil {
		w.unpacked[number] = w.momentOf(solver.State(number) << w.store.shift).values
	}
	copy(w.now.values, w.unpacked[number])
}

// remember completes a step with what its clause sets, and reports whether it can be made. The pieces have been moved.
func (w *Walker) remember(step *solver.Step, c *clause) bool {
	now, next := w.now.values, w.next.values
	for i := 0; i < len(w.Rules.Variables) && len(c.sets) < len(w.Rules.Variables); i++ {
		next[i] = now[i]
	}
	for _, set := range c.sets {
		one := &w.store.slots[set.slot]
		if !one.hasRange {
			next[set.slot] = set.value.Value()
			continue
		}
		n := set.value.Int()
		if next[set.slot] = formula.Int(n); n < one.first || n > one.last {
			return false
		}
	}
	if w.drifts != nil && !w.drift(step) || w.run.Err != nil {
		return false
	}
	step.To |= w.save()
	return true
}

// save returns the store's part of the state that has the next values.
func (w *Walker) save() solver.State {
	s, number, isSame := w.store, 0, w.loaded >= 0
	for i := range s.slots {
		if one := &s.slots[i]; one.stride > 0 {
			n, _ := w.next.values[i].IsInt()
			number += (n - one.first) * one.stride
		} else {
			isSame = isSame && w.next.values[i] == w.now.values[i]
		}
	}
	switch {
	case s.isDense:
	case isSame && s.digits == 1:
		number = w.loaded
	case isSame:
		number += w.loaded - w.loaded%s.digits
	default:
		number += w.pack() * s.digits
	}
	return solver.State(number) << s.shift
}

func (w *Walker) pack() (number int) {
	w.packed = w.packed[:0]
	for i, one := range w.store.slots {
		if one.stride == 0 {
			w.packed = w.packer.Pack(w.packed, w.next.values[i])
		}
	}
	if w.run.Err != nil {
		return 0
	}
	number, hasRoom := w.store.numberOf(w.packed)
	if !hasRoom {
		w.run.Fail(tooManyContents(w.Rules))
		return 0
	}
	w.run.Fail(w.meter.Spend(len(w.packed)/4, 16*number))
	return number
}

// begin makes the store, and gives each start its first values and its `until`.
func (b *Board) begin(ctx context.Context) error {
	w := b.Walker(ctx)
	slots, err := b.slots(ctx)
	var firsts []*formula.Bound
	for _, v := range b.Rules.Variables {
		firsts = append(firsts, w.bind(v.First, nil, nil))
	}
	stand := func(start solver.State) {
		cell := b.Cell(start)
		w.view.to, w.view.row, w.view.col = cell, cell/b.Cols, cell%b.Cols
		for i, first := range firsts {
			w.next.values[i] = first.Value()
			w.spend(first.Steps())
		}
	}
	for i := 0; i < len(b.Starts) && err == nil; i++ {
		stand(b.Starts[i])
		for j := range firsts {
			n, isWhole := w.next.values[j].IsInt()
			slots[j].isWhole = slots[j].isWhole && isWhole && slots[j].first <= n && n <= slots[j].last
		}
		err = w.run.Err
	}
	if len(slots) > 0 {
		b.store = b.newStore(slots)
	}
	for i, piece := range b.Pieces {
		w.next.values[len(firsts)+i] = formula.Int(piece.Cell)
	}
	for i := 0; i < len(b.Starts) && cmp.Or(err, w.run.Err) == nil; i++ {
		if stand(b.Starts[i]); b.Wins(b.Starts[i]) && w.until != nil && !w.until.Holds() {
			b.Starts[i] |= unmetBit
		}
		if b.store != nil {
			b.Starts[i] |= w.save()
		}
	}
	return cmp.Or(err, w.run.Err)
}

func (p *Plan) slots(ctx context.Context) (all []slot, err error) {
	for _, v := range p.Rules.Variables {
		one := slot{}
		if v.Range != nil {
			first, firstErr := p.Names.Int(ctx, v.Range.First)
			last, lastErr := p.Names.Int(ctx, v.Range.Last)
			one, err = slot{first: first, last: last, hasRange: true, isWhole: first <= last}, cmp.Or(err, firstErr, lastErr)
		}
		all = append(all, one)
	}
	for range p.Pieces {
		all = append(all, slot{last: p.Gone(), isWhole: true})
	}
	if p.drifts != nil {
		all = append(all, slot{last: p.driftsFor, isWhole: true})
	}
	return all, err
}

// Variables returns their values in a state.
func (b *Board) Variables(s solver.State) []formula.Value {
	return slices.Clip(b.momentOf(s).values[:len(b.Rules.Variables)])
}

func (b *Board) momentOf(s solver.State) *moment {
	at := &moment{make([]formula.Value, b.slotCount())}
	if b.store != nil && b.Starts != nil {
		b.store.unpack(at.values, int(s>>b.store.shift), -1)
	}
	return at
}
