package shared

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
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

const (
	// linger is how long a server is kept after its last user has gone.
	linger = 10 * time.Minute
	// firstUserWait is how long a new keeper waits for the user that started it.
	firstUserWait = 30 * time.Second
	// watchInterval is how soon a keeper notices that it should end.
	watchInterval = 500 * time.Millisecond
)

// ErrNoSocket is the error of [Keeper.Run] where the system has no Unix sockets, or refuses one.
var ErrNoSocket = errors.New("a server is shared over a Unix socket, and none can be made here")

// A Keeper runs one server for any number of users.
type Keeper struct {
	bridge *bridge.Bridge
	server *upstream.Server
	view   *bridge.View

	program string
	version programVersion // of program, when this process started

	retiring context.Context
	retire   context.CancelFunc
	stopped  chan struct{} // closed when the server's processes are gone

	mu       sync.Mutex
	users    []*User
	lastLeft time.Time // zero until a user has left
}

// NewKeeper returns a keeper that has started nothing yet. The filters and the timeout of calls
// are left to each user's own bridge, so that a change to them holds at once.
func NewKeeper(config upstream.Config) *Keeper {
	k := &Keeper{stopped: make(chan struct{})}
	k.retiring, k.retire = context.WithCancel(context.Background())
	k.program, _ = os.Executable() // Without it, an upgrade is still noticed when a user brings it.
	k.version = versionOf(k.program)
	k.bridge = bridge.New(bridge.Options{Name: config.ClientName, Version: config.ClientVersion, Lazy: true})
	k.server = k.bridge.Mount(upstream.Config{
		Name: config.Name, Endpoint: config.Endpoint, Hints: config.Hints,
		StartTimeout: config.StartTimeout, IdleTimeout: config.IdleTimeout,
		StartOnCall: true, OneProcess: true,
	})
	k.bridge.Intercept(k.checkAfterCancel)
	k.view = k.bridge.NewView(bridge.ViewOptions{Server: config.Name})
	return k
}

// checkAfterCancel finds a server that has wedged. A user's timeout arrives here as a cancellation.
func (k *Keeper) checkAfterCancel(call *bridge.Call, next func(*bridge.Call, func(bridge.Answer)), reply func(bridge.Answer)) {
	next(call, func(answer bridge.Answer) {
		if answer.Outcome() == bridge.Cancelled {
			go func() { _ = k.server.Check(k.retiring) }() // It replaces a server that has gone silent.
		}
		reply(answer)
	})
}

// Server returns the server, for its state and its log.
func (k *Keeper) Server() *upstream.Server { return k.server }

// Users returns who is connected, the earliest first.
func (k *Keeper) Users() []User {
	k.mu.Lock()
	defer k.mu.Unlock()
	users := make([]User, len(k.users))
	for i, user := range k.users {
		users[i] = *user
	}
	return users
}

// Retire ends [Keeper.Run]. The channel is closed when the server's processes are gone.
func (k *Keeper) Retire() <-chan struct{} {
	k.retire()
	return k.stopped
}

// Hooks tie a keeper to whoever knows its server's settings.
type Hooks struct {
	// Outdated is polled, and ends the keeper when it is true.
	Outdated func() bool
	// Claimed is called once this process is the only keeper of its key, and before the server starts.
	// What it returns is called after the server has stopped.
	Claimed func() (release func())
	// Report is the stdout that [Dial] has given this process.
	Report io.Writer
}

// Run serves the users of key until the server is unused or outdated, our program is upgraded, or ctx
// ends. If another process keeps key already, it returns at once.
func (k *Keeper) Run(ctx context.Context, key string, hooks Hooks) error {
	name, err := control.Claim(socketName(key))
	if errors.Is(err, control.ErrTaken) {
		return sendVerdict(hooks.Report, nil)
	}
	if err != nil {
		return err
	}
	defer name.Release() // Last, so that a successor's server never runs beside ours.
	defer hooks.Claimed()()
	defer k.stop()
	stopListening, err := name.Serve(func(_ context.Context, conn net.Conn) { k.serve(conn) })
	if err != nil {
		return fmt.Errorf("%w (%w)", ErrNoSocket, err)
	}
	defer stopListening()
	_ = sendVerdict(hooks.Report, nil) // If the first user has gone, the wait for one runs out.
	k.watch(ctx, hooks.Outdated)
	return nil
}

// Refuse tells the [Dial] that started this process why it cannot be a keeper.
func Refuse(report io.Writer, reason error) { _ = sendVerdict(report, reason) }

func (k *Keeper) stop() {
	k.retire()
	k.bridge.Close()
	close(k.stopped)
}

// watch returns when the keeper should end.
func (k *Keeper) watch(ctx context.Context, outdated func() bool) {
	ticker := time.NewTicker(watchInterval)
	defer ticker.Stop()
	for started := time.Now(); ; {
		select {
		case <-ctx.Done():
			return
		case <-k.retiring.Done():
			return
		case <-ticker.C:
		}
		if outdated() || versionOf(k.program) != k.version {
			return
		}
		k.retireIfUnused(started)
	}
}

// retireIfUnused holds the lock while it retires, so that no user joins a keeper which is about to end.
func (k *Keeper) retireIfUnused(started time.Time) {
	running := k.server.Status().State == upstream.Connected
	k.mu.Lock()
	defer k.mu.Unlock()
	switch {
	case len(k.users) > 0:
	case k.lastLeft.IsZero() && time.Since(started) < firstUserWait:
	case !running || time.Since(k.lastLeft) >= linger:
		k.retire()
	}
}

// serve looks after one user's connection. To close it without a verdict sends the user to a new keeper.
func (k *Keeper) serve(conn net.Conn) {
	defer conn.Close()
	defer context.AfterFunc(k.retiring, func() { conn.Close() })()
	var hello greeting
	if readLine(conn, &hello) != nil {
		return
	}
	if hello.Program.replaces(k.version) {
		k.retire()
	}
	if !k.join(&hello.User) {
		return
	}
	defer k.leave(&hello.User)

	k.bridge.Start() // This declares every capability, for the hosts that come later.
	failure := k.server.Connect(k.retiring)
	if k.retiring.Err() != nil || sendVerdict(conn, failure) != nil || failure != nil {
		return
	}
	_ = k.view.ServeStdio(k.retiring, conn, conn) // The user has been told of any failure.
}

func (k *Keeper) join(user *User) (joined bool) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.retiring.Err() != nil {
		return false
	}
	k.users = append(k.users, user)
	return true
}

func (k *Keeper) leave(user *User) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.users = slices.DeleteFunc(k.users, func(other *User) bool { return other == user })
	k.lastLeft = time.Now()
}
