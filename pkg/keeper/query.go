package keeper

import (
	"context"
	"os"

	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A Query is what a command asks of the running keepers.
type Query struct {
	// Name limits the query to the keepers of one server.
	Name string `json:"name,omitempty"`
	// Key limits the query to the keeper with this [Options.Key].
	Key string `json:"key,omitempty"`
	// End makes the keepers stop their servers and exit. The next use starts a new keeper.
	End bool `json:"reload,omitempty"`
	// LogCursors, unless it is nil, asks for the log. It holds the last [Answer.NextLog] of each keeper, by process id.
	LogCursors map[int]int `json:"cursors"`
}

// An Answer is one keeper's answer to a [Query].
type Answer struct {
	// Name is the name of the keeper's server.
	Name    string  `json:"name"`
	Process Process `json:"process"`
	// Ended says that the keeper has stopped its server, because it was asked to or was outdated.
	Ended   bool               `json:"ended,omitempty"`
	Log     []upstream.LogLine `json:"logLines,omitempty"`
	NextLog int                `json:"nextLog,omitempty"`
}

// A Process describes a running keeper, with its server and its users.
type Process struct {
	// PID is the keeper's process id.
	PID       int            `json:"pid"`
	ServerPID int            `json:"serverPid,omitempty"`
	State     upstream.State `json:"state"`
	// OtherServerPIDs are the server's processes for other sets of roots.
	OtherServerPIDs []int `json:"otherServerPids,omitempty"`
	// Project is the project's folder. It is empty for a server that is shared across projects.
	Project string `json:"project,omitempty"`
	// Users are connected now. The earliest is first.
	Users []User `json:"users"`
}

func groupName(group string) string { return group + "\x00shared" }

// Ask sends a query to the keepers of a group. A keeper that exits because of the query answers after its server's
// processes are gone.
func Ask(ctx context.Context, group string, q Query) (answers []Answer) {
	for _, answer := range control.AskOthers[Answer](ctx, groupName(group), q) {
		if answer.Name != "" {
			answers = append(answers, answer)
		}
	}
	return answers
}

func (k *keeper) answer(_ context.Context, q Query) Answer {
	name := k.server.Config().Name
	if q.Name != "" && q.Name != name || q.Key != "" && q.Key != k.opts.Key {
		return Answer{}
	}
	answer := Answer{Name: name, Process: k.process()}
	if q.End || k.outdated() {
		k.retire()
		<-k.stopped
		answer.Ended = true
	} else if q.LogCursors != nil {
		answer.Log, answer.NextLog = k.server.LogLines(q.LogCursors[os.Getpid()])
	}
	return answer
}

func (k *keeper) process() Process {
	status := k.server.Status()
	process := Process{PID: os.Getpid(), ServerPID: status.ServerPID, State: status.State, Project: k.opts.Project, Users: []User{}}
	for _, other := range k.server.Copies() {
		if status := other.Status(); status.State == upstream.Connected {
			process.State = upstream.Connected
			process.OtherServerPIDs = append(process.OtherServerPIDs, status.ServerPID)
		}
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	for _, user := range k.users {
		process.Users = append(process.Users, *user)
	}
	return process
}
