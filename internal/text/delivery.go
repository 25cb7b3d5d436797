package text

// Delivery is how a solution hands its answer over.
type Delivery uint8

// The deliveries.
const (
	ByPrinting Delivery = iota
	ByReturning
	InPlace // a function changes its first argument
)

func (d Delivery) pick(printed, returned, inPlace Text) Text {
	return [...]Text{printed, returned, inPlace}[d]
}

func (d Delivery) gave(value string) Text {
	return d.pick(Say("printed `%s`", "출력 `%s`", value), Say("returned `%s`", "반환값 `%s`", value), Say("left its argument as `%s`", "호출 뒤의 인자 `%s`", value))
}

func (d Delivery) GaveNotExpected(got, wanted string) Text {
	return Say("%s, expected `%s`", "%s, 정답 `%s`", d.gave(got), wanted)
}

func (d Delivery) GaveNothing() Text {
	return d.pick(Say("it printed nothing", "출력 없음"), Say("it returned nothing", "반환값 없음"), Say("it ended the process", "함수 안에서 프로그램이 종료됨"))
}

func (d Delivery) Differs() Text {
	return d.pick(Say("it printed something else", "출력이 달라요"), Say("it returned something else", "반환값이 달라요"), Say("it left something else in its argument", "호출 뒤의 인자가 달라요"))
}

// Label stands above what was given.
func (d Delivery) Label() Text {
	return d.pick(Say("Its output:", "프로그램의 출력:"), Say("It returned:", "반환값:"), Say("Its argument after the call:", "호출 뒤의 인자:"))
}
