package upstream

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// State is where a server stands.
type State string

// The states, as printed by --json.
const (
	Idle       State = "idle"
	Connecting State = "connecting"
	Connected  State = "connected"
	Retrying   State = "retrying"
	Failed     State = "failed"
	NeedsLogin State = "needs-login"
)

// Status is a snapshot of a server, free of secrets.
type Status struct {
	State State `json:"state"`
	// Error is why the last connection failed or ended. It is empty while connected.
	Error string `json:"error,omitempty"`
	// Cause and Fix are the parts of Error: what went wrong and, if one is known, the next step.
	Cause string `json:"cause,omitempty"`
	Fix   string `json:"fix,omitempty"`
	// LastError is the latest failure, even if the server has recovered or gone idle since.
	LastError   string    `json:"lastError,omitempty"`
	LastErrorAt time.Time `json:"lastErrorAt,omitzero"`
	// Crashed says that the server is idle because its connection ended unasked, for the reason in LastError.
	Crashed bool `json:"crashed,omitempty"`
	// WaitsForUse says that nothing but the next use will try a failed server again, and that its tools stay listed.
	WaitsForUse bool `json:"waitsForUse,omitempty"`
	// LastConnectedAt is when the latest connection was made, even if that has ended since.
	LastConnectedAt time.Time `json:"lastConnectedAt,omitzero"`
	NextRetry       time.Time `json:"nextRetry,omitzero"`
	ConnectedAt     time.Time `json:"connectedAt,omitzero"`
	UptimeMs        int64     `json:"uptimeMs"`
	ServerPID       int       `json:"serverPid,omitempty"`
	Tools           int       `json:"tools"`
	Calls           int64     `json:"calls"`
	Failures        int64     `json:"failures"`
	// Warnings name the tools that were repaired, withheld or may be refused, text that was mended, and lists that could not be taken.
	Warnings []string `json:"warnings,omitempty"`
}

// Hello is what a server said of itself in its handshake.
type Hello struct {
	ProtocolVersion string          `json:"protocolVersion,omitempty"`
	ServerInfo      json.RawMessage `json:"serverInfo,omitempty"`
	Capabilities    json.RawMessage `json:"capabilities,omitempty"`
	Instructions    string          `json:"instructions,omitempty"`
}

// Offers reports whether the server declared a capability, such as "prompts".
func (h Hello) Offers(capability string) bool {
	return wire.Split(h.Capabilities).Child(capability).IsObject()
}

// State returns where the server stands now.
func (s *Server) State() State {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

// Status returns the server's state with its errors, warnings and counts.
func (s *Server) Status() Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	catalog := s.catalog.Load()
	status := Status{
		State: s.state, Tools: len(catalog.visible), Calls: s.calls.Load(), Failures: s.failures.Load(),
		Warnings: slices.Clone(catalog.warnings),
	}
	status.Crashed, status.LastConnectedAt = s.crashed && s.state == Idle, s.since
	status.WaitsForUse = s.config.Load().waitsForUse()
	if s.err != nil {
		status.Error = s.err.Error()
		status.Cause, status.Fix = report.Split(s.err)
	}
	if s.lastErr != nil {
		status.LastError, status.LastErrorAt = s.lastErr.Error(), s.lastErrAt
	}
	if s.listErr != nil {
		status.Warnings = append(status.Warnings, s.listErr.Error()+"; the previous tools stay listed")
	}
	for _, subject := range slices.Sorted(maps.Keys(s.warnings)) {
		if text := s.warnings[subject]; text != "" {
			status.Warnings = append(status.Warnings, text)
		}
	}
	if s.state == Retrying {
		status.NextRetry = s.retryAt
	}
	if s.link != nil {
		status.ConnectedAt, status.UptimeMs, status.ServerPID = s.since, time.Since(s.since).Milliseconds(), s.link.pid
	}
	return status
}

// Err returns the error that [Status.Error] tells of, or nil.
func (s *Server) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err
}

func (s *Server) failLocked(err error) { s.err, s.lastErr, s.lastErrAt = err, err, time.Now() }

// warn sets the warning on a subject. An empty text removes it.
func (s *Server) warn(subject, text string) {
	s.mu.Lock()
	old := s.warnings[subject]
	s.warnings[subject] = text
	s.mu.Unlock()
	if text != old {
		go s.changed() // The caller may be a link's reader, which the owner must not hold up.
	}
}

// Check asks a connected server whether it still answers, and returns why not. When it has gone,
// [Server.Status] says so by then. One that is silent until ctx ends is replaced if it stays so.
// A server that is not connected is left alone, and gives nil.
func (s *Server) Check(ctx context.Context) error {
	l := s.liveLink()
	if l == nil {
		return nil
	}
	heard, p := l.heard.Load(), l.probe(nil, nil)
	select {
	case <-p.done:
	case <-ctx.Done():
		if l.heard.Load() != heard || l.mayBeBusy(math.MaxInt64) {
			return nil
		}
		return marked(errors.New("the server does not answer"), ErrTimeout)
	}
	if p.err == nil {
		return nil
	}
	select {
	case <-l.recorded:
	case <-ctx.Done():
	case <-l.supervisor.ctx.Done():
	}
	return s.log.mask(p.err)
}
