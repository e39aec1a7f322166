package upstream

import (
	"context"
	"encoding/json"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	maxTools     = 10_000
	maxListItems = 100_000
	maxListBytes = 4 * wire.MaxMessageBytes
	// relistGap keeps a server that announces a change with every list from keeping us busy.
	relistGap = 50 * time.Millisecond
)

// A lister fetches the tool list again, one fetch at a time. It is guarded by link.mu.
type lister struct {
	changes int           // how often a list was asked for
	busy    bool          // a fetch is under way, or the first one is still to come
	next    chan struct{} // closed when the fetch that is still to start is done
	latest  chan struct{} // the same for the last one asked for
	empty   int           // distrusted lists in a row
	once    sync.Once

	announced atomic.Bool // the server itself said so, which hosts are told whatever the list holds
}

// relist asks for a fetch that starts after this moment.
func (l *link) relist() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.lister.changes++
	if l.lister.next == nil {
		l.lister.next = make(chan struct{})
		l.lister.latest = l.lister.next
	}
	if !l.lister.busy {
		l.lister.busy = true
		go l.drainRelists()
	}
}

// startLister serves the changes that were announced during the handshake, and later ones.
func (l *link) startLister() { l.lister.once.Do(func() { go l.drainRelists() }) }

func (l *link) drainRelists() {
	for first := true; ; first = false {
		l.mu.Lock()
		done := l.lister.next
		l.lister.next, l.lister.busy = nil, done != nil
		l.mu.Unlock()
		if done == nil {
			return
		}
		if !first {
			sleep(l.ctx, relistGap)
		}
		ctx, cancel := l.server.startContext(l.ctx)
		announced := l.lister.announced.Swap(false)
		if err := l.refreshTools(ctx); l.ctx.Err() == nil {
			if announced && err == nil {
				l.server.owner.Notify("notifications/tools/list_changed", wire.Object{})
			}
			l.server.update(l.run, func() { l.server.listErr = l.server.log.mask(err) })
		}
		cancel()
		close(done)
	}
}

func (l *link) toolChanges() int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.lister.changes
}

// listAfter returns what to wait for if a list has been asked for since toolChanges gave before, or else nil.
func (l *link) listAfter(before int) <-chan struct{} {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.lister.changes == before {
		return nil
	}
	return l.lister.latest
}

// refreshTools fetches the tools and swaps them in as one generation.
func (l *link) refreshTools(ctx context.Context) error {
	var definitions []json.RawMessage
	if l.hello.Offers("tools") {
		var err error
		if definitions, err = l.listPages(ctx, "tools/list", "tools", maxTools); err != nil {
			return l.server.log.explain(err, "listing its tools failed")
		}
	}
	if len(definitions) == 0 && l.server.config.Load().DistrustEmptyList {
		l.lister.empty++ // Fetches do not overlap.
		time.AfterFunc(Backoff{InitialDelay: time.Second, MaxDelay: 15 * time.Second}.delay(l.lister.empty), l.relist)
		return nil
	}
	l.lister.empty = 0
	if edit := l.server.config.Load().EditList; edit != nil {
		definitions = edit(definitions)
	}
	return l.server.install(l, definitions)
}

func (l *link) listPages(ctx context.Context, method, key string, limit int) ([]json.RawMessage, error) {
	var items []json.RawMessage
	var params wire.Object
	for size, seen := 0, map[string]bool{}; ; {
		page, err := l.request(ctx, method, params)
		if err != nil {
			return nil, err
		}
		list := page.Get(key)
		if list == nil || list[0] != '[' && list[0] != 'n' {
			return nil, fmt.Errorf("the answer has no list of %s: %.300s", key, page.Bytes())
		}
		items, size = append(items, wire.Elements(list)...), size+page.Size()
		cursor := page.Text("nextCursor")
		switch {
		case len(items) > limit || len(seen) > limit:
			return nil, finalError{fmt.Errorf("it has more than the limit of %d %s", limit, key), Failed}
		case size > maxListBytes:
			return nil, finalError{fmt.Errorf("its %s take more than the limit of %d MiB", key, maxListBytes>>20), Failed}
		case cursor == "":
			return items, nil
		case seen[cursor]:
			return nil, fmt.Errorf("its pages of %s go round in a circle", key)
		}
		seen[cursor] = true
		params = wire.Object{}.With("cursor", page.Get("nextCursor"))
	}
}
