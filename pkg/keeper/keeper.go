package keeper

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"os"
	"slices"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/control"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

const (
	// linger is how long a server is kept after its last user has gone.
	linger = 10 * time.Minute
	// firstUserWait is how long a new keeper waits for the user that started it.
	firstUserWait = 30 * time.Second
)

// A keeper runs one server for any number of users.
type keeper struct {
	opts   Options
	bridge *bridge.Bridge
	server *upstream.Server
	view   *bridge.View

	folders folders
	program string
	version programVersion // of program, when this process started

	retiring context.Context
	retire   context.CancelFunc
	stopped  chan struct{} // closed when the server's processes are gone

	mu       sync.Mutex
	users    []*User
	lastLeft time.Time // zero until a user has left
}

// newKeeper returns a keeper that has not started its server yet. Tool filters and call timeouts are applied by each
// user's own bridge and not here, so that a change to them takes effect at once.
func newKeeper(config upstream.Config, opts Options) *keeper {
	k := &keeper{opts: opts, stopped: make(chan struct{})}
	k.retiring, k.retire = context.WithCancel(context.Background())
	k.program, _ = os.Executable() // Without it, an upgrade is still noticed when a user brings it.
	k.version = versionOf(k.program)
	k.folders.note(opts.Project)
	endpoint := func(ctx context.Context) (upstream.Endpoint, error) {
		endpoint, err := config.Endpoint(ctx)
		k.folders.note(endpoint.Dir)
		return endpoint, err
	}
	k.bridge = bridge.New(bridge.Options{Name: config.ClientName, Version: config.ClientVersion})
	k.bridge.SaveLogs(opts.Group)
	k.server = k.bridge.Mount(bridge.ServerConfig{Policy: bridge.Policy{Start: bridge.StartOnCall}, Config: upstream.Config{
		Name: config.Name, Endpoint: endpoint, Hints: config.Hints,
		StartTimeout: config.StartTimeout, IdleTimeout: config.IdleTimeout,
		ToolsOnlyVersion: config.ToolsOnlyVersion, DistrustEmptyList: config.DistrustEmptyList,
		Recovery: upstream.WaitForUse, OneProcess: true,
	}})
	k.bridge.Intercept(k.checkAfterCancel)
	k.view = k.bridge.NewView(bridge.ViewOptions{Server: config.Name, Lazy: true, ReportRuns: true})
	return k
}

// instances returns the server, and its copies for other sets of roots.
func (k *keeper) instances() []*upstream.Server {
	return append([]*upstream.Server{k.server}, k.server.Copies()...)
}

// checkAfterCancel is an interceptor that checks whether the server still responds after a call was cancelled. A
// timeout in a user's bridge reaches the keeper as a cancellation.
func (k *keeper) checkAfterCancel(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
	next(call, func(answer bridge.Answer) {
		if answer.Outcome() == bridge.Cancelled {
			for _, server := range k.instances() {
				go func() { _ = server.Check(k.retiring) }() // It replaces a server that has gone silent.
			}
		}
		reply(answer)
	})
}

// Options configure a keeper's process.
type Options struct {
	// Key is what [Target.Command] was given.
	Key string
	// Group names the keepers that [Ask] reaches together, such as those of one registry.
	Group string
	// Project is the folder whose users share the server, or "" if all users do.
	Project string
	// Outdated, if set, is called periodically and whenever a user connects. The keeper exits when it returns true.
	Outdated func() bool
	// Stdout is this process's stdout. The user that started the process waits for a reply on it.
	Stdout io.Writer
	// NoSocketFix is the advice to add to the error on a system that has no Unix sockets.
	NoSocketFix string
}

