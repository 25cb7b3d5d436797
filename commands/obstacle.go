package commands

import (
	"cmp"
	"errors"

	"escapebot/bot/chat"
	"escapebot/internal/text"
)

// This file says why the bot cannot use a thread, in clauses that end a sentence.

// toPostIn is what it takes to post a message with files in a thread. To start that, it may take a message in the channel too.
func toPostIn(startsThread, needsMessage bool) chat.Permission {
	needed := chat.ViewChannel | chat.SendInThreads | chat.AttachFiles
	if startsThread {
		if needed |= chat.CreateThreads; needsMessage {
			needed |= chat.SendMessages
		}
	}
	return needed
}

// obstacleAt tells why no thread can be used in a place, if that is known without trying.
func obstacleAt(place chat.Place, needed chat.Permission) text.Text {
	switch place.Kind {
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
	if lacks := lacking(needed, place.Permissions); !lacks.IsEmpty() {
		return text.Say("an admin must first grant me %s", "봇에 %s 권한이 필요해요", lacks)
	}
	return text.Text{}
}

// lacking names the permissions that are needed and not granted.
func lacking(needed, granted chat.Permission) text.Text {
	var missing []text.Text
	for _, permission := range []struct {
		bit  chat.Permission
		name text.Text
	}{
		{chat.ViewChannel, text.Say("View Channel", "채널 보기")},
		{chat.SendMessages, text.Say("Send Messages", "메시지 보내기")},
		{chat.AttachFiles, text.Say("Attach Files", "파일 첨부")},
		{chat.ReadHistory, text.Say("Read Message History", "메시지 기록 보기")},
		{chat.CreateThreads, text.Say("Create Public Threads", "공개 스레드 만들기")},
		{chat.SendInThreads, text.Say("Send Messages in Threads", "스레드에서 메시지 보내기")},
	} {
		if needed&^granted&permission.bit != 0 {
			missing = append(missing, text.Say("**%s**", "**%s**", permission.name))
		}
	}
	return text.Join(", ", missing...)
}

// youWouldNeed is for a member's permissions: the bot does on a member's behalf only what that member could do.
func youWouldNeed(lacks text.Text) text.Text {
	return text.Say("you would need %s here", "공유하는 사람에게 이 채널의 %s 권한이 있어야 해요", lacks)
}

func notShared(why text.Text) text.Text {
	return text.Say("Not shared in a thread: %s.", "스레드에 공유하지 못했어요. %s.", why)
}

func whyRefused(err error) text.Text {
	refusal, _ := errors.AsType[chat.Refusal](err)
	return cmp.Or(refusals[refusal], noResponse)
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

var (
	inDM         = text.Say("direct messages have no threads", "DM에서는 스레드를 만들 수 없어요")
	notInvited   = text.Say("I am installed for you, but not in this server; an admin can invite me", "이 서버가 아니라 개인 계정에만 설치된 앱이에요. 관리자가 봇을 초대하면 돼요")
	noBotUser    = text.Say("this server has my commands but not my bot user; an admin can add it with the invite link, which has the `bot` scope", "이 서버에는 명령어만 추가되어 있고 봇은 없어요. 관리자가 `bot` 범위가 포함된 초대 링크로 다시 초대하면 돼요")
	noThreadHere = text.Say("this kind of channel has no threads", "이런 종류의 채널에서는 스레드를 만들 수 없어요")
	tooManyOpen  = text.Say("this server has too many active threads; close some", "서버에 활성 스레드가 너무 많아요. 몇 개를 닫아 주세요")
	deleted      = text.Say("the message or its thread has been deleted", "메시지나 스레드가 삭제되었어요")
	noResponse   = text.Say("Discord did not take the request; try again later", "디스코드가 요청을 처리하지 못했어요. 잠시 뒤에 다시 해 주세요")
)
