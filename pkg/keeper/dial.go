// Package keeper lets several processes share one MCP server, with no service to set up. Each such process is called a
// user of the server.
//
// The first user starts a keeper, which is a detached process that runs the server and listens on a private socket. The
// keeper treats each connection as a separate host. A connection starts with one line of JSON in each direction, and
// then carries MCP. The two ends may be of different releases, so fields may be added to those lines but never changed
// or removed.
//
// A user mounts the config that [Through] returns. The keeper's process calls [Run].
package keeper

import (
	"bufio"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/internal/listcache"
	"github.com/mcpkit/mcpkit/pkg/internal/proc"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// The pause between attempts to reach a keeper starts at firstPause, and doubles up to lastPause.
const (
	firstPause = 5 * time.Millisecond
	lastPause  = 250 * time.Millisecond
)

// A User is a process that is connected to a shared server.
type User struct {
	PID int `json:"pid"`
	// Host is the name of the host that it works for, if it knows one.
	Host string `json:"host,omitempty"`
}

// A greeting is the first line that a user sends to a keeper.
type greeting struct {
	User
	// Program is the version of the program that the user would start as a keeper.
	Program programVersion `json:"program"`
}

// A reply is the first line that a keeper sends to a user. The keeper also writes one to its stdout when it has
// started. It is empty if there is no error.
type reply struct {
	Cause string `json:"cause,omitempty"`
	Fix   string `json:"fix,omitempty"`
	// Exit says how the server's process ended, if that is the cause.
	Exit *upstream.ExitError `json:"exit,omitempty"`
}

// A startError is the keeper's reason for a failed start. It unwraps to the server's exit, if there was one.
type startError struct{ reply }

func (e startError) Error() string { return e.Cause }

func (e startError) Unwrap() error {
	if e.Exit == nil {
		return nil
	}
	return e.Exit
}

func sendReply(w io.Writer, err error) error {
	var v reply
	if err != nil {
		v.Cause, v.Fix = report.Split(err)
		v.Exit, _ = errors.AsType[*upstream.ExitError](err)
	}
	return json.NewEncoder(w).Encode(v)
}

// errNoKeeper means that no keeper was listening, or that the keeper was shutting down. The caller should start a new
// one.
var errNoKeeper = errors.New("the process that shares the server has gone")

func readReply(r io.Reader) error {
	var v reply
	switch {
	case readLine(r, &v) != nil:
		return errNoKeeper
	case v.Fix != "":
		return report.WithFixf(startError{v}, "%s", v.Fix)
	case v.Cause != "":
		return startError{v}
	}
	return nil
}

// readLine decodes one line of JSON. Buffering cannot lose any data here, since neither end sends more until it has
// been answered.
func readLine(r io.Reader, v any) error {
	line, err := bufio.NewReader(r).ReadBytes('\n')
	if err != nil {
		return err
	}
	return json.Unmarshal(line, v)
}

func socketName(key string) string { return "shared-" + key }

// A Target says how a user finds a shared server's keeper, or starts one.
type Target struct {
	// Key returns a key that is equal for two users exactly when they should share a process. It is called for each
	// connection. The key must be short, and valid as part of a file name.
	Key func() string
	// Command returns a command that calls [Run] with this key and its own stdout.
	Command func(key string) *exec.Cmd
	// OnlyIfRunning makes the user connect to the server directly when no keeper is running, instead of starting a
	// keeper.
	OnlyIfRunning bool
	// Caller, if set, names the host that the user works for.
	Caller *Caller
}

// Through returns a config that reaches the server through its keeper.
func Through(config upstream.Config, target Target) upstream.Config {
	direct := config.Endpoint
	config.Endpoint = func(ctx context.Context) (upstream.Endpoint, error) {
		endpoint, err := direct(ctx)
		key := target.Key()
		if err != nil || target.OnlyIfRunning && !isRunning(ctx, key) {
			return endpoint, err
		}
		// Keep the other fields of the endpoint, so that its secrets are masked in this process too.
		endpoint.ReportsRuns = true
		endpoint.Dial = func(ctx context.Context) (io.ReadWriteCloser, error) {
			return dial(ctx, key, target.Caller.name(), target.Command(key))
		}
		return endpoint, nil
	}
	if situation := config.Situation; situation != nil {
		config.Situation = func() listcache.Situation {
			s := situation()
			s.Shared = !target.OnlyIfRunning || isRunning(context.Background(), target.Key())
			return s
		}
	}
	return config
}

// A Caller is the host that has made the latest call through a bridge.
type Caller struct{ latest atomic.Value }

// WatchCallers records the host of each call through a bridge, so that a keeper can report which host each of its users
// serves.
func WatchCallers(b *bridge.Bridge) *Caller {
	c := &Caller{}
	b.Intercept(func(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
		if c.latest.Load() != call.Host {
			c.latest.Store(call.Host)
		}
		next(call, reply)
	})
	return c
}

func (c *Caller) name() string {
	if c == nil {
		return ""
	}
	name, _ := c.latest.Load().(string)
	return name
}

// dial connects to the server that is shared under key, once that has started.
// If the server has no keeper yet, dial starts the command.
func dial(ctx context.Context, key, host string, command *exec.Cmd) (io.ReadWriteCloser, error) {
	hello := greeting{User{os.Getpid(), host}, versionOf(command.Path)}
	for pause := time.Duration(0); ; pause = min(max(2*pause, firstPause), lastPause) {
		conn, err := greet(ctx, key, hello)
		if !errors.Is(err, errNoKeeper) {
			return conn, err
		}
		select {
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		case <-time.After(pause):
		}
		if err := startKeeper(ctx, command); err != nil {
			return nil, err
		}
	}
}

// isRunning reports whether a keeper serves key now.
func isRunning(ctx context.Context, key string) bool {
	conn, err := control.Dial(ctx, socketName(key))
	if err == nil {
		conn.Close()
	}
	return err == nil
}

func greet(ctx context.Context, key string, hello greeting) (net.Conn, error) {
	conn, err := control.Dial(ctx, socketName(key))
	if err != nil {
		return nil, errNoKeeper
	}
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	_ = json.NewEncoder(conn).Encode(hello) // If this fails, so does the read.
	if err := readReply(conn); err != nil {
		conn.Close()
		return nil, err
	}
	return conn, nil
}

// startKeeper runs the command, and returns once the new process is listening or has found that another process is
// already the keeper.
func startKeeper(ctx context.Context, command *exec.Cmd) error {
	report, stdout, err := os.Pipe()
	if err != nil {
		return err
	}
	defer report.Close()
	command.Stdout = stdout
	err = proc.Detach(command)
	stdout.Close()
	if err != nil {
		return fmt.Errorf("start the process that shares the server: %w", err)
	}
	defer context.AfterFunc(ctx, func() { report.Close() })()
	return readReply(report)
}
