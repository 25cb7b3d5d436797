package solver

import (
	"cmp"
	"slices"
)

// filter says which steps a breadth-first pass over priced steps may take.
type filter interface {
	// rank is the same for states from which it allows the same steps.
	rank(from State) int
	allows(rank int, step Step) bool
}

// link is how a state was reached: from which of the visited states, and by which of that one's steps.
// A start's has no parent, and its choice is its place among the starts.
type link struct{ parent, choice int32 }

const noParent = -1

// arrival is a step of a band that is allowed.
type arrival struct {
	link
	Step
	from   State
	letter int
}

// breadth is a breadth-first pass. It keeps a link for each visited state, and whole states only while they are queued.
//
// A layer is in the order of its states' routes. If the search has a Letter, states whose routes
// have the same letters stand together as a band, and take each letter together.
type breadth struct {
	*run
	filter  filter // nil if steps have no prices
	seen    []uint64
	links   [][]link // in blocks, so that they are never copied
	visited int
	depth   int // of the layer that is being queued

	next     []State
	nextCuts []int // where each of its bands ends
	arrivals []arrival
	last     *link // of the route, once it is found
}

const linksPerBlock = 1 << 14

func (r *run) breadthFirst(f filter) (Found, error) {
	if err := r.ask(r.Size/64+3*len(r.Starts), stateBytes); err != nil {
		return Found{}, err
	}
	b := breadth{run: r, filter: f}
	if r.Visit == nil {
		b.seen = make([]uint64, r.Size/64+1)
	}
	for i, start := range r.Starts {
		b.isNew(start)
		b.queue(start, start, link{noParent, int32(i)})
	}
	b.cut()
	var layer []State
	var cuts []int
	for len(b.next) > 0 && b.last == nil && b.err == nil {
		layer, cuts, b.next, b.nextCuts = b.next, b.nextCuts, layer[:0], cuts[:0]
		if r.watch != nil && !r.watch(b.depth, layer, len(layer)) || !r.Priced && !r.Affords(b.depth+1) {
			break
		}
		if b.depth++; r.Letter == nil {
			b.advance(layer)
		} else {
			b.advanceBands(layer, cuts)
		}
	}
	if b.err != nil || b.last == nil {
		return Found{Visited: b.visited}, b.err
	}
	return b.retrace()
}

// stepsFrom returns a state's steps, and its rank.
func (b *breadth) stepsFrom(from State) (_ []Step, rank int) {
	spent := b.depth - 1
	if b.filter != nil {
		rank = b.filter.rank(from)
		spent = rank
	}
	return b.stepsOf(from, spent, rank, len(b.next)/2+len(b.arrivals)), rank
}

func (b *breadth) allows(rank int, step *Step) bool {
	return step.Outcome <= Won && (b.filter == nil || b.filter.allows(rank, *step))
}

// advance queues the next layer, as far as the first step that wins. It is the innermost loop, so it makes few calls.
func (b *breadth) advance(layer []State) {
	first, spent, rank := b.visited-len(layer), b.depth-1, 0
	isPlain := b.Visit == nil && !b.keepsLinks && b.reach == nil
	for i, from := range layer {
		if b.filter != nil {
			rank = b.filter.rank(from)
			spent = rank
		}
		steps, err := b.Steps(from, spent, rank)
		if err == nil {
			err = b.meter.Spend(1+len(steps), (len(b.next)/2+len(steps))*waitingBytes)
		}
		if err != nil {
			b.err = err
			return
		}
		for choice := range steps {
			step := &steps[choice]
			if step.Outcome > Won || b.filter != nil && !b.filter.allows(rank, *step) {
				continue
			}
			if step.Outcome == Won {
				b.last = &link{int32(first + i), int32(choice)}
				return
			}
			if isPlain {
				if index := uint(b.Index(step.To)); index/64 < uint(len(b.seen)) {
					if word := &b.seen[index/64]; *word>>(index%64)&1 == 0 {
						*word |= 1 << (index % 64)
						b.next, b.visited = append(b.next, step.To), b.visited+1
					}
					continue
				}
			}
			if b.isNew(step.To) {
				b.queue(from, step.To, link{int32(first + i), int32(choice)})
			}
		}
	}
}

// advanceBands is advance for a search that has a Letter.
func (b *breadth) advanceBands(layer []State, cuts []int) {
	first, begin := b.visited-len(layer), 0
	for _, end := range cuts {
		b.list(layer[begin:end], first+begin)
		for i, a := range b.arrivals {
			if i > 0 && a.letter != b.arrivals[i-1].letter {
				b.cut()
			}
			if a.Outcome == Won {
				b.last = &link{a.parent, a.choice}
				return
			}
			if b.isNew(a.To) {
				b.queue(a.from, a.To, a.link)
			}
		}
		b.cut()
		begin = end
	}
}

// list finds the arrivals from a band, whose first state has a given place among the visited, in the order of their letters.
func (b *breadth) list(band []State, first int) {
	b.arrivals = b.arrivals[:0]
	for i := 0; i < len(band) && b.err == nil; i++ {
		steps, rank := b.stepsFrom(band[i])
		for choice, step := range steps {
			if b.allows(rank, &step) {
				b.arrivals = append(b.arrivals, arrival{link{int32(first + i), int32(choice)}, step, band[i], b.Letter(band[i], step)})
			}
		}
	}
	if b.err == nil {
		slices.SortFunc(b.arrivals, func(x, y arrival) int {
			return cmp.Or(x.letter-y.letter, int(x.parent-y.parent), int(x.choice-y.choice))
		})
	}
}

// cut ends a band of the next layer.
func (b *breadth) cut() {
	if last := len(b.nextCuts) - 1; last < 0 && len(b.next) > 0 || last >= 0 && len(b.next) > b.nextCuts[last] {
		b.nextCuts = append(b.nextCuts, len(b.next))
	}
}

func (b *breadth) isNew(s State) bool {
	if b.Visit != nil {
		return b.Visit(s)
	}
	i := uint(b.Index(s))
	if i/64 >= uint(len(b.seen)) && !grow(b.run, &b.seen, int(i/64)) {
		return false
	}
	before := b.seen[i/64]
	b.seen[i/64] = before | 1<<(i%64)
	return before>>(i%64)&1 == 0
}

func (b *breadth) queue(from, s State, by link) {
	if b.keepsLinks {
		if b.visited%linksPerBlock == 0 {
			b.links = append(b.links, make([]link, 0, max(min(b.visited, linksPerBlock), 64)))
		}
		block := &b.links[len(b.links)-1]
		*block = append(*block, by)
	}
	if b.reach != nil {
		b.reach(from, s, b.depth)
	}
	b.next, b.visited = append(b.next, s), b.visited+1
}

// RouteBytes is about what a route takes for each move, by the time that it is shown.
const RouteBytes = 64

// retrace follows the last link of a route back to its start.
func (b *breadth) retrace() (Found, error) {
	found := Found{Wins: true, Cost: b.depth, Visited: b.visited}
	if !b.keepsLinks {
		return found, nil
	}
	if err := b.ask(b.depth, RouteBytes); err != nil {
		return Found{}, err
	}
	last := *b.last
	for found.Choices = make([]int32, 0, b.depth); last.parent != noParent; last = b.links[last.parent/linksPerBlock][last.parent%linksPerBlock] {
		found.Choices = append(found.Choices, last.choice)
	}
	slices.Reverse(found.Choices)
	found.Start = b.Starts[last.choice]
	return found, nil
}
