// Package fleet lets mcpkit's running processes query and control each other. A bridge joins a group, such as all the
// bridges of one registry. A command can then ask every bridge and keeper in that group for the state or the log of its
// servers.
//
// A running bridge may be of an earlier release, so fields may be added to [Query] and [Report] but never changed or
// removed.
package fleet

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/keeper"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Patience is how long an operation on all servers waits for the slowest one.
const Patience = 15 * time.Second

// nudgeWait is how long a change waits for the running bridges to apply it. Bridges that take longer find the change
// later, by polling.
const nudgeWait = 250 * time.Millisecond

// An Action is what a query asks a bridge to do before it reports.
type Action string

// The actions. A query without one only asks for the report.
const (
	// Sync makes a bridge reread its settings.
	Sync Action = "sync"
	// Relist makes a single-server bridge reread its settings, and wait until its host has fetched the changed tool
	// list.
	Relist Action = "relist"
	// Probe makes a bridge check that its remote servers still respond.
	Probe Action = "probe"
	// Reload makes a bridge reread its settings and reconnect the named server or, without a name, every running
	// server.
	Reload Action = "reload"
	// ReadLog makes a bridge add the named server's log to its report.
	ReadLog Action = "log"
	// LeaveToHost tells a bridge to stop serving the servers in [Query.Mounted], because its host now has a separate
	// entry for each of them.
	LeaveToHost Action = "leave"
)

// A Query is what one process asks of the others.
type Query struct {
	Action Action `json:"action,omitempty"`
	// Name limits the query to one server.
	Name string `json:"name,omitempty"`
	// ParentPID limits the query to the bridges that one host process has started.
	ParentPID int `json:"parentPid,omitempty"`
	// Cursors holds the last [Log.Next] of each process, for [ReadLog].
	Cursors map[int]int `json:"cursors,omitempty"`
	// Mounted and MountedIn are the servers and the host of [LeaveToHost].
	Mounted   []string `json:"mounted,omitempty"`
	MountedIn string   `json:"mountedIn,omitempty"`
}

// A Report is the answer of one bridge or keeper.
type Report struct {
	// Servers holds a bridge's servers by name, and Shared a keeper's.
	Servers map[string]Instance       `json:"servers"`
	Shared  map[string]keeper.Process `json:"shared,omitempty"`
	// Ended names the shared server that a keeper has ended in answer to the query.
	Ended string `json:"ended,omitempty"`
	Log   *Log   `json:"log,omitempty"`
	// Stopped names the servers that were running when the bridge received [Stop].
	Stopped []string `json:"stopped,omitempty"`
	// Host and Direct are copied from the bridge's [Member].
	Host   string `json:"host,omitempty"`
	Direct string `json:"direct,omitempty"`
	// Serving names the hosts that the bridge has served since it started.
	Serving []string `json:"serving,omitempty"`
	// Listed says that the bridge's host has fetched its tools.
	Listed    bool `json:"listed,omitempty"`
	ParentPID int  `json:"parentPid,omitempty"`
	// Standalone is copied from the bridge's [Member].
	Standalone Standalone `json:"standalone,omitzero"`
}

// Standalone describes a bridge that has no registry.
type Standalone struct {
	// Program is unitymcp or xcodemcp, and Dir is its working directory.
	Program string `json:"program"`
	Dir     string `json:"dir,omitempty"`
	// SharedKey is the [keeper.Target.Key] of its server, if it shares one.
	SharedKey string `json:"sharedKey,omitempty"`
}

// An Instance is a server in one running bridge.
type Instance struct {
	// PID and Goroutines are the bridge's process id and its number of goroutines.
	PID        int `json:"pid"`
	Goroutines int `json:"goroutines"`
	// Host is the host that the bridge serves, if it has been told.
	Host string `json:"host,omitempty"`
	upstream.Status
	// ServerPIDs are the processes that the bridge has started for the server.
	ServerPIDs []int `json:"serverPids,omitempty"`
	// Unset names the variables that the server needs and that have no value in that bridge.
	Unset []string `json:"unset,omitempty"`
}

// Ask sends a query to the keepers and the other bridges of a group. If self is not nil, it answers the query too, and
// its report comes first.
func Ask(ctx context.Context, group string, q Query, self *Member) []Report {
	kept := AskKeepers(ctx, group, q) // The keepers go first, since the bridges reconnect to them in a reload.
	var own []Report
	var answering sync.WaitGroup
	if self != nil {
		answering.Go(func() { own = []Report{self.Answer(ctx, q)} })
	}
	waiting, cancel := context.WithTimeout(ctx, 2*Patience)
	defer cancel()
	others := control.AskOthers[Report](waiting, group, q)
	answering.Wait()
	return slices.Concat(own, others, kept)
}

// AskKeepers sends a query to the keepers of a group's shared servers. A keeper that is outdated, or is asked to
// reload, stops its server before it answers. The next use of that server starts a new keeper.
func AskKeepers(ctx context.Context, group string, q Query) (reports []Report) {
	query := keeper.Query{Name: q.Name, End: q.Action == Reload}
	if q.Action == ReadLog {
		query.LogCursors = map[int]int{} // A keeper takes a nil map to mean that no log is wanted.
		maps.Copy(query.LogCursors, q.Cursors)
	}
	for _, answer := range keeper.Ask(ctx, group, query) {
		if answer.Ended {
			reports = append(reports, Report{Ended: answer.Name})
			continue
		}
		r := Report{Shared: map[string]keeper.Process{answer.Name: answer.Process}}
		if q.Action == ReadLog {
			r.Log = newLog(answer.Process.PID, answer.Log, answer.NextLog)
		}
		reports = append(reports, r)
	}
	return reports
}

// Nudge makes the other bridges of a group apply a change at once, so that a new restriction is in force when the
// command returns. It also waits until the shared servers that the change has made outdated have stopped.
func Nudge(ctx context.Context, group string) {
	waiting, cancel := context.WithTimeout(ctx, nudgeWait)
	defer cancel()
	control.AskOthers[Report](waiting, group, Query{Action: Sync})
	AskKeepers(ctx, group, Query{})
}

// NoteStillStarting sets an error on each server that is still connecting after a reload. A server that is retrying
// after a failed attempt keeps that attempt's error.
func NoteStillStarting(reports []Report) {
	for _, r := range reports {
		for name, instance := range r.Servers {
			if instance.State == upstream.Connecting && instance.Error == "" {
				instance.Error = fmt.Sprintf("it has not answered in %v, and is still starting", Patience)
				instance.Cause, instance.Fix = instance.Error, "see what it prints with: mcpman logs "+name
				instance.LastErrorAt = time.Now()
				r.Servers[name] = instance
			}
		}
	}
}
