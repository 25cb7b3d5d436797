package stress

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/lazy"
)

// tolerance is LeetCode's for a result that is no whole number.
const tolerance = 1e-5

// quotedOrNumber matches a string too, so that the digits in one are never taken for a number.
var quotedOrNumber = lazy.Regexp(`"(?:\\.|[^"\\])*"|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?`)

// nearlySame reports whether two outputs differ only in how their decimals are rounded or written.
func nearlySame(a, b string) bool {
	if !strings.Contains(a, ".") && !strings.Contains(b, ".") {
		return false
	}
	values := quotedOrNumber()
	return slices.Equal(lines(values.ReplaceAllString(a, "0")), lines(values.ReplaceAllString(b, "0"))) &&
		slices.EqualFunc(values.FindAllString(a, -1), values.FindAllString(b, -1), isNear)
}

func isNear(a, b string) bool {
	x, errX := strconv.ParseFloat(a, 64)
	y, errY := strconv.ParseFloat(b, 64)
	return a == b || errX == nil && errY == nil && strings.Contains(a+b, ".") && math.Abs(x-y) <= tolerance
}
