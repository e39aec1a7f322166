// Package xcode makes Xcode's MCP bridge, `xcrun mcpbridge`, work with any host.
//
// [Config.Upstream] describes that bridge and mends its quirks, [StatusTool] lets an agent see and
// replace it, and [Check] tries every link on the way to it.
package xcode

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"
	"time"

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
	// IncludeTools and ExcludeTools are patterns for [upstream.Match], on Xcode's own names.
	IncludeTools, ExcludeTools []string
	// CallTimeout limits a call that shows no progress. Zero is no limit.
	CallTimeout time.Duration
}

const defaultBridgePath = "/usr/bin/xcrun"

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

// Upstream returns the settings of a server that is Xcode's bridge.
func (c Config) Upstream() upstream.Config {
	command := c.Command()
	return upstream.Config{
		Name: "xcode",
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
		EditTool:          func(definition json.RawMessage) json.RawMessage { return mendTool(definition) },
		EditResult:        func(_ string, result json.RawMessage) json.RawMessage { return mendResult(result) },
		StartTimeout:      -1, // The user may be looking at a dialog, and a new bridge would raise another.
		CallTimeout:       c.CallTimeout,
		Reconnect:         untilXcodeAppears,
		KeepTools:         true,
		DistrustEmptyList: true, // It can be empty until the user has approved.
		OnChange:          spareDialogs,
	}
}

var untilXcodeAppears = upstream.Backoff{InitialDelay: 500 * time.Millisecond, MaxDelay: 5 * time.Second, MaxAttempts: -1}

// spareDialogs retries only while the bridge cannot reach Xcode. One that has reached it is replaced
// at the next call, because each new bridge can raise a dialog.
func spareDialogs(server *upstream.Server) {
	backoff := untilXcodeAppears
	if status := server.Status(); status.State == upstream.Connected || declined(status.Error) {
		backoff = upstream.Backoff{}
	}
	if config := server.Config(); config.Reconnect != backoff {
		config.Reconnect = backoff
		server.Configure(config)
	}
}

// declined reports whether the bridge left without a word when it was asked for its tools,
// as it does after Don't Allow.
func declined(failure string) bool {
	return strings.HasPrefix(failure, "the server exited: exit status 0") && strings.Contains(failure, "listing its tools")
}
