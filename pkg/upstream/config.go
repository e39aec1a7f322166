package upstream

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/listcache"
)

// Config says where a server is and how to treat it. Only Name and Endpoint are required.
type Config struct {
	Name string

	// Endpoint is called for each connection, so that addresses and secrets are never stale.
	// Its error is not retried before the next use.
	Endpoint func(context.Context) (Endpoint, error)
	// CacheKey identifies the connection settings. The last lists are kept on disk under it,
	// and [Server.Configure] reconnects when it changes. With none, nothing is cached.
	CacheKey string
	// Situation, if set, returns what else the lists depend on, such as the folder and the program's version.
	// It is called for each lookup and each start. The server adds what it is told of the host.
	Situation func() listcache.Situation
	// NoUnaskedStart is for a server whose every start may disturb the user. Its cached lists are always served and
	// never checked, and if it had to be started to list, it stays running.
	NoUnaskedStart bool
	// Host names the host that the server works for, if that is known. It is shown beside the lists that it got.
	Host string
	// HostTimeout, if set, returns how long that host waits for a call, or zero if there is no known limit.
	// It is asked only about a server that is slow to start.
	HostTimeout func() time.Duration

	// ClientName and ClientVersion are what we call ourselves to the server.
	ClientName, ClientVersion string
	// ToolsOnlyVersion, if set, is the legacy revision to ask for, of a server that understands
	// nothing but that handshake, tool requests and cancellations.
	ToolsOnlyVersion string

	// NeedsArguments gives a call without arguments an empty object, for a server that fails otherwise.
	NeedsArguments bool

	// IncludeTools and ExcludeTools are patterns for [tooldef.Match]. No include means all; exclude wins.
	IncludeTools, ExcludeTools []string
	// ReadOnly is one more filter, which hides the tools that do not declare readOnlyHint.
	ReadOnly bool
	// Withhold, if set, returns why a tool that passes the filters may be neither listed nor called,
	// or "" if it may. It is asked again for each list and by [Server.Configure], and must not use the server.
	Withhold func(Tool) (reason string)
	// EditTool mends the quirks of a server's definitions. It must not change or keep its input.
	// Afterwards each definition is repaired or withheld if strict hosts would refuse it.
	EditTool func(definition json.RawMessage) json.RawMessage

	// StartTimeout limits the handshake with the first tool list, and each later list. Zero is a
	// minute; a negative one is none.
	StartTimeout time.Duration
	// CallTimeout limits a request. Progress renews it, a question to the host pauses it, and zero is none.
	CallTimeout time.Duration
	// IdleTimeout stops a server that has had no request for this long. Zero is never.
	IdleTimeout time.Duration

	// Recovery says what follows when the server is lost or fails to start, and Reconnect is the schedule of its retries.
	Recovery  Recovery
	Reconnect Backoff
	// DistrustEmptyList keeps the previous tools when the server lists none, and asks again later.
	DistrustEmptyList bool
	// ResyncAfterTools and ResyncInterval list tools again, for a server that does not announce changes.
	ResyncAfterTools []string
	ResyncInterval   time.Duration

	// Stateless says that the server keeps nothing in memory that a host would miss, so a restart is not reported.
	Stateless bool
	// OneProcess forbids a second connection for hosts of the other era, whose requests are then translated.
	OneProcess bool
	// Hints are the owner's advice for the errors that its own settings can mend.
	Hints Hints

	// OnChange, if set, is called after the state or the tools have changed. It must not block.
	OnChange func(*Server)
	// OnToolsAnnounced, if set, is called as soon as the server sends tools/list_changed. It must not block.
	OnToolsAnnounced func()
}

// Hints are next steps, as instructions such as "raise --timeout-ms". Each is optional.
type Hints struct {
	// CallTimeout and StartTimeout follow a timeout of that kind.
	CallTimeout, StartTimeout string
	// Certificate follows a certificate from an unknown authority.
	Certificate string
}

// A Recovery is a way to deal with a server that is lost or fails to start. With each of them, a use tries again at once.
type Recovery uint8

const (
	// RetryThenWithdraw retries by [Config.Reconnect], and withdraws the tools when the retries are spent.
	RetryThenWithdraw Recovery = iota
	// RetryKeepingTools keeps the tools listed even then, and gives each later use a new budget of retries.
	RetryKeepingTools
	// WaitForUse retries nothing, and keeps the lists. Since starts are then left to uses, a request's
	// timeout begins only when the server is ready for it, and a subscription does not start the server.
	WaitForUse
)

func (c *Config) waitsForUse() bool { return c.Recovery == WaitForUse }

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

// An Endpoint is a stream to open, a URL, or else a program to start.
type Endpoint struct {
	// Dial, if set, opens a stream that carries a message a line. Its context limits only the dialling.
	// Its error counts as a failed start, and the end of the stream as a crash.
	Dial func(context.Context) (io.ReadWriteCloser, error)
	// ReportsRuns says that the stream leads to a keeper, which sends [RunNotice].
	ReportsRuns bool

	Command string
	Args    []string
	// Env is laid over our own environment, from which likely credentials are removed unless InheritEnv is set.
	Env        map[string]string
	InheritEnv bool
	Dir        string
	// Starter, if set, starts the program.
	Starter Starter

	URL     string
	Headers map[string]string
	// CAFile names a PEM file of certificates to trust, beside the system's and $NODE_EXTRA_CA_CERTS.
	CAFile string
	// SSE selects the transport of 2024-11-05. Otherwise that is the fallback for streamable HTTP.
	SSE bool
	// Token, if set, returns the OAuth access token for a request, or "" if there is no login.
	// It is given the token that the server has just refused, if any.
	Token func(ctx context.Context, rejected string) (string, error)
	// LoginHint is the command that the error for a missing login ends with.
	LoginHint string
	// OnChallenge, if set, is given the WWW-Authenticate headers of each 401 or 403 that fails a request.
	OnChallenge func(wwwAuthenticate []string)

	// Secrets are masked in errors and logs, as are headers and variables with a secret's name.
	Secrets []string
}

// identity is the same for two endpoints that lead to the same server in the same way.
func (e Endpoint) identity() string {
	return fmt.Sprintf("%#v", []any{e.Dial != nil, e.Command, e.Args, e.Env, e.InheritEnv, e.Dir, e.URL, e.Headers, e.CAFile, e.SSE})
}
