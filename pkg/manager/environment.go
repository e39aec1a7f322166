package manager

import (
	"os"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// withEnvironment gives a server's program the PATH that it should search, and no more variables than its host would.
func (m *Manager) withEnvironment(server registry.Server, program proc.Program) proc.Program {
	program.Unset = slices.Concat(m.withheldFrom(server), unsharedVariables(server.Entry))
	return withSearchPath(program, server.Entry)
}

// withheldFrom returns the variables of ours that a server must not inherit, because its host would not have given them.
func (m *Manager) withheldFrom(server registry.Server) []string {
	e, owners := server.Entry, []string{m.host}
	var candidates []string
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(variable, "=")
		candidates = append(candidates, name)
	}
	access, _ := hosts.LoadAccess(m.path) // It can be used even with an error.
	switch {
	case m.host == "": // We are in a shell, so any of the server's hosts may be the one that would give the least.
		owners = access.EnvironmentHosts(server)
	case e.InheritEnv && !access.InheritsCredentials(m.host, server.Name):
		owners = append(owners, hosts.Other) // Such a host keeps back what a server without inheritEnv does not get.
	case m.direct != "": // The host has made our environment for this one server, but for what we had it forward.
		candidates = e.Variables()
	case !e.InheritEnv:
		return e.UnsetEnv
	}
	hidden := slices.DeleteFunc(candidates, func(name string) bool {
		return !slices.ContainsFunc(owners, func(host string) bool { return hosts.Hides(host, name, e) })
	})
	slices.Sort(hidden)
	return slices.Concat(e.UnsetEnv, hidden)
}
