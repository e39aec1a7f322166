package manager

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Disabled is the state of a server that is switched off.
const Disabled upstream.State = "disabled"

// Health is a server's state over all running bridges and, if it is down, the reason.
type Health struct {
	State upstream.State `json:"state"`
	// Cause and Fix are empty unless something is wrong.
	Cause string `json:"cause,omitempty"`
	Fix   string `json:"fix,omitempty"`
	// Unset names the missing variables that cause the failure, in this process or in a host's bridge.
	Unset []string `json:"unset,omitempty"`
	// Refused is what the server's sandbox has probably refused. [Manager.Allow] allows it.
	Refused []sandbox.Refusal `json:"refused,omitempty"`
	// ConnectedAt is set while the server is connected, and NextRetry while it waits to reconnect.
	ConnectedAt time.Time `json:"connectedAt,omitzero"`
	NextRetry   time.Time `json:"nextRetry,omitzero"`
}

// Problem returns the cause and the next step as one text, or "" if nothing is wrong.
func (h Health) Problem() string {
	if h.Cause == "" {
		return ""
	}
	return report.WithFix(errors.New(h.Cause), h.Fix).Error()
}

// healthOf decides a server's state for the shell, the page and the agent alike. A failure in any bridge makes the
// server count as failed, unless [isOutdated] says that the failure no longer applies.
func (m *Manager) healthOf(server ServerInfo) Health {
	health := m.stateOf(server)
	if server.Sandbox.Enabled {
		health.Refused = sandbox.RefusalsIn(health.Problem())
	}
	return health
}

func (m *Manager) stateOf(server ServerInfo) Health {
	switch {
	case !server.Enabled && server.Error != "":
		return Health{State: Disabled, Cause: server.Error, Fix: m.usualFix(server)}
	case !server.Enabled:
		return Health{State: Disabled}
	case server.Error != "":
		return Health{State: upstream.Failed, Cause: server.Error, Fix: m.usualFix(server)}
	case server.unapproved != nil && !slices.ContainsFunc(server.Bridges, func(i fleet.Instance) bool { return i.State == upstream.Connected }):
		cause, fix := report.Split(server.unapproved)
		return Health{State: upstream.Failed, Cause: cause, Fix: fix}
	}
	health, lastConnected := Health{State: upstream.Idle}, m.lastConnected(server)
	for _, instance := range server.Bridges {
		switch failed := instance.Error != "" || instance.Crashed; {
		case failed && !isOutdated(instance, lastConnected):
			return m.failureOf(server, instance)
		case !failed && instance.State != upstream.Idle && health.State != upstream.Connected:
			health = Health{State: instance.State, ConnectedAt: instance.ConnectedAt}
		}
	}
	if health.State == upstream.Idle && len(server.Unset) > 0 { // This would stop it, as we know without starting it.
		health.Cause, health.Fix = report.Split(&registry.UnsetError{Names: server.Unset})
		health.State, health.Unset = upstream.Failed, server.Unset
	}
	if health.State == upstream.Idle && server.lastFailure != "" { // The bridge or command that saw it may have ended.
		health.State, health.Cause = upstream.Failed, "its last start failed: "+server.lastFailure
	}
	return health
}

// isOutdated reports whether a bridge's failure no longer applies. A bridge that retries only on the next call keeps
// its error until then, so a later successful connection in any other bridge outweighs that error. A missing variable
// is the exception, because each bridge has its own environment.
func isOutdated(instance fleet.Instance, lastConnected time.Time) bool {
	return instance.WaitsForUse && len(instance.Unset) == 0 && lastConnected.After(instance.LastErrorAt)
}

func (m *Manager) failureOf(server ServerInfo, instance fleet.Instance) Health {
	health := Health{
		State: instance.State, Cause: cmp.Or(instance.Cause, instance.Error), Fix: cmp.Or(instance.Fix, m.usualFix(server)),
		Unset: instance.Unset, NextRetry: instance.NextRetry,
	}
	if instance.Crashed {
		health.State, health.Cause, health.Fix = upstream.Failed, instance.LastError, "its next call starts it again"
	}
	return health
}

// lastConnected returns when any bridge last connected to the server. The manager remembers that,
// so that an outdated failure does not come back when the bridge that connected has ended.
func (m *Manager) lastConnected(server ServerInfo) (latest time.Time) {
	if seen, ok := m.connections.Load(server.Name); ok {
		latest = seen.(time.Time)
	}
	for _, instance := range server.Bridges {
		if instance.LastConnectedAt.After(latest) {
			latest = instance.LastConnectedAt
		}
	}
	m.connections.Store(server.Name, latest)
	return latest
}

// usualFix returns the next step to suggest for an error that does not suggest one itself.
func (m *Manager) usualFix(server ServerInfo) string {
	switch {
	case server.Error != "":
		return "correct the entry in " + m.path
	case server.Sandbox.Enabled: // To run it in the shell would be to run it unconfined.
		return "if it needs more than its sandbox gives, add --allow-read, --allow-write or --allow-net to: " + m.editCommand(server.Name)
	case server.Type == registry.Stdio:
		return "run it yourself to see more: " + server.Target
	}
	return "check that it is running at " + server.Target
}
