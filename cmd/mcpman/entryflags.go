package main

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serverflags"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// entryFlags returns a flag for each key of a registry's entry.
func entryFlags() []cli.Flag {
	return slices.Concat(serverflags.Connection(), []cli.Flag{
		&cli.StringFlag{Name: "url", Usage: "the server's `URL`, which may also be given as an argument"},
		&cli.StringFlag{Name: "bearer-token-env-var", Usage: "send the variable or stored secret `NAME` as a bearer token"},
		&cli.StringFlag{Name: "ca-file", Usage: "also trust the certificates in `PATH` for this URL", TakesFile: true},
		&cli.BoolFlag{Name: "inherit-env", Usage: "also pass on the variables that look like credentials"},
		&cli.StringFlag{Name: "type", Aliases: []string{"transport", "t"}, Usage: "the `TRANSPORT`: stdio, http or sse", DefaultText: "inferred"},
		&cli.StringFlag{Name: "description", Usage: "a `TEXT` that lists show and searches read"},
		&cli.BoolFlag{Name: "disabled", Usage: "save it switched off, and untried"},
		&cli.BoolFlag{Name: "start-on-call", Usage: "list it from the cache, and start it when it is first used", DefaultText: "as the bridge says"},
		&cli.BoolFlag{Name: "on-demand", Usage: "neither list nor start it until one of its tools is called"},
		&cli.BoolFlag{Name: "shared", Usage: "run one process for all hosts, the shell and the page"},
		app.MillisFlag("idle-timeout-ms", 0, "stop it after `MS` without a call; 0 is never"),
		app.MillisFlag("startup-timeout-ms", time.Minute, "give it `MS` to start and list its tools; 0 is no limit"),
		serverflags.CallTimeout(registry.NewEntry().ToolCallTimeout),
		&cli.BoolFlag{Name: "record-payloads", Usage: "keep its calls' arguments and results in the history"},
		&cli.BoolFlag{Name: "read-only", Usage: "offer only the tools that declare readOnlyHint"},
	}, serverflags.Filters(), serverflags.Supervision())
}

// settingsFrom returns the entry that the flags describe, still without its command or URL.
func settingsFrom(cmd *cli.Command) (registry.Entry, error) {
	e, err := serverflags.Entry(cmd)
	if err != nil {
		return e, err
	}
	e.Type, e.Description, e.Enabled = cmd.String("type"), cmd.String("description"), !cmd.Bool("disabled")
	e.CAFile, e.InheritEnv = cmd.String("ca-file"), cmd.Bool("inherit-env")
	e.OnDemand, e.Shared, e.IdleTimeout = cmd.Bool("on-demand"), cmd.Bool("shared"), app.Millis(cmd, "idle-timeout-ms")
	e.ReadOnly, e.RecordPayloads = cmd.Bool("read-only"), cmd.Bool("record-payloads")
	if cmd.IsSet("start-on-call") {
		e.StartOnCall = new(cmd.Bool("start-on-call"))
	}
	if e.StartupTimeout = app.Millis(cmd, "startup-timeout-ms"); e.StartupTimeout == 0 {
		e.StartupTimeout = -1
	}
	if cmd.IsSet("bearer-token-env-var") {
		name := cmd.String("bearer-token-env-var")
		if !secret.ValidName(name) {
			return e, app.Usagef(cmd, "--bearer-token-env-var takes the name of a variable, and not its value")
		}
		e.Headers["Authorization"] = "Bearer ${" + name + "}"
	}
	return e, nil
}

// setTarget gives the entry the URL or the command that the words after the server's name, or --url, hold.
func setTarget(cmd *cli.Command, e *registry.Entry, words []string) error {
	switch {
	case cmd.IsSet("url") && len(words) > 0:
		return app.Usagef(cmd, "give either --url or a command")
	case cmd.IsSet("url"):
		e.URL = cmd.String("url")
	case len(words) == 0:
	case !isURL(words, e.Type):
		e.Command, e.Args = words[0], words[1:]
		return checkCommandTyped(cmd, *e)
	case len(words) > 1:
		return app.Usagef(cmd, "a URL takes no arguments; give headers with --header")
	default:
		e.URL = words[0]
	}
	return nil
}

// checkFlagsFit refuses the flags that would have no effect on this kind of server.
func checkFlagsFit(cmd *cli.Command, e registry.Entry, remote bool) error {
	switch {
	case remote && (len(e.Env) > 0 || e.Cwd != ""):
		return app.Usagef(cmd, "--env and --cwd are for a command; a URL takes --header")
	case !remote && len(e.Headers) > 0:
		return app.Usagef(cmd, "--header is for a URL, which starts with http:// or https://; a command takes --env")
	case !remote && e.CAFile != "":
		return app.Usagef(cmd, "--ca-file is for a URL; a command has its own setting, such as --env NODE_EXTRA_CA_CERTS=PATH")
	}
	return nil
}

// checkCommandTyped catches a command line in quotes, and a URL without its scheme.
func checkCommandTyped(cmd *cli.Command, e registry.Entry) error {
	if _, err := os.Stat(e.Command); err == nil || cmd.Bool("no-verify") || len(e.Args) > 0 || strings.ContainsAny(e.Command, "$~") {
		return nil
	}
	if program, _, spaced := strings.Cut(e.Command, " "); spaced && filepath.Base(program) == program {
		return app.Usagef(cmd, "give the command and its arguments as separate words, with no quotes around the whole")
	}
	if bareAddress.MatchString(e.Command) {
		return app.Usagef(cmd, "a URL starts with http:// or https://")
	}
	return nil
}

var bareAddress = regexp.MustCompile(`^[\w-]+((\.[\w-]+)+/|[\w.-]*:\d+)`)

func isURL(words []string, transport string) bool {
	if transport != "" {
		return !strings.EqualFold(transport, registry.Stdio)
	}
	afterDashes := slices.Contains(os.Args, "--")
	return looksLikeURL(words[0]) || !afterDashes && len(words) == 1 && strings.HasPrefix(words[0], "${")
}
