package bridge

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// ViewOptions say what a view shows. The zero value shows every server under its [FullName].
type ViewOptions struct {
	// Server makes a direct view: this one server as if the host had mounted it itself, with its own
	// names, instructions and capabilities. It may be mounted later. Names is then ignored.
	Server string
	// Missing, if set, is asked at each handshake of a direct view for a reason why its server
	// cannot be served, such as a missing entry or command. The handshake fails with that error.
	Missing func() error

	// Names makes the public names. The default is [FullName].
	Names Namer
	// Lazy starts no server until it is needed. A lazy merged view also lists no server's tools: see [View.AddFinder].
	Lazy bool
	// MaxResultBytes has a larger result saved to a file, and the host gets its start and the path. Zero is no limit.
	MaxResultBytes int
	// ReportRuns is for a view whose hosts are other bridges. They are sent [upstream.RunNotice], and
	// not the text that tells a model of a restart, so that they can tell each of their own hosts.
	// Their lists of tools also carry the server's ttlMs.
	ReportRuns bool
}

// A View is what hosts see of a bridge's servers. It is safe for concurrent use.
type View struct {
	bridge *Bridge
	opts   ViewOptions
	parent *View           // the merged view that made this one in [View.Direct], or nil
	ctx    context.Context // ends when the view or its bridge is closed
	cancel context.CancelFunc

	manyHosts atomic.Bool               // it was started by [View.Start], and not by one host
	started   atomic.Pointer[time.Time] // nil until it is served
	listed    latch

	// Guarded by bridge.mu.
	capabilities wire.Object      // what its hosts can do; absent until it starts
	clientInfo   wire.Object      // of the host that has started it, if one has
	directViews  map[string]*View // by server; see [View.Direct]
	hide         func(server string) bool
	unlisted     func(server, tool string) bool
	ownTools     []ownTool
	finder       *Finder
	listings     map[*mount]*listing // of the servers that it shows
	routes       map[string]route    // by public name
	index        *index              // nil when it is out of date

	client atomic.Pointer[Client] // nil unless [View.SetClient] was called

	// version counts the changes to the tool list.
	version   atomic.Int64
	listeners listeners
	directory directory
	parked    sync.Map // requests by requestState
}

// NewView returns a view of the bridge's servers, with no tool of its own.
// Each view has its own names, own tools and hidden servers.
func (b *Bridge) NewView(opts ViewOptions) *View {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.newViewLocked(opts, nil)
}

func (b *Bridge) newViewLocked(opts ViewOptions, parent *View) *View {
	if opts.Server != "" {
		opts.Names = RawName
	} else if opts.Names == nil {
		opts.Names = FullName
	}
	v := &View{
		bridge: b, opts: opts, parent: parent, directViews: map[string]*View{}, listed: newLatch(),
		listings: map[*mount]*listing{}, routes: map[string]route{},
	}
	v.ctx, v.cancel = context.WithCancel(b.serving)
	b.views = append(b.views, v)
	for _, m := range b.mounts {
		v.relistLocked(m)
	}
	return v
}

// Direct returns the direct view of a server that v shows, or an error that suggests another name.
// The direct view has v's other options, and hides its server whenever v does.
func (v *View) Direct(server string) (*View, error) {
	if _, err := v.findListing(server); err != nil {
		return nil, err
	}
	if v.direct() {
		return v, nil
	}
	v.bridge.mu.Lock()
	defer v.bridge.mu.Unlock()
	if v.directViews[server] == nil {
		opts := v.opts
		opts.Server = server
		v.directViews[server] = v.bridge.newViewLocked(opts, v)
	}
	return v.directViews[server], nil
}

// Start starts the view's servers for any number of hosts, without waiting for one to say what it can do.
// The servers are told that their client can answer every kind of question.
func (v *View) Start() {
	v.manyHosts.Store(true)
	v.start(wire.Split([]byte(upstream.AnyHostCapabilities)))
}

// startFor starts the view for the host that has made the first request.
func (v *View) startFor(clientInfo, capabilities wire.Object) {
	if v.started.Load() != nil {
		return
	}
	v.bridge.mu.Lock()
	if clientInfo.IsObject() && !v.clientInfo.Present() {
		v.clientInfo = clientInfo.Clone()
	}
	v.bridge.mu.Unlock()
	v.start(capabilities)
}

// Bridge returns the bridge whose servers the view shows.
func (v *View) Bridge() *Bridge { return v.bridge }

