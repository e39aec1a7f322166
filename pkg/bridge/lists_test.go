package bridge_test

import (
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/listcache"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

const day = 24 * time.Hour

// onCall returns the settings of a server that starts on call.
func onCall(server *mcptest.Server) bridge.ServerConfig {
	return startingOnCall(configOf("s", server), true)
}

// A conversation is a host with a bridge of its own for one server.
type conversation struct {
	*host
	server *upstream.Server
	end    func()
}

func converse(t *testing.T, config bridge.ServerConfig, capabilities string) conversation {
	b := bridge.New(bridge.Options{})
	t.Cleanup(b.Close)
	view := b.NewView(bridge.ViewOptions{Server: config.Name})
	server := b.Mount(config)
	h := join(t, view, legacy, capabilities)
	h.answerWith(func(string, gjson.Result) string { return `{"roots":[]}` })
	return conversation{h, server, b.Close}
}

// once holds a conversation that only lists the tools, and returns them.
func once(t *testing.T, config bridge.ServerConfig, capabilities string) string {
	c := converse(t, config, capabilities)
	defer c.end()
	defer settle()
	return c.tools()
}

func (h *host) resources() string {
	return h.request("resources/list", `{}`).Get("result.resources.#.uri").Raw
}

func in(config bridge.ServerConfig, situation listcache.Situation) bridge.ServerConfig {
	config.Situation = func() listcache.Situation { return situation }
	return config
}

func TestAServerIsStartedToListAndStoppedAgain(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := &mcptest.Server{Capabilities: allCapabilities, Tools: []string{"a"}}
		config := onCall(server)
		first := converse(t, config, `{}`)
		equal(t, "tools", first.tools(), "a")
		settle()
		equal(t, "connections, and tools at rest", [2]any{server.Open(), first.tools()}, [2]any{0, "a"})
		equal(t, "tools and starts of a later conversation", [2]any{once(t, config, `{}`), server.Dials()}, [2]any{"a", 1})

		used := converse(t, config, `{"sampling":{}}`)
		used.call("a", `{}`)
		settle()
		equal(t, "starts and connections of one that calls", [2]int{server.Dials(), server.Open()}, [2]int{2, 1})
	})
}

func TestEachOfFiftyProjectsKeepsItsOwnLists(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := &mcptest.Server{}
		config := onCall(server)
		for range 2 {
			for project := range 50 {
				own := fmt.Sprint("project", project)
				server.SetTools(own)
				equal(t, "tools", once(t, in(config, listcache.Situation{Folder: own}), `{}`), own)
			}
			equal(t, "starts", server.Dials(), 50)
		}
	})
}

func TestTheHostsFolderCountsOnlyForAServerThatAsksForRoots(t *testing.T) {
	for asks, want := range map[bool]int{false: 1, true: 2} {
		t.Run(fmt.Sprint(asks), func(t *testing.T) {
			inBubble(t, func(t *testing.T) {
				server := &mcptest.Server{Tools: []string{"a"}, Handle: func(r *mcptest.Request) bool {
					if asks && r.Method == "tools/list" {
						time.AfterFunc(time.Second, func() { r.Ask("roots/list", `{}`) })
					}
					return false
				}}
				config := onCall(server)
				for _, folder := range []string{"/a", "/b", "/a", "/b"} {
					once(t, in(config, listcache.Situation{HostFolder: folder}), `{"roots":{}}`)
				}
				equal(t, "starts", server.Dials(), want)
			})
		})
	}
}

func TestListsForOtherRootsAreNotServedInTheSameFolder(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := &mcptest.Server{Capabilities: allCapabilities, Tools: []string{"a"}, Handle: func(r *mcptest.Request) bool {
			if r.Method == "resources/list" {
				time.Sleep(time.Second) // By then the host has been given its roots.
				r.Result(`{"resources":` + r.Ask("roots/list", `{}`).Get("result.roots").Raw + `}`)
			}
			return r.Method == "resources/list"
		}}
		config := onCall(server)
		for i, root := range []string{"file:///a", "file:///a", "file:///b"} {
			c := converse(t, config, `{"roots":{}}`)
			c.answerWith(func(string, gjson.Result) string { return `{"roots":[{"uri":"` + root + `"}]}` })
			equal(t, "resources, and starts", [2]any{c.resources(), server.Dials()}, [2]any{`["` + root + `"]`, max(1, i)})
			settle()
			c.end()
		}
	})
}

