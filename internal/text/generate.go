package text

func NoBoardNeeds(length Text) Text {
	return Say(
		"I found no board within the judge's sizes that needs exactly %s. Ask for another number.",
		"문제의 제한 안에서 정확히 %s 만에 풀리는 입력을 찾지 못했어요. 다른 숫자로 해 보세요.", length)
}

func NoMoreBoards(found int) Text {
	return Say("I found only %d different inputs of that kind.", "조건에 맞는 서로 다른 입력을 %d개밖에 찾지 못했어요.", found)
}

func FolderHasTests(folder string) Text {
	return Say("%s already has .in or .out files. Remove them, or name another folder.", "%s 폴더에 이미 .in이나 .out 파일이 있어요. 지우거나 다른 폴더를 지정해 주세요.", folder)
}
