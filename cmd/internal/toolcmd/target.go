package toolcmd

import (
	"context"
	"encoding/json"
	"time"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// shellHost is the caller's name in the history.
const shellHost = "shell"

// A Target is the server that a command talks to.
type Target struct {
	View   *bridge.View
	Server *upstream.Server
	// WatchLog returns a function that gives the lines which the server has printed since WatchLog was called.
	WatchLog func() (printed func() []string)
	// Reveal, if set, is called when the server does not list the tool that is to be called. It may reconnect with more
	// client capabilities, so that the server lists more tools.
	Reveal func(context.Context) error
}

// NewTarget returns a mounted server as a command's target, and begins the trace if --trace asks for one.
func NewTarget(cmd *cli.Command, view *bridge.View, name string) (Target, error) {
	server, err := view.Bridge().Server(name)
	if err != nil {
		return Target{}, err
	}
	if cmd.Bool("trace") {
		trace(server)
	}
	return Target{View: view, Server: server, WatchLog: func() func() []string { return watchOwnLog(server) }}, nil
}

func (t Target) name() string { return t.Server.Config().Name }

// RequestFlags returns the flags of every command that sends a server a request.
func RequestFlags() []cli.Flag {
	return []cli.Flag{
		&cli.BoolFlag{Name: "json", Usage: "print the whole result as the server sent it"},
		&cli.StringFlag{Name: "save", Usage: "save the result's images, audio and blobs to `PATH`, a file or a folder", TakesFile: true},
		&cli.BoolFlag{Name: "trace", Usage: "print every message to and from the server on stderr, with secrets masked"},
		&cli.IntFlag{
			Name: "timeout-ms", Usage: "fail the call after `MS` without an answer or progress; 0 is never",
			DefaultText: "the server's own limit", Validator: app.NotNegative,
		},
	}
}

// request sends a request that is no tool call.
func (t Target) request(ctx context.Context, cmd *cli.Command, method string, params any) (json.RawMessage, error) {
	encoded, err := json.Marshal(params)
	if err != nil {
		return nil, err
	}
	return t.await(ctx, cmd, "Asking "+t.name(), t.name(), func(opts bridge.CallOptions) (json.RawMessage, error) {
		return t.View.Request(ctx, t.name(), method, encoded, opts)
	})
}

// await calls send, and shows its progress while it runs. If the request fails, await prints what the server logged
// during it.
func (t Target) await(ctx context.Context, cmd *cli.Command, activity, subject string, send func(bridge.CallOptions) (json.RawMessage, error)) (json.RawMessage, error) {
	log := &requestLog{printed: t.WatchLog()}
	update, done := app.Progress(activity)
	result, err := send(bridge.CallOptions{
		Host: shellHost, Timeout: timeoutOf(cmd), Log: log.add,
		Progress: func(p bridge.Progress) { update(progressText(subject, p)) },
	})
	done()
	switch {
	case ctx.Err() != nil && err != nil:
		return nil, context.Cause(ctx)
	case err != nil:
		log.show(err.Error())
	case gjson.GetBytes(result, "isError").Bool():
		log.show("")
	}
	return result, err
}

// timeoutOf returns --timeout-ms as [bridge.CallOptions] takes it.
func timeoutOf(cmd *cli.Command) time.Duration {
	timeout := app.Millis(cmd, "timeout-ms")
	if timeout == 0 && cmd.IsSet("timeout-ms") {
		return -1
	}
	return timeout
}
