package standin

import (
	"cmp"
	"net/http"
	"slices"
	"strconv"
	"strings"
)

// This file lets the bot user read a channel, and edit what it wrote there.

const (
	defaultPage = "50"
	maxPage     = 100
)

func (s *Server) getChannel(r *http.Request) (Channel, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.visibleChannel(r)
}

// listMessages gives the oldest messages after one, newest first. Without the permission it gives none, and no error.
func (s *Server) listMessages(r *http.Request) ([]Message, error) {
	query := r.URL.Query()
	limit, _ := strconv.Atoi(cmp.Or(query.Get("limit"), defaultPage))
	after, err := strconv.ParseUint(query.Get("after"), 10, 64)
	if err != nil {
		return nil, invalid("the stand-in lists messages only after a snowflake")
	}
	if err := checkCount("messages asked for", limit, 1, maxPage); err != nil {
		return nil, err
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	c, err := s.visibleChannel(r)
	page := []Message{}
	if err != nil || c.Denied&ReadMessageHistory != 0 {
		return page, err
	}
	for m := range s.messages.all() {
		if id, _ := strconv.ParseUint(m.ID, 10, 64); m.ChannelID == c.ID && !m.Private() && id > after && len(page) < limit {
			page = append(page, m.asRead())
		}
	}
	slices.Reverse(page)
	return page, nil
}

func (s *Server) getMessage(r *http.Request) (Message, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	m, err := s.publicMessage(r, ReadMessageHistory)
	return m.asRead(), err
}

func (s *Server) editMessage(r *http.Request) (Message, error) {
	d, err := decodeDraft(r)
	if err != nil {
		return Message{}, err
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	m, err := s.publicMessage(r, 0)
	switch {
	case err != nil:
		return Message{}, err
	case m.Author.ID != botUser.ID:
		return Message{}, errNotAuthor
	case len(d.uploads) > 0 && s.channels[m.ChannelID].Denied&AttachFiles != 0:
		return Message{}, errMissingPermissions
	}
	return s.edit(m.ID, d)
}

// publicMessage returns the one that a request names.
func (s *Server) publicMessage(r *http.Request, needs Permissions) (Message, error) {
	c, err := s.visibleChannel(r)
	m, found := s.messages.get(r.PathValue("message"))
	switch {
	case err != nil:
		return Message{}, err
	case c.Denied&needs != 0:
		return Message{}, errMissingAccess
	case !found || m.ChannelID != c.ID || m.Private():
		return Message{}, errUnknownMessage
	}
	return m, nil
}

// asRead is a message as an app without the Message Content intent gets it.
func (m Message) asRead() Message {
	if m.Author.ID != botUser.ID && !strings.Contains(m.Content, "<@"+botUser.ID+">") {
		m.Content, m.Embeds, m.Components, m.Attachments, m.Forwarded = "", []Embed{}, []Component{}, []Attachment{}, nil
	}
	return m
}

// Delete removes a message, as a moderator can. Its thread stays.
func (s *Server) Delete(messageID string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.messages.remove(messageID)
	s.changed.fire()
}
