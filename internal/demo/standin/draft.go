package standin

import (
	"cmp"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"time"
)

const (
	maxContent     = 2000
	maxEmbed       = 4096
	maxFiles       = 10
	maxDescription = 1024
)

// A draft is a request to create or edit a message. A nil field is left as it is, except that
// only the files which it lists are kept: Discord is reported to drop the others on some updates.
type draft struct {
	Content      *string         `json:"content"`
	Embeds       []Embed         `json:"embeds"`
	Components   []Component     `json:"components"`
	Attachments  []listedFile    `json:"attachments"`
	Flags        Flags           `json:"flags"`
	Nonce        json.RawMessage `json:"nonce"` // a string or a number
	EnforceNonce bool            `json:"enforce_nonce"`

	uploads []upload
}

// A listedFile names an attachment to keep by its ID, or an upload by its number.
type listedFile struct {
	ID          json.Number `json:"id"`
	Filename    string      `json:"filename"`
	Description string      `json:"description"`
}

func decodeDraft(r *http.Request) (draft, error) {
	d, uploads, err := decode[draft](r)
	d.uploads = uploads
	return d, err
}

// publish fills a new message from a draft and saves it.
func (s *Server) publish(m Message, d draft) (Message, error) {
	if d.Attachments == nil {
		// Only an edit has to list its uploads.
		for _, u := range d.uploads {
			d.Attachments = append(d.Attachments, listedFile{ID: json.Number(u.n)})
		}
	}
	m.Flags |= d.Flags
	return s.apply(m, d)
}

// edit changes a message, but never who sees it.
func (s *Server) edit(id string, d draft) (Message, error) {
	m, ok := s.messages.get(id)
	if !ok {
		return m, errUnknownMessage
	}
	if m.Flags&Loading == 0 {
		m.Edited = time.Now().UTC()
	}
	m.Flags &^= Loading
	return s.apply(m, d)
}

func (s *Server) apply(m Message, d draft) (Message, error) {
	if err := d.check(); err != nil {
		return m, err
	}
	if d.Content != nil {
		m.Content = strings.TrimSpace(*d.Content)
	}
	if d.Embeds != nil {
		m.Embeds = d.Embeds
	}
	if d.Components != nil {
		m.Components = d.Components
	}
	var err error
	if m.Attachments, err = s.listedAttachments(m.Attachments, d); err != nil {
		return m, err
	}
	if m.Content == "" && len(m.Embeds) == 0 && len(m.Components) == 0 && len(m.Attachments) == 0 {
		return m, errEmptyMessage
	}
	s.save(m)
	return m, nil
}

func (d draft) check() error {
	if d.Flags&^(Ephemeral|suppressEmbeds|suppressNotifications) != 0 {
		return invalid("flags cannot be %d", d.Flags)
	}
	if d.Content != nil {
		if err := checkLength("content", *d.Content, 0, maxContent); err != nil {
			return err
		}
	}
	for _, u := range d.uploads {
		if !slices.ContainsFunc(d.Attachments, func(f listedFile) bool { return string(f.ID) == u.n }) {
			return invalid("attachments does not list files[%s]", u.n)
		}
	}
	return cmp.Or(
		checkCount("attachments", len(d.Attachments), 0, maxFiles),
		checkEach(d.Attachments, func(f listedFile) error {
			return checkLength("an attachment's description", f.Description, 0, maxDescription)
		}),
		checkEach(d.Embeds, func(e Embed) error { return checkLength("an embed's description", e.Description, 1, maxEmbed) }),
		checkRows(d.Components),
	)
}

// listedAttachments returns the kept and the new files, in the draft's order.
func (s *Server) listedAttachments(old []Attachment, d draft) ([]Attachment, error) {
	attachments := make([]Attachment, len(d.Attachments))
	for i, f := range d.Attachments {
		kept := slices.IndexFunc(old, func(a Attachment) bool { return a.ID == string(f.ID) })
		sent := slices.IndexFunc(d.uploads, func(u upload) bool { return u.n == string(f.ID) })
		switch {
		case kept >= 0:
			attachments[i] = old[kept]
		case sent >= 0:
			attachments[i] = s.attach(File{cmp.Or(f.Filename, d.uploads[sent].Name), d.uploads[sent].Data})
		default:
			return nil, invalid("attachment %s is neither on the message nor uploaded", f.ID)
		}
		attachments[i].Description = cmp.Or(f.Description, attachments[i].Description)
	}
	return attachments, nil
}
