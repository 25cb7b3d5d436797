package layout

import (
	"math"
	"testing"
)

func TestAnIntegerIsReadAsTheJudgeWritesIt(t *testing.T) {
	for word, want := range map[string]int{
		"0": 0, "7": 7, "-15": -15, "999999999": 999_999_999, "-2000000000": -2_000_000_000,
		"18446744073709551617": math.MaxInt, "-99999999999999999999999999": math.MinInt,
	} {
		if got, ok := Integer(word); !ok || got != want {
			t.Errorf("%q: got %d, %t", word, got, ok)
		}
	}
	for _, word := range []string{"", "-", "-0", "007", "+1", "1:", "1/", "--1"} {
		if IsInteger(word) {
			t.Errorf("%q is taken for one", word)
		}
	}
}
