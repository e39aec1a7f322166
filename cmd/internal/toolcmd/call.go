package toolcmd

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// FollowFlag names the flag that has a call read the resources which its result links to. Only mcpman has it.
const FollowFlag = "follow-links"

// CallFlags returns the flags of every call command.
func CallFlags() []cli.Flag {
	return append([]cli.Flag{
		&cli.StringFlag{Name: "args", Usage: "the arguments as a `JSON` object, or - to read it from stdin; key=value pairs are laid over it"},
	}, RequestFlags()...)
}

// Call looks up the named server in the view's bridge, and calls one of its tools with [Target.Call].
func Call(ctx context.Context, cmd *cli.Command, view *bridge.View, server, tool string, words []string) error {
	t, err := NewTarget(cmd, view, server)
	if err != nil {
		return err
	}
	return t.Call(ctx, cmd, tool, words)
}

// Call calls a tool with --args and the words, which are key=value or key@=file, and prints the result.
// It returns [app.ErrReported] if that is an error. With --help it describes the tool and calls nothing.
func (t Target) Call(ctx context.Context, cmd *cli.Command, tool string, words []string) error {
	if cmd.Bool("help") {
		return describe(ctx, cmd, t.View, t.name(), tool)
	}
	if err := checkSavePath(cmd); err != nil {
		return err
	}
	arguments, err := t.argumentsOf(ctx, cmd, tool, words)
	if err != nil {
		return err
	}
	result, err := t.await(ctx, cmd, "Calling "+tool, tool, func(opts bridge.CallOptions) (json.RawMessage, error) {
		return t.View.Call(ctx, t.name(), tool, arguments, opts)
	})
	if err != nil {
		return err
	}
	var linkErr error
	if cmd.Bool(FollowFlag) {
		result, linkErr = t.followLinks(ctx, cmd, result)
	} else {
		defer hintAtLinks(cmd, result)
	}
	items := gjson.GetBytes(result, "content").Array()
	if err := cmp.Or(printItems(cmd, tool, result, items, false), linkErr); err != nil {
		return err
	}
	if gjson.GetBytes(result, "isError").Bool() {
		return app.ErrReported
	}
	checkOutput(t.Server, tool, result)
	return nil
}

// argumentsOf returns the object in --args, with the key=value words applied on top of it.
func (t Target) argumentsOf(ctx context.Context, cmd *cli.Command, toolName string, words []string) (json.RawMessage, error) {
	pairs, err := readPairs(cmd, words)
	if err != nil {
		return nil, err
	}
	base, err := baseArguments(cmd)
	if err != nil {
		return nil, err
	}
	tool, err := t.findTool(ctx, toolName, len(pairs) > 0)
	if err != nil || len(pairs) == 0 {
		return base, err
	}
	arguments, err := withPairs(base, pairs, inputSchema(tool.Definition))
	if err != nil {
		return nil, app.Usagef(cmd, "%.500v", err)
	}
	return arguments, nil
}

// findTool starts the server and returns the tool's current definition, since a cached schema could give the values the
// wrong types. If needsSchema is false, an unlisted tool is not an error here, and the call itself reports it.
func (t Target) findTool(ctx context.Context, name string, needsSchema bool) (upstream.Tool, error) {
	if !needsSchema && t.Reveal == nil {
		return upstream.Tool{}, nil
	}
	if hidden := t.Server.Withheld(name); hidden != nil && !needsSchema {
		return upstream.Tool{}, nil // The call is refused without a start.
	}
	done := app.Spin("Starting " + t.name())
	err := t.Server.Connect(ctx)
	isListed := func(tool upstream.Tool) bool { return tool.Name == name }
	if err == nil && t.Reveal != nil && !slices.ContainsFunc(t.Server.AllTools(), isListed) {
		err = t.Reveal(ctx)
	}
	done()
	if err != nil {
		return upstream.Tool{}, failCall(ctx, t.View, t.name(), name, err)
	}
	if !needsSchema {
		return upstream.Tool{}, nil
	}
	tool, err := t.View.Lookup(ctx, t.name(), name)
	if err != nil && t.Server.Withheld(name) != nil {
		err = failCall(ctx, t.View, t.name(), name, err)
	}
	return tool, err
}

// failCall passes a failed call through the bridge's interceptors, so that the history records a call whose server did
// not start or whose tool is hidden. Nothing is sent to the server. It returns cause.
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
