// Package supervision turns the settings of a registry's entry into those of a supervised server.
// The three programs share it, and it keeps the registry independent of how servers are run.
package supervision

import (
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Config returns the entry's settings for [upstream.New]. The caller adds the name and the endpoint.
func Config(e registry.Entry) upstream.Config {
	config := upstream.Config{
		Description:        e.Description,
		IncludeTools:       e.IncludeTools,
		ExcludeTools:       e.ExcludeTools,
		ReadOnly:           e.ReadOnly,
		StartTimeout:       e.StartupTimeout,
		CallTimeout:        e.ToolCallTimeout,
		IdleTimeout:        e.IdleTimeout,
		ResyncAfterTools:   e.ResyncAfterTools,
		ResyncInterval:     e.ResyncInterval,
		MaxResultBytes:     e.MaxResultBytes,
		OnDemand:           e.OnDemand,
		FailOnStartupError: e.FailOnStartupError,
	}
	if r := e.Reconnect; r.Enabled {
		config.Reconnect = upstream.Backoff{InitialDelay: r.InitialDelay, MaxDelay: r.MaxDelay, MaxAttempts: r.MaxAttempts}
	}
	return config
}
