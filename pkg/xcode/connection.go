package xcode

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/check"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// checkConnection starts one bridge. Only its tool list shows that it has reached Xcode, because
// it answers the handshake by itself. The lead goes before the fix for a bridge that fails.
func checkConnection(ctx context.Context, c Config, timeout time.Duration, lead string) []check.Result {
	config := c.Upstream()
	config.StartTimeout = timeout
	var listed atomic.Bool // The server's own count would include cached tools.
	config.EditTool = func(definition json.RawMessage) json.RawMessage {
		listed.Store(true)
		return mendTool(definition)
	}
	server := upstream.New(config, nil)
	defer server.Close()
	listed.Store(false)

	err := server.Connect(ctx)
	hello := server.Hello()
	handshake := check.OK("handshake", describe(hello.ServerInfo, hello.ProtocolVersion))
	if err != nil {
		cause, _, _ := strings.Cut(err.Error(), "\n")
		fix := lead + cmp.Or(Fix(err.Error()), "run `"+strings.Join(c.Command(), " ")+"` in a terminal to see why it fails")
		if !strings.Contains(cause, "listing its tools") {
			return []check.Result{check.Fail("handshake", cause, fix)}
		}
		return []check.Result{handshake, check.Fail("tools", cause, fix)}
	}
	if !listed.Load() {
		return []check.Result{handshake, check.Fail("tools", "Xcode listed no tools, as it can before approval", lead+silenceFix)}
	}
	return []check.Result{handshake, checkTools(server)}
}

func describe(serverInfo json.RawMessage, protocolVersion string) string {
	info := gjson.ParseBytes(serverInfo)
	return fmt.Sprintf("%s %s, protocol %s", info.Get("name"), info.Get("version"), protocolVersion)
}

func checkTools(server *upstream.Server) check.Result {
	const id, fix = "tools", "change --include-tools or --exclude-tools; `xcodemcp tools` lists the names"
	visible, _ := server.Tools()
	detail := fmt.Sprintf("%d tools", len(visible))
	if all := len(server.AllTools()); all != len(visible) {
		detail = fmt.Sprintf("%d of %d tools after filters", len(visible), all)
	}
	warnings := FilterWarnings(server)
	detail = strings.Join(append([]string{detail}, warnings...), "; ")
	switch {
	case len(visible) == 0:
		return check.Fail(id, detail, fix)
	case len(warnings) > 0:
		return check.Warn(id, detail, fix)
	}
	return check.OK(id, detail)
}
