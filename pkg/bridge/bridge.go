// Package bridge is the MCP server that hosts talk to. It offers the tools, prompts and resources
// of any number of upstream servers, beside tools of its own, on stdio or HTTP, in both protocol eras.
//
// Make one with [New], give it servers with [Bridge.Mount], and call [Bridge.ServeStdio] or
// [Bridge.ListenAndServe]. Payloads pass through as bytes: only names, ids and tokens are rewritten.
package bridge

import (
	"cmp"
	"context"
	"fmt"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/phrase"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

const (
	// listWait is how long after the start a list waits for servers that have none cached.
	listWait = 3 * time.Second
	// helloWait is the same for the handshake, the only chance to pass on their instructions.
	helloWait = 250 * time.Millisecond
	// subscriberWait is how long after the start a subscribed host's prompts and resources wait for cached servers.
	// Claude Code subscribes, and begins without any of our tools unless all its lists come within 2 s.
	subscriberWait = time.Second
	// headStart is how long cached servers stay unstarted, so that the first list has the processors to itself.
	headStart = 100 * time.Millisecond
)

// Options configure a bridge. The zero value is usable.
type Options struct {
	// Name and Version are what the bridge calls itself, to hosts and by default to servers.
	Name, Version string
	// Names makes the public names. The default is [FullName].
	Names Namer
	// MaxResultBytes turns a larger result into that call's error. Zero is no limit.
	MaxResultBytes int
	// Lazy lists no upstream tools, and starts no server until it is needed. See [Bridge.AddFinder].
	Lazy bool
	// Log is told of failures and repairs. The default is silence.
	Log *slog.Logger
}

// A Bridge is safe for concurrent use.
type Bridge struct {
	opts Options
	// ctx ends when the bridge is closed, and serving also when a server that must start has failed.
	ctx, serving context.Context
	stop         context.CancelFunc
	stopServing  context.CancelCauseFunc

	mounting sync.Mutex // orders Mount, Unmount and the start
	closing  sync.WaitGroup
	released chan struct{} // closed when the head start is over
	release  func()

	mu           sync.RWMutex
	mounts       []*mount
	natives      []native
	routes       map[string]route // by public name
	started      time.Time
	capabilities wire.Object
	index        *index // nil when it is out of date

	// version counts the changes to the tool list.
	version   atomic.Int64
	listeners listeners
	directory directory
	parked    sync.Map // exchanges by requestState
}

// New returns a bridge with no servers. It starts none before it serves or is started, unless they are called.
func New(opts Options) *Bridge {
	opts.Name, opts.Version = cmp.Or(opts.Name, "mcpkit"), cmp.Or(opts.Version, "dev")
	if opts.Names == nil {
		opts.Names = FullName
	}
	if opts.Log == nil {
		opts.Log = slog.New(slog.DiscardHandler)
	}
	b := &Bridge{opts: opts, routes: map[string]route{}, released: make(chan struct{})}
	b.ctx, b.stop = context.WithCancel(context.Background())
	b.serving, b.stopServing = context.WithCancelCause(b.ctx)
	b.release = sync.OnceFunc(func() { close(b.released) })
	return b
}

// Mount adds a server, or gives new settings to the one of that name.
func (b *Bridge) Mount(config upstream.Config) *upstream.Server {
	config.ClientName, config.ClientVersion = cmp.Or(config.ClientName, b.opts.Name), cmp.Or(config.ClientVersion, b.opts.Version)
	b.mounting.Lock()
	defer b.mounting.Unlock()
	m := b.mount(config.Name)
	if m != nil {
		wasDormant := m.dormant()
		m.onDemand.Store(config.OnDemand)
		m.server().Configure(config)
		if wasDormant && !b.startTime().IsZero() {
			m.start(false)
		}
		return m.server()
	}
	m = &mount{bridge: b, name: config.Name}
	m.onDemand.Store(config.OnDemand)
	m.upstream.Store(upstream.New(config, m))
	b.mu.Lock()
	b.mounts, b.index = append(b.mounts, m), nil
	b.mu.Unlock()
	if b.ctx.Err() != nil {
		m.server().Close()
	} else if !b.startTime().IsZero() {
		m.start(false)
	}
	return m.server()
}

// Unmount withdraws a server at once and stops it. The channel is closed when its processes are gone.
func (b *Bridge) Unmount(name string) <-chan struct{} {
	b.mounting.Lock()
	defer b.mounting.Unlock()
	gone := make(chan struct{})
	m := b.mount(name)
	if m == nil {
		close(gone)
		return gone
	}
	m.remove()
	b.closing.Go(func() {
		defer close(gone)
		m.server().Close()
	})
	return gone
}

// Server returns the mounted server of this name, or an error that suggests another.
func (b *Bridge) Server(name string) (*upstream.Server, error) {
	m, err := b.findMount(name)
	if err != nil {
		return nil, err
	}
	return m.server(), nil
}

// Servers returns the mounted servers, oldest first.
func (b *Bridge) Servers() []*upstream.Server {
	var servers []*upstream.Server
	for _, m := range b.allMounts() {
		servers = append(servers, m.server())
	}
	return servers
}

// Close stops every server, and returns when their processes are gone.
func (b *Bridge) Close() {
	b.stop()
	b.mounting.Lock()
	defer b.mounting.Unlock()
	for _, server := range b.Servers() {
		b.closing.Go(server.Close)
	}
	b.closing.Wait()
}

func (b *Bridge) allMounts() []*mount {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return slices.Clone(b.mounts)
}

func (b *Bridge) mount(name string) *mount {
	b.mu.RLock()
	defer b.mu.RUnlock()
	if i := slices.IndexFunc(b.mounts, func(m *mount) bool { return m.name == name }); i >= 0 {
		return b.mounts[i]
	}
	return nil
}

func (b *Bridge) findMount(name string) (*mount, error) {
	if m := b.mount(name); m != nil {
		return m, nil
	}
	var names []string
	for _, m := range b.allMounts() {
		names = append(names, m.name)
	}
	return nil, fmt.Errorf("no enabled server is named %q%s", name, phrase.Hint(name, names))
}

func (b *Bridge) startTime() time.Time {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.started
}

// Start starts the servers without waiting for a host to say what it can do.
func (b *Bridge) Start() {
	b.release()
	b.start(wire.Split([]byte(anyHostCapabilities)))
}

// start starts the servers, once, and tells them that their client has these capabilities.
func (b *Bridge) start(capabilities wire.Object) {
	if !b.startTime().IsZero() {
		return
	}
	b.mounting.Lock()
	defer b.mounting.Unlock()
	if !b.startTime().IsZero() {
		return
	}
	b.mu.Lock()
	b.started, b.capabilities = time.Now(), capabilities.Without("tasks").Clone() // Tasks are not relayed.
	b.mu.Unlock()
	time.AfterFunc(headStart, b.release)
	for _, m := range b.allMounts() {
		m.start(true)
	}
}

// awaitStart waits until the servers for which needed is true have had their first attempt,
// but no longer than limit after the start.
func (b *Bridge) awaitStart(ctx context.Context, limit time.Duration, needed func(*upstream.Server) bool) {
	ctx, cancel := context.WithDeadline(ctx, b.startTime().Add(limit))
	defer cancel()
	for _, m := range b.allMounts() {
		if tried := m.tried.Load(); tried != nil && ctx.Err() == nil && needed(m.server()) {
			select {
			case <-*tried:
			case <-ctx.Done():
			}
		}
	}
}

func hasNoList(s *upstream.Server) bool {
	_, known := s.Tools()
	return !known
}
