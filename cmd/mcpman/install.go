package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/cmd/internal/serverflags"
	"github.com/mcpkit/mcpkit/pkg/hosts"
	"github.com/mcpkit/mcpkit/pkg/install"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
)

func installCommand() *cli.Command {
	return &cli.Command{
		Name:      "install",
		Usage:     "Add a server from the MCP Registry, or from a server.json",
		ArgsUsage: "ID[@VERSION]|FILE [-- ARG...]",
		Description: `ID is the full name that search shows. It asks for what the server requires, shows the exact command,
and asks before running it. A server that fails is not saved. Each ARG goes to the server.

Examples:
  mcpman install io.github.microsoft/playwright-mcp -- --headless
  mcpman install com.supabase/mcp --env SUPABASE_ACCESS_TOKEN --env read-only=true --yes
  mcpman install ./server.json --remote --name docs`,
		Flags: append([]cli.Flag{
			&cli.StringFlag{Name: "name", Usage: "save it as `NAME`", DefaultText: "from its ID"},
			&cli.BoolFlag{Name: "remote", Usage: "use its hosted server instead of a package"},
			&cli.StringFlag{
				Name: "package", Usage: "use its package of this `TYPE`: npm, pypi or oci",
				DefaultText: "the first whose runner is installed", Validator: app.OneOf("npm", "pypi", "oci"),
			},
			catalogFlag(install.DefaultCatalog),
		}, slices.Concat(planFlags(), serverflags.ForKeys("hosts"), sandboxFlags())...),
		Metadata: map[string]any{app.UnknownFlagHint: "a server's own flags go after --"},
		Action:   managed(1, -1, installServer),
	}
}

// planFlags returns the flags that install and update share.
func planFlags() []cli.Flag {
	return []cli.Flag{
		&cli.StringSliceFlag{
			Name: "env", Aliases: []string{"e"},
			Usage: "give a variable, header or argument that it declares as `NAME=VALUE`; NAME alone hands it your variable or secret of that name",
		},
		&cli.BoolFlag{Name: "yes", Aliases: []string{"y"}, Usage: "do not ask before running it"},
		&cli.BoolFlag{Name: "no-verify", Usage: "save it without trying it"},
		app.JSONFlag(),
	}
}

func installServer(ctx context.Context, cmd *cli.Command, m *manager.Manager, args []string) error {
	request, err := installRequest(ctx, cmd, args)
	if err != nil {
		return err
	}
	policy, sandboxIsChosen, err := sandboxFrom(cmd, sandbox.Policy{})
	if err != nil {
		return err
	}
	done := app.Spin("Looking up " + args[0])
	server, err := install.Find(ctx, catalogURL(cmd), args[0])
	done()
	if err != nil {
		return err
	}
	request.Name = cmp.Or(request.Name, server.LocalName())
	if err := checkFreeName(m, request.Name); err != nil {
		return err
	}
	printServerIntro(cmd, server, server.Version)
	plan, err := server.Plan(request)
	if err == nil && policy.Enabled {
		err = plan.Sandbox(policy)
	}
	if err != nil {
		return fmt.Errorf("%s was not installed: %w", server.Name, err)
	}
	if err := approve(ctx, cmd, plan, "Install it as "+plan.Name+"?"); err != nil {
		return err
	}
	if !sandboxIsChosen && !cmd.Bool("yes") {
		if err := offerSandbox(ctx, plan); err != nil {
			return err
		}
	}
	done = app.Spin("Trying " + plan.Name)
	trial, err := install.Add(ctx, m, plan, cmd.Bool("no-verify"))
	done()
	if _, refused := errors.AsType[*sandbox.RefusedError](trial.Err); refused {
		return explainUnsaved(ctx, trial, err)
	}
	if trial.Err != nil && err != nil && ctx.Err() == nil {
		return fmt.Errorf("%w. An entry can be wrong or incomplete, so see the server's README: its flags go after --, and --no-verify saves it untried", err)
	}
	if err != nil {
		return err
	}
	trial.Warnings = append(trial.Warnings, rememberPath(ctx)...)
	return printSaved(cmd, m, trial, "Added %s to %s")
}

// offerSandbox asks whether to run the planned server in a sandbox, if one works on this machine. Enter means yes. If
// stdin has ended, as when a script supplies only one answer, the plan is left as it was shown.
func offerSandbox(ctx context.Context, plan *install.Plan) error {
	if !plan.CanSandbox() || sandbox.Check(ctx) != nil {
		return nil
	}
	policy := sandbox.Policy{Enabled: true}
	answer, err := askLine(ctx, "Run it in a sandbox, where it "+policy.String()+"? [Y/n] ")
	switch {
	case errors.Is(err, io.EOF), strings.HasPrefix(strings.ToLower(answer), "n"):
		return nil
	case err != nil:
		return err
	}
	return plan.Sandbox(policy)
}

func installRequest(ctx context.Context, cmd *cli.Command, args []string) (install.Request, error) {
	r := install.Request{Name: cmd.String("name"), Kind: cmd.String("package"), Inputs: cmd.StringSlice("env"), Args: args[1:], Ask: asker(ctx)}
	if cmd.IsSet("hosts") {
		var err error
		if r.Hosts, err = hosts.HostIDs(app.Names(cmd, "hosts")); err != nil {
			return r, app.Usagef(cmd, "--hosts: %v", err)
		}
	}
	switch {
	case len(r.Args) > 0 && !slices.Contains(os.Args, "--"):
		return r, app.Usagef(cmd, "install takes one server; its own arguments go after --")
	case r.Name != "" && registry.CheckName(r.Name) != nil:
		return r, app.Usagef(cmd, "%v", registry.CheckName(r.Name))
	case cmd.Bool("remote") && r.Kind != "":
		return r, app.Usagef(cmd, "give --remote or --package, not both")
	case cmd.Bool("remote"):
		r.Kind = "remote"
	}
	return r, nil
}

// checkFreeName returns an error if the name is taken. It runs before the user is asked for any input.
func checkFreeName(m *manager.Manager, name string) error {
	file, err := m.Registry()
	if err != nil {
		return err
	}
	if _, err := file.Find(name); err == nil {
		return fmt.Errorf("a server named %q already exists; choose another name with --name or, if it is this one, run: mcpman update %[1]s", name)
	}
	return nil
}

// printServerIntro prints a server's name, description and repository, before the user is asked for any of its inputs.
func printServerIntro(cmd *cli.Command, server install.Server, version string) {
	showLines(cmd, server.Name+" "+version, "  Description: "+server.Description, "  Repository:  "+cmp.Or(server.Repository, "none")+" (as its publisher says)")
}

// showLines prints text for the user to review. Under --json the text goes to stderr, so that stdout remains a single
// object.
func showLines(cmd *cli.Command, lines ...string) {
	out := cmd.Root().Writer
	if cmd.Bool("json") {
		out = cmd.Root().ErrWriter
	}
	for _, line := range lines {
		fmt.Fprintln(out, app.Plain(line))
	}
}

// approve shows a plan, and returns an error unless the user agrees to it.
func approve(ctx context.Context, cmd *cli.Command, plan *install.Plan, question string) error {
	showLines(cmd, plan.Lines...)
	app.Warn(plan.Warnings...)
	if cmd.Bool("yes") {
		return nil
	}
	return confirm(ctx, question)
}
