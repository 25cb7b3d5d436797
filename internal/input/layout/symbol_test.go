package layout

import (
	"slices"
	"strings"
	"testing"
)

func TestSymbolsReadBackAndStayApart(t *testing.T) {
	seen := map[Symbol]string{}
	for word := range strings.FieldsSeq("0 9 10 44 300 2000000000 2146369535 2146369536 2147483647 -1 -48 -1000000000 # a A - 벽 🔥 ab ba 00 007 -0 R1 !! ~~~~ wall") {
		symbol, ok := ParseSymbol(word)
		if !ok || symbol.String() != word || seen[symbol] != "" {
			t.Errorf("%q reads as %q (%v), like %q", word, symbol, ok, seen[symbol])
		}
		seen[symbol] = word
		want, isNumber := Integer(word)
		if n, ok := symbol.Number(); n != want || ok != isNumber {
			t.Errorf("%q is the number %d (%v)", word, n, ok)
		}
	}
	for _, word := range []string{"", " ", "a b", "walls", "벽벽", "é!", "2147483648", "-1000000001", "99999999999999999999", "\xff"} {
		if symbol, ok := ParseSymbol(word); ok {
			t.Errorf("%q reads as %q", word, symbol)
		}
	}
}

// Buttons hold these codes.
func TestTheCodesOfSymbolsNeverMove(t *testing.T) {
	for word, code := range map[string]Symbol{
		"7": 55, "#": 35, "벽": 48317, "10": 1114122, "2000000000": 2001114112, "2147483647": -2146369537,
		"-1": -1, "-1000000000": -1000000000, "ab": -1073754338, "~~~~": -1340063614,
	} {
		if symbol, _ := ParseSymbol(word); symbol != code {
			t.Errorf("%s has the code %d, want %d", word, symbol, code)
		}
	}
}

func TestNumbersKeepTheirOrder(t *testing.T) {
	if !slices.IsSortedFunc([]Symbol{Num(MinNumber), Num(-1), Num(0), Num(9), Num(10), Num(2e9), Num(MaxNumber - 1), Num(MaxNumber)}, Symbol.Compare) {
		t.Error("the symbols of rising numbers do not rise")
	}
}

func TestALegendKeepsCaseUnlessTold(t *testing.T) {
	keys := Packed(Floor('.', 1), Plain('a', 1), Plain('A', 1), Plain('B', 1))
	if keys.Index('a') != 1 || keys.Index('A') != 2 || keys.Count("aAb") != 2 {
		t.Errorf("keys and doors are confused: %d, %d, %d", keys.Index('a'), keys.Index('A'), keys.Count("aAb"))
	}
	if got := Packed(Plain('L', 1), Plain('W', 1)).IgnoringCase().Count("lWx"); got != 2 {
		t.Errorf("got %d cells, want 2", got)
	}
}

func TestHoldingFindsEveryCellAtEveryLength(t *testing.T) {
	const longest = 20
	for length := range longest {
		blank := Symbols(strings.Repeat(".", length))
		if found := slices.Collect(Holding(blank, 'J')); found != nil {
			t.Errorf("found %v in %d blank cells", found, length)
		}
		for first := range length {
			for second := first; second < length; second++ {
				cells := slices.Clone(blank)
				cells[first], cells[second] = 'J', 'J'
				if found := slices.Collect(Holding(cells, 'J')); !slices.Equal(found, slices.Compact([]int{first, second})) {
					t.Errorf("found %v in %s", found, string(cells))
				}
			}
		}
	}
}
