package main

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"escapebot/bot/chat"
	"escapebot/internal/text"
)

// echo is a bot that shows what the page sent it.
type echo struct{}

func (echo) Commands() []chat.Command {
	return []chat.Command{{Label: label("solve", "풀이"), Options: []chat.Option{
		{Label: label("board", "보드"), Kind: chat.StringOption},
		{Label: label("file", "파일"), Kind: chat.FileOption},
		{Label: label("problem", "문제"), Kind: chat.StringOption, Autocomplete: true},
		{Label: label("private", "비공개"), Kind: chat.BoolOption},
	}}}
}

func (echo) Defer(req *chat.Request) chat.Deferral {
	if req.Command == "" && !req.Submitted {
		return chat.InPlace
	}
	return chat.InPublic
}

func (echo) Handle(_ context.Context, req *chat.Request) (reply chat.Reply, _ error) {
	buttons := func(step int) chat.Message {
		return chat.Message{Content: fmt.Sprint("step ", step), Rows: [][]chat.Button{{
			{Emoji: "⏭️", ID: "last", Disabled: step > 0}, {Emoji: "🔁", ID: "play"}, {Emoji: "⏸️", ID: fmt.Sprint("pause ", step)},
		}}}
	}
	switch {
	case req.Typing != nil:
		for _, id := range []int{2178, 2206, 7576} {
			if strings.HasPrefix(fmt.Sprint(id), *req.Typing) {
				reply.Choices = append(reply.Choices, chat.Choice{Name: text.Say("%d · Title", "%d · 제목", id), Value: fmt.Sprint(id)})
			}
		}
	case req.Command != "":
		reply.Message = buttons(0)
		reply.Embed = fmt.Sprintf("**[%s]** %s %t", req.Values["board"].String, cmp.Or(req.Values["problem"].String, "0"), req.Values["private"].Bool)
		if file := req.Values["file"].File; file != nil {
			reply.Embed += " " + file.Name
		}
	case req.CustomID == "last":
		reply.Message, reply.Update = buttons(1), true
	case req.CustomID == "play":
		for step := range 60 {
			reply.Frames = append(reply.Frames, chat.Frame{Playing: buttons(step), Stopped: buttons(step)})
		}
		reply.Message, reply.Update = buttons(0), true
	default:
		reply.Content, reply.Update = "paused", true
	}
	return reply, nil
}

func openEcho(t *testing.T) page {
	listener, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	done := make(chan error)
	go func() { done <- serveDemo(t.Context(), listener, echo{}, nil, false) }()
	t.Cleanup(func() { <-done })
	return openPage(t, "http://"+listener.Addr().String())
}

// paste puts text in the composer all at once.
func (p page) paste(text string) {
	p.t.Helper()
	p.do(chromedp.WaitVisible("#input"), chromedp.Focus("#input"))
	p.until(fmt.Sprintf(`document.execCommand("insertText", false, %q)`, text))
}

func (p page) keys(keys string) {
	p.t.Helper()
	p.do(chromedp.KeyEvent(keys))
}

func (p page) offers(values string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`[...document.querySelectorAll("#picker button")].map(b => b.dataset.value).join() === %q`, values))
}

func TestThePage(t *testing.T) {
	browser := openEcho(t)
	run := func(name string, test func(page)) { t.Run(name, func(t *testing.T) { test(page{t, browser.ctx}) }) }

	run("a pasted line runs, in either language", func(p page) {
		p.paste("/solve board: 2 2 01 note: 10 problem: 2206 private: True")
		p.keys(kb.Enter)
		p.see("[2 2 01 note: 10] 2206 true")
		p.paste("/풀이 문제:7576 보드: 1 0 비공개: false")
		p.keys(kb.Enter)
		p.see("[1 0] 7576 false")
	})
	run("typed options count, and a bad one stops the command", func(p page) {
		p.paste("/solve ")
		p.keys("5 17 private: maybe problem: 1697" + kb.Enter)
		p.until(`document.activeElement.validationMessage.includes("maybe")`)
		p.keys("T" + kb.Enter)
		p.see("[5 17] 1697 true")
	})
	run("suggestions are picked by key or by mouse", func(p page) {
		p.paste("/solve board: key")
		p.click("[name=problem]")
		p.offers("2178,2206,7576")
		p.keys("2")
		p.offers("2178,2206")
		p.keys(kb.ArrowDown + kb.Enter + kb.Enter)
		p.see("[key] 2206 false")
		p.paste("/solve board: mouse")
		p.click("[name=problem]")
		p.click(`#picker [data-value="7576"]`)
		p.click("#run")
		p.see("[mouse] 7576 false")
	})
	run("Enter takes no suggestion for an option that is empty", func(p page) {
		p.paste("/solve board: empty")
		p.click("[name=problem]")
		p.offers("2178,2206,7576")
		p.keys(kb.Enter)
		p.see("[empty] 0 false")
	})
	run("a file added with + goes to the command", func(p page) {
		path := filepath.Join(p.t.TempDir(), "1.in")
		if err := os.WriteFile(path, []byte("5 17"), 0o600); err != nil {
			p.t.Fatal(err)
		}
		p.do(chromedp.SetUploadFiles("#file", []string{path}))
		p.paste("/solve ")
		p.keys(kb.Enter)
		p.see("false 1.in")
	})
	run("a button keeps the focus when it is disabled", func(p page) {
		p.press("⏭️")
		p.see("step 1")
		p.until(`document.activeElement.dataset.emoji === "⏭️" && document.activeElement.ariaDisabled === "true"`)
	})
	run("a click lasts from one frame to the next", func(p page) {
		const pause = `.message:last-child [data-emoji="⏸️"]`
		p.press("🔁")
		p.until(`document.querySelector(".message:last-child [data-emoji=🔁]:not([aria-busy])") !== null`)
		box, err := chromedp.Run(p.ctx, chromedp.Dimensions(pause))
		if err != nil {
			p.t.Fatal(err)
		}
		x, y := box.Content[0]+2, box.Content[1]+2
		p.do(chromedp.MouseEvent("mousePressed", x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
		p.until(fmt.Sprintf(`(window.held ??= document.querySelector(%[1]q).dataset.control) !== document.querySelector(%[1]q).dataset.control`, pause))
		p.do(chromedp.MouseEvent("mouseReleased", x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
		p.see("paused")
	})
}

func label(en, ko string) text.Label {
	return text.Label{Name: text.Say(en, ko), Description: text.Say(en, ko)}
}
