package program

import (
	"cmp"
	"time"

	"escapebot/internal/judge/process"
	"escapebot/internal/text"
	"escapebot/solver"
)

// Judge is how a site runs code. Whatever differs between the sites is here, so nothing else asks which one it is.
type Judge struct {
	Name text.Text

	// OneLimit says that the time limit is for a file of many cases, which are mostly smaller than they may be.
	OneLimit bool

	sharesProcess bool   // it calls a function for all tests in one process
	argumentGap   string // stands between a function's arguments in a custom test
	ways          map[*Language]way
}

// way is how a judge runs one language.
type way struct {
	allowance
	standards []string // of C++. Each is tried only if those before it fail.
	flags     string   // for the compiler
	options   string   // for the interpreter or the JVM

	prepare func(*recipe) // adds what the judge supplies, or works around a habit of its users
	stack   *smallStack   // nil unless it is reported to have one
}

// allowance is how much more than the problem's limits a language gets.
type allowance struct {
	timeFactor   int
	extraTime    time.Duration
	memoryFactor int
	extraMB      int

	leastTimeFactor int // if the factor differs between problems, timeFactor is the greatest that was seen
}

var (
	native   = allowance{timeFactor: 1, memoryFactor: 1}
	onJVM    = allowance{timeFactor: 2, extraTime: time.Second, memoryFactor: 2, extraMB: 16}
	scripted = allowance{timeFactor: 3, extraTime: 2 * time.Second, memoryFactor: 2, extraMB: 32}
)

const (
	cpp17, cpp20, cpp23 = "-std=gnu++17", "-std=gnu++2a", "-std=gnu++2b" // older compilers know only these names

	deepJava   = "-Xss512m"
	deepPython = process.CodeFolder + "/" + deepShim
)

// A program on Windows cannot be given a larger stack than Node was linked with.
var deepNode = "--stack-size=" + onWindows("7000", "65536")

var baekjoon = &Judge{
	Name: text.Say("Baekjoon", "백준"), argumentGap: ", ",
	ways: map[*Language]way{
		C: {allowance: native, flags: "-DONLINE_JUDGE -DBOJ"},
		// Under C++20, cin >> row silently cuts a row short if it fills its array.
		CPP:        {allowance: native, flags: "-DONLINE_JUDGE -DBOJ", standards: []string{cpp17, cpp20}},
		Go:         {allowance: allowance{timeFactor: 1, memoryFactor: 1, extraMB: 512}},
		Java:       {allowance: onJVM, options: deepJava + " -DONLINE_JUDGE=1 -DBOJ=1"},
		Kotlin:     {allowance: onJVM, options: deepJava + " -DONLINE_JUDGE=1 -DBOJ=1"},
		JavaScript: {allowance: scripted, options: deepNode},
		Python:     {allowance: scripted},
	},
}

var programmers = &Judge{
	Name: text.Say("Programmers", "프로그래머스"), argumentGap: ", ",
	ways: map[*Language]way{
		CPP:        {allowance: native, flags: "-DONLINE_JUDGE", standards: []string{cpp20, cpp17}},
		Java:       {allowance: onJVM, options: deepJava},
		JavaScript: {allowance: scripted, options: deepNode, stack: &smallStack{size: nodesStack, fix: useNoRecursion}},
		Python:     {allowance: scripted, options: deepPython, stack: &smallStack{size: pythonsLimit, fix: raiseTheLimit}},
	},
}

var leetCode = &Judge{
	Name: text.Verbatim("LeetCode"), argumentGap: "\n", sharesProcess: true,
	ways: map[*Language]way{
		CPP:        {allowance: native, flags: "-DONLINE_JUDGE " + checkBounds, standards: []string{cpp23, cpp20}, prepare: supply("leetcode.h")},
		Java:       {allowance: onJVM, options: deepJava, prepare: supplyJava},
		JavaScript: {allowance: scripted, options: deepNode, prepare: supplyJavaScript},
		Python:     {allowance: scripted, prepare: supplyPython},
	},
}

// checkBounds stands in for AddressSanitizer, which is slow to start and to compile. MinGW has no library for its messages.
var checkBounds = "-D_GLIBCXX_ASSERTIONS -fsanitize=bounds " + onWindows("-fsanitize-undefined-trap-on-error", "-fno-sanitize-recover=bounds")

var swea = &Judge{
	Name: text.Verbatim("SWEA"), argumentGap: ", ", OneLimit: true,
	ways: map[*Language]way{
		C:   {allowance: native, flags: "-DONLINE_JUDGE", prepare: freopen.skip, stack: oneMegabyte("")},
		CPP: {allowance: native, flags: "-DONLINE_JUDGE", prepare: freopen.skip, stack: oneMegabyte(""), standards: []string{cpp17, cpp20}},
		Java: {allowance: allowance{timeFactor: 2, memoryFactor: 2, extraMB: 16, leastTimeFactor: 1},
			options: deepJava, prepare: setIn.skip, stack: oneMegabyte("-Xss1m")},
		Python: {allowance: allowance{timeFactor: 5, memoryFactor: 2, extraMB: 32, leastTimeFactor: 1},
			options: deepPython, prepare: prepareSWEAPython, stack: &smallStack{size: pythonsLimit, fix: useNoRecursion}},
	},
}

var judges = [...]*Judge{solver.Baekjoon: baekjoon, solver.Programmers: programmers, solver.LeetCode: leetCode, solver.SWEA: swea}

// JudgeAt returns a site's.
func JudgeAt(site solver.Site) *Judge { return judges[site] }

// way returns Baekjoon's for a language of which nothing is known at this judge.
func (j *Judge) way(l *Language) (w way, known bool) {
	if w, known = j.ways[l]; !known {
		w = baekjoon.ways[l]
	}
	return w, known
}

// Limits are those of a run, with how sure they are.
type Limits struct {
	process.Limits
	GuessedTime, GuessedMemory bool

	LeastTime time.Duration // what the judge's limit may be as low as, where it is not always Time
}

// Limits returns a language's for a problem's, of which 0 is not known.
func (j *Judge) Limits(l *Language, seconds, memoryMB int) Limits {
	const usualSeconds, usualMB = 2, 512
	w, known := j.way(l)
	return Limits{
		Limits: process.Limits{
			Time:   time.Duration(cmp.Or(seconds, usualSeconds)*w.timeFactor)*time.Second + w.extraTime,
			Memory: int64(cmp.Or(memoryMB, usualMB)*w.memoryFactor+w.extraMB) << 20,
		},
		GuessedTime: seconds == 0 || !known, GuessedMemory: memoryMB == 0 || !known,
		LeastTime: time.Duration(seconds*w.leastTimeFactor) * time.Second,
	}
}
