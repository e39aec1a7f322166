// Package xcode makes Xcode's MCP bridge, `xcrun mcpbridge`, work with any host.
//
// [Mount] puts it behind a server for hosts, [Config.Upstream] describes it for a program that
// calls tools itself, and [Check] tries every link on the way to it.
package xcode

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Config says how to start Xcode's bridge, and which of its tools to offer. The zero value suits a Mac.
type Config struct {
	// BridgePath and BridgeArgs are by default /usr/bin/xcrun and mcpbridge.
	// With a BridgePath, any operating system will do.
	BridgePath string
	BridgeArgs []string
	// ClientName, by default xcodemcp, titles Xcode's approval dialog.
	ClientName, ClientVersion string
	// IncludeTools and ExcludeTools are patterns for [tooldef.Match], on Xcode's own names.
	IncludeTools, ExcludeTools []string
	// ReadOnly offers only the tools that are known not to write.
	ReadOnly bool
	// CallTimeout limits a call that shows no progress. Zero is no limit.
	CallTimeout time.Duration
	// AutoStart makes [Mount] start Xcode's bridge with ours, even if its tools are cached.
	AutoStart bool
	// Folder is where the conversation takes place, for a host that names no roots. See [FillWorkspaces].
	Folder string
	// KeeperCommand, if set, makes this process share one of Xcode's bridges with the other processes that set it. It
	// returns a command that calls [Keep] with the given key.
	KeeperCommand func(key string) *exec.Cmd
}

const (
	serverName        = "xcode"
	defaultBridgePath = "/usr/bin/xcrun"
)

var errNotMac = errors.New("Xcode runs only on macOS, and this is " + runtime.GOOS)

// Command returns the program that is Xcode's bridge, with its arguments.
func (c Config) Command() []string {
	if len(c.BridgeArgs) == 0 {
		c.BridgeArgs = []string{"mcpbridge"}
	}
	return append([]string{cmp.Or(c.BridgePath, defaultBridgePath)}, c.BridgeArgs...)
}

func (c Config) possible() bool { return c.BridgePath != "" || runtime.GOOS == "darwin" }

// Environment returns those of this process's variables that Xcode's bridge reads.
func Environment() map[string]string {
	env := map[string]string{}
	for _, entry := range os.Environ() {
		if name, value, _ := strings.Cut(entry, "="); name == "DEVELOPER_DIR" || strings.HasPrefix(name, "MCP_XCODE_") {
			env[name] = value
		}
	}
	return env
}

// Upstream returns the server configuration for Xcode's bridge, with workarounds for its quirks. The server gets one
// attempt to connect.
func (c Config) Upstream() bridge.ServerConfig {
	command := c.Command()
	config := c.throughKeeper(upstream.Config{
		Name: serverName,
		Endpoint: func(context.Context) (upstream.Endpoint, error) {
			if !c.possible() {
				return upstream.Endpoint{}, errNotMac
			}
			return upstream.Endpoint{Command: command[0], Args: command[1:], Env: Environment()}, nil
		},
		CacheKey:          fmt.Sprintf("xcode %q %q", command, os.Getenv("DEVELOPER_DIR")),
		ClientName:        cmp.Or(c.ClientName, "xcodemcp"),
		ClientVersion:     c.ClientVersion,
		ToolsOnlyVersion:  "2025-06-18",
		IncludeTools:      c.IncludeTools,
		ExcludeTools:      c.ExcludeTools,
		EditTool:          c.editTool,
		ReadOnly:          c.ReadOnly,
		CallTimeout:       c.CallTimeout,
		Hints:             upstream.Hints{CallTimeout: "raise --tool-call-timeout-ms"},
		NoUnaskedStart:    true, // Each start can raise a dialog.
		DistrustEmptyList: true, // The list can be empty until the user has approved.
	})
	return bridge.ServerConfig{Config: config, SummarizeResult: summarizeTestRun}
}

func (c Config) editTool(definition json.RawMessage) json.RawMessage {
	if c.ReadOnly {
		definition = withReadOnlyHint(definition)
	}
	return mendTool(definition)
}
