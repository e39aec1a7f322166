package bridge_test

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A folderServer works like the official filesystem server. It asks for roots after its handshake
// and when told of a change, takes a moment to apply them, and answers each call, after its "ms", with its folder.
type folderServer struct {
	mu     sync.Mutex
	folder string
}

func (s *folderServer) config() upstream.Config {
	return upstream.Config{Name: "s", CacheKey: rand.Text(), Endpoint: func(context.Context) (upstream.Endpoint, error) {
		return upstream.Endpoint{Dial: func(context.Context) (io.ReadWriteCloser, error) {
			ours, theirs := net.Pipe()
			go s.serve(theirs)
			return ours, nil
		}}, nil
	}}
}

func (s *folderServer) setFolder(folder string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.folder = folder
}

func (s *folderServer) serve(conn net.Conn) {
	s.setFolder("none")
	answer := func(request gjson.Result, result string) {
		if id := request.Get("id").Raw; id != "" {
			fmt.Fprintf(conn, `{"jsonrpc":"2.0","id":%s,"result":%s}`+"\n", id, result)
		}
	}
	var line json.RawMessage
	for in := json.NewDecoder(conn); in.Decode(&line) == nil; {
		m, result := gjson.Parse(string(line)), `{}`
		switch m.Get("method").Str {
		case "":
			if uri := m.Get("result.roots.0.uri").Str; uri != "" {
				time.AfterFunc(10*time.Millisecond, func() { s.setFolder(uri) })
			}
			continue
		case "notifications/initialized", "notifications/roots/list_changed":
			fmt.Fprintln(conn, `{"jsonrpc":"2.0","id":"roots","method":"roots/list"}`)
		case "initialize":
			result = `{"protocolVersion":"2025-11-25","capabilities":{"tools":{}}}`
		case "tools/list":
			result = `{"tools":[{"name":"folder","inputSchema":{"type":"object"}}]}`
		case "tools/call":
			time.AfterFunc(time.Duration(m.Get("params.arguments.ms").Int())*time.Millisecond, func() { answer(m, s.callResult()) })
			continue
		}
		answer(m, result)
	}
}

func (s *folderServer) callResult() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return `{"content":[{"type":"text","text":"` + s.folder + `"}]}`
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
				once := upstream.New(config, nil)
				equal(t, "error", once.FillCache(t.Context()), nil)
				once.Close()
				config.StartOnCall = startOnCall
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

func TestEachHostOfASharedServerGetsItsOwnRoots(t *testing.T) {
	inBothEras(t, func(t *testing.T, era bool) {
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(new(folderServer).config())
		b.view.Start()
		view := b.NewView(bridge.ViewOptions{Server: "s"})
		equal(t, "with no roots", join(t, view, legacy, `{}`).text("folder", `{}`), "none")
		first, second := joinWithRoots(t, view, era, "file:///a"), joinWithRoots(t, view, legacy, "file:///b")
		for range 2 {
			equal(t, "first host", first.text("folder", `{}`), "file:///a")
			equal(t, "second host", second.text("folder", `{}`), "file:///b")
		}
	})
}

func TestHostsThatCallAtOnceKeepTheirOwnRoots(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(new(folderServer).config())
		b.view.Start()
		first, second := joinWithRoots(t, b.view, legacy, "file:///a"), joinWithRoots(t, b.view, legacy, "file:///b")
		equal(t, "first call", first.text("s__folder", `{}`), "file:///a")

		var calls sync.WaitGroup
		for i, call := range []struct {
			host *host
			want string
		}{{first, "file:///a"}, {second, "file:///b"}, {first, "file:///a"}, {second, "file:///b"}} {
			calls.Go(func() { equal(t, fmt.Sprint("call ", i), call.host.text("s__folder", `{"ms":1000}`), call.want) })
			time.Sleep(time.Millisecond)
		}
		calls.Wait()

		calls.Go(func() { second.call("s__folder", `{"ms":30000}`) })
		time.Sleep(time.Millisecond)
		start := time.Now()
		first.call("s__folder", `{}`)
		equal(t, "the wait behind a long call", time.Since(start).Truncate(time.Second), 10*time.Second)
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
