package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/spf13/cobra"

	"escapebot/bot"
	"escapebot/bot/chat"
	"escapebot/commands"
	"escapebot/internal/demo"
	"escapebot/internal/demo/standin"
	"escapebot/internal/judge/sandbox"
)

const demoTimeout = 5 * time.Second

func demoCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "demo",
		Short: "Try the bot in a browser, with no token and no network",
		Args:  cobra.NoArgs,
	}
	port := cmd.Flags().Uint16("port", 0, "the loopback port of the chat page (default: any free one)")
	runCode := cmd.Flags().Bool("run-code", false, "let /judge run code in a sandbox; needs Linux and bubblewrap")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return runDemo(cmd.Context(), *port, *runCode) }
	return cmd
}

func runDemo(ctx context.Context, port uint16, runCode bool) error {
	handler := commands.New(demoTimeout)
	if runCode {
		confined, err := sandbox.New(ctx)
		if err != nil {
			return fmt.Errorf("cannot run code safely here; see docs/running-code.md: %w", err)
		}
		handler = commands.NewJudging(demoTimeout, confined, []chat.ID{standin.GuildID})
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return err
	}
	fmt.Printf("The demo is at http://%s (Ctrl-C stops it)\n", listener.Addr())
	return serveDemo(ctx, listener, handler, examples(), runCode)
}

// serveDemo runs the page, the stand-in for Discord and a bot that is connected to it.
func serveDemo(ctx context.Context, listener net.Listener, handler chat.Handler, examples []demo.Example, runsCode bool) error {
	origin := url.URL{Scheme: "http", Host: listener.Addr().String()}
	discord := standin.New(standin.Config{URL: origin.String()})
	server := &http.Server{Handler: demo.Handler(discord, examples), ReadHeaderTimeout: 5 * time.Second}
	if runsCode {
		server.Handler = demo.OnlyFromPage(server.Handler)
	}
	go server.Serve(listener) //nolint:errcheck // it ends with Close, below
	defer server.Close()
	defer discord.Close()

	api := origin
	api.Path = standin.APIPath
	return bot.Run(ctx, bot.Config{Token: standin.Token, APIURL: &api, Log: newLogger(slog.LevelWarn)}, handler)
}
