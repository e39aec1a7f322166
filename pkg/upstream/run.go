package upstream

import "crypto/rand"

// A Run identifies one life of a server's memory: one process, or one HTTP session.
// It is empty for a remote server without sessions, which keeps nothing for us.
type Run string

// RunNotice is the notification with which a keeper names the run behind a connection. The server
// may outlive that connection, or restart while the connection lasts. Its params are {"run": "…"}.
const RunNotice = "notifications/mcpkit/run"

func (l *link) beginRun() { l.setRun(Run(rand.Text())) }

func (l *link) setRun(run Run) { l.run.Store(&run) }

func (l *link) currentRun() Run {
	if run := l.run.Load(); run != nil {
		return *run
	}
	return ""
}
