package contestant

import (
	"encoding/json"
	"fmt"
)

// The judges, by what is added to their problems' numbers.
const (
	programmers = 100_000_000
	leetCode    = 200_000_000
	swea        = 300_000_000
)

// arguments reads a function's input into a pointer for each of its parameters.
func (in *reader) arguments(parameters ...any) {
	if err := json.Unmarshal([]byte("["+in.text+"]"), &parameters); err != nil {
		panic(fmt.Sprintf("contestant: %v", err))
	}
}

// returned prints what a function returns.
func returned[T any](value T) string {
	printed, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("contestant: %v", err))
	}
	return string(printed) + "\n"
}