// Run runs a shared server for the users of a key. It returns when the server is unused or outdated, when this program
// is upgraded, or when ctx ends. If another process is already the keeper for the key, Run returns at once.
func Run(ctx context.Context, config upstream.Config, opts Options) error {
	name, err := control.Claim(socketName(opts.Key))
	if errors.Is(err, control.ErrTaken) {
		return sendReply(opts.Stdout, nil)
	}
	if err != nil {
		return Refuse(opts.Stdout, err)
	}
	defer name.Release() // Last, so that a successor's server never runs beside ours.

	// Wait until any outdated keepers of this server have stopped it, since an old process may still hold a port or a
	// lock.
	Ask(ctx, opts.Group, Query{Name: config.Name})
	k := newKeeper(config, opts)
	if stopAnswering, err := control.Serve(groupName(opts.Group), k.answer); err == nil {
		defer stopAnswering() // Without this socket, the one for users fails too, and they are told.
	}
	defer k.stop()
	stopListening, err := name.Serve(func(_ context.Context, conn net.Conn) { k.serve(conn) })
	if err != nil {
		err = fmt.Errorf("a server is shared over a Unix socket, and none can be made here (%w)", err)
		return Refuse(opts.Stdout, report.WithFix(err, opts.NoSocketFix))
	}
	defer stopListening()
	_ = sendReply(opts.Stdout, nil) // If the first user has gone, the wait for one runs out.
	k.watch(ctx)
	return nil
}

// Refuse tells the user that started this process why it cannot be a keeper, and returns the reason.
func Refuse(stdout io.Writer, reason error) error {
	_ = sendReply(stdout, reason) // If the user has gone, nobody needs to know.
	return reason
}

// outdated reports whether the server's settings, program or folder have changed since the keeper started.
func (k *keeper) outdated() bool {
	return k.folders.replaced() || k.opts.Outdated != nil && k.opts.Outdated()
}

func (k *keeper) stop() {
	k.retire()
	k.bridge.Close()
	close(k.stopped)
}

// watch returns when the keeper should exit. It checks only at the times given by [control.NextCheck], so that an idle
// keeper seldom wakes. A change made by a command is not delayed by this, because the command sends a [Query].
func (k *keeper) watch(ctx context.Context) {
	for started := time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case <-k.retiring.Done():
			return
		case <-time.After(time.Until(control.NextCheck())):
		}
		if k.outdated() || versionOf(k.program) != k.version {
			return
		}
		k.retireIfUnused(started)
	}
}

// retireIfUnused starts the keeper's shutdown if it has no users and need not wait for any. It holds the lock
// meanwhile, so that no user joins a keeper that is about to exit.
func (k *keeper) retireIfUnused(started time.Time) {
	running := slices.ContainsFunc(k.instances(), func(s *upstream.Server) bool { return s.State() == upstream.Connected })
	k.mu.Lock()
	defer k.mu.Unlock()
	switch {
	case len(k.users) > 0:
	case k.lastLeft.IsZero() && time.Since(started) < firstUserWait:
	case !running || time.Since(k.lastLeft) >= linger:
		k.retire()
	}
}

// serve handles one user's connection. Closing the connection without a reply makes the user start a new keeper.
func (k *keeper) serve(conn net.Conn) {
	defer conn.Close()
	defer context.AfterFunc(k.retiring, func() { conn.Close() })()
	var hello greeting
	if readLine(conn, &hello) != nil {
		return
	}
	if hello.Program.replaces(k.version) || k.outdated() {
		k.retire()
	}
	if !k.join(&hello.User) {
		return
	}
	defer k.leave(&hello.User)

	k.view.Start() // This declares every capability, for the hosts that come later.
	failure := k.server.Connect(k.retiring)
	if k.retiring.Err() != nil || sendReply(conn, failure) != nil || failure != nil {
		return
	}
	_ = k.view.ServeStdio(k.retiring, conn, conn) // The user has been told of any failure.
}

func (k *keeper) join(user *User) (joined bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.retiring.Err() != nil {
		return false
	}
	k.users = append(k.users, user)
	return true
}

func (k *keeper) leave(user *User) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.users = slices.DeleteFunc(k.users, func(other *User) bool { return other == user })
	k.lastLeft = time.Now()
}
