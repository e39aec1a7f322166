package web

import (
	"bytes"
	"context"
	"os"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	// pollInterval is how often a feed checks for a change. Other processes do not push their state, so we poll it.
	pollInterval = 300 * time.Millisecond
	// slowInterval is for a feed that reads many files.
	slowInterval = 2 * time.Second
	// pollBackoff makes a costly feed, as for hundreds of tools, wait that many times as long as its poll took, up to slowInterval.
	pollBackoff = 20
	// pollTimeout keeps a host's bridge that does not answer from freezing the page.
	pollTimeout = 2 * time.Second
)

// An update is a feed's event. After an error the page keeps the last value, and the feed goes on.
type update struct {
	Value any    `json:"value,omitempty"`
	Error string `json:"error,omitempty"`
}

func updateOf(value any, err error) update {
	if err != nil {
		return update{Error: err.Error()}
	}
	return update{Value: value}
}

// feed makes an operation that sends what poll returns whenever that changes, until it is cancelled.
func feed(interval time.Duration, poll operation) operation {
	return func(ctx context.Context, q request) (any, error) {
		var last []byte
		return nil, repeat(ctx, q, interval, func(ctx context.Context) {
			next := updateOf(poll(ctx, q))
			if encoded := wire.Marshal(next); !bytes.Equal(encoded, last) {
				last = encoded
				q.emit(next)
			}
		})
	}
}

// repeat calls poll now, after each interval and after each operation of the tab, until ctx ends.
func repeat(ctx context.Context, q request, interval time.Duration, poll func(context.Context)) error {
	for {
		changed, started := q.changed(), time.Now()
		limited, cancel := context.WithTimeout(ctx, pollTimeout)
		poll(limited)
		cancel()
		rest := min(pollBackoff*time.Since(started), slowInterval)
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-changed:
		case <-time.After(max(interval, rest)):
		}
	}
}

// logLines are a log's new lines. If Fresh is set, they replace all the lines that the page has.
type logLines struct {
	Fresh bool     `json:"fresh"`
	Lines []string `json:"lines"`
}

// followLog is a feed that sends only what is new.
func (a api) followLog(ctx context.Context, q request) (any, error) {
	var seen []fleet.Log
	fresh, failure := true, ""
	return nil, repeat(ctx, q, pollInterval, func(ctx context.Context) {
		logs, err := a.Logs(ctx, q.Name, seen)
		lines := append([]string{}, fleet.Lines(logs)...)
		next := updateOf(logLines{fresh, lines}, err)
		if len(lines) > 0 || next.Error != failure || fresh && err == nil {
			q.emit(next)
		}
		failure = next.Error
		if err == nil {
			seen, fresh = nextCursors(seen, logs), false
		}
	})
}

// nextCursors keeps the cursor of a bridge that did not answer, so that its lines are not sent twice.
// Our own bridge always answers. If it has no log, the server is off, and every log will start anew.
func nextCursors(seen, logs []fleet.Log) []fleet.Log {
	answered := func(pid int) bool {
		return slices.ContainsFunc(logs, func(log fleet.Log) bool { return log.PID == pid })
	}
	if !answered(os.Getpid()) {
		return logs
	}
	for _, old := range seen {
		if !answered(old.PID) {
			logs = append(logs, fleet.Log{PID: old.PID, Next: old.Next})
		}
	}
	return logs
}
