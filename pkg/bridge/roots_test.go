package bridge_test

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A folderServer works like the official filesystem server. Each of its processes asks for roots after its handshake
// and when told of a change, takes a moment to apply them, and answers each call, after its "ms", with its folder.
// It also lists that folder as a resource and in its tool's description.
type folderServer struct {
	// asksInCall makes it ask only once, in its first call, as Playwright's server does.
	asksInCall bool
	// ignoresChanges makes it ask only once, and give up on the answer after a minute.
	ignoresChanges bool

	starts, running atomic.Int64
}

func (s *folderServer) config() bridge.ServerConfig {
	return bridge.ServerConfig{Config: upstream.Config{Name: "s", CacheKey: rand.Text(), Endpoint: func(context.Context) (upstream.Endpoint, error) {
		return upstream.Endpoint{Dial: func(context.Context) (io.ReadWriteCloser, error) {
			ours, theirs := net.Pipe()
			go s.serve(theirs)
			return ours, nil
		}}, nil
	}}}
}

func (s *folderServer) serve(conn net.Conn) {
	s.starts.Add(1)
	s.running.Add(1)
	defer s.running.Add(-1)
	var folder atomic.Value
	folder.Store("none")
	answer := func(request gjson.Result, result string) {
		if id := request.Get("id").Raw; id != "" {
			fmt.Fprintf(conn, `{"jsonrpc":"2.0","id":%s,"result":%s}`+"\n", id, result)
		}
	}
	ask := func() { fmt.Fprintln(conn, `{"jsonrpc":"2.0","id":"roots","method":"roots/list"}`) }
	askOnce, answered := sync.OnceFunc(ask), make(chan struct{})
	release := sync.OnceFunc(func() { close(answered) })
	defer release()
	var line json.RawMessage
	for in := json.NewDecoder(conn); in.Decode(&line) == nil; {
		m, result := gjson.Parse(string(line)), `{}`
		switch m.Get("method").Str {
		case "":
			uri := cmp.Or(m.Get("result.roots.0.uri").Str, folder.Load().(string))
			if s.asksInCall {
				folder.Store(uri)
				release()
			}
			time.AfterFunc(10*time.Millisecond, func() {
				if folder.Swap(uri) != uri {
					fmt.Fprintln(conn, `{"jsonrpc":"2.0","method":"notifications/tools/list_changed"}`)
					fmt.Fprintln(conn, `{"jsonrpc":"2.0","method":"notifications/message","params":{"level":"info","data":"`+uri+`"}}`)
				}
			})
			continue
		case "notifications/initialized":
			if !s.asksInCall {
				ask()
			}
			if s.ignoresChanges {
				time.AfterFunc(time.Minute, func() {
					fmt.Fprintln(conn, `{"jsonrpc":"2.0","method":"notifications/cancelled","params":{"requestId":"roots"}}`)
				})
			}
		case "notifications/roots/list_changed":
			if !s.asksInCall && !s.ignoresChanges {
				ask()
			}
		case "initialize":
			result = `{"protocolVersion":"2025-11-25","capabilities":{"tools":{},"resources":{}}}`
		case "tools/list":
			result = fmt.Sprintf(`{"tools":[{"name":"folder","description":%q,"inputSchema":{"type":"object"}}]}`, folder.Load())
		case "resources/list":
			result = fmt.Sprintf(`{"resources":[{"uri":%q}]}`, folder.Load())
		case "resources/templates/list":
			result = `{"resourceTemplates":[]}`
		case "tools/call":
			time.AfterFunc(time.Duration(m.Get("params.arguments.ms").Int())*time.Millisecond, func() {
				if s.asksInCall {
					askOnce()
					<-answered
				}
				answer(m, fmt.Sprintf(`{"content":[{"type":"text","text":%q}]}`, folder.Load()))
			})
			continue
		}
		answer(m, result)
	}
}

func rootsAt(uri string) func(string, gjson.Result) string {
	return func(string, gjson.Result) string { return `{"roots":[{"uri":"` + uri + `"}]}` }
}

