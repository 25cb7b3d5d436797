package main

import (
	"crypto/ed25519"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"reflect"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/caarlos0/env/v11"
	"github.com/joho/godotenv"

	"escapebot/bot/chat"
	"escapebot/internal/input/paste"
)

// settings come from the environment and .env. The want tag finishes the sentence "NAME must be …".
type settings struct {
	Token      string        `env:"DISCORD_TOKEN" want:"the bot's token: open https://discord.com/developers/applications, then your app, Bot, Reset Token. To try the bot without one, run 'escapebot demo'"`
	GuildID    string        `env:"DISCORD_GUILD_ID" want:"a server's ID: turn on Developer Mode in Discord, right-click the server and choose Copy Server ID"`
	APIURL     url.URL       `env:"DISCORD_API_URL" envDefault:"https://discord.com/api/v10" want:"an http or https URL such as https://discord.com/api/v10"`
	PublicKey  hexBytes      `env:"DISCORD_PUBLIC_KEY" want:"the 64 hex digits under General Information at https://discord.com/developers/applications"`
	HTTPAddr   string        `env:"HTTP_ADDR" want:"a free address to listen on, such as :8080"`
	ShardID    int           `env:"SHARD_ID" want:"a number from 0 to SHARD_COUNT - 1"`
	ShardCount int           `env:"SHARD_COUNT" envDefault:"1" want:"a number from 1 up"`
	Timeout    time.Duration `env:"SOLVE_TIMEOUT" envDefault:"5s" want:"a duration with its unit, such as 5s, and at most 10m"`
	RunCodeIn  serverIDs     `env:"RUN_CODE_IN" want:"servers' IDs with commas between them: turn on Developer Mode in Discord, right-click a server and choose Copy Server ID"`
	LogLevel   slog.Level    `env:"LOG_LEVEL" envDefault:"info" want:"debug, info, warn or error"`
}

// maxTimeout leaves time to deliver within the 15 minutes that an interaction's token lasts.
const maxTimeout = 10 * time.Minute

var (
	tokenShape = regexp.MustCompile(`^[!-~]+$`)
	guildShape = regexp.MustCompile(`^\d*$`)
)

type hexBytes []byte

func (h *hexBytes) UnmarshalText(digits []byte) (err error) {
	*h, err = hex.DecodeString(string(digits))
	return err
}

type serverIDs []chat.ID

func (s *serverIDs) UnmarshalText(list []byte) error {
	for id := range strings.FieldsSeq(strings.ReplaceAll(string(list), ",", " ")) {
		if _, err := strconv.ParseUint(id, 10, 64); err != nil {
			return err
		}
		*s = append(*s, chat.ID(id))
	}
	return nil
}

// invalid names a setting and says how to get it right. It never repeats the value, which may be a secret.
func invalid(field string) error {
	f, _ := reflect.TypeFor[settings]().FieldByName(field)
	return fmt.Errorf("%s must be set to %s", f.Tag.Get("env"), f.Tag.Get("want"))
}

func loadSettings(serving bool) (settings, error) {
	values, err := environment()
	if err != nil {
		return settings{}, err
	}
	s, err := env.ParseAsWithOptions[settings](env.Options{Environment: values})
	if unparsed, ok := errors.AsType[env.ParseError](err); ok {
		return s, invalid(unparsed.Name)
	}
	s.Token, s.APIURL.Path = strings.TrimPrefix(s.Token, "Bot "), strings.TrimSuffix(s.APIURL.Path, "/")
	switch {
	case !tokenShape.MatchString(s.Token):
		return s, invalid("Token")
	case !guildShape.MatchString(s.GuildID):
		return s, invalid("GuildID")
	case s.APIURL.Host == "" || s.APIURL.Scheme != "https" && s.APIURL.Scheme != "http":
		return s, invalid("APIURL")
	case serving && len(s.PublicKey) != ed25519.PublicKeySize:
		return s, invalid("PublicKey")
	case serving && s.HTTPAddr == "":
		return s, invalid("HTTPAddr")
	case s.ShardCount < 1:
		return s, invalid("ShardCount")
	case s.ShardID < 0 || s.ShardID >= s.ShardCount:
		return s, invalid("ShardID")
	case s.Timeout <= 0 || s.Timeout > maxTimeout:
		return s, invalid("Timeout")
	}
	return s, err
}

// environment lays the process's variables over those in .env.
func environment() (map[string]string, error) {
	file, err := os.ReadFile(".env")
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	values, err := godotenv.Unmarshal(paste.Decode(string(file)))
	if err != nil {
		// The parser's own message quotes the file, token and all.
		return nil, errors.New(".env is malformed: each line must be NAME=value, as in .env.example")
	}
	for name, value := range env.ToMap(os.Environ()) {
		if value = strings.TrimSpace(value); value != "" {
			values[name] = value
		}
	}
	return values, nil
}
