package demo

import (
	"bufio"
	"bytes"
	"encoding/json"
	"mime/multipart"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"testing/synctest"

	"escapebot/internal/demo/standin"
)

const origin = "http://127.0.0.1"

// A fixture is the demo with a bot that gives one fixed response.
type fixture struct {
	t         *testing.T
	handler   http.Handler
	delivered string
}

func newFixture(t *testing.T, response string) *fixture {
	server := standin.New(standin.Config{URL: origin})
	server.Close() // so that an event stream ends after its first view
	example := Example{Command: "echo", Options: []standin.Option{standin.String("text", "example")}}
	f := &fixture{t: t, handler: Handler(server, []Example{example})}
	f.asBot(http.MethodPut, "/applications/"+standin.ApplicationID+"/commands", `[
		{"name": "echo", "description": "d", "options": [
			{"type": 3, "name": "text", "description": "d"},
			{"type": 5, "name": "loud", "description": "d"}, {"type": 11, "name": "file", "description": "d"}]}]`)
	server.DeliverBy(func(payload []byte) {
		f.delivered = string(payload)
		var in struct{ ID, Token string }
		f.check(json.Unmarshal(payload, &in))
		if response != "" {
			f.asBot(http.MethodPost, "/interactions/"+in.ID+"/"+in.Token+"/callback", response)
		}
	})
	return f
}

func (f *fixture) check(err error) {
	f.t.Helper()
	if err != nil {
		f.t.Fatal(err)
	}
}

func (f *fixture) serve(method, url, body string, header http.Header) *httptest.ResponseRecorder {
	request := httptest.NewRequestWithContext(f.t.Context(), method, url, strings.NewReader(body))
	request.Header = header
	response := httptest.NewRecorder()
	f.handler.ServeHTTP(response, request)
	return response
}

func (f *fixture) asBot(method, path, body string) {
	f.t.Helper()
	header := http.Header{"Content-Type": {"application/json"}, "Authorization": {"Bot " + standin.Token}}
	if response := f.serve(method, origin+standin.APIPath+path, body, header); response.Code >= 300 {
		f.t.Fatal(response.Body)
	}
}

func (f *fixture) act(action string, fields map[string]string) (result outcome) {
	f.t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	for name, value := range fields {
		f.check(form.WriteField(name, value))
	}
	f.check(form.Close())
	header := http.Header{"Content-Type": {form.FormDataContentType()}}
	f.check(json.NewDecoder(f.serve(http.MethodPost, origin+"/chat/"+action, body.String(), header).Body).Decode(&result))
	return result
}

func (f *fixture) view(query string) (v view) {
	f.t.Helper()
	event, err := bufio.NewReader(f.serve(http.MethodGet, origin+"/chat/view?"+query, "", nil).Body).ReadString('\n')
	f.check(err)
	f.check(json.Unmarshal([]byte(strings.TrimPrefix(event, "data: ")), &v))
	return v
}

func (f *fixture) wantDelivered(fragment string) {
	f.t.Helper()
	if !strings.Contains(f.delivered, fragment) {
		f.t.Errorf("no %s in %s", fragment, f.delivered)
	}
}

func TestOptionsTakeTheirRegisteredTypes(t *testing.T) {
	f := newFixture(t, `{"type": 5}`)
	f.act("command/echo?locale=ko", map[string]string{"text": "7", "loud": "false", "file": ""})
	f.wantDelivered(`[{"name":"text","type":3,"value":"7"},{"name":"loud","type":5,"value":false}]`)
	f.wantDelivered(`"locale":"ko"`)

	for action, fields := range map[string]map[string]string{
		"command/echo": {"loud": "very"}, "command/other": nil, "example": {"index": "1"}, "message": nil, "press": nil,
	} {
		if f.act(action, fields).Error == "" {
			t.Errorf("%s accepted %v", action, fields)
		}
	}
}

func TestPrivateRepliesReachOnlyTheirUser(t *testing.T) {
	f := newFixture(t, `{"type": 4, "data": {"content": "secret", "flags": 64}}`)
	f.act("example", map[string]string{"index": "0"})
	first := f.view("")
	second := f.view("user=" + first.Users[1].ID)
	if len(first.Messages) != 1 || len(second.Messages) != 0 {
		t.Errorf("the users see %d and %d messages, want 1 and 0", len(first.Messages), len(second.Messages))
	}
}

func TestAPressSurvivesAChangeOfItsID(t *testing.T) {
	f := newFixture(t, `{"type": 4, "data": {"components": [{"type": 1, "components": [
		{"type": 2, "style": 2, "custom_id": "frame 2", "emoji": {"name": "⏸️"}}]}]}}`)
	f.act("command/echo", nil)
	message := f.view("").Messages[0].ID
	if f.act("press", map[string]string{"message": message, "control": "frame 1", "emoji": "🔁"}).Error == "" {
		t.Error("a button that is gone was pressed")
	}
	f.act("press", map[string]string{"message": message, "control": "frame 1", "emoji": "⏸️"})
	f.wantDelivered(`"custom_id":"frame 2","component_type"`)
}

func TestSilentBot(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := newFixture(t, "")
		if result := f.act("command/echo", nil); !result.NoResponse {
			t.Errorf("got %+v", result)
		}
	})
}

func TestOtherSitesAreKeptOut(t *testing.T) {
	f := newFixture(t, "")
	crossSite := http.Header{"Sec-Fetch-Site": {"cross-site"}}
	for _, test := range []struct {
		method, url string
		header      http.Header
		want        int
	}{
		{http.MethodGet, "http://localhost:8080/", nil, http.StatusOK},
		{http.MethodGet, "http://[::1]:8080/page/main.js", nil, http.StatusOK},
		{http.MethodGet, "http://rebound.example/", nil, http.StatusForbidden},
		{http.MethodPost, origin + "/chat/message", crossSite, http.StatusForbidden},
	} {
		if got := f.serve(test.method, test.url, "", test.header).Code; got != test.want {
			t.Errorf("%s %s: got %d, want %d", test.method, test.url, got, test.want)
		}
	}
}
