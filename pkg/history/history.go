// Package history records the tool calls that pass through a bridge, and reads them back.
//
// A user has one history, in ~/.mcpkit/history, which all three binaries write to. It needs no registry.
package history

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/history/internal/journal"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// followInterval is how often [Follow] looks for new calls.
const followInterval = 200 * time.Millisecond

// A Call is one call of a server's tool, as the history keeps it. Secrets are masked.
type Call struct {
	// Time is when the call began.
	Time time.Time `json:"time"`
	// Host is the name that the host gave, or "shell" or "page".
	Host   string `json:"host"`
	Server string `json:"server"`
	Tool   string `json:"tool"`
	Millis int64  `json:"ms"`
	// Outcome is "ok", "error", "cancelled" or "timeout".
	Outcome string `json:"outcome"`
	// Error says in one line what went wrong.
	Error         string `json:"error"`
	ArgumentBytes int    `json:"argumentBytes"`
	ResultBytes   int    `json:"resultBytes"`
	// Arguments and Result are kept only for a server with recordPayloads. A payload that
	// was too large is kept as a JSON string that holds its start.
	Arguments json.RawMessage `json:"arguments,omitempty"`
	Result    json.RawMessage `json:"result,omitempty"`
}

// Failed reports whether the call ended in any way but with a good result.
func (c Call) Failed() bool { return c.Outcome != "ok" }

// A Query chooses calls. Its zero value chooses all.
type Query struct {
	Server string
	// Failed keeps only the calls that [Call.Failed].
	Failed bool
	// Since leaves out the calls that began before it.
	Since time.Time
	// Limit, if not 0, keeps only that many of the newest calls.
	Limit int
}

func (q Query) matches(call Call) bool {
	return (q.Server == "" || call.Server == q.Server) && (!q.Failed || call.Failed()) && !call.Time.Before(q.Since)
}

// historyDir returns the one history of this user, which all registries share.
func historyDir() (journal.Dir, error) {
	dir, err := userfile.StatePath("history")
	return journal.Dir(dir), err
}

// Read returns the calls that every bridge, the shell and the page have recorded, oldest first.
func Read(q Query) ([]Call, error) {
	dir, err := historyDir()
	if err != nil {
		return nil, err
	}
	return readCalls(&journal.Reader{Dir: dir}, q)
}

// Follow first calls each with the result of [Read], even if that is empty, and then calls it with new calls as they
// finish. It returns when ctx ends or each returns an error. The query's limit applies only to the first batch.
func Follow(ctx context.Context, q Query, each func([]Call) error) error {
	dir, err := historyDir()
	if err != nil {
		return err
	}
	reader := &journal.Reader{Dir: dir}
	for first := true; ; first = false {
		calls, err := readCalls(reader, q)
		if err == nil && (first || len(calls) > 0) {
			err = each(calls)
		}
		if err != nil {
			return err
		}
		q.Limit = 0
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(followInterval):
		}
	}
}

func readCalls(reader *journal.Reader, q Query) ([]Call, error) {
	calls := []Call{}
	err := reader.Read(func(line []byte) {
		// A line that a killed process or a full disk has cut short is not valid JSON, and is skipped.
		var call Call
		if json.Unmarshal(line, &call) == nil && call.Outcome != "" && q.matches(call) {
			calls = append(calls, call)
		}
	})
	slices.SortStableFunc(calls, func(a, b Call) int { return a.Time.Compare(b.Time) })
	if q.Limit > 0 {
		calls = calls[max(0, len(calls)-q.Limit):]
	}
	return calls, err
}

// Recording reports whether calls are recorded, which they are unless [SetRecording] has said otherwise.
func Recording() bool {
	dir, err := historyDir()
	return err == nil && !dir.Off()
}

// SetRecording switches the history on or off for all of this user's bridges, running ones included.
func SetRecording(on bool) error {
	dir, err := historyDir()
	if err != nil {
		return err
	}
	return dir.SetOff(!on)
}

// Clear deletes every recorded call.
func Clear() error {
	dir, err := historyDir()
	if err != nil {
		return err
	}
	return dir.Clear()
}
