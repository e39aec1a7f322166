package bridge_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

func broken(name string) bridge.ServerConfig {
	return bridge.ServerConfig{Config: upstream.Config{Name: name, Endpoint: func(context.Context) (upstream.Endpoint, error) {
		return upstream.Endpoint{}, errors.New("no licence")
	}}}
}

func TestStartOnCallIsListedInFullAndStartedOnlyByUse(t *testing.T) {
	for name, options := range map[string]bridge.ViewOptions{"merged": {Names: bridge.RawName}, "direct": {Server: "s"}} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, func(t *testing.T) {
				server := answering(map[string]string{
					"initialize": helloWith("Be kind."), "prompts/list": `{"prompts":[{"name":"greet"}]}`,
					"resources/list": `{"resources":[{"uri":"s://doc"}]}`,
				}, "old")
				config := onCall(server)
				earlier := newBridge(t, bridge.ViewOptions{Lazy: true})
				earlier.Mount(config)
				join(t, earlier.NewView(options), legacy, answersAll)
				settle()
				server.SetTools("old", "new")
				b := newBridge(t, bridge.ViewOptions{})
				b.Mount(config)
				h := join(t, b.NewView(options), legacy, answersAll)

				equal(t, "instructions", h.hello.Get("result.instructions").Str, "Be kind.")
				equal(t, "tools", h.tools(), "old")
				equal(t, "prompts", h.request("prompts/list", `{}`).Get("result.prompts.0.name").Str, "greet")
				equal(t, "resources", h.request("resources/list", `{}`).Get("result.resources.0.uri").Str, "s://doc")
				h.request("resources/templates/list", `{}`)
				h.request("logging/setLevel", `{"level":"debug"}`)
				h.request("ping", `{}`)
				h.notify("notifications/roots/list_changed", `{}`)
				b.Mount(config)
				settle()
				equal(t, "dials before use", server.Dials(), 1)

				contains(t, h.text("old", `{}`), `"old"`)
				equal(t, "notices before the result", len(h.heard("tools/list_changed")), 1)
				equal(t, "corrected tools", h.tools(), "old new")
				settle()
				equal(t, "notices of lists that did not change", len(h.heard("prompts/list_changed")), 0)
			})
		})
	}
}

func TestStartOnCallWithNoCacheStartsInOrderToList(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		config := configOf("s", &mcptest.Server{Tools: []string{"a"}})
		config = startingOnCall(config, true)
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(config)
		equal(t, "tools", join(t, b.view, legacy, `{}`).tools(), "s__a")
	})
}

func TestASlowServersPromptsAreAnnouncedUnlessTheyAreCached(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := &mcptest.Server{Capabilities: allCapabilities, Handle: func(r *mcptest.Request) bool {
			switch r.Method {
			case "initialize":
				time.Sleep(5 * time.Second)
			case "prompts/list":
				r.Result(`{"prompts":[{"name":"greet"}]}`)
			}
			return r.Method == "prompts/list"
		}}
		for early, config := range map[string]bridge.ServerConfig{`[]`: configOf("s", server), `["s__greet"]`: cached(t, "s", server)} {
			b := newBridge(t, bridge.ViewOptions{})
			b.Mount(config)
			h := join(t, b.view, modern, `{}`)
			h.begin("subscriptions/listen", `{"notifications":{"promptsListChanged":true}}`)
			equal(t, "early prompts", h.request("prompts/list", `{}`).Get("result.prompts.#.name").Raw, early)
			settle()
			equal(t, "announced", len(h.heard("prompts/list_changed")) > 0, early == `[]`)
			equal(t, "prompts", h.request("prompts/list", `{}`).Get("result.prompts.#.name").Raw, `["s__greet"]`)
		}
	})
}

