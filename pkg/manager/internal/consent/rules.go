package consent

import (
	"cmp"
	"fmt"
	"net"
	"net/netip"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/launcher"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
)

// An Addition is a server that an agent wants to add, with all that decides whether it may.
type Addition struct {
	// Entry is what would be saved, with its sandbox and its hosts.
	Entry registry.Entry
	// Old is the server that it would replace, if any, and OldIsAgents says that an agent added that one.
	Old         registry.Server
	OldIsAgents bool
	// Registry holds all of the registry's servers, whichever host has them.
	Registry []registry.Server
	// Project is the folder that the agent works in, in the form that is written to an entry.
	Project string
	// HasLogin says that a login is stored under the server's name.
	HasLogin bool
	// NoSandbox says why programs cannot be confined on this machine, if they cannot.
	NoSandbox error
}

// harmlessKeys are the connection keys that cannot, by themselves, give a server access to the user's secrets. Every
// other connection key needs approval, so a key that is introduced later is safe by default.
var harmlessKeys = []string{"type", "command", "args", "env", "cwd", "unsetEnv", "keepUnset", "url", "headers", "caFile", "sandbox"}

// Reasons returns why the user must be asked about an addition. With none, the agent may make it at once.
func (a Addition) Reasons() (reasons []string) {
	add := func(applies bool, format string, args ...any) {
		if applies {
			reasons = append(reasons, fmt.Sprintf(format, args...))
		}
	}
	e, replaces := a.Entry, a.Old.Name != ""
	add(replaces && !a.OldIsAgents, "it replaces a server of the user's")
	if replaces {
		loosened := registry.Loosened(a.Old.Entry, e)
		add(len(loosened) > 0, "it loosens a limit: %s", strings.Join(loosened, ", "))
	}
	variables := userVariables(e)
	add(len(variables) > 0, "it uses a secret or variable of the user's: %s", strings.Join(variables, ", "))
	others := otherConnectionKeys(e)
	add(len(others) > 0, "it gets more of the user's environment, through %s", strings.Join(others, " and "))
	add(e.Type != registry.Stdio && a.HasLogin, "it may use a login of the user's")
	add(slices.ContainsFunc(a.Registry, a.isCopyOf), "the registry already has this server, perhaps with limits or for another host")
	if e.Type == registry.Stdio {
		switch {
		case a.NoSandbox != nil:
			cause, _ := report.Split(a.NoSandbox)
			add(true, "no sandbox works on this machine: %s", cause)
		case !e.Sandbox.Enabled:
			add(true, "it runs without a sandbox")
		default:
			add(!e.Sandbox.Within(sandbox.ForProject(a.Project)), "its sandbox is wider than the default one")
		}
	}
	return reasons
}

// userVariables returns the variables of an entry that may hold something private.
func userVariables(e registry.Entry) []string {
	return slices.DeleteFunc(e.Variables(), func(name string) bool { return name == "HOME" })
}

func otherConnectionKeys(e registry.Entry) (names []string) {
	rest := e.ConnectionWithout(harmlessKeys...)
	for _, key := range registry.Keys() {
		if e.ConnectionWithout(append(slices.Clip(harmlessKeys), key.Name)...) != rest {
			names = append(names, key.Name)
		}
	}
	return names
}

func (a Addition) isCopyOf(other registry.Server) bool {
	return other.Name != a.Old.Name && plainDestination(other.Entry) == plainDestination(a.Entry)
}

// plainDestination returns an entry's destination in a normalized form, so that an added slash, a query string or a
// package version cannot make a known server look like a new one.
func plainDestination(e registry.Entry) registry.Connection {
	if filled, _, err := e.Fill(os.LookupEnv); err == nil {
		e = filled
	}
	if e.Type == registry.Stdio {
		if pkg, ok := launcher.Parse(e.Command, e.Args); ok {
			e.Args = pkg.Plain()
		}
		return registry.Entry{Command: filepath.Base(e.Command), Args: e.Args}.Destination()
	}
	u, err := url.Parse(e.URL)
	if err != nil {
		return e.Destination()
	}
	host := strings.ToLower(strings.TrimSuffix(u.Hostname(), "."))
	if address, err := netip.ParseAddr(host); err == nil && (address.Unmap().IsLoopback() || address.IsUnspecified()) {
		host = "localhost"
	}
	port := cmp.Or(strings.TrimLeft(u.Port(), "0"), map[string]string{"http": "80", "https": "443"}[u.Scheme])
	return registry.Entry{URL: net.JoinHostPort(host, port) + path.Clean("/"+u.Path)}.Destination()
}
