package bridge_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/mcptest"
)

// librarian lists the same resource and template as any other, and answers a read with its name.
func librarian(name string, tools ...string) *mcptest.Server {
	return &mcptest.Server{Capabilities: allCapabilities, Tools: append(tools, "link", "touch"), Handle: func(r *mcptest.Request) bool {
		uri := r.Params.Get("uri").Str
		switch {
		case r.Method == "resources/list":
			r.Result(`{"resources":[{"uri":"doc://same"},{"uri":"` + name + `://own"}]}`)
		case r.Method == "resources/templates/list":
			r.Result(`{"resourceTemplates":[{"uriTemplate":"doc://item/{` + name + `}"}]}`)
		case r.Method == "resources/read" && strings.HasSuffix(uri, name+"-private"):
			r.Error(-32603, "permission denied")
		case r.Method == "resources/read" && strings.HasSuffix(uri, "-private"):
			r.Error(-32603, "Unknown resource")
		case r.Method == "resources/read":
			r.Result(`{"contents":[{"uri":"` + uri + `","text":"` + name + " " + uri + `"}]}`)
		case r.Tool == "link":
			r.Result(`{"content":[{"type":"resource_link","uri":` + r.Params.Get("arguments.uri").Raw + `}]}`)
		case r.Tool == "touch":
			r.Notify("notifications/resources/updated", `{"uri":"doc://same"}`)
			r.Text(name)
		case r.Tool != "":
			r.Text(name + " " + r.Tool)
		default:
			return false
		}
		return true
	}}
}

func (h *host) readText(uri string) string {
	h.t.Helper()
	read := h.request("resources/read", `{"uri":"`+uri+`"}`).Get("result.contents.0")
	equal(h.t, "URI of the contents", read.Get("uri").Str, uri)
	return read.Get("text").Str
}

func TestEachServersResourceOfOneURIIsReachable(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(configOf("a", librarian("a")))
		b.Mount(configOf("b", librarian("b")))
		h := join(t, b.view, legacy, `{}`)
		uris := h.request("resources/list", `{}`).Get("result.resources.#.uri")
		equal(t, "resources", uris.Raw, `["doc://same","a://own","mcpkit://b/doc://same","b://own"]`)
		equal(t, "first", h.readText("doc://same"), "a doc://same")
		equal(t, "second", h.readText("mcpkit://b/doc://same"), "b doc://same")
		templates := h.request("resources/templates/list", `{}`).Get("result.resourceTemplates.#.uriTemplate")
		equal(t, "templates", templates.Raw, `["doc://item/{a}","mcpkit://b/doc://item/{b}"]`)
		equal(t, "by template", h.readText("mcpkit://b/doc://item/7"), "b doc://item/7")

		for _, uri := range []string{"doc://same", "doc://item/7", "new://never-listed"} {
			for _, server := range []string{"b", "a"} {
				link := h.call(server+"__link", `{"uri":"`+uri+`"}`).Get("result.content.0.uri").Str
				equal(t, "linked", h.readText(link), server+" "+uri)
			}
		}

		h.request("resources/subscribe", `{"uri":"mcpkit://b/doc://same"}`)
		h.call("a__touch", `{}`)
		h.call("b__touch", `{}`)
		updates := h.heard("resources/updated")
		equal(t, "updates", len(updates), 1)
		contains(t, fmt.Sprint(updates), "mcpkit://b/doc://same")
	})
}

func TestAnUnlistedURIGetsItsOwnersError(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		first := librarian("a")
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(configOf("a", first))
		b.Mount(configOf("b", librarian("b")))
		b.Mount(configOf("c", librarian("c")))
		h := join(t, b.view, legacy, `{}`)
		contains(t, h.request("resources/read", `{"uri":"b://b-private"}`).Raw, "permission denied")
		equal(t, "reads sent to another server", first.Count("b-private"), 0)
		contains(t, h.request("resources/read", `{"uri":"new://b-private"}`).Raw, "permission denied")
	})
}

func TestAppsOfTwoServersWork(t *testing.T) {
	inBothEras(t, func(t *testing.T, era bool) {
		const schema = `"inputSchema":{"type":"object"}`
		b := newBridge(t, bridge.ViewOptions{})
		for _, name := range []string{"a", "b"} {
			b.Mount(configOf(name, librarian(name,
				`{"name":"show",`+schema+`,"_meta":{"ui":{"resourceUri":"ui://app/page"},"ui/resourceUri":"ui://app/page"}}`,
				`{"name":"poll",`+schema+`,"_meta":{"ui":{"visibility":["app"]}}}`)))
		}
		h := join(t, b.view, era, `{"extensions":{"io.modelcontextprotocol/ui":{}}}`)
		tools := h.request("tools/list", `{}`).Get("result.tools")
		for _, name := range []string{"b", "a"} {
			meta := tools.Get(`#(name=="` + name + `__show")._meta`)
			page := meta.Get("ui.resourceUri").Str
			equal(t, "page under the older key", meta.Get("ui/resourceUri").Str, page)
			equal(t, "scheme", page[:5], "ui://")
			equal(t, "page", h.readText(page), name+" ui://app/page")
			equal(t, "the app's call", h.text("poll", `{}`), name+" poll")
		}
		contains(t, h.text("call", `{"server":"a","tool":"poll"}`), "only for its server's app")
		lacks(t, h.text("find", `{"query":"poll"}`), `"poll"`)

		plain := join(t, b.view, era, `{}`)
		lacks(t, plain.tools(), "poll")
		contains(t, plain.text("a__poll", `{}`), "only for the app")
		contains(t, plain.call("poll", `{}`).Raw, "unknown tool")
	})
}

