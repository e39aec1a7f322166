package xcode

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/keeper"
	"github.com/mcpkit/mcpkit/pkg/standalone"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// This file lets all conversations and shell commands share one of Xcode's bridges, which a keeper process runs. The
// keeper only relays messages. Tool filters, repairs to results and the choice of a workspace are done in each process
// that uses it.

// SharedKey is equal for two configs if they would reach the same Xcode, and so can share its bridge.
func (c Config) SharedKey() string {
	command := c.Command()
	if path, err := exec.LookPath(command[0]); err == nil {
		command[0], _ = filepath.Abs(path) // Without a working directory, a relative program cannot start anyway.
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "xcode %q %q", command, Environment()))
	return fmt.Sprintf("%x", sum[:12])
}

// SharedByOthers reports whether a conversation or a keeper is already sharing the bridge that this config would start.
// A shell command then shares it too, instead of raising a dialog of its own.
func (c Config) SharedByOthers(ctx context.Context) bool {
	key := c.SharedKey()
	return len(keeper.Ask(ctx, standalone.Group, keeper.Query{Key: key})) > 0 ||
		slices.ContainsFunc(standalone.Running(ctx), func(other standalone.Instance) bool { return other.SharedKey == key })
}

// throughKeeper returns settings that reach Xcode's bridge through its keeper, if the config says to share it.
func (c Config) throughKeeper(settings upstream.Config) upstream.Config {
	if c.KeeperCommand == nil {
		return settings
	}
	return keeper.Through(settings, keeper.Target{Key: c.SharedKey, Command: c.KeeperCommand})
}

// endKeeper stops the shared bridge, if there is one. The next call of any user starts a new one.
func (c Config) endKeeper(ctx context.Context) {
	if c.KeeperCommand != nil {
		keeper.Ask(ctx, standalone.Group, keeper.Query{Key: c.SharedKey(), End: true})
	}
}

// Keep is the main function of the keeper process that [Config.KeeperCommand] starts. The key is the one that was
// passed to KeeperCommand. Keep returns when nobody has used the bridge for a while.
func Keep(ctx context.Context, config Config, key string, stdout io.Writer) error {
	config.KeeperCommand = nil
	settings := config.Upstream().Config
	settings.StartTimeout = -1 // The user may be looking at a dialog, and a new bridge would raise another.
	return keeper.Run(ctx, settings, keeper.Options{Key: key, Group: standalone.Group, Stdout: stdout, NoSocketFix: "leave out --shared"})
}
