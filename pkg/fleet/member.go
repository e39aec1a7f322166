package fleet

import (
	"context"
	"os"
	"runtime"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// probeWait is how long a listing waits for a remote server to respond to a probe.
const probeWait = 300 * time.Millisecond

// A Member is a running bridge, as the other processes of its group see it. Only Bridge is required.
type Member struct {
	Bridge *bridge.Bridge
	// Host is the host that started the bridge. Direct names the bridge's server, if the bridge presents a single
	// server as though the host had started it directly.
	Host, Direct string
	// Standalone is set for a bridge that has no registry.
	Standalone Standalone
	// Serving returns the value of [Report.Serving].
	Serving func() []string
	// Listed is closed once the host has fetched the bridge's tools.
	Listed <-chan struct{}
	// Sync reads the bridge's settings again.
	Sync func()
	// AwaitRelist gives the host a moment to fetch the bridge's latest tools.
	AwaitRelist func()
	// LeaveToHost stops serving a server that the host now reaches by an entry of its own.
	LeaveToHost func(server string)
	// Unset returns the variables that a server needs and that have no value in this process.
	Unset func(server string) []string
}

// Join answers the queries of a group's other processes, until leave is called.
func (m *Member) Join(group string) (leave func(), err error) { return control.Serve(group, m.Answer) }

// Answer carries out a query's action, and reports on the servers that the query is about.
func (m *Member) Answer(ctx context.Context, q Query) Report {
	if q.ParentPID != 0 && q.ParentPID != os.Getppid() {
		return Report{}
	}
	m.Bridge.CatchUp()
	m.act(ctx, q)
	r := Report{Servers: map[string]Instance{}, Host: m.Host, Direct: m.Direct, ParentPID: os.Getppid(), Standalone: m.Standalone}
	if m.Serving != nil {
		r.Serving = m.Serving()
	}
	if q.Action == Stop {
		r.Stopped = m.stop(ctx, q.Name)
	}
	select {
	case <-m.Listed:
		r.Listed = true
	default:
	}
	for _, server := range m.Bridge.Servers() {
		name := server.Config().Name
		if q.Name != "" && q.Name != name {
			continue
		}
		instance := Instance{PID: os.Getpid(), Goroutines: runtime.NumGoroutine(), Host: m.Host, Status: server.Status(), ServerPIDs: server.PIDs()}
		if instance.Error != "" && m.Unset != nil {
			instance.Unset = m.Unset(name)
		}
		r.Servers[name] = instance
		if q.Action == ReadLog {
			lines, next := server.LogLines(q.Cursors[os.Getpid()])
			r.Log = newLog(os.Getpid(), lines, next)
		}
	}
	return r
}

func (m *Member) act(ctx context.Context, q Query) {
	if m.Sync != nil && (q.Action == Sync || q.Action == Reload) {
		m.Sync()
	}
	switch {
	case q.Action == Reload:
		m.reconnect(ctx, q.Name)
	case q.Action == Relist && m.Direct != "" && m.AwaitRelist != nil:
		m.Sync()
		m.AwaitRelist()
	case q.Action == Probe:
		m.probeRemotes(ctx)
	case q.Action == LeaveToHost && q.MountedIn == m.Host && m.LeaveToHost != nil:
		for _, name := range q.Mounted {
			m.LeaveToHost(name)
		}
	}
}

// probeRemotes asks the connected servers that are not our child processes whether they are still there.
// Unlike a child process, such a server can end unnoticed.
func (m *Member) probeRemotes(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, probeWait)
	defer cancel()
	var all sync.WaitGroup
	for _, server := range m.Bridge.Servers() {
		if status := server.Status(); status.State == upstream.Connected && status.ServerPID == 0 {
			all.Go(func() { _ = server.Check(ctx) }) // Its status shows the outcome.
		}
	}
	all.Wait()
}

// reconnect restarts the named server or else all that are not idle, and waits for the outcome.
func (m *Member) reconnect(ctx context.Context, name string) {
	ctx, cancel := context.WithTimeout(ctx, Patience)
	defer cancel()
	var all sync.WaitGroup
	for _, server := range m.Bridge.Servers() {
		status := server.Status()
		if server.Config().Name == name || name == "" && (status.State != upstream.Idle || status.Crashed) {
			server.Restart()
			all.Go(func() { _ = server.Connect(ctx) }) // Its status shows the outcome.
		}
	}
	all.Wait()
}
