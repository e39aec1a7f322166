package upstream

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/fault"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// An Owner is what a server is part of. Its methods are called from the server's goroutines.
type Owner interface {
	// Capabilities returns the client capabilities to declare in a legacy handshake.
	Capabilities() wire.Object
	// Publish swaps in a generation of tools. An error keeps the previous one.
	Publish(tools []Tool) error
	// Changed tells that the server's state has changed.
	Changed()
	// Notify and Ask deliver what a server sends that belongs to no request.
	Notify(method string, params wire.Object)
	Ask(ctx context.Context, method string, params wire.Object) (wire.Object, error)
}

// nobody owns a server that stands alone.
type nobody struct{}

func (nobody) Capabilities() wire.Object  { return wire.Object{} }
func (nobody) Publish([]Tool) error       { return nil }
func (nobody) Changed()                   {}
func (nobody) Notify(string, wire.Object) {}
func (nobody) Ask(_ context.Context, method string, _ wire.Object) (wire.Object, error) {
	return wire.Object{}, wire.Errorf(wire.CodeMethodNotFound, "no host is there to answer %s", method)
}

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
	NextRetry   time.Time `json:"nextRetry,omitzero"`
	ConnectedAt time.Time `json:"connectedAt,omitzero"`
	UptimeMs    int64     `json:"uptimeMs"`
	ServerPID   int       `json:"serverPid,omitempty"`
	Tools       int       `json:"tools"`
	Calls       int64     `json:"calls"`
	Failures    int64     `json:"failures"`
	// Warnings name the tools that were repaired or withheld, and a list that could not be taken.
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

// A Server is one supervised MCP server. It is safe for concurrent use.
type Server struct {
	owner           Owner
	config          atomic.Pointer[Config]
	log             logRing
	calls, failures atomic.Int64

	// publishing orders the generations of tools. It is taken before mu, and held while the owner is called.
	publishing sync.Mutex

	mu            sync.Mutex
	state         State
	err, lastErr  error
	since         time.Time // when it connected
	retryAt       time.Time
	run           *run            // nil while nothing supervises it
	lastRun       <-chan struct{} // closed when the latest run has let go of its process
	closed        bool
	link          *link // nil unless connected
	hello         Hello
	catalog       catalog
	listErr       error
	active        int // requests under way
	lastUsed      time.Time
	lastQueued    <-chan struct{} // see call.queue
	logLevel      string
	subscriptions map[string]bool
	lists         map[string][]json.RawMessage // the last prompts and resources
}

var errClosed = errors.New("the server was stopped")

// New returns an idle server that knows its cached tools, if it has any. The owner may be nil.
func New(config Config, owner Owner) *Server {
	if owner == nil {
		owner = nobody{}
	}
	s := &Server{owner: owner, state: Idle, subscriptions: map[string]bool{}, lists: map[string][]json.RawMessage{}}
	s.config.Store(&config)
	s.loadCache()
	return s
}

// Config returns the current settings.
func (s *Server) Config() Config { return *s.config.Load() }

// Configure changes the settings. It reconnects only if the CacheKey differs.
func (s *Server) Configure(config Config) {
	s.publishing.Lock()
	if old := s.config.Swap(&config); old.CacheKey == config.CacheKey {
		s.refilter()
		s.mu.Lock()
		s.run.wake()
		s.mu.Unlock()
	} else {
		s.mu.Lock()
		wasIdle := s.state == Idle
		s.stopLocked()
		s.hello = Hello{}
		clear(s.lists)
		s.mu.Unlock()
		s.withdraw()
		s.loadCache()
		if !wasIdle {
			defer s.Start()
		}
	}
	s.publishing.Unlock()
	s.changed()
}

// Start begins to connect an idle server, and returns at once.
func (s *Server) Start() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.state == Idle {
		s.startLocked()
	}
}

// Restart fails the requests in flight and begins a new connection, with a full budget of retries.
func (s *Server) Restart() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stopLocked()
	s.startLocked()
}

// Connect returns once the server is connected, or with the cause of one failed attempt.
func (s *Server) Connect(ctx context.Context) error {
	_, err := s.connected(ctx)
	return err
}

// Close stops the server for good, and returns when its processes are gone.
func (s *Server) Close() {
	s.mu.Lock()
	s.closed = true
	s.stopLocked()
	done := s.lastRun
	s.mu.Unlock()
	if done != nil {
		<-done
	}
}

// Hello returns the last handshake, which may be a cached one.
func (s *Server) Hello() Hello {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.hello
}

// Status returns the server's live state.
func (s *Server) Status() Status {
	s.mu.Lock()
	defer s.mu.Unlock()
	status := Status{
		State: s.state, Tools: len(s.catalog.visible), Calls: s.calls.Load(), Failures: s.failures.Load(),
		Warnings: append([]string(nil), s.catalog.warnings...),
	}
	if s.err != nil {
		status.Error = s.err.Error()
		status.Cause, status.Fix = fault.Split(s.err)
	}
	if s.lastErr != nil {
		status.LastError = s.lastErr.Error()
	}
	if s.listErr != nil {
		status.Warnings = append(status.Warnings, s.listErr.Error()+"; the previous tools stay listed")
	}
	if s.state == Retrying {
		status.NextRetry = s.retryAt
	}
	if s.link != nil {
		status.ConnectedAt, status.UptimeMs, status.ServerPID = s.since, time.Since(s.since).Milliseconds(), s.link.pid
	}
	return status
}

func (s *Server) changed() {
	s.owner.Changed()
	if onChange := s.config.Load().OnChange; onChange != nil {
		onChange(s)
	}
}
