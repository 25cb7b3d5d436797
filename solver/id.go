package solver

import (
	"slices"
	"strconv"
	"strings"

	"escapebot/internal/text"
)

// Site is a site that sets problems.
type Site uint8

// The sites. Buttons store these values.
const (
	Baekjoon Site = iota
	Programmers
	LeetCode
	SWEA
)

var judgeNames = [...]string{Baekjoon: "baekjoon", Programmers: "programmers", LeetCode: "leetcode", SWEA: "swea"}

func (j Site) String() string { return judgeNames[j] }

// Name is what people call the site.
func (j Site) Name() text.Text {
	return [...]text.Text{
		Baekjoon: text.Say("Baekjoon", "백준"), Programmers: text.Say("Programmers", "프로그래머스"), LeetCode: text.Verbatim("LeetCode"), SWEA: text.Verbatim("SWEA"),
	}[j]
}

// UnmarshalText reads a site's name, as String writes it.
func (j *Site) UnmarshalText(name []byte) error {
	i := slices.Index(judgeNames[:], strings.ToLower(string(name)))
	if i < 0 {
		return text.Say("I know no judge called %s. These are the judges: %s.", "%s 채점 사이트는 몰라요. 쓸 수 있는 이름: %s.",
			text.Code(string(name)), strings.Join(judgeNames[:], ", "))
	}
	*j = Site(i)
	return nil
}

// ID names a problem by its judge and its number there. A bare number is Baekjoon's, and 0 is a problem by rules.
type ID int

// idsPerJudge is more than any judge's highest number.
const idsPerJudge = 100_000_000

// Unlisted is the ID of a number that no judge has.
const Unlisted ID = -1

// Problem returns the ID of one of the judge's problems.
func (j Site) Problem(number int) ID {
	if number < 1 || number >= idsPerJudge {
		return Unlisted
	}
	return ID(int(j)*idsPerJudge + number)
}

// Site is where the problem is set.
func (id ID) Site() Site { return Site(id / idsPerJudge) }

// Number is the problem's number at its judge.
func (id ID) Number() int { return int(id % idsPerJudge) }

// String is the ID as people type it: "2206", "programmers:169199", "leetcode:200" or "swea:1249".
func (id ID) String() string {
	number := strconv.Itoa(id.Number())
	if id.Site() == Baekjoon {
		return number
	}
	return id.Site().String() + ":" + number
}

// Short is the ID as people abbreviate it: "2206", "pg169199", "lc200" or "swea1249".
func (id ID) Short() string {
	return [...]string{Programmers: "pg", LeetCode: "lc", SWEA: "swea"}[id.Site()] + strconv.Itoa(id.Number())
}

// ParseFileName is the reverse of FileName.
func ParseFileName(name string) (ID, error) {
	var site Site
	if judge, digits, found := strings.Cut(name, "-"); found {
		if err := site.UnmarshalText([]byte(judge)); err != nil {
			return 0, err
		}
		name = digits
	}
	number, err := strconv.Atoi(name)
	return site.Problem(number), err
}

// FileName is String without the colon, which Windows does not allow in a file's name.
func (id ID) FileName() string { return strings.ReplaceAll(id.String(), ":", "-") }
