package standintest

import (
	"context"
	"fmt"
	"math"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// A Route is a method and a path, in which * stands for one segment.
type Route string

// The routes that tests watch or spoil.
const (
	Connect       Route = "GET /gateway" // not recorded, nor is Resume
	Resume        Route = "GET /gateway/resume"
	Register      Route = "PUT /applications/*/commands"
	RegisterGuild Route = "PUT /applications/*/guilds/*/commands"
	Callback      Route = "POST /interactions/*/*/callback"
	FollowUp      Route = "POST /webhooks/*/*"
	Edit          Route = "PATCH /webhooks/*/*/messages/*"
	CreateMessage Route = "POST /channels/*/messages"
	EditMessage   Route = "PATCH /channels/*/messages/*"
	GetMessage    Route = "GET /channels/*/messages/*"
	History       Route = "GET /channels/*/messages"
	StartThread   Route = "POST /channels/*/messages/*/threads"
	Download      Route = "GET /attachments/*/*"
)

func (route Route) matches(r Request) bool {
	ok, err := path.Match(string(route), r.Method+" "+r.Path)
	return ok && err == nil
}

// A Fault is a way for a REST request to go wrong.
type Fault struct {
	delay   time.Duration
	answer  func(http.ResponseWriter) // nil lets the stand-in answer
	applied bool                      // the request takes effect despite the answer
}

// Refuse answers with a status and one of Discord's error codes, or 0:
//
//	d.Fail(StartThread, 1, Refuse(400, 160007))
func Refuse(status, code int) Fault {
	return Fault{answer: func(w http.ResponseWriter) {
		w.Header().Set("Content-Type", "application/json")
		w.WriteHeader(status)
		fmt.Fprintf(w, `{"code":%d,"message":%q}`, code, http.StatusText(status))
	}}
}

// RateLimit answers 429 with a retry_after.
func RateLimit(retryAfter time.Duration) Fault { return rateLimit(retryAfter, false) }

// GlobalRateLimit is a [RateLimit] that is said to cover every route.
func GlobalRateLimit(retryAfter time.Duration) Fault { return rateLimit(retryAfter, true) }

func rateLimit(retryAfter time.Duration, global bool) Fault {
	return Fault{answer: func(w http.ResponseWriter) {
		seconds := retryAfter.Seconds()
		w.Header().Set("Content-Type", "application/json")
		w.Header().Set("Retry-After", strconv.Itoa(int(math.Ceil(seconds))))
		w.Header().Set("X-RateLimit-Remaining", "0")
		w.Header().Set("X-RateLimit-Reset-After", fmt.Sprintf("%.3f", seconds))
		w.WriteHeader(http.StatusTooManyRequests)
		fmt.Fprintf(w, `{"message":"You are being rate limited.","retry_after":%.3f,"global":%t}`, seconds, global)
	}}
}

// HTML answers with an error page, as the proxy in front of Discord does.
func HTML(status int) Fault {
	return Fault{answer: func(w http.ResponseWriter) {
		w.Header().Set("Content-Type", "text/html")
		w.WriteHeader(status)
		fmt.Fprintf(w, "<!DOCTYPE html><title>%d %s</title>", status, http.StatusText(status))
	}}
}

// Delay serves the request late, unless the bot has given up by then.
func Delay(delay time.Duration) Fault {
	return Fault{delay: delay}
}

// Hang never answers.
func Hang() Fault {
	return Delay(math.MaxInt64)
}

// Drop closes the connection without an answer.
func Drop() Fault {
	return Fault{answer: func(http.ResponseWriter) { panic(http.ErrAbortHandler) }}
}

// Truncate sends the start of a successful answer, and then drops the connection.
func Truncate() Fault {
	return Fault{answer: func(w http.ResponseWriter) {
		w.Header().Set("Content-Length", "2")
		fmt.Fprint(w, "#")
	}}
}

// ApplyThenFail carries the request out, yet answers with a 5xx status. A bot
// that retries it blindly posts twice.
func ApplyThenFail(status int) Fault {
	fault := Refuse(status, 0)
	fault.applied = true
	return fault
}

// Always is a number of times that is never used up.
const Always = math.MaxInt

type rule struct {
	route Route
	times int
	fault Fault
}

// Fail injects a fault into the next requests on a route, so many times or
// until lift is called. Of two rules that match, the earlier is used up first.
func (d *Discord) Fail(route Route, times int, fault Fault) (lift func()) {
	d.t.Helper()
	if !strings.Contains(string(route), " /") {
		d.t.Fatalf("the route %q needs a method and a path", route)
	}
	r := &rule{route, times, fault}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.rules = append(d.rules, r)
	return func() {
		d.mu.Lock()
		defer d.mu.Unlock()
		r.times = 0
	}
}

// Outage cuts the gateway and answers everything with 503 until lift is called.
func (d *Discord) Outage() (lift func()) {
	add := func(n int) {
		d.mu.Lock()
		defer d.mu.Unlock()
		d.outages += n
	}
	add(1)
	d.Cut()
	return sync.OnceFunc(func() { add(-1) })
}

// record logs a request and returns its fault, which may be the zero Fault.
func (d *Discord) record(request *Request) Fault {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.requests = append(d.requests, request)
	return d.faultFor(request)
}

// faultFor needs the lock.
func (d *Discord) faultFor(request *Request) Fault {
	if d.outages > 0 {
		request.Faulted = true
		return HTML(http.StatusServiceUnavailable)
	}
	for _, r := range d.rules {
		if r.times > 0 && r.route.matches(*request) {
			r.times--
			request.Faulted = true
			return r.fault
		}
	}
	return Fault{}
}

// pause reports whether the delay passed before the request or the test ended.
func (d *Discord) pause(ctx context.Context, delay time.Duration) bool {
	if delay == 0 {
		return true
	}
	select {
	case <-time.After(delay):
		return true
	case <-ctx.Done():
	case <-d.stopped:
	}
	return false
}
