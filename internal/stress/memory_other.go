//go:build !linux && !darwin

package stress

import "os/exec"

// watchMemory has no way to tell here.
func watchMemory(*exec.Cmd) (peak func() int64) { return func() int64 { return 0 } }
