package toolcmd

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
)

// shellHost is the caller's name in the history.
const shellHost = "shell"

// CallFlags returns the flags of every call command.
func CallFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "args", Usage: "the arguments as a `JSON` object, or - to read it from stdin; key=value pairs are laid over it"},
		&cli.BoolFlag{Name: "json", Usage: "print the whole result as the server sent it"},
		&cli.StringFlag{Name: "save", Usage: "save the result's images, audio and blobs to `PATH`, a file or a folder", TakesFile: true},
		&cli.IntFlag{
			Name: "timeout-ms", Usage: "fail the call after `MS` without an answer or progress; 0 is never",
			DefaultText: "the server's own limit", Validator: app.NotNegative,
		},
	}
}

// Call calls a tool of a mounted server with the key=value pairs and --args, and prints the result.
// It returns [app.ErrReported] if that is an error. With --help it describes the tool and calls nothing.
func Call(ctx context.Context, cmd *cli.Command, view *bridge.View, server, tool string, pairs []string) error {
	if cmd.Bool("help") {
		return describe(ctx, cmd, view, server, tool)
	}
	arguments, err := argumentsOf(ctx, cmd, view, server, tool, pairs)
	if err != nil {
		return err
	}
	if err := checkSavePath(cmd); err != nil {
		return err
	}
	update, done := app.Progress("Calling " + tool)
	result, err := view.Call(ctx, server, tool, arguments, bridge.CallOptions{
		Host: shellHost, Timeout: timeoutOf(cmd), Progress: func(p bridge.Progress) { update(progressText(tool, p)) },
	})
	done()
	if err != nil {
		return err
	}
	if err := printResult(cmd, tool, result); err != nil {
		return err
	}
	if gjson.GetBytes(result, "isError").Bool() {
		return app.ErrReported
	}
	return nil
}

// argumentsOf returns --args with the pairs laid over it.
func argumentsOf(ctx context.Context, cmd *cli.Command, view *bridge.View, serverName, toolName string, pairs []string) (json.RawMessage, error) {
	base, err := baseArguments(cmd, pairs)
	if err != nil || len(pairs) == 0 {
		return base, err
	}
	server, err := view.Bridge().Server(serverName)
	if err != nil {
		return nil, err
	}
	done := app.Spin("Starting " + serverName)
	err = server.Connect(ctx) // A cached schema may be out of date, and would give the values the wrong types.
	done()
	if err != nil {
		return nil, failCall(ctx, view, serverName, toolName, err)
	}
	tool, err := view.Lookup(ctx, serverName, toolName)
	if err != nil && server.Withheld(toolName) != nil {
		return nil, failCall(ctx, view, serverName, toolName, err)
	} else if err != nil {
		return nil, err
	}
	arguments, err := withPairs(base, pairs, inputSchema(tool.Definition))
	if err != nil {
		return nil, app.Usagef(cmd, "%v", err)
	}
	return arguments, nil
}

// failCall lets the interceptors, such as the history, see a call fail because its server did not start or its tool is hidden.
// It sends nothing, makes no second attempt, and returns the cause.
func failCall(ctx context.Context, view *bridge.View, server, tool string, cause error) error {
	view.Bridge().Intercept(func(_ *bridge.Call, _ func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
		reply(bridge.Answer{Err: cause})
	})
	_, _ = view.Call(ctx, server, tool, nil, bridge.CallOptions{Host: shellHost, Unlisted: true}) // Its error is the cause.
	return cause
}

func inputSchema(definition json.RawMessage) json.RawMessage {
	return json.RawMessage(gjson.GetBytes(definition, "inputSchema").Raw)
}

// timeoutOf returns --timeout-ms as [bridge.CallOptions] takes it.
func timeoutOf(cmd *cli.Command) time.Duration {
	timeout := app.Millis(cmd, "timeout-ms")
	if timeout == 0 && cmd.IsSet("timeout-ms") {
		return -1
	}
	return timeout
}

func progressText(tool string, p bridge.Progress) string {
	if p.Total <= 0 && p.Message != "" { // With no total, the count says less than the words.
		return tool + ": " + p.Message
	}
	steps := fmt.Sprintf("%.10g", p.Progress)
	if p.Total > 0 {
		steps += fmt.Sprintf("/%.10g", p.Total)
	}
	return strings.TrimSpace(fmt.Sprintf("%s: %s %s", tool, steps, p.Message))
}
