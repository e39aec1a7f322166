// Package upstream supervises one MCP server: it starts or dials it, shakes hands in the server's
// protocol era, keeps its tool list, relays requests, and brings it back when it is lost.
//
// A [Server] works alone, for a command that lists or calls tools, or inside a bridge, its [Owner].
// A request runs at most once: it is sent again only when it provably never reached the server.
package upstream

import (
	"context"
	"encoding/json"
	"time"
)

// Config says where a server is and how to treat it. Only Name and Endpoint are required.
type Config struct {
	Name        string
	Description string

	// Endpoint is called for each connection, so that addresses and secrets are never stale.
	// Its error is not retried.
	Endpoint func(context.Context) (Endpoint, error)
	// CacheKey identifies the connection settings. The last tool list is kept on disk under it,
	// and [Server.Configure] reconnects when it changes. With none, nothing is cached.
	CacheKey string

	// ClientName and ClientVersion are what we call ourselves to the server.
	ClientName, ClientVersion string
	// ToolsOnlyVersion, if set, is the legacy revision to ask for, of a server that understands
	// nothing but that handshake, tool requests and cancellations.
	ToolsOnlyVersion string

	// NeedsArguments gives a call without arguments an empty object, for a server that fails otherwise.
	NeedsArguments bool

	// IncludeTools and ExcludeTools are patterns for [Match]. No include means all; exclude wins.
	IncludeTools, ExcludeTools []string
	// EditTool and EditResult mend a server's quirks. They must not change or keep their input.
	// Afterwards each definition is repaired or withheld if strict hosts would refuse it.
	EditTool   func(definition json.RawMessage) json.RawMessage
	EditResult func(tool string, result json.RawMessage) json.RawMessage

	// StartTimeout limits the handshake with the first tool list, and each later list. Zero is a
	// minute; a negative one is none.
	StartTimeout time.Duration
	// CallTimeout limits a request. Progress renews it, a question to the host pauses it, and zero is none.
	CallTimeout time.Duration
	// IdleTimeout stops a server that has had no request for this long. Zero is never.
	IdleTimeout time.Duration

	Reconnect Backoff
	// KeepTools keeps the tools listed when the retries are spent, and lets each call try once more.
	KeepTools bool
	// DistrustEmptyList keeps the previous tools when the server lists none, and asks again later.
	DistrustEmptyList bool
	// ResyncAfterTools and ResyncInterval list tools again, for a server that does not announce changes.
	ResyncAfterTools []string
	ResyncInterval   time.Duration

	// OnDemand asks the owner neither to list nor to start the server until one of its tools is called.
	OnDemand bool
	// FailOnStartupError asks the owner to stop serving if the first connection fails.
	FailOnStartupError bool
	// OnChange, if set, is called after the state or the tools have changed. It must not block.
	OnChange func(*Server)
}

// Backoff is the schedule of reconnection. The zero value never retries.
type Backoff struct {
	// Attempt n waits InitialDelay times 2^(n-1), at most MaxDelay.
	InitialDelay, MaxDelay time.Duration
	// MaxAttempts is the budget, which only a connection that lasts MaxDelay restores. Negative is endless.
	MaxAttempts int
}

func (b Backoff) delay(attempt int) time.Duration {
	delay := b.InitialDelay
	for range min(attempt-1, 32) {
		delay = min(2*delay, b.MaxDelay)
	}
	return min(delay, b.MaxDelay)
}

// An Endpoint is a program to start, or else a URL.
type Endpoint struct {
	Command string
	Args    []string
	// Env is laid over our own environment, from which likely credentials are removed.
	Env map[string]string
	Dir string
	// MorePath holds directories for the end of the program's PATH.
	MorePath []string

	URL     string
	Headers map[string]string
	// SSE selects the transport of 2024-11-05. Otherwise that is the fallback for streamable HTTP.
	SSE bool
	// Token, if set, returns the OAuth access token for a request, or "" if there is no login.
	// It is given the token that the server has just refused, if any.
	Token func(ctx context.Context, rejected string) (string, error)
	// LoginHint is the command that the error for a missing login ends with.
	LoginHint string

	// Secrets are masked in errors and logs, as are headers and variables with a secret's name.
	Secrets []string
}
