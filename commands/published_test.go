package commands_test

import (
	"bytes"
	"encoding/json"
	"regexp"
	"testing"
	"time"

	"escapebot/bot/chat"
	"escapebot/commands"
	"escapebot/internal/testkit/fixture"
)

// The list has requests that once got more than the bot knew, or took more than its budget.
func TestPublishedFaultsAreMended(t *testing.T) {
	for line := range bytes.Lines(fixture.Shared(t, "cases/faults.jsonl")) {
		var c struct {
			Topic, Kind, Command, Says, Never string
			Options                           map[string]string
			Private                           bool
		}
		if err := json.Unmarshal(line, &c); err != nil {
			t.Fatal(err)
		}
		if c.Command == "" || c.Topic == "judges" {
			continue
		}
		timeout := map[string]time.Duration{"truth": time.Minute, "budget": 300 * time.Millisecond}[c.Topic]
		req := &chat.Request{Command: c.Command, Values: map[string]chat.Value{}, UploadLimit: 10 << 20}
		for name, value := range c.Options {
			req.Values[name] = chat.Value{String: value}
		}
		reply, err := commands.New(timeout).Handle(t.Context(), req)
		says := regexp.MustCompile(c.Says).MatchString(reply.Content)
		if err != nil || !says || c.Never != "" && regexp.MustCompile(c.Never).MatchString(reply.Content) || c.Private && !reply.Private {
			t.Errorf("%s: got %v, and privately (%t):\n%s", c.Kind, err, reply.Private, reply.Content)
		}
	}
}
