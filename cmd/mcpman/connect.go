package main

import (
	"context"
	"slices"

	"github.com/urfave/cli/v3"

	"github.com/mcpkit/mcpkit/cmd/internal/connect"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

func connectOptions() connect.Options {
	return connect.Options{Program: "mcpman", Name: "mcpman", RowID: "mcpman", Prepare: prepareConnect}
}

func prepareConnect(ctx context.Context, cmd *cli.Command, r *connect.Request) error {
	if r.Bridge.URL != "" {
		return nil
	}
	path, err := registryPath(cmd) // It has the value after -- too, if one is there.
	if err != nil {
		return err
	}
	r.AddServeFlag("registry", path)
	file, err := registry.Load(path)
	if err != nil {
		r.Warnings = append(r.Warnings, err.Error())
		file = &registry.File{}
	}
	for _, server := range file.Servers {
		r.Bridge.Variables = append(r.Bridge.Variables, server.Entry.Variables()...)
	}
	slices.Sort(r.Bridge.Variables)
	r.Bridge.Variables = slices.Compact(r.Bridge.Variables)

	if level, given := r.ServeFlag("manage"); !given || level == string(manager.AccessAll) {
		r.Notes = append(r.Notes, "The agent can add servers, and so start any program. To prevent that, connect with: -- --manage existing")
	}
	if !cmd.Bool("dry-run") {
		r.Warnings = append(r.Warnings, rememberPath(ctx)...)
	}
	return nil
}
