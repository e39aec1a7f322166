package main

import (
	"os"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serverflags"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/supervision"
	"github.com/mcpkit/mcpkit/pkg/unity"
)

const (
	urlVariable = "UNITY_MCP_URL"
	// The server waits 5 minutes for a tool, once check --fix has raised its timeoutMs.
	defaultCallTimeout = 330 * time.Second
)

func urlFlag() cli.Flag {
	return &cli.StringFlag{Name: "url", Usage: "reach the plugin's server at `URL` (or $" + urlVariable + ")"}
}

// targetFlags returns the flags that say where the server is.
func targetFlags() []cli.Flag {
	return append([]cli.Flag{
		&cli.StringFlag{Name: "project", Usage: "read the address and token from the project in `DIR`", TakesFile: true},
		urlFlag(),
		serverflags.CallTimeout(defaultCallTimeout),
		app.MillisFlag("editor-wait-ms", unity.DefaultWait, "wait up to `MS` for an Editor that is importing or reloading"),
	}, serverflags.Connection()...)
}

// editorWait returns the value of --editor-wait-ms as [unity.Options] takes it, where zero would be the default.
func editorWait(cmd *cli.Command) time.Duration {
	return max(app.Millis(cmd, "editor-wait-ms"), time.Nanosecond)
}

// serverFromFlags returns where the server is and how to treat it, and the least to most
// positional arguments that come before any "-- COMMAND".
func serverFromFlags(cmd *cli.Command, least, most int) (t unity.Target, server bridge.ServerConfig, args []string, err error) {
	args, t.Command = splitAtDashes(cmd)
	entry, err := serverflags.Entry(cmd)
	t.Project, t.URL, t.Dir, t.Env, t.Headers = cmd.String("project"), cmd.String("url"), entry.Cwd, entry.Env, entry.Headers
	for name, value := range t.Env {
		if value == "${"+name+"}" {
			t.Env[name] = os.Getenv(name)
		}
	}
	places := slices.DeleteFunc([]string{t.Project, t.URL, strings.Join(t.Command, " ")}, func(place string) bool { return place == "" })
	if len(places) == 0 {
		t.URL = os.Getenv(urlVariable)
	}
	switch invalid := t.Validate(); {
	case len(args) < least:
		err = app.Usagef(cmd, "missing argument: %s %s", cmd.FullName(), cmd.ArgsUsage)
	case most >= 0 && len(args) > most:
		err = app.Usagef(cmd, "unexpected argument %q: name a project with --project, or a command after --", args[most])
	case len(places) > 1:
		err = app.Usagef(cmd, "give only one of --project, --url and -- COMMAND")
	case invalid != nil:
		err = app.Usagef(cmd, "%v", invalid)
	}
	return t, supervision.Config(entry), args, err
}
