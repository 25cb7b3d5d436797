package text

// About building someone's code.
var (
	CompilerLacksRoom = Say("The compiler needs more time, memory or disk for this code than it gets here, so there is no verdict. `escapebot stress` on your own computer has no such limits.",
		"이 코드를 컴파일하기에는 여기서 쓸 수 있는 시간이나 메모리, 디스크가 모자라서 판정하지 못했어요. 내 컴퓨터에서 `escapebot stress`로 채점하면 이런 제한이 없어요.")
	OneSourceOnly = Say("Give one source file, with no arguments. To run it your own way, put the whole command after `--`.",
		"소스 파일은 인자 없이 하나만 넘겨 주세요. 다른 방법으로 실행하려면 `--` 뒤에 명령 전체를 적으세요.")
	GiveTheSource = Say("The judge's time limit depends on the language. Give the source file instead of a command to get it, or set --timeout.",
		"채점 서버의 제한 시간은 언어마다 달라요. 명령 대신 소스 파일을 넘기면 그 언어의 제한 시간이 적용되고, --timeout으로 직접 정할 수도 있어요.")
	GiveTheTimeout = Say("If you know the limit, give it with --timeout.", "제한 시간을 안다면 --timeout으로 정해 주세요.")
)

func MissingHere(library string) Text {
	return Say("The code needs %s, which is missing here, so there is no verdict. Check its spelling, and that the judge has it.",
		"코드에 필요한 %s 라이브러리가 여기에는 없어서 판정하지 못했어요. 철자가 맞는지, 채점 서버에는 있는 것인지 확인하세요.", Code(library))
}

func ToolMissing(tool, extension string) Text {
	return Say("A %[2]s file needs `%[1]s`, which is not on the PATH. Install it, or give a command of your own after `--`.",
		"%[2]s 파일을 실행하려면 `%[1]s` 명령이 필요한데 PATH에 없어요. 설치하거나, `--` 뒤에 실행할 명령을 직접 적어 주세요.", tool, extension)
}

func CannotBuild(language string) Text {
	return Say("escapebot cannot build %s. Build it yourself, and give the command that runs it after `--`, as in `escapebot stress --problem 2206 -- ./main`.",
		"escapebot은 %s 코드를 빌드하지 못해요. 직접 빌드한 뒤 `escapebot stress --problem 2206 -- ./main`처럼 `--` 뒤에 실행할 명령을 적어 주세요.", language)
}

func NoFunctionsIn(language string) Text {
	return Say("This problem asks for a function, which cannot be judged in %s. Write it in Python, Java, C++ or JavaScript.",
		"이 문제는 함수를 작성하는 문제인데, %s 함수는 채점할 수 없어요. Python, Java, C++, JavaScript 중 하나로 작성해 주세요.", language)
}

func MustDefine(declaration string) Text {
	return Say("This problem asks for a function. Check that the code defines it like this: `%s`", "이 문제는 함수를 작성하는 문제예요. 이렇게 정의했는지 확인하세요: `%s`", declaration)
}

func DoesNotCompile(file string) Text {
	return Say("%s does not compile:", "%s 파일에서 컴파일 에러가 났어요.", file)
}

func InputSaved(path string) Text {
	return Say("The input is too long to show, and is saved as %s", "입력이 너무 길어서 파일로 저장했어요: %s", path)
}

func SeeRightSolution(command string) Text {
	return Say("To see the right solution step by step, save the input as wrong.txt and run:\n  %s", "올바른 풀이 과정을 보려면 입력을 wrong.txt로 저장한 뒤 실행하세요:\n  %s", command)
}
