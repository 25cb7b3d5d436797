package standin

import (
	"bytes"
	"net/http"
	"net/url"
	"path"
	"strings"
	"time"

	"escapebot/internal/lazy"
)

var notASCII = lazy.Regexp(`[^[:ascii:]]`)

// A File is something to upload.
type File struct {
	Name string
	Data []byte
}

// An Attachment is an uploaded file.
type Attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Title       string `json:"title,omitempty"`
	Description string `json:"description,omitempty"`
	ContentType string `json:"content_type"`
	Size        int    `json:"size"`
	URL         string `json:"url"`
	Data        []byte `json:"-"`
}

// attach stores a file for download. Discord keeps only the ASCII of its name, and then gives the name as a title.
func (s *Server) attach(f File) Attachment {
	id, title := s.newID(), ""
	if ascii := notASCII().ReplaceAllString(f.Name, ""); ascii != f.Name {
		f.Name, title = ascii, strings.TrimSuffix(f.Name, path.Ext(f.Name))
	}
	a := Attachment{
		ID: id, Filename: f.Name, Title: title, ContentType: http.DetectContentType(f.Data),
		Size: len(f.Data), Data: f.Data,
		URL: s.config.URL + attachmentPath + "/" + id + "/" + url.PathEscape(f.Name),
	}
	s.files.put(id, a)
	return a
}

func (s *Server) download(w http.ResponseWriter, r *http.Request) {
	s.mu.Lock()
	a, ok := s.files.get(r.PathValue("id"))
	s.mu.Unlock()
	if !ok {
		http.NotFound(w, r)
		return
	}
	w.Header().Set("Content-Type", a.ContentType)
	// An uploaded page must not run with the origin of whatever shares this host.
	w.Header().Set("Content-Security-Policy", "sandbox")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(a.Data))
}
