package paste_test

import (
	"slices"
	"testing"

	"escapebot/internal/input/paste"
)

func TestSamplesAreTakenFromAPage(t *testing.T) {
	two := []paste.Pair{{"2\n4 1", "3"}, {"1\n7", "0"}}
	calls := []paste.Pair{{`[4,1], "a b"`, "[3,0]"}, {`[7], "c"`, "true"}}
	for page, want := range map[string][]paste.Pair{
		"입력\n첫 줄에 N.\n출력\n차이.\n예제 입력 1 복사\r\n2\r\n4 1 \r\n예제 출력 1 복사\n3\n\n예제 입력 2 \n1\n7\n예제 출력 2\n0\n힌트\n4 - 1": two,
		"Sample Input 1\n2\n4 1\nOutput for Sample Input 1\n3\nSample Input 2\n1\n7\nSample Output 2\n0":          two,
		"예제 1\n입력:\n2\n4 1\n출력: 3\n예제 2\n**입력**\n```\n1\n7\n```\n**출력**\n0":                                       two,
		"2\n4 1\n\n3\n\n\n1\n7\n \n0\n": two,
		"입력\n2 // 개수\n4 1\nsample_input.txt\n출력\n3\t// 첫 케이스\nsample_output.txt": two[:1],
		"2\n4 1":                      {{Input: "2\n4 1"}},
		"2\n\n4\n\n1":                 {{Input: "2\n\n4\n\n1"}},
		"Input\n2\nOutput\n *\n***\n": {{"2", " *\n***"}},
		"Sample Input\n2\ninput\n//a/\nSample Output\noutput": {{"2\ninput\n//a/", "output"}},
		"Input\nOutput\n3": nil,

		"Example 1:\n\nInput: nums = [4, 1], s = \"a b\"\nOutput: [3, 0]\nExplanation: 4 - 1.\nExample 2:\nInput: nums = [7], s = \"c\"\nOutput: true\nConstraints:\n1 <= n": calls,
		"입출력 예\nnums\ts\tresult\n[4, 1]\t\"a b\"\t[3, 0]\n[7]\t“c”\ttrue\n입출력 예 설명":                                                                                          calls,
	} {
		if got := paste.Samples(page); !slices.Equal(got, want) {
			t.Errorf("%q\ngives %q", page, got)
		}
	}
}
