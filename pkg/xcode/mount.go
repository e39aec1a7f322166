package xcode

import (
	"context"
	"encoding/json"
	"log/slog"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// FullName is the [bridge.Namer] that gives xcode_TOOL.
func FullName(server, tool string) string { return "xcode_" + bridge.BareName(server, tool) }

// NewBridge returns a bridge that offers Xcode's tools and xcode_mcp_status.
// A lazy one offers xcode_mcp_tools and xcode_mcp_call in place of Xcode's own.
func NewBridge(config Config, options bridge.Options) *bridge.Bridge {
	b := bridge.New(options)
	var server *upstream.Server
	b.AddTools(bridge.Tool{
		Definition: statusDefinition,
		Run: func(ctx context.Context, arguments json.RawMessage) (bridge.Result, error) {
			return runStatus(ctx, server, arguments)
		},
	})
	if options.Lazy {
		b.AddFinder(bridge.Finder{SearchName: "xcode_mcp_tools", CallName: "xcode_mcp_call", Subject: "Xcode", Server: serverName})
	}
	settings, warn := config.Upstream(), filterWarner(options.Log)
	settings.StartTimeout = -1 // The user may be looking at a dialog, and a new bridge would raise another.
	settings.Reconnect, settings.KeepTools = untilXcodeAppears, true
	settings.OnChange = func(server *upstream.Server) {
		warn(server)
		spareDialogs(server)
	}
	server = b.Mount(settings)
	warn(server) // The cached tools may show a mistake already.
	return b
}

// filterWarner returns a function that logs each warning about the filters once.
func filterWarner(log *slog.Logger) func(*upstream.Server) {
	var logged sync.Map
	return func(server *upstream.Server) {
		for _, warning := range FilterWarnings(server) {
			if _, again := logged.LoadOrStore(warning, true); !again && log != nil {
				log.Warn("WARNING: "+warning, "server", serverName)
			}
		}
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
