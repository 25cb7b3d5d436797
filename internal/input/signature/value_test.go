package signature

import (
	"strings"
	"testing"
)

func TestValuesAreReadHoweverTheyAreWritten(t *testing.T) {
	for written, want := range map[string]string{
		`grid = [[1, -2], [3, 4]], k=5`:  `[[1,-2],[3,4]] 5`,
		"['a b', \"c\\\"<\"]\nTrue\n2.5": `["a b","c\"<"] true 2.5`,
		`{{1,2},{}} hit 007 = ]`:         `[[1,2],[]] "hit" "007" "="`,
		`["x=", "", "1"], [[`:            `["x=","","1"] [[]]`,
		strings.Repeat("[", 100) + "1":   strings.Repeat("[", maxDepth) + "1" + strings.Repeat("]", maxDepth),
	} {
		if got := Join(Values(written), " "); got != want {
			t.Errorf("%s: got %s, want %s", written, got, want)
		}
	}
}

func TestAValueTakesTheTypeOfItsModel(t *testing.T) {
	for _, c := range [][3]string{
		{`[[1,0],[0,0]]`, `[["1"]]`, `[["1","0"],["0","0"]]`},
		{`[[1,0],[0,0]]`, `["11"]`, `["10","00"]`},
		{`["S.","#G"]`, `[["."]]`, `[["S","."],["#","G"]]`},
		{`[["1","0"]]`, `[[7]]`, `[[1,0]]`},
		{`[[1,2],[3,4]]`, `[["a",9]]`, `[["1",2],["3",4]]`},
		{`[[1],[],[2]]`, `[[],["a"]]`, `[["1"],[],["2"]]`},
		{`[["1",2]]`, `[]`, `[["1",2]]`},
		{`12`, `"5"`, `"12"`},
	} {
		if got := Values(c[0])[0].Like(Values(c[1])[0]).String(); got != c[2] {
			t.Errorf("%s like %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}
