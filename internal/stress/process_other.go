//go:build !unix

package stress

import "os/exec"

// isolate has no process groups to use here: Ctrl-C reaches the whole console,
// and a time limit kills only the program itself.
func isolate(*exec.Cmd) (killAll func()) { return func() {} }