func TestListsAreCheckedDailyByOneConversation(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		var version atomic.Int32
		server := &mcptest.Server{Tools: []string{"old"}, Handle: func(r *mcptest.Request) bool {
			if r.Method == "initialize" {
				time.Sleep(time.Second)
				r.Result(strings.Replace(helloWith(""), `"7"`, fmt.Sprintf(`"%d"`, version.Load()), 1))
			}
			return r.Method == "initialize"
		}}
		config := onCall(server)
		elsewhere := in(config, listcache.Situation{Folder: "/elsewhere"})
		once(t, config, `{}`)
		time.Sleep(day / 2)
		used := converse(t, config, `{}`)
		used.call("old", `{}`)
		used.end()
		once(t, elsewhere, `{}`)

		time.Sleep(day / 2)
		server.SetTools("new")
		version.Add(1)
		dials, began := server.Dials(), time.Now()
		both := []conversation{converse(t, config, `{}`), converse(t, config, `{}`)}
		equal(t, "tools at once", [3]any{both[0].tools(), both[1].tools(), time.Since(began) < time.Second}, [3]any{"old", "old", true})
		time.Sleep(time.Hour + time.Minute)
		equal(t, "checks and connections", [2]int{server.Dials() - dials, server.Open()}, [2]int{1, 0})
		equal(t, "checked tools", both[0].tools()+" "+both[1].tools(), "new new")
		equal(t, "tools elsewhere after the upgrade", once(t, elsewhere, `{}`), "new")
	})
}

func TestAfterAFailedStartEachConversationTriesUntilOneSucceeds(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		var broken atomic.Bool
		server := &mcptest.Server{Tools: []string{"a"}, Handle: func(r *mcptest.Request) bool {
			if broken.Load() {
				r.Crash("no licence")
			}
			return broken.Load()
		}}
		config := onCall(server)
		once(t, config, `{}`)
		broken.Store(true)
		contains(t, converse(t, config, `{}`).call("a", `{}`).Raw, "no licence")
		for range 2 {
			contains(t, converse(t, config, `{}`).hello.Get("error.message").Str, "no licence")
		}
		broken.Store(false)
		dials := server.Dials()
		equal(t, "tools, and starts", [3]any{once(t, config, `{}`), once(t, config, `{}`), server.Dials() - dials}, [3]any{"a", "a", 1})
	})
}

// addingLate returns a server that lists some tools at first, and one more a second after each start.
func addingLate(first ...string) *mcptest.Server {
	server := &mcptest.Server{}
	var hasLate atomic.Bool
	server.Handle = func(r *mcptest.Request) bool {
		if r.Method == "initialize" {
			server.SetTools(first...)
			hasLate.Store(false)
			time.AfterFunc(time.Second, func() {
				server.SetTools(append(first, "late")...)
				hasLate.Store(true)
				r.Notify("notifications/tools/list_changed", `{}`)
			})
		}
		tooEarly := r.Tool == "late" && !hasLate.Load()
		if tooEarly {
			r.Error(-32602, "unknown")
		}
		return tooEarly
	}
	return server
}

func TestAServerThatCannotWaitStartsWithTheConversation(t *testing.T) {
	pushing := func(hello string) *mcptest.Server {
		return &mcptest.Server{Capabilities: hello, Tools: []string{"a"}, Handle: func(r *mcptest.Request) bool {
			if r.Method == "initialize" {
				time.AfterFunc(2*time.Second, func() { r.Notify("notifications/claude/channel", `{"content":"news"}`) })
			}
			return false
		}}
	}
	slow := &mcptest.Server{Tools: []string{"a"}, Handle: func(r *mcptest.Request) bool {
		if r.Method == "initialize" {
			time.Sleep(5 * time.Second)
		}
		return false
	}}
	for name, test := range map[string]struct {
		server            *mcptest.Server
		why, tools, heard string
	}{
		"declares a channel": {pushing(`{"tools":{},"experimental":{"claude/channel":{}}}`), "pushes messages", "a", "news"},
		"only pushes":        {pushing(""), "pushes messages", "a", "news"},
		"empty":              {&mcptest.Server{}, "is empty", "", ""},
		"empty at first":     {addingLate(), "some time after", "late", "tools/list_changed"},
		"late":               {addingLate("a"), "some time after", "a late", "tools/list_changed"},
		"slow":               {slow, "needs 5s to start, and the host allows 2s", "a", ""},
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, func(t *testing.T) {
				config := onCall(test.server)
				config.HostTimeout = func() time.Duration { return 2 * time.Second }
				for range 2 {
					c := converse(t, config, `{}`)
					equal(t, "state after the handshake", c.server.Status().State, upstream.Connected)
					settle()
					contains(t, c.server.WhyCannotWait(), test.why)
					equal(t, "tools and connections", [2]any{c.tools(), test.server.Open()}, [2]any{test.tools, 1})
					equal(t, "heard "+test.heard, len(c.heard(test.heard)) > 0, true)
					c.end()
				}
			})
		})
	}
}

func TestALateToolCanBeCalledFirst(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		config := cached(t, "s", addingLate("a")) // This stops the server before its late tool comes.
		config = startingOnCall(config, true)
		for range 2 {
			settle()
			b := newBridge(t, bridge.ViewOptions{})
			b.Mount(config)
			contains(t, join(t, b.view, legacy, `{}`).text("s__late", `{}`), `"late"`)
			b.Close()
		}
	})
}

