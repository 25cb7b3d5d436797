package solver

// Starts returns the states on which a route may begin. A start that is the goal is the only one.
func Starts(b Board) []State {
	s := NewBFS(b, "", NoLimit)
	if s.AtGoal {
		s.OtherStarts = nil
	}
	return append([]State{s.Start}, s.OtherStarts...)
}

// Begun returns a board of several starts as it is for a player who has chosen one.
func Begun(b Board, start State) Board { return begun{b, start} }

// begun hides the board's own search, which would try every start.
type begun struct {
	Board
	start State
}

func (b begun) Start() (State, Outcome) { return b.start, Going }

func (b begun) Adjust(s *BFS) {
	b.Board.(adjusting).Adjust(s) // which is how it has several
	s.OtherStarts = nil
}
