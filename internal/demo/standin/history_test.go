package standin

import (
	"encoding/json"
	"strings"
	"testing"
)

const hello = `{"content": "hello"}`

func (f *fixture) history(after string) (page []Message) {
	f.t.Helper()
	a := f.send("GET /channels/"+f.channel.ID+"/messages?limit=100&after="+after, "")
	a.want(0)
	f.check(json.Unmarshal(a.Body.Bytes(), &page))
	return page
}

func TestHistoryComesInPagesNewestFirst(t *testing.T) {
	f := newFixture(t, Channel{Kind: ForumPost})
	f.send(callbackOf(f.echo()), `{"type": 4, "data": {"content": "private", "flags": 64}}`).want(0)
	for range 101 {
		_, err := f.client.Post("talk", File{Name: "main.py"})
		f.check(err)
	}
	f.send("POST /channels/"+f.channel.ID+"/messages", hello).want(0)
	all, first := f.Messages(f.channel.ID), f.history("0")
	if len(first) != 100 || first[99].ID != all[1].ID || first[0].Content != "" || len(first[0].Attachments) != 0 {
		t.Errorf("the first page has %d messages, from %+v", len(first), first[0])
	}
	if rest := f.history(first[0].ID); len(rest) != 2 || rest[0].Content != "hello" {
		t.Errorf("the rest is %+v", rest)
	}
	f.send("GET /channels/"+f.channel.ID+"/messages?limit=101&after=0", "").want(50035)
	if f.Deny(f.channel.ParentID, ReadMessageHistory); len(f.history("0")) > 0 {
		t.Error("the history is read without the permission")
	}
}

func TestAMessageIsReadAndEditedOnlyWhereThatIsAllowed(t *testing.T) {
	f := newFixture(t, Channel{})
	path := func() string { return " /channels/" + f.channel.ID + "/messages/" + f.last().ID }
	_, err := f.client.Post("talk")
	f.check(err)
	f.send("PATCH"+path(), hello).want(50005)
	f.send(callbackOf(f.echo()), `{"type": 4, "data": {"content": "private", "flags": 64}}`).want(0)
	f.send("GET"+path(), "").want(10008)

	f.send("POST /channels/"+f.channel.ID+"/messages", hello).want(0)
	own := path()
	f.send("GET"+own, "").want(0)
	f.send("GET"+strings.Replace(own, f.channel.ID, f.AddChannel(Channel{}).ID, 1), "").want(10008)
	f.Deny(f.channel.ID, ReadMessageHistory)
	f.send("GET"+own, "").want(50001)
	f.send("PATCH"+own, `{"content": "changed"}`).want(0)
	f.Deny(f.channel.ID, 0)
	f.Delete(f.last().ID)
	f.send("GET"+own, "").want(10008)
}

func TestAFormTakesAnUpload(t *testing.T) {
	const form = `{"type": 9, "data": {"custom_id": "f", "title": "Form", "components": [
		{"type": 18, "label": "Code", "component": {"type": 19, "custom_id": "code"}}]}}`
	f := newFixture(t, Channel{Kind: Thread, Partial: true})
	opener := f.echo()
	f.send(callbackOf(opener), strings.Replace(form, `"code"`, `"code", "min_values": 0`, 1)).want(50035)
	f.send(callbackOf(opener), form).want(0)
	if _, err := f.client.Submit(opener.Token, nil); err == nil {
		t.Error("a required upload was left out")
	}
	f.must(f.client.Submit(opener.Token, nil, File{Name: "main.py", Data: []byte("x")}))
	var sent struct{ Data payloadData }
	f.check(json.Unmarshal(f.delivered, &sent))
	if id := sent.Data.Fields[0].Input.Values[0]; sent.Data.Resolved.Attachments[id].Filename != "main.py" || strings.Contains(string(f.delivered), "parent_id") {
		t.Errorf("got %s", f.delivered)
	}
}