func TestAListThatWasSeenToChangeIsAskedOfTheServer(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		var file atomic.Value
		server := &mcptest.Server{Capabilities: allCapabilities, Tools: []string{"a"}, Handle: func(r *mcptest.Request) bool {
			if r.Method == "resources/list" {
				r.Result(fmt.Sprintf(`{"resources":[{"uri":%q}]}`, file.Load()))
			}
			return r.Method == "resources/list"
		}}
		config := onCall(server)
		file.Store("first")
		once(t, config, `{}`)
		once(t, config, `{"sampling":{}}`)
		file.Store("second")
		c := converse(t, config, `{}`)
		c.call("a", `{}`)
		settle()
		c.end()

		file.Store("third")
		for _, capabilities := range []string{`{}`, `{"sampling":{}}`} {
			c = converse(t, config, capabilities)
			equal(t, "resources", c.resources(), `["third"]`)
			contains(t, c.server.WhyCannotWait(), "change by themselves")
			c.end()
		}
		time.Sleep(8 * day)
		equal(t, "reason after a steady week", converse(t, config, `{}`).server.WhyCannotWait(), "")
	})
}

func TestToolsThatACallHasAddedAreNotOfferedToTheNextConversation(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := &mcptest.Server{}
		server.Handle = func(r *mcptest.Request) bool {
			switch r.Method {
			case "initialize":
				server.SetTools("unlock")
			case "tools/call":
				server.SetTools("unlock", "more")
				r.Notify("notifications/tools/list_changed", `{}`)
			}
			return false
		}
		config := onCall(server)
		c := converse(t, config, `{}`)
		c.call("unlock", `{}`)
		equal(t, "tools after the call", c.tools(), "unlock more")
		c.end()
		equal(t, "tools of the next", once(t, config, `{}`), "unlock")
		dials := server.Dials()
		equal(t, "tools and starts of a third", [2]any{once(t, config, `{}`), server.Dials()}, [2]any{"unlock", dials})
	})
}

func TestAStaleListIsFetchedAgainWhenItIsNeeded(t *testing.T) {
	for _, startOnCall := range []bool{false, true} {
		t.Run(fmt.Sprint(startOnCall), func(t *testing.T) {
			inBubble(t, func(t *testing.T) {
				var tool atomic.Value
				server := &mcptest.Server{Modern: true, Capabilities: `{"tools":{}}`, Handle: func(r *mcptest.Request) bool {
					if r.Method == "tools/list" {
						r.Result(fmt.Sprintf(`{"ttlMs":60000,"tools":[{"name":%q,"inputSchema":{"type":"object"}}]}`, tool.Load()))
					}
					return r.Method == "tools/list"
				}}
				config := configOf("s", server)
				config = startingOnCall(config, startOnCall)
				tool.Store("first")
				c := converse(t, config, `{}`)
				settle()
				tool.Store("second")
				lists := server.Count("tools/list")
				equal(t, "tools within the time", c.tools(), "first")
				time.Sleep(10 * time.Minute)
				equal(t, "lists that nobody needed", server.Count("tools/list"), lists)
				equal(t, "tools after it", c.tools(), "second")

				tool.Store("third")
				time.Sleep(10 * time.Minute)
				equal(t, "tools of a later conversation", once(t, config, `{}`), "third")
				c.call("second", `{}`)
				synctest.Wait()
				tools, _ := c.server.Tools()
				equal(t, "tools after a call", tools[0].Name, "third")
			})
		})
	}
}

func TestAMergedViewWaitsForAServerThatIsNewToTheProject(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		var startTime atomic.Int64
		server := &mcptest.Server{Tools: []string{"a"}, Handle: func(r *mcptest.Request) bool {
			if r.Method == "initialize" {
				time.Sleep(time.Duration(startTime.Load()))
				r.Result(helloWith("Be kind."))
			}
			return r.Method == "initialize"
		}}
		config := configOf("s", server)
		begin := func(folder, capabilities string, start time.Duration) *host {
			startTime.Store(int64(start))
			b := newBridge(t, bridge.ViewOptions{})
			b.Mount(in(config, listcache.Situation{Folder: folder}))
			return join(t, b.view, legacy, capabilities)
		}
		begin("/a", `{}`, time.Second).tools()
		contains(t, begin("/b", `{}`, time.Second).hello.Get("result.instructions").Str, "Be kind.")

		begin("/a", `{}`, 4*time.Second)
		settle()
		slow := begin("/c", `{}`, 4*time.Second)
		equal(t, "tools of a server that is known to be slow", slow.tools(), "s__a")
		contains(t, slow.call("s__a", `{}`).Raw, "Be kind.")
		started := time.Now()
		capable := begin("/c", `{"sampling":{}}`, time.Minute/2)
		equal(t, "a plainer host's tools", capable.tools(), "s__a")
		capable.request("prompts/list", `{}`)
		equal(t, "they came before an impatient host gives up", time.Since(started) < time.Second, true)
		equal(t, "another project's tools", begin("/d", `{}`, time.Minute/2).tools(), "")
	})
}

func TestAServerThatMustNotBeStartedUnaskedIsAlwaysListedFromTheCache(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := addingLate("a")
		config := onCall(server)
		config.NoUnaskedStart = true
		once(t, config, `{}`)
		time.Sleep(2 * day)
		equal(t, "tools and starts", [2]any{once(t, config, `{}`), server.Dials()}, [2]any{"a late", 1})
	})
}
