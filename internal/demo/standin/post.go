package standin

import (
	"errors"
	"fmt"
	"unicode/utf8"
)

// Post sends an ordinary message.
func (c Client) Post(content string, files ...File) (Message, error) {
	return c.post(content, files, func(*Message) {})
}

// PostRich posts the content, embeds and components of rich, unchecked, as another app might.
func (c Client) PostRich(rich Message) (Message, error) {
	return c.send(func(m *Message) {
		m.Content = rich.Content
		m.Embeds, m.Components = append(m.Embeds, rich.Embeds...), append(m.Components, rich.Components...)
	})
}

// Forward sends a forwarded copy of a message from elsewhere.
func (c Client) Forward(content string, files ...File) (Message, error) {
	return c.post(content, files, func(m *Message) {
		m.Forwarded = forward(*m)
		m.Content, m.Attachments = "", []Attachment{}
	})
}

// ForwardMessage forwards a message with its embeds, components and files.
func (c Client) ForwardMessage(original Message) (Message, error) {
	return c.send(func(m *Message) { m.Forwarded = forward(original) })
}

func forward(m Message) []Forward {
	var f Forward
	f.Message.Content, f.Message.Embeds = m.Content, m.Embeds
	f.Message.Components, f.Message.Attachments = m.Components, m.Attachments
	return []Forward{f}
}

// post checks what a person typed and attached, and lets change have the last word.
func (c Client) post(content string, files []File, change func(*Message)) (Message, error) {
	switch {
	case content == "" && len(files) == 0:
		return Message{}, errors.New("the message is empty")
	case utf8.RuneCountInString(content) > maxContent:
		return Message{}, fmt.Errorf("the message is longer than %d characters", maxContent)
	}
	if err := checkEach(files, File.accept); err != nil {
		return Message{}, err
	}
	return c.send(func(m *Message) {
		m.Content = content
		for _, f := range files {
			m.Attachments = append(m.Attachments, c.server.attach(f))
		}
		change(m)
	})
}

// send saves a new message, which fill completes under the server's lock.
func (c Client) send(fill func(*Message)) (Message, error) {
	s := c.server
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, ok := s.channels[c.channelID]; !ok {
		return Message{}, errUnknownChannel
	}
	m := s.newMessage(c.channelID, c.user)
	fill(&m)
	s.save(m)
	return m, nil
}
