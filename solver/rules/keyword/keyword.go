// Package keyword has the words of the rules' language, in English and Korean.
package keyword

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

// Twin is a keyword in both languages.
type Twin struct{ English, Korean string }

// Twins lists every keyword. People save their lines, so a word is never changed or removed.
var Twins = []Twin{
	{"input", "입력"}, {"base", "기준"}, {"wall", "벽"}, {"open", "길"}, {"from", "출발"}, {"to", "도착"},
	{"via", "경유"}, {"collect", "수집"}, {"key", "열쇠"}, {"keys", "열쇠들"}, {"opens", "문"}, {"portal", "포탈"},
	{"fire", "불"}, {"spares", "제외"}, {"move", "이동"}, {"cost", "비용"}, {"worst", "최악"}, {"if", "조건"},
	{"cycle", "주기"}, {"break", "부수기"}, {"turn", "회전"}, {"always", "항상"}, {"limit", "제한"},
	{"print", "출력"}, {"else", "실패"}, {"for", "반복"}, {"in", "범위"}, {"max", "최대"}, {"min", "최소"},

	{"rows", "세로"}, {"cols", "가로"}, {"side", "한변"}, {"grid", "격자"}, {"marks", "좌표"}, {"count", "개수"},
	{"cases", "케이스"}, {"repeat", "계속"},

	{"first", "처음"}, {"last", "끝"}, {"top", "윗줄"}, {"bottom", "아랫줄"}, {"left", "왼쪽"}, {"right", "오른쪽"},
	{"edge", "가장자리"}, {"any", "아무"}, {"outside", "바깥"},

	{"diagonal", "대각선"}, {"knight", "나이트"}, {"up", "위"}, {"down", "아래"}, {"wait", "대기"}, {"square", "정사각형"},
	{"slide", "미끄럼"}, {"run", "달리기"}, {"jump", "점프"}, {"times", "횟수"},

	{"cell", "칸"}, {"row", "행"}, {"col", "열"}, {"here", "현재"}, {"next", "다음"}, {"dr", "행변화"}, {"dc", "열변화"},
	{"length", "길이"}, {"phase", "차례"},

	{"moves", "이동수"}, {"cells", "칸수"}, {"route", "경로"}, {"start", "출발칸"}, {"reached", "도달"}, {"missed", "미도달"},
	{"farthest", "최대거리"}, {"distances", "거리표"}, {"diameter", "지름"}, {"regions", "영역수"}, {"sizes", "크기들"},
	{"sums", "합들"}, {"groups", "영역들"}, {"size", "크기"}, {"sum", "합"},

	{"layers", "층수"}, {"word", "단어"}, {"label", "머리말"}, {"case", "케이스번호"}, {"assume", "가정"},
	{"solvable", "경로있음"}, {"walled", "벽테두리"}, {"distinct", "중복없음"}, {"connected", "연결됨"}, {"acyclic", "사이클없음"}, {"simple", "단순"},

	{"link", "간선"}, {"nodes", "정점수"}, {"node", "정점"}, {"places", "정점들"}, {"parents", "부모들"}, {"dist", "거리"}, {"by", "비교"},

	{"var", "변수"}, {"set", "대입"}, {"until", "목표"}, {"each", "각각"}, {"spent", "누적"}, {"island", "섬"}, {"at", "칸값"},

	{"pieces", "말"}, {"sink", "구멍"}, {"drift", "흐름"},
}

// Of returns the English keyword that a word is in either language, or else the word in lower case.
func Of(word string) string {
	if len(word) == utf8.RuneCountInString(word) {
		return strings.ToLower(word)
	}
	for _, twin := range Twins {
		if twin.Korean == word {
			return twin.English
		}
	}
	return word
}

// Korean returns a keyword's twin, or the word itself if it has none.
func Korean(english string) string {
	for _, twin := range Twins {
		if twin.English == english {
			return twin.Korean
		}
	}
	return english
}

