package bridge_test

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"net/http/httptest"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// greeter returns the settings of a server that is made with the official SDK, and runs in this process.
func greeter() bridge.ServerConfig {
	type person struct {
		Name string `json:"name"`
	}
	server := mcp.NewServer(&mcp.Implementation{Name: "greeter", Version: "1"}, nil)
	mcp.AddTool(server, &mcp.Tool{Name: "greet"}, func(_ context.Context, _ *mcp.CallToolRequest, who person) (*mcp.CallToolResult, any, error) {
		return &mcp.CallToolResult{Content: []mcp.Content{&mcp.TextContent{Text: "Hello, " + who.Name}}}, nil, nil
	})
	dial := func(context.Context) (io.ReadWriteCloser, error) {
		ours, theirs := net.Pipe()
		_, err := server.Connect(context.Background(), &mcp.IOTransport{Reader: theirs, Writer: theirs}, nil)
		return ours, err
	}
	return bridge.ServerConfig{Config: upstream.Config{Name: "people", Endpoint: func(context.Context) (upstream.Endpoint, error) {
		return upstream.Endpoint{Dial: dial}, nil
	}}}
}

// greetThrough lists and calls the one tool with the official SDK's client.
func greetThrough(transport mcp.Transport) {
	ctx := context.Background()
	session, err := mcp.NewClient(&mcp.Implementation{Name: "example"}, nil).Connect(ctx, transport, nil)
	check(err)
	defer session.Close()
	list, err := session.ListTools(ctx, nil)
	check(err)
	result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: list.Tools[0].Name, Arguments: map[string]any{"name": "Ada"}})
	check(err)
	fmt.Println(session.InitializeResult().ServerInfo.Name, list.Tools[0].Name, result.Content[0].(*mcp.TextContent).Text)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// A bridge stands between a server and a client that are both made with the official SDK.
func Example() {
	b := bridge.New(bridge.Options{})
	defer b.Close()
	b.Mount(greeter())

	view := b.NewView(bridge.ViewOptions{Names: bridge.ShortName})
	host, conn := net.Pipe()
	go func() { check(view.ServeStdio(context.Background(), conn, conn)) }()
	greetThrough(&mcp.IOTransport{Reader: host, Writer: host})
	// Output: mcpkit people__greet Hello, Ada
}

// A direct view shows one server as if the host had mounted it itself.
func ExampleView_Handler() {
	b := bridge.New(bridge.Options{})
	defer b.Close()
	b.Mount(greeter())

	web := httptest.NewServer(b.NewView(bridge.ViewOptions{Server: "people"}).Handler(0))
	defer web.Close()
	greetThrough(&mcp.StreamableClientTransport{Endpoint: web.URL})
	// Output: greeter greet Hello, Ada
}

func ExampleBridge_Intercept() {
	b := bridge.New(bridge.Options{})
	defer b.Close()
	b.Mount(greeter())
	b.Intercept(func(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
		next(call, func(answer bridge.Answer) {
			fmt.Println(call.Host, call.Server, call.Tool, answer.Outcome())
			reply(answer)
		})
	})

	result, err := b.NewView(bridge.ViewOptions{}).Call(context.Background(), "people", "greet", json.RawMessage(`{"name":"Ada"}`), bridge.CallOptions{Host: "script"})
	check(err)
	fmt.Println(string(result))
	// Output:
	// script people greet ok
	// {"content":[{"type":"text","text":"Hello, Ada"}]}
}
