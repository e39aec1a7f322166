package main

import (
	"bytes"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// The protocol revisions that a host can speak.
const (
	legacy = "2025-11-25"
	modern = "2026-07-28"
)

const modernMeta = `"_meta":{"io.modelcontextprotocol/protocolVersion":"` + modern + `",` +
	`"io.modelcontextprotocol/clientInfo":{"name":"bench","version":"1"},"io.modelcontextprotocol/clientCapabilities":{}}`

// A message is one line of JSON-RPC, with the header lines that it needs over HTTP.
type message struct {
	body    []byte
	headers string
}

// A wire carries messages. What it receives is valid until its next use.
type wire interface {
	send(message) error
	receive() ([]byte, error)
}

// A client is a host that does as little as it can while the clock runs: it writes a prepared line and finds
// the end of another. Answers are parsed only outside that span.
type client struct {
	wire
	revision string
	lastID   int
	tools    []string
}

// message prepares a request. Its params are the members of an object.
func (c *client) message(method, tool, params string) message {
	c.lastID++
	headers := "Mcp-Protocol-Version: " + c.revision + "\r\n"
	if c.revision == modern {
		params = strings.TrimPrefix(params+","+modernMeta, ",")
		headers += "Mcp-Method: " + method + "\r\n"
		if tool != "" {
			headers += "Mcp-Name: " + tool + "\r\n"
		}
	}
	return message{fmt.Appendf(nil, `{"jsonrpc":"2.0","id":%d,"method":%q,"params":{%s}}`+"\n", c.lastID, method, params), headers}
}

// callMessage prepares a call of a tool, whatever prefix the bridge has given it.
func (c *client) callMessage(tool, arguments string) message {
	for _, listed := range c.tools {
		if strings.HasSuffix(listed, tool) {
			tool = listed
			break
		}
	}
	return c.message("tools/call", tool, `"name":`+strconv.Quote(tool)+`,"arguments":`+arguments)
}

// answer returns the next message that is not a notification.
func (c *client) answer() ([]byte, error) {
	for {
		line, err := c.receive()
		if err != nil || !bytes.Contains(line[:min(len(line), 32)], []byte(`"method"`)) {
			return line, err
		}
	}
}

func (c *client) exchange(m message) (answer []byte, took time.Duration, err error) {
	begin := time.Now()
	if err := c.send(m); err != nil {
		return nil, 0, err
	}
	answer, err = c.answer()
	return answer, time.Since(begin), err
}

// request returns a result that is not an error.
func (c *client) request(m message) (gjson.Result, time.Duration, error) {
	answer, took, err := c.exchange(m)
	result := gjson.GetBytes(answer, "result")
	if err == nil && (!result.Exists() || result.Get("isError").Bool()) {
		err = fmt.Errorf("%s was answered with %.300s", bytes.TrimSpace(m.body), answer)
	}
	return result, took, err
}

func (c *client) handshake() error {
	if c.revision == modern {
		_, _, err := c.request(c.message("server/discover", "", ""))
		return err
	}
	m := c.message("initialize", "", `"protocolVersion":"`+legacy+`","capabilities":{},"clientInfo":{"name":"bench","version":"1"}`)
	m.headers = ""
	result, _, err := c.request(m)
	if err != nil {
		return err
	}
	c.revision = result.Get("protocolVersion").Str
	return c.send(message{[]byte(`{"jsonrpc":"2.0","method":"notifications/initialized"}` + "\n"), "Mcp-Protocol-Version: " + c.revision + "\r\n"})
}

// list reads every page of tools, which must hold at least so many, and returns how long it waited for them.
func (c *client) list(atLeast int) (waited time.Duration, err error) {
	c.tools = nil
	for params := ""; ; {
		result, took, err := c.request(c.message("tools/list", "", params))
		if err != nil {
			return 0, err
		}
		waited += took
		for _, name := range result.Get("tools.#.name").Array() {
			c.tools = append(c.tools, name.Str)
		}
		cursor := result.Get("nextCursor")
		if cursor.Str == "" {
			break
		}
		params = `"cursor":` + cursor.Raw
	}
	if len(c.tools) < atLeast {
		return 0, fmt.Errorf("%d tools are listed, want %d", len(c.tools), atLeast)
	}
	return waited, nil
}

// latency returns the median time of a round of calls, after one whose content is compared in full.
func (c *client) latency(p payload) (time.Duration, error) {
	result, _, err := c.request(c.callMessage(p.tool, "{}"))
	if err != nil {
		return 0, err
	}
	if item := result.Get("content.0"); item.Get("text").Str+item.Get("data").Str != p.content() {
		return 0, fmt.Errorf("the result of %s arrived changed: %.300s", p.tool, result.Raw)
	}
	times := make([]time.Duration, p.calls)
	for i := range times {
		var answer []byte
		call := c.callMessage(p.tool, "{}")
		time.Sleep(p.gap)
		if answer, times[i], err = c.exchange(call); err != nil {
			return 0, err
		}
		if err := p.check(answer); err != nil {
			return 0, err
		}
	}
	return quantile(times, 0.5), nil
}

// flood makes small calls with so many in flight, and returns the time for each. More than one at once needs a stdio wire.
func (c *client) flood(calls, atOnce int) (time.Duration, error) {
	messages := make([]message, calls)
	for i := range messages {
		messages[i] = c.callMessage(small.tool, "{}")
	}
	begin := time.Now()
	for sent, answered := 0, 0; answered < calls; answered++ {
		for ; sent < min(calls, answered+atOnce); sent++ {
			if err := c.send(messages[sent]); err != nil {
				return 0, err
			}
		}
		answer, err := c.answer()
		if err == nil {
			err = small.check(answer)
		}
		if err != nil {
			return 0, err
		}
	}
	return time.Since(begin) / time.Duration(calls), nil
}

// check tells a payload from an error cheaply.
func (p payload) check(answer []byte) error {
	if len(answer) < p.size || p == small && !bytes.Contains(answer, []byte("build.log")) {
		return fmt.Errorf("%s was answered with %.300s", p.tool, answer)
	}
	return nil
}
