package bot

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"time"

	"escapebot/bot/chat"
	"escapebot/internal/text"
)

// outcome is how an interaction ended, as the metrics count it.
type outcome string

const (
	answered    outcome = "answered"
	refused     outcome = "refused" // bad input, or out of time
	busy        outcome = "busy"
	failed      outcome = "failed"
	undelivered outcome = "undelivered"
)

// dispatch starts answering an interaction and returns at once. The channel is
// closed when Discord has had its first response, or will get none.
func (b *bot) dispatch(payload []byte, deferAfter time.Duration) <-chan struct{} {
	d := newDelivery(b)
	admitted := b.admit(func() {
		defer d.settle()
		// Decoding happens here too, to keep the gateway's one reader free.
		err := guard(func() error {
			if err := d.decode(payload); err != nil {
				return err
			}
			if d.asked = d.request(b); d.asked.Typing != nil {
				b.suggest(d, d.asked)
			} else {
				b.answer(d, d.asked, deferAfter)
			}
			return nil
		})
		if err != nil {
			b.Log.Error("dropped an interaction", "error", err)
		}
	})
	if !admitted {
		d.settle()
	}
	return d.settled
}

// suggest answers an option that is being typed, which allows neither deferring nor an apology.
func (b *bot) suggest(d *delivery, req *chat.Request) {
	reply, result := b.work(req)
	b.record(d, "autocomplete", result, d.offer(reply.Choices, req.Lang))
}

func (b *bot) answer(d *delivery, req *chat.Request, deferAfter time.Duration) {
	progress := d.newInterim(req.Lang)
	req.Progress, req.Running = progress.set, b.running
	timer := time.AfterFunc(deferAfter, func() { _ = d.deferReply() }) // deliver gets the same error
	reply, result := b.work(req)
	progress.stop()
	if reply.Update {
		b.players.stop(d.Message.ID, d.Message.Origin.ID)
	}
	late := !timer.Stop() || progress.begun()

	playing := b.running
	if len(reply.Frames) > 0 {
		// Added before the reply shows, so that no press comes too early to stop it.
		var leave func()
		playing, leave = b.players.add(playing, d.subject(reply))
		defer leave()
	}
	err := d.deliver(reply, late)
	if err == nil && reply.Then != nil {
		b.warn(d.deliverAfter(*reply.Then), "further message not delivered")
	}
	if refusedWith(err, http.StatusBadRequest, http.StatusForbidden, http.StatusRequestEntityTooLarge) {
		// Better an apology than a placeholder that thinks for ever.
		why := fault
		if errors.Is(err, chat.MessageModerated) {
			why = replyBlocked
		}
		b.warn(d.deliver(chat.Apology(why, req.Lang), d.deferred), "apology not delivered")
	}
	b.record(d, cmp.Or(req.Command, "component"), result, err)
	if err == nil && len(reply.Frames) > 0 {
		b.warn(d.play(playing, reply.Frames), "playing stopped")
	}
}

// record logs and counts an interaction, given the error of its delivery.
func (b *bot) record(d *delivery, command string, result outcome, err error) {
	if b.warn(err, "reply not delivered"); err != nil {
		result = undelivered
	}
	b.metrics.interactions.WithLabelValues(command, string(result)).Inc()
	b.metrics.duration.Observe(time.Since(d.received).Seconds())
	b.Log.Debug("interaction", "command", command, "outcome", result)
}

// work runs the handler, and turns its error or panic into a private reply.
func (b *bot) work(req *chat.Request) (chat.Reply, outcome) {
	var reply chat.Reply
	err := guard(func() (err error) {
		reply, err = b.handler.Handle(context.Background(), req)
		return err
	})
	switch worded, isWorded := errors.AsType[text.Text](err); {
	case err == nil && reply.Form != nil && req.Submitted: // which Discord forbids
		return chat.Apology(formIncomplete, req.Lang), refused
	case err == nil && reply.Refused:
		return reply, refused
	case err == nil:
		return reply, answered
	case worded == text.Busy:
		return chat.Apology(worded, req.Lang), busy
	case isWorded:
		return chat.Apology(worded, req.Lang), refused
	default:
		b.Log.Error("request failed", "command", req.Command, "error", err)
		return chat.Apology(fault, req.Lang), failed
	}
}

// guard turns a panic into an error, so that it touches no other request.
func guard(task func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	return task()
}

var (
	formIncomplete = text.Say(
		"The form arrived without one of its fields. Run the command again.",
		"입력 창의 내용이 일부 빠진 채로 도착했어요. 명령어를 다시 실행해 주세요.")
	replyBlocked = text.Say(
		"This server's AutoMod blocked my reply. A moderator can check its rules.",
		"서버의 AutoMod가 답장을 차단했어요. 관리자가 AutoMod 규칙을 확인할 수 있어요.")
	fault = text.Say(
		"Something went wrong on my side. Try again, and tell whoever runs this bot if it keeps happening.",
		"봇에 문제가 생겼어요. 다시 해 보고, 계속 그러면 봇 운영자에게 알려 주세요.")
)
