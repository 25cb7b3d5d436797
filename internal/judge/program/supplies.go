package program

import (
	"encoding/json"
	"slices"
	"strings"

	"escapebot/internal/text"
)

// library is one that LeetCode supplies, and that a machine has only if someone installs it.
type library struct {
	Name    string
	Globals []string // what code may use of it without importing it
	install string
}

var (
	nodeLibraries = []library{
		{"lodash", []string{"_"}, "npm install -g lodash@4"},
		{"@datastructures-js/queue", []string{"Queue"}, "npm install -g @datastructures-js/queue@4"},
		{"@datastructures-js/deque", []string{"Deque"}, "npm install -g @datastructures-js/deque@1"},
		{"@datastructures-js/priority-queue", []string{"PriorityQueue", "MinPriorityQueue", "MaxPriorityQueue"}, "npm install -g @datastructures-js/priority-queue@6"},
	}
	sortedContainers = library{Name: "sortedcontainers", install: "apt-get install python3-sortedcontainers"}
)

// Lacking says that there is no verdict for want of a library, and how to get it if a judge is known to have it.
func Lacking(name string) text.Text {
	if name == python2 {
		return isPython2
	}
	for _, l := range slices.Concat(nodeLibraries, []library{sortedContainers}) {
		if name == l.Name || strings.HasPrefix(name, l.Name+"/") {
			return text.Say("The code needs %s, which is missing here, so there is no verdict. LeetCode has it, and whoever runs escapebot can add it with `%s`.",
				"코드에 필요한 %s 라이브러리가 여기에는 없어서 판정하지 못했어요. LeetCode에는 있는 것이고, escapebot을 실행하는 사람이 `%s` 명령으로 설치할 수 있어요.", text.Code(l.Name), l.install)
		}
	}
	return text.MissingHere(name)
}

// supply has the driver begin with a file of ours.
func supply(name string) func(*recipe) {
	return func(r *recipe) { r.prelude = embedded(name) }
}

func supplyJavaScript(r *recipe) {
	libraries, _ := json.Marshal(nodeLibraries) // strings cannot fail
	r.prelude = "const libraries = " + string(libraries) + ";\n" + embedded("leetcode.js")
}

// supplyPython works the imports out once, as it compiles, since all of them would double the time of each run.
func supplyPython(r *recipe) {
	const compiler = "JudgeImports.py"
	r.files[compiler] = embedded(compiler)
	r.build = python + " " + compiler + " SOURCE"
	r.prelude = "import sys\nsys.setrecursionlimit(550000)\nfrom JudgeSupplied import *"
}

// javaImports have no line break, so the student's lines keep their numbers.
const javaImports = "import java.io.*; import java.math.*; import java.util.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; " +
	"import java.util.function.*; import java.util.stream.*; import javafx.util.*; "

func supplyJava(r *recipe) {
	const pair = "javafx/util/Pair.java"
	r.files[r.file] = javaImports + javaPackage().ReplaceAllString(r.files[r.file], "")
	r.files[pair], r.class = embedded("Pair.java"), r.class[strings.LastIndex(r.class, ".")+1:]
	r.build += " " + pair
}
