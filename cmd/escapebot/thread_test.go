//go:build unix

package main

import (
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"escapebot/internal/demo"
	"escapebot/internal/demo/standin"
)

// openRestartable is the demo with its bot in a process of its own, since the stand-in's messages must outlast that.
func openRestartable(t *testing.T) (p page, restart func()) {
	server := httptest.NewUnstartedServer(nil)
	discord := standin.New(standin.Config{URL: "http://" + server.Listener.Addr().String()})
	server.Config.Handler = demo.Handler(discord, nil)
	server.Start()
	t.Cleanup(server.Close)
	t.Cleanup(discord.Close)
	launch := func() *running {
		bot := command(t, []string{"DISCORD_TOKEN=" + standin.Token, "DISCORD_API_URL=" + discord.APIURL(), "RUN_CODE_IN=" + standin.GuildID}, "escapebot").start(t)
		bot.await(t, "commands registered")
		bot.await(t, "connected to the gateway")
		return bot
	}
	bot := launch()
	return openPage(t, server.URL), func() {
		bot.signal(t, syscall.SIGTERM)
		bot.wantExit(t, 0, "")
		bot = launch()
	}
}

// tap needs no place on the screen: a phone hides the sidebar, and a file's preview moves the buttons as it loads.
func (p page) tap(selector string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`(e => e !== null && (e.click() ?? true))(document.querySelector(%q))`, selector))
}

func (p page) tapNewest(emoji string) {
	p.t.Helper()
	p.tap(fmt.Sprintf(`.message:last-child .button[data-emoji=%q]`, emoji))
}

// The samples and the programs are the guide's own.
func TestTheGuidesThreadOnAPhoneInKoreanAcrossARestart(t *testing.T) {
	needBubblewrap(t)
	guide, err := os.ReadFile("../../docs/guide.ko.md")
	if err != nil {
		t.Fatal(err)
	}
	_, task, _ := strings.Cut(string(guide), "## 어떤 문제든 스레드 열기")
	blocks := regexp.MustCompile("(?s)```\\w*\n(.*?)\n```").FindAllStringSubmatch(task, -1)
	slash, samples, accepted, wrong := blocks[0][1], blocks[1][1], filepath.Join(t.TempDir(), "풀이.py"), blocks[3][1]
	write(t, accepted, blocks[2][1])

	p, restart := openRestartable(t)
	p.click("[data-locale=ko]")
	p.click(`[data-user="0"]`)
	p.do(chromedp.EmulateViewport(375, 740))
	fits := func() {
		p.until(`[...document.querySelectorAll(".message .button, .message .content")].every(e => e.getBoundingClientRect().right <= innerWidth)`)
	}

	p.paste(slash)
	p.keys(kb.Enter + kb.Enter)
	p.do(chromedp.WaitVisible("#modal [name=title]"), chromedp.SetValue("#modal [name=title]", "두 수의 차이"), chromedp.SetUploadFiles("#modal [name=file]", []string{accepted}))
	p.submit("samples", samples)
	p.see("통과한 코드: 모든 예제에서 출력이 맞아요")
	fits()
	p.tapNewest("📌")
	p.see("카드를 올렸어요")
	fits()

	restart()
	p.tap(`[data-user="1"]`)
	p.until(`document.querySelectorAll(".message").length === 1`)
	p.tap(".thread-chip")
	p.until(`document.querySelector("#title").dataset.kind === "thread"`)
	p.paste("/제출")
	p.keys(kb.Enter + kb.Enter)
	p.submit("code", wrong)
	p.see("코드와 답이 달라요")
	fits()
	p.tapNewest("🧵")
	p.see("님이 공유했어요")
	p.tap(`.button[data-emoji="✏️"]`)
	p.submit("code", strings.Replace(wrong, "set", "list", 1))
	p.see("반례를 찾지 못했어요")
	p.tapNewest("🧵")
	p.until(`document.querySelectorAll('.button[data-emoji="🏅"]').length === 2`)
	fits()

	restart()
	p.tap(".channel[data-kind=text]")
	p.tap(`.button[data-emoji="📊"]`)
	p.see("비교 결과를")
	p.tapNewest("🧵")
	p.see("Python · ⚠️ 답이 다름")
	p.see("Python · ✅ 반례 없음")
	fits()
}
