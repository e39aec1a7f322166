package upstream

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// An Owner is what a server is part of. Its methods are called from the server's goroutines.
type Owner interface {
	// Capabilities returns the client capabilities to declare in a legacy handshake.
	Capabilities() wire.Object
	// ClientInfo returns the clientInfo to give the server. If it is absent, the config's ClientName is used.
	ClientInfo() wire.Object
	// Roots answers a legacy server's roots/list. To treat that like any other question,
	// and so put it to the host whose call is in flight, it calls askCaller.
	Roots(ctx context.Context, askCaller func() (wire.Object, error)) (wire.Object, error)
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

func (nobody) Capabilities() wire.Object { return wire.Object{} }
func (nobody) ClientInfo() wire.Object   { return wire.Object{} }
func (nobody) Roots(_ context.Context, askCaller func() (wire.Object, error)) (wire.Object, error) {
	return askCaller()
}
func (nobody) Publish([]Tool) error       { return nil }
func (nobody) Changed()                   {}
func (nobody) Notify(string, wire.Object) {}
func (nobody) Ask(_ context.Context, method string, _ wire.Object) (wire.Object, error) {
	return wire.Object{}, wire.Errorf(wire.CodeMethodNotFound, "no host is there to answer %s", method)
}

// A Server is one supervised MCP server. It is safe for concurrent use.
type Server struct {
	owner           Owner
	original        *Server // nil unless it is a copy
	config          atomic.Pointer[Config]
	tracer          atomic.Pointer[Tracer]
	catalog         atomic.Pointer[catalog]
	log             logRing
	calls, failures atomic.Int64
	// hurried ends when processes are to get no time to save.
	hurried context.Context
	hurry   context.CancelFunc

	// publishing orders the generations of tools, and is held while the owner is given one.
	publishing sync.Mutex

	mu           sync.Mutex
	state        State
	err, lastErr error
	lastErrAt    time.Time
	crashed      bool      // see Status.Crashed
	since        time.Time // when it connected
	retryAt      time.Time
	notBefore    time.Time       // the end of the pause that the server has asked for
	supervisor   *supervisor     // nil while the server is idle or has failed
	gone         <-chan struct{} // closed when the latest supervisor has let go of its process
	closed       bool
	copies       []*Server
	link         *link     // nil unless connected
	endpoint     *Endpoint // of the latest link, kept only if there is no CacheKey to compare

	hello      Hello
	heardHello bool // it came from the server, and not from the cache
	cache      cacheState
	listErr    error
	offers     map[string]offerList // by their kind's key
	warnings   map[string]string    // by subject

	active        int // calls under way
	lastUsed      time.Time
	lastQueued    <-chan struct{} // see call.queue
	logLevel      string
	subscriptions map[string]bool
}

// New returns an idle server with no lists; see [Server.LoadCache]. The owner may be nil.
func New(config Config, owner Owner) *Server {
	if owner == nil {
		owner = nobody{}
	}
	s := &Server{owner: owner, state: Idle, subscriptions: map[string]bool{}, offers: map[string]offerList{}, warnings: map[string]string{}}
	s.hurried, s.hurry = context.WithCancel(context.Background())
	s.config.Store(&config)
	s.catalog.Store(&catalog{})
	return s
}

// Config returns the current settings.
func (s *Server) Config() Config { return *s.config.Load() }

// Configure changes the settings. It reconnects only if the CacheKey differs or, with none, if the
// endpoint does; its functions are not compared. A server that is idle stays so.
func (s *Server) Configure(config Config) {
	moved := config.CacheKey == "" && s.hasOtherEndpoint(config)
	s.publishing.Lock()
	old, restart := s.config.Swap(&config), false
	if moved || old.CacheKey != config.CacheKey {
		restart = s.forgetConnection()
		defer s.stopCopies()
	} else {
		s.refilter(s.catalog.Load())
		s.mu.Lock()
		s.supervisor.wake()
		s.mu.Unlock()
	}
	s.publishing.Unlock()
	s.configureCopies()
	if restart {
		s.Start()
	}
	s.changed()
}

// forgetConnection stops the server, takes the lists of its new settings from the cache, and reports
// whether it was in use. It needs s.publishing.
func (s *Server) forgetConnection() (wasInUse bool) {
	s.mu.Lock()
	wasInUse = s.state != Idle
	s.stopLocked()
	s.hello, s.heardHello, s.endpoint = Hello{}, false, nil
	clear(s.offers)
	clear(s.warnings)
	s.mu.Unlock()
	outdated := *s.catalog.Load()
	switch {
	case s.loadSlot(s.slot()):
	case wasInUse:
		s.withdraw()
	default: // Nothing is about to list the tools, so the old ones stand in until something does.
		outdated.known = false
		s.refilter(&outdated)
	}
	return wasInUse
}

func (s *Server) noteEndpoint(endpoint Endpoint) {
	s.log.begin(endpoint)
	if s.config.Load().CacheKey == "" {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.endpoint = &endpoint
	}
}

// hasOtherEndpoint reports whether the config leads elsewhere than the latest link did.
func (s *Server) hasOtherEndpoint(config Config) bool {
	s.mu.Lock()
	last, state := s.endpoint, s.state
	s.mu.Unlock()
	if last == nil && state == Idle {
		return false
	}
	ctx, cancel := context.WithTimeout(context.Background(), inquiryTimeout)
	defer cancel()
	next, err := config.Endpoint(ctx)
	return err == nil && (last == nil || last.identity() != next.identity())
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
	s.stopCopies()
	s.mu.Lock()
	defer s.mu.Unlock()
	s.stopLocked()
	s.startLocked()
}

// Stop fails the requests in flight and makes the server idle. Its lists stay, and its process ends in the background.
func (s *Server) Stop() {
	s.stopCopies()
	s.mu.Lock()
	s.stopLocked()
	s.mu.Unlock()
	s.changed()
}

// Hurry cuts short the time that the server's processes get to save when they are stopped, now or later.
// It is for a program that is itself being ended.
func (s *Server) Hurry() { s.hurry() }

// Connect returns once the server is connected, or with the cause of one failed attempt.
// Like any other use, it gives a server that has failed one more.
func (s *Server) Connect(ctx context.Context) error {
	_, err := s.connected(ctx)
	return err
}

// Close stops the server for good, and returns when its processes are gone.
func (s *Server) Close() {
	s.mu.Lock()
	s.closed = true
	s.stopLocked()
	done := s.gone
	s.mu.Unlock()
	var copies sync.WaitGroup
	for _, c := range s.Copies() {
		copies.Go(c.Close)
	}
	if done != nil {
		<-done
	}
	copies.Wait()
	s.leaveOriginal()
}

// Hello returns the last handshake, which may be a cached one.
func (s *Server) Hello() Hello {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.hello
}

func (s *Server) liveLink() *link {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.link
}

func (s *Server) isBusy() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.active > 0
}

func (s *Server) changed() {
	s.owner.Changed()
	if onChange := s.config.Load().OnChange; onChange != nil {
		onChange(s)
	}
}
