package xcode

import (
	"context"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

func TestProgressLastsOnlyWhileXcodeAnswers(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		var hung atomic.Bool
		fake := &mcptest.Server{Tools: []string{"BuildProject"}, Handle: func(r *mcptest.Request) bool {
			return r.Method == "tools/call" || hung.Load() // Such a request gets no answer.
		}}
		b := bridge.New(bridge.Options{})
		defer b.Close()
		view := b.NewView(bridge.ViewOptions{})
		w := &watcher{view: view, calls: map[*bridge.Call]callInFlight{}}
		b.Intercept(w.intercept)
		w.server = b.Mount(bridge.ServerConfig{Config: upstream.Config{Name: serverName, StartTimeout: -1, Endpoint: func(context.Context) (upstream.Endpoint, error) {
			return upstream.Endpoint{Dial: fake.Dial}, nil
		}}})

		var notices atomic.Int64
		ctx, cancel := context.WithCancel(t.Context())
		defer cancel()
		go func() {
			_, _ = view.Call(ctx, serverName, "BuildProject", nil, bridge.CallOptions{Host: "test", Progress: func(bridge.Progress) { notices.Add(1) }})
		}()
		noticesIn := func(d time.Duration) int64 {
			notices.Store(0)
			time.Sleep(d)
			return notices.Load()
		}
		noticesIn(5 * time.Minute)
		if noticesIn(10*time.Second) == 0 {
			t.Error("no progress came during a long build")
		}
		hung.Store(true)
		noticesIn(recheckInterval + 10*time.Second)
		if n := noticesIn(5 * time.Minute); n != 0 {
			t.Errorf("%d notices came while Xcode answered nothing", n)
		}
	})
}
