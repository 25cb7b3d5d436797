//go:build !unix

package process

import (
	"os"
	"syscall"
	"time"
)

// There are no process groups to use here: Ctrl-C reaches the whole console, and a limit kills only the program
// itself. Its CPU time is known once it has ended, its memory never, and its stack is set when it is linked.

func isolated(attributes *syscall.SysProcAttr) *syscall.SysProcAttr { return attributes }
func killGroup(*os.Process)                                         {}
func killAll(p *os.Process)                                         { _ = p.Kill() } // it fails if it has just ended
func withStack(_ int64, command []string) []string                  { return command }
func lookAt(int) look                                               { return look{} }
func peakMemory(*os.ProcessState) int64                             { return 0 }

const patience = time.Second / 2

type cleaner struct{}

func startCleaner(string) (*cleaner, error) { return &cleaner{}, nil }
func (*cleaner) track(int) (forget func())  { return func() {} }
func (*cleaner) stop()                      {}
