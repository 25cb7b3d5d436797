package standin

// A signal wakes everyone who waits for a change. Unlike a [sync.Cond] it can
// be selected on, and it costs nothing while nobody waits. Its owner's lock
// guards it.
type signal struct {
	fired chan struct{}
}

func (s *signal) next() <-chan struct{} {
	if s.fired == nil {
		s.fired = make(chan struct{})
	}
	return s.fired
}

func (s *signal) fire() {
	if s.fired != nil {
		close(s.fired)
		s.fired = nil
	}
}
