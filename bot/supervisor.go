package bot

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

var errShards = errors.New("the gateway refused the sharding: check SHARD_ID, and raise SHARD_COUNT if the bot has grown")

// fatalCloses are the close codes after which connecting again cannot help.
var fatalCloses = map[int]error{
	4004: errToken,
	4010: errShards,
	4011: errShards,
	4012: errors.New("the gateway refused its version: check DISCORD_API_URL, or update escapebot"),
	4013: errors.New("the gateway refused the intents, though none is asked for: check DISCORD_API_URL, or update escapebot"),
	4014: errors.New("the gateway disallowed the intents, though none is asked for: check DISCORD_API_URL, or update escapebot"),
}

// supervise keeps a session up until shutdown. It never resumes one: an
// interaction expires in three seconds, so there is nothing to catch up on.
func (b *bot) supervise() {
	policy := b.newBackOff()
	var lasted time.Duration
	for b.running.Err() == nil {
		var err error
		lasted, err = b.connect(lasted == 0)
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok && fatalCloses[closed.Code] != nil {
			b.fail(fmt.Errorf("%w (close code %d)", fatalCloses[closed.Code], closed.Code))
		}
		if b.running.Err() != nil {
			return
		}
		// Only a session that lasted earns a quick return; one that flaps would eat the identify budget.
		if lasted > b.pace.maxBackOff {
			policy.Reset()
		}
		wait := max(policy.NextBackOff(), b.pace.identify-lasted)
		b.Log.Warn("disconnected from the gateway", "error", err, "retry_in", wait.Round(time.Millisecond))
		sleep(b.running, wait)
	}
}

// connect runs one session, once Discord's budget allows, and returns how long it was up.
func (b *bot) connect(inTurn bool) (time.Duration, error) {
	gateway, err := fetch[discordgo.GatewayBotResponse](b.running, b, call{name: "gateway", method: http.MethodGet, path: "/gateway/bot", asBot: true})
	if err != nil {
		return 0, err
	}
	limit := gateway.SessionStartLimit
	// At the start and after an outage all shards connect at once, so they take turns.
	var wait time.Duration
	if inTurn {
		wait = time.Duration(b.ShardID/max(limit.MaxConcurrency, 1)) * b.pace.identify
	}
	// Overdrawing the budget resets the token, and every other shard may be about to spend one too.
	if limit.Remaining < max(b.ShardCount, 1) {
		wait += time.Duration(limit.ResetAfter) * time.Millisecond
		b.Log.Warn("the identify budget is spent; waiting for it to reset", "wait", wait)
	}
	if !sleep(b.running, wait) {
		return 0, b.running.Err()
	}
	return b.runSession(gateway.URL)
}
