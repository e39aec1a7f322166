package upstream

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// This file keeps what hosts have set up on a server, such as its log level and their subscriptions, and restores that on a
// new connection.

// SetLogLevel tells the server what to log, now and on later connections.
func (s *Server) SetLogLevel(ctx context.Context, level string) {
	s.mu.Lock()
	s.logLevel = level
	s.mu.Unlock()
	if l := s.liveLink(); l != nil && l.takesLevel() {
		l.setLevel(ctx, level)
	}
}

func (l *link) takesLevel() bool {
	return !l.modern.Load() && !l.toolsOnly() && l.hello.Offers("logging")
}

// needsLevel reports whether the server would log less than a host at this level wants.
func (l *link) needsLevel(level string) bool {
	if level == "" {
		return false
	}
	l.mu.Lock()
	told := l.severity
	l.mu.Unlock()
	return (told == 0 || wire.Severity(level) < told) && l.takesLevel()
}

func (l *link) setLevel(ctx context.Context, level string) {
	ctx, cancel := context.WithTimeout(ctx, time.Second)
	defer cancel()
	_, _ = l.fetch(ctx, "logging/setLevel", wire.Object{}.WithText("level", level)) // Calls work without it.
	l.mu.Lock()
	defer l.mu.Unlock()
	l.severity = wire.Severity(level)
}

// IsWorking reports whether the server has been sent a host's request that it has yet to answer.
func (s *Server) IsWorking() bool {
	l := s.liveLink()
	if l == nil {
		return false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, r := range l.requests {
		if r.call != nil {
			return true
		}
	}
	return false
}

// RootsChanged passes on a host's notice that its roots have changed.
func (s *Server) RootsChanged() { s.Notify("notifications/roots/list_changed", nil) }

// Notify passes on a host's notification to a connected legacy server. Any other has no use for it.
// The params may be nil.
func (s *Server) Notify(method string, params json.RawMessage) {
	if l := s.liveLink(); l != nil && !l.modern.Load() && !l.toolsOnly() {
		_ = l.notify(method, wire.Split(params)) // If the server is gone, the link finds out.
	}
}

// Subscribe starts or ends the notices about a resource, now and on later connections.
// It does not start a server with [WaitForUse].
func (s *Server) Subscribe(ctx context.Context, uri string, on bool) error {
	l := s.liveLink()
	var err error
	_, known := s.Tools()
	switch waitsForCall := s.config.Load().waitsForUse() && known; {
	case on && waitsForCall && !s.Hello().announcesResources():
		return s.cannotSubscribe()
	case on && !waitsForCall:
		if l, err = s.connected(ctx); err != nil {
			return err
		}
	}
	if l != nil {
		err = l.subscribe(ctx, uri, on)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.subscriptions, uri)
	if on && err == nil {
		s.subscriptions[uri] = true
	}
	return err
}

func (s *Server) cannotSubscribe() error {
	return fmt.Errorf("the server %s does not announce changes to its resources", s.config.Load().Name)
}

func (h Hello) announcesResources() bool {
	return string(wire.Split(h.Capabilities).Child("resources").Get("subscribe")) == "true"
}

func (l *link) subscribe(ctx context.Context, uri string, on bool) error {
	if !l.hello.announcesResources() {
		return l.server.cannotSubscribe()
	}
	if !l.modern.Load() {
		method := "resources/unsubscribe"
		if on {
			method = "resources/subscribe"
		}
		_, err := l.fetch(ctx, method, wire.Object{}.WithText("uri", uri))
		return err
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if stop := l.listeners[uri]; stop != nil {
		stop()
		delete(l.listeners, uri)
	}
	if on {
		ctx, l.listeners[uri] = context.WithCancel(l.ctx)
		go l.listen(ctx, wire.Object{}.With("resourceSubscriptions", wire.Marshal([]string{uri})))
	}
	return nil
}

// ready starts to follow a connected server's changes.
func (l *link) ready() {
	l.established.Store(true)
	l.startLister()
	var wanted wire.Object
	for _, kind := range []string{"tools", "prompts", "resources"} {
		if string(wire.Split(l.hello.Capabilities).Child(kind).Get("listChanged")) == "true" {
			wanted = wanted.With(kind+"ListChanged", []byte("true"))
		}
	}
	if l.modern.Load() && wanted.Present() {
		go l.listen(l.ctx, wanted)
	}
}

// listen keeps a modern subscription open until ctx ends or the server refuses it.
func (l *link) listen(ctx context.Context, wanted wire.Object) {
	for failures := 1; ; failures++ {
		opened := time.Now()
		_, err := l.fetch(ctx, "subscriptions/listen", wire.Object{}.With("notifications", wanted.Bytes()))
		if time.Since(opened) >= steadyStream {
			failures = 1
		}
		_, refused := errors.AsType[*wire.Error](err)
		if refused || !isTemporary(err) || !sleep(ctx, max(streamBackoff.delay(failures), retryAfter(err))) {
			return
		}
	}
}

func (l *link) restoreSession() {
	s := l.server
	s.mu.Lock()
	level, subscriptions := s.logLevel, maps.Clone(s.subscriptions)
	s.mu.Unlock()
	if level != "" && l.takesLevel() {
		l.setLevel(l.ctx, level)
	}
	for uri := range subscriptions {
		ctx, cancel := context.WithTimeout(l.ctx, inquiryTimeout)
		_ = l.subscribe(ctx, uri, true) // The resource may be gone.
		cancel()
	}
}

// sleep reports whether the time passed before ctx ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-ctx.Done():
		return false
	}
}
