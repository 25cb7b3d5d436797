package solver

// About what solving keeps: a search for each of its states, and a route and its replay for each cell.
const (
	bytesPerState = 12
	bytesPerCell  = 32
)

// Searches is how many a case takes, one after another, how many places each has, and how many states a place has.
// Where states are counted only as they are met, that is a guess.
type Searches struct {
	Count, Places, Layers int
	HasVariables          bool
}

// Work is about how many bytes solving a case takes, which its time roughly follows. It is known before any search.
func (c Case) Work() int {
	cells, layers := c.size()
	return cells * (bytesPerCell + layers*bytesPerState)
}

// States is how many its search may meet.
func (c Case) States() int {
	cells, layers := c.size()
	return cells * layers
}

func (c Case) size() (cells, layers int) {
	switch {
	case c.Rules != nil:
		searches := c.Rules.Searches(c.Content)
		return searches.Places, searches.Layers
	case c.Game != nil:
		return c.Board().Size()
	default:
		return c.Area(), 1
	}
}

// Work is that of the input's largest case, since they are solved one after another.
func (in Input) Work() (most int) {
	for i := range in.Cases {
		most = max(most, in.Case(i).Work())
	}
	return most
}
