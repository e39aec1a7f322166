package manager

import (
	"context"
	"os"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/supervision"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// UnregisteredConfig says how to reach a server that the user gave on the command line, and that is in no registry.
// The server gets one attempt to connect. Nothing about it is cached, and it gets no login, which belongs to a registry's name.
func UnregisteredConfig(server registry.Server) bridge.ServerConfig {
	server.Entry.Reconnect.Enabled = false
	config := supervision.Config(server.Entry)
	config.Name, config.Hints = server.Name, upstream.Hints{CallTimeout: "raise --timeout-ms", Certificate: "name its authority's file with --ca-file"}
	config.Endpoint = func(ctx context.Context) (upstream.Endpoint, error) {
		e, secrets, err := server.Entry.Resolve(ctx)
		home, _ := os.UserHomeDir() // It is no secret, and masking it would garble every path in an error.
		return upstream.Endpoint{
			Command: e.Command, Args: e.Args, Env: e.Env, InheritEnv: e.InheritEnv, Dir: e.Cwd,
			URL: e.URL, Headers: e.Headers, SSE: e.Type == registry.SSE, CAFile: e.CAFile,
			LoginHint: "mcpman add NAME URL && mcpman login NAME",
			Secrets:   slices.DeleteFunc(secrets, func(value string) bool { return value == home }),
		}, err
	}
	return config
}
