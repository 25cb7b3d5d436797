package standin

import (
	"bytes"
	"net/http"
	"net/url"
	"time"
)

// A File is something to upload.
type File struct {
	Name string
	Data []byte
}

// An Attachment is an uploaded file.
type Attachment struct {
	ID          string `json:"id"`
	Filename    string `json:"filename"`
	Description string `json:"description,omitempty"`
	ContentType string `json:"content_type"`
	Size        int    `json:"size"`
	URL         string `json:"url"`
	Data        []byte `json:"-"`
}

// attach stores a file for download.
func (s *Server) attach(f File) Attachment {
	id := s.newID()
	a := Attachment{
		ID: id, Filename: f.Name, ContentType: http.DetectContentType(f.Data),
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