func TestAnEditKeepsTheToolsOfAnIdleServer(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := &mcptest.Server{Tools: []string{"a"}}
		config := configOf("s", server)
		config.IdleTimeout = time.Second
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(config)
		h := join(t, b.view, legacy, `{}`)
		settle()
		equal(t, "connections while idle", server.Open(), 0)
		config.Description = "This needs no start."
		b.Mount(config)
		settle()
		equal(t, "dials", server.Dials(), 1)

		config.CacheKey += "edited"
		server.SetTools("b")
		b.Mount(config)
		settle()
		equal(t, "tools", h.tools(), "s__b")
	})
}

func TestAServerComesBackOnceItsNameConflictIsGone(t *testing.T) {
	for name, mend := range map[string]func(b pool, first, second bridge.ServerConfig){
		"it excludes the tool":        func(b pool, _, c bridge.ServerConfig) { c.ExcludeTools = []string{"same"}; b.Mount(c) },
		"the other excludes the tool": func(b pool, c, _ bridge.ServerConfig) { c.ExcludeTools = []string{"same"}; b.Mount(c) },
		"the other is removed":        func(b pool, c, _ bridge.ServerConfig) { b.Unmount(c.Name) },
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, func(t *testing.T) {
				first := configOf("first", &mcptest.Server{Tools: []string{"same"}})
				second := configOf("second", &mcptest.Server{Tools: []string{"same", "other"}})
				b := newBridge(t, bridge.ViewOptions{Names: bridge.RawName})
				b.Mount(first)
				h := join(t, b.view, legacy, `{}`)
				loser := b.Mount(second)
				settle()
				contains(t, loser.Status().Error, "name conflict")
				mend(b, first, second)
				settle()
				equal(t, "tools", h.tools(), "same other")
			})
		})
	}
}

func TestSwitchingToOnDemandStopsAServerUntilItIsCalled(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := &mcptest.Server{Tools: []string{"a"}}
		config := configOf("s", server)
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(config)
		h := join(t, b.view, legacy, `{}`)
		equal(t, "tools", h.tools(), "s__a")
		config.Policy = bridge.Policy{List: bridge.ListAfterCall, Start: bridge.StartOnCall}
		b.Mount(config)
		settle()
		equal(t, "connections", server.Open(), 0)
		equal(t, "tools on demand", h.tools(), "")
		h.call("call", `{"server":"s","tool":"a"}`)
		equal(t, "tools after a call", h.tools(), "s__a")
	})
}

func TestAServerThatIsHiddenWhileItStartsIsNotStartedAgain(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := &mcptest.Server{Handle: func(*mcptest.Request) bool {
			time.Sleep(time.Second)
			return false
		}}
		config := configOf("s", server)
		config.Policy.Start = bridge.StartRequired
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(config)
		h := join(t, b.view, legacy, `{}`)
		b.view.Hide(func(string) bool { return true })
		settle()
		equal(t, "starts", server.Dials(), 1)
		equal(t, "connections", server.Open(), 0)
		equal(t, "the host is still served", h.request("ping", `{}`).Get("result").Raw, `{}`)
	})
}

func TestALazyViewFailsWithAServerThatHasToStart(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		config := broken("s")
		config.Policy.Start = bridge.StartRequired
		b := newBridge(t, bridge.ViewOptions{Lazy: true})
		b.Mount(config)
		if err := open(t, b.view).leave(); err == nil {
			t.Error("serving ended with no error")
		}
	})
}

func TestAHiddenServerIsNotListedFoundCalledOrStarted(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := &mcptest.Server{Tools: []string{"secret"}}
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(cached(t, "s", server))
		b.view.Hide(func(name string) bool { return name == "s" })
		h := join(t, b.view, legacy, `{}`)
		equal(t, "tools", h.tools(), "")
		lacks(t, h.text("find", `{"query":"secret"}`), "secret")
		contains(t, h.call("s__secret", `{}`).Raw, "unknown tool")
		contains(t, h.text("call", `{"server":"s","tool":"secret"}`), "no enabled server")
		settle()
		equal(t, "dials", server.Dials(), 1)

		b.view.Hide(nil)
		settle()
		equal(t, "notices", len(h.heard("tools/list_changed")), 1)
		equal(t, "tools once shown", h.tools(), "s__secret")
	})
}
