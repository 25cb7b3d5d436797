package solver

import "slices"

// filter says which steps a breadth-first pass may take.
type filter interface {
	// rank is the same for states from which it allows the same steps.
	rank(from State) int
	allows(rank int, step Step) bool
}

type everyStep struct{}

func (everyStep) rank(State) int        { return 0 }
func (everyStep) allows(int, Step) bool { return true }

// link is how a state was reached: from which of the visited states, and by which of that one's steps.
// A start's has no parent, and its choice is its place among the starts.
type link struct{ parent, choice int32 }

const noParent = -1

// arrival is a step that is allowed.
type arrival struct {
	link
	to   State
	move int32
	wins bool
}

// breadth is a breadth-first pass. It keeps a link for each visited state, and whole states only while they are queued.
//
// A layer is in the order of its states' routes. If the search has Letters, states that have the same route
// from different starts stand together as a band, and take each move together.
type breadth struct {
	*run
	filter  filter
	seen    []uint64
	links   [][]link // in blocks, so that they are never copied
	visited int

	next     []State
	nextCuts []int // where each of its bands ends
	arrivals []arrival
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
		b.queue(start, link{noParent, int32(i)})
	}
	b.cut()
	var layer []State
	var cuts []int
	for depth := 0; len(b.next) > 0; depth++ {
		layer, cuts, b.next, b.nextCuts = b.next, b.nextCuts, layer[:0], cuts[:0]
		if r.watch != nil && !r.watch(depth, layer, len(layer)) || !r.Priced && !r.Affords(depth+1) {
			break
		}
		last, err := b.advance(layer, cuts)
		if err != nil {
			return Found{}, err
		}
		if last != nil {
			return b.retrace(last.link, depth+1)
		}
	}
	return Found{Visited: b.visited}, nil
}

// advance queues the next layer, or else returns the first arrival that wins.
func (b *breadth) advance(layer []State, cuts []int) (*arrival, error) {
	first := b.visited - len(layer)
	for band, begin := 0, 0; begin < len(layer); band++ {
		end := begin + 1
		if b.Letters > 0 {
			end = cuts[band]
		}
		if err := b.list(layer[begin:end], first+begin); err != nil {
			return nil, err
		}
		for turn := range int32(max(b.Letters, 1)) {
			for i := range b.arrivals {
				switch a := &b.arrivals[i]; {
				case b.Letters > 0 && a.move != turn:
				case a.wins:
					return a, nil
				case b.isNew(a.to):
					b.queue(a.to, a.link)
				}
			}
			b.cut()
		}
		begin = end
	}
	return nil, nil
}

// list finds the arrivals from a band, whose first state has a given place among the visited.
func (b *breadth) list(band []State, first int) error {
	b.arrivals = b.arrivals[:0]
	for i, from := range band {
		rank := b.filter.rank(from)
		steps, err := b.stepsOf(from, rank, len(b.next)/2+len(b.arrivals))
		if err != nil {
			return err
		}
		for choice, step := range steps {
			if (step.Outcome == Going || step.Outcome == Won) && b.filter.allows(rank, step) {
				b.arrivals = append(b.arrivals, arrival{link{int32(first + i), int32(choice)}, step.To, step.Move, step.Outcome == Won})
			}
		}
	}
	return nil
}

// cut ends a band of the next layer.
func (b *breadth) cut() {
	if b.Letters == 0 {
		return
	}
	if last := len(b.nextCuts) - 1; last < 0 && len(b.next) > 0 || last >= 0 && len(b.next) > b.nextCuts[last] {
		b.nextCuts = append(b.nextCuts, len(b.next))
	}
}

func (b *breadth) isNew(s State) bool {
	if b.Visit != nil {
		return b.Visit(s)
	}
	i := uint(b.Index(s))
	before := b.seen[i/64]
	b.seen[i/64] = before | 1<<(i%64)
	return before>>(i%64)&1 == 0
}

func (b *breadth) queue(s State, by link) {
	if b.watch == nil {
		if b.visited%linksPerBlock == 0 {
			b.links = append(b.links, make([]link, 0, max(min(b.visited, linksPerBlock), 64)))
		}
		block := &b.links[len(b.links)-1]
		*block = append(*block, by)
	}
	b.next, b.visited = append(b.next, s), b.visited+1
}

// RouteBytes is about what a route takes for each move, by the time that it is shown.
const RouteBytes = 64

// retrace follows the last link of a route back to its start.
func (b *breadth) retrace(last link, length int) (Found, error) {
	if err := b.ask(length, RouteBytes); err != nil {
		return Found{}, err
	}
	choices := make([]int32, 0, length)
	for ; last.parent != noParent; last = b.links[last.parent/linksPerBlock][last.parent%linksPerBlock] {
		choices = append(choices, last.choice)
	}
	slices.Reverse(choices)
	return Found{b.Starts[last.choice], choices, b.visited}, nil
}
