//go:build unix

package main

import (
	"encoding/pem"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/standintest"
)

const oneTilt = "4 5 ##### #RO.# #B### #####"

func write(t *testing.T, path, content string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func (p *running) wantExit(t *testing.T, status int, output string) {
	t.Helper()
	if _ = p.Wait(); p.ProcessState.ExitCode() != status || !strings.Contains(p.output(), output) {
		t.Errorf("want status %d and %q, got %v:\n%s", status, output, p.ProcessState, p.output())
	}
}

func (p *running) signal(t *testing.T, signal os.Signal) {
	t.Helper()
	if err := p.Process.Signal(signal); err != nil {
		t.Fatal(err)
	}
}

func TestSettingsComeFromDotEnvAndTheEnvironmentWins(t *testing.T) {
	d := standintest.Start(t)
	p := command(t, []string{"DISCORD_API_URL=" + d.APIURL() + "/"}, "escapebot")
	// As PowerShell saves it, with the prefix that some guides add.
	dotEnv, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(
		"DISCORD_TOKEN=\"Bot " + standin.Token + "\"\r\nDISCORD_API_URL=http://127.0.0.1:1\r\nDISCORD_GUILD_ID=" + standin.GuildID + "\r\nSOLVE_TIMEOUT=\r\n")
	write(t, filepath.Join(p.Dir, ".env"), dotEnv)
	p.start(t)
	d.WaitReady()
	p.await(t, `client_id=`+standin.ApplicationID+`&scope=bot\+applications.commands&permissions=309237746688`)
	if got := len(d.RequestsTo(standintest.RegisterGuild)); got != 1 || strings.Contains(p.output(), "listening") {
		t.Errorf("%d registrations in the guild; log:\n%s", got, p.output())
	}
}

func TestSIGTERMFinishesTheAnswersInFlight(t *testing.T) {
	d := standintest.Start(t)
	p := command(t, pointedAt(d), "escapebot").start(t)
	d.WaitReady()
	d.Fail(standintest.Download, 1, standintest.Delay(2500*time.Millisecond))
	call := d.User("a", "en-US").Command("solve", standin.Upload("file", standin.File{Name: "1.in", Data: []byte(oneTilt)}))
	p.signal(t, syscall.SIGTERM)
	p.wantExit(t, 0, "")
	if messages := call.Messages(); !call.Deferred() || len(messages) != 1 || !strings.Contains(messages[0].Content, "solved in 1 tilt") {
		t.Errorf("got %+v", messages)
	}
}

func TestAWrongTokenEndsTheProcess(t *testing.T) {
	d := standintest.Start(t)
	p := command(t, append(pointedAt(d), "DISCORD_TOKEN=a.wrong.secret", "LOG_LEVEL=debug"), "escapebot").start(t)
	if p.wantExit(t, exitUsage, "DISCORD_TOKEN was refused"); strings.Contains(p.output(), "secret") {
		t.Errorf("the token is in the log:\n%s", p.output())
	}
}

func TestTheGatewayWorksOverTLS(t *testing.T) {
	if runtime.GOOS == "darwin" {
		t.Skip("SSL_CERT_FILE has no effect on macOS")
	}
	d := standintest.Start(t, standintest.TLS())
	roots := filepath.Join(t.TempDir(), "roots.pem")
	write(t, roots, string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: d.Certificate().Raw})))
	p := command(t, append(pointedAt(d), "SSL_CERT_FILE="+roots), "escapebot").start(t)
	d.WaitReady()
	if reply := d.User("a", "ko").Command("solve", standin.String("board", oneTilt)).Reply(); !strings.Contains(reply.Content, "1회 만에 탈출") {
		t.Errorf("got %s", reply.Content)
	}
	d.CloseGateway(4011)
	p.wantExit(t, exitUsage, "SHARD_COUNT")
}

func TestServeAnswersOverHTTP(t *testing.T) {
	d := standintest.Start(t)
	p := command(t, append(pointedAt(d), "HTTP_ADDR=127.0.0.1:0", "DISCORD_PUBLIC_KEY="+d.PublicKey()), "escapebot", "serve").start(t)
	d.UseEndpoints("http://" + p.await(t, `listening address=(\S+)\n`) + "/interactions")
	d.WaitCommands()
	if reply := d.User("a", "en-US").Command("solve", standin.String("board", oneTilt)).Reply(); !strings.Contains(reply.Content, "solved in 1 tilt") {
		t.Errorf("got %s", reply.Content)
	}
	p.signal(t, syscall.SIGTERM)
	p.wantExit(t, 0, "")
}

func TestCtrlCLeavesNoChildOfStressBehind(t *testing.T) {
	// The grandchild holds the pipe open for as long as it lives.
	fifo := filepath.Join(t.TempDir(), "alive")
	if err := syscall.Mkfifo(fifo, 0o600); err != nil {
		t.Fatal(err)
	}
	p := command(t, nil, "escapebot", "stress", "--problem", "13460", "--timeout", "5m", "--", "sh", "-c", `(echo up; exec sleep 30) > "$0" & wait`, fifo).start(t)
	alive, err := os.Open(fifo)
	if err != nil {
		t.Fatal(err)
	}
	defer alive.Close()
	p.signal(t, os.Interrupt)
	p.wantExit(t, exitInterrupted, "")
	if err := alive.SetReadDeadline(time.Now().Add(20 * time.Second)); err != nil {
		t.Skip(err)
	}
	if _, err := io.ReadAll(alive); err != nil {
		t.Errorf("a child is still running: %v", err)
	}
}
