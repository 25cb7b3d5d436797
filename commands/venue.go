package commands

import (
	"cmp"
	"context"
	"errors"
	"strings"

	"escapebot/bot/chat"
	"escapebot/internal/text"
	"escapebot/solver"
)

// venue is where 🧵 was pressed. It posts a sharing there, in the language of the message that is shared.
type venue struct {
	*chat.Request
	problem *solver.Problem
	lang    text.Lang
}

// post puts a sharing in a thread, and turns its button into a link to that. Where it cannot, the reply is the write-up.
func (v venue) post(ctx context.Context, p sharing) chat.Reply {
	obstacle, private := v.obstacle(), false
	if lacks := v.lacking(v.Place.Member); obstacle.IsEmpty() && lacks != "" {
		obstacle, private = text.Say("you would need %s here", "공유하는 사람에게 이 채널의 %s 권한이 있어야 해요", lacks), true
	}
	if obstacle.IsEmpty() {
		// The timeout is for searching. Calls to Discord have deadlines of their own.
		link, err := v.publish(context.WithoutCancel(ctx), p)
		if err == nil {
			return chat.Reply{Message: p.linked(linkButton(link, v.Place, v.lang)), Update: true}
		}
		refusal, _ := errors.AsType[chat.Refusal](err)
		obstacle = cmp.Or(refusals[refusal], noResponse)
		private = refusal == chat.ThreadLocked || refusal == chat.ThreadArchived // closed to new messages
	}
	p.writeUp.Content = lines(p.writeUp.Content, small(text.Say("Not shared in a thread: %s.", "스레드에 공유하지 못했어요. %s.", obstacle).In(v.lang)))
	return chat.Reply{Message: p.writeUp, Private: private}
}

var refusals = map[chat.Refusal]text.Text{
	chat.UnknownChannel:             deleted,
	chat.UnknownMessage:             deleted,
	chat.MissingAccess:              text.Say("I have no access to this channel", "봇이 이 채널에 접근할 수 없어요"),
	chat.MissingPermission:          text.Say("Discord says that I lack a permission here; an admin can check my role", "이 채널에서 봇의 권한이 부족해요. 관리자에게 역할을 확인해 달라고 해 주세요"),
	chat.WrongChannelType:           noThreadHere,
	chat.ThreadArchived:             text.Say("the thread is archived; write in it to reopen it", "보관된 스레드예요. 스레드에 글을 쓰면 다시 열려요"),
	chat.ThreadLocked:               text.Say("the thread is locked; a moderator can unlock it", "잠긴 스레드예요. 관리자가 잠금을 풀 수 있어요"),
	chat.TooManyThreads:             tooManyOpen,
	chat.TooManyAnnouncementThreads: tooManyOpen,
	chat.MessageModerated:           text.Say("this server's AutoMod blocked the message", "서버의 AutoMod가 메시지를 차단했어요"),
	chat.TitleModerated:             text.Say("this server's AutoMod blocked the thread's title", "서버의 AutoMod가 스레드 제목을 차단했어요"),
}

// obstacle tells why no thread can be used here, if that is known without trying.
func (v venue) obstacle() text.Text {
	switch v.Place.Kind {
	case chat.DM:
		return inDM
	case chat.Uninvited:
		return notInvited
	case chat.NoBotUser:
		return noBotUser
	case chat.Threadless:
		return noThreadHere
	case chat.Channel, chat.Thread:
	}
	if lacks := v.lacking(v.Place.Permissions); lacks != "" {
		return text.Say("an admin must first grant me %s", "봇에 %s 권한이 필요해요", lacks)
	}
	return text.Text{}
}

// lacking names the permissions that sharing takes here, and that are not among those granted.
// The bot does on a member's behalf only what that member could do.
func (v venue) lacking(granted chat.Permission) string {
	needed := chat.ViewChannel | chat.SendInThreads | chat.AttachFiles
	if v.Place.Kind == chat.Channel {
		if needed |= chat.CreateThreads; v.Message.Private {
			needed |= chat.SendMessages
		}
	}
	var missing []string
	for _, permission := range []struct {
		bit  chat.Permission
		name text.Text
	}{
		{chat.ViewChannel, text.Say("View Channel", "채널 보기")},
		{chat.SendMessages, text.Say("Send Messages", "메시지 보내기")},
		{chat.AttachFiles, text.Say("Attach Files", "파일 첨부")},
		{chat.CreateThreads, text.Say("Create Public Threads", "공개 스레드 만들기")},
		{chat.SendInThreads, text.Say("Send Messages in Threads", "스레드에서 메시지 보내기")},
	} {
		if needed&^granted&permission.bit != 0 {
			missing = append(missing, "**"+permission.name.In(v.lang)+"**")
		}
	}
	return strings.Join(missing, ", ")
}

// publish posts the write-up in the thread that the press came from, or in a new one, and returns its link.
func (v venue) publish(ctx context.Context, p sharing) (link string, err error) {
	key := func(part string) string { return part + string(v.Message.ID) }
	thread := v.Place.Channel
	if v.Place.Kind != chat.Thread {
		thread = v.Message.ID
		if v.Message.Private {
			if thread, err = v.Discord.Post(ctx, v.Place.Channel, key("p"), p.public); err != nil {
				return "", err
			}
		}
		title := strings.ReplaceAll(lines(v.problem.Name().In(v.lang), v.UserName, lines(p.details...)), "\n", " · ")
		if err := v.Discord.StartThread(ctx, v.Place.Channel, thread, shorten(title, chat.MaxLabel)); err != nil && !errors.Is(err, chat.ThreadExists) {
			return "", err
		}
	}
	first, err := v.Discord.Post(ctx, thread, key("w"), p.writeUp)
	if err == nil && p.steppable && (v.Place.Kind != chat.Thread || v.Message.Private) {
		_, err = v.Discord.Post(ctx, thread, key("r"), p.public)
	}
	return chat.Link(v.Place.Guild, thread, first), err
}

var (
	inDM         = text.Say("direct messages have no threads", "DM에서는 스레드를 만들 수 없어요")
	notInvited   = text.Say("I am installed for you, but not in this server; an admin can invite me", "이 서버가 아니라 개인 계정에만 설치된 앱이에요. 관리자가 봇을 초대하면 돼요")
	noBotUser    = text.Say("this server has my commands but not my bot user; an admin can add it with the invite link, which has the `bot` scope", "이 서버에는 명령어만 추가되어 있고 봇은 없어요. 관리자가 `bot` 범위가 포함된 초대 링크로 다시 초대하면 돼요")
	noThreadHere = text.Say("this kind of channel has no threads", "이런 종류의 채널에서는 스레드를 만들 수 없어요")
	tooManyOpen  = text.Say("this server has too many active threads; close some", "서버에 활성 스레드가 너무 많아요. 몇 개를 닫아 주세요")
	deleted      = text.Say("the message or its thread has been deleted", "메시지나 스레드가 삭제되었어요")
	noResponse   = text.Say("Discord did not take the request; try again later", "디스코드가 요청을 처리하지 못했어요. 잠시 뒤에 다시 해 주세요")
)
