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
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/history"
	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/keeper"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Group names these bridges' sockets, and is also the [keeper.Options.Group] of the servers that they share.
// It cannot be the path of a registry, which names each of mcpman's groups.
const Group = "\x00standalone"

// answerWait bounds how long a listing waits for the bridges.
const answerWait = 3 * time.Second

// Record adds a bridge's calls to the history. Call it before any other interceptor is added, so that
// a call which is retried counts once. Call flush after the bridge is closed.
func Record(b *bridge.Bridge) (flush func()) {
	return history.RecordIf(b, b.Log(), func(call *bridge.Call) bool {
		// When mcpman is the host, it records the call itself, under the name of its own entry.
		return !call.IsInternal() && call.Host != "mcpman"
	}).Flush
}

// An Identity says which bridge is answering.
type Identity struct {
	// Program is unitymcp or xcodemcp.
	Program string `json:"program"`
	// SharedKey is the [keeper.Target.Key] through which it reaches its server, if it shares one.
	SharedKey string `json:"sharedKey,omitempty"`
}

// An Instance is the server of one running bridge.
type Instance struct {
	// Name is the server's name, such as "unity" or "xcode".
	Name string `json:"name"`
	Identity
	// PID and Dir are the bridge's process id and working directory.
	PID int    `json:"pid"`
	Dir string `json:"dir,omitempty"`
	upstream.Status
}

// A Log is what a server has printed in one process.
type Log struct {
	PID   int                `json:"pid"`
	Lines []upstream.LogLine `json:"lines"`
	// Next is the cursor for the lines to come.
	Next int `json:"next"`
}

// A running bridge may be of another release, so a query and an answer may only ever gain fields.
type query struct {
	// LogOf names the server whose log is wanted. Cursors holds the last [Log.Next] of each process.
	LogOf   string      `json:"logOf,omitempty"`
	Cursors map[int]int `json:"cursors,omitempty"`
}

type answer struct {
	Instances []Instance `json:"instances"`
	Log       *Log       `json:"log,omitempty"`
}

// Announce answers the questions of [Running] and [Logs] about a bridge, until stop is called.
// A bridge that cannot make its socket still works, so that is only logged.
func Announce(b *bridge.Bridge, identity Identity) (stop func()) {
	dir, _ := os.Getwd() // It is only shown.
	stop, err := control.Serve(Group, func(_ context.Context, q query) (a answer) {
		for _, server := range b.Servers() {
			name := server.Config().Name
			a.Instances = append(a.Instances, Instance{name, identity, os.Getpid(), dir, server.Status()})
			if name == q.LogOf {
				a.Log = &Log{PID: os.Getpid()}
				a.Log.Lines, a.Log.Next = server.LogLines(q.Cursors[os.Getpid()])
			}
		}
		return a
	})
	if err != nil {
		b.Log().Warn("'mcpman list' and 'mcpman logs' will not see this bridge: " + err.Error())
		return func() {}
	}
	return stop
}

// Running returns the servers of the other running bridges, in order of their names.
func Running(ctx context.Context) (instances []Instance) {
	for _, a := range ask(ctx, query{}) {
		instances = append(instances, a.Instances...)
	}
	slices.SortFunc(instances, func(a, b Instance) int { return cmp.Or(cmp.Compare(a.Name, b.Name), a.PID-b.PID) })
	return instances
}

// Logs returns what the servers of this name have printed since the cursors, which hold the last [Log.Next] of each process.
// There is a log, if only an empty one, for each bridge or keeper that has such a server.
func Logs(ctx context.Context, name string, cursors map[int]int) (logs []Log) {
	for _, a := range ask(ctx, query{LogOf: name, Cursors: cursors}) {
		if a.Log != nil {
			logs = append(logs, *a.Log)
		}
	}
	if cursors == nil {
		cursors = map[int]int{} // A keeper takes nil to mean that no log is wanted.
	}
	for _, a := range keeper.Ask(ctx, Group, keeper.Query{Name: name, LogCursors: cursors}) {
		logs = append(logs, Log{a.Process.PID, a.Log, a.NextLog})
	}
	return logs
}

func ask(ctx context.Context, q query) []answer {
	ctx, cancel := context.WithTimeout(ctx, answerWait)
	defer cancel()
	return control.AskOthers[answer](ctx, Group, q)
}
