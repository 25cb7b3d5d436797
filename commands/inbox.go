package commands

import (
	"slices"
	"strings"

	"escapebot/bot/chat"
	"escapebot/internal/budget"
	"escapebot/internal/text"
)

const (
	maxFileMiB   = 4 // holds the judge's largest single case
	maxFileBytes = maxFileMiB << 20

	// The names under which a reply carries what its buttons cannot.
	inputFile  = "board.txt"
	answerFile = "answer.txt" // of /check, if its text does not hold it as it was typed
	sampleFile = "sample.txt" // of /judge

	spoilerPrefix = "SPOILER_"
)

// inbox fetches the files of a request, and of the message that it came from.
type inbox struct {
	message chat.Posted
	discord chat.Discord
	ticket  *ticket
}

// fileOf returns the first of a message's files that is of some kind, or nil.
func fileOf(m chat.Posted, is func(chat.Attachment) bool) *chat.Attachment {
	if i := slices.IndexFunc(m.Attachments, is); i >= 0 {
		return &m.Attachments[i]
	}
	return nil
}

// carried returns a file that one of our replies carries, or nil.
func carried(m chat.Posted, name string) *chat.Attachment {
	return fileOf(m, func(file chat.Attachment) bool { return strings.TrimPrefix(file.Name, spoilerPrefix) == name })
}

// download has a time limit of its own, and does not count towards the request's.
func (in inbox) download(file chat.Attachment, mostBytes int) ([]byte, error) {
	defer budget.Pause(in.ticket.ctx)()
	data, err := in.discord.Download(in.ticket.ctx, file, mostBytes)
	if err != nil {
		return nil, text.Say(
			"I couldn't download the file from Discord. Try again, or paste the board.",
			"디스코드에서 파일을 받지 못했어요. 다시 해 보거나 입력을 직접 붙여 넣어 주세요.")
	}
	return data, nil
}

func (in inbox) text(file chat.Attachment) (string, error) {
	switch {
	case !mayBeText(file):
		return "", text.Say(
			"That file is not text, and I can't read pictures or documents. Paste the board, or attach it as a `.txt`.",
			"텍스트 파일이 아니에요. 사진이나 문서는 읽지 못하니, 입력을 붙여 넣거나 `.txt`로 올려 주세요.")
	case file.Size > maxFileBytes:
		return "", text.Say(
			"That file is over %d MiB, the limit. Send a smaller one, or use `escapebot solve` in a terminal.",
			"파일은 %d MiB까지만 읽을 수 있어요. 더 작은 파일을 보내거나 터미널에서 `escapebot solve`를 써 주세요.", maxFileMiB)
	}
	if err := in.ticket.holdBytes(file.Size); err != nil {
		return "", err
	}
	data, err := in.download(file, maxFileBytes)
	return string(data), err
}

// all returns the message's files, to be sent again.
func (in inbox) all(mostBytes int) ([]chat.File, error) {
	bytes := 0
	for _, file := range in.message.Attachments {
		bytes += file.Size
	}
	err := in.ticket.holdBytes(bytes)
	files := make([]chat.File, len(in.message.Attachments))
	for i := 0; i < len(files) && err == nil; i++ {
		file := in.message.Attachments[i]
		files[i].Name, files[i].Alt = file.Name, file.Alt
		files[i].Data, err = in.download(file, mostBytes)
	}
	return files, err
}

// mayBeText goes by what a file is known not to be: Discord gives "1.in" no type at all.
func mayBeText(file chat.Attachment) bool {
	binary := []string{"image/", "video/", "audio/", "application/zip", "application/pdf", "application/vnd."}
	return !slices.ContainsFunc(binary, func(kind string) bool { return strings.HasPrefix(file.Type, kind) })
}
