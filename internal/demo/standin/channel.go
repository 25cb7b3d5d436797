package standin

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// Kind is a sort of place in which a command can be used.
type Kind string

// The kinds of channel.
const (
	Text         Kind = "text"
	Announcement Kind = "announcement"
	Voice        Kind = "voice" // a voice channel's chat
	Thread       Kind = "thread"
	Forum        Kind = "forum" // it has posts, and no messages
	ForumPost    Kind = "forum-post"
	DM           Kind = "dm" // between a user and the bot
	// UserInstalled is a text channel in a guild that the bot has not joined.
	UserInstalled Kind = "user-installed"
	// NoBotUser is a text channel in a guild that added the app without the bot scope.
	NoBotUser Kind = "no-bot-user"
)

var channelTypes = map[Kind]int{
	Text: 0, UserInstalled: 0, NoBotUser: 0, DM: 1, Voice: 2, Announcement: 5, Thread: 11, ForumPost: 11, Forum: 15,
}

// Permissions is a set of Discord's permission bits.
type Permissions uint64

// The permissions that a Server knows.
const (
	ViewChannel           Permissions = 1 << 10
	SendMessages          Permissions = 1 << 11
	EmbedLinks            Permissions = 1 << 14
	AttachFiles           Permissions = 1 << 15
	ReadMessageHistory    Permissions = 1 << 16
	MentionEveryone       Permissions = 1 << 17
	UseExternalEmoji      Permissions = 1 << 18
	CreatePublicThreads   Permissions = 1 << 35
	SendMessagesInThreads Permissions = 1 << 38

	allPermissions Permissions = 1<<51 - 1
)

// A Channel is a place for messages.
type Channel struct {
	ID       string
	Kind     Kind
	Name     string
	GuildID  string
	ParentID string
	// Denied is what the app may not do here.
	Denied Permissions
	// MemberDenied is what people are said not to be allowed here. It does not stop a [Client].
	MemberDenied Permissions
	// ForcePrivate makes every reply ephemeral, as Discord does for a
	// user-installed app where members may not use external apps.
	ForcePrivate bool
	// Partial leaves the parent out of interactions, as Discord may.
	Partial bool
}

// MarshalJSON gives the channel as Discord does.
func (c Channel) MarshalJSON() ([]byte, error) {
	return json.Marshal(struct {
		ID       string `json:"id"`
		Type     int    `json:"type"`
		Name     string `json:"name,omitempty"`
		GuildID  string `json:"guild_id,omitempty"`
		ParentID string `json:"parent_id,omitempty"`
	}{c.ID, channelTypes[c.Kind], c.Name, c.GuildID, c.ParentID})
}

func (c Channel) isThread() bool {
	return c.Kind == Thread || c.Kind == ForumPost
}

func (c Channel) hasBot() bool {
	return c.Kind != UserInstalled && c.Kind != NoBotUser
}

func (c Channel) appPermissions() Permissions {
	granted := EmbedLinks | AttachFiles | MentionEveryone
	switch c.Kind {
	case UserInstalled:
	case DM, NoBotUser:
		granted |= UseExternalEmoji
	default:
		granted |= UseExternalEmoji | ViewChannel | SendMessages | ReadMessageHistory |
			CreatePublicThreads | SendMessagesInThreads
	}
	return granted &^ c.Denied
}

// AddChannel creates a channel and returns it with its blanks filled in: the
// zero Channel becomes a text channel in the guild [GuildID].
func (s *Server) AddChannel(c Channel) Channel {
	c.ID = s.newID()
	c.Kind = cmp.Or(c.Kind, Text)
	switch c.Kind {
	case DM:
		c.GuildID = ""
	case UserInstalled, NoBotUser:
		c.GuildID = cmp.Or(c.GuildID, s.newID())
	default:
		c.GuildID = cmp.Or(c.GuildID, GuildID)
	}
	if c.isThread() && c.ParentID == "" {
		parent := Channel{Kind: Text, Name: "threads", GuildID: c.GuildID, Denied: c.Denied}
		if c.Kind == ForumPost {
			parent.Kind = Forum
		}
		c.ParentID = s.AddChannel(parent).ID
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	s.channels[c.ID] = c
	s.changed.fire()
	return c
}

// Deny changes what the app may not do in a channel and its threads.
func (s *Server) Deny(channelID string, denied Permissions) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for id, c := range s.channels {
		if id == channelID || c.ParentID == channelID {
			c.Denied = denied
			s.channels[id] = c
		}
	}
}

// Channels returns every channel and thread, oldest first.
func (s *Server) Channels() []Channel {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.SortedFunc(maps.Values(s.channels), func(a, b Channel) int {
		return strings.Compare(a.ID, b.ID)
	})
}

func (s *Server) hasJoined(guildID string) bool {
	for _, c := range s.channels {
		if c.GuildID == guildID && c.hasBot() {
			return true
		}
	}
	return guildID == GuildID
}
