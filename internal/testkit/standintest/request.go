package standintest

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"mime"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strings"
	"time"

	"escapebot/internal/demo/standin"
)

// A Request is a REST call or a download that the bot made.
type Request struct {
	Method string
	// Path leaves out the API's prefix, as in "/gateway/bot".
	Path   string
	Header http.Header
	// JSON is the body, or a multipart body's payload_json.
	JSON []byte
	At   time.Time
	// Status is 0 until the request has been answered.
	Status int
	// Faulted is whether a fault was injected.
	Faulted bool

	refusal refusal // the stand-in's own, not a fault's
}

type refusal struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (r Request) String() string {
	return fmt.Sprintf("%s %s (%d) %s", r.Method, r.Path, r.Status, r.JSON)
}

// Requests returns every request so far, in the order of arrival.
func (d *Discord) Requests() []Request {
	d.mu.Lock()
	defer d.mu.Unlock()
	requests := make([]Request, len(d.requests))
	for i, r := range d.requests {
		requests[i] = *r
	}
	return requests
}

// RequestsTo returns the requests that match a [Route].
func (d *Discord) RequestsTo(route Route) []Request {
	var matching []Request
	for _, r := range d.Requests() {
		if route.matches(r) {
			matching = append(matching, r)
		}
	}
	return matching
}

// intercept records a request and serves it, with a fault if a rule has one.
func (d *Discord) intercept(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Upgrade") != "" {
		d.upgrade(w, r)
		return
	}
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return // the bot gave up halfway
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	request := &Request{
		Method: r.Method, Path: strings.TrimPrefix(r.URL.Path, standin.APIPath),
		Header: r.Header.Clone(), JSON: payloadOf(r.Header, body), At: time.Now(),
	}
	fault := d.record(request)
	if !d.pause(r.Context(), fault.delay) {
		panic(http.ErrAbortHandler) // drops the connection with no answer
	}

	answer := httptest.NewRecorder()
	var own refusal
	if fault.answer == nil || fault.applied {
		d.ServeHTTP(answer, r)
		if answer.Code >= http.StatusBadRequest {
			_ = json.Unmarshal(answer.Body.Bytes(), &own) // a failed download has no code
		}
	}
	if fault.answer != nil {
		answer = httptest.NewRecorder()
		fault.answer(answer)
	}

	d.mu.Lock()
	request.Status, request.refusal = answer.Code, own
	d.mu.Unlock()
	maps.Copy(w.Header(), answer.Header())
	w.WriteHeader(answer.Code)
	_, _ = answer.Body.WriteTo(w) // fails only if the bot has gone
}

// payloadOf returns a body's JSON, or nil if a multipart body has none.
func payloadOf(header http.Header, body []byte) []byte {
	_, params, _ := mime.ParseMediaType(header.Get("Content-Type"))
	if params["boundary"] == "" {
		return body
	}
	parts := multipart.NewReader(bytes.NewReader(body), params["boundary"])
	for {
		part, err := parts.NextPart()
		if err != nil {
			return nil
		}
		if part.FormName() == "payload_json" {
			payload, _ := io.ReadAll(part) // the stand-in refuses a truncated part
			return payload
		}
	}
}
