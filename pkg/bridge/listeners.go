package bridge

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	// announceDelay gathers a burst of changes into one notice, since each makes hosts list everything.
	announceDelay = 10 * time.Millisecond
	// relistWait is how long a result waits for its host to list the tools that it changed.
	relistWait = 250 * time.Millisecond
	// listIntakeTime lets the host process the new list before it gets the result and builds its next model request.
	listIntakeTime = 25 * time.Millisecond
)

// A listener receives the notices that belong to no request, such as list_changed. It is a legacy host, or one subscription
// of a modern host.
type listener struct {
	host         *host
	out          sink
	subscription json.RawMessage // the id of a modern one
	kinds        []string        // of the lists that it follows
	// resources holds the public URI of each resource that it follows. It is guarded by listeners.mu.
	resources map[resource]string
}

// A hostMemory is what we remember of one conversation. Modern HTTP hosts have no session by which to tell them apart, so
// they share one.
type hostMemory struct {
	id           string // empty if it is shared
	instructions instructionState
	lastRuns     lastRuns
	latestApp    atomic.Pointer[listing] // the server whose app it has opened last

	// Guarded by listeners.mu.
	listed   int64         // the version of the tool list
	relisted chan struct{} // closed and dropped when listed grows
}

func newHostMemory() *hostMemory { return &hostMemory{id: rand.Text()} }

func (m *hostMemory) isShared() bool { return m.id == "" }

// listeners holds a view's listeners, and the kinds of list whose change is yet to be announced.
type listeners struct {
	sending sync.Mutex // held from taking the due notices until they are out

	mu  sync.Mutex
	all map[*listener]bool
	due []string
}

func (ls *listeners) add(l *listener) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if ls.all == nil {
		ls.all = map[*listener]bool{}
	}
	ls.all[l] = true
}

func (ls *listeners) matching(match func(*listener) bool) []*listener {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	return slices.DeleteFunc(slices.Collect(maps.Keys(ls.all)), func(l *listener) bool { return !match(l) })
}

// follows reports whether the host with this memory is told when a kind of list changes.
func (ls *listeners) follows(m *hostMemory, kind string) bool {
	return len(ls.matching(func(l *listener) bool { return l.host.memory == m && slices.Contains(l.kinds, kind) })) > 0
}

func (l *listener) notify(method string, params wire.Object) {
	if l.subscription != nil {
		params = wire.WithMeta(params, params.Child("_meta").With(wire.MetaSubscription, l.subscription))
	} else if !l.host.ready.isSet() {
		return // It has yet to list anything.
	}
	l.out.send(wire.Message{Method: method, Params: params})
}

// announce schedules a notice to the hosts that a kind of list has changed. It does not block.
func (ls *listeners) announce(kind string) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if len(ls.due) == 0 {
		time.AfterFunc(announceDelay, ls.flush)
	}
	if !slices.Contains(ls.due, kind) {
		ls.due = append(ls.due, kind)
	}
}

// flush sends the notices that are due.
func (ls *listeners) flush() {
	ls.sending.Lock()
	defer ls.sending.Unlock()
	ls.mu.Lock()
	due := ls.due
	ls.due = nil
	ls.mu.Unlock()
	for _, kind := range due {
		for _, l := range ls.matching(func(l *listener) bool { return slices.Contains(l.kinds, kind) }) {
			l.notify("notifications/"+kind+"/list_changed", wire.Object{})
		}
	}
}

func (ls *listeners) legacyHosts() (hosts []*host) {
	for _, l := range ls.matching(func(l *listener) bool { return l.subscription == nil }) {
		hosts = append(hosts, l.host)
	}
	return hosts
}

// noteListed records that a host has fetched this version of the tool list.
func (ls *listeners) noteListed(m *hostMemory, version int64) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	if m.listed = max(m.listed, version); m.relisted != nil {
		close(m.relisted)
		m.relisted = nil
	}
}

// awaitRelist announces the changed tools now, and gives the host a moment to list them. Hosts build
// their next model request as soon as a result arrives, and would do it with the old tools.
func (ls *listeners) awaitRelist(m *hostMemory, version int64) {
	ls.flush()
	if !ls.follows(m, "tools") {
		return
	}
	for timeout := time.After(relistWait); ; {
		ls.mu.Lock()
		if m.relisted == nil {
			m.relisted = make(chan struct{})
		}
		current, relisted := m.listed >= version, m.relisted
		ls.mu.Unlock()
		if current {
			time.Sleep(listIntakeTime)
			return
		}
		select {
		case <-relisted:
		case <-timeout:
			return
		}
	}
}

var listKinds = []string{"tools", "prompts", "resources"}

// legacyListener returns the host's listener, and makes it on first use.
func (h *host) legacyListener() *listener {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.listener == nil {
		h.listener = &listener{host: h, out: h.out, kinds: listKinds}
		if !h.closed {
			h.view.listeners.add(h.listener)
		}
	}
	return h.listener
}
