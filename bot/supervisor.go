package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/cenkalti/backoff/v5"
	"github.com/gorilla/websocket"
)

const (
	// maxFailedResumes is how often in a row the gateway may fail a resume before the session counts as stuck.
	maxFailedResumes = 3
	// maxReconnectPause can be short, because identifies are paced apart from it.
	maxReconnectPause = 2 * time.Second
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

// supervisor keeps the bot connected. It resumes whenever it can: Discord
// replays missed interactions only then, and rations new sessions.
type supervisor struct {
	*bot
	pauses     backoff.ExponentialBackOff
	identified time.Time // when the last session began
}

func (b *bot) supervise() {
	v := supervisor{bot: b, pauses: newBackOff(maxReconnectPause)}
	// At the start and after an outage all shards identify at once, so they take turns.
	inTurn := true
	for b.running.Err() == nil {
		gateway, err := v.awaitIdentify(inTurn)
		if err != nil {
			v.pause(err)
			continue
		}
		inTurn = !v.runSession(gateway)
	}
}

// awaitIdentify returns the gateway's URL, once Discord's budget allows a new session.
func (v *supervisor) awaitIdentify(inTurn bool) (string, error) {
	ctx, cancel := context.WithTimeout(v.running, v.pace.silence)
	defer cancel()
	gateway, err := fetch[discordgo.GatewayBotResponse](ctx, v.bot, call{name: "gateway", method: http.MethodGet, path: "/gateway/bot", asBot: true})
	if err != nil {
		return "", err
	}
	limit := gateway.SessionStartLimit
	resetAfter := time.Duration(limit.ResetAfter) * time.Millisecond
	share := limit.Remaining / max(v.ShardCount, 1) // every other shard may be about to spend as many
	wait := v.pace.identify - time.Since(v.identified)
	switch {
	case share == 0: // overdrawing the budget resets the token
		wait = max(wait, resetAfter)
		v.Log.Warn("the identify budget is spent; waiting for it to reset", "wait", wait)
	case limit.Remaining < limit.Total/2: // what is left must last
		wait = max(wait, resetAfter/time.Duration(share)-time.Since(v.identified))
	}
	if inTurn {
		wait = max(wait, 0) + time.Duration(v.ShardID/max(limit.MaxConcurrency, 1))*v.pace.identify
	}
	sleep(v.running, wait)
	return gateway.URL, v.running.Err()
}

// runSession identifies, and then resumes until the session is over. It reports whether it ever worked.
func (v *supervisor) runSession(gateway string) (worked bool) {
	s := v.newSession()
	address, failedResumes := gateway, 0
	for {
		began, fresh := time.Now(), !s.canResume()
		reached, err := s.connect(address)
		if fresh && reached != unreached {
			v.identified = began
		}
		switch reached {
		case established:
			worked, failedResumes = true, 0
			v.pauses.Reset()
		case greeted:
			failedResumes++
		case unreached:
		}
		resumable := v.judge(err) && s.canResume() && failedResumes < maxFailedResumes
		if v.pause(err); !resumable || v.running.Err() != nil {
			return worked
		}
		// The address for resuming may be what is down, so the two take turns.
		if reached == unreached && address != gateway {
			address = gateway
		} else {
			address = cmp.Or(*s.resumeURL.Load(), gateway)
		}
	}
}

// judge reports whether a session can resume after an error, and ends the bot if nothing can.
func (v *supervisor) judge(err error) (resumable bool) {
	const badSequence, timedOut = 4007, 4009
	closed, ok := errors.AsType[*websocket.CloseError](err)
	switch {
	case ok && fatalCloses[closed.Code] != nil:
		v.fail(fmt.Errorf("%w (close code %d)", fatalCloses[closed.Code], closed.Code))
		return false
	case ok && (closed.Code == badSequence || closed.Code == timedOut):
		return false
	}
	return !errors.Is(err, errInvalidated) && !errors.Is(err, errStuck)
}

// pause waits before the next attempt: hardly at all after a connection that worked.
func (v *supervisor) pause(err error) {
	if v.running.Err() != nil {
		return
	}
	wait := max(v.pauses.NextBackOff(), retryAfter(err))
	level := slog.LevelWarn
	if errors.Is(err, errReconnect) {
		level = slog.LevelInfo // routine
	}
	v.Log.Log(v.running, level, "disconnected from the gateway", "error", err, "retry_in", wait.Round(time.Millisecond))
	sleep(v.running, wait)
}
