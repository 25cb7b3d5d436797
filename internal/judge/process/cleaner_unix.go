//go:build unix

package process

import (
	"context"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
)

// cleanUp reads lists of process groups. When its input ends, which it does however this
// program ends, it kills the groups of the last list and removes a folder.
const cleanUp = `trap '' HUP INT TERM
while read -r line; do groups=$line; done
[ -z "$groups" ] || { kill -s KILL -- $groups; sleep 0.1; }
rm -rf -- "$1"`

// cleaner is a shell that outlives this program, since a program that is killed cannot clean up for itself.
type cleaner struct {
	shell *exec.Cmd
	lists io.WriteCloser

	mu     sync.Mutex
	groups []string
}

func startCleaner(folder string) (*cleaner, error) {
	shell := exec.CommandContext(context.Background(), "/bin/sh", "-c", cleanUp, "sh", folder)
	shell.SysProcAttr = &syscall.SysProcAttr{Setsid: true} // out of reach of what is sent to our group
	lists, err := shell.StdinPipe()
	if err != nil {
		return nil, err
	}
	return &cleaner{shell: shell, lists: lists}, shell.Start()
}

// track lists a process's group until forget is called. A nil cleaner does nothing.
func (c *cleaner) track(pid int) (forget func()) {
	if c == nil {
		return func() {}
	}
	group := strconv.Itoa(-pid)
	c.update(func() { c.groups = append(c.groups, group) })
	return func() {
		c.update(func() { c.groups = slices.DeleteFunc(c.groups, func(g string) bool { return g == group }) })
	}
}

func (c *cleaner) update(change func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	change()
	fmt.Fprintln(c.lists, strings.Join(c.groups, " "))
}

func (c *cleaner) stop() {
	c.lists.Close()
	_ = c.shell.Wait() // the caller removes the folder too, and reports any failure
}
