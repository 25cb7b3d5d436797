package standin

import (
	"bytes"
	"encoding/json"
	"fmt"
	"mime/multipart"
	"net/http/httptest"
	"strings"
	"testing"
)

const testCommands = `[
	{"name": "echo", "description": "Echo", "options": [
		{"type": 3, "name": "text", "description": "Text", "max_length": 5},
		{"type": 3, "name": "times", "description": "Times", "choices": [{"name": "once", "value": "1"}]},
		{"type": 11, "name": "file", "description": "File"}]},
	{"name": "Quote it", "type": 3}]`

const testForm = `{"type": 9, "data": {"custom_id": "f", "title": "Form", "components": [
	{"type": 18, "label": "Text", "component": {"type": 4, "style": 2, "custom_id": "text"}}]}}`

// A fixture drives a Server without a network, so that it can run on a fake clock.
type fixture struct {
	*Server
	t         *testing.T
	channel   Channel
	client    Client
	delivered []byte
}

func newFixture(t *testing.T, channel Channel) *fixture {
	t.Helper()
	f := &fixture{Server: New(Config{URL: "http://127.0.0.1"}), t: t}
	f.DeliverBy(func(payload []byte) { f.delivered = payload })
	f.channel = f.AddChannel(channel)
	f.client = f.Client(f.NewUser("ada", "ko"), f.channel.ID)
	f.send("PUT /applications/"+ApplicationID+"/commands", testCommands).want(0)
	return f
}

type answer struct {
	t *testing.T
	*httptest.ResponseRecorder
}

// send makes a request as the bot; with files, a multipart one.
func (f *fixture) send(route, payload string, files ...File) answer {
	f.t.Helper()
	body, contentType := bytes.NewBufferString(payload), "application/json"
	if len(files) > 0 {
		body.Reset()
		form := multipart.NewWriter(body)
		contentType = form.FormDataContentType()
		f.check(form.WriteField("payload_json", payload))
		for i, file := range files {
			part, err := form.CreateFormFile(fmt.Sprintf("files[%d]", i), file.Name)
			f.check(err)
			_, err = part.Write(file.Data)
			f.check(err)
		}
		f.check(form.Close())
	}
	method, path, _ := strings.Cut(route, " ")
	request := httptest.NewRequestWithContext(f.t.Context(), method, APIPath+path, body)
	request.Header.Set("Content-Type", contentType)
	request.Header.Set("Authorization", "Bot "+Token)
	a := answer{f.t, httptest.NewRecorder()}
	f.ServeHTTP(a.ResponseRecorder, request)
	return a
}

func (f *fixture) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) must(in *Interaction, err error) *Interaction {
	f.t.Helper()
	f.check(err)
	return in
}

func (f *fixture) echo() *Interaction {
	f.t.Helper()
	return f.must(f.client.Command("echo"))
}

func (f *fixture) last() Message {
	messages := f.Messages(f.channel.ID)
	return messages[len(messages)-1]
}

// want fails the test unless the answer has the error code, or for 0, succeeded.
func (a answer) want(code int) {
	a.t.Helper()
	var got apiError
	_ = json.Unmarshal(a.Body.Bytes(), &got) // a success need not be an object
	if got.Code != code || (code == 0) != (a.Code < 300) {
		a.t.Fatalf("got %d %s, want code %d", a.Code, a.Body, code)
	}
}

func callbackOf(in *Interaction) string {
	return "POST /interactions/" + in.ID + "/" + in.Token + "/callback"
}

func webhookOf(in *Interaction) string {
	return "/webhooks/" + ApplicationID + "/" + in.Token
}

func originalOf(in *Interaction) string {
	return webhookOf(in) + "/messages/@original"
}

// list returns n copies of a JSON value, with # replaced by each one's number.
func list(n int, item string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", fmt.Sprint(i))
	}
	return "[" + strings.Join(items, ",") + "]"
}
