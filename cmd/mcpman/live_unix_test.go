//go:build unix

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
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

func TestABridgeThatLosesItsSocketIsSeenAgain(t *testing.T) {
	t.Parallel()
	deep := strings.Repeat("d", 100) // too deep for a socket, which then lies in the temporary folder
	for name, c := range map[string]struct{ home, lost string }{
		"socket":           {"h", "h/.mcpkit/run/*"},
		"folder":           {"h", "h/.mcpkit/run"},
		"link":             {deep, deep + "/.mcpkit/run/*"},
		"temporary folder": {deep, "tmp/*"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			root, err := os.MkdirTemp("/tmp", "") //nolint:usetesting // t.TempDir may itself be too deep.
			equal(t, "errors", errors.Join(err, os.Mkdir(root+"/tmp", 0o700)), nil)
			t.Cleanup(func() { os.RemoveAll(root) })
			matches := func(pattern string) []string {
				paths, _ := filepath.Glob(filepath.Join(root, pattern))
				return paths
			}
			u := newUser(t, entry{})
			u.Home = filepath.Join(root, c.home)
			u.Env = append(u.Env, "HOME="+u.Home, "TMPDIR="+root+"/tmp")
			u.register(entry{"s": fake()})
			h := u.serve()
			u.awaitState("s", "connected")

			lost := matches(c.lost)
			equal(t, "matches", len(lost), 1)
			equal(t, "error", os.RemoveAll(lost[0]), nil)
			u.awaitState("s", "connected")

			equal(t, "exit code", h.Close(), 0)
			equal(t, "left behind", fmt.Sprint(matches("tmp/*"), matches(c.home+"/.mcpkit/run/*")), "[] []")
		})
	}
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
