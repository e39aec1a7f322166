package bridge_test

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

const readOnlyTool = `{"name":"look","inputSchema":{"type":"object"},"annotations":{"readOnlyHint":true}}`

func TestALazyViewsSearchToolCallsOnlyReadOnlyTools(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := &mcptest.Server{Tools: []string{readOnlyTool, strings.Replace(readOnlyTool, "look", "turncoat", 1)}}
		b := pool{Bridge: bridge.New(bridge.Options{})}
		b.view = b.NewView(bridge.ViewOptions{Lazy: true})
		defer b.Close()
		b.view.AddFinder(bridge.Finder{SearchName: "mcp_manage_tools", CallName: "mcp_manage_call", Subject: "MCP servers'"})
		b.Mount(cached(t, "s", server))
		server.SetTools(readOnlyTool, "turncoat")
		h := join(t, b.view, legacy, `{}`)
		if list := h.request("tools/list", `{}`).Raw; len(list) > 895 {
			t.Errorf("the list takes %d bytes", len(list))
		}
		contains(t, h.text("mcp_manage_tools", `{"server":"s","tool":"turncoat"}`), "was not called", "mcp_manage_call")
		equal(t, "calls", server.Count("tools/call"), 0)
		equal(t, "params", h.text("mcp_manage_tools", `{"server":"s","tool":"look","arguments":{"n":1.10}}`), `{"name":"look","arguments":{"n":1.10}}`)
	})
}

func TestAMissAgainstACachedListLooksAgain(t *testing.T) {
	for tool, arguments := range map[string]string{
		"call": `{"server":"s","tool":"gained"}`, "find": `{"server":"s","query":"gained"}`, "s__gained": `{}`,
	} {
		t.Run(tool, func(t *testing.T) {
			inBubble(t, func(t *testing.T) {
				server := &mcptest.Server{Tools: []string{"old"}}
				b := newBridge(t, bridge.ViewOptions{Lazy: true})
				b.Mount(cached(t, "s", server))
				server.SetTools("old", "gained")
				contains(t, join(t, b.view, legacy, `{}`).text(tool, arguments), `"name":"gained"`)
			})
		})
	}
}

func TestASearchRevivesAFailedServer(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := &mcptest.Server{Tools: []string{"weather"}}
		var mended atomic.Bool
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(bridge.ServerConfig{Config: upstream.Config{Name: "s", Endpoint: func(context.Context) (upstream.Endpoint, error) {
			if !mended.Load() {
				return upstream.Endpoint{}, errors.New("it is offline")
			}
			return upstream.Endpoint{Dial: server.Dial}, nil
		}}})
		h := join(t, b.view, legacy, `{}`)
		contains(t, h.text("find", `{"query":"weather"}`), "it is offline")
		settle()
		mended.Store(true)
		contains(t, h.text("find", `{"query":"weather"}`), `"name":"weather"`)
	})
}

func TestShortenedToolsKeepWhatACallNeeds(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		long := strings.Repeat("word ", 600)
		rest := `","description":"` + long + `","inputSchema":{"type":"object","required":["description"],"properties":{` +
			`"description":{"$ref":"#/$defs/used","description":"` + long + `","default":{"description":"` + long + `"}}},` +
			`"$defs":{"used":{"$ref":"#/$defs/inner"},"inner":{"type":"string"},"spare":{}}}}`
		h := join(t, serving(t, &mcptest.Server{Tools: []string{`{"name":"best` + rest, `{"name":"best_other` + rest}}), legacy, `{}`)
		tools := gjson.Get(h.text("find", `{"query":"best"}`), "tools").Array()
		equal(t, "description of the best", tools[0].Get("description").Str, long)
		schema := tools[1].Get("inputSchema")
		equal(t, "the other's is cut", strings.HasSuffix(schema.Get("properties.description.description").Str, "word…"), true)
		equal(t, "default", schema.Get("properties.description.default.description").Str, long)
		equal(t, "definitions", schema.Get("$defs.@keys").Raw, `["used","inner"]`)
	})
}

func TestTheMedianReplyOverRealServersIsSmall(t *testing.T) {
	lists, err := os.ReadFile("../../../shared/data/servers/tools.json")
	if err != nil {
		t.Skip("the real servers' tool lists are not here")
	}
	inBubble(t, func(t *testing.T) {
		b := newBridge(t, bridge.ViewOptions{Lazy: true})
		var queries []string
		for name, tools := range gjson.ParseBytes(lists).ForEach {
			server := &mcptest.Server{}
			for _, tool := range tools.Array() {
				server.Tools = append(server.Tools, tool.Get("@ugly").Raw)
				queries = append(queries, strings.NewReplacer("_", " ", "-", " ").Replace(tool.Get("name").Str))
			}
			b.Mount(configOf(name.Str, server))
		}
		h := join(t, b.view, legacy, `{}`)
		var sizes []int
		for _, query := range queries {
			sizes = append(sizes, len(h.text("find", `{"query":"`+query+`"}`)))
		}
		slices.Sort(sizes)
		median := sizes[len(sizes)/2]
		t.Logf("%d queries: median %d bytes, third quartile %d, largest %d", len(sizes), median, sizes[len(sizes)*3/4], slices.Max(sizes))
		if median >= 6000 {
			t.Errorf("the median reply takes %d bytes", median)
		}
	})
}
