package dialect

import (
	"runtime"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// This file says which variables a host gives to a server.

func none(string) bool { return false }

// windowsVariables are passed on by the hosts that pass a fixed list, since few programs run without them.
var windowsVariables = []string{
	"APPDATA", "COMSPEC", "HOMEDRIVE", "HOMEPATH", "LOCALAPPDATA", "PATH", "PATHEXT", "PROCESSOR_ARCHITECTURE", "PROGRAMDATA",
	"PROGRAMFILES", "SYSTEMDRIVE", "SYSTEMROOT", "TEMP", "TMP", "USERNAME", "USERPROFILE", "WINDIR",
}

func allBut(kept ...string) func(string) bool {
	return func(name string) bool {
		isForWindows := runtime.GOOS == "windows" && slices.Contains(windowsVariables, strings.ToUpper(name))
		return !isForWindows && !slices.Contains(kept, name)
	}
}

// Hides reports whether a server that the host ran itself would not inherit a variable.
// Of a host that does not tell, we assume only that it keeps credentials back.
func (h *Host) Hides(name string, e registry.Entry) bool {
	switch {
	case h.guessedStrips:
		return proc.Scrubbed(name)
	case !e.InheritEnv && (slices.Contains(networkVariables, name) || name == keychainVariable):
		return false // Our entry forwards these to a server that the host never ran itself.
	}
	return h.strips(name)
}
