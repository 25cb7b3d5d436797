package bot_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"escapebot/bot"
	"escapebot/internal/standin"
	"escapebot/internal/standin/standintest"
)

func TestTheSessionComesBack(t *testing.T) {
	handshakes := func(h standintest.Handshake) func(*standintest.Discord) {
		return func(d *standintest.Discord) {
			d.FailHandshakes(2, h)
			d.Cut()
		}
	}
	for name, c := range map[string]struct {
		fault      func(*standintest.Discord)
		identifies int // at most, the first session's included
	}{
		"cut socket":             {(*standintest.Discord).Cut, 2},
		"silent socket":          {(*standintest.Discord).Silence, 2},
		"op 7":                   {(*standintest.Discord).Reconnect, 2},
		"op 9":                   {(*standintest.Discord).InvalidateSession, 2},
		"close 4009":             {func(d *standintest.Discord) { d.CloseGateway(4009) }, 2},
		"no hello":               {handshakes(standintest.NoHello()), 2},
		"op 7 before hello":      {handshakes(standintest.ReconnectBeforeHello()), 2},
		"op 7 instead of ready":  {handshakes(standintest.ReconnectInsteadOfReady()), 4},
		"op 9 to every identify": {handshakes(standintest.InvalidateEveryIdentify()), 4},
		"close 4000 at identify": {handshakes(standintest.CloseAfterIdentify(4000)), 4},
	} {
		t.Run(name, func(t *testing.T) {
			d, in, a := start(t, setup{}, standintest.Heartbeat(time.Second))
			c.fault(d)
			d.WaitSessions(2)
			d.Eventually(in.ready)
			says(t, a.Command("solve", board(twoTilts)).Reply(), "2\nRD")
			if identifies := len(d.Identifies()); identifies > c.identifies {
				t.Errorf("%d identifies", identifies)
			}
		})
	}
}

func TestAnOutageIsWaitedOut(t *testing.T) {
	d, in, a := start(t, setup{})
	lift := d.Outage()
	d.Eventually(func() bool { return strings.Count(in.log.String(), "HTTP 503") >= 2 })
	if alive, _ := in.request(http.MethodGet, "/healthz", nil, nil); alive != http.StatusOK || in.ready() {
		t.Errorf("/healthz gives %d, and ready is %v", alive, in.ready())
	}
	lift()
	d.Eventually(in.ready)
	says(t, a.Command("solve", board(twoTilts)).Reply(), "2\nRD")
	d.Eventually(func() bool {
		_, metrics := in.request(http.MethodGet, "/metrics", nil, nil)
		return strings.Contains(metrics, `escapebot_interactions_total{command="solve",outcome="answered"} 1`) &&
			strings.Contains(metrics, "escapebot_gateway_sessions_total 2") && strings.Contains(metrics, "escapebot_ready 1")
	})
}

func TestStartingInAnOutage(t *testing.T) {
	t.Parallel()
	d := standintest.Start(t)
	lift := d.Outage()
	in := launch(t, d, setup{})
	d.Eventually(func() bool { return strings.Contains(in.log.String(), "will try again") })
	lift()
	d.WaitReady()
}

func TestASpentBudgetIsWaitedFor(t *testing.T) {
	d, in, _ := start(t, setup{})
	// The stand-in answers an identify past the budget with 4004, which would end the bot.
	d.SetBudget(standin.Budget{Remaining: 0, ResetAfter: 1500 * time.Millisecond, MaxConcurrency: 1})
	d.Cut()
	d.WaitSessions(2)
	if len(d.Identifies()) != 2 || !strings.Contains(in.log.String(), "budget is spent") {
		t.Errorf("%d identifies; log:\n%s", len(d.Identifies()), in.log)
	}
}

func wantFatal(t *testing.T, d *standintest.Discord, in *instance, setting string) {
	t.Helper()
	d.Eventually(func() bool {
		select {
		case <-in.done:
			return true
		default:
			return false
		}
	})
	if err := in.stop(); err == nil || !strings.Contains(err.Error(), setting) {
		t.Errorf("got %v, want a word on %s", err, setting)
	}
}

func TestAFatalCloseNamesTheSetting(t *testing.T) {
	for code, setting := range map[int]string{4004: "DISCORD_TOKEN", 4010: "SHARD_ID", 4011: "SHARD_COUNT", 4012: "DISCORD_API_URL", 4013: "intents", 4014: "intents"} {
		t.Run(fmt.Sprint(code, " at identify"), func(t *testing.T) {
			t.Parallel()
			d := standintest.Start(t)
			d.FailHandshakes(1, standintest.CloseAfterIdentify(code))
			wantFatal(t, d, launch(t, d, setup{}), setting)
		})
		t.Run(fmt.Sprint(code, " later"), func(t *testing.T) {
			d, in, _ := start(t, setup{})
			d.CloseGateway(code)
			wantFatal(t, d, in, setting)
		})
	}
}

func TestA401OnTheBotsTokenIsFatal(t *testing.T) {
	d, in, a := start(t, setup{})
	d.Fail(standintest.StartThread, 1, standintest.Refuse(http.StatusUnauthorized, 0))
	wantWriteUp(t, a.Press(a.Command("solve", board(twoTilts)).Reply(), "🧵").Reply())
	wantFatal(t, d, in, "DISCORD_TOKEN")
}

func TestAnUnknownGuildIsFatal(t *testing.T) {
	t.Parallel()
	d := standintest.Start(t)
	wantFatal(t, d, launch(t, d, setup{config: bot.Config{GuildID: "42"}}), "DISCORD_GUILD_ID")
}

func TestShardsShareTheServers(t *testing.T) {
	t.Parallel()
	d := standintest.Start(t)
	shards := []*instance{
		launch(t, d, setup{config: bot.Config{ShardID: 0, ShardCount: 2}}),
		launch(t, d, setup{config: bot.Config{ShardID: 1, ShardCount: 2}}),
	}
	d.WaitCommands()
	d.WaitSessions(2)
	for i, command := range []string{"help", "play"} {
		d.User("a", "en-US").In(d.ShardChannel(i)).Command(command)
		d.Eventually(func() bool { return strings.Contains(shards[i].log.String(), "command="+command) })
	}
	if puts := len(d.RequestsTo(standintest.Register)); puts != 1 {
		t.Errorf("the commands were registered %d times", puts)
	}
}
