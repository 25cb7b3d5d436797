package standin

import (
	"context"
	"errors"
	"slices"
	"time"
)

// InteractionType is what a user did.
type InteractionType int

// The interactions that a Client can start.
const (
	CommandUsed   InteractionType = 2
	ComponentUsed InteractionType = 3
	OptionTyped   InteractionType = 4
	FormSubmitted InteractionType = 5
)

// Callback is the bot's first response to an interaction.
type Callback int

// The callbacks that a Server accepts.
const (
	Reply          Callback = 4
	DeferredReply  Callback = 5
	DeferredUpdate Callback = 6
	Update         Callback = 7
	Suggest        Callback = 8
	OpenForm       Callback = 9
)

const (
	acknowledgeWithin = 3 * time.Second
	tokenLifetime     = 15 * time.Minute
)

// ErrNoResponse means that the bot let an interaction's three seconds pass.
var ErrNoResponse = errors.New("the application did not respond")

// An Interaction is one thing that a user did, and what the bot made of it.
type Interaction struct {
	Origin
	Token string

	server   *Server
	channel  Channel
	sourceID string     // the message whose component was used, if any
	typing   OptionType // of the option that wants choices, if any
	started  time.Time
	deadline *time.Timer

	// The server's lock guards the rest.
	callback   Callback // zero until acknowledged
	missed     bool
	form       Form
	choices    []Choice
	originalID string
	writtenIDs []string // the messages that the bot has filled in or edited
	followUps  int
	changed    signal
}

// Acknowledged waits for the bot's first response, and returns its type or
// [ErrNoResponse].
func (in *Interaction) Acknowledged(ctx context.Context) (Callback, error) {
	var callback Callback
	err := in.wait(ctx, func() bool {
		callback = in.callback
		return callback != 0
	})
	return callback, err
}

// Await waits until match accepts a message that the interaction has created
// or updated, and returns it. Placeholders and deleted messages do not count.
// The match function must not call the Server.
func (in *Interaction) Await(ctx context.Context, match func(Message) bool) (Message, error) {
	var found Message
	err := in.wait(ctx, func() bool {
		messages := in.written()
		i := slices.IndexFunc(messages, match)
		if i >= 0 {
			found = messages[i]
		}
		return i >= 0
	})
	return found, err
}

// Messages returns the present state of the messages that Await chooses from.
func (in *Interaction) Messages() []Message {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	return in.written()
}

// Form returns the form that the bot answered with, if it did.
func (in *Interaction) Form() (Form, bool) {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	return in.form, in.callback == OpenForm
}

// Choices returns what the bot suggested.
func (in *Interaction) Choices() []Choice {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	return in.choices
}

func (in *Interaction) wait(ctx context.Context, done func() bool) error {
	for {
		changed, err := in.poll(done)
		if changed == nil {
			return err
		}
		select {
		case <-changed:
		case <-ctx.Done():
			return ctx.Err()
		}
	}
}

// poll returns a channel to wait on, or nil when the wait is over.
func (in *Interaction) poll(done func() bool) (<-chan struct{}, error) {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	switch {
	case in.missed:
		return nil, ErrNoResponse
	case done():
		return nil, nil
	}
	return in.changed.next(), nil
}

func (in *Interaction) written() []Message {
	var messages []Message
	for _, id := range in.writtenIDs {
		if m, ok := in.server.messages.get(id); ok {
			messages = append(messages, m)
		}
	}
	return messages
}

func (in *Interaction) expire() {
	in.server.mu.Lock()
	defer in.server.mu.Unlock()
	if in.callback == 0 {
		in.missed = true
		delete(in.server.pending, in.Token)
		in.changed.fire()
	}
}

// newReply returns an empty message in answer to the interaction.
func (in *Interaction) newReply() Message {
	m := in.server.newMessage(in.channel.ID, botUser)
	m.Origin = new(in.Origin)
	if in.channel.ForcePrivate {
		m.Flags = Ephemeral
	}
	return m
}

// record notes the outcome of publishing or editing a message, and passes it on.
func (in *Interaction) record(m Message, err error) (Message, error) {
	if err != nil {
		return m, err
	}
	if !slices.Contains(in.writtenIDs, m.ID) {
		in.writtenIDs = append(in.writtenIDs, m.ID)
	}
	in.changed.fire()
	return m, nil
}
