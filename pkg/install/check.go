package install

import (
	"context"
	"errors"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// maxChecks is how many servers are looked up at once. The MCP Registry is slow, and limits each address.
const maxChecks = 4

// A Checked is the outcome of looking for one server's update. It has either an Update or an error.
type Checked struct {
	Name   string
	Update *Update
	Err    error
}

// CheckAll looks for the latest versions of the named servers or, with no names, of all that can be updated.
// A server that install added is looked up where it came from, or in catalog if that is not "".
// Any other npx or uvx entry with an exact version is looked up by its package manager.
func CheckAll(ctx context.Context, m *manager.Manager, catalog string, names []string) ([]Checked, error) {
	servers, err := selectServers(m, names)
	if err != nil {
		return nil, err
	}
	results := make([]Checked, len(servers))
	var checks errgroup.Group
	checks.SetLimit(maxChecks)
	for i, server := range servers {
		checks.Go(func() error {
			update, err := checkSource(ctx, catalog, server)
			if errors.Is(err, errNotInstalled) {
				update, err = checkPackage(ctx, m, server)
			}
			results[i] = Checked{server.Name, update, err}
			return nil
		})
	}
	_ = checks.Wait() // Each result has its own error.
	return slices.DeleteFunc(results, func(r Checked) bool { return len(names) == 0 && errors.Is(r.Err, errNotInstalled) }), nil
}

// selectServers returns the named servers or, with no names, all.
func selectServers(m *manager.Manager, names []string) ([]registry.Server, error) {
	file, err := m.Registry()
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		if _, err := file.Find(name); err != nil {
			return nil, err
		}
	}
	return slices.DeleteFunc(slices.Clone(file.Servers), func(s registry.Server) bool { return len(names) > 0 && !slices.Contains(names, s.Name) }), nil
}

// checkPackage asks a server's package manager for the latest version.
func checkPackage(ctx context.Context, m *manager.Manager, server registry.Server) (*Update, error) {
	pkg, isPackage := packageOf(server)
	switch {
	case !isPackage:
		return nil, report.WithFixf(errNotInstalled, "change its version with: mcpman edit %s", server.Name)
	case !pkg.IsExact():
		return nil, report.WithFixf(errNotInstalled, "it follows new versions by itself; to update it only when you say so, run: mcpman lock %s", server.Name)
	}
	latest, err := m.LatestVersion(ctx, server)
	return &Update{Installed: pkg.Version, Latest: Server{Name: pkg.Name, Version: latest}, IsPackage: true, current: server}, err
}

// planPackage changes the version in the entry's arguments, and nothing else.
func (u *Update) planPackage(r Request) (*Plan, error) {
	if len(r.Inputs) > 0 {
		return nil, report.WithFixf(errors.New("it declares no inputs, as install did not add it"), "set a variable with: mcpman edit %s --env", u.current.Name)
	}
	pkg, _ := packageOf(u.current)
	server := u.current.With("args", pkg.WithVersion(u.Latest.Version))
	lines := []string{"It did " + action(masked(u.current.Entry, source{})), "It will " + action(masked(server.Entry, source{}))}
	return &Plan{Name: server.Name, Lines: lines, server: server, old: u.current}, server.Err
}
