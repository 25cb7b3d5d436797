package standintest

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"escapebot/internal/demo/standin"
)

const identify = `{"op": 2, "d": {"token": "Bot ` + standin.Token + `"}}`

func resume(session string, seen int) string {
	return fmt.Sprintf(`{"op": 6, "d": {"token": %q, "session_id": %q, "seq": %d}}`, standin.Token, session, seen)
}

func dial(d *Discord, frames ...string) *websocket.Conn {
	d.t.Helper()
	url, err := newSession(d).Gateway()
	d.must(err)
	conn, response, err := new(websocket.Dialer).Dial(url, nil)
	d.must(err)
	d.must(response.Body.Close())
	d.t.Cleanup(func() { conn.Close() })
	for _, f := range frames {
		d.must(conn.WriteMessage(websocket.TextMessage, []byte(f)))
	}
	return conn
}

// wantFrames expects opcodes and close codes, in order.
func wantFrames(d *Discord, conn *websocket.Conn, want ...int) {
	d.t.Helper()
	d.must(conn.SetReadDeadline(time.Now().Add(patience)))
	var got []int
	for range want {
		var f struct{ Op int }
		err := conn.ReadJSON(&f)
		if closed, ok := errors.AsType[*websocket.CloseError](err); ok {
			f.Op, err = closed.Code, nil
		}
		d.must(err)
		got = append(got, f.Op)
	}
	if !slices.Equal(got, want) {
		d.t.Errorf("got frames %v, want %v", got, want)
	}
}

func TestHandshakes(t *testing.T) {
	inputs := map[string]struct {
		fault Handshake
		send  []string
		want  []int
	}{
		"heartbeat":         {send: []string{identify, `{"op": 1}`}, want: []int{10, 0, 11}},
		"unknown session":   {send: []string{resume("unknown", 1)}, want: []int{10, 9}},
		"wrong token":       {send: []string{`{"op": 2, "d": {"token": "x"}}`}, want: []int{10, 4004}},
		"wrong shard":       {send: []string{strings.Replace(identify, `"}`, `", "shard": [2, 2]}`, 1)}, want: []int{10, 4010}},
		"op 7 before Hello": {ReconnectBeforeHello(), nil, []int{7, 10}},
		"op 7 for READY":    {ReconnectInsteadOfReady(), []string{identify}, []int{10, 7}},
		"op 9 for ever":     {InvalidateEveryIdentify(), []string{identify, identify}, []int{10, 9, 9}},
		"closed":            {CloseAfterIdentify(4014), []string{identify}, []int{10, 4014}},
	}
	for name, test := range inputs {
		t.Run(name, func(t *testing.T) {
			d := Start(t)
			d.FailHandshakes(1, test.fault)
			wantFrames(d, dial(d, test.send...), test.want...)
			wantFrames(d, dial(d, identify), 10, 0)
			if got, want := len(d.Identifies()), strings.Count(fmt.Sprint(test.send), `"op": 2`)+1; got != want {
				t.Errorf("counted %d identifies, want %d", got, want)
			}
		})
	}
}

func TestInterruptions(t *testing.T) {
	for want, interrupt := range map[int]func(*Discord){
		7:                              (*Discord).Reconnect,
		9:                              (*Discord).InvalidateSession,
		4009:                           func(d *Discord) { d.CloseGateway(4009) },
		websocket.CloseAbnormalClosure: (*Discord).Cut,
	} {
		d := Start(t)
		conn := dial(d, identify)
		wantFrames(d, conn, 10, 0)
		interrupt(d)
		wantFrames(d, conn, want)
		if d.Connected() {
			t.Errorf("still connected after %d", want)
		}
	}
}

func TestOnlyANormalCloseForfeitsTheResume(t *testing.T) {
	for code, want := range map[int][]int{4000: {10, 0, 0}, websocket.CloseNormalClosure: {10, 9}} {
		d := Start(t)
		registerPing(d)
		conn := dial(d, identify)
		wantFrames(d, conn, 10)
		var ready struct {
			D struct {
				Session string `json:"session_id"`
			}
		}
		d.must(conn.ReadJSON(&ready))
		d.must(conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "")))
		d.Eventually(func() bool { return !d.Connected() })
		_, err := d.User("ada", "en-US").Client.Command("ping")
		d.must(err)
		wantFrames(d, dial(d, resume(ready.D.Session, 1)), want...)
	}
}

func TestSilentConnections(t *testing.T) {
	d := Start(t)
	silenced := dial(d, identify)
	wantFrames(d, silenced, 10, 0)
	d.Silence()
	d.must(silenced.WriteMessage(websocket.TextMessage, []byte(identify)))
	d.FailHandshakes(1, NoHello())
	mute := dial(d, identify)

	d.Eventually(func() bool { return len(d.Identifies()) == 3 })
	d.Cut()
	wantFrames(d, silenced, websocket.CloseAbnormalClosure)
	wantFrames(d, mute, websocket.CloseAbnormalClosure)
}

func TestIdentifyBudget(t *testing.T) {
	d := Start(t)
	d.SetBudget(standin.Budget{Remaining: 1, ResetAfter: time.Hour})
	wantFrames(d, dial(d, identify), 10, 0)
	info, err := newSession(d).GatewayBot()
	d.must(err)
	if limit := info.SessionStartLimit; limit.Remaining != 0 || limit.ResetAfter == 0 {
		t.Errorf("got %+v", limit)
	}
	wantFrames(d, dial(d, identify), 10, 4004)
}
