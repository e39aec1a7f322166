package live

import (
	"bytes"
	"context"
	"sync"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/history"
	"github.com/mcpkit/mcpkit/pkg/manager/internal/limits"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A Pool keeps a bridge's servers in step with the registry's entries, and records their calls in the history.
type Pool struct {
	Bridge *bridge.Bridge

	configOf func(registry.Server) bridge.ServerConfig
	recorder *history.Recorder
	// mounted is used only by Reconcile.
	mounted map[string]mounting
	// secretsUsed maps a mounted server's name to the revision of the secrets that it last connected with.
	secretsUsed sync.Map
}

// A mounting is what a server was last mounted with.
type mounting struct {
	entry  []byte
	pin    Stamp
	shared bool
}

// NewPool returns a pool with a new, empty bridge. The function configOf says how to supervise a server.
func NewPool(opts bridge.Options, configOf func(registry.Server) bridge.ServerConfig) *Pool {
	b := bridge.New(opts)
	return &Pool{Bridge: b, configOf: configOf, recorder: history.Record(b, opts.Log), mounted: map[string]mounting{}}
}

// Close stops every server.
func (p *Pool) Close() {
	p.Bridge.Close()
	p.recorder.Flush()
}

// Reconcile mounts the servers that are new, or whose entry or pin has changed, and unmounts those that are not given.
// It returns a channel for each that it unmounted, which is closed when that server has stopped. Calls must not overlap.
func (p *Pool) Reconcile(servers []registry.Server, pins limits.Pins) (stopping []<-chan struct{}) {
	wanted := make(map[string]bool, len(servers))
	var withPayloads []string
	for _, server := range servers {
		wanted[server.Name] = true
		if server.Entry.RecordPayloads {
			withPayloads = append(withPayloads, server.Name)
		}
	}
	p.recorder.KeepPayloadsOf(withPayloads)
	for name := range p.mounted { // Unmounting comes first, since a new server may take over an old one's tool names.
		if !wanted[name] {
			delete(p.mounted, name)
			p.secretsUsed.Delete(name)
			stopping = append(stopping, p.Bridge.Unmount(name))
		}
	}
	for _, server := range servers {
		p.mount(server, mounting{server.JSON, StampOf(pins.Path(server.Name)), server.Entry.Shared})
	}
	return stopping
}

func (p *Pool) mount(server registry.Server, now mounting) {
	was, wasMounted := p.mounted[server.Name]
	if wasMounted && bytes.Equal(was.entry, now.entry) && was.pin.Equal(now.pin) {
		return
	}
	p.mounted[server.Name] = now
	mounted := p.Bridge.Mount(p.config(server))
	if wasMounted && was.shared != now.shared && mounted.State() != upstream.Idle {
		mounted.Restart()
	}
}

// config returns a server's configuration, extended to record which secrets each connection uses. [Pool.ApplySecrets]
// uses that record to restart the server when a secret changes.
func (p *Pool) config(server registry.Server) bridge.ServerConfig {
	config := p.configOf(server)
	endpoint := config.Endpoint
	config.Endpoint = func(ctx context.Context) (upstream.Endpoint, error) {
		store, _ := secret.Load() // A broken store is reported by the connection that needs it.
		p.secretsUsed.Store(server.Name, store.Revision(server.Entry.Variables()...))
		return endpoint(ctx)
	}
	return config
}

// ApplySecrets reconnects those of the servers that a new secret or login may mend, or whose secret has changed.
func (p *Pool) ApplySecrets(servers []registry.Server) {
	store, err := secret.Load()
	if err != nil {
		p.Bridge.Log().Error(err.Error())
		return
	}
	for _, server := range servers {
		mounted, err := p.Bridge.Server(server.Name)
		if err != nil {
			continue
		}
		used, tried := p.secretsUsed.Load(server.Name)
		// A running server is not stopped for a secret that has been removed, as it could not start again.
		changed := tried && used != store.Revision(server.Entry.Variables()...) && len(server.Entry.Unset(store)) == 0
		if state := mounted.State(); state == upstream.NeedsLogin || changed && state != upstream.Idle {
			mounted.Restart()
		}
	}
}
