package upstream

import (
	"context"
	"slices"
)

// NewCopy returns another instance of the server, with a process or session of its own. It is for hosts
// that the server must not take for one, such as hosts with different roots.
//
// A copy starts only when it is used, and neither reads nor writes the cache. It follows the original's
// settings, and is stopped whenever the original is stopped, restarted or closed. What it prints
// is also in the original's log.
func (s *Server) NewCopy(owner Owner) *Server {
	c := New(configOfCopy(s.Config()), owner)
	c.original, c.log.alsoTo = s, &s.log
	c.hurried, c.hurry = context.WithCancel(s.hurried)
	s.mu.Lock()
	c.closed, c.logLevel = s.closed, s.logLevel
	s.copies = append(s.copies, c)
	s.mu.Unlock()
	return c
}

func configOfCopy(config Config) Config {
	config.CacheKey, config.OnChange, config.Recovery = "", nil, WaitForUse
	return config
}

// Copies returns the copies that [Server.NewCopy] has made and that are not closed, oldest first.
func (s *Server) Copies() []*Server {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Clone(s.copies)
}

func (s *Server) stopCopies() {
	for _, c := range s.Copies() {
		c.Stop()
	}
}

// configureCopies gives the copies the server's current settings.
func (s *Server) configureCopies() {
	config := configOfCopy(s.Config())
	for _, c := range s.Copies() {
		c.publishing.Lock()
		c.config.Store(&config)
		c.refilter(c.catalog.Load())
		c.publishing.Unlock()
		c.mu.Lock()
		c.supervisor.wake() // Its idle timeout may have changed.
		c.mu.Unlock()
	}
}

// leaveOriginal takes a closed copy off its original's list.
func (s *Server) leaveOriginal() {
	if s.original == nil {
		return
	}
	s.hurry() // This releases its context.
	s.original.mu.Lock()
	defer s.original.mu.Unlock()
	s.original.copies = slices.DeleteFunc(s.original.copies, func(c *Server) bool { return c == s })
}

// counter returns the server in whose status this one's calls are counted.
func (s *Server) counter() *Server {
	if s.original != nil {
		return s.original
	}
	return s
}
