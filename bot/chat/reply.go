package chat

import "escapebot/internal/text"

// Discord's limits.
const (
	MaxContent = 2000 // characters in a message
	MaxEmbed   = 4096 // characters in its embed
	MaxChoices = 25
	MaxRows    = 5 // of buttons, or a menu
	MaxInRow   = 5
	MaxLabel   = 100 // characters in a choice, a line of a menu or a thread's name
)

// Reply is a new message, a change to the one pressed on, a form, or choices.
type Reply struct {
	Message
	Private bool
	Update  bool
	Refused bool   // it says why the request could not be met
	Then    *Reply // a further message, sent once this one is
	Form    *Form
	Choices []Choice // for a request that is Typing
	// Frames take the message's place one by one, about a second apart. The first stands for the reply itself.
	Frames []Frame
}

// Apology is the private reply to a request that could not be met.
func Apology(why text.Text, lang text.Lang) Reply {
	return Reply{Message: Message{Content: "⚠️ " + why.In(lang)}, Private: true, Refused: true}
}

// Frame is one step of a message that plays by itself, as it looks while playing and if it stops there.
type Frame struct{ Playing, Stopped Message }

// Message is what the bot says. An update whose Files are nil keeps those that the message has.
type Message struct {
	Content string
	Embed   string // markdown in a box below the content
	Rows    [][]Button
	Menu    *Menu
	Files   []File
}

// Button has either an ID or a URL.
type Button struct {
	Emoji, Label string
	ID, URL      string
	Primary      bool
	Disabled     bool
}

// Menu is a drop-down list. Choosing an item is like pressing a button with its ID.
type Menu struct {
	ID, Placeholder string
	Items           []Item
}

// Item is one choice in a Menu.
type Item struct {
	ID, Label, Description string
	Chosen                 bool // the menu shows it until another is chosen
}

// File is a file to upload.
type File struct {
	Name, Alt string
	Data      []byte
}

// Form is a pop-up with up to five fields.
type Form struct {
	ID, Title string
	Fields    []Field
}

// Field is one of a form's, whose value comes back under its name.
type Field struct {
	Name, Label, Hint, Placeholder, Value string
	OneLine, Optional                     bool
	Upload                                bool // it takes one file, and no text
	Most                                  int  // characters, if fewer than Discord allows
}
