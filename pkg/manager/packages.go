package manager

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/launcher"
	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// InstalledPackage returns the package that an npx or uvx server runs now, and installs it if need be.
func (m *Manager) InstalledPackage(ctx context.Context, server registry.Server) (launcher.Installed, error) {
	return askLauncher(ctx, m, server, launcher.Server.Installed)
}

// LatestVersion returns the newest version of an npx or uvx server's package, as its package manager finds it.
func (m *Manager) LatestVersion(ctx context.Context, server registry.Server) (string, error) {
	return askLauncher(ctx, m, withoutOwnVariables(server), launcher.Server.Latest)
}

// withoutOwnVariables removes from a server the variables that only its program needs, so that a check for updates
// neither asks for a secret nor fails because one is missing. If the package manager itself needs a variable, the
// server is returned unchanged.
func withoutOwnVariables(server registry.Server) registry.Server {
	e := server.Entry
	hasVariable := func(text string) bool { return strings.Contains(text, "${") }
	pkg, isPackage := launcher.Parse(e.Command, e.Args)
	if !isPackage || server.Err != nil {
		return server
	}
	e.Args, e.Env, e.PassEnv = pkg.RunnerArgs(), maps.Clone(e.Env), slices.DeleteFunc(slices.Clone(e.PassEnv), isServersOwn)
	maps.DeleteFunc(e.Env, func(name, value string) bool { return hasVariable(value) && isServersOwn(name) })
	if slices.ContainsFunc(e.Variables(), func(name string) bool { return name != "HOME" }) {
		return server
	}
	return server.WithEntry(e)
}

// isServersOwn reports whether a variable is meant for the server only, and has no effect on npm or uv.
func isServersOwn(name string) bool {
	return !slices.ContainsFunc([]string{"NPM", "UV_", "PROXY", "CERT", "PATH", "HOME"}, func(part string) bool { return strings.Contains(strings.ToUpper(name), part) })
}

// askLauncher runs a package manager with the folder, the variables and the sandbox that the server is started with.
func askLauncher[T any](ctx context.Context, m *Manager, server registry.Server, ask func(launcher.Server, context.Context, proc.Program) (T, error)) (answer T, err error) {
	endpoint, err := m.endpointOf(ctx, server)
	if err != nil {
		return answer, err
	}
	s, isProgram := endpoint.Starter.(starter)
	if !isProgram {
		return answer, launcher.ErrNotAPackage
	}
	l, err := s.launcher()
	if err == nil {
		answer, err = ask(l, ctx, m.withEnvironment(server, endpoint.Program()))
	}
	return answer, m.withSandboxFix(server.Name, err)
}
