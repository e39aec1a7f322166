package main

import (
	"context"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serverflags"
	"github.com/mcpkit/mcpkit/cmd/internal/toolcmd"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// This file finds the server that tools, call, resources and prompts talk to:
// one of the registry's, or a URL or a command that is given on the command line.

// unregisteredFlags describe a server that is not in the registry.
func unregisteredFlags() []cli.Flag {
	return slices.Concat(serverflags.Connection(), serverflags.ForKeys("inheritEnv", "caFile"))
}

// targetFlags returns the flags that [onTarget] reads.
func targetFlags() []cli.Flag {
	return append(unregisteredFlags(), &cli.BoolFlag{Name: "roots", Usage: "tell the server that its root is the project: the git work tree, or else the working directory"})
}

type targetAction = func(ctx context.Context, cmd *cli.Command, t toolcmd.Target, args []string) error

// onTarget returns an action that finds the server which the arguments name, and calls run with that server and the
// remaining arguments. At least least arguments must remain.
func onTarget(least int, run targetAction) cli.ActionFunc {
	return func(ctx context.Context, cmd *cli.Command) error {
		location, args := splitUnregistered(cmd)
		if len(location) > 0 {
			if len(args) < least {
				return app.Usagef(cmd, "missing argument: %s %s", cmd.FullName(), cmd.ArgsUsage)
			}
			return onUnregistered(ctx, cmd, location, args, run)
		}
		if err := refuseUnregisteredFlags(cmd); err != nil {
			return err
		}
		return managed(1+least, -1, func(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
			if err := m.Enabled(args[0]); err != nil {
				return err
			}
			t, err := toolcmd.NewTarget(cmd, m.View(), args[0])
			if err != nil {
				return err
			}
			if server, _ := m.Server(args[0]); server.Entry.Shared { // Enabled has reported any error.
				t.WatchLog = func() func() []string { return watchSharedLog(ctx, m, server.Name) }
			}
			if cmd.Name == "call" {
				defer warnOfLostState(cmd, m, args[0], time.Now())
			}
			return asClient(ctx, cmd, t, args[1:], run)
		})(ctx, cmd)
	}
}

// splitUnregistered separates a URL or a command, given instead of a server's name, from the other arguments. If the
// arguments have neither, location is empty.
func splitUnregistered(cmd *cli.Command) (location, args []string) {
	args = cmd.Args().Slice()
	dashes := slices.Index(os.Args, "--")
	if dashes >= 0 {
		start := max(0, len(args)-len(os.Args[dashes+1:]))
		if !namesRegistered(cmd, args) && (start == 0 || !looksLikeURL(args[0]) || cmd.Name == "resources") {
			return args[start:], args[:start]
		}
	}
	if len(args) > 0 && looksLikeURL(args[0]) {
		return args[:1], args[1:]
	}
	return nil, args
}

// namesRegistered reports whether the arguments have the form SERVER [NAME [key=value...]] and SERVER is in the
// registry. In that case a "--" among them does not start a command. It only ends the flags, as is needed before a name
// that starts with a dash.
func namesRegistered(cmd *cli.Command, args []string) bool {
	isPair := func(word string) bool {
		key, _, hasValue := strings.Cut(word, "=")
		return hasValue && key != "" && !looksLikeURL(key)
	}
	for i, word := range args {
		if i > 0 && (cmd.Name == "tools" || isPair(word) != (i > 1)) {
			return false
		}
	}
	return len(args) > 0 && slices.Contains(serverNames(cmd), args[0])
}

func refuseUnregisteredFlags(cmd *cli.Command) error {
	for _, flag := range unregisteredFlags() {
		if name := flag.Names()[0]; cmd.IsSet(name) {
			return app.Usagef(cmd, "--%s goes with a URL or -- COMMAND; change a server of the registry with 'mcpman edit'", name)
		}
	}
	return nil
}

// onUnregistered runs an action on a server that is in no registry. Nothing about it is cached or recorded.
func onUnregistered(ctx context.Context, cmd *cli.Command, location, args []string, run targetAction) error {
	server, err := serverFrom(cmd, "server", location)
	if err != nil {
		return err
	}
	b := bridge.New(bridge.Options{Name: cmd.Root().Name, Version: app.Version()})
	defer b.Close()
	view := b.NewView(bridge.ViewOptions{Lazy: true})
	b.Mount(manager.UnregisteredConfig(server))
	t, err := toolcmd.NewTarget(cmd, view, server.Name)
	if err != nil {
		return err
	}
	return asClient(ctx, cmd, t, args, run)
}

// asClient runs an action with the shell acting as the server's MCP client, so that the user can answer the server's
// questions.
func asClient(ctx context.Context, cmd *cli.Command, t toolcmd.Target, args []string, run targetAction) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	questions := &questioner{cmd: cmd, server: t.Server.Config().Name, fail: fail}
	t.View.Bridge().Intercept(questions.visitRequiredURLs)
	// A command that only lists does not declare elicitation, so that it shows the same lists as a script and the shell
	// completion get.
	client := bridge.Client{Ask: questions.ask, Elicits: someoneCanAnswer() && len(args) > 0}
	if cmd.Bool("roots") {
		root, err := projectURI()
		if err != nil {
			return err
		}
		client.Roots = []string{root}
	}
	t.View.SetClient(client)
	// Without a terminal we do not declare elicitation, because many servers would then ask for a confirmation that
	// they otherwise skip. But some servers list a tool that asks questions only to clients that declare elicitation.
	// To call such a tool, reconnect with elicitation declared, so that the call fails with the server's question and
	// not with "no such tool".
	if !client.Elicits {
		t.Reveal = func(ctx context.Context) error {
			client.Elicits = true
			t.View.SetClient(client)
			t.Server.Restart()
			return t.Server.Connect(ctx)
		}
	}
	err := run(ctx, cmd, t, args)
	if err != nil && ctx.Err() != nil {
		return context.Cause(ctx)
	}
	return err
}

// projectURI returns the git work tree around the working directory, or else that directory, as a file URI.
func projectURI() (string, error) {
	dir, err := os.Getwd()
	if top, found := registry.WorkTree(dir); err == nil && found {
		dir = top
	}
	root := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(dir), "/")}
	return root.String(), err
}

// watchSharedLog implements [toolcmd.Target.WatchLog] for a shared server, whose log is held by its keeper process.
func watchSharedLog(ctx context.Context, m *manager.Manager, name string) func() []string {
	before, _ := m.Logs(ctx, name, nil) // The log only adds to an error, so its own errors are left out.
	return func() []string {
		since, _ := m.Logs(ctx, name, before)
		return fleet.Lines(since)
	}
}
