package text

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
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
	var paths []string
	err := filepath.WalkDir("../..", func(path string, _ fs.DirEntry, err error) error {
		if filepath.Ext(path) == ".go" && !strings.HasSuffix(path, "_test.go") && path != filepath.FromSlash("../../internal/text/text.go") {
			paths = append(paths, path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	files, checked := token.NewFileSet(), 0
	for _, path := range paths {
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
			name, isOurs := strings.CutPrefix(types.ExprString(call.Fun), "text.")
			if !isOurs && file.Name.Name != "text" {
				continue
			}
			switch name {
			case "Say":
				wordings, args = call.Args[:2], len(call.Args)-2
			case "Counted":
				wordings = call.Args[1:]
			default:
				continue
			}
			if slices.ContainsFunc(wordings, isComputed) {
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
	verb = regexp.MustCompile(`%-?\d*(?:\[(\d)\])?[a-z]`)
	word = regexp.MustCompile(`[a-z]{2}`)
)

// sound checks some wordings, of which the last is the Korean.
func sound(wordings []ast.Expr, args int) bool {
	hasHangul := func(s string) bool {
		return strings.ContainsFunc(s, func(r rune) bool { return unicode.Is(unicode.Hangul, r) })
	}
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
		picksByIndex := strings.Contains(wording, "%[") // such a wording may leave the other language's arguments out
		if wording == "" || len(used) != args && !picksByIndex || used[args+1] || !isKorean && hasHangul(wording) ||
			isKorean && !hasHangul(wording) && word.MatchString(wording) {
			return false
		}
	}
	return true
}

func isComputed(expr ast.Expr) bool {
	if sum, ok := expr.(*ast.BinaryExpr); ok {
		return isComputed(sum.X) || isComputed(sum.Y)
	}
	_, isLiteral := expr.(*ast.BasicLit)
	return !isLiteral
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
		if got := "`" + Quote(string(cell)) + "`"; got != want {
			t.Errorf("got %q, want %s", got, want)
		}
	}
}
