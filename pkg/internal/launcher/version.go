package launcher

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"

	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// ErrNotAPackage is returned for a command that [Parse] does not accept.
var ErrNotAPackage = errors.New("it is not a plain npx or uvx command for a package from a registry")

// An Installed is the package that a server runs.
type Installed struct {
	Version string
	// Stranded is the path of data that would not follow the server to another version. It is "" if there is none.
	Stranded string
}

// Installed returns the package that the server runs now, and installs it if need be.
// It also notes where the server's data is, so that the data follows a change of its version.
func (s Server) Installed(ctx context.Context, p proc.Program) (Installed, error) {
	pkg, ok := Parse(p.Command, p.Args)
	if !ok {
		return Installed{}, ErrNotAPackage
	}
	s.Trial = false
	r := s.resolver(pkg, p)
	if runtime.GOOS == "windows" {
		return r.installedWithoutAsking()
	}
	var found resolution
	var failure error
	err := r.update(ctx, func(m *memory) {
		// A resolution that is due for renewal is still what runs now.
		if found = m.Resolutions[r.key]; !found.isInstalled() {
			found, failure = r.resolve(ctx, m)
		}
		if failure == nil {
			failure = r.bringData(&m.Data, found.Package)
		}
	})
	if err := errors.Join(err, failure); err != nil {
		return Installed{}, err
	}
	return r.describe(found.Package)
}

// installedWithoutAsking is for Windows, where the runner is always run as written, and so no data is carried over.
func (r *resolver) installedWithoutAsking() (Installed, error) {
	at, _ := r.pkg.runner.cached(r, false)
	at.IsCached = false
	return r.describe(at)
}

func (r *resolver) describe(at installed) (Installed, error) {
	unknown := report.WithFixf(fmt.Errorf("it cannot be told which version of %s runs", r.pkg.Name), "write a version in its arguments with: mcpman edit %s", r.server.Name)
	folder, err := r.open(at)
	if err != nil {
		return Installed{}, unknown
	}
	defer folder.Close()
	version, err := r.pkg.runner.version(r.pkg, folder)
	if err != nil || !r.pkg.runner.syntax().exact().MatchString(version) {
		return Installed{}, unknown
	}
	result := Installed{Version: version}
	if !at.IsCached {
		if files := r.pkg.runner.data(folder, at); len(files) > 0 {
			result.Stranded = filepath.Join(folder.Name(), files[0])
		}
	}
	return result, nil
}

// Latest returns the newest version of the server's package, as its package manager finds it with the user's settings.
func (s Server) Latest(ctx context.Context, p proc.Program) (string, error) {
	pkg, ok := Parse(p.Command, p.Args)
	if !ok {
		return "", ErrNotAPackage
	}
	version, err := pkg.runner.latest(ctx, s.resolver(pkg, p))
	if err == nil && !pkg.runner.syntax().exact().MatchString(version) {
		return "", fmt.Errorf("the registry named no latest version of %s", pkg.Name)
	}
	return version, err
}
