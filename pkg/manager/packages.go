package manager

import (
	"context"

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
	return askLauncher(ctx, m, server, launcher.Server.Latest)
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
		answer, err = ask(l, ctx, endpoint.Program())
	}
	return answer, m.withSandboxFix(server.Name, err)
}
