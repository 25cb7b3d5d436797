package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"escapebot/internal/testkit/contestant"
)

// page is the demo, open in headless Chromium.
type page struct {
	t   *testing.T
	ctx context.Context
}

func openDemo(t *testing.T) page {
	demo := command(t, nil, "escapebot", "demo")
	// The demo reads no .env, so a broken one does it no harm.
	if err := os.WriteFile(demo.Dir+"/.env", []byte("'"), 0o600); err != nil {
		t.Fatal(err)
	}
	return openPage(t, demo.start(t).await(t, `(http://\S+) `))
}

func openPage(t *testing.T, address string) page {
	chromium, err := exec.LookPath("chromium")
	if err != nil {
		t.Skip("chromium is not installed")
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(t.Context()), 2*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(chromium), chromedp.DisableGPU, chromedp.WSURLReadTimeout(time.Minute),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	t.Cleanup(cancel)
	p := page{t, ctx}
	p.do(chromedp.EmulateViewport(1000, 800), chromedp.Navigate(address), chromedp.WaitReady("body[data-ready]"))
	return p
}

func (p page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	if err := chromedp.Do(p.ctx, actions...); err != nil {
		p.t.Fatal(err)
	}
}

func (p page) click(selector string) {
	p.t.Helper()
	p.do(chromedp.Click(selector))
}

func (p page) example(label string) {
	p.t.Helper()
	p.click(fmt.Sprintf(`.example[data-caption*=%q]:not([aria-busy])`, label))
}

// press presses a button on the newest message.
func (p page) press(emoji string) {
	p.t.Helper()
	p.click(fmt.Sprintf(`.message:last-child .button[data-emoji=%q]:not([aria-busy])`, emoji))
}

// see waits until the page shows some text.
func (p page) see(text string) {
	p.t.Helper()
	p.until(fmt.Sprintf(`document.querySelector("#messages").textContent.includes(%q)`, text))
}

// until waits for a condition in JavaScript.
func (p page) until(condition string) {
	p.t.Helper()
	if _, err := chromedp.Run(p.ctx, chromedp.Poll[bool](condition)); err != nil {
		shown, _ := chromedp.Run(p.ctx, chromedp.TextContent("main"))
		p.t.Fatalf("%s never held (%v) in:\n%s", condition, err, shown)
	}
}

// submit fills in the open form's field.
func (p page) submit(field, value string) {
	p.t.Helper()
	selector := "#modal [name=" + field + "]"
	p.do(chromedp.WaitVisible(selector), chromedp.SetValue(selector, value), chromedp.Click("#modal-submit"))
}

func TestTheDemoInABrowser(t *testing.T) {
	p := openDemo(t)

	// A board through the form, stepped and shared.
	p.do(chromedp.SendKeys("#input", "/"), chromedp.Click("#picker [data-value=solve]"), chromedp.Click("#run"))
	p.submit("board", "<b>why</b>\n4 6\n######\n#R..B#\n#.#O##\n######")
	p.see("solved in 2 tilts")
	p.press("▶️")
	p.see("Tilt 1 of 2 ➡️ red rolls 2, blue is stopped by a wall")
	p.press("▶️")
	p.see("Tilt 2 of 2 ⬇️ red rolls 1 into the hole")
	p.press("🧵")
	p.click(".thread-chip")
	p.see("4 6\n######\n#R..B#")
	p.until(`document.querySelector("img[alt*='2 tilts']")?.naturalWidth > 0`)

	// From the counterexamples to a diagnosis, with a program that has 15653's lack of a limit.
	p.click(".channel[data-kind=text]")
	p.example("Counterexamples")
	p.see("counterexamples")
	boards, err := chromedp.Run(p.ctx, chromedp.Evaluate[[]string](`[...document.querySelectorAll(".message:last-child .content pre")].map(e => e.textContent)`))
	if err != nil || len(boards) == 0 {
		t.Fatalf("no boards: %v", err)
	}
	var outputs strings.Builder
	for i, board := range boards {
		fmt.Fprintf(&outputs, "%d: %s", i+1, contestant.Right(15653)(board))
	}
	p.press("🩺")
	p.submit("outputs", outputs.String())
	p.see("would be right for")

	// A large reply ends with its answer, below its files, so that the answer is on the screen.
	p.example("Large board")
	p.until(`document.querySelector(".message:last-child .attachments img")?.naturalWidth > 0`)
	p.until(`document.querySelector(".message:last-child .attachments + .embeds")?.getBoundingClientRect().top > 0`)

	p.click("[data-locale=ko]")
	p.example("움직이는 미로 탈출")
	p.see("9초 만에 탈출")
}
