package board

import (
	"cmp"
	"encoding/binary"
	"slices"
)

// lay fills the tables.
func (q *quick[P]) lay(toGoal bool) error {
	places, queued := q.placeCount(), min(len(q.Cells)*q.Layers, 1<<24)+len(q.starts)
	if err := cmp.Or(q.ctx.Err(), q.ask(places+2*queued, 2)); err != nil {
		return err
	}
	q.toGoal = toGoal
	var byRole [256]P
	for role := range byRole {
		if mattering := role & int(Wall|Goal|Fire|Spared); mattering < role {
			byRole[role] = byRole[mattering]
		} else {
			byRole[role] = q.placeFor(Role(role), toGoal)
		}
	}
	outside := closed[P]() | fireproof
	if toGoal && q.Rules.Outside {
		outside = isGoal | fireproof
	}
	q.places, q.queue = make([]P, places), make([]spot, 0, queued)
	done := 0
	for row := range q.Rows * q.Content.Layers {
		first := q.placeOf(row * q.Cols)
		fill(q.places[done:first], outside)
		layRow(q.places[first:], q.Roles[row*q.Cols:][:q.Cols], &byRole)
		done = first + q.Cols
	}
	fill(q.places[done:], outside)
	if !q.fires.isEmpty() {
		for cell := range q.With(Fire) {
			q.flames = append(q.flames, spot(q.placeOf(cell)))
		}
	}
	q.batchMoves()
	q.laySpreads()
	return nil
}

// layRow gives each of some roles its place. Most cells are plain floor or wall, and bytes for those are laid eight at a time.
func layRow[P place](places []P, roles []Role, byRole *[256]P) {
	done := 0
	if bytes, areBytes := any(places).([]byte); areBytes {
		floor, toWall := uint64(byRole[0])*eightTimes, uint64(byRole[0]^byRole[Wall])
		for ; done+8 <= len(roles); done += 8 {
			if walls := binary.LittleEndian.Uint64(roles[done:]); walls&^eightTimes == 0 {
				binary.LittleEndian.PutUint64(bytes[done:], floor^walls*toWall)
			} else {
				lookUpAll(places[done:], roles[done:done+8], byRole)
			}
		}
	}
	lookUpAll(places[done:], roles[done:], byRole)
}

func fill[P place](places []P, with P) {
	for i := range places {
		places[i] = with
	}
}

func (q *quick[P]) placeFor(role Role, toGoal bool) (p P) {
	if role&Wall != 0 && q.breaks.limited {
		p |= hasToll | visited // whoever has nothing left does not beat that
	}
	if role&Fire != 0 || role&Wall != 0 && q.breaks.left(0) == 0 {
		p |= closed[P]()
	}
	if role&(Wall|Spared|Fire) != 0 {
		p |= fireproof
	}
	if role&Goal != 0 && toGoal {
		p |= isGoal
	}
	return p
}

func (q *quick[P]) batchMoves() {
	for i, m := range q.Moves {
		times := q.times[m.Clause]
		if times.left(0) == 0 {
			continue
		}
		spends := spot(oneIf(times.limited)) << q.shift
		if last := len(q.batches) - 1; last < 0 || len(q.batches[last].moves) == batchSize || q.batches[last].spends != spends {
			q.batches = append(q.batches, batch[P]{spends: spends, mask: 1<<q.shift - 1, shift: q.shift})
		}
		b := &q.batches[len(q.batches)-1]
		b.strides[len(b.moves)], b.moves = q.stride(m), append(b.moves, int32(i))
	}
}

// laySpreads readies the moves of the runner and of the fire.
func (q *quick[P]) laySpreads() {
	burnt, entered, sides := closed[P]()|fireproof, P(visited), [batchSize]spot{1, ^spot(0), spot(q.width), -spot(q.width)}
	if q.Layers == 1 {
		burnt = visited | fireproof
	}
	if len(q.batches) == 1 && !slices.ContainsFunc(sides[:], func(side spot) bool { return !slices.Contains(q.batches[0].strides[:], side) }) {
		entered |= fireproof // the fire need not follow a runner whom it cannot overtake
	}
	for i := 0; i < len(q.batches) && q.Layers == 1; i++ {
		var marks [batchSize]P
		for j, move := range q.batches[i].moves {
			marks[j] = entered | P(move)*2*visited
		}
		q.runner = append(q.runner, newSpread(q.batches[i].strides, visited, isGoal, marks))
	}
	if q.flames != nil {
		q.fire = newSpread(sides, fireproof, 0, [batchSize]P{burnt, burnt, burnt, burnt})
	}
}
