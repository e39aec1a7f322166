package manager

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/keeper"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

const (
	// nudgeWait is how long a change waits for the running bridges to take it up. The slow ones find it by polling.
	nudgeWait = 250 * time.Millisecond
	// checkWait is how long a listing waits for a remote server's sign of life, and checkInterval how often it asks.
	checkWait     = 300 * time.Millisecond
	checkInterval = 10 * time.Second
)

// An Instance is a server in one running bridge.
type Instance struct {
	// PID and Goroutines are the bridge's.
	PID        int `json:"pid"`
	Goroutines int `json:"goroutines"`
	upstream.Status
}

// A query is what one manager asks of another, and a bridgeReport is the answer.
// A running bridge may be of an older release, so both may only ever gain fields.
type query struct {
	Reload bool   `json:"reload,omitempty"`
	Name   string `json:"name,omitempty"`
	// Sync asks for the registry and the pins to be read again, and Check for remote servers to be probed.
	Sync  bool `json:"sync,omitempty"`
	Check bool `json:"check,omitempty"`
	// Mounted names servers that the host MountedIn now lists by entries of their own.
	Mounted   []string `json:"mounted,omitempty"`
	MountedIn string   `json:"mountedIn,omitempty"`
	// ParentPID, if set, limits the query to the bridges that this process has started.
	ParentPID int         `json:"parentPid,omitempty"`
	Cursors   map[int]int `json:"cursors"` // not nil to ask for a log
}

type bridgeReport struct {
	Servers map[string]Instance       `json:"servers"`
	Shared  map[string]keeper.Process `json:"shared,omitempty"` // from a keeper
	Log     *Log                      `json:"log,omitempty"`
	// Host and Direct are the bridge's Options.Host and Options.Server. Listed says that its host has fetched its tools.
	Host      string `json:"host,omitempty"`
	Direct    string `json:"direct,omitempty"`
	Listed    bool   `json:"listed,omitempty"`
	ParentPID int    `json:"parentPid,omitempty"`
}

// group names the managers that share this registry, by whatever path.
func (m *Manager) group() string { return groupOf(m.path) }

func groupOf(registryPath string) string {
	resolved, _ := userfile.Resolve(registryPath)
	return cmp.Or(resolved, registryPath)
}

// askAll puts a query to the other running bridges, and to this one if it is attended.
func (m *Manager) askAll(ctx context.Context, q query) []bridgeReport {
	kept := m.askKeepers(ctx, q) // These go first, since the bridges reconnect to them in a reload.
	var own []bridgeReport
	var answering sync.WaitGroup
	if m.attended.Load() {
		answering.Go(func() { own = []bridgeReport{m.answer(ctx, q)} })
	}
	waiting, cancel := context.WithTimeout(ctx, 2*patience)
	defer cancel()
	others := control.AskOthers[bridgeReport](waiting, m.group(), q)
	answering.Wait()
	return slices.Concat(own, others, kept)
}

// askInOurHost puts a query to this bridge, and to those that our host has started for single servers.
func (m *Manager) askInOurHost(ctx context.Context, q query) []bridgeReport {
	if m.host == "" || !m.attended.Load() {
		m.askKeepers(ctx, q)
		return []bridgeReport{m.answer(ctx, q)}
	}
	q.ParentPID = os.Getppid()
	return m.askAll(ctx, q)
}

// nudgeOthers has the running bridges take up a change at once, so that a new limit holds when the command returns.
func (m *Manager) nudgeOthers(ctx context.Context) {
	defer m.askKeepers(ctx, query{}) // This returns when outdated shared servers have stopped.
	ctx, cancel := context.WithTimeout(ctx, nudgeWait)
	defer cancel()
	control.AskOthers[bridgeReport](ctx, m.group(), query{Sync: true})
}

func (m *Manager) answer(ctx context.Context, q query) bridgeReport {
	switch {
	case q.ParentPID != 0 && q.ParentPID != os.Getppid():
		return bridgeReport{}
	case q.MountedIn != "" && q.MountedIn == m.host:
		for _, name := range q.Mounted {
			m.hide(name)
		}
	case q.Reload:
		m.reconnect(ctx, q.Name)
	case q.Sync:
		_, _, _ = m.sync(true) // It logs a broken file.
	case q.Check:
		m.checkRemotes(ctx)
	}
	r := bridgeReport{Servers: map[string]Instance{}, Host: m.host, Direct: m.direct, Listed: m.hostHasListed(), ParentPID: os.Getppid()}
	for _, server := range m.bridge.Servers() {
		name := server.Config().Name
		if q.Name != "" && q.Name != name {
			continue
		}
		r.Servers[name] = Instance{os.Getpid(), runtime.NumGoroutine(), server.Status()}
		if q.Cursors != nil {
			r.Log = logOf(server, q.Cursors[os.Getpid()])
		}
	}
	return r
}

// checkRemotes asks the connected remote servers whether they live. Unlike a process, one can end unnoticed.
func (m *Manager) checkRemotes(ctx context.Context) {
	ctx, cancel := context.WithTimeout(ctx, checkWait)
	defer cancel()
	var all sync.WaitGroup
	for _, entry := range m.ours() {
		if server, err := m.bridge.Server(entry.Name); err == nil && entry.Entry.Type != registry.Stdio {
			all.Go(func() { _ = server.Check(ctx) }) // Its status shows the outcome.
		}
	}
	all.Wait()
}

// reconnect reads the file again, restarts one server or all that are not idle, and waits for the outcome.
func (m *Manager) reconnect(ctx context.Context, name string) {
	_, _, _ = m.sync(true) // With a broken file, the last good entries are used.
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var all sync.WaitGroup
	for _, server := range m.bridge.Servers() {
		if server.Config().Name == name || name == "" && server.Status().State != upstream.Idle {
			server.Restart()
			all.Go(func() { _ = server.Connect(ctx) }) // Its status shows the outcome.
		}
	}
	all.Wait()
}

// List returns the registry with each server's live state. It starts nothing.
// With the error for a broken file, it returns the last good one.
func (m *Manager) List(ctx context.Context) (Listing, error) {
	var warnings []string
	file, err := m.Registry()
	if err == nil {
		warnings = file.Warnings
	}
	now := time.Now().UnixMilli()
	check := now-m.checked.Load() >= checkInterval.Milliseconds()
	if check {
		m.checked.Store(now)
	}
	return m.listing(warnings, "", m.askAll(ctx, query{Check: check})), err
}

// Reload has every running bridge read the registry again and reconnect one server or,
// if name is "", all that it is running. It returns those servers as they then stand.
// One that is still connecting has that as its error.
func (m *Manager) Reload(ctx context.Context, name string) (Listing, error) {
	file, err := m.Registry()
	if err == nil && name != "" {
		err = m.Enabled(name)
	}
	if err != nil {
		return Listing{}, err
	}
	reports := m.askAll(ctx, query{Reload: true, Name: name})
	noteStillStarting(reports)
	return m.listing(file.Warnings, name, reports), ctx.Err()
}

// noteStillStarting gives an error to each server that has not come back from a reload.
// One that is connecting again after a failed attempt keeps that attempt's error.
func noteStillStarting(reports []bridgeReport) {
	for _, r := range reports {
		for name, instance := range r.Servers {
			if instance.State == upstream.Connecting && instance.Error == "" {
				instance.Error = fmt.Sprintf("it has not answered in %v, and is still starting", patience)
				instance.Cause, instance.Fix = instance.Error, "see what it prints with: mcpman logs "+name
				r.Servers[name] = instance
			}
		}
	}
}
