package standin

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"slices"
	"time"
	"unicode/utf8"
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
			if o.Type != FileOption {
				continue
			}
			if data.Resolved.Attachments == nil {
				data.Resolved.Attachments = map[string]Attachment{}
			}
			a := c.server.attach(o.file)
			data.Resolved.Attachments[a.ID] = a
			data.Options[i].Value = mustMarshal(a.ID)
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

// Submit sends the form that answered the interaction with the given token.
// Values are keyed by custom ID; a field without one keeps its prefilled text.
func (c Client) Submit(token string, values map[string]string) (*Interaction, error) {
	return c.interact(FormSubmitted, func() (act, error) {
		opener, ok := c.server.answered.get(token)
		if !ok || opener.callback != OpenForm || opener.User.ID != c.user.ID {
			return act{}, errors.New("the user has no such form open")
		}
		fields, err := opener.form.fill(values)
		if err != nil {
			return act{}, err
		}
		a := act{channelID: opener.channel.ID, data: payloadData{CustomID: opener.form.CustomID, Fields: fields}}
		if source, ok := c.server.messages.get(opener.sourceID); ok {
			a.source = &source
		}
		return a, nil
	})
}

func (f Form) fill(values map[string]string) ([]submittedField, error) {
	for id := range values {
		if !slices.ContainsFunc(f.Fields, func(field Component) bool { return field.Component.CustomID == id }) {
			return nil, fmt.Errorf("the form has no field %q", id)
		}
	}
	fields := make([]submittedField, len(f.Fields))
	for i, field := range f.Fields {
		input := field.Component
		value, given := values[input.CustomID]
		if !given {
			value = input.Value
		}
		skipped := value == "" && input.Required != nil && !*input.Required
		least, most := max(input.MinLength, 1), cmp.Or(input.MaxLength, maxFormValue)
		if n := utf8.RuneCountInString(value); !skipped && (n < least || n > most) {
			return nil, fmt.Errorf("field %q takes %d to %d characters, not %d", field.Label, least, most, n)
		}
		fields[i] = submittedField{Label, 2*i + 1, submittedInput{TextInput, 2*i + 2, input.CustomID, value}}
	}
	return fields, nil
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
