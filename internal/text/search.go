package text

var (
	SearchButton     = Say("Search", "탐색 과정")
	HowTheSearchWent = Say("how the search finds the answer", "탐색이 답을 찾는 과정")
	TablesInFile     = Say("The distances are in the attached file.", "거리 표는 첨부 파일에 있어요.")
	TableKey         = Say(
		"A number is the least that it takes to reach that cell, counted as the answer is, if the search runs to the end. `.` is never reached, and `#` is a wall.",
		"숫자는 탐색을 끝까지 돌렸을 때 그 칸까지 가는 데 드는 최소 비용이고, 정답과 같은 방식으로 셌어요. `.`은 닿지 못한 칸, `#`은 벽이에요.")
)

func SearchFigures(seen, longest int) Text {
	return Say(
		"It sees %s, and a layer starts with at most %d in the queue. In the animation purple is the frontier, and green has been seen.",
		"상태 %s를 방문하고, 한 층을 시작할 때 큐에는 최대 %d개가 들어 있어요. 애니메이션에서 보라색은 지금 큐에 있는 칸(queue), 초록색은 이미 방문한 칸(seen)이에요.",
		Counted(seen, "%d state", "%d states", "%d개"), longest)
}
