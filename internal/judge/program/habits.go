package program

import (
	"regexp"
	"strings"

	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

// redirection is a statement that points the standard input or output at a file. SWEA hands its samples out as files,
// so its users keep that statement in their code, and take it out only as they submit.
type redirection struct {
	pattern func() *regexp.Regexp // its last group is the call
	bypass  string                // put before the call, it keeps that from being made
}

var (
	freopen  = redirection{lazy.Regexp(`((?:\bstd::|\b)freopen)\s*\(`), "(void*) sizeof "}
	setIn    = redirection{lazy.Regexp(`\b(System\s*\.\s*set(?:In|Out))\s*\(\s*new\b`), "if (true) {} else "}
	openFile = redirection{lazy.Regexp(`\b(?P<stream>stdin|stdout)\s*=\s*(open)\s*\(\s*[^\s\d]`), "__import__('sys').${stream} or "}
)

// skip leaves every line where it was, so that errors keep their numbers.
func (d redirection) skip(r *recipe) {
	code, pattern := r.files[r.file], d.pattern()
	bare := r.language.syntax.bare(code)
	found := pattern.FindAllStringSubmatchIndex(bare, -1)
	if found == nil {
		return
	}
	var skipping []byte
	call, done := 2*pattern.NumSubexp(), 0
	for _, at := range found {
		skipping = pattern.ExpandString(append(skipping, code[done:at[call]]...), d.bypass, bare, at)
		done = at[call]
	}
	r.files[r.file] = string(skipping) + code[done:]
	start, end := found[0][call], found[0][call+1]
	r.notes = append(r.notes, text.Say("I skipped the call of %s on line %d, which is for your own computer. Take it out before you submit.",
		"%[2]d번째 줄의 %[1]s 호출은 내 컴퓨터에서만 쓰는 것이라 건너뛰었어요. 제출하기 전에 지우세요.", text.Code(code[start:end]), 1+strings.Count(code[:start], "\n")))
}

var importsSys = lazy.Regexp(`(?m)(?:^|;)\s*(?:import\s+(?:[\w.]+\s*,\s*)*sys|from\s+sys\s+import)\b|(?:^|[^\w.])open\s*\(\s*\d`)

func prepareSWEAPython(r *recipe) {
	usesSys := importsSys().MatchString(pythonSyntax.bare(r.files[r.file]))
	openFile.skip(r)
	if usesSys {
		r.notes = append(r.notes, text.Say("⚠️ SWEA is reported to refuse Python that has `import sys` or `open`. Read with `input()`.",
			"⚠️ SWEA에서는 `import sys`나 `open`이 있는 Python 코드를 받지 않는 것으로 알려져 있어요. 입력은 `input()`으로 읽으세요."))
	}
}
