package commands

import (
	"context"
	"fmt"

	"escapebot/bot/chat"
	"escapebot/commands/button"
	"escapebot/internal/text"
	"escapebot/solver/rules"
)

// This file is the course on rules that /help gives. A lesson's message holds its line, and its buttons its input, like any other by rules.

// courseContents lists the lessons, each with its line.
func courseContents(lang text.Lang) chat.Message {
	course := rules.Course()
	parts := []string{courseIntro.In(lang)}
	for i, lesson := range course {
		parts = append(parts, fmt.Sprintf("**%d. %s**", i+1, lesson.Title.In(lang)), "`"+lesson.Line.In(lang)+"`")
	}
	begin := chat.Button{Emoji: "📖", Label: text.Say("Begin", "시작하기").In(lang), ID: lessonID(lang, 0), Primary: true}
	return chat.Message{Content: "**" + rulesTopic.In(lang) + "**", Embed: lines(parts...), Rows: [][]chat.Button{{begin}}, Menu: lessonMenu(course, lang)}
}

func lessonID(lang text.Lang, place int) string {
	return button.State{Lang: lang, Place: place}.For(button.Lesson)
}

func lessonMenu(course []rules.Lesson, lang text.Lang) *chat.Menu {
	menu := &chat.Menu{ID: lessonID(lang, len(course)), Placeholder: text.Say("Go to a lesson", "단원 고르기").In(lang)}
	for i, lesson := range course {
		menu.Items = append(menu.Items, chat.Item{ID: lessonID(lang, i), Label: fmt.Sprintf("%d. %s", i+1, lesson.Title.In(lang))})
	}
	return menu
}

// showLesson turns the course's message to a lesson.
func showLesson(ctx context.Context, c *call) (chat.Reply, error) {
	course, place := rules.Course(), c.state.Place
	if place >= len(course) {
		return chat.Reply{Message: courseContents(c.Lang), Update: true}, nil
	}
	lesson := course[place]
	problem, err := rules.Compile(ctx, lesson.Line.In(c.Lang))
	if err != nil {
		return chat.Reply{}, err
	}
	input, err := problem.Read(lesson.Input)
	if err != nil {
		return chat.Reply{}, err
	}
	s := c.fresh(button.State{Problem: problem, Content: &input.Cases[0]})
	row := []chat.Button{{Emoji: "▶️", Label: text.Say("Run it", "실행").In(c.Lang), ID: s.For(button.Reveal), Primary: true}, rulesButton(s, solveForm)}
	row[1].Label = text.Say("Change it", "바꿔 보기").In(c.Lang)
	if place+1 < len(course) {
		row = append(row, chat.Button{Emoji: "📖", Label: text.Say("Next lesson", "다음 단원").In(c.Lang), ID: lessonID(c.Lang, place+1)})
	}
	head := fmt.Sprintf("**%d/%d · %s**", place+1, len(course), lesson.Title.In(c.Lang))
	message := chat.Message{Content: lines(head, rulesLine(problem.Line), codeBlock(lesson.Input)), Embed: lesson.Notes.In(c.Lang)}
	message.Rows, message.Menu = [][]chat.Button{row}, lessonMenu(course, c.Lang)
	return chat.Reply{Message: message, Update: true}, nil
}

var courseIntro = text.Say(
	"One line describes a search, and goes in the `rules` option of `/solve`, `/check`, `/play` or `/judge`. Each lesson has a line and an input that you can run and then change, and the other words of its kind. Paste a sample with its answer to test a line of your own.",
	"탐색 문제를 한 줄로 적어 `/풀이`, `/채점`, `/게임`, `/제출`의 `규칙` 옵션에 넣어요. 단원마다 바로 실행하고 바꿔 볼 수 있는 규칙과 입력, 함께 쓰는 말이 있어요. 영어 키워드와 섞어 써도 돼요. 예제를 정답과 함께 붙여 넣으면 내 규칙이 맞는지 알 수 있어요.")
