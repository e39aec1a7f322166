// Package standalone gives the bridges that have no registry, unitymcp and xcodemcp, a place beside mcpman's:
// their calls are in the history, and mcpman can ask them for their state and their log.
//
// None of this needs mcpman to be installed. The history is a folder of files, and each bridge answers on a socket of its own.
package standalone

import (
	"cmp"
	"context"
	"os"
	"slices"
	"strings"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/history"
	"github.com/mcpkit/mcpkit/pkg/internal/procinfo"
)

// Group names these bridges' sockets, and is also the group of the keepers of the servers that they share.
// It cannot be the path of a registry, which names each of mcpman's groups.
const Group = "\x00standalone"

// Record adds a bridge's calls to the history, and saves its server's log. Call it before the server is mounted
// and before any other interceptor is added, so that a call which is retried counts once. Call flush after the bridge is closed.
func Record(b *bridge.Bridge) (flush func()) {
	b.SaveLogs(Group)
	return history.RecordIf(b, b.Log(), func(call *bridge.Call) bool {
		// When mcpman is the host, it records the call itself, under the name of its own entry.
		return !call.IsInternal() && call.Host != "mcpman" && !startedByMcpman()
	}).Flush
}

// startedByMcpman reports whether this process is a server of mcpman. The client's name does not tell,
// because mcpman gives a server that only one host uses the name of that host.
var startedByMcpman = sync.OnceValue(func() bool {
	return strings.TrimSuffix(procinfo.Read().Command(os.Getppid()), ".exe") == "mcpman"
})

// An Identity says which bridge is answering.
type Identity struct {
	// Program is unitymcp or xcodemcp.
	Program string
	// SharedKey is the key of the keeper through which the bridge reaches its server, if it shares one.
	SharedKey string
}

// An Instance is the server of one running bridge.
type Instance struct {
	// Name is the server's name, such as "unity" or "xcode".
	Name string `json:"name"`
	fleet.Standalone
	fleet.Instance
}

// Announce answers the queries of other processes about a bridge, until stop is called.
// A bridge that cannot make its socket still works, so that failure is only logged.
func Announce(b *bridge.Bridge, identity Identity) (stop func()) {
	dir, _ := os.Getwd() // The folder is only shown.
	member := &fleet.Member{Bridge: b, Standalone: fleet.Standalone{Program: identity.Program, SharedKey: identity.SharedKey, Dir: dir}}
	stop, err := member.Join(Group)
	if err != nil {
		b.Log().Warn("'mcpman list' and 'mcpman logs' will not see this bridge: " + err.Error())
		return func() {}
	}
	return stop
}

// Running returns the servers of the other running bridges, in order of their names.
func Running(ctx context.Context) (instances []Instance) {
	for _, r := range fleet.Ask(ctx, Group, fleet.Query{}, nil) {
		for name, instance := range r.Servers {
			instances = append(instances, Instance{name, r.Standalone, instance})
		}
	}
	slices.SortFunc(instances, func(a, b Instance) int { return cmp.Or(cmp.Compare(a.Name, b.Name), a.PID-b.PID) })
	return instances
}
