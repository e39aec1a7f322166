package main

import (
	"fmt"
	"time"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/standalone"
	"github.com/mcpkit/mcpkit/pkg/upstream"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

// withXcode gives one command a bridge to Xcode, and adds the fix to an error that has one.
func withXcode(config xcode.Config, use func(*bridge.View, *upstream.Server) error) error {
	b := bridge.New(bridge.Options{})
	flush := standalone.Record(b)
	defer flush()
	defer b.Close()
	view := b.NewView(bridge.ViewOptions{Names: xcode.FullName})
	xcode.FillWorkspaces(view, config.Folder)
	server := b.Mount(config.Upstream())
	defer time.AfterFunc(3*time.Second, func() {
		if server.State() == upstream.Connecting {
			app.Warn("Xcode has not answered yet, and may be showing its Allow dialog; waiting for up to a minute")
		}
	}).Stop()
	err := use(view, server)
	if fix := xcode.FixFor(server.Err()); err != nil && fix != "" {
		return fmt.Errorf("%w\nfix: %s", err, fix)
	}
	return err
}
