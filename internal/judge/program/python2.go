package program

import (
	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

// python2 is what such code is Missing.
const python2 = "Python 2"

// onlyInPython2 matches how Python 3 refuses what only Python 2 has.
var onlyInPython2 = lazy.Regexp(`(?m)^(?:SyntaxError: (?:Missing parentheses in call to|multiple exception types must be|(?:Lambda expression|Function) parameters cannot be parenthesized)` +
	`|NameError: name '(?:xrange|raw_input|unichr|unicode|basestring)' is not` +
	`|AttributeError: (?:'[\w.]+' object has no attribute '(?:iteritems|iterkeys|itervalues|has_key)'|module 'sys' has no attribute 'maxint')` +
	`|ImportError: cannot import name '(?:maxint|izip|imap)'|ModuleNotFoundError: No module named '(?:Queue|cStringIO)')`)

// python2Template matches the class that LeetCode gives for "Python", which is 2.7.
var python2Template = lazy.Regexp(`(?m)^class\s+Solution\s*\(\s*object\s*\)`)

// meansOtherwise matches what both versions run, but differently: a division, and calls that made lists.
var meansOtherwise = lazy.Regexp(`[^/]/[^/]|\b(?:map|filter)\s*\(|=\s*(?:range|zip)\s*\(|\bcmp\b`)

var onlyInPython3 = lazy.Regexp(`->|:=|\bnonlocal\b`)

// mayBePython2 reports whether code that fails here may be right in the Python that it was written for.
func mayBePython2(code string) bool {
	bare := pythonSyntax.bare(code)
	return python2Template().MatchString(bare) && meansOtherwise().MatchString(bare) && !onlyInPython3().MatchString(bare)
}

var (
	isPython2 = text.Say("This code is Python 2, and I run only Python 3, so there is no verdict. Write `range`, `input()`, `print(…)` and `//` for `xrange`, `raw_input()`, `print …` and `/`.",
		"Python 2 코드인데 여기서는 Python 3만 실행해서 판정하지 못했어요. `xrange`, `raw_input()`, `print …`, `/` 대신 `range`, `input()`, `print(…)`, `//`를 쓰세요.")
	looksLikePython2 = text.Say("`class Solution(object)` is LeetCode's template for Python 2, where `/`, `map` and `range` work differently. I ran it as Python 3, so this is no verdict.",
		"`class Solution(object)`는 LeetCode의 Python 2 틀이고, 거기서는 `/`, `map`, `range`가 다르게 동작해요. 여기서는 Python 3으로 실행해서 판정하지는 않아요.")
)
