//go:build unix

package main

import (
	"errors"
	"fmt"
	"strings"
	"syscall"
	"testing"
)

func TestASuspendedBridgeIsSkippedAndKept(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	h := u.serve()
	h.Call("s__echo", "{}")
	equal(t, "error", h.Cmd.Process.Signal(syscall.SIGSTOP), nil)
	equal(t, "status", u.status("s").Raw, "")
	equal(t, "error", h.Cmd.Process.Signal(syscall.SIGCONT), nil)
	u.awaitState("s", "connected")
}

func TestAClosedPipeLeavesNoServerBehind(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake("-stubborn", "-journal", "journal")})
	call := u.Command("mcpman", "call", "s", "echo")
	var stderr strings.Builder
	call.Stderr = &stderr
	stdout, err := call.StdoutPipe()
	equal(t, "errors", errors.Join(err, stdout.Close(), call.Start()), nil)
	equal(t, "end", fmt.Sprint(call.Wait(), &stderr), "exit status 1 ")
	awaitExit(t, strings.Fields(u.Read("journal"))[1])
}