func joinWithRoots(t *testing.T, view *bridge.View, era bool, uri string) *host {
	h := join(t, view, era, answersAll)
	synctest.Wait() // As with a direct mount, a call could else overtake the server's question.
	h.answerWith(rootsAt(uri))
	for _, question := range h.heard(`"roots/list"`) {
		h.send(`{"jsonrpc":"2.0","id":` + question.Get("id").Raw + `,"result":` + h.answerTo(question) + `}`)
	}
	return h
}

func TestAServerHasTheHostsRootsBeforeItsFirstCall(t *testing.T) {
	for _, startOnCall := range []bool{false, true} {
		t.Run(fmt.Sprint("startOnCall ", startOnCall), func(t *testing.T) {
			inBothEras(t, func(t *testing.T, era bool) {
				config := new(folderServer).config()
				once := upstream.New(config.Config, nil)
				equal(t, "error", once.FillCache(t.Context()), nil)
				once.Close()
				config = startingOnCall(config, startOnCall)
				b := newBridge(t, bridge.ViewOptions{})
				server := b.Mount(config)
				h := joinWithRoots(t, b.view, era, "file:///a")
				equal(t, "first call", h.text("s__folder", `{}`), "file:///a")
				start := time.Now()
				equal(t, "second call", h.text("s__folder", `{}`), "file:///a")
				equal(t, "its delay", time.Since(start), 0)
				server.Restart()
				equal(t, "after a restart", h.text("s__folder", `{}`), "file:///a")
				equal(t, "questions", len(h.heard("roots/list")), 1)

				h.answerWith(rootsAt("file:///b"))
				h.notify("notifications/roots/list_changed", `{}`)
				equal(t, "after a change", h.text("s__folder", `{}`), "file:///b")
			})
		})
	}
}

// forManyHosts returns a direct view of the server, as serve --http and a keeper have it.
func forManyHosts(t *testing.T, server *folderServer) (*bridge.View, *upstream.Server) {
	b := newBridge(t, bridge.ViewOptions{})
	mounted := b.Mount(server.config())
	view := b.NewView(bridge.ViewOptions{Server: "s"})
	view.Start()
	return view, mounted
}

func onEachFolderServer(t *testing.T, test func(t *testing.T, server *folderServer, era bool)) {
	t.Parallel()
	for name, asksInCall := range map[string]bool{"asks at its start": false, "asks in a call": true} {
		t.Run(name, func(t *testing.T) {
			inBothEras(t, func(t *testing.T, era bool) { test(t, &folderServer{asksInCall: asksInCall}, era) })
		})
	}
}

func TestEachSetOfRootsHasOneProcess(t *testing.T) {
	onEachFolderServer(t, func(t *testing.T, server *folderServer, era bool) {
		view, mounted := forManyHosts(t, server)
		private := joinWithRoots(t, view, era, "file:///private")
		equal(t, "the first host", private.text("folder", `{}`), "file:///private")
		equal(t, "error", private.leave(), nil)
		rootless := join(t, view, era, `{}`)
		equal(t, "a host with no roots", rootless.text("folder", `{}`), "none")
		equal(t, "a host with the first one's roots", joinWithRoots(t, view, legacy, "file:///private/").text("folder", `{}`), "file:///private")
		equal(t, "starts", server.starts.Load(), 2)

		equal(t, "error", rootless.leave(), nil)
		time.Sleep(12 * time.Minute)
		equal(t, "processes once one is unused", server.running.Load(), 1)
		equal(t, "a new host with other roots", joinWithRoots(t, view, era, "file:///b").text("folder", `{}`), "file:///b")
		mounted.Stop()
		settle()
		equal(t, "processes after a stop", server.running.Load(), 0)
	})
}

func TestAHostSeesNothingOfAnotherHostsRoots(t *testing.T) {
	onEachFolderServer(t, func(t *testing.T, server *folderServer, era bool) {
		view, _ := forManyHosts(t, server)
		hosts := map[string]*host{"file:///a": joinWithRoots(t, view, era, "file:///a"), "file:///b": joinWithRoots(t, view, legacy, "file:///b")}
		bystander := joinWithRoots(t, view, legacy, "file:///c")
		for folder, h := range hosts {
			h.tools()
			h.request("resources/list", `{}`)
			h.call("folder", `{}`)
			settle()
			equal(t, "its resources", h.request("resources/list", `{}`).Get("result.resources.0.uri").Str, folder)
			if !server.asksInCall {
				equal(t, "its tool", h.request("tools/list", `{}`).Get("result.tools.0.description").Str, folder)
			}
		}
		equal(t, "the bystander's tools", bystander.tools(), "folder")
		equal(t, "the bystander's resources", bystander.request("resources/list", `{}`).Get("result.resources.0.uri").Str, "none")
		lacks(t, fmt.Sprint(bystander.heard("")), "file:")
		lacks(t, fmt.Sprint(hosts["file:///a"].heard("")), "file:///b")
		lacks(t, fmt.Sprint(hosts["file:///b"].heard("")), "file:///a")
	})
}

