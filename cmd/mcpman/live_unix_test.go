//go:build unix

package main

import (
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
