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

// Mount adds Xcode to a bridge, and returns a view that offers Xcode's tools and xcode_mcp_status. A lazy view offers
// xcode_mcp_tools and xcode_mcp_call instead of Xcode's tools. If Xcode's tools are cached, Xcode's bridge is not
// started until the first call, unless [Config.AutoStart] is set.
func Mount(b *bridge.Bridge, config Config, options bridge.ViewOptions) *bridge.View {
	view := b.NewView(options)
	w := &watcher{view: view, config: config, calls: map[*bridge.Call]callInFlight{}}
	view.AddTools(bridge.Tool{Definition: statusDefinition, Run: w.runStatus})
	if options.Lazy {
		view.AddFinder(bridge.Finder{SearchName: "xcode_mcp_tools", CallName: "xcode_mcp_call", Subject: "Xcode", Server: serverName})
	}
	b.Intercept(showPictures)
	b.Intercept(w.intercept)
	FillWorkspaces(view, config.Folder)
	MendResults(b)

	settings, warn := config.Upstream(), filterWarner(b.Log())
	settings.StartTimeout = -1 // The user may be looking at a dialog, and a new bridge would raise another.
	settings.Recovery = upstream.RetryKeepingTools
	if !config.AutoStart {
		settings.Policy.Start, settings.Recovery = bridge.StartOnCall, upstream.WaitForUse
	}
	settings.OnChange = func(server *upstream.Server) {
		warn(server)
		limitRestarts(server, config.AutoStart)
	}
	w.server = b.Mount(settings)
	settings.OnChange(w.server) // The cached tools, or the lack of them, count already.
	return view
}

// filterWarner returns a function that logs each warning about the filters once.
func filterWarner(log *slog.Logger) func(*upstream.Server) {
	var logged sync.Map
	return func(server *upstream.Server) {
		for _, warning := range FilterWarnings(server) {
			if _, again := logged.LoadOrStore(warning, true); !again {
				log.Warn("WARNING: "+warning, "server", serverName)
			}
		}
	}
}

var untilXcodeAppears = upstream.Backoff{InitialDelay: 500 * time.Millisecond, MaxDelay: 30 * time.Second, MaxAttempts: -1}

// limitRestarts adjusts the server's reconnect policy so that Xcode's bridge is started as seldom as possible, because
// each start can raise an approval dialog. Without a call, the bridge is started only to learn the tools or for
// --auto-start, and is retried only while Xcode cannot be reached. A bridge that exits after it has reached Xcode is
// restarted at the next call.
func limitRestarts(server *upstream.Server, autoStart bool) {
	_, toolsKnown := server.Tools()
	connected := server.State() == upstream.Connected
	onCall := toolsKnown && !autoStart && !connected // The loss of a running bridge is a failure, and is logged as one.
	backoff := untilXcodeAppears
	if onCall || connected || declined(server.Err()) {
		backoff = upstream.Backoff{}
	}
	recovery := upstream.RetryKeepingTools
	if onCall {
		recovery = upstream.WaitForUse
	}
	if config := server.Config(); config.Reconnect != backoff || config.Recovery != recovery {
		config.Reconnect, config.Recovery = backoff, recovery
		server.Configure(config)
	}
}

// ask calls one of Xcode's tools for this package's own use, bypassing the tool filters. The tool must take no
// arguments and change nothing.
func ask(ctx context.Context, view *bridge.View, tool string) (json.RawMessage, error) {
	return view.Call(ctx, serverName, tool, nil, bridge.CallOptions{Unlisted: true})
}
