package main

import (
	"fmt"
	"time"

	"github.com/mcpkit/mcpkit/cmd/internal/app"
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
	"github.com/mcpkit/mcpkit/pkg/xcode"
)

// withXcode gives one command a bridge to Xcode, and adds the fix to an error that has one.
func withXcode(config upstream.Config, use func(*bridge.Bridge, *upstream.Server) error) error {
	b := bridge.New(bridge.Options{Names: xcode.FullName})
	defer b.Close()
	server := b.Mount(config)
	defer time.AfterFunc(3*time.Second, func() {
		if server.Status().State == upstream.Connecting {
			app.Warn("Xcode has not answered yet, and may be showing its Allow dialog; waiting for up to a minute")
		}
	}).Stop()
	err := use(b, server)
	if err != nil && xcode.Fix(err.Error()) != "" {
		return fmt.Errorf("%w\nfix: %s", err, xcode.Fix(err.Error()))
	}
	return err
}
