package main

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serverflags"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

func editCommand() *cli.Command {
	return &cli.Command{
		Name:      "edit",
		Usage:     "Change some settings of a server, and keep the others",
		ArgsUsage: "NAME [-- COMMAND [ARG...] | URL]",
		Description: `--env and --header change single variables and headers. A list, such as --exclude-tools, is replaced whole,
but --allow-read, --allow-write and --allow-net add to what the sandbox allows.
A changed connection is tried first, and is not saved if it fails.

Examples:
  mcpman edit files --exclude-tools write_file,edit_file
  mcpman edit github --env GITHUB_HOST=example.com --unset env.DEBUG --read-only=false
  mcpman edit files -- npx -y @modelcontextprotocol/server-filesystem ~/docs`,
		Flags: append([]cli.Flag{
			&cli.StringSliceFlag{Name: "unset", Usage: "take `KEY` out of the entry, such as excludeTools or env.DEBUG"},
			&cli.BoolFlag{Name: "no-verify", Usage: "save it without trying it"},
			app.JSONFlag(),
		}, entryFlags()...),
		Metadata:      map[string]any{app.UnknownFlagHint: "a server's own flags go after --"},
		ShellComplete: completeServers,
		Action:        managed(1, -1, editServer),
	}
}

func editServer(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
	server, err := m.Server(args[0])
	if err != nil {
		return err
	}
	changes, err := patchFrom(cmd, server, args[1:])
	if err != nil {
		return err
	}
	done := app.Spin("Trying " + server.Name)
	trial, err := m.Edit(ctx, server.Name, manager.Edit{Patch: changes.JSON(), NoVerify: cmd.Bool("no-verify")})
	done()
	if err != nil {
		return explainUnsaved(ctx, trial, err)
	}
	if changes.Has("command") {
		trial.Warnings = append(trial.Warnings, rememberPath(ctx)...)
	}
	saved, err := m.Server(server.Name)
	if err == nil && saved.Entry.Connection() == server.Entry.Connection() && !trial.Tried && !cmd.Bool("json") { // There was nothing to try.
		return printChange(cmd, "Saved "+server.Name+" in "+m.Path()+".", nil, manager.Outcome{Notes: trial.Notes, Warnings: trial.Warnings})
	}
	return printSaved(cmd, m, trial, "Saved %s in %s")
}

// patchFrom returns the change that the flags and the words after the server's name ask for.
func patchFrom(cmd *cli.Command, server registry.Server, target []string) (serverflags.Patch, error) {
	changes, err := changesFrom(cmd, target, server.Entry)
	if err != nil {
		return nil, err
	}
	for _, typed := range cmd.StringSlice("unset") {
		path, err := unsetPath(cmd, server, typed)
		if err != nil {
			return nil, err
		}
		if !changes.Has(path) { // A flag that sets the same key wins.
			changes.Set(path, nil)
		}
	}
	if len(changes) == 0 {
		return nil, app.Usagef(cmd, "name what to change, with flags or a new command; 'mcpman show %s' prints the entry", server.Name)
	}
	return changes, nil
}

// pathOfFlag returns the path of the entry's key that a flag sets. The argument is the flag's name, optionally followed
// by a dot and the name of a variable or header.
func pathOfFlag(typed string) string {
	flag, inner, _ := strings.Cut(typed, ".")
	if setting, ok := strings.CutPrefix(flag, "reconnect-"); ok {
		return "reconnect." + strings.ReplaceAll(setting, "-", "")
	}
	irregular := map[string]string{"header": "headers", "bearer-token-env-var": "headers", "disabled": "enabled"}
	if setting, ok := map[string]string{"allow-read": "read", "allow-write": "write", "allow-net": "network", "no-network": "network"}[flag]; ok {
		return "sandbox." + setting
	}
	key, _ := registry.FindKey(cmp.Or(irregular[flag], flag))
	return strings.TrimSuffix(key.Name+"."+inner, ".")
}

// unsetPath returns the key path that an --unset names, either directly or by the key's flag. A name that is neither a
// known key nor in the entry is an error, so that a typo is not reported as a successful change.
func unsetPath(cmd *cli.Command, server registry.Server, typed string) (string, error) {
	var known []string
	for _, key := range registry.Keys() {
		known = append(known, key.Name)
	}
	for key, value := range gjson.ParseBytes(server.JSON).ForEach {
		known = append(known, key.Str)
		for inner := range value.ForEach {
			if value.IsObject() {
				known = append(known, key.Str+"."+inner.Str)
			}
		}
	}
	for _, path := range []string{typed, pathOfFlag(typed)} {
		if slices.Contains(known, path) {
			return path, nil
		}
		if i := slices.IndexFunc(known, func(k string) bool { return strings.EqualFold(k, path) }); i >= 0 {
			return known[i], nil
		}
	}
	if i := slices.IndexFunc(known, func(k string) bool { return strings.HasSuffix(k, "."+typed) }); i >= 0 {
		return "", app.Usagef(cmd, "--unset: %s has no key %q (did you mean %s?)", server.Name, typed, known[i])
	}
	return "", app.Usagef(cmd, "--unset: %s has no key %q%s", server.Name, typed, report.Hint(typed, known))
}
