//go:build !linux || !(amd64 || arm64)

package sandbox

import (
	"context"
	"errors"

	"escapebot/internal/judge/process"
)

func confine(context.Context, process.Job, process.Files, int) (process.Result, error) {
	return process.Result{}, errors.New("the sandbox needs Linux on amd64 or arm64")
}
