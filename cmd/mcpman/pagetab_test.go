package main

import (
	"context"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// A pageTab talks to a running mcpman ui over its WebSocket, as the page's script does.
type pageTab struct {
	t      testing.TB
	conn   *websocket.Conn
	lastID int
}

// openPage starts mcpman ui and connects to it.
func (u user) openPage() *pageTab {
	u.t.Helper()
	url := u.Start("mcpman", "ui", "--no-open").FirstLine()
	conn, _, err := websocket.Dial(u.t.Context(), strings.Replace(url, "/?", "/api/socket?", 1), nil) //nolint:bodyclose // Dial owns the body.
	if err != nil {
		u.t.Fatal(err)
	}
	conn.SetReadLimit(-1)
	u.t.Cleanup(func() { _ = conn.CloseNow() })
	return &pageTab{t: u.t, conn: conn}
}

func (p *pageTab) send(id int, operation string, request entry) {
	p.t.Helper()
	message := entry{"id": id, "operation": operation}
	maps.Copy(message, request)
	if err := p.conn.Write(p.t.Context(), websocket.MessageText, []byte(toJSON(message))); err != nil {
		p.t.Fatal(err)
	}
}

// start begins an operation, and returns its id.
func (p *pageTab) start(operation string, request entry) int {
	p.t.Helper()
	p.lastID++
	p.send(p.lastID, operation, request)
	return p.lastID
}

// next returns the first reply to the operation with this id that wanted accepts. Other replies are dropped.
func (p *pageTab) next(id int, wanted func(reply gjson.Result) bool) gjson.Result {
	p.t.Helper()
	ctx, cancel := context.WithTimeout(p.t.Context(), time.Minute)
	defer cancel()
	var last gjson.Result
	for {
		_, message, err := p.conn.Read(ctx)
		if err != nil {
			p.t.Fatalf("%v; the last reply was %.4000s", err, last.Raw)
		}
		if reply := gjson.ParseBytes(message); reply.Get("id").Int() == int64(id) {
			if last = reply; wanted(reply) {
				return reply
			}
		}
	}
}

// finish returns the reply that ends an operation.
func (p *pageTab) finish(id int) gjson.Result {
	p.t.Helper()
	return p.next(id, func(reply gjson.Result) bool { return !reply.Get("event").Exists() })
}

// do runs an operation that must succeed, and returns its result, which must hold each of the texts.
func (p *pageTab) do(operation string, request entry, texts ...string) gjson.Result {
	p.t.Helper()
	reply := p.finish(p.start(operation, request))
	if reply.Get("error").Exists() {
		p.t.Fatalf("%s: %s", operation, reply.Get("error").Str)
	}
	clitest.Contains(p.t, reply.Get("result").Raw, texts...)
	return reply.Get("result")
}

// refused runs an operation that must fail with an error that holds each of the texts, and returns the reply.
func (p *pageTab) refused(operation string, request entry, texts ...string) gjson.Result {
	p.t.Helper()
	reply := p.finish(p.start(operation, request))
	if !reply.Get("error").Exists() {
		p.t.Fatalf("%s succeeded: %s", operation, reply.Raw)
	}
	clitest.Contains(p.t, reply.Get("error").Str, texts...)
	return reply
}

// await follows a feed until the gjson path finds something in its value, and returns the whole value.
func (p *pageTab) await(feed string, request entry, path string) gjson.Result {
	p.t.Helper()
	id := p.start(feed, request)
	defer p.send(id, "cancel", nil)
	return p.next(id, func(reply gjson.Result) bool { return reply.Get("event.value").Get(path).Exists() }).Get("event.value")
}

// awaitServer waits until the page shows a server that meets a gjson condition, such as `state=="idle"`, and returns it.
func (p *pageTab) awaitServer(name, condition string) gjson.Result {
	p.t.Helper()
	path := `servers.#(name=="` + name + `")#|#(` + condition + `)`
	return p.await("state", nil, path).Get(path)
}
