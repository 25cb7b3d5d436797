package text

var (
	MixedPuzzles = Say("it is of another puzzle than the first. Check one puzzle at a time.", "첫 입력과는 다른 문제 같아요. 한 번에 한 문제만 채점해 주세요.")
	OneGIFOnly   = Say("--gif takes one board, and the input has several.", "--gif는 케이스 하나만 받는데 입력에 여러 개가 있어요.")
)

func InputTooLarge(mib int) Text {
	return Say("The input is over %d MiB, the limit.", "입력은 %d MiB까지만 읽을 수 있어요.", mib)
}

func Seed(seed uint64) Text { return Say("seed %d", "시드 %d", seed) }

func Advised(advice Advice) Text { return Join(". ", advice.Cause, advice.Fix) }

func NoRoute(problem Text, flag string) Text {
	return Say("“%s” is a process with no route to choose, so %s does not apply.", "‘%s’ 문제는 경로를 고르는 문제가 아니라서 %s 옵션을 쓸 수 없어요.", problem, flag)
}
