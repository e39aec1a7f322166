package hosts

import (
	"cmp"
	"context"
	"slices"
)

// IsOffByAgent reports whether the agent of a host has switched a server off. That switch holds for no other host.
// The host is "" for a bridge that is not told its host.
func (a *Access) IsOffByAgent(host, server string) bool {
	return hasHost(a.OffByAgents(server), cmp.Or(host, Other))
}

// OffByAgents returns the hosts whose agents have switched a server off.
func (a *Access) OffByAgents(server string) []string { return a.notes[server].OffByAgent }

// SwitchOffForAgent switches a server off for one host, and changes neither the registry nor any host's config.
func SwitchOffForAgent(ctx context.Context, registryPath, host, server string) error {
	return changeAccess(ctx, changeNotes(registryPath, []string{server}, func(note *accessNote) {
		note.OffByAgent = withHost(note.OffByAgent, host)
	}))
}

// ClearAgentSwitch takes back what [SwitchOffForAgent] did to the servers, for one host or, if that is "", for all.
func ClearAgentSwitch(ctx context.Context, registryPath, host string, servers ...string) error {
	access, _ := LoadAccess(registryPath) // If there is a switch to clear, saving reports a damaged file.
	servers = slices.DeleteFunc(slices.Clone(servers), func(name string) bool { return len(access.OffByAgents(name)) == 0 })
	if len(servers) == 0 {
		return nil
	}
	return changeAccess(ctx, changeNotes(registryPath, servers, func(note *accessNote) {
		note.OffByAgent = slices.DeleteFunc(note.OffByAgent, func(off string) bool { return host == "" || hasHost([]string{off}, host) })
	}))
}
