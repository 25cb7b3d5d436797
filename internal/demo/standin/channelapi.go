package standin

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
)

const (
	maxNonce      = 25
	maxThreadName = 100
)

// visibleChannel returns the request's channel if the bot user can see it.
func (s *Server) visibleChannel(r *http.Request) (Channel, error) {
	c, ok := s.channels[r.PathValue("channel")]
	switch {
	case !ok:
		return c, errUnknownChannel
	case !c.hasBot(), c.Denied&ViewChannel != 0:
		return c, errMissingAccess
	}
	return c, nil
}

func (s *Server) createMessage(r *http.Request) (Message, error) {
	d, err := decodeDraft(r)
	if err != nil {
		return Message{}, err
	}
	nonce := strings.Trim(string(d.Nonce), `"`)
	if err := checkLength("nonce", nonce, 0, maxNonce); err != nil {
		return Message{}, err
	}
	if d.Flags&Ephemeral != 0 {
		return Message{}, invalid("only a reply to an interaction can be ephemeral")
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	c, err := s.visibleChannel(r)
	if err != nil {
		return Message{}, err
	}
	if c.Denied&d.needsIn(c) != 0 {
		return Message{}, errMissingPermissions
	}
	key := c.ID + "/" + nonce
	if id, seen := s.nonces.get(key); seen && d.EnforceNonce {
		if earlier, ok := s.messages.get(id); ok {
			return earlier, nil
		}
	}
	m, err := s.publish(s.newMessage(c.ID, botUser), d)
	if err == nil && nonce != "" {
		s.nonces.put(key, m.ID)
	}
	return m, err
}

// needsIn is what the bot user must be allowed, to post the draft in c.
func (d draft) needsIn(c Channel) Permissions {
	needs := SendMessages
	if c.isThread() {
		needs = SendMessagesInThreads
	}
	if len(d.uploads) > 0 {
		needs |= AttachFiles
	}
	if len(d.Embeds) > 0 {
		needs |= EmbedLinks
	}
	return needs
}

type threadRequest struct {
	Name           string `json:"name"`
	ArchiveMinutes int    `json:"auto_archive_duration"`
}

func (t threadRequest) check() error {
	if !slices.Contains([]int{0, 60, 1440, 4320, 10080}, t.ArchiveMinutes) {
		return invalid("auto_archive_duration cannot be %d", t.ArchiveMinutes)
	}
	return checkLength("name", strings.TrimSpace(t.Name), 1, maxThreadName)
}

func (s *Server) startThread(r *http.Request) (Channel, error) {
	request, _, err := decode[threadRequest](r)
	if err := cmp.Or(err, request.check()); err != nil {
		return Channel{}, err
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	parent, err := s.visibleChannel(r)
	m, found := s.messages.get(r.PathValue("message"))
	switch {
	case err != nil:
		return Channel{}, err
	case parent.Kind != Text && parent.Kind != Announcement:
		return Channel{}, errChannelType
	case parent.Denied&CreatePublicThreads != 0:
		return Channel{}, errMissingPermissions
	case !found || m.ChannelID != parent.ID || m.Private():
		return Channel{}, errUnknownMessage
	case m.Thread != nil:
		return Channel{}, errThreadExists
	}
	thread := Channel{
		ID: m.ID, Kind: Thread, Name: request.Name,
		GuildID: parent.GuildID, ParentID: parent.ID, Denied: parent.Denied, MemberDenied: parent.MemberDenied, Partial: parent.Partial,
	}
	s.channels[thread.ID] = thread
	m.Thread = &thread
	m.Flags |= hasThread
	s.save(m)
	return thread, nil
}
