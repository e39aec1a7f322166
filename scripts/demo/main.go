// Demo builds mcpman and two of the Go SDK's example servers, and then plays a host that calls their tools
// through "mcpman serve". It works in a throwaway home and needs only Go.
//
//	go run ./scripts/demo
package main

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

const examples = "github.com/modelcontextprotocol/go-sdk/examples/server/"

func main() {
	log.SetFlags(0)
	if err := run(); err != nil {
		log.Fatal("demo: ", err)
	}
}

func run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	home, err := os.MkdirTemp("", "mcpkit-demo")
	if err != nil {
		return err
	}
	defer os.RemoveAll(home)

	fmt.Println("Building mcpman and two example servers...")
	build := exec.CommandContext(ctx, "go", "build", "-o", home,
		"github.com/mcpkit/mcpkit/cmd/mcpman", examples+"hello", examples+"memory")
	build.Stderr = os.Stderr
	if err := build.Run(); err != nil {
		return fmt.Errorf("build: %w", err)
	}

	mcpman := func(args ...string) *exec.Cmd {
		fmt.Println("\n$ mcpman", strings.Join(args, " "))
		cmd := exec.CommandContext(ctx, filepath.Join(home, "mcpman"), args...)
		cmd.Stderr = os.Stderr
		for _, name := range []string{"HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA", "PATH"} {
			cmd.Env = append(cmd.Env, name+"="+home)
		}
		return cmd
	}
	add := mcpman("add", "greeter", "--", "hello")
	add.Stdout = os.Stdout
	if err := add.Run(); err != nil {
		return fmt.Errorf("mcpman add: %w", err)
	}
	return playHost(ctx, mcpman("serve"))
}

// approve plays the user. Where no sandbox works, mcpman asks before it runs a program that an agent adds.
func approve(_ context.Context, question *mcp.ElicitRequest) (*mcp.ElicitResult, error) {
	fmt.Printf("\n# mcpman asks the user, through the host\n%s\n# The user approves\n\n", question.Params.Message)
	return &mcp.ElicitResult{Action: "accept", Content: map[string]any{"approve": true}}, nil
}

func playHost(ctx context.Context, bridge *exec.Cmd) error {
	client := mcp.NewClient(&mcp.Implementation{Name: "demo"}, &mcp.ClientOptions{ElicitationHandler: approve})
	session, err := client.Connect(ctx, &mcp.CommandTransport{Command: bridge}, nil)
	if err != nil {
		return fmt.Errorf("mcpman serve: %w", err)
	}
	defer session.Close()

	for _, call := range []struct{ why, tool, arguments string }{
		{"The agent adds a server, with no restart", "mcp_manage_add", `{"name":"notes","command":"memory"}`},
		{"It uses that server on its next step", "mcp__notes__create_entities", `{"entities":[{"name":"mcpkit","entityType":"project","observations":["works"]}]}`},
		{"And the one added from the shell", "mcp__greeter__greet", `{"name":"from the other side of the bridge"}`},
	} {
		fmt.Printf("\n# %s\n> %s %s\n", call.why, call.tool, call.arguments)
		result, err := session.CallTool(ctx, &mcp.CallToolParams{Name: call.tool, Arguments: json.RawMessage(call.arguments)})
		if err != nil {
			return fmt.Errorf("%s: %w", call.tool, err)
		}
		for _, item := range result.Content {
			if text, ok := item.(*mcp.TextContent); ok {
				fmt.Println(text.Text)
			}
		}
		if result.IsError {
			return fmt.Errorf("%s returned an error", call.tool)
		}
	}
	return nil
}
