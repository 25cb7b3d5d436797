package bot_test

import (
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"escapebot/bot"
	"escapebot/bot/chat"
	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/standintest"
)

type fault = func(*standintest.Discord)

// badHandshakes cuts the connection and spoils the next n.
func badHandshakes(n int, h standintest.Handshake) fault {
	return func(d *standintest.Discord) {
		d.FailHandshakes(n, h)
		d.Cut()
	}
}

func closing(code int) fault { return func(d *standintest.Discord) { d.CloseGateway(code) } }

// unreachable cuts the connection and refuses all new ones at one address.
func unreachable(address standintest.Route) fault {
	return func(d *standintest.Discord) {
		d.Fail(address, standintest.Always, standintest.HTML(http.StatusBadGateway))
		d.Cut()
	}
}

// counting is a bot that says ok, and counts how often it was asked.
func counting() (setup, *atomic.Int64) {
	asked := new(atomic.Int64)
	return setup{handler: scripted(func(*chat.Request) (chat.Reply, error) {
		asked.Add(1)
		return okReply, nil
	})}, asked
}

func TestACommandSentDuringADropIsAnsweredOnce(t *testing.T) {
	t.Parallel()
	for name, drop := range map[string]fault{
		"cut socket":                (*standintest.Discord).Cut,
		"op 7":                      (*standintest.Discord).Reconnect,
		"resumable op 9":            (*standintest.Discord).InvalidateConnection,
		"close 4000":                closing(4000),
		"close 1001":                closing(1001),
		"op 7 before hello":         badHandshakes(1, standintest.ReconnectBeforeHello()),
		"op 7 during a resume":      badHandshakes(1, standintest.ReconnectInsteadOfReady()),
		"only the resume URL works": unreachable(standintest.Connect),
		"the resume URL is down":    unreachable(standintest.Resume),
	} {
		t.Run(name, func(t *testing.T) {
			s, asked := counting()
			d, _, a := start(t, s)
			a.Command("try")
			drop(d)
			says(t, a.Command("try").Reply(), "ok")
			if a.Command("try"); asked.Load() != 3 || len(d.Identifies()) != 1 || d.Resumes() != 1 {
				t.Errorf("asked %d times, with %d identifies and %d resumes", asked.Load(), len(d.Identifies()), d.Resumes())
			}
		})
	}
}

func TestASlowCommandThatWasReplayedIsDeferredSooner(t *testing.T) {
	s, proceed := slow()
	s.deferAfter = 2500 * time.Millisecond // too late for one that has waited a second
	d, _, a := start(t, s)
	d.Cut()
	call := a.Command("help")
	proceed <- struct{}{}
	says(t, call.Reply(), "/solve")
}

func TestSilenceIsNoticedLongBeforeTheNextHeartbeat(t *testing.T) {
	t.Parallel()
	for name, silence := range map[string]fault{
		"silent socket": (*standintest.Discord).Silence,
		"no hello":      badHandshakes(1, standintest.NoHello()),
	} {
		t.Run(name, func(t *testing.T) {
			d, _, a := start(t, setup{impatient: true}, standintest.Heartbeat(time.Hour))
			silence(d)
			d.Eventually(func() bool { return d.Resumes() > 0 })
			if says(t, a.Command("help").Reply(), "/solve"); len(d.Identifies()) != 1 {
				t.Errorf("%d identifies", len(d.Identifies()))
			}
		})
	}
}

func TestAQuietConnectionIsKeptEvenAfterAPing(t *testing.T) {
	d, in, _ := start(t, setup{impatient: true}, standintest.Heartbeat(time.Hour))
	d.Ping()
	time.Sleep(3500 * time.Millisecond) // well past the patience for silence
	if d.Connections() != 1 {
		t.Errorf("%d connections; log:\n%s", d.Connections(), in.log)
	}
}

func TestASessionThatCannotResumeIsReplaced(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		fault      fault
		identifies int // the first session's included
	}{
		"op 9":       {(*standintest.Discord).InvalidateSession, 2},
		"close 4007": {closing(4007), 2},
		"close 4009": {closing(4009), 2},
		"expired meanwhile": {func(d *standintest.Discord) {
			d.EndSessions()
			d.Cut()
		}, 2},
		"deadlocked":              {badHandshakes(1, standintest.AcknowledgeBeforeHello()), 2},
		"every resume closed":     {badHandshakes(3, standintest.CloseAfterIdentify(4000)), 2},
		"op 9 to an identify too": {badHandshakes(2, standintest.InvalidateEveryIdentify()), 3},
	} {
		t.Run(name, func(t *testing.T) {
			d, _, a := start(t, setup{impatient: name == "deadlocked"})
			c.fault(d)
			d.WaitSessions(2)
			if says(t, a.Command("help").Reply(), "/solve"); len(d.Identifies()) != c.identifies {
				t.Errorf("%d identifies", len(d.Identifies()))
			}
		})
	}
}

func TestPausesDoNotGrowWhileResumesSucceed(t *testing.T) {
	d, in, _ := start(t, setup{})
	for drops := 1; drops <= 3; drops++ {
		d.Cut()
		d.Eventually(func() bool { return strings.Count(in.log.String(), "resumed=true") == drops })
	}
	for _, found := range regexp.MustCompile(`retry_in=(\S+)`).FindAllStringSubmatch(in.log.String(), -1) {
		if pause, _ := time.ParseDuration(found[1]); pause > 150*time.Millisecond {
			t.Errorf("it paused for %v", pause)
		}
	}
}

