package standin

import "time"

// A User is a person, or the bot.
type User struct {
	ID   string `json:"id"`
	Name string `json:"username"`
	Bot  bool   `json:"bot,omitempty"`
	// Nick is what a guild shows in place of the name, if anything.
	Nick string `json:"-"`
	// Locale is the language of the user's client, such as "en-US" or "ko".
	Locale string `json:"-"`
}

// Flags is a set of Discord's message flags.
type Flags int

// The flags that change how a message is shown.
const (
	Ephemeral Flags = 1 << 6 // only the user who asked sees the message
	Loading   Flags = 1 << 7 // the placeholder of a deferred reply
)

const (
	suppressEmbeds        Flags = 1 << 2
	hasThread             Flags = 1 << 5
	suppressNotifications Flags = 1 << 12
)

// A Message is a snapshot of a message, in Discord's JSON form. Its slices are
// shared between snapshots and must not be modified.
type Message struct {
	ID          string       `json:"id"`
	ChannelID   string       `json:"channel_id"`
	Author      User         `json:"author"`
	Sent        time.Time    `json:"timestamp"`
	Edited      time.Time    `json:"edited_timestamp,omitzero"`
	Flags       Flags        `json:"flags"`
	Content     string       `json:"content"`
	Embeds      []Embed      `json:"embeds"`
	Components  []Component  `json:"components"`
	Attachments []Attachment `json:"attachments"`
	Forwarded   []Forward    `json:"message_snapshots,omitempty"`
	Thread      *Channel     `json:"thread,omitempty"`
	Origin      *Origin      `json:"interaction_metadata,omitempty"`
}

// A Forward is the copy of another message that a forwarded message holds.
type Forward struct {
	Message struct {
		Content     string       `json:"content"`
		Embeds      []Embed      `json:"embeds,omitempty"`
		Components  []Component  `json:"components,omitempty"`
		Attachments []Attachment `json:"attachments"`
	} `json:"message"`
}

// An Embed is a box of text below a message's content.
type Embed struct {
	Title       string       `json:"title,omitempty"`
	Description string       `json:"description"`
	Fields      []EmbedField `json:"fields,omitempty"`
}

// An EmbedField is a heading and its text.
type EmbedField struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

// Origin is the interaction that a message answers.
type Origin struct {
	ID   string          `json:"id"`
	Type InteractionType `json:"type"`
	User User            `json:"user"`
	// Command is the command's name, if the interaction was one.
	Command string `json:"name,omitempty"`
}

// Private reports whether only the user who asked sees the message.
func (m Message) Private() bool {
	return m.Flags&Ephemeral != 0
}

// VisibleTo reports whether a user in the message's channel sees it.
func (m Message) VisibleTo(u User) bool {
	return !m.Private() || m.Origin.User.ID == u.ID
}

// Controls returns the message's buttons and selects, row by row.
func (m Message) Controls() []Component {
	var controls []Component
	for _, row := range m.Components {
		controls = append(controls, row.Components...)
	}
	return controls
}

// Message returns the present state of a message, unless it is gone.
func (s *Server) Message(id string) (Message, bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.messages.get(id)
}

// Messages returns a channel's messages, private ones included, oldest first.
func (s *Server) Messages(channelID string) []Message {
	s.mu.Lock()
	defer s.mu.Unlock()
	var messages []Message
	for m := range s.messages.all() {
		if m.ChannelID == channelID {
			messages = append(messages, m)
		}
	}
	return messages
}

func (s *Server) newMessage(channelID string, author User) Message {
	return Message{
		ID: s.newID(), ChannelID: channelID, Author: author, Sent: time.Now().UTC(),
		Embeds: []Embed{}, Components: []Component{}, Attachments: []Attachment{},
	}
}

func (s *Server) save(m Message) {
	s.messages.put(m.ID, m)
	s.changed.fire()
}
