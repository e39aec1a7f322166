package main

import (
	"context"
	"encoding/json"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/report"
)

func editCommand() *cli.Command {
	return &cli.Command{
		Name:      "edit",
		Usage:     "Change some settings of a server, and keep the others",
		ArgsUsage: "NAME [-- COMMAND [ARG...] | URL]",
		Description: `--env and --header change single variables and headers. A list, such as --exclude-tools, is replaced whole.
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
	text, err := json.Marshal(changes)
	if err != nil {
		return err
	}
	done := app.Spin("Trying " + server.Name)
	trial, err := m.Edit(ctx, server.Name, manager.Edit{Patch: text, NoVerify: cmd.Bool("no-verify")})
	done()
	if err != nil {
		return explainUnsaved(ctx, trial, err)
	}
	if changes["command"] != nil {
		trial.Warnings = append(trial.Warnings, rememberPath(ctx)...)
	}
	saved, err := m.Server(server.Name)
	if err == nil && saved.Entry.SameConnection(server.Entry) && !trial.Tried && !cmd.Bool("json") { // There was nothing to try.
		return printChange(cmd, "Saved "+server.Name+" in "+m.Path()+".", nil, manager.Outcome{Notes: trial.Notes, Warnings: trial.Warnings})
	}
	return printSaved(cmd, m, trial, "Saved %s in %s")
}

// A patch is a JSON merge patch of an entry, in which nil removes a key.
type patch map[string]any

// set takes a key of the entry, or one of an object in it, as in "env.DEBUG".
func (p patch) set(path string, value any) {
	key, inner, nested := strings.Cut(path, ".")
	if !nested {
		p[key] = value
		return
	}
	object, ok := p[key].(patch)
	if !ok {
		object = patch{}
	}
	object[inner], p[key] = value, object
}

// copy sets a key as the entry has it. A key with its default value is not written, and so is removed.
func (p patch) copy(entry gjson.Result, path string) {
	value := entry.Get(path)
	switch {
	case value.IsObject():
		for name, member := range value.ForEach {
			p.set(path+"."+name.Str, member.Str)
		}
	case value.Exists():
		p.set(path, json.RawMessage(value.Raw))
	default:
		p.set(path, nil)
	}
}

// patchFrom returns the change that the flags and the words after the server's name ask for.
func patchFrom(cmd *cli.Command, server registry.Server, target []string) (patch, error) {
	e, err := settingsFrom(cmd)
	if err != nil {
		return nil, err
	}
	if err := setTarget(cmd, &e, target); err != nil {
		return nil, err
	}
	wasRemote := server.Entry.Type != registry.Stdio && server.Entry.URL != ""
	remote := e.URL != "" || e.Command == "" && wasRemote
	if err := checkFlagsFit(cmd, e, remote); err != nil {
		return nil, err
	}

	changes, named := patch{}, gjson.ParseBytes(e.JSON())
	for _, key := range cmd.StringSlice("unset") {
		path, err := unsetPath(cmd, server, key)
		if err != nil {
			return nil, err
		}
		changes.set(path, nil)
	}
	if e.Command != "" || e.URL != "" {
		for _, key := range []string{"command", "args", "url"} {
			changes.copy(named, key)
		}
	}
	if remote != wasRemote {
		changes.set("type", nil)
	}
	for _, flag := range entryFlags() {
		if name := flag.Names()[0]; cmd.IsSet(name) {
			changes.copy(named, keyOf(name))
		}
	}
	if len(changes) == 0 {
		return nil, app.Usagef(cmd, "name what to change, with flags or a new command; 'mcpman show %s' prints the entry", server.Name)
	}
	return changes, nil
}

// keyOf returns the key that a flag sets. Most are the flag's name in camel case.
func keyOf(flag string) string {
	switch flag {
	case "header", "bearer-token-env-var":
		return "headers"
	case "disabled":
		return "enabled"
	}
	if inner, ok := strings.CutPrefix(flag, "reconnect-"); ok {
		return "reconnect." + keyOf(inner)
	}
	words := strings.Split(flag, "-")
	for i, word := range words[1:] {
		if word != "" {
			words[i+1] = strings.ToUpper(word[:1]) + word[1:]
		}
	}
	return strings.Join(words, "")
}

// unsetPath returns the path that an --unset names, by its key or by its flag.
// One that is neither in the entry nor known is a typo, which must not pass for a change.
func unsetPath(cmd *cli.Command, server registry.Server, typed string) (string, error) {
	known := registry.Keys()
	for key, value := range gjson.ParseBytes(server.JSON).ForEach {
		known = append(known, key.Str)
		for inner := range value.ForEach {
			if value.IsObject() {
				known = append(known, key.Str+"."+inner.Str)
			}
		}
	}
	key, inner, nested := strings.Cut(typed, ".")
	byFlag := keyOf(key)
	if nested {
		byFlag += "." + inner
	}
	for _, path := range []string{typed, byFlag} {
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
