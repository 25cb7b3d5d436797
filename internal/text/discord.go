package text

var (
	FormIncomplete = Say(
		"The form arrived without one of its fields. Run the command again.",
		"입력 창의 내용이 일부 빠진 채로 도착했어요. 명령어를 다시 실행해 주세요.")
	ReplyBlocked = Say(
		"This server's AutoMod blocked my reply. A moderator can check its rules.",
		"서버의 AutoMod가 답장을 차단했어요. 관리자가 AutoMod 규칙을 확인할 수 있어요.")
)
