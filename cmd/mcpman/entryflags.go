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
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// entryFlags returns the flags that set the keys of a registry's entry.
func entryFlags() []cli.Flag {
	return append([]cli.Flag{
		&cli.StringFlag{Name: "url", Usage: "the server's `URL`, which may also be given as an argument"},
		&cli.StringFlag{Name: "type", Aliases: []string{"transport", "t"}, Usage: "the `TRANSPORT`: stdio, http or sse", DefaultText: "inferred"},
		&cli.StringFlag{Name: "bearer-token-env-var", Usage: "send the variable or stored secret `NAME` as a bearer token"},
		&cli.BoolFlag{Name: "disabled", Usage: "save it switched off, and untried"},
	}, append(serverflags.All(), sandboxFlags()...)...)
}

// changesFrom returns a patch with the keys that the flags and target set. Target is the words after the server's name.
// If neither gives a command or a URL, the flags are checked against the kind of server that the old entry is.
func changesFrom(cmd *cli.Command, target []string, old registry.Entry) (serverflags.Patch, error) {
	changes, err := serverflags.Changes(cmd)
	if err == nil {
		err = setSandbox(cmd, changes, old.Sandbox)
	}
	if err != nil {
		return nil, err
	}
	if cmd.IsSet("disabled") {
		changes["enabled"] = nil
		if cmd.Bool("disabled") {
			changes["enabled"] = false
		}
	}
	if cmd.IsSet("bearer-token-env-var") {
		name := cmd.String("bearer-token-env-var")
		if !secret.ValidName(name) {
			return nil, app.Usagef(cmd, "--bearer-token-env-var takes the name of a variable, and not its value")
		}
		changes.Set("headers.Authorization", "Bearer ${"+name+"}")
	}
	if err := setTarget(cmd, changes, target); err != nil {
		return nil, err
	}
	wasRemote := old.Type != registry.Stdio && old.URL != ""
	remote := changes.Has("url") || !changes.Has("command") && wasRemote
	if remote != wasRemote || cmd.IsSet("type") {
		changes["type"] = nil // Unless it is given, the type is inferred again.
	}
	if transport := cmd.String("type"); transport != "" && transport != registry.Stdio {
		changes["type"] = transport
	}
	return changes, checkFlagsFit(cmd, changes, remote)
}

// setTarget sets the URL or the command that --url or the words after the server's name give.
func setTarget(cmd *cli.Command, changes serverflags.Patch, words []string) error {
	if cmd.IsSet("url") && len(words) > 0 {
		return app.Usagef(cmd, "give either --url or a command")
	}
	if !cmd.IsSet("url") && len(words) == 0 {
		return nil
	}
	changes["command"], changes["args"], changes["url"] = nil, nil, nil
	switch {
	case cmd.IsSet("url"):
		changes["url"] = cmd.String("url")
	case !isURL(words, cmd.String("type")):
		changes["command"] = words[0]
		if len(words) == 1 {
			return checkCommandTyped(cmd, words[0])
		}
		changes["args"] = words[1:]
	case len(words) > 1:
		return app.Usagef(cmd, "a URL takes no arguments; give headers with --header")
	default:
		changes["url"] = words[0]
	}
	return nil
}

// checkFlagsFit refuses the flags that would have no effect on this kind of server.
func checkFlagsFit(cmd *cli.Command, changes serverflags.Patch, remote bool) error {
	switch {
	case remote && (changes.Has("env") || changes.Has("cwd")):
		return app.Usagef(cmd, "--env and --cwd are for a command; a URL takes --header")
	case remote && changes.Has("sandbox"):
		return app.Usagef(cmd, "a sandbox is for a command; a server at a URL runs nothing on this machine")
	case !remote && changes.Has("headers"):
		return app.Usagef(cmd, "--header is for a URL, which starts with http:// or https://; a command takes --env")
	case !remote && changes.Has("caFile"):
		return app.Usagef(cmd, "--ca-file is for a URL; a command has its own setting, such as --env NODE_EXTRA_CA_CERTS=PATH")
	}
	return nil
}

// checkCommandTyped catches two common mistakes: a whole command line quoted as one word, and a URL without its scheme.
func checkCommandTyped(cmd *cli.Command, command string) error {
	if _, err := os.Stat(command); err == nil || cmd.Bool("no-verify") || strings.ContainsAny(command, "$~") {
		return nil
	}
	if program, _, spaced := strings.Cut(command, " "); spaced && filepath.Base(program) == program {
		return app.Usagef(cmd, "give the command and its arguments as separate words, with no quotes around the whole")
	}
	if bareAddress.MatchString(command) {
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
