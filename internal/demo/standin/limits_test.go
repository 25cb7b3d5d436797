package standin

import (
	"strings"
	"testing"
)

func TestCallbackLimits(t *testing.T) {
	const button = `{"type": 2, "style": 1, "label": "x", "custom_id": "#"}`
	content := func(text string) string { return `{"type": 4, "data": {"content": "` + text + `"}}` }
	rows := func(rows string) string { return `{"type": 4, "data": {"components": ` + rows + `}}` }
	row := func(controls string) string { return rows(`[{"type": 1, "components": ` + controls + `}]`) }
	menu := func(n int) string {
		return row(`[{"type": 3, "custom_id": "s", "options": ` + list(n, `{"label": "x", "value": "#"}`) + `}]`)
	}
	inputs := map[string]struct {
		body string
		code int
	}{
		"2000 code points":    {content(strings.Repeat("🟥", 2000)), 0},
		"VS16 counts":         {content(strings.Repeat("▶️", 1000) + "."), 50035},
		"blank":               {content(" "), 50006},
		"broken JSON":         {`{"type":`, 50109},
		"five rows":           {rows(list(5, `{"type": 1, "components": [`+button+`]}`)), 0},
		"six rows":            {rows(list(6, `{"type": 1, "components": [`+button+`]}`)), 50035},
		"five buttons":        {row(list(5, button)), 0},
		"six buttons":         {row(list(6, button)), 50035},
		"repeated custom_id":  {row("[" + button + "," + button + "]"), 50035},
		"long custom_id":      {row("[" + strings.Replace(button, "#", strings.Repeat("a", 101), 1) + "]"), 50035},
		"long label":          {row("[" + strings.Replace(button, "x", strings.Repeat("a", 81), 1) + "]"), 50035},
		"link":                {row(`[{"type": 2, "style": 5, "emoji": {"name": "🧵"}, "url": "https://example.com"}]`), 0},
		"link with custom_id": {row(`[{"type": 2, "style": 5, "label": "x", "url": "https://example.com", "custom_id": "a"}]`), 50035},
		"25 options":          {menu(25), 0},
		"26 options":          {menu(26), 50035},
		"private defer":       {`{"type": 5, "data": {"flags": 64}}`, 0},
		"flagged defer":       {`{"type": 5, "data": {"flags": 4}}`, 50035},
		"update of a command": {`{"type": 7, "data": {"content": "x"}}`, 50035},
		"modal":               {testForm, 0},
		"long modal title":    {strings.Replace(testForm, "Form", strings.Repeat("a", 46), 1), 50035},
		"input without Label": {strings.Replace(testForm, "18", "1", 1), 50035},
	}
	for name, test := range inputs {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, Channel{})
			f.send(callbackOf(f.echo()), test.body).want(test.code)
		})
	}
}

func TestRegistrationLimits(t *testing.T) {
	command := func(fields string) string { return `[{"name": "a", "description": "d", ` + fields + `}]` }
	const option = `{"type": 3, "description": "d", `
	inputs := map[string]struct {
		body string
		code int
	}{
		"Hangul":             {command(`"name_localizations": {"ko": "풀이"}`), 0},
		"space":              {command(`"name_localizations": {"ko": "보드 풀이"}`), 50035},
		"unknown locale":     {command(`"name_localizations": {"en": "a"}`), 50035},
		"capital":            {`[{"name": "A", "description": "d"}]`, 50035},
		"long description":   {command(`"description_localizations": {"ko": "` + strings.Repeat("가", 101) + `"}`), 50035},
		"described menu":     {command(`"type": 3`), 50035},
		"16 menus":           {list(16, `{"name": "Menu #", "type": 3}`), 50035},
		"26 options":         {command(`"options": ` + list(26, option+`"name": "o#"}`)), 50035},
		"required last":      {command(`"options": [` + option + `"name": "a"},` + option + `"name": "b", "required": true}]`), 50035},
		"colliding siblings": {command(`"options": [` + option + `"name": "a"},` + option + `"name": "b", "name_localizations": {"ko": "a"}}]`), 50035},
	}
	for name, test := range inputs {
		t.Run(name, func(t *testing.T) {
			newFixture(t, Channel{}).send("PUT /applications/"+ApplicationID+"/commands", test.body).want(test.code)
		})
	}
	t.Run("unknown guild", func(t *testing.T) {
		newFixture(t, Channel{}).send("PUT /applications/"+ApplicationID+"/guilds/7/commands", "[]").want(50001)
	})
}

func TestChannelRoutes(t *testing.T) {
	inputs := map[string]struct {
		channel      Channel
		flags        string
		post, thread int
	}{
		"text":           {Channel{}, "0", 0, 0},
		"announcement":   {Channel{Kind: Announcement}, "0", 0, 0},
		"voice":          {Channel{Kind: Voice}, "0", 0, 50024},
		"forum post":     {Channel{Kind: ForumPost, Denied: SendMessages}, "0", 0, 50024},
		"muted thread":   {Channel{Kind: Thread, Denied: SendMessagesInThreads}, "0", 50013, 50024},
		"DM":             {Channel{Kind: DM}, "0", 0, 50024},
		"user-installed": {Channel{Kind: UserInstalled}, "0", 50001, 50001},
		"hidden":         {Channel{Denied: ViewChannel}, "0", 50001, 50001},
		"no threads":     {Channel{Denied: CreatePublicThreads}, "0", 0, 50013},
		"private reply":  {Channel{}, "64", 0, 10008},
		"forced private": {Channel{ForcePrivate: true}, "0", 0, 10008},
	}
	for name, test := range inputs {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t, test.channel)
			f.send(callbackOf(f.echo()), `{"type": 4, "data": {"content": "x", "flags": `+test.flags+`}}`).want(0)
			post := "POST /channels/" + f.channel.ID + "/messages"
			thread := post + "/" + f.last().ID + "/threads"
			f.send(post, `{"content": "x"}`).want(test.post)
			f.send(thread, `{"name": ""}`).want(50035)
			f.send(thread, `{"name": "t"}`).want(test.thread)
			if test.thread == 0 {
				f.send(thread, `{"name": "t"}`).want(160004)
			}
		})
	}
}

func TestClientRefusesWhatDiscordWouldNotSend(t *testing.T) {
	f := newFixture(t, Channel{})
	for name, option := range map[string]Option{
		"unknown":      String("other", "x"),
		"wrong type":   Boolean("text", true),
		"too long":     String("text", "abcdef"),
		"not a choice": String("times", "2"),
		"huge file":    Upload("file", File{"a", make([]byte, maxFileSize+1)}),
	} {
		if _, err := f.client.Command("echo", option); err == nil {
			t.Errorf("%s: the option was sent", name)
		}
	}
}
