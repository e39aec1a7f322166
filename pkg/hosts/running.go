package hosts

import (
	"context"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// Hides reports whether a server would not inherit a variable from the host with this [HostID].
func Hides(host, variable string, e registry.Entry) bool { return hostOfID(host).Hides(variable, e) }

// ReloadsPatches reports whether the DeepSeek Harness that runs as this process mounts a new row without a restart.
func ReloadsPatches(ctx context.Context, registryPath string, pid int) bool {
	dirs, err := dialect.CurrentDirs()
	// DeepSeek Harness hides DSH_HOME from its children, so its home is taken from the config that we have edited.
	m, _ := loadMemory() // With a damaged file, no row has been written.
	for _, l := range m.links(registryPath) {
		if place := l.place(); place.Host == dialect.DSH && !place.Named {
			dirs.DSHHome = place.DSHHome()
		}
	}
	return err == nil && dialect.ReloadsPatches(dirs, proc.CommandLine(ctx, pid))
}
