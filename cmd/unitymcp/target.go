package main

import (
	"os"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/unity"
)

const (
	urlVariable = "UNITY_MCP_URL"
	// The server repeats a call for 110 s, and lets some tools answer within 5 minutes.
	defaultCallTimeoutMs = 330_000
)

func urlFlag() cli.Flag {
	return &cli.StringFlag{Name: "url", Usage: "reach the plugin's server at `URL` (or $" + urlVariable + ")"}
}

// targetFlags returns the flags that say where the server is.
func targetFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringFlag{Name: "project", Usage: "read the address and token from the project in `DIR`", TakesFile: true},
		urlFlag(),
		&cli.StringSliceFlag{Name: "header", Aliases: []string{"headers"}, Usage: "send the header `'NAME: VALUE'`"},
		&cli.StringSliceFlag{Name: "env", Usage: "give COMMAND the variable `NAME=VALUE`"},
		&cli.StringFlag{Name: "cwd", Usage: "start COMMAND in `DIR`", TakesFile: true},
		millisecondsFlag("tool-call-timeout-ms", defaultCallTimeoutMs, "fail a call after `MS` without an answer or progress; 0 is never"),
	}
}

// targetFromFlags returns the target, and the least to most positional arguments that come before any "-- COMMAND".
func targetFromFlags(cmd *cli.Command, least, most int) (t unity.Target, args []string, err error) {
	args = cmd.Args().Slice()
	if at := slices.Index(os.Args, "--"); at >= 0 {
		t.Command = os.Args[at+1:]
		args = args[:max(0, len(args)-len(t.Command))]
	}
	t.Project, t.URL, t.Dir = cmd.String("project"), cmd.String("url"), cmd.String("cwd")
	places := slices.DeleteFunc([]string{t.Project, t.URL, strings.Join(t.Command, " ")}, func(place string) bool { return place == "" })
	switch {
	case len(args) < least:
		return t, nil, app.Usagef(cmd, "missing argument: %s %s", cmd.FullName(), cmd.ArgsUsage)
	case most >= 0 && len(args) > most:
		return t, nil, app.Usagef(cmd, "unexpected argument %q: name a project with --project, or a command after --", args[most])
	case len(places) > 1:
		return t, nil, app.Usagef(cmd, "give only one of --project, --url and -- COMMAND")
	case len(places) == 0:
		t.URL = os.Getenv(urlVariable)
	}
	if t.Headers, err = pairs(cmd, "header", ":"); err != nil {
		return t, nil, err
	}
	if t.Env, err = pairs(cmd, "env", "="); err != nil {
		return t, nil, err
	}
	if err := t.Validate(); err != nil {
		return t, nil, app.Usagef(cmd, "%v", err)
	}
	return t, args, nil
}

func pairs(cmd *cli.Command, flag, separator string) (map[string]string, error) {
	values := map[string]string{}
	for _, pair := range cmd.StringSlice(flag) {
		name, value, found := strings.Cut(pair, separator)
		if name = strings.TrimSpace(name); !found || name == "" {
			return nil, app.Usagef(cmd, "--%s takes NAME%sVALUE", flag, separator) // The value may be a secret.
		}
		values[name] = value
	}
	return values, nil
}

func millisecondsFlag(name string, value int, usage string) cli.Flag {
	return &cli.IntFlag{Name: name, Value: value, Usage: usage, Validator: app.NotNegative}
}

func milliseconds(cmd *cli.Command, flag string) time.Duration {
	return time.Duration(cmd.Int(flag)) * time.Millisecond
}
