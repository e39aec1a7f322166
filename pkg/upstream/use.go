package upstream

import (
	"cmp"
	"context"
	"time"
)

// maxStartsForUse keeps one use from starting, again and again, a server that ends as soon as it is ready.
const maxStartsForUse = 3

// connected returns the live link. If there is none, it makes one attempt to connect, even for a server that has failed,
// unless that server has asked for a pause with Retry-After.
func (s *Server) connected(ctx context.Context) (*link, error) {
	for starts, first := 0, true; ; first = false {
		s.mu.Lock()
		l, err := s.link, s.obstacleLocked(ctx, starts)
		if l != nil && l.ctx.Err() == nil {
			s.mu.Unlock()
			return l, nil
		} else if err != nil {
			s.mu.Unlock()
			return nil, err
		}
		if s.supervisor == nil {
			s.startLocked()
			starts, first = starts+1, false
		}
		next := s.supervisor.next
		// A retry that is under way may have begun before the fault was mended.
		outdated := first && s.state == Connecting && s.err != nil && !next.wanted
		next.wanted = true
		s.supervisor.wake()
		s.mu.Unlock()
		select {
		case <-next.done:
			if next.err != nil && !outdated {
				return nil, next.err
			}
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

// obstacleLocked returns why a request may not try to connect, or nil if it may. The request has already started the server
// this many times.
func (s *Server) obstacleLocked(ctx context.Context, starts int) error {
	switch {
	case ctx.Err() != nil:
		return context.Cause(ctx)
	case s.closed:
		return errClosed
	case time.Now().Before(s.notBefore):
		return s.lastErr
	case s.supervisor == nil && starts == maxStartsForUse:
		return cmp.Or(s.lastErr, errClosed)
	}
	return nil
}
