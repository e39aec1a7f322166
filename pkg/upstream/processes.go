package upstream

import "context"

// PIDs returns the ids of the processes that we have started for the server and that are connected now. There can be
// more than one: for hosts of the other protocol era, and for each further set of roots. Their children are not included.
func (s *Server) PIDs() (pids []int) {
	if l := s.liveLink(); l != nil && l.pid != 0 {
		pids = append(pids, l.pid)
		for _, other := range []*link{l.eras.legacy.Load(), l.eras.modern.Load()} {
			if other != nil && other != l && other.ctx.Err() == nil {
				pids = append(pids, other.pid)
			}
		}
	}
	for _, c := range s.Copies() {
		pids = append(pids, c.PIDs()...)
	}
	return pids
}

// StopRunning is [Server.Stop] that returns when the processes are gone or ctx ends, and reports whether the server
// was running or about to. A server that has failed is left as it is, so that its error is still shown.
func (s *Server) StopRunning(ctx context.Context) (wasRunning bool) {
	var gone []<-chan struct{}
	for _, server := range append(s.Copies(), s) {
		server.mu.Lock()
		isRunning, done := server.supervisor != nil, server.gone
		server.mu.Unlock()
		if isRunning {
			server.Stop()
			gone = append(gone, done)
		}
	}
	for _, done := range gone {
		select {
		case <-done:
		case <-ctx.Done():
		}
	}
	return len(gone) > 0
}
