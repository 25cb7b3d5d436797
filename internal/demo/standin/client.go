package standin

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"
)

// A Client is a user with a channel open. Its methods refuse what Discord's
// client would not let the user do, and do not wait for the bot.
type Client struct {
	server    *Server
	user      User
	channelID string
}

// NewUser returns a user with a fresh ID.
func (s *Server) NewUser(name, locale string) User {
	return User{ID: s.newID(), Name: name, Locale: locale}
}

// Client returns the client of a user in a channel.
func (s *Server) Client(user User, channelID string) Client {
	return Client{server: s, user: user, channelID: channelID}
}

// Command runs a slash command, named as it was registered.
func (c Client) Command(name string, options ...Option) (*Interaction, error) {
	return c.interact(CommandUsed, func() (act, error) {
		command, err := c.command(SlashCommand, name)
		if err := cmp.Or(err, command.accept(options)); err != nil {
			return act{}, err
		}
		data := command.payloadData()
		data.Options = slices.Clone(options)
		for i, o := range options {
			if o.Type == FileOption {
				data.Options[i].Value = mustMarshal(data.Resolved.add(c.server.attach(o.file)))
			}
		}
		return act{channelID: c.channelID, data: data}, nil
	})
}

// Type types in an option that has autocomplete. The answer is [Interaction.Choices].
func (c Client) Type(name, option, typed string) (*Interaction, error) {
	return c.interact(OptionTyped, func() (act, error) {
		command, err := c.command(SlashCommand, name)
		if err != nil {
			return act{}, err
		}
		i := slices.IndexFunc(command.Parameters, func(p Parameter) bool { return p.Name == option && p.Autocomplete })
		if i < 0 {
			return act{}, fmt.Errorf("/%s has no option %q with autocomplete", name, option)
		}
		data, kind := command.payloadData(), command.Parameters[i].Type
		data.Options = []Option{{Name: option, Type: kind, Value: mustMarshal(typed), Focused: true}}
		return act{channelID: c.channelID, data: data, typing: kind}, nil
	})
}

// Menu runs a message command on a message.
func (c Client) Menu(name, messageID string) (*Interaction, error) {
	return c.interact(CommandUsed, func() (act, error) {
		command, err := c.command(MessageCommand, name)
		if err != nil {
			return act{}, err
		}
		target, err := c.message(messageID)
		if err != nil {
			return act{}, err
		}
		data := command.payloadData()
		data.TargetID = target.ID
		data.Resolved.Messages = map[string]Message{target.ID: target}
		return act{channelID: target.ChannelID, data: data}, nil
	})
}

// Press presses a button.
func (c Client) Press(messageID, customID string) (*Interaction, error) {
	return c.use(messageID, payloadData{ComponentType: Button, CustomID: customID})
}

// Select picks the option with the given value.
func (c Client) Select(messageID, customID, value string) (*Interaction, error) {
	return c.use(messageID, payloadData{ComponentType: StringSelect, CustomID: customID, Values: []string{value}})
}

func (c Client) use(messageID string, data payloadData) (*Interaction, error) {
	return c.interact(ComponentUsed, func() (act, error) {
		m, err := c.message(messageID)
		if err != nil {
			return act{}, err
		}
		if !slices.ContainsFunc(m.Controls(), data.comesFrom) {
			return act{}, ErrNoControl
		}
		return act{channelID: m.ChannelID, data: data, source: &m}, nil
	})
}

// ErrNoControl means that a button or option is not on the message, or no
// longer, or is disabled.
var ErrNoControl = errors.New("the message has no such button or option, or it is disabled")

func (d payloadData) comesFrom(control Component) bool {
	isPicked := func(o SelectOption) bool { return slices.Contains(d.Values, o.Value) }
	return control.Type == d.ComponentType && control.CustomID == d.CustomID &&
		!control.Disabled && control.URL == "" &&
		(control.Type == Button || slices.ContainsFunc(control.Options, isPicked))
}

func (c Client) command(kind CommandType, name string) (Command, error) {
	for _, command := range c.server.commandsIn(c.server.channels[c.channelID]) {
		if command.Type == kind && command.Name == name {
			return command, nil
		}
	}
	return Command{}, fmt.Errorf("the channel offers no command %q", name)
}

func (c Client) message(id string) (Message, error) {
	m, ok := c.server.messages.get(id)
	if !ok || !m.VisibleTo(c.user) {
		return Message{}, fmt.Errorf("%s sees no message %s", c.user.Name, id)
	}
	return m, nil
}

// An act is what sets one interaction apart from another.
type act struct {
	channelID string
	data      payloadData
	source    *Message   // the message whose component was used
	typing    OptionType // of the option that wants choices
}

// interact runs prepare under the server's lock, and sends its act to the bot.
func (c Client) interact(kind InteractionType, prepare func() (act, error)) (*Interaction, error) {
	s := c.server
	s.mu.Lock()
	a, err := prepare()
	var in *Interaction
	if err == nil {
		in, err = c.begin(kind, a)
	}
	deliver := s.deliver
	s.mu.Unlock()
	if err != nil {
		return nil, err
	}

	if body := mustMarshal(in.payload(a)); deliver != nil {
		deliver(body)
	} else {
		s.gateway.dispatch(in.channel.GuildID, body)
	}
	return in, nil
}

func (c Client) begin(kind InteractionType, a act) (*Interaction, error) {
	s := c.server
	channel, ok := s.channels[a.channelID]
	if !ok {
		return nil, errUnknownChannel
	}
	in := &Interaction{
		Origin: Origin{ID: s.newID(), Type: kind, User: c.user, Command: a.data.CommandName},
		// Discord's tokens begin with "interaction:" in base64.
		Token:  "aW50ZXJhY3Rpb246" + rand.Text(),
		server: s, channel: channel, typing: a.typing, started: time.Now(),
	}
	if a.source != nil {
		in.sourceID = a.source.ID
	}
	in.deadline = time.AfterFunc(acknowledgeWithin, in.expire)
	s.pending[in.Token] = in
	return in, nil
}
