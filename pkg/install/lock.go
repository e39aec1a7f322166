package install

import (
	"context"
	"errors"
	"fmt"

	"github.com/mcpkit/mcpkit/pkg/internal/launcher"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A Locked says what [Lock] has done with one server.
type Locked struct {
	Name, Package, Version string
	// Changed is false if the entry had an exact version already, or if there is an error.
	Changed bool
	Err     error
}

// Lock writes the currently installed version into the named npx and uvx entries or, with no names, into all such
// entries. The entries are tried and saved like updates, as one change.
func Lock(ctx context.Context, m *manager.Manager, names []string) ([]Locked, manager.Outcome, error) {
	servers, err := selectServers(m, names)
	if err != nil {
		return nil, manager.Outcome{}, err
	}
	var results []Locked
	var plans []*Plan
	var planned []int // the index in results of each plan
	for _, server := range servers {
		result, plan := planLock(ctx, m, server)
		if len(names) == 0 && errors.Is(result.Err, launcher.ErrNotAPackage) && !launcher.IsRunner(server.Entry.Command) {
			continue
		}
		if plan != nil {
			plans, planned = append(plans, plan), append(planned, len(results))
		}
		results = append(results, result)
	}
	replaced, outcome := Replace(ctx, m, plans, false)
	for i, r := range replaced {
		results[planned[i]].Changed, results[planned[i]].Err = r.Err == nil, r.Err
	}
	return results, outcome, ctx.Err()
}

// planLock returns no plan if there is nothing to change.
func planLock(ctx context.Context, m *manager.Manager, server registry.Server) (Locked, *Plan) {
	pkg, isPackage := packageOf(server)
	result := Locked{Name: server.Name, Package: pkg.Name}
	switch {
	case !isPackage:
		result.Err = fmt.Errorf("%w, so it cannot be locked", launcher.ErrNotAPackage)
		return result, nil
	case pkg.IsExact():
		result.Version = pkg.Version
		return result, nil
	}
	installed, err := m.InstalledPackage(ctx, server)
	if result.Version, result.Err = installed.Version, err; err != nil {
		return result, nil
	}
	locked := server.With("args", pkg.WithVersion(installed.Version))
	return result, &Plan{Name: server.Name, server: locked, old: server, keepsVersion: true}
}

// packageOf returns the package of an entry whose command is npx or uvx.
func packageOf(server registry.Server) (launcher.Package, bool) {
	if server.Entry.Type != registry.Stdio {
		return launcher.Package{}, false
	}
	return launcher.Parse(server.Entry.Command, server.Entry.Args)
}
