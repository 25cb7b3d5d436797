package paste

import (
	"strings"

	"escapebot/internal/lazy"
)

var (
	// statement matches what source code has, and talk and inputs have not.
	statement = lazy.Regexp(`#include\s*[<"]|\bimport (java|sys|\w+$)|\bfrom \w+ import |\busing namespace |\bdef \w+\(|\bfunction \w*\(|` +
		`\b(public|static) (class|static|void|int) |\bclass \w+ ?[{:]|\bint main\(|\b(for|while|if) ?\(.*[;<>=].*\)|\b(for \w+(, ?\w+)* in|while|elif|if) .*:(\s|$)|` +
		`\b(input|print|printf|scanf|require|println)\(|\b(cin|cout) ?(>>|<<)|\breturn [\w\[-]`)
	codeBlock = lazy.Regexp("(?s)```.*?```")
)

// isCode reports whether a text begins like a program.
func isCode(text string) bool {
	const glance, enough = 4096, 2
	return len(statement().FindAllStringIndex(text[:min(len(text), glance)], enough)) == enough
}

// withoutCodeBlocks drops the program that people post beside its input.
func withoutCodeBlocks(paste string) string {
	if len(paste) > longestFrames || strings.Count(paste, "```") <= 2 {
		return paste
	}
	return codeBlock().ReplaceAllStringFunc(paste, func(block string) string {
		if isCode(block) {
			return "\ncode\n"
		}
		return block
	})
}
