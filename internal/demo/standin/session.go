package standin

import (
	"fmt"
	"sync"

	"github.com/gorilla/websocket"
)

// replayable is how many of its latest events a session can send again.
const replayable = 1024

// A shard is its ID and the number of shards.
type shard [2]int

func (s shard) valid() bool {
	return 0 <= s[0] && s[0] < s[1]
}

func (s shard) serves(guild uint64) bool {
	return (guild>>22)%uint64(s[1]) == uint64(s[0])
}

// A session is a shard's stream of events. It outlives a connection that
// drops, and replays what was missed to one that resumes it.
type session struct {
	id    string
	shard shard

	mu       sync.Mutex
	conn     *connection // the latest, which may be dead
	sequence int
	events   [replayable][]byte // a ring, by sequence number
}

// send numbers an event, keeps it and writes it. The caller holds the lock.
func (s *session) send(name string, data []byte) {
	s.sequence++
	event := fmt.Appendf(nil, `{"op":0,"t":%q,"s":%d,"d":%s}`, name, s.sequence, data)
	s.events[s.sequence%replayable] = event
	s.conn.write(websocket.TextMessage, event)
}

// resume moves the session to a connection that has seen the events up to a
// sequence number, and reports whether it has all of the rest.
func (s *session) resume(conn *connection, seen int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	if seen > s.sequence || seen < max(0, s.sequence-replayable) {
		return false
	}
	s.conn = conn
	for missed := seen + 1; missed <= s.sequence; missed++ {
		if event := s.events[missed%replayable]; event != nil {
			conn.write(websocket.TextMessage, event)
		}
	}
	s.send("RESUMED", []byte("{}"))
	s.events[s.sequence%replayable] = nil // it concerns this connection alone
	return true
}
