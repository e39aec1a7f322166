// Package supervision turns the settings of a registry's entry into those of a supervised server.
// The three programs share it, and it keeps the registry independent of how servers are run.
package supervision

import (
	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// Config returns the entry's settings for [bridge.Bridge.Mount]. The caller adds the name and the endpoint.
// This is the one place that gives onDemand, startOnCall and failOnStartupError their meaning.
func Config(e registry.Entry) bridge.ServerConfig {
	config := bridge.ServerConfig{Description: e.Description, MaxResultBytes: e.MaxResultBytes, Config: upstream.Config{
		IncludeTools:     e.IncludeTools,
		ExcludeTools:     e.ExcludeTools,
		ReadOnly:         e.ReadOnly,
		StartTimeout:     e.StartupTimeout,
		CallTimeout:      e.ToolCallTimeout,
		IdleTimeout:      e.IdleTimeout,
		ResyncAfterTools: e.ResyncAfterTools,
		ResyncInterval:   e.ResyncInterval,
	}}
	if r := e.Reconnect; r.Enabled {
		config.Reconnect = upstream.Backoff{InitialDelay: r.InitialDelay, MaxDelay: r.MaxDelay, MaxAttempts: r.MaxAttempts}
	}
	if e.StartOnCall != nil && *e.StartOnCall {
		config.Policy.Start, config.Recovery = bridge.StartOnCall, upstream.WaitForUse
	}
	if e.OnDemand {
		config.Policy = bridge.Policy{List: bridge.ListAfterCall, Start: bridge.StartOnCall}
	}
	if e.FailOnStartupError {
		config.Policy.Start = bridge.StartRequired
	}
	return config
}
