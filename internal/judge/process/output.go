package process

import (
	"io"
	"os"
	"strings"
	"sync/atomic"
	"time"
)

// pipeGrace is how long to wait for the end of an output, which a process that got away may hold open.
const pipeGrace = 2 * time.Second

// pipeTo gives a command an output. Once the command has ended, drain waits for the last of it.
func pipeTo(keeper io.Writer, output *io.Writer) (drain func(), err error) {
	r, w, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	_ = w.Chmod(0o622) // so that a program that runs as another user can open /dev/stdout; not every system has it
	*output = w
	copied := make(chan struct{})
	go func() {
		_, _ = io.Copy(keeper, r) // it fails only when drain gives up
		close(copied)
	}()
	return func() {
		w.Close()
		giveUp := time.AfterFunc(pipeGrace, func() { r.Close() })
		<-copied
		giveUp.Stop()
		r.Close()
	}, nil
}

// head keeps the start of what is written to it.
type head struct {
	kept  strings.Builder
	limit int // 0 for none
	full  atomic.Bool
}

func (h *head) Write(p []byte) (int, error) {
	room := h.limit - h.kept.Len()
	if h.limit == 0 || len(p) <= room {
		h.kept.Grow(len(p)) // by doubling, which leaves far less garbage than Write would
		return h.kept.Write(p)
	}
	h.kept.Write(p[:room])
	h.full.Store(true)
	return len(p), nil
}

func (h *head) String() string { return h.kept.String() }

// endSize is how many bytes of standard error are kept from each end.
const endSize = 32 << 10

// ends keeps the start and the end of what is written to it, since some languages name an error first and others last.
type ends struct{ kept []byte }

func (e *ends) Write(p []byte) (int, error) {
	e.kept = append(e.kept, p...)
	if len(e.kept) > 2*endSize {
		e.kept = append(e.kept[:endSize], e.kept[len(e.kept)-endSize:]...)
	}
	return len(p), nil
}

func (e *ends) String() string { return string(e.kept) }
