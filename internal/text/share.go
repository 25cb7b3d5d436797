package text

var (
	InDM          = Say("direct messages have no threads", "DM에서는 스레드를 만들 수 없어요")
	NotInvited    = Say("I am installed for you, but not in this server; an admin can invite me", "이 서버가 아니라 개인 계정에만 설치된 앱이에요. 관리자가 봇을 초대하면 돼요")
	NoBotUser     = Say("this server has my commands but not my bot user; an admin can add it with the invite link, which has the `bot` scope", "이 서버에는 명령어만 추가되어 있고 봇은 없어요. 관리자가 `bot` 범위가 포함된 초대 링크로 다시 초대하면 돼요")
	PostModerated = Say("this server's AutoMod blocked the message", "서버의 AutoMod가 메시지를 차단했어요")
	NoThreadHere  = Say("this kind of channel has no threads", "이런 종류의 채널에서는 스레드를 만들 수 없어요")
	NoAccess      = Say("I have no access to this channel", "봇이 이 채널에 접근할 수 없어요")
	NoPermission  = Say("Discord says that I lack a permission here; an admin can check my role", "이 채널에서 봇의 권한이 부족해요. 관리자에게 역할을 확인해 달라고 해 주세요")
	Archived      = Say("the thread is archived; write in it to reopen it", "보관된 스레드예요. 스레드에 글을 쓰면 다시 열려요")
	Locked        = Say("the thread is locked; a moderator can unlock it", "잠긴 스레드예요. 관리자가 잠금을 풀 수 있어요")
	TooManyOpen   = Say("this server has too many active threads; close some", "서버에 활성 스레드가 너무 많아요. 몇 개를 닫아 주세요")
	Moderated     = Say("this server's AutoMod blocked the thread's title", "서버의 AutoMod가 스레드 제목을 차단했어요")
	Deleted       = Say("the message or its thread has been deleted", "메시지나 스레드가 삭제되었어요")
	NoResponse    = Say("Discord did not take the request; try again later", "디스코드가 요청을 처리하지 못했어요. 잠시 뒤에 다시 해 주세요")

	ViewChannel   = Say("View Channel", "채널 보기")
	SendMessages  = Say("Send Messages", "메시지 보내기")
	AttachFiles   = Say("Attach Files", "파일 첨부")
	CreateThreads = Say("Create Public Threads", "공개 스레드 만들기")
	SendInThreads = Say("Send Messages in Threads", "스레드에서 메시지 보내기")
)

func LacksPermission(names string) Text {
	return Say("an admin must first grant me %s", "봇에 %s 권한이 필요해요", names)
}

func NotShared(why Text) Text {
	return Say("Not shared in a thread: %s.", "스레드에 공유하지 못했어요. %s.", why)
}

func MemberLacks(names string) Text {
	return Say("you would need %s here", "공유하는 사람에게 이 채널의 %s 권한이 있어야 해요", names)
}

func SharedBy(mention string) Text { return Say("Shared by %s", "%s 님이 공유했어요", mention) }
