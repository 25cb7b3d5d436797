package text

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"
)

// Every text is made by Say or Counted, so reading those calls covers all of them.
func TestNeitherLanguageLacksAText(t *testing.T) {
	paths, _ := filepath.Glob("*.go")
	for _, elsewhere := range []string{"../../solver/*/*.go", "../engine/*.go", "../grammar/*.go", "../walk/*.go", "../mistake/*.go", "../paste/*.go"} {
		more, _ := filepath.Glob(elsewhere)
		paths = append(paths, more...)
	}
	files, checked := token.NewFileSet(), 0
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasPrefix(path, "text") }) {
		file, err := parser.ParseFile(files, path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			call, ok := node.(*ast.CallExpr)
			if !ok {
				continue
			}
			var wordings []ast.Expr
			args := 1
			switch strings.TrimPrefix(types.ExprString(call.Fun), "text.") {
			case "Say":
				wordings, args = call.Args[:2], len(call.Args)-2
			case "Counted":
				wordings = call.Args[1:]
			default:
				continue
			}
			if checked++; !sound(wordings, args) {
				t.Errorf("%s: a wording is missing, is in the wrong language, or does not use each argument", files.Position(call.Pos()))
			}
		}
	}
	if checked < 200 {
		t.Errorf("found only %d texts", checked)
	}
}

var (
	verb = regexp.MustCompile(`%(?:\[(\d)\])?[a-z]`)
	word = regexp.MustCompile(`[a-z]{2}`)
)

// sound checks some wordings, of which the last is the Korean.
func sound(wordings []ast.Expr, args int) bool {
	hasHangul := func(s string) bool {
		return strings.ContainsFunc(s, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
	}
	english := literal(wordings[0])
	for i, expr := range wordings {
		wording, used, next := literal(expr), map[int]bool{}, 1
		for _, match := range verb.FindAllStringSubmatch(wording, -1) {
			if match[1] != "" {
				next, _ = strconv.Atoi(match[1])
			}
			used[next] = true
			next++
		}
		isKorean := i == len(wordings)-1
		if wording == "" || len(used) != args || used[args+1] || !isKorean && hasHangul(wording) ||
			isKorean && !hasHangul(wording) && word.MatchString(english) {
			return false
		}
	}
	return true
}

func literal(expr ast.Expr) string {
	if sum, ok := expr.(*ast.BinaryExpr); ok {
		return literal(sum.X) + literal(sum.Y)
	}
	return constant.StringVal(constant.MakeFromLiteral(expr.(*ast.BasicLit).Value, token.STRING, 0))
}

func TestNestedTextsFollowTheLanguage(t *testing.T) {
	got := fmt.Sprint(EscapedIn(Seconds(1)).In(ForLocale("en-GB")), " | ", EscapedIn(Seconds(2)).In(ForLocale("ko")), " | ", EscapedIn(Seconds(2)).In(ForLocale("kok_IN")))
	if want := "escaped in 1 second | 2초 만에 탈출 | escaped in 2 seconds"; got != want {
		t.Errorf("got %q", got)
	}
}

func TestAQuotedCellCannotBreakOutOfItsMarkup(t *testing.T) {
	for cell, want := range map[rune]string{'x': "`x`", '`': "`U+0060`", '\x1b': "`U+001B`", '\u0301': "`U+0301`"} {
		if got := UnknownCell(string(cell), 1, 1, "#.").Error(); !strings.Contains(got, want) {
			t.Errorf("got %q, want %s in it", got, want)
		}
	}
}
