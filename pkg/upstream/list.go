package upstream

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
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
	// shortestTTL keeps a list that has just come from being fetched again, and longestTTL keeps a time from overflowing.
	shortestTTL, longestTTL = 100 * time.Millisecond, 365 * 24 * time.Hour
)

// A lister fetches the tool list again, one fetch at a time. It is guarded by link.mu.
type lister struct {
	changes int           // how often a list was asked for
	busy    bool          // a fetch is under way, or the first one is still to come
	next    chan struct{} // closed when the fetch that is still to start is done
	latest  chan struct{} // the same for the last one asked for
	empty   int           // distrusted lists in a row
	once    sync.Once
	// expiry is when the latest list becomes stale, or nil if it never does.
	expiry atomic.Pointer[expiry]

	announced atomic.Bool // the server itself said so, which hosts are told whatever the list holds
}

// An expiry is the end of a list's ttlMs.
type expiry struct {
	at time.Time
	// isDefault is set for a ttlMs of zero, which is what SDKs send when the server's author has given none.
	isDefault bool
}

// A fetchedList is all the pages of a list.
type fetchedList struct {
	items []json.RawMessage
	// ttl is the shortest ttlMs of the pages, if hasTTL is set.
	ttl    time.Duration
	hasTTL bool
}

func (f *fetchedList) notePageTTL(page wire.Object) {
	milliseconds, err := strconv.ParseFloat(string(page.Get("ttlMs")), 64)
	if err != nil {
		return
	}
	ttl := time.Duration(min(max(milliseconds, 0), float64(longestTTL.Milliseconds())) * float64(time.Millisecond))
	if !f.hasTTL || ttl < f.ttl {
		f.ttl, f.hasTTL = ttl, true
	}
}

// noteExpiry notes when a list of tools becomes stale. A server that announces its changes is held to a ttlMs only if it chose one.
func (l *link) noteExpiry(list fetchedList) {
	announces := string(wire.Split(l.hello.Capabilities).Child("tools").Get("listChanged")) == "true"
	if !list.hasTTL || list.ttl == 0 && announces {
		l.lister.expiry.Store(nil)
		return
	}
	l.lister.expiry.Store(&expiry{time.Now().Add(max(list.ttl, shortestTTL)), list.ttl == 0})
}

// toolsAreStale reports whether the ttlMs of the tools has run out. One of zero counts only if the list itself is wanted.
func (l *link) toolsAreStale(listIsWanted bool) bool {
	e := l.lister.expiry.Load()
	return e != nil && (listIsWanted || !e.isDefault) && isStale(e.at)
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
func (l *link) fetchTools(ctx context.Context) (fetchedList, error) {
	switch {
	case l.hello.Offers("tools"):
		return l.listPages(ctx, "tools/list", "tools", maxTools, maxToolBytes)
	case l.hello.Offers("prompts"), l.hello.Offers("resources"):
		return fetchedList{}, nil
	}
	ctx, cancel := context.WithTimeout(ctx, inquiryTimeout)
	defer cancel()
	list, _ := l.listPages(ctx, "tools/list", "tools", maxTools, maxToolBytes) // It promised none, so a refusal is no fault.
	return list, nil
}

// refreshTools fetches the tools and swaps them in as one generation.
func (l *link) refreshTools(ctx context.Context) error {
	list, err := l.fetchTools(ctx)
	if err != nil {
		return l.server.log.explain(during(err, ErrListing))
	}
	l.noteExpiry(list)
	if len(list.items) == 0 && l.server.config.Load().DistrustEmptyList {
		l.lister.empty++ // No lock is needed, as only one fetch runs at a time.
		time.AfterFunc(Backoff{InitialDelay: time.Second, MaxDelay: 15 * time.Second}.delay(l.lister.empty), func() { l.relist() })
		return nil
	}
	l.lister.empty = 0
	return l.server.install(l, list)
}

// errEndless marks a list that has passed a limit.
var errEndless = errors.New("the list does not end")

func tooLong(format string, args ...any) error {
	return finalError{marked(fmt.Errorf(format, args...), errEndless), Failed}
}

func (l *link) listPages(ctx context.Context, method, key string, limit, byteLimit int) (fetchedList, error) {
	var all fetchedList
	var params wire.Object
	for size, seen := 0, map[string]bool{}; ; {
		page, err := l.fetch(ctx, method, params)
		if err != nil && ctx.Err() != nil && len(seen) >= manyPages {
			return fetchedList{}, tooLong("its pages of %s had not ended when the time was up", key)
		} else if err != nil {
			return fetchedList{}, err
		}
		list := page.Get(key)
		if list == nil || list[0] != '[' && list[0] != 'n' {
			return fetchedList{}, fmt.Errorf("the answer has no list of %s: %.300s", key, page.Bytes())
		}
		all.notePageTTL(page)
		all.items, size = append(all.items, wire.Elements(list)...), size+page.Size()
		cursor := page.Text("nextCursor")
		switch {
		case len(all.items) > limit:
			return fetchedList{}, tooLong("it has more than the limit of %d %s", limit, key)
		case len(seen) > maxPages:
			return fetchedList{}, tooLong("its %s take more than the limit of %d pages", key, maxPages)
		case size > byteLimit:
			return fetchedList{}, tooLong("its %s take more than the limit of %d MiB", key, byteLimit>>20)
		case cursor == "" && (!l.modern.Load() || string(page.Get("nextCursor")) != `""`): // Since 2026-07-28, an empty cursor is a cursor.
			return all, nil
		case seen[cursor]:
			return fetchedList{}, fmt.Errorf("its pages of %s go round in a circle", key)
		}
		seen[cursor] = true
		params = wire.Object{}.With("cursor", page.Get("nextCursor"))
	}
}