var (
	inBackticks = lazy.Regexp("`[^`]+`")
	wordOrText  = lazy.Regexp(`"[^"]*"|[a-z]+`)
)

// InKorean puts the Korean words in the examples of a Korean text, but not in what it quotes from a clause.
func InKorean(advice text.Text, clause string) text.Text {
	korean := inBackticks().ReplaceAllStringFunc(advice.In(text.Korean), func(code string) string {
		if strings.Contains(clause, strings.Trim(code, "`")) {
			return code
		}
		return wordOrText().ReplaceAllStringFunc(code, Korean)
	})
	return text.Say("%[1]s", "%[2]s", advice.In(text.English), korean)
}

// guesses are what people write for a keyword before they know it.
var guesses = map[string][]string{
	"wall":    {"block", "blocked", "obstacle", "장애물"},
	"open":    {"floor", "land", "road", "path", "땅"},
	"from":    {"start", "begin", "source", "시작"},
	"to":      {"goal", "end", "exit", "target", "finish", "출구"},
	"key":     {"door", "doors", "키"},
	"portal":  {"teleport", "warp", "순간이동"},
	"fire":    {"water", "flood", "물"},
	"move":    {"step", "dir", "direction", "directions", "slide", "jump", "run", "knight", "방향"},
	"print":   {"output", "answer", "return", "정답"},
	"else":    {"otherwise", "fail", "default"},
	"outside": {"out", "밖"},
	"edge":    {"border", "테두리"},
	"any":     {"all", "모두"},
	"cost":    {"distance", "dist", "time", "price", "weight", "거리"},
	"moves":   {"steps"},
	"regions": {"islands", "components"},
	"rows":    {"height"},
	"cols":    {"columns", "width"},
	"4":       {"상하좌우", "사방", "4방향"},
	"link":    {"edge", "edges", "links", "graph", "연결", "그래프"},
	"var":     {"let", "state", "variable", "int", "상태"},
	"until":   {"while", "when", "win", "종료"},
	"pieces":  {"marbles", "balls", "구슬"},
	"sink":    {"hole"},
	"drift":   {"fall", "gravity"},
	"assume":  {"assert", "require", "constraint", "제약"},
}

// Nearest returns the choice that a wrong word was likeliest meant as, in that word's language, or "".
func Nearest(word string, choices []string) string {
	word = strings.ToLower(word)
	length := utf8.RuneCountInString(word)
	nearest, least := "", min(3, 1+(length+1)/2, length) // a word of which nothing is left is near no other
	for _, choice := range choices {
		guessed := slices.Contains(guesses[choice], word)
		if IsKorean(word) {
			choice = Korean(choice)
		}
		if guessed {
			return choice
		}
		if slips := Typos(word, strings.ToLower(choice)); slips < least {
			nearest, least = choice, slips
		}
	}
	return nearest
}

// IsKorean reports whether a word has any Hangul.
func IsKorean(word string) bool {
	return strings.ContainsFunc(word, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
}

// Typos counts the typing errors between two words. Letters in the wrong order are one error.
func Typos(a, b string) int {
	slips := levenshtein.ComputeDistance(a, b)
	if slices.Equal(slices.Sorted(slices.Values([]rune(a))), slices.Sorted(slices.Values([]rune(b)))) {
		return min(slips, 1)
	}
	return slips
}

// Suggest offers the nearest choice to a wrong word, or else lists the choices.
func Suggest(word string, choices []string) text.Text {
	if nearest := Nearest(word, choices); nearest != "" {
		return text.Say("Did you mean `%s`?", "혹시 `%s`인가요?", nearest)
	}
	return List(word, choices)
}

// List names the choices, in a wrong word's language.
func List(word string, choices []string) text.Text {
	if IsKorean(word) {
		choices = slices.Clone(choices)
		for i, choice := range choices {
			choices[i] = Korean(choice)
		}
	}
	return text.Say("These can stand here: `%s`.", "여기에 쓸 수 있는 말: `%s`.", strings.Join(choices, "`, `"))
}
