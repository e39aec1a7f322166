package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serverflags"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// entryFlags returns a flag for each key of a registry's entry.
func entryFlags() []cli.Flag {
	return slices.Concat(serverflags.Connection(), []cli.Flag{
		&cli.StringFlag{Name: "type", Aliases: []string{"transport"}, Usage: "the `TRANSPORT`: stdio, http or sse", DefaultText: "inferred"},
		&cli.StringFlag{Name: "description", Usage: "a `TEXT` that lists show and searches read"},
		&cli.BoolFlag{Name: "disabled", Usage: "save it switched off, and untried"},
		&cli.BoolFlag{Name: "on-demand", Usage: "neither list nor start it until one of its tools is called"},
		app.MillisFlag("idle-timeout-ms", 0, "stop it after `MS` without a call; 0 is never"),
		serverflags.CallTimeout(registry.NewEntry().ToolCallTimeout),
	}, serverflags.Filters(), serverflags.Supervision())
}

// entryFrom returns the entry that the flags describe, for a URL or a command line.
func entryFrom(cmd *cli.Command, target []string) (e registry.Entry, err error) {
	if e, err = serverflags.Entry(cmd); err != nil {
		return e, err
	}
	e.Type, e.Description, e.Enabled = cmd.String("type"), cmd.String("description"), !cmd.Bool("disabled")
	e.OnDemand, e.IdleTimeout = cmd.Bool("on-demand"), app.Millis(cmd, "idle-timeout-ms")
	if isURL(target, e.Type) {
		if e.URL = target[0]; len(target) > 1 {
			return e, app.Usagef(cmd, "a URL takes no arguments; give headers with --header")
		} else if len(e.Env) > 0 || e.Cwd != "" {
			return e, app.Usagef(cmd, "--env and --cwd are for a command; a URL takes --header")
		}
		return e, nil
	}
	if len(e.Headers) > 0 {
		return e, app.Usagef(cmd, "--header is for a URL, which starts with http:// or https://; a command takes --env")
	}
	e.Command, e.Args = target[0], target[1:]
	if !cmd.Bool("no-verify") && len(e.Args) == 0 && !exists(e.Command) && !strings.ContainsAny(e.Command, "$~") {
		if program, _, spaced := strings.Cut(e.Command, " "); spaced && filepath.Base(program) == program {
			return e, app.Usagef(cmd, "give the command and its arguments as separate words, with no quotes around the whole")
		} else if bareAddress.MatchString(e.Command) {
			return e, app.Usagef(cmd, "a URL starts with http:// or https://")
		}
	}
	return e, nil
}

var bareAddress = regexp.MustCompile(`^[\w-]+((\.[\w-]+)+/|[\w.-]*:\d+)`)

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func isURL(target []string, kind string) bool {
	if kind != "" {
		return !strings.EqualFold(kind, registry.Stdio)
	}
	afterDashes := slices.Contains(os.Args, "--")
	return strings.Contains(target[0], "://") || !afterDashes && len(target) == 1 && strings.HasPrefix(target[0], "${")
}
