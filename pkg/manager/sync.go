package manager

import (
	"bytes"
	"errors"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Registry returns the registry, which must not be edited. If the file has changed, it is read
// again and the bridge is made equal to it. If it is broken, the bridge stays as it was.
func (m *Manager) Registry() (*registry.File, error) {
	file, _, err := m.sync(false)
	return file, err
}

// sync is [Manager.Registry] that can be forced to read the file. It also returns a channel
// for each server that it removed, which is closed when that has stopped.
func (m *Manager) sync(force bool) (file *registry.File, gone []<-chan struct{}, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	now := stampOf(m.path)
	isFirst := m.file == nil && m.fileErr == nil
	if force || isFirst || !now.equal(m.stamp) {
		m.stamp = now
		gone = m.loadLocked()
	}
	if m.fileErr != nil {
		return nil, nil, m.fileErr
	}
	return m.file, gone, nil
}

func (m *Manager) loadLocked() (gone []<-chan struct{}) {
	m.baselines.Store(new(findBaselineDir(m.path)))
	file, err := registry.Load(m.path)
	// A misspelt "mcpServers" is valid JSON, but would take down every host's entry as surely as a missing comma.
	if err == nil && m.direct != "" && file.HasOnlyMisplacedServers() {
		err = errors.New(file.Warnings[0])
	}
	if err != nil && (m.fileErr == nil || err.Error() != m.fileErr.Error()) {
		m.opts.Log.Error(err.Error())
	}
	m.fileErr = err
	switch {
	case err == nil:
		file.KeepAsLastGood()
		m.takeOverPins(file)
	case m.file == nil && m.direct != "":
		file = m.loadLastGood()
	default:
		file = m.file // A pin may have changed, even so.
	}
	if file == nil {
		return nil
	}
	if m.file == nil || !slices.Equal(file.Warnings, m.file.Warnings) {
		m.warn(file.Warnings...)
	}
	m.file = file
	return m.reconcileLocked()
}

func (m *Manager) loadLastGood() *registry.File {
	file, err := registry.LoadLastGood(m.path)
	if err != nil {
		return nil
	}
	path, _ := registry.LastGoodPath(m.group())
	m.warn("the registry is broken, so its last good copy is used until it is mended: " + path)
	return file
}

// A mounting is what a server was last mounted with.
type mounting struct {
	entry  []byte
	pin    stamp
	shared bool
}

// reconcileLocked mounts the servers that should be served, and unmounts the others.
func (m *Manager) reconcileLocked() (gone []<-chan struct{}) {
	m.hidden.learn(m.file.Servers)
	m.recordPayloadsLocked()
	servers := slices.DeleteFunc(m.oursLocked(), func(s registry.Server) bool { return !s.Entry.Enabled || m.hidden.hides(s) })
	wanted := make(map[string]bool, len(servers))
	for _, server := range servers {
		wanted[server.Name] = true
	}
	for name := range m.mounted { // These go first, since a new server may take over an old one's tool names.
		if !wanted[name] {
			delete(m.mounted, name)
			m.secretsUsed.Delete(name)
			gone = append(gone, m.bridge.Unmount(name))
		}
	}
	m.mountLocked(servers)
	return gone
}

// mountLocked mounts the servers that are new or have changed, in their order.
func (m *Manager) mountLocked(servers []registry.Server) {
	var configs []upstream.Config
	resharing := map[string]bool{}
	for _, server := range servers {
		was, wasMounted := m.mounted[server.Name]
		now := mounting{server.JSON, stampOf(m.baselinePath(server.Name)), server.Entry.Shared}
		m.mounted[server.Name] = now
		switch {
		case !wasMounted:
			configs = append(configs, upstream.Preload(m.mountedConfigOf(server)))
		case !bytes.Equal(was.entry, now.entry) || !was.pin.equal(now.pin):
			configs = append(configs, m.mountedConfigOf(server))
			resharing[server.Name] = was.shared != now.shared
		}
	}
	for _, config := range configs {
		mounted := m.bridge.Mount(config)
		if resharing[config.Name] && mounted.Status().State != upstream.Idle {
			mounted.Restart()
		}
	}
}
