package toolcmd

import (
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
)

// CallFlags returns the flags of every call command.
func CallFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "args", Usage: "the arguments as a `JSON` object, or - to read it from stdin; key=value pairs are laid over it"},
		&cli.BoolFlag{Name: "json", Usage: "print the whole result as the server sent it"},
	}
}

// Call calls a tool of a mounted server with the key=value pairs and --args, and prints the result.
// It returns [app.ErrReported] if that is an error.
func Call(ctx context.Context, cmd *cli.Command, b *bridge.Bridge, serverName, toolName string, pairs []string) error {
	base, err := baseArguments(cmd, pairs)
	if err != nil {
		return err
	}
	server, err := b.Server(serverName)
	if err != nil {
		return err
	}
	if err := server.Connect(ctx); err != nil {
		return err
	}
	tool, err := b.Lookup(ctx, serverName, toolName)
	if err != nil {
		return err
	}
	arguments, err := withPairs(base, pairs, json.RawMessage(gjson.GetBytes(tool.Definition, "inputSchema").Raw))
	if err != nil {
		return app.Usagef(cmd, "%v", err)
	}
	result, err := server.Call(ctx, tool.Name, arguments)
	if err != nil {
		return err
	}
	if err := printResult(result, cmd.Bool("json")); err != nil {
		return err
	}
	if gjson.GetBytes(result, "isError").Bool() {
		return app.ErrReported
	}
	return nil
}

func printResult(result json.RawMessage, asJSON bool) error {
	text := string(result)
	if !asJSON {
		text = resultText(gjson.Parse(text))
	}
	if app.IsTerminal(os.Stdout) { // A pipe gets the text as it is.
		text = app.Plain(text)
	}
	if text != "" && !strings.HasSuffix(text, "\n") {
		text += "\n"
	}
	_, err := os.Stdout.WriteString(text)
	return err
}

func resultText(result gjson.Result) string {
	var parts []string
	for _, item := range result.Get("content").Array() {
		switch kind := item.Get("type").Str; {
		case kind == "text":
			parts = append(parts, item.Get("text").Str)
		case item.Get("resource.text").Exists():
			parts = append(parts, item.Get("resource.text").Str)
		case item.Get("data").Type == gjson.String:
			size := base64.RawStdEncoding.DecodedLen(len(strings.TrimRight(item.Get("data").Str, "=")))
			parts = append(parts, fmt.Sprintf("[%s: %s, %d bytes; --json has the data]", kind, item.Get("mimeType").Str, size))
		default:
			parts = append(parts, item.Raw)
		}
	}
	if len(parts) == 0 {
		return result.Get("structuredContent").Raw
	}
	return strings.Join(parts, "\n")
}
