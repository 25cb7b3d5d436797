package text

// The labels of /judge.
var (
	JudgeCommand = Label{Say("judge", "제출"),
		Say("Run your code, and get a verdict or a small counterexample", "내 코드를 실행해서 채점하고, 틀렸다면 작은 반례를 찾아 줘요")}
	JudgeMenu = Label{Name: Say("Judge code", "코드 채점")}

	CodeFileOption = Label{FileOption.Name,
		Say("Your source file; leave it out to paste the code", "소스 파일이에요. 비워 두면 코드를 붙여 넣는 창이 열려요")}
	LanguageOption = Label{Say("language", "언어"),
		Say("Needed only if the code does not make it plain", "코드만 보고 알 수 없을 때만 고르면 돼요")}
	SampleOption = Label{BoardOption.Name,
		Say("With rules: a sample input to model the tests on", "규칙으로 채점할 때, 테스트의 본보기가 될 예제 입력이에요")}

	CodeField    = Say("Code", "코드")
	CodeHint     = Say("As you would submit it: Python, Java, C, C++ or JavaScript", "제출할 코드 그대로: Python, Java, C, C++, JavaScript")
	ProblemField = Say("Problem", "문제")
	SampleField  = Say("Sample input", "예제 입력")
	ProblemHint  = Say("Its number, title or link, such as 2206 or pg1844", "번호나 제목, 링크 (예: 2206, pg1844)")

	NameProblemButton    = Say("Name the problem", "문제 입력하기")
	JudgeAgainButton     = Say("Send it again", "다시 제출")
	RightReplayButton    = Say("Right solution", "올바른 풀이")
	CounterexampleButton = Say("Get counterexamples", "반례 받기")
)

// Why code is not run.
var (
	CodeIsOff = Say("I run code only in the servers that my operator has allowed, and not here.",
		"코드는 운영자가 허용한 서버에서만 실행하고, 여기서는 실행하지 않아요.")
	SandboxIsBroken = Say("I cannot run code safely on this machine, so I do not run it at all. My operator can find the reason in the log.",
		"지금은 코드를 안전하게 실행할 수 없어서 실행하지 않아요. 운영자는 로그에서 이유를 확인할 수 있어요.")
	RunItYourself = Say("`/counterexample` gives inputs that you can run yourself, and names the mistake from your outputs.",
		"대신 `/반례`로 받은 입력을 직접 돌려 보세요. 출력을 알려 주면 원인을 짚어 드려요.")
	NoCodeInMessage = Say("I see no code in that message. Pick one with a code block or a source file, or paste the code into `/judge`.",
		"이 메시지에는 코드가 없어요. 코드 블록이나 소스 파일이 있는 메시지를 고르거나, `/제출`에 코드를 붙여 넣으세요.")
	NotSourceFile = Say("That is not a source file. Attach the code itself, such as `main.py`, and not a picture, an archive or a compiled program.",
		"소스 파일이 아니에요. 사진이나 압축 파일, 실행 파일 말고 `main.py` 같은 코드 파일을 올려 주세요.")
	OneJobEach = Say("Your earlier code is still being judged. Send this again once it has its verdict.",
		"먼저 낸 코드를 아직 채점하고 있어요. 그 결과가 나온 뒤에 다시 제출해 주세요.")
	QueueIsFull = Say("Too many programs are waiting to be judged. Send it again in a few minutes.",
		"채점을 기다리는 코드가 너무 많아요. 몇 분 뒤에 다시 제출해 주세요.")
	StoppedMidway = Say("The bot is shutting down, so your code got no verdict. Send it again once the bot is back.",
		"봇이 종료되는 중이라 채점을 마치지 못했어요. 봇이 돌아오면 다시 제출해 주세요.")

	SampleNeeded = Say("With rules I need a sample input too, to model the tests on.", "규칙으로 채점하려면 테스트의 본보기가 될 예제 입력도 필요해요.")

	WhichProblemOfCode = Say("Which problem is this code for?", "어느 문제의 코드인가요?")
	WhichLanguage      = Say("Which language is this code in?", "어떤 언어로 작성한 코드인가요?")
)

func CodeTooLarge(kib int) Text {
	return Say("The code is over %d KiB. Take out any test data or tables that it holds, and send it again.",
		"코드가 %d KiB를 넘어요. 코드에 넣어 둔 테스트 데이터나 표를 지우고 다시 제출해 주세요.", kib)
}

func LanguageLacking(language, available string) Text {
	return Say("I cannot run %s here. I can run: %s. For another language, use `escapebot stress` on your own computer.",
		"여기서는 %s 코드를 실행할 수 없어요. 실행할 수 있는 언어: %s. 다른 언어는 내 컴퓨터에서 `escapebot stress`로 채점할 수 있어요.", language, available)
}

func InQueue(ahead int) Text {
	return Say("waiting for my turn, behind %s…", "앞선 %s를 채점하는 동안 기다리는 중…", Counted(ahead, "%d other program", "%d other programs", "코드 %d개"))
}

func Working(on Text) Text { return Say("⏳ %s", "⏳ %s", on) }

// The parts of a verdict in chat.
var (
	FailingInput  = Say("Input:", "입력:")
	InputAttached = Say("The input is too long to show, and is attached.", "입력이 너무 길어서 파일로 첨부했어요.")
	CompilerSaid  = Say("The compiler said:", "컴파일러 메시지:")
	CodeIsHidden  = Say("The code is behind the spoiler.", "코드는 스포일러로 가려 두었어요.")
	NoProof       = Say("These are my own inputs, so the judge may still find a mistake.", "봇이 만든 입력으로 채점한 결과라서, 실제 채점에서는 틀릴 수도 있어요.")
)