func TestEveryServersInstructionsReachTheModel(t *testing.T) {
	inBothEras(t, func(t *testing.T, era bool) {
		b := newBridge(t, bridge.ViewOptions{})
		for _, name := range []string{"a", "b", "c"} {
			b.Mount(configOf(name, answering(map[string]string{"initialize": helloWith(strings.Repeat(name, 2000))}, "tool_"+name)))
		}
		h := join(t, b.view, era, `{}`)
		contains(t, h.hello.Get("result.instructions").Str[:4096], strings.Repeat("a", 2000), "find with its name")
		equal(t, "texts from the first server", h.call("a__tool_a", `{}`).Get("result.content.#").Int(), 1)
		contains(t, h.call("c__tool_c", `{}`).Get("result.content.1.text").Str, strings.Repeat("c", 2000))
		equal(t, "texts the second time", h.call("c__tool_c", `{}`).Get("result.content.#").Int(), 1)
		contains(t, h.text("find", `{"server":"b"}`), strings.Repeat("b", 2000))
		lacks(t, h.text("find", `{"query":"tool"}`), "bbbb")

		lazy := b.NewView(bridge.ViewOptions{Lazy: true})
		lazy.AddFinder(bridge.Finder{SearchName: "find", CallName: "call"})
		h = join(t, lazy, era, `{}`)
		contains(t, h.hello.Get("result.instructions").Str, "with find: a, b, c.")
		lacks(t, h.hello.Raw, "aaaa")
		contains(t, h.call("call", `{"server":"b","tool":"tool_b"}`).Raw, strings.Repeat("b", 2000))
		contains(t, h.text("find", `{"query":"tool_a"}`), strings.Repeat("a", 2000))
	})
}

// worker gives each task the same id as any other worker does.
func worker(name string) *mcptest.Server {
	const task = `{"taskId":"1","status":"working"}`
	server := answering(map[string]string{
		"work": `{"task":` + task + `}`, "tasks/get": task, "tasks/list": `{"tasks":[` + task + `]}`,
		"tasks/result": `{"content":[{"type":"text","text":"` + name + `"}],"_meta":{"io.modelcontextprotocol/related-task":{"taskId":"1"}}}`,
	}, `{"name":"work","inputSchema":{"type":"object"},"execution":{"taskSupport":"required"}}`)
	server.Capabilities = `{"tools":{},"tasks":{"list":{},"requests":{"tools":{"call":{}}}}}`
	return server
}

func TestTasksAreRelayedToTheirOwnHost(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(configOf("a", worker("a")))
		b.Mount(configOf("b", worker("b")))
		h := join(t, b.view, legacy, `{"tasks":{}}`)
		contains(t, h.hello.Get("result.capabilities.tasks").Raw, `"call":{}`)
		equal(t, "tools", h.tools(), "a__work b__work")
		ids := map[string]string{}
		for _, name := range []string{"a", "b"} {
			ids[name] = h.request("tools/call", `{"name":"`+name+`__work","task":{}}`).Get("result.task.taskId").Raw
		}
		for name, id := range ids {
			equal(t, "task", h.request("tasks/get", `{"taskId":`+id+`}`).Get("result.taskId").Raw, id)
			contains(t, h.request("tasks/result", `{"taskId":`+id+`}`).Raw, `"text":"`+name+`"`, `{"taskId":`+id+`}`)
		}
		equal(t, "tasks", h.request("tasks/list", `{}`).Get("result.tasks.#.taskId").Raw, `["1","b:1"]`)

		for _, view := range []*bridge.View{b.view, b.NewView(bridge.ViewOptions{Server: "a"})} {
			other := join(t, view, legacy, `{"tasks":{}}`)
			contains(t, other.request("tasks/result", `{"taskId":"1"}`).Raw, "unknown task")
			equal(t, "another host's tasks", other.request("tasks/list", `{}`).Get("result.tasks").Raw, `[]`)
		}
		equal(t, "tools of a host without tasks", join(t, b.view, legacy, `{}`).tools(), "")
	})
}

func TestANoticeAboutATaskGoesToItsHostWhoeverIsCalling(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := worker("s")
		usual := server.Handle
		server.Tools = append(server.Tools, "other")
		server.Handle = func(r *mcptest.Request) bool {
			if r.Tool == "other" {
				r.Notify("notifications/tasks/status", `{"taskId":"1","status":"completed"}`)
			}
			return usual(r)
		}
		view := serving(t, server)
		owner, other := join(t, view, legacy, `{"tasks":{}}`), join(t, view, legacy, `{"tasks":{}}`)
		owner.request("tools/call", `{"name":"s__work","task":{}}`)
		time.Sleep(time.Hour)
		other.call("s__other", `{}`)
		settle()
		equal(t, "notices for the owner", len(owner.heard("tasks/status")), 1)
		equal(t, "notices for the caller", len(other.heard("tasks/status")), 0)
	})
}

func TestAModernServersTaskIsRelayed(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		server := answering(map[string]string{"work": `{"resultType":"task","taskId":"t"}`, "tasks/get": `{"taskId":"t","status":"completed"}`}, "work")
		server.Modern = true
		b := newBridge(t, bridge.ViewOptions{})
		b.Mount(configOf("s", server))
		h := join(t, b.view, modern, `{"extensions":{"io.modelcontextprotocol/tasks":{}}}`)
		equal(t, "kind of result", h.call("s__work", `{}`).Get("result.resultType").Str, "task")
		equal(t, "status", h.request("tasks/get", `{"taskId":"t"}`).Get("result.status").Str, "completed")
	})
}
