package bridge_test

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

func ExampleView_AddTools() {
	b := bridge.New(bridge.Options{})
	defer b.Close()
	view := b.NewView(bridge.ViewOptions{})
	view.AddTools(bridge.Tool{
		Definition: `{"name": "count", "inputSchema": {"type": "object"}}`,
		Run: func(_ context.Context, arguments json.RawMessage) (bridge.Result, error) {
			return bridge.Result{Text: "got " + string(arguments)}, nil
		},
	})
	host := strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":"count","arguments":{"n":1.10}}}`)
	if err := view.ServeStdio(context.Background(), host, os.Stdout); err != nil {
		log.Print(err)
	}
	// Output: {"jsonrpc":"2.0","id":1,"result":{"content":[{"type":"text","text":"got {\"n\":1.10}"}]}}
}

func ExampleBridge_Mount() {
	b := bridge.New(bridge.Options{})
	defer b.Close()
	b.Mount(bridge.ServerConfig{Config: upstream.Config{Name: "memory", Endpoint: func(context.Context) (upstream.Endpoint, error) {
		return upstream.Endpoint{Command: "mcp-server-memory"}, nil
	}}})
	view := b.NewView(bridge.ViewOptions{Names: bridge.ShortName})
	if err := view.ServeStdio(context.Background(), os.Stdin, os.Stdout); err != nil {
		log.Print(err)
	}
}
