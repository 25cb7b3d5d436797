package signature

import (
	"encoding/json"
	"strings"

	"escapebot/internal/lazy"
)

// Value is an argument: a list, or else a word, which is a number, a truth value or a string.
type Value struct {
	Items  []Value // not nil for a list
	Word   string
	Quoted bool
}

// token matches a name before its =, a string in either kind of quotes, a bracket, or a bare word.
var token = lazy.Regexp(`[\pL_]\w*\s*=|"(?:\\.|[^"\\\n])*"|'[^'\n]*'|[\[\]{}]|[^\s,\[\]{}"']+`)

// maxDepth bounds the lists within lists. Deeper brackets are passed over.
const maxDepth = 8

// Values returns those that a text has, however a site or a language writes them. Names such as "k =" are left out.
func Values(text string) []Value {
	tokens := token().FindAllString(text, -1)
	return takeList(&tokens, 0)
}

func takeList(tokens *[]string, depth int) []Value {
	items := []Value{}
	for len(*tokens) > 0 {
		word := (*tokens)[0]
		*tokens = (*tokens)[1:]
		switch first := word[0]; {
		case first == '[' || first == '{':
			if depth < maxDepth {
				items = append(items, Value{Items: takeList(tokens, depth+1)})
			}
		case first == ']' || first == '}':
			if depth > 0 {
				return items
			}
		case first == '"' || first == '\'':
			v := Value{Word: word[1 : len(word)-1], Quoted: true}
			_ = json.Unmarshal([]byte(word), &v.Word) // what is not JSON has no escapes to undo
			items = append(items, v)
		case len(word) == 1 || !strings.HasSuffix(word, "="):
			items = append(items, Value{Word: word})
		}
	}
	return items
}

// Flat is all of its words, with nothing between them.
func (v Value) Flat() string {
	var flat strings.Builder
	flat.WriteString(v.Word)
	for _, item := range v.Items {
		flat.WriteString(item.Flat())
	}
	return flat.String()
}

// Depth is how many lists lie around its deepest word. An empty list counts as one.
func (v Value) Depth() (depth int) {
	if v.Items != nil {
		depth = 1
	}
	for _, item := range v.Items {
		depth = max(depth, 1+item.Depth())
	}
	return depth
}

// Like returns the value with the type of a model. A row of cells can be a string or a list, and a digit a number or a string.
func (v Value) Like(model Value) Value {
	switch {
	case model.Quoted:
		return Value{Word: v.Flat(), Quoted: true}
	case len(model.Items) == 0:
		v.Quoted = v.Quoted && model.Items != nil
		return v
	case v.Items == nil:
		for _, cell := range v.Word {
			v.Items = append(v.Items, Value{Word: string(cell)})
		}
	}
	items := make([]Value, len(v.Items))
	for i, item := range v.Items {
		like := model.Items[min(i, len(model.Items)-1)]
		for _, other := range model.Items {
			if like.Items == nil || len(like.Items) > 0 {
				break
			}
			like = other // an empty list tells no type
		}
		items[i] = item.Like(like)
	}
	return Value{Items: items}
}

// literal matches the words that JSON has without quotes, and Python's spelling of them.
var literal = lazy.Regexp(`^(?:-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?|true|false|True|False|null)$`)

// String is the value as JSON.
func (v Value) String() string {
	switch {
	case v.Items != nil:
		return "[" + Join(v.Items, ",") + "]"
	case !v.Quoted && literal().MatchString(v.Word):
		return strings.ToLower(v.Word)
	}
	var quoted strings.Builder
	encoder := json.NewEncoder(&quoted)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v.Word) // a string cannot fail
	return strings.TrimSuffix(quoted.String(), "\n")
}

// Join writes values as JSON, with a gap between them.
func Join(values []Value, gap string) string {
	written := make([]string, len(values))
	for i, v := range values {
		written[i] = v.String()
	}
	return strings.Join(written, gap)
}
