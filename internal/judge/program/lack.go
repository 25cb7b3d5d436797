package program

import (
	"cmp"

	"escapebot/internal/judge/process"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

// noLibrary matches how each language says that it has no such library. One of its groups is the name.
var noLibrary = lazy.Regexp(`(?m)fatal error: '?([\w./+-]+)'?(?:: No such file or directory| file not found)` + // gcc, clang
	`|error: package ([\w.]+) does not exist\s+.*\bimport\b` + // javac says the same of a slip such as system.out
	`|^ModuleNotFoundError: No module named '([\w.]+)'` +
	`|^Error(?: \[\w+\])?: Cannot find (?:module|package) '([\w@][\w@./-]*)'`)

// noRoom matches how a compiler says that the machine ran out of something.
var noRoom = lazy.Regexp(`No space left on device|File size limit exceeded|File too large|memory exhausted|out of memory allocating|` +
	`Killed signal terminated|java\.lang\.OutOfMemoryError|Resource temporarily unavailable`)

// missingLibrary returns the name of the library for want of which a compiler or a program failed, or "".
func missingLibrary(r process.Result) string {
	if r.Ending == process.Failed && onlyInPython2().MatchString(r.Stderr) {
		return python2
	}
	if match := noLibrary().FindStringSubmatch(r.Stderr); match != nil && r.Ending == process.Failed {
		return cmp.Or(match[1:]...)
	}
	return ""
}

// compilerLacked tells what a compiler that failed did not have, if the failure was not the code's.
func compilerLacked(compiled process.Result) text.Text {
	switch library := missingLibrary(compiled); {
	case compiled.Ending == process.Finished:
		return text.Text{}
	case library != "":
		return Lacking(library)
	case compiled.Ending == process.Starved && compiled.Crowded():
		return text.Join(" ", text.MachineIsBusy, text.TryAgainOrLocally)
	case compiled.Ending != process.Failed || noRoom().MatchString(compiled.Stderr):
		return compilerLacksRoom
	default:
		return text.Text{}
	}
}

var compilerLacksRoom = text.Say("The compiler needs more time, memory or disk for this code than it gets here, so there is no verdict. `escapebot stress` on your own computer has no such limits.",
	"이 코드를 컴파일하기에는 여기서 쓸 수 있는 시간이나 메모리, 디스크가 모자라서 판정하지 못했어요. 내 컴퓨터에서 `escapebot stress`로 채점하면 이런 제한이 없어요.")
