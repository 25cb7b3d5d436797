package bot_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"escapebot/bot"
	"escapebot/internal/demo/standin"
	"escapebot/internal/testkit/standintest"
)

func TestCommandsAreOfferedWhereTheAppCanBeInstalled(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		installs []int
		guildID  string
		want     []int
	}{
		"servers":           {[]int{0}, "", []int{0}},
		"servers and users": {[]int{0, 1}, "", []int{0, 1}},
		"one server":        {[]int{0, 1}, standin.GuildID, nil},
	} {
		t.Run(name, func(t *testing.T) {
			d, _, _ := start(t, setup{config: bot.Config{GuildID: c.guildID}}, standintest.Installs(c.installs...))
			for _, command := range d.Commands(d.General.ID) {
				if !slices.Equal(command.Installs, c.want) {
					t.Errorf("%s has integration_types %v", command.Name, command.Installs)
				}
			}
		})
	}
}

func TestTheGatewayBotWarnsOfAnEndpointURL(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		url         string
		serve, warn bool
	}{{"https://bot.example/interactions", false, true}, {"https://bot.example/interactions", true, false}, {"", false, false}} {
		d := standintest.Start(t, standintest.EndpointURL(c.url))
		in := launch(t, d, setup{serve: c.serve})
		if d.WaitCommands(); strings.Contains(in.log.String(), "Interactions Endpoint URL") != c.warn {
			t.Errorf("%+v; log:\n%s", c, in.log)
		}
	}
}

func TestRegistrationObeysALongRateLimit(t *testing.T) {
	t.Parallel()
	d := standintest.Start(t)
	d.Fail(standintest.Register, 1, standintest.RateLimit(64*time.Second))
	in := launch(t, d, setup{})
	d.Eventually(func() bool { return strings.Contains(in.log.String(), "retry_in=1m4s") })
	if err := in.stop(); err != nil || len(d.RequestsTo(standintest.Register)) != 1 {
		t.Errorf("%v: %v", err, d.RequestsTo(standintest.Register))
	}
}
