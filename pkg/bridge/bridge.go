package bridge

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/mcpkit/mcpkit/pkg/serverlog"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Options configure a bridge. The zero value is usable.
type Options struct {
	// Name and Version are what the bridge calls itself, to hosts and by default to servers.
	Name, Version string
	// Log is told of failures and repairs. The default is silence.
	Log *slog.Logger
}

// A Bridge is a pool of servers, which hosts reach through any number of [View]s. It is safe for concurrent use.
type Bridge struct {
	opts Options
	// ctx ends when the bridge is closed, and serving also when a server that must start has failed.
	ctx, serving context.Context
	stop         context.CancelFunc
	stopServing  context.CancelCauseFunc

	mounting sync.Mutex // orders the decisions to start and stop servers
	closing  sync.WaitGroup

	mu           sync.RWMutex // also guards what each view lists
	mounts       []*mount
	views        []*View
	interceptors []Interceptor

	logs atomic.Pointer[serverlog.Saver] // nil unless [Bridge.SaveLogs] was called

	// hurried is set once whoever started this process has told it to end, and may soon kill it.
	hurried atomic.Bool
	// catchUp is the function of [Bridge.BeforeRequests].
	catchUp atomic.Pointer[func()]
	// unread counts the bytes that wait for hosts to read them.
	unread atomic.Int64
	// callPath leads through the interceptors to the server. It is nil while there are none.
	callPath atomic.Pointer[callHandler]
}

// New returns a bridge with no servers and no views. A server starts when it is called, or when a view that shows it is served.
func New(opts Options) *Bridge {
	opts.Name, opts.Version = cmp.Or(opts.Name, "mcpkit"), cmp.Or(opts.Version, "dev")
	if opts.Log == nil {
		opts.Log = slog.New(slog.DiscardHandler)
	}
	b := &Bridge{opts: opts}
	b.ctx, b.stop = context.WithCancel(context.Background())
	b.serving, b.stopServing = context.WithCancelCause(b.ctx)
	return b
}

// Mount adds a server, or gives new settings to the one of that name.
func (b *Bridge) Mount(config ServerConfig) *upstream.Server {
	config.ClientName = cmp.Or(config.ClientName, b.opts.Name)
	config.ClientVersion = cmp.Or(config.ClientVersion, b.opts.Version)
	b.mounting.Lock()
	defer b.mounting.Unlock()
	m := b.mount(config.Name)
	if m == nil {
		m = b.addMount(config)
		if logs := b.logs.Load(); logs != nil {
			m.server().OnLog(logs.Logged)
		}
	} else {
		m.config.Store(&config)
		m.server().Configure(config.Config)
	}
	if b.ctx.Err() != nil {
		m.server().Close()
	}
	m.reconcile()
	b.retryConflicts(m)
	return m.server()
}

func (b *Bridge) addMount(config ServerConfig) *mount {
	m := &mount{bridge: b, name: config.Name}
	m.instances.first.mount = m
	m.config.Store(&config)
	m.upstream.Store(upstream.New(config.Config, m))
	b.mu.Lock()
	b.mounts = append(b.mounts, m)
	b.mu.Unlock()
	m.Changed()
	m.loadCacheUnlessAwaitingHost()
	return m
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
	b.retryConflicts(nil)
	b.closing.Go(func() {
		defer close(gone)
		m.server().Close()
	})
	return gone
}

// Server returns the mounted server of this name, or an error that suggests another.
func (b *Bridge) Server(name string) (*upstream.Server, error) {
	if m := b.mount(name); m != nil {
		return m.server(), nil
	}
	var names []string
	for _, m := range b.allMounts() {
		names = append(names, m.name)
	}
	return nil, unknownServer(name, names)
}

// Servers returns the mounted servers, oldest first.
func (b *Bridge) Servers() []*upstream.Server {
	var servers []*upstream.Server
	for _, m := range b.allMounts() {
		servers = append(servers, m.server())
	}
	return servers
}

// Log returns the logger of the bridge's [Options].
func (b *Bridge) Log() *slog.Logger { return b.opts.Log }

// Hurry says that this process has been told to end and may soon be killed.
// [Bridge.Close] then gives the servers less time to save their state.
func (b *Bridge) Hurry() { b.hurried.Store(true) }

// SaveLogs keeps the logs of the servers that are mounted from now on, so that they outlive this process.
// The group is as for [serverlog.Read].
func (b *Bridge) SaveLogs(group string) { b.logs.Store(&serverlog.Saver{Group: group}) }

// Close stops every server, and returns when their processes are gone.
func (b *Bridge) Close() {
	b.stop()
	b.mounting.Lock()
	defer b.mounting.Unlock()
	for _, server := range b.Servers() {
		if b.hurried.Load() {
			server.Hurry()
		}
		b.closing.Go(server.Close)
	}
	b.closing.Wait()
	if logs := b.logs.Load(); logs != nil {
		logs.Flush()
	}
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
