//go:build unix

package manager

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/mcpkit/mcpkit/pkg/bridge"
)

func TestAChangeReachesARunningBridgeBeforeItsCommandReturns(t *testing.T) {
	running := openWith(t, `"s": {"command": "x", "onDemand": true}`)
	stop, err := running.asMember().Join(running.group()) // Unlike Attend, this does not poll the file.
	mustSucceed(t, err)
	defer stop()
	// A process never asks its own socket, so the bridge is moved to one with another process's name.
	sockets, _ := filepath.Glob(filepath.Join(".mcpkit", "run", "*.sock"))
	if len(sockets) != 1 {
		t.Fatalf("the sockets are %v", sockets)
	}
	mustSucceed(t, os.Rename(sockets[0], strings.Replace(sockets[0], "-", "-9", 1)))
	_, err = running.Bridge().Server("s")
	mustSucceed(t, err)

	synctest.Test(t, func(t *testing.T) { // The clock stands still, so a slow machine cannot outlast the wait.
		command, err := Open(Options{Path: running.path, View: bridge.ViewOptions{Lazy: true}})
		mustSucceed(t, err)
		defer command.Close()
		_, err = command.SetEnabled(t.Context(), false, "s")
		mustSucceed(t, err)
		if command.pool.Load() != nil {
			t.Error("a command that only edits the file has built a bridge")
		}
	})
	if _, err := running.Bridge().Server("s"); err == nil {
		t.Error("the running bridge still has the disabled server")
	}
}
