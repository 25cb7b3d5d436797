//go:build !unix

package process

import (
	"os"
	"syscall"
)

// There are no process groups to use here: Ctrl-C reaches the whole console, and a limit kills only the program
// itself. Its CPU time is known once it has ended, its memory never, and its stack is set when it is linked.

func isolated(attributes *syscall.SysProcAttr) *syscall.SysProcAttr { return attributes }
func killGroup(*os.Process)                                         {}
func killAll(p *os.Process)                                         { _ = p.Kill() } // it fails if it has just ended
func withStack(_ int64, command []string) []string                  { return command }
func usageNow(int) Usage                                            { return Usage{} }
func peakMemory(*os.ProcessState) int64                             { return 0 }

type cleaner struct{}

func startCleaner(string) (*cleaner, error) { return &cleaner{}, nil }
func (*cleaner) track(int) (forget func())  { return func() {} }
func (*cleaner) stop()                      {}
