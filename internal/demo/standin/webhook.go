package standin

import (
	"net/http"
	"slices"
	"time"
)

// maxUserFollowUps applies where the app is only user-installed.
const maxUserFollowUps = 5

// webhook returns the interaction whose token the request carries.
func (s *Server) webhook(r *http.Request) (*Interaction, error) {
	in, ok := s.answered.get(r.PathValue("token"))
	switch {
	case !ok || r.PathValue("app") != ApplicationID:
		return nil, errUnknownWebhook
	case time.Since(in.started) > tokenLifetime:
		return nil, errExpiredToken
	}
	return in, nil
}

// reply returns the message that the request names, if its token owns it.
func (s *Server) reply(r *http.Request) (*Interaction, Message, error) {
	in, err := s.webhook(r)
	if err != nil {
		return nil, Message{}, err
	}
	id := r.PathValue("message")
	if id == "@original" {
		id = in.originalID
	}
	m, ok := s.messages.get(id)
	if !ok || id != in.originalID && !slices.Contains(in.writtenIDs, id) {
		return nil, Message{}, errUnknownMessage
	}
	return in, m, nil
}

func (s *Server) followUp(r *http.Request) (Message, error) {
	d, err := decodeDraft(r)
	if err != nil {
		return Message{}, err
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	in, err := s.webhook(r)
	if err != nil {
		return Message{}, err
	}
	// A follow-up takes the place of a placeholder, and with it its visibility.
	if placeholder, ok := s.messages.get(in.originalID); ok && placeholder.Flags&Loading != 0 {
		placeholder.Flags &^= Loading
		d.Flags &^= Ephemeral
		return in.record(s.publish(placeholder, d))
	}
	if in.channel.Kind == UserInstalled && in.followUps == maxUserFollowUps {
		return Message{}, errTooManyFollowUps
	}
	m, err := in.record(s.publish(in.newReply(), d))
	if err == nil {
		in.followUps++
	}
	return m, err
}

func (s *Server) getReply(r *http.Request) (Message, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, m, err := s.reply(r)
	return m, err
}

func (s *Server) editReply(r *http.Request) (Message, error) {
	d, err := decodeDraft(r)
	if err != nil {
		return Message{}, err
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	in, m, err := s.reply(r)
	if err != nil {
		return Message{}, err
	}
	return in.record(s.edit(m.ID, d))
}

func (s *Server) deleteReply(r *http.Request) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_, m, err := s.reply(r)
	if err != nil {
		return err
	}
	s.messages.remove(m.ID)
	s.changed.fire()
	return nil
}
