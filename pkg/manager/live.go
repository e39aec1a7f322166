package manager

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"runtime"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// An Instance is a server in one running bridge.
type Instance struct {
	// PID and Goroutines are the bridge's.
	PID        int `json:"pid"`
	Goroutines int `json:"goroutines"`
	upstream.Status
}

// A Log is what a server has printed in one running bridge.
type Log struct {
	PID   int      `json:"pid"`
	Lines []string `json:"lines"`
	// Next is the cursor for the lines to come.
	Next int `json:"next"`
}

// Lines joins logs. If there are several, each line says whose it is.
func Lines(logs []Log) (lines []string) {
	for _, log := range logs {
		for _, line := range log.Lines {
			if len(logs) > 1 {
				line = fmt.Sprintf("[bridge %d] %s", log.PID, line)
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// A query is what one manager asks of another, and a report is the answer.
// A running bridge may be of an older release, so both may only ever gain fields.
type query struct {
	Reload  bool        `json:"reload,omitempty"`
	Name    string      `json:"name,omitempty"`
	Cursors map[int]int `json:"cursors"` // not nil to ask for a log
}

type report struct {
	Servers map[string]Instance `json:"servers"`
	Log     *Log                `json:"log,omitempty"`
}

// group names the managers that share this registry, by whatever path.
func (m *Manager) group() string {
	resolved, _ := userfile.Resolve(m.path)
	return cmp.Or(resolved, m.path)
}

// askAll puts a query to the other running bridges, and to this one if it is attended.
func (m *Manager) askAll(ctx context.Context, q query) []report {
	var own []report
	var answering sync.WaitGroup
	if m.attended.Load() {
		answering.Go(func() { own = []report{m.answer(ctx, q)} })
	}
	waiting, cancel := context.WithTimeout(ctx, 2*patience)
	defer cancel()
	others := control.AskOthers[report](waiting, m.group(), q)
	answering.Wait()
	return append(own, others...)
}

func (m *Manager) answer(ctx context.Context, q query) report {
	if q.Reload {
		m.reconnect(ctx, q.Name)
	}
	r := report{Servers: map[string]Instance{}}
	for _, server := range m.bridge.Servers() {
		name := server.Config().Name
		if q.Name != "" && q.Name != name {
			continue
		}
		r.Servers[name] = Instance{os.Getpid(), runtime.NumGoroutine(), server.Status()}
		if q.Cursors != nil {
			r.Log = &Log{PID: os.Getpid()}
			r.Log.Lines, r.Log.Next = server.Log(q.Cursors[r.Log.PID])
		}
	}
	return r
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
			all.Go(func() { _ = server.Connect(ctx) }) // Its status tells.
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
	return m.listing(warnings, "", m.askAll(ctx, query{})), err
}

// Reload has every running bridge read the registry again and reconnect one server or,
// if name is "", all that it is running. It returns those servers as they then stand.
func (m *Manager) Reload(ctx context.Context, name string) (Listing, error) {
	file, err := m.Registry()
	if err == nil && name != "" {
		err = m.Enabled(name)
	}
	if err != nil {
		return Listing{}, err
	}
	reports := m.askAll(ctx, query{Reload: true, Name: name})
	return m.listing(file.Warnings, name, reports), ctx.Err()
}

// Logs returns what a server has printed in each running bridge, with secrets masked.
// Given the previous result, it returns only what is new.
func (m *Manager) Logs(ctx context.Context, name string, previous []Log) ([]Log, error) {
	if _, err := m.find(name); err != nil {
		return nil, err
	}
	q := query{Name: name, Cursors: map[int]int{}}
	for _, log := range previous {
		q.Cursors[log.PID] = log.Next
	}
	logs := []Log{}
	for _, r := range m.askAll(ctx, q) {
		if r.Log != nil {
			r.Log.Lines = append([]string{}, r.Log.Lines...)
			logs = append(logs, *r.Log)
		}
	}
	return logs, nil
}
