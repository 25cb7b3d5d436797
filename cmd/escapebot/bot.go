package main

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"os"

	"github.com/spf13/cobra"

	"escapebot/bot"
	"escapebot/commands"
	"escapebot/internal/judge/process"
	"escapebot/internal/judge/sandbox"
)

func gatewayCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "escapebot",
		Short: "A Discord bot that solves and replays search problems",
		Long: "A Discord bot that solves and replays search problems.\n\n" +
			"Without a command it runs the bot over Discord's gateway. It needs DISCORD_TOKEN,\n" +
			"in the environment or in .env; 'escapebot demo' needs nothing.",
		RunE: func(cmd *cobra.Command, _ []string) error { return runBot(cmd.Context(), false) },
	}
}

func serveCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "serve",
		Short: "Run the bot as an HTTP interactions endpoint",
		Long:  "Run the bot as an HTTP endpoint, POST /interactions. It needs DISCORD_TOKEN, DISCORD_PUBLIC_KEY and HTTP_ADDR.",
		Args:  cobra.NoArgs,
		RunE:  func(cmd *cobra.Command, _ []string) error { return runBot(cmd.Context(), true) },
	}
}

func runBot(ctx context.Context, serving bool) error {
	s, err := loadSettings(serving)
	if err != nil {
		return err
	}
	config := bot.Config{
		Token: s.Token, APIURL: &s.APIURL, GuildID: s.GuildID, Log: newLogger(s.LogLevel),
		ShardID: s.ShardID, ShardCount: s.ShardCount, PublicKey: []byte(s.PublicKey),
	}
	if s.HTTPAddr != "" {
		if config.Listener, err = new(net.ListenConfig).Listen(ctx, "tcp", s.HTTPAddr); err != nil {
			return fmt.Errorf("%w (%w)", invalid("HTTPAddr"), err)
		}
	}
	handler := commands.NewJudging(s.Timeout, sandboxFor(ctx, s.RunCodeIn, config.Log), s.RunCodeIn)
	if serving {
		return bot.Serve(ctx, config, handler)
	}
	return bot.Run(ctx, config, handler)
}

// sandboxFor returns nil unless code is wanted and can be confined. The other commands work either way.
func sandboxFor(ctx context.Context, servers serverIDs, log *slog.Logger) process.Machine {
	if len(servers) == 0 {
		return nil
	}
	confined, err := sandbox.New(ctx)
	if err != nil {
		log.Error("RUN_CODE_IN is set, but code will not be run; see docs/running-code.md", "error", err)
		return nil
	}
	log.Info("running code", "servers", len(servers))
	return confined
}

func newLogger(level slog.Level) *slog.Logger {
	return slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: level}))
}