// HostName returns the name that the host which has started the view gave itself, or "" if none has.
func (v *View) HostName() string {
	v.bridge.mu.Lock()
	defer v.bridge.mu.Unlock()
	return v.clientInfo.Text("name")
}

// Done returns a channel that is closed when the view can no longer be served.
func (v *View) Done() <-chan struct{} { return v.ctx.Done() }

// Err returns the failure of a server with [StartRequired], if that is what has ended the serving.
func (v *View) Err() error { return v.bridge.failure() }

// Close stops serving the view and its direct views. It leaves the servers to [Bridge.Close].
func (v *View) Close() {
	v.cancel()
	b := v.bridge
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, direct := range v.directViews {
		direct.cancel()
	}
	b.views = slices.DeleteFunc(b.views, func(other *View) bool { return other == v || other.parent == v })
}

// Hide keeps the view from listing, finding, calling or starting the servers for which hidden is
// true. Call it again when the answer changes. It is asked under a lock, so it must not use the bridge.
func (v *View) Hide(hidden func(server string) bool) {
	b := v.bridge
	b.mounting.Lock()
	defer b.mounting.Unlock()
	b.mu.Lock()
	v.hide = hidden
	b.mu.Unlock()
	for _, m := range b.allMounts() {
		m.reconcile()
	}
	b.retryConflicts(nil)
}

// AllowUnlisted says which tools hosts may call though their server does not list them. Filters still
// apply. Until it is called, a merged view allows none. A direct view leaves it to the server to
// say what it does not know, except for the names of the own tools of the view that it was made from.
func (v *View) AllowUnlisted(allowed func(server, tool string) bool) {
	v.bridge.mu.Lock()
	defer v.bridge.mu.Unlock()
	v.unlisted = allowed
}

// takesUnlisted reports whether a name that the server has not listed is sent to it all the same.
func (l *listing) takesUnlisted(tool string) bool {
	l.bridge.mu.RLock()
	allowed, parent := l.view.unlisted, l.view.parent
	isOurs := parent != nil && parent.routes[tool].own != nil
	l.bridge.mu.RUnlock()
	if l.server().Withheld(tool) != nil {
		return false
	}
	if allowed != nil {
		return allowed(l.name, tool)
	}
	return l.view.direct() && !isOurs
}

// Listed returns a channel that is closed once a host has been sent the view's whole tool list.
func (v *View) Listed() <-chan struct{} { return v.listed.done }

// AwaitRelist gives each host that follows the view's tools a moment to fetch their latest list.
func (v *View) AwaitRelist() {
	for _, l := range v.listeners.matching(func(*listener) bool { return true }) {
		v.listeners.awaitRelist(l.host.memory, v.version.Load())
	}
}

func (v *View) direct() bool { return v.opts.Server != "" }

// listsOnlyOwnTools reports whether the view leaves all servers' tools to the finder.
func (v *View) listsOnlyOwnTools() bool { return v.opts.Lazy && !v.direct() }

func (v *View) showsLocked(server string) bool {
	if v.direct() && v.opts.Server != server || v.hide != nil && v.hide(server) {
		return false
	}
	return v.parent == nil || v.parent.showsLocked(server)
}

// shown returns the listings of the view's servers, oldest first.
func (v *View) shown() []*listing {
	v.bridge.mu.RLock()
	defer v.bridge.mu.RUnlock()
	return v.shownLocked()
}

func (v *View) shownLocked() []*listing {
	var shown []*listing
	for _, m := range v.bridge.mounts {
		if l := v.listings[m]; l != nil {
			shown = append(shown, l)
		}
	}
	return shown
}

// listingOf returns nil unless the view shows the server.
func (v *View) listingOf(m *mount) *listing {
	v.bridge.mu.RLock()
	defer v.bridge.mu.RUnlock()
	return v.listings[m]
}

// findListing returns the listing of the named server, or an error that suggests another.
func (v *View) findListing(name string) (*listing, error) {
	var names []string
	for _, l := range v.shown() {
		if l.name == name {
			return l, nil
		}
		names = append(names, l.name)
	}
	return nil, unknownServer(name, names)
}

func unknownServer(name string, known []string) error {
	return fmt.Errorf("no enabled server is named %q%s", name, report.Hint(name, known))
}

// A latch tells any number of waiters that something has happened.
type latch struct {
	done chan struct{}
	set  func()
}

func newLatch() latch {
	done := make(chan struct{})
	return latch{done, sync.OnceFunc(func() { close(done) })}
}

func (l latch) isSet() bool {
	select {
	case <-l.done:
		return true
	default:
		return false
	}
}
