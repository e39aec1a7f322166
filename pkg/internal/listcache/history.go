package listcache

import (
	"context"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/state"
)

const (
	// distrustTime is how long a server is distrusted after it last pushed a message or changed a list by itself.
	distrustTime = 7 * 24 * time.Hour
	// lockWait limits how long a start waits for another process that is writing the same server's files.
	lockWait  = 2 * time.Second
	maxRecent = 64
)

// History is what has been seen of a server in any situation.
type History struct {
	// Generation rises when the lists of every situation become outdated, as after an upgrade or a reload.
	Generation int `json:"generation,omitempty"`
	// Failure is the error of the latest start, without secrets. It is empty if that start succeeded.
	Failure string `json:"failure,omitempty"`
	// StartTime is about how long the latest successful start took.
	StartTime time.Duration `json:"startTime,omitempty"`
	// CallDelay is about how long a call would wait for a start. It is the time of the last start that a call waited for,
	// or of a quicker start since. Other starts do not raise it, because they often compete with those of many other servers.
	CallDelay time.Duration `json:"callDelay,omitempty"`

	AsksForRoots    bool `json:"asksForRoots,omitempty"`
	HasInstructions bool `json:"hasInstructions,omitempty"`

	// ChangedAt holds, for each kind of list, when it was last seen to change with no call to explain it.
	ChangedAt map[string]time.Time `json:"changedAt,omitempty"`
	// LateAt is when a list last changed by itself just after a start. LateTools names the tools that were added or changed then.
	LateAt    time.Time `json:"lateAt,omitzero"`
	LateTools []string  `json:"lateTools,omitempty"`
	// PushedAt is when the server last sent a message of its own before any call.
	PushedAt time.Time `json:"pushedAt,omitzero"`

	// Recent names one slot for each combination of a kind of host and a list of tools, the latest first. It lets list and
	// doctor show what hosts get without reading every slot.
	Recent []recentSlot `json:"recent,omitempty"`
}

type recentSlot struct {
	File string `json:"file"`
	// Digest covers the kind of host and the tools.
	Digest string `json:"digest"`
}

// Pushes reports whether the server has lately sent messages that no call asked for.
func (h History) Pushes() bool { return isRemembered(h.PushedAt) }

// IsLate reports whether the server has lately completed its lists only after its start.
func (h History) IsLate() bool { return isRemembered(h.LateAt) }

// ChangesByItself reports whether any of the server's lists has lately changed with no call to explain it.
func (h History) ChangesByItself() bool {
	for _, at := range h.ChangedAt {
		if isRemembered(at) {
			return true
		}
	}
	return false
}

func isRemembered(at time.Time) bool { return !at.IsZero() && time.Since(at) < distrustTime }

func (h *History) noteChange(kind string) {
	if h.ChangedAt == nil {
		h.ChangedAt = map[string]time.Time{}
	}
	h.ChangedAt[kind] = time.Now()
}

// noteStart leaves similar times as they are, so that an ordinary start writes nothing.
func (h *History) noteStart(took time.Duration, forCall bool) {
	differs := func(noted time.Duration) bool { return (took - noted).Abs() > max(noted/4, 100*time.Millisecond) }
	h.Failure = ""
	if differs(h.StartTime) {
		h.StartTime = took
	}
	if h.CallDelay == 0 || differs(h.CallDelay) && (forCall || took < h.CallDelay) {
		h.CallDelay = max(took, time.Millisecond)
	}
}

func (h *History) noteRecent(latest recentSlot) {
	others := slices.DeleteFunc(slices.Clone(h.Recent), func(r recentSlot) bool { return r.File == latest.File || r.Digest == latest.Digest })
	h.Recent = append([]recentSlot{latest}, others[:min(len(others), maxRecent-1)]...)
}

// outdate makes every situation's lists a miss. It also forgets how the server has behaved, since that may have been another release.
func (h *History) outdate() {
	h.Generation++
	h.CallDelay = 0
	h.ChangedAt, h.LateAt, h.LateTools, h.PushedAt = nil, time.Time{}, nil, time.Time{}
}

// A Server is the cache of one server. The zero Server keeps nothing.
type Server struct{ name string }

// Of returns the cache of the server whose connection has this key, or the zero Server if the key is empty.
func Of(key string) Server {
	if key == "" {
		return Server{}
	}
	return Server{Digest([]byte(key))}
}

// Exists reports whether anything is kept for the server, now or later.
func (s Server) Exists() bool { return s.name != "" }

func (s Server) historyFile() state.File[History] {
	return state.File[History]{Name: "cache/" + s.name + "/history.json", Disposable: true}
}

// History returns what has been seen of the server.
func (s Server) History() (history History) {
	if s.Exists() {
		history, _ = s.historyFile().Load()
	}
	return history
}

// update changes the history, under a lock that every writer of the server's files takes. It returns the new history.
func (s Server) update(change func(*History)) (updated History) {
	if !s.Exists() {
		return updated
	}
	ctx, cancel := context.WithTimeout(context.Background(), lockWait)
	defer cancel()
	_ = s.historyFile().Update(ctx, func(history *History) error { // What is not saved is learnt again.
		change(history)
		updated = *history
		return nil
	})
	return updated
}

// Outdate has the server asked again in every situation.
func (s Server) Outdate() { s.update((*History).outdate) }
