package commands

import (
	"cmp"
	"path"
	"strings"

	"escapebot/bot/chat"
	"escapebot/internal/input/paste"
	"escapebot/internal/judge/program"
	"escapebot/internal/lazy"
	"escapebot/internal/text"
)

const (
	maxCodeKiB = 64

	// codeName, with the language's extension, is the file in which a reply carries the code.
	codeName = "main"
)

// submission is someone's code, with what came with it.
type submission struct {
	code     string
	language *program.Language // nil if it is not plain
	talk     string            // may name the problem
	sample   string            // an input, for a problem by rules
}

// fileNamed adds the language's extension to a name.
func (s submission) fileNamed(name string) chat.File {
	extension := ".txt"
	if s.language != nil {
		extension = s.language.Extensions[0]
	}
	return textFile(name+extension, s.code)
}

// fenced matches a code block, with its tag and its code.
var fenced = lazy.Regexp("(?s)```(?:([\\w+#]+)[ \t]*\r?\n|\r?\n?)(.*?)```")

// pasted returns the code in a form's field, where people may leave a chat's fences around it.
func pasted(typed string) submission {
	block := fenced().FindStringSubmatch(typed)
	if block != nil && block[0] == strings.TrimSpace(typed) {
		return tagged(block[2], block[1])
	}
	return tagged(typed, "")
}

// tagged trusts a block's tag unless the code looks like another language, since people tag for the colours alone.
// Code in a language that is never built may look like anything.
func tagged(code, tag string) submission {
	code = strings.ReplaceAll(code, "\u00a0", " ") // as web pages and chats indent
	plain, named := plainLanguage(code), program.ForTag(tag)
	s := submission{code: code, language: cmp.Or(plain, named)}
	switch {
	case named != nil && !named.CanBuild():
		s.language = named
	case named != nil && named != s.language:
		s.language = nil
	}
	return s
}

// plainLanguage is never C, since much that is submitted as C++ looks the same, and does not compile as C.
func plainLanguage(code string) *program.Language {
	if guessed := program.Guess(code); guessed != program.C {
		return guessed
	}
	return nil
}

func (s submission) isCode() bool {
	return s.language != nil || program.Guess(s.code) != nil
}

// postedCode returns a message's source file, or else its longest code block, or else the whole of it.
func (in inbox) postedCode() (submission, error) {
	said := allText(in.message)
	talk := fenced().ReplaceAllString(said, "\n")
	if file := fileOf(in.message, isSourceFile); file != nil {
		return in.filedCode(*file, talk)
	}
	var longest submission
	for _, block := range fenced().FindAllStringSubmatch(said, -1) {
		s := tagged(block[2], block[1])
		if s.isCode() && len(s.code) > len(longest.code) {
			longest, longest.talk = s, talk
		}
	}
	if longest.code != "" {
		return longest, nil
	}
	// Discord turns a long paste into message.txt.
	if file := fileOf(in.message, isPlainText); file != nil {
		s, err := in.filedCode(*file, talk)
		if err != nil || s.isCode() {
			return s, err
		}
	}
	if s := tagged(said, ""); s.isCode() && said == talk {
		return s, nil
	}
	return submission{}, text.Say("I see no code in that message. Pick one with a code block or a source file, or paste the code into `/judge`.",
		"이 메시지에는 코드가 없어요. 코드 블록이나 소스 파일이 있는 메시지를 고르거나, `/제출`에 코드를 붙여 넣으세요.")
}

func isSourceFile(file chat.Attachment) bool { return program.ForFile(file.Name) != nil }

func isPlainText(file chat.Attachment) bool { return strings.EqualFold(path.Ext(file.Name), ".txt") }

func (in inbox) filedCode(file chat.Attachment, talk string) (submission, error) {
	switch {
	case !mayBeText(file):
		return submission{}, notSourceFile
	case file.Size > maxCodeKiB<<10:
		return submission{}, text.Say("The code is over %d KiB. Take out any test data or tables that it holds, and send it again.",
			"코드가 %d KiB를 넘어요. 코드에 넣어 둔 테스트 데이터나 표를 지우고 다시 제출해 주세요.", maxCodeKiB)
	}
	data, err := in.download(file, maxCodeKiB<<10)
	if err != nil {
		return submission{}, err
	}
	s := pasted(paste.Decode(string(data)))
	if strings.TrimSpace(s.code) == "" || strings.ContainsRune(s.code, 0) {
		return submission{}, notSourceFile
	}
	s.language, s.talk = cmp.Or(program.ForFile(file.Name), s.language), lines(talk, file.GivenName())
	return s, nil
}

// carriedCode returns the code that one of our own replies carries.
func (in inbox) carriedCode() (submission, error) {
	file := fileOf(in.message, func(file chat.Attachment) bool { return strings.HasPrefix(file.Name, codeName+".") })
	if file == nil {
		return submission{}, text.UnknownButton
	}
	s, err := in.keptCode(*file)
	if sample := carried(in.message, sampleFile); sample != nil && err == nil {
		s.sample, err = in.text(*sample)
	}
	return s, err
}

// keptCode is for a file of our own, whose name tells its language if that is known.
func (in inbox) keptCode(file chat.Attachment) (submission, error) {
	s, err := in.filedCode(file, "")
	s.language = program.ForFile(file.Name)
	return s, err
}

var notSourceFile = text.Say("That is not a source file. Attach the code itself, such as `main.py`, and not a picture, an archive or a compiled program.",
	"소스 파일이 아니에요. 사진이나 압축 파일, 실행 파일 말고 `main.py` 같은 코드 파일을 올려 주세요.")