// TestNothingIsLostInASoak sends a steady stream of commands through random drops and REST faults.
func TestNothingIsLostInASoak(t *testing.T) {
	var asked atomic.Int64
	s := setup{deferAfter: 100 * time.Millisecond, handler: scripted(func(*chat.Request) (chat.Reply, error) {
		if asked.Add(1)%5 == 0 {
			time.Sleep(150 * time.Millisecond) // so that it is deferred
		}
		return okReply, nil
	})}
	d, in, a := start(t, s)
	drops := []fault{(*standintest.Discord).Cut, (*standintest.Discord).Reconnect, closing(4000)}
	routes := []standintest.Route{standintest.Callback, standintest.Edit}
	faults := []standintest.Fault{
		standintest.HTML(http.StatusBadGateway), standintest.RateLimit(20 * time.Millisecond),
		standintest.Drop(), standintest.ApplyThenFail(http.StatusInternalServerError),
	}
	random := rand.New(rand.NewPCG(1, 2))
	var sent []*standin.Interaction
	for round := range *soakDrops {
		for dropAt, i := random.IntN(10), 0; i <= dropAt || d.Resumes() <= round; i++ {
			if i == dropAt {
				drops[random.IntN(len(drops))](d)
			}
			if random.IntN(4) == 0 {
				d.Fail(routes[random.IntN(len(routes))], 1, faults[random.IntN(len(faults))])
			}
			call, err := a.Client.Command("try")
			if err != nil || i > 1000 {
				t.Fatalf("%v; log:\n%s", err, in.log)
			}
			sent = append(sent, call)
			time.Sleep(30 * time.Millisecond)
		}
	}
	d.Eventually(func() bool { return strings.Count(in.log.String(), "msg=interaction") >= len(sent) })
	lost := slices.DeleteFunc(slices.Clone(sent), func(call *standin.Interaction) bool { return len(call.Messages()) == 1 })
	if len(lost) > 0 || int(asked.Load()) != len(sent) || len(d.Identifies()) != 1 {
		t.Errorf("of %d commands %d were lost and %d handled, with %d identifies", len(sent), len(lost), asked.Load(), len(d.Identifies()))
	}
	t.Logf("%d commands, %d drops", len(sent), d.Resumes())
}

var soakDrops = flag.Int("drops", 3, "how many connections TestNothingIsLostInASoak drops")

// It is not parallel, as it replaces the default transport, whose proxy comes from HTTPS_PROXY.
func TestTheGatewayGoesThroughTheProxy(t *testing.T) {
	d := standintest.Start(t, standintest.TLS())
	address := strings.TrimSuffix(strings.TrimPrefix(d.APIURL(), "https://"), standin.APIPath)
	var received atomic.Int64
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		far, err := new(net.Dialer).DialContext(r.Context(), "tcp", address)
		if err != nil {
			return
		}
		defer far.Close()
		near, _, _ := http.NewResponseController(w).Hijack()
		defer near.Close()
		fmt.Fprint(near, "HTTP/1.1 200 OK\r\n\r\n")
		go func() {
			_, _ = io.Copy(far, near)
			far.Close()
		}()
		n, _ := io.Copy(near, far)
		received.Add(n)
	}))
	defer proxy.Close()
	defer func(usual http.RoundTripper) { http.DefaultTransport = usual }(http.DefaultTransport)
	through := &url.URL{Scheme: "http", Host: proxy.Listener.Addr().String()}
	http.DefaultTransport = &http.Transport{Proxy: http.ProxyURL(through), TLSClientConfig: d.TLSConfig()}

	s, _ := counting()
	in := launch(t, d, s)
	d.WaitReady()
	a, large := d.User("a", "en-US"), standin.Message{Content: strings.Repeat("x", 1<<20)}
	a.Menu("Read", a.PostRich(large)) // only the gateway carries it
	if err := in.stop(); err != nil {
		t.Fatal(err)
	}
	d.Eventually(func() bool { return int(received.Load()) > len(large.Content) })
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
			strings.Contains(metrics, "escapebot_gateway_resumes_total 1") && strings.Contains(metrics, "escapebot_ready 1")
	})
}

func TestStartingInAnOutage(t *testing.T) {
	t.Parallel()
	d := standintest.Start(t)
	lift := d.Outage()
	launch(t, d, setup{})
	d.Eventually(func() bool { return len(d.Requests()) >= 6 })
	lift()
	d.WaitReady()
}

func TestASpentBudgetIsWaitedFor(t *testing.T) {
	d, in, _ := start(t, setup{})
	// The stand-in answers an identify past the budget with 4004, which would end the bot.
	d.SetBudget(standin.Budget{Remaining: 0, ResetAfter: 2500 * time.Millisecond, MaxConcurrency: 1})
	d.InvalidateSession()
	d.WaitSessions(2)
	if len(d.Identifies()) != 2 || !strings.Contains(in.log.String(), "budget is spent") {
		t.Errorf("%d identifies; log:\n%s", len(d.Identifies()), in.log)
	}
}

func TestALowBudgetIsMadeToLast(t *testing.T) {
	d, _, _ := start(t, setup{})
	d.SetBudget(standin.Budget{Remaining: 100, ResetAfter: 250 * time.Second})
	d.InvalidateSession()
	d.WaitSessions(2)
	if at := d.Identifies(); at[1].Sub(at[0]) < 1500*time.Millisecond {
		t.Errorf("identified again after %v, of about 2.5 s", at[1].Sub(at[0]))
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
	t.Parallel()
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
