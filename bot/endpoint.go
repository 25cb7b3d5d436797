package bot

import (
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	maxInteraction = 1 << 20
	// maxSkew leaves room for a clock that is off; a request replayed within it carries a token already used.
	maxSkew = 5 * time.Minute
)

func newServer(routes http.Handler, log *slog.Logger) *http.Server {
	return &http.Server{
		Handler:           routes,
		ReadHeaderTimeout: 5 * time.Second,
		ReadTimeout:       10 * time.Second,
		WriteTimeout:      15 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
		ErrorLog:          slog.NewLogLogger(log.Handler(), slog.LevelWarn),
	}
}

// serveInteraction answers through the callback route, exactly as over the
// gateway. An inline answer would save a call, but is unreliable with files.
func (b *bot) serveInteraction(w http.ResponseWriter, r *http.Request) {
	payload, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxInteraction))
	var head struct {
		Type discordgo.InteractionType `json:"type"`
	}
	switch {
	case err != nil:
		http.Error(w, "the body is unreadable or over 1 MiB", http.StatusRequestEntityTooLarge)
	case !signed(b.PublicKey, r.Header, payload):
		http.Error(w, "bad signature or stale timestamp", http.StatusUnauthorized)
	case json.Unmarshal(payload, &head) != nil:
		http.Error(w, "the body is not an interaction", http.StatusBadRequest)
	case head.Type == discordgo.InteractionPing:
		w.Header().Set("Content-Type", "application/json")
		_, _ = io.WriteString(w, `{"type":1}`) // fails only if Discord has gone
	default:
		<-b.dispatch(payload, b.pace.deferAfter)
		w.WriteHeader(http.StatusAccepted)
	}
}

func signed(key ed25519.PublicKey, header http.Header, payload []byte) bool {
	timestamp := header.Get("X-Signature-Timestamp")
	seconds, _ := strconv.ParseInt(timestamp, 10, 64) // unreadable is 0, and so stale
	signature, err := hex.DecodeString(header.Get("X-Signature-Ed25519"))
	return err == nil && time.Since(time.Unix(seconds, 0)).Abs() <= maxSkew &&
		ed25519.Verify(key, append([]byte(timestamp), payload...), signature)
}
