package upstream

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	maxTools     = 10_000
	maxToolBytes = 4 * wire.MaxMessageBytes
	maxPages     = 10_000
	// manyPages is how many pages make a list that runs out of time endless, and not just slow.
	manyPages = 20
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

// relist asks for a fetch that starts after this moment, and returns a channel that is closed when that is done.
func (l *link) relist() <-chan struct{} {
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
	return l.lister.latest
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
			l.supervisor.update(func() { l.server.listErr = l.server.log.mask(err) })
		}
		cancel()
		close(done)
	}
}

// listAfter returns what to wait for if a list has been asked for since the count of changes was before, or else nil.
func (l *link) listAfter(before int) <-chan struct{} {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.lister.changes == before {
		return nil
	}
	return l.lister.latest
}

// fetchTools also asks a server that has declared nothing to offer. It may only have forgotten to,
// and DeepSeek Harness would list its tools all the same.
func (l *link) fetchTools(ctx context.Context) ([]json.RawMessage, error) {
	switch {
	case l.hello.Offers("tools"):
		return l.listPages(ctx, "tools/list", "tools", maxTools, maxToolBytes)
	case l.hello.Offers("prompts"), l.hello.Offers("resources"):
		return nil, nil
	}
	ctx, cancel := context.WithTimeout(ctx, inquiryTimeout)
	defer cancel()
	definitions, _ := l.listPages(ctx, "tools/list", "tools", maxTools, maxToolBytes) // It promised none, so a refusal is no fault.
	return definitions, nil
}

// refreshTools fetches the tools and swaps them in as one generation.
func (l *link) refreshTools(ctx context.Context) error {
	definitions, err := l.fetchTools(ctx)
	if err != nil {
		return l.server.log.explain(during(err, ErrListing))
	}
	if len(definitions) == 0 && l.server.config.Load().DistrustEmptyList {
		l.lister.empty++ // No lock is needed, as only one fetch runs at a time.
		time.AfterFunc(Backoff{InitialDelay: time.Second, MaxDelay: 15 * time.Second}.delay(l.lister.empty), func() { l.relist() })
		return nil
	}
	l.lister.empty = 0
	return l.server.install(l, definitions)
}

// errEndless marks a list that has passed a limit.
var errEndless = errors.New("the list does not end")

func tooLong(format string, args ...any) error {
	return finalError{marked(fmt.Errorf(format, args...), errEndless), Failed}
}

func (l *link) listPages(ctx context.Context, method, key string, limit, byteLimit int) ([]json.RawMessage, error) {
	var items []json.RawMessage
	var params wire.Object
	for size, seen := 0, map[string]bool{}; ; {
		page, err := l.fetch(ctx, method, params)
		if err != nil && ctx.Err() != nil && len(seen) >= manyPages {
			return nil, tooLong("its pages of %s had not ended when the time was up", key)
		} else if err != nil {
			return nil, err
		}
		list := page.Get(key)
		if list == nil || list[0] != '[' && list[0] != 'n' {
			return nil, fmt.Errorf("the answer has no list of %s: %.300s", key, page.Bytes())
		}
		items, size = append(items, wire.Elements(list)...), size+page.Size()
		cursor := page.Text("nextCursor")
		switch {
		case len(items) > limit:
			return nil, tooLong("it has more than the limit of %d %s", limit, key)
		case len(seen) > maxPages:
			return nil, tooLong("its %s take more than the limit of %d pages", key, maxPages)
		case size > byteLimit:
			return nil, tooLong("its %s take more than the limit of %d MiB", key, byteLimit>>20)
		case cursor == "":
			return items, nil
		case seen[cursor]:
			return nil, fmt.Errorf("its pages of %s go round in a circle", key)
		}
		seen[cursor] = true
		params = wire.Object{}.With("cursor", page.Get("nextCursor"))
	}
}
