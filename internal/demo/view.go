package demo

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"

	"escapebot/internal/demo/standin"
)

// A view is everything that the page shows from one seat.
type view struct {
	UserID    string              `json:"userID"`
	ChannelID string              `json:"channelID"`
	Users     []standin.User      `json:"users"`
	Channels  []channel           `json:"channels"`
	Commands  []standin.Command   `json:"commands,omitempty"`
	Examples  []map[string]string `json:"examples,omitempty"`
	Messages  []standin.Message   `json:"messages,omitempty"`
}

type channel struct {
	ID   string       `json:"id"`
	Kind standin.Kind `json:"kind"`
	Name string       `json:"name"`
}

func (c *chat) view(s seat) view {
	v := view{UserID: s.ID, ChannelID: s.channel.ID, Commands: c.server.Commands(s.channel.ID)}
	for _, p := range c.people {
		v.Users = append(v.Users, p.User)
	}
	for _, ch := range c.server.Channels() {
		if ch.Kind != standin.DM || ch.ID == s.dm.ID {
			v.Channels = append(v.Channels, channel{ch.ID, ch.Kind, ch.Name})
		}
	}
	for _, example := range c.examples {
		v.Examples = append(v.Examples, example.Label)
	}
	v.Messages = slices.DeleteFunc(c.server.Messages(s.channel.ID), func(m standin.Message) bool {
		return !m.VisibleTo(s.User)
	})
	return v
}

// stream sends the view as a server-sent event, now and after every change.
func (c *chat) stream(w http.ResponseWriter, r *http.Request) {
	s := c.seat(r.URL.Query())
	w.Header().Set("Content-Type", "text/event-stream")
	for {
		changed := c.server.Changed()
		if sendEvent(w, c.view(s)) != nil {
			return
		}
		select {
		case <-changed:
		case <-r.Context().Done():
			return
		case <-c.server.Done():
			return
		}
	}
}

func sendEvent(w http.ResponseWriter, v view) error {
	data, err := json.Marshal(v)
	if err != nil {
		return err
	}
	if _, err := fmt.Fprintf(w, "data: %s\n\n", data); err != nil {
		return err
	}
	return http.NewResponseController(w).Flush()
}
