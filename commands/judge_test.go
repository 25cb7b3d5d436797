package commands

import (
	"context"
	"strings"
	"testing"
	"time"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/solver/problems"
)

// fileServer is a Discord that only hands out files, by their names.
type fileServer struct {
	chat.Discord
	files map[string]string
}

func (s fileServer) Download(_ context.Context, file chat.Attachment, _ int) ([]byte, error) {
	return []byte(s.files[file.Name]), nil
}

// In a DM no thread can be made, so what would be posted comes back as the reply.
func TestASharedVerdictHidesTheCodeAndShowsTheWholeInput(t *testing.T) {
	const code, input = "print('secret')", "2\n4\n0 0\n0 0\n4\n0 0\n1 2\n"
	p := problems.Find(7562)
	in, err := p.Read(input)
	if err != nil {
		t.Fatal(err)
	}
	for shown, files := range map[string]map[string]string{
		"Input:\n" + codeBlock(input):                     {"main.py": code},
		"The input is too long to show, and is attached.": {"main.py": code, inputFile: input},
	} {
		verdict := chat.Posted{Content: lines("❌ Wrong answer.", small("7562"), shown, "Its output:", codeBlock("secret"))}
		for name := range files {
			verdict.Attachments = append(verdict.Attachments, chat.Attachment{Name: name})
		}
		reply, err := New(time.Minute).Handle(t.Context(), &chat.Request{
			CustomID: button.State{Problem: p, Content: &in.Cases[1]}.For(button.ShareCode), Message: verdict,
			Place: chat.Place{Kind: chat.DM}, Discord: fileServer{files: files}, UploadLimit: 1 << 20,
		})
		if err != nil {
			t.Fatal(err)
		}
		parts := []string{reply.Content}
		for _, file := range reply.Files {
			if !strings.HasPrefix(file.Name, "SPOILER_") {
				parts = append(parts, string(file.Data))
			}
		}
		if open := lines(parts...); len(reply.Files) != len(files) || strings.Contains(open, "secret") || !strings.Contains(open, input) {
			t.Errorf("%d files, and in the open:\n%s", len(reply.Files), open)
		}
	}
}
