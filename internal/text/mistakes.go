package text

// Advice names a known mistake and says how to mend it.
type Advice struct{ Cause, Fix Text }

var (
	VisitedOnRed = Advice{
		Say("Visited is keyed on red alone", "방문 체크를 빨간 구슬 위치로만 함"),
		Say("The same red cell with blue elsewhere is a new state. Use `visited[ry][rx][by][bx]`.",
			"빨간 구슬이 같은 칸이어도 파란 구슬 위치가 다르면 다른 상태예요. `visited[ry][rx][by][bx]`를 쓰세요.")}
	VisitedApart = Advice{
		Say("Red and blue have separate visited arrays", "두 구슬의 방문 배열을 따로 씀"),
		Say("Each marble may have been on its cell before, though never both at once. Key one array on the pair.",
			"각자 가 본 칸이어도 그 조합은 처음일 수 있어요. 두 위치를 묶어 배열 하나로 체크하세요.")}
	ElevenAllowed = Advice{
		Say("An 11th tilt is allowed", "11번째 기울이기까지 허용함"),
		Say("A state reached in 10 tilts must not be tilted again. Stop at `depth >= 10`.",
			"10번 만에 도달한 상태에서는 더 기울이면 안 돼요. `depth >= 10`이면 멈추세요.")}
	TenRefused = Advice{
		Say("The 10th tilt is refused", "10번째 기울이기를 허용하지 않음"),
		Say("Exactly 10 tilts still counts. Check whether your depth starts at 0 or 1.",
			"정확히 10번도 성공이에요. 횟수를 0부터 세는지 1부터 세는지 확인하세요.")}
	BlueFollows = Advice{
		Say("Success is declared when red drops, though blue drops too", "파란 구슬도 빠지는데 빨간 구슬만 보고 성공 처리함"),
		Say("Finish the tilt for both marbles, and test blue before red.",
			"두 구슬을 끝까지 굴린 다음, 파란 구슬이 빠졌는지부터 확인하세요.")}
	DroppedRedBlocks = Advice{
		Say("The dropped red still blocks blue", "구멍에 빠진 빨간 구슬이 파란 구슬을 막음"),
		Say("A marble in the hole has left the board. Part the marbles only when they meet outside the hole.",
			"구멍에 빠진 구슬은 보드에서 사라져요. 구멍이 아닌 칸에서 겹칠 때만 한 칸 뒤로 보내세요.")}
	WrongMarbleFirst = Advice{
		Say("The wrong marble moves first", "구슬을 움직이는 순서가 틀림"),
		Say("The marble nearer the low side rolls first. If both end on one cell, the one that rolled further steps back.",
			"기울인 쪽에 가까운 구슬이 먼저 굴러요. 같은 칸에 멈추면 더 많이 구른 구슬을 한 칸 뒤로 보내세요.")}
	WrongFirstVertically = Advice{
		Say("The wrong marble moves first on up and down tilts", "위아래로 기울일 때 구슬 순서가 틀림"),
		Say("On `U` the upper marble rolls first, on `D` the lower. Compare rows there, not columns.",
			"`U`는 위쪽 구슬, `D`는 아래쪽 구슬이 먼저예요. 열이 아니라 행을 비교하는지 확인하세요.")}
	WrongFirstSideways = Advice{
		Say("The wrong marble moves first on left and right tilts", "좌우로 기울일 때 구슬 순서가 틀림"),
		Say("On `L` the left marble rolls first, on `R` the right. Compare columns there, not rows.",
			"`L`은 왼쪽 구슬, `R`은 오른쪽 구슬이 먼저예요. 행이 아니라 열을 비교하는지 확인하세요.")}
	LossEndsSearch = Advice{
		Say("One losing tilt ends the search", "파란 구슬이 한 번 빠지면 탐색을 중단함"),
		Say("When blue drops, only that tilt is lost. Use `continue` there, not `return` or `break`.",
			"파란 구슬이 빠지면 그 방향만 버리면 돼요. `return`이나 `break` 대신 `continue`를 쓰세요.")}
	StillRedSkipped = Advice{
		Say("Tilts in which red does not move are skipped", "빨간 구슬이 안 움직이는 방향을 건너뜀"),
		Say("Blue may have to be moved aside first. Skip a tilt only when neither marble moves.",
			"파란 구슬부터 치워야 할 때가 있어요. 두 구슬 모두 그대로일 때만 건너뛰세요.")}
	LimitKept = Advice{
		Say("The ten-tilt limit is still there", "10번 제한이 남아 있음"),
		Say("15653 has no limit. Search until the queue is empty.",
			"15653에는 횟수 제한이 없어요. 큐가 빌 때까지 탐색하세요.")}
	AlwaysCrashes = Advice{
		Say("It crashes on every board", "모든 보드에서 런타임 에러가 남"),
		Say("Check that it starts at all, and that it reads the board from standard input.",
			"프로그램이 실행은 되는지, 보드를 표준 입력에서 제대로 읽는지 확인하세요.")}
	NotRestored = Advice{
		Say("The board or a table is changed and not restored", "보드나 배열을 바꾼 뒤 되돌리지 않음"),
		Say("Leave the board as it is and keep the marbles in the state; check your array bounds too.",
			"보드는 그대로 두고 구슬 위치만 상태로 들고 다니세요. 배열 범위도 확인해 보세요.")}
	NoVisitedPairs = Advice{
		Say("There is no visited set", "방문 체크가 없음"),
		Say("Without one the search grows fourfold with each tilt. Visit each pair of positions once.",
			"기울일 때마다 경우의 수가 4배로 늘어요. 두 구슬의 위치 조합마다 한 번만 방문하세요.")}

	FloorStays = Advice{
		Say("The walls are frozen and the player lifted, but the floor does not rise", "벽 대신 캐릭터를 올리면서 바닥은 올리지 않음"),
		Say("The player can then hide below the board. After `t` seconds the last `t` rows are out of bounds.",
			"이러면 캐릭터가 보드 아래로 숨을 수 있어요. `t`초 뒤에는 아래 `t`개 행을 범위 밖으로 처리하세요.")}
	VisitedTimeless = Advice{
		Say("Visited has no time", "방문 체크에 시간을 포함하지 않음"),
		Say("The same cell a second later is a new state. Use `visited[t][y][x]`, or clear it every second.",
			"같은 칸이어도 시간이 다르면 다른 상태예요. `visited[t][y][x]`를 쓰거나 매초 초기화하세요.")}
	VisitedTimelessButWait = Advice{
		Say("Visited has no time, except for waiting", "제자리 대기만 예외로 두고 방문 체크에 시간을 포함하지 않음"),
		Say("The player may have to leave a cell and come back. Use `visited[t][y][x]`.",
			"떠났던 칸으로 되돌아와야 할 때도 있어요. `visited[t][y][x]`를 쓰세요.")}
	SurvivalEarly = Advice{
		Say("Survival is declared one fall too early", "생존 판정이 1초 빠름"),
		Say("The top row's walls reach the bottom row on the seventh fall. Simulate all eight seconds.",
			"맨 윗줄의 벽은 7초째에 맨 아랫줄에 닿아요. 8초를 모두 시뮬레이션하세요.")}
	GoalWallErased = Advice{
		Say("A wall on the goal is erased", "도착 칸의 벽을 지움"),
		Say("The goal may start as a wall, and that wall falls like any other. Don't mark the goal on the board.",
			"도착 칸도 처음에는 벽일 수 있고, 그 벽도 똑같이 내려와요. 보드에 도착 표시를 덮어쓰지 마세요.")}
	OnlyBeforeFall = Advice{
		Say("A wall landing on the player is not tested", "내려온 벽에 깔리는 경우를 확인하지 않음"),
		Say("A cell must be free both before the walls fall and after.",
			"이동할 칸은 벽이 내려오기 전에도, 내려온 뒤에도 비어 있어야 해요.")}
	OnlyAfterFall = Advice{
		Say("Stepping into a wall before it falls is not tested", "내려오기 전의 벽으로 들어가는 경우를 확인하지 않음"),
		Say("The player moves first, so the cell must be free before the walls fall too.",
			"캐릭터가 먼저 움직이므로, 벽이 내려오기 전에도 그 칸이 비어 있어야 해요.")}
	RowWraps = Advice{
		Say("Row -1 wraps to row 7", "인덱스 -1이 마지막 행을 가리킴"),
		Say("In Python `board[-1]` is the last row. Treat everything above row 0 as empty.",
			"파이썬에서 `board[-1]`은 마지막 행이에요. 맨 윗줄보다 위쪽은 빈칸으로 처리하세요.")}
	NoVisitedInSecond = Advice{
		Say("There is no visited set within a second", "같은 시각에 같은 칸을 중복 방문함"),
		Say("The queue then grows ninefold each second. Put each cell in it once a second.",
			"큐가 매초 9배씩 커져요. 같은 칸은 1초에 한 번만 넣으세요.")}
)

func MoveLeftOut(arrow string) Advice {
	return Advice{
		Say("The move %s is left out", "%s 이동이 빠짐", arrow),
		Say("There are nine moves: eight neighbours and staying put (⏺️). Check `dx`, `dy` and the loop's bound.",
			"이동은 인접한 8칸과 제자리(⏺️)까지 9가지예요. `dx`, `dy`와 반복 범위를 확인하세요.")}
}
