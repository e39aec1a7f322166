package keeper

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// kept returns a running keeper of a server in memory.
func kept(t *testing.T, idleTimeout time.Duration) (*keeper, *mcptest.Server) {
	fake := &mcptest.Server{Tools: []string{"echo"}}
	k := newKeeper(upstream.Config{Name: "s", IdleTimeout: idleTimeout, Endpoint: func(context.Context) (upstream.Endpoint, error) {
		return upstream.Endpoint{Dial: fake.Dial}, nil
	}}, Options{})
	go func() {
		k.watch(t.Context())
		k.stop()
	}()
	t.Cleanup(func() {
		k.retire()
		<-k.stopped
	})
	return k, fake
}

func use(k *keeper, program programVersion) (net.Conn, error) {
	ours, theirs := net.Pipe()
	go k.serve(theirs)
	_ = json.NewEncoder(ours).Encode(greeting{Program: program})
	return ours, readReply(ours)
}

func TestHowLongAServerIsKept(t *testing.T) {
	for name, c := range map[string]struct{ idleTimeout, used, want time.Duration }{
		"after its last user":     {0, time.Hour, time.Hour + linger},
		"with an idle timeout":    {time.Minute, time.Second, time.Minute},
		"if no user ever arrives": {0, 0, firstUserWait},
	} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			k, fake := kept(t, c.idleTimeout)
			if c.used > 0 {
				conn, err := use(k, k.version)
				if err != nil {
					t.Fatal(err)
				}
				time.Sleep(c.used)
				conn.Close()
			}
			<-k.stopped
			synctest.Wait()
			if took := time.Since(start); took < c.want || took > c.want+5*time.Second || fake.Open() != 0 {
				t.Errorf("%s: it ended after %v with %d connections, want %v", name, took, fake.Open(), c.want)
			}
		})
	}
}

func TestAUserFollowsTheTTLOfTheServersTools(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var name atomic.Value
		name.Store("first")
		k, fake := kept(t, 0)
		fake.Modern, fake.Capabilities = true, `{"tools":{}}`
		fake.Handle = func(r *mcptest.Request) bool {
			if r.Method == "tools/list" {
				r.Result(fmt.Sprintf(`{"ttlMs":10000,"tools":[{"name":%q,"inputSchema":{"type":"object"}}]}`, name.Load()))
			}
			return r.Method == "tools/list"
		}
		user := upstream.New(upstream.Config{Name: "s", Endpoint: func(context.Context) (upstream.Endpoint, error) {
			return upstream.Endpoint{Dial: func(context.Context) (io.ReadWriteCloser, error) { return use(k, k.version) }}, nil
		}}, nil)
		defer time.Sleep(time.Minute) // The keeper takes a moment to finish with a user that has left.
		defer user.Close()
		if err := user.Connect(t.Context()); err != nil {
			t.Fatal(err)
		}
		name.Store("second")
		for _, want := range []string{"first", "second"} {
			time.Sleep(6 * time.Second)
			user.RefreshStale(t.Context(), nil)
			if tools, _ := user.Tools(); tools[0].Name != want {
				t.Errorf("the user has the tool %s, want %s", tools[0].Name, want)
			}
		}
	})
}

func TestOnlyANewerProgramReplacesAKeeper(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k, _ := kept(t, 0)
		older, newer := programVersion{1, k.version.Modified - 1}, programVersion{1, k.version.Modified + 1}
		if _, err := use(k, older); err != nil {
			t.Errorf("a user with an older program got %v", err)
		}
		if _, err := use(k, newer); !errors.Is(err, errNoKeeper) {
			t.Errorf("a user with a newer program got %v", err)
		}
		<-k.stopped
	})
}
