package manager

import (
	"cmp"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Fault returns why a server is down in a bridge, and the next step. Both are empty if it is not down.
// With a zero status, it tells of a fault in the entry itself.
func (m *Manager) Fault(server ServerInfo, status upstream.Status) (cause, fix string) {
	cause = cmp.Or(status.Cause, status.Error, server.Error) // A bridge of an earlier release sends only Error.
	if cause == "" {
		return "", ""
	}
	return cause, cmp.Or(status.Fix, m.usualFix(server))
}

// usualFix is the next step after an error that names none.
func (m *Manager) usualFix(server ServerInfo) string {
	switch {
	case server.Error != "":
		return "correct the entry in " + m.path
	case server.Type == registry.Stdio:
		return "run it yourself to see more: " + server.Target
	}
	return "check that it is running at " + server.Target
}

// Explain splits the text of a server's error into its cause and the next step.
//
// Deprecated: [Manager.Fault] takes both from a status, and cannot mistake a server's words for ours.
func (m *Manager) Explain(server ServerInfo, failure string) (cause, fix string) {
	for _, instance := range server.Bridges {
		if instance.Error == failure {
			return m.Fault(server, instance.Status)
		}
	}
	for _, step := range []string{"; run: mcpman ", "; export it, or ", "; export them, or ", "; install it, or ", "; rename a server"} {
		if at := strings.LastIndex(failure, step); at >= 0 && !strings.Contains(failure[at:], "\n") {
			return failure[:at], failure[at+len("; "):]
		}
	}
	if strings.HasPrefix(failure, "command not found") {
		return failure, "install it, or give its full path as the entry's command"
	}
	return failure, m.usualFix(server)
}