func TestAHostWhoseRootsChangeMovesToAnotherProcess(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		view, _ := forManyHosts(t, new(folderServer))
		moving, staying := joinWithRoots(t, view, legacy, "file:///a"), joinWithRoots(t, view, legacy, "file:///a")
		moving.call("folder", `{}`)
		staying.call("folder", `{}`)
		moving.answerWith(rootsAt("file:///b"))
		moving.notify("notifications/roots/list_changed", `{}`)
		contains(t, moving.call("folder", `{}`).Raw, "file:///b", "has restarted")
		equal(t, "the other host", staying.text("folder", `{}`), "file:///a")
	})
}

func TestAServerThatHasGivenUpOnItsQuestionIsStartedAnew(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		view, _ := forManyHosts(t, &folderServer{ignoresChanges: true})
		time.Sleep(time.Hour)
		equal(t, "folder", joinWithRoots(t, view, legacy, "file:///a").text("folder", `{}`), "file:///a")
	})
}

func TestALongCallKeepsItsRootsAndDelaysNobody(t *testing.T) {
	onEachFolderServer(t, func(t *testing.T, server *folderServer, era bool) {
		view, _ := forManyHosts(t, server)
		first, second := joinWithRoots(t, view, era, "file:///a"), joinWithRoots(t, view, legacy, "file:///b")
		var calls sync.WaitGroup
		calls.Go(func() { equal(t, "the first of two calls at once", first.text("folder", `{}`), "file:///a") })
		calls.Go(func() { equal(t, "the second of two calls at once", second.text("folder", `{}`), "file:///b") })
		calls.Wait()

		calls.Go(func() { equal(t, "the long call", first.text("folder", `{"ms":19000}`), "file:///a") })
		time.Sleep(time.Second)
		start := time.Now()
		equal(t, "the call beside it", second.text("folder", `{}`), "file:///b")
		equal(t, "its wait", time.Since(start), 0)
		calls.Wait()
	})
}

func TestAHostThatNeverNamesItsRootsDelaysOneCall(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(new(folderServer).config())
		h := join(t, b.view, legacy, answersAll)
		synctest.Wait() // The server has asked by now.
		first, queued := h.begin("tools/call", `{"name":"s__folder"}`), h.begin("tools/call", `{"name":"s__folder"}`)
		equal(t, "first call", h.response(first).Get("result.content.0.text").Str, "none")
		start := time.Now()
		h.response(queued)
		h.call("s__folder", `{}`)
		equal(t, "delay of the others", time.Since(start), 0)
	})
}

func TestACallThatAModernHostAbandonsOverRootsDoesNotRun(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(new(folderServer).config())
		h := join(t, b.view, modern, answersAll)
		synctest.Wait() // The server has asked by now.
		state := h.call("s__folder", `{}`).Get("result.requestState").Raw
		settle()
		contains(t, h.request("tools/call", `{"name":"s__folder","requestState":`+state+`}`).Raw, "did not name its roots")
	})
}

func TestOurOwnToolsCanAskForRoots(t *testing.T) {
	inBothEras(t, func(t *testing.T, era bool) {
		b := newBridge(t, bridge.ViewOptions{})
		b.view.AddTools(bridge.Tool{Definition: `{"name":"roots"}`, Run: func(ctx context.Context, _ json.RawMessage) (bridge.Result, error) {
			uris, err := bridge.Roots(ctx)
			return bridge.Result{Text: strings.Join(uris, " ") + "."}, err
		}})
		equal(t, "roots", joinWithRoots(t, b.view, era, "file:///a").text("roots", `{}`), "file:///a.")
		equal(t, "no roots", join(t, b.view, era, `{}`).text("roots", `{}`), ".")
	})
}
