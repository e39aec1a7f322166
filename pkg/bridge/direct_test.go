package bridge_test

import (
	"errors"
	"fmt"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
)

func TestADirectViewIsItsServer(t *testing.T) {
	inBothEras(t, func(t *testing.T, era bool) {
		server := answering(map[string]string{"initialize": helloWith("Be kind."), "x/new": `{"n":1.10}`}, "odd name", "hidden")
		config := configOf("s", server)
		config.ExcludeTools = []string{"hidden*"}
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(config)
		b.Mount(configOf("other", &mcptest.Server{Tools: []string{"b"}}))
		view, _ := b.view.Direct("s")
		h := join(t, view, era, `{}`)

		contains(t, h.hello.Raw, `{"name":"own","version":"7"}`, `"instructions":"Be kind."`, `"resources":{"subscribe":true}`)
		select {
		case <-view.Listed():
			t.Error("it counts as listed before any list")
		default:
		}
		equal(t, "tools", h.request("tools/list", `{}`).Get("result.tools.#.name").Raw, `["odd name"]`)
		<-view.Listed()
		contains(t, h.text("odd name", `{}`), `"odd name"`)
		contains(t, h.text("unlisted", `{}`), `"unlisted"`)
		equal(t, "result of an unknown method", h.request("x/new", `{}`).Get("result.n").Raw, "1.10")
		contains(t, h.call("find", `{}`).Get("error.message").Str, "unknown tool")
		h.notify("notifications/x", `{}`)
		h.call("hidden", `{}`)
		h.call("hidden and unlisted", `{}`)
		settle()
		equal(t, "unknown notices", server.Count("notifications/x"), 1)
		equal(t, "calls of filtered tools", server.Count(`"hidden`), 0)
	})
}

func TestADirectViewWaitsToHearWhatItsHostCanDo(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := &mcptest.Server{}
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(configOf("s", server))
		h := open(t, b.NewView(bridge.ViewOptions{Server: "s"}))
		settle()
		h.request("initialize", `{"capabilities":{"x-mine":{}}}`)
		equal(t, "handshakes with the host's capabilities", server.Count(`"capabilities":{"x-mine":{}}`), 1)
		b.Unmount("s")
		contains(t, h.text("any", `{}`), "no enabled server")
	})
}

func TestADirectViewWaitsForAServerWithNoCachedList(t *testing.T) {
	inBothEras(t, func(t *testing.T, era bool) {
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(configOf("s", &mcptest.Server{Tools: []string{"a"}, Handle: func(r *mcptest.Request) bool {
			if r.Method == "initialize" {
				time.Sleep(20 * time.Second)
			}
			return false
		}}))
		equal(t, "tools", join(t, b.NewView(bridge.ViewOptions{Server: "s"}), era, `{}`).tools(), "a")
	})
}

func TestADirectViewFailsItsHandshakeWithTheCause(t *testing.T) {
	inBothEras(t, func(t *testing.T, era bool) {
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(broken("new"))
		onceGood := broken("cached")
		onceGood.CacheKey = cached(t, "cached", &mcptest.Server{}).CacheKey
		b.Mount(onceGood)
		for cause, options := range map[string]bridge.ViewOptions{
			"no licence":        {Server: "new"},
			"licence":           {Server: "cached"},
			"no enabled server": {Server: "typo"},
			"it is disabled":    {Server: "off", Missing: func() error { return errors.New("it is disabled") }},
		} {
			h := join(t, b.NewView(options), era, `{}`)
			contains(t, h.hello.Get("error.message").Str, cause)
			contains(t, fmt.Sprint(h.leave()), cause)
		}
	})
}

func TestOnlyADirectViewOfOneHostPassesOnItsClientInfo(t *testing.T) {
	inBothEras(t, func(t *testing.T, era bool) {
		for _, c := range []struct {
			server    string
			manyHosts bool
			want      string
		}{{"s", false, `"clientInfo":{"name":"tester"}`}, {"s", true, `"name":"mcpkit"`}, {"", false, `"name":"mcpkit"`}} {
			server := &mcptest.Server{Tools: []string{"a"}}
			b := newBridge(t, bridge.ViewOptions{})
			b.Mount(configOf("s", server))
			view := b.NewView(bridge.ViewOptions{Server: c.server})
			if c.manyHosts {
				view.Start()
			}
			join(t, view, era, `{}`).tools()
			contains(t, server.Received(`"initialize"`)[0], c.want)
		}
	})
}
