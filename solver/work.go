package solver

// About what solving keeps: a search for each of its states, and a route and its replay for each cell.
const (
	bytesPerState = 12
	bytesPerCell  = 32
)

// Searches is how many a case takes, one after another, and how many states a cell has in each.
type Searches struct{ Count, Layers int }

// Work is about how many bytes solving a case takes, which its time roughly follows. It is known before any search.
func (t Case) Work() int {
	cells, layers := t.size()
	return cells * (bytesPerCell + layers*bytesPerState)
}

// States is how many its search may meet.
func (t Case) States() int {
	cells, layers := t.size()
	return cells * layers
}

func (t Case) size() (cells, layers int) {
	switch {
	case t.Rules != nil:
		return t.Area(), t.Rules.Searches(t.Content).Layers
	case t.Game != nil:
		return t.Board().Size()
	default:
		return t.Area(), 1
	}
}

// Work is that of the input's largest case, since they are solved one after another.
func (t Input) Work() (most int) {
	for i := range t.Cases {
		most = max(most, t.Case(i).Work())
	}
	return most
}
