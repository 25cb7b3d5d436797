package text

func MissingHere(library string) Text {
	return Say("The code needs %s, which is missing here, so there is no verdict. Check its spelling, and that the judge has it.",
		"코드에 필요한 %s 라이브러리가 여기에는 없어서 판정하지 못했어요. 철자가 맞는지, 채점 서버에는 있는 것인지 확인하세요.", Code(library))
}
