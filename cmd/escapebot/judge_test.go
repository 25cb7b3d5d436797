package main

import (
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/standintest"
)

func needBubblewrap(t *testing.T) {
	t.Helper()
	if _, err := exec.LookPath("bwrap"); err != nil {
		t.Skip(err)
	}
}

func TestTheDemoRunsCodeFromItsOwnPageAlone(t *testing.T) {
	needBubblewrap(t)
	address := command(t, nil, "escapebot", "demo", "--run-code").start(t).await(t, `(http://\S+) `)
	for _, origin := range []string{"", "http://localhost:1"} {
		request, _ := http.NewRequestWithContext(t.Context(), http.MethodPost, address+"/chat/command/judge", nil)
		request.Header.Set("Origin", origin)
		response, err := http.DefaultClient.Do(request)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if response.StatusCode != http.StatusForbidden {
			t.Errorf("from %q: %s", origin, response.Status)
		}
	}

	p := openPage(t, address+"/?locale=ko")
	p.paste("/제출 문제: 1697")
	p.keys(kb.Enter)
	p.submit("code", "n, k = map(int, input().split())\nprint(abs(n - k))")
	p.see("틀렸습니다")
	p.press("▶️")
	p.see("만에 도착")
}

func TestABotWithNoSandboxSaysWhyAndRunsNothing(t *testing.T) {
	t.Parallel()
	d := standintest.Start(t)
	bot := command(t, append(pointedAt(d), "RUN_CODE_IN=77, "+standin.GuildID, "PATH="+t.TempDir()), "escapebot").start(t)
	bot.await(t, "code will not be run.*error=")
	d.WaitReady()
	if got := d.User("a", "en-US").Command("judge").Reply().Content; !strings.Contains(got, "cannot run code safely") {
		t.Error(got)
	}
}
