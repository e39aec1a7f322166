package xcode

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"strings"
	"sync/atomic"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// checkConnection connects to Xcode's bridge through a bridge of our own. Xcode's bridge answers the handshake by
// itself, so only a tool list proves that it has reached Xcode. If the connection fails, lead is prepended to the
// suggested fix.
func checkConnection(ctx context.Context, c Config, timeout time.Duration, lead string) []report.Check {
	config := c.Upstream()
	config.StartTimeout = timeout
	var listed atomic.Bool // The server's own count would include cached tools.
	config.EditTool = func(definition json.RawMessage) json.RawMessage {
		listed.Store(true)
		return c.editTool(definition)
	}
	b := bridge.New(bridge.Options{})
	defer b.Close()
	view := b.NewView(bridge.ViewOptions{Names: FullName})
	server := b.Mount(config)
	listed.Store(false)

	err := server.Connect(ctx)
	hello := server.Hello()
	handshake := report.OK("handshake", describe(hello.ServerInfo, hello.ProtocolVersion))
	if err != nil {
		cause, _ := report.Split(err)
		fix := lead + cmp.Or(FixFor(err), "run `"+strings.Join(c.Command(), " ")+"` in a terminal to see why it fails")
		if !errors.Is(err, upstream.ErrListing) {
			return []report.Check{report.Fail("handshake", cause, fix)}
		}
		return []report.Check{handshake, report.Fail("tools", cause, fix)}
	}
	if !listed.Load() {
		return []report.Check{handshake, report.Fail("tools", "Xcode listed no tools, as it can before approval", lead+silenceFix)}
	}
	offered, err := countAsAHost(ctx, view)
	if err != nil {
		return []report.Check{handshake, report.Fail("tools", "a host cannot list them: "+err.Error(), "hide the tool that it names with --exclude-tools")}
	}
	return []report.Check{handshake, checkTools(server, offered)}
}

// countAsAHost returns how many tools the official SDK's client gets from our bridge.
func countAsAHost(ctx context.Context, view *bridge.View) (count int, err error) {
	hostEnd, bridgeEnd := net.Pipe()
	defer hostEnd.Close()
	go func() {
		defer bridgeEnd.Close()
		_ = view.ServeStdio(ctx, bridgeEnd, bridgeEnd) // The client reports a bridge that has left.
	}()
	client := mcp.NewClient(&mcp.Implementation{Name: "xcodemcp check", Version: "1"}, nil)
	session, err := client.Connect(ctx, &mcp.IOTransport{Reader: hostEnd, Writer: hostEnd}, nil)
	if err != nil {
		return 0, err
	}
	defer session.Close()
	for _, err := range session.Tools(ctx, nil) {
		if err != nil {
			return 0, err
		}
		count++
	}
	return count, nil
}

func describe(serverInfo json.RawMessage, protocolVersion string) string {
	info := gjson.ParseBytes(serverInfo)
	return fmt.Sprintf("%s %s, protocol %s", info.Get("name"), info.Get("version"), protocolVersion)
}

func checkTools(server *upstream.Server, offered int) report.Check {
	const id, fix = "tools", "change --include-tools or --exclude-tools; `xcodemcp tools` lists the names"
	detail := fmt.Sprintf("%d tools", offered)
	if all := len(server.AllTools()); all != offered {
		detail = fmt.Sprintf("%d of %d tools after filters", offered, all)
	}
	warnings := FilterWarnings(server)
	detail = strings.Join(append([]string{detail}, warnings...), "; ")
	switch {
	case offered == 0:
		return report.Fail(id, detail, fix)
	case len(warnings) > 0:
		return report.Warn(id, detail, fix)
	}
	return report.OK(id, detail)
}
