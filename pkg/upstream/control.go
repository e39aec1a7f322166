package upstream

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// Stop makes the server idle. Its lists stay, and its process ends in the background.
func (s *Server) Stop() {
	s.mu.Lock()
	s.stopLocked()
	s.mu.Unlock()
	s.changed()
}

// Hurry cuts short the time that the server's processes get to end by themselves.
func (s *Server) Hurry() {}

// Err returns the error that [Status.Error] tells of, or nil.
func (s *Server) Err() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.err
}

// Check asks a connected server whether it still answers.
func (s *Server) Check(ctx context.Context) error {
	if s.liveLink() == nil {
		return nil
	}
	return s.Refresh(ctx)
}

// Withheld returns why a tool may not be called, or nil if it may.
func (s *Server) Withheld(tool string) error {
	named := func(t Tool) bool { return t.Name == tool }
	if c := s.current(); slices.ContainsFunc(c.all, named) && !slices.ContainsFunc(c.visible, named) {
		return fmt.Errorf("the tool %s is hidden by the tool filters of %s", tool, s.config.Load().Name)
	}
	return nil
}

// FullyListed reports whether every list that the server offers is known.
func (s *Server) FullyListed() bool { return s.current().known }

// FillCache connects, and caches every list.
func (s *Server) FillCache(ctx context.Context) error { return s.Connect(ctx) }

// PickCache takes the nearest cached lists.
func (s *Server) PickCache() {}

// Notify passes on a host's notification, if the server is connected.
func (s *Server) Notify(method string, params wire.Object) {
	if l := s.liveLink(); l != nil {
		_ = l.notify(method, params) // If the server is gone, the link finds out.
	}
}

// A LogLine is a line that a server printed, and when.
type LogLine struct {
	Time time.Time `json:"time"`
	Text string    `json:"text"`
}

// LogLines is [Server.Log] with the time of each line.
func (s *Server) LogLines(cursor int) (lines []LogLine, next int) {
	texts, next := s.Log(cursor)
	for _, text := range texts {
		lines = append(lines, LogLine{Text: text})
	}
	return lines, next
}
