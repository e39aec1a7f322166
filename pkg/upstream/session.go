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

// This file holds what hosts set up on a server beside calls, and puts it back on a new connection.

func (s *Server) liveLink() *link {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.link
}

// List returns every item of a list such as "prompts/list", whose result keeps them under key.
// If the server is down or too slow for ctx, it returns the last list that it gave. It starts nothing.
func (s *Server) List(ctx context.Context, capability, method, key string) []json.RawMessage {
	var items []json.RawMessage
	err := errClosed
	if l := s.liveLink(); l != nil && l.hello.Offers(capability) && !l.toolsOnly() {
		items, err = l.listPages(ctx, method, key, maxListItems)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err == nil {
		s.lists[method] = items
	}
	return s.lists[method]
}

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
	_, _ = l.request(ctx, "logging/setLevel", wire.Object{}.WithText("level", level)) // Calls work without it.
	l.mu.Lock()
	defer l.mu.Unlock()
	l.severity = wire.Severity(level)
}

// RootsChanged passes on a host's notice that its roots have changed.
func (s *Server) RootsChanged() {
	if l := s.liveLink(); l != nil && !l.modern.Load() && !l.toolsOnly() {
		_ = l.notify("notifications/roots/list_changed", wire.Object{}) // A new connection asks anew.
	}
}

// Subscribe starts or ends the notices about a resource, now and on later connections.
func (s *Server) Subscribe(ctx context.Context, uri string, on bool) error {
	l := s.liveLink()
	var err error
	if on {
		if l, err = s.connected(ctx); err != nil {
			return err
		}
	}
	if l != nil {
		err = l.subscribe(ctx, uri, on)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if delete(s.subscriptions, uri); on && err == nil {
		s.subscriptions[uri] = true
	}
	return err
}

func (l *link) subscribe(ctx context.Context, uri string, on bool) error {
	if string(wire.Split(l.hello.Capabilities).Child("resources").Get("subscribe")) != "true" {
		return fmt.Errorf("the server %s does not announce changes to its resources", l.server.config.Load().Name)
	}
	if !l.modern.Load() {
		method := "resources/unsubscribe"
		if on {
			method = "resources/subscribe"
		}
		_, err := l.request(ctx, method, wire.Object{}.WithText("uri", uri))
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
	for {
		_, err := l.request(ctx, "subscriptions/listen", wire.Object{}.With("notifications", wanted.Bytes()))
		if _, refused := errors.AsType[*wire.Error](err); refused || !sleep(ctx, time.Second) {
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
		ctx, cancel := context.WithTimeout(l.ctx, probeTimeout)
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
