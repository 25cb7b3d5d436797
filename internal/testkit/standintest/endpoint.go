package standintest

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"sync/atomic"
	"time"

	"escapebot/internal/demo/standin"
)

// PublicKey is the key that signed interactions verify with, in hex.
func (d *Discord) PublicKey() string {
	return hex.EncodeToString(d.key.Public().(ed25519.PublicKey))
}

// Sign returns the headers with which Discord would post body at the given time.
func (d *Discord) Sign(body []byte, at time.Time) http.Header {
	timestamp := strconv.FormatInt(at.Unix(), 10)
	signature := ed25519.Sign(d.key, append([]byte(timestamp), body...))
	return http.Header{
		"Content-Type":          {"application/json"},
		"X-Signature-Ed25519":   {hex.EncodeToString(signature)},
		"X-Signature-Timestamp": {timestamp},
	}
}

// UseEndpoints delivers interactions as signed POSTs instead of over the
// gateway, to each of the URLs in turn.
func (d *Discord) UseEndpoints(urls ...string) {
	var turn atomic.Int64
	d.DeliverBy(func(payload []byte) {
		url := urls[int(turn.Add(1)-1)%len(urls)]
		d.deliveries.Go(func() {
			// A failed delivery shows as an interaction without a response.
			if err := d.post(url, payload); err != nil {
				d.t.Logf("delivering an interaction to %s: %v", url, err)
			}
		})
	})
}

func (d *Discord) post(url string, payload []byte) error {
	ctx, cancel := context.WithTimeout(d.t.Context(), patience)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(payload))
	if err != nil {
		return err
	}
	request.Header = d.Sign(payload, time.Now())
	request.Close = true // an idle connection would hold up the endpoint's shutdown
	response, err := d.listener.Client().Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch response.StatusCode {
	case http.StatusAccepted:
		return nil
	case http.StatusOK:
		return d.answerInline(ctx, payload, response.Header.Get("Content-Type"), response.Body)
	}
	return fmt.Errorf("the endpoint answered %s", response.Status)
}

// answerInline treats the body of an endpoint's answer as the callback.
func (d *Discord) answerInline(ctx context.Context, payload []byte, contentType string, body io.Reader) error {
	var in struct {
		ID    string `json:"id"`
		Token string `json:"token"`
	}
	if err := json.Unmarshal(payload, &in); err != nil {
		return err
	}
	path := fmt.Sprintf("%s/interactions/%s/%s/callback", standin.APIPath, in.ID, in.Token)
	callback, err := http.NewRequestWithContext(ctx, http.MethodPost, d.listener.URL+path, body)
	if err != nil {
		return err
	}
	callback.Header.Set("Content-Type", contentType)
	callback.Close = true
	response, err := d.listener.Client().Do(callback)
	if err != nil {
		return err
	}
	return response.Body.Close()
}
