package manager

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/journal"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// followInterval is how often [Manager.FollowHistory] looks for new calls.
const followInterval = 200 * time.Millisecond

// A PastCall is one call of a server's tool, as the history keeps it. Secrets are masked.
type PastCall struct {
	// Time is when the call began.
	Time time.Time `json:"time"`
	// Host is the name that the host gave, or "shell" or "page".
	Host   string `json:"host"`
	Server string `json:"server"`
	Tool   string `json:"tool"`
	Millis int64  `json:"ms"`
	// Outcome is "ok", "error", "cancelled" or "timeout".
	Outcome string `json:"outcome"`
	// Error is the first line of what went wrong.
	Error         string `json:"error"`
	ArgumentBytes int    `json:"argumentBytes"`
	ResultBytes   int    `json:"resultBytes"`
	// Arguments and Result are kept only for a server with recordPayloads. One that was too large is a string with its start.
	Arguments json.RawMessage `json:"arguments,omitempty"`
	Result    json.RawMessage `json:"result,omitempty"`
}

// Failed reports whether the call ended in any way but with a good result.
func (c PastCall) Failed() bool { return c.Outcome != "ok" }

// A HistoryQuery chooses calls. Its zero value chooses all.
type HistoryQuery struct {
	Server string
	// Failed keeps only the calls that [PastCall.Failed].
	Failed bool
	// Since leaves out the calls that began before it.
	Since time.Time
	// Limit, if not 0, keeps only so many of the newest.
	Limit int
}

func (q HistoryQuery) matches(call PastCall) bool {
	return (q.Server == "" || call.Server == q.Server) && (!q.Failed || call.Failed()) && !call.Time.Before(q.Since)
}

// historyDir returns the one history of this user, which all registries share.
func historyDir() (journal.Dir, error) {
	dir, err := userfile.StatePath("history")
	return journal.Dir(dir), err
}

// History returns the calls that every bridge, the shell and the page have recorded, oldest first.
func (m *Manager) History(q HistoryQuery) ([]PastCall, error) {
	dir, err := historyDir()
	if err != nil {
		return nil, err
	}
	return readCalls(&journal.Reader{Dir: dir}, q)
}

// FollowHistory calls each with what [Manager.History] returns, even if that is nothing, and then with
// new calls as they end. It returns when ctx ends or each fails. The query's limit holds for the first batch.
func (m *Manager) FollowHistory(ctx context.Context, q HistoryQuery, each func([]PastCall) error) error {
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

func readCalls(reader *journal.Reader, q HistoryQuery) ([]PastCall, error) {
	calls := []PastCall{}
	err := reader.Read(func(line []byte) {
		if call, ok := parseCall(line); ok && q.matches(call) {
			calls = append(calls, call)
		}
	})
	slices.SortStableFunc(calls, func(a, b PastCall) int { return a.Time.Compare(b.Time) })
	if q.Limit > 0 {
		calls = calls[max(0, len(calls)-q.Limit):]
	}
	return calls, err
}

// Recording reports whether calls are recorded, which they are unless [Manager.SetRecording] has said otherwise.
func (m *Manager) Recording() bool {
	dir, err := historyDir()
	return err == nil && !dir.Off()
}

// SetRecording switches the history on or off for all of this user's bridges, running ones included.
func (m *Manager) SetRecording(on bool) error {
	dir, err := historyDir()
	if err != nil {
		return err
	}
	return dir.SetOff(!on)
}

// ClearHistory deletes every recorded call.
func (m *Manager) ClearHistory() error {
	dir, err := historyDir()
	if err != nil {
		return err
	}
	return dir.Clear()
}
