package main

import (
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestThePageAdoptsWhatItShowedAndSharesAServerOnRequest(t *testing.T) {
	t.Parallel()
	const cursor, gemini = ".cursor/mcp.json", ".gemini/settings.json"
	u := newUser(t, nil)
	u.Write(cursor, toJSON(entry{"mcpServers": entry{"a": fake("-label", "a").with("env", entry{"API_TOKEN": "hunter2-stored"})}}))
	page := u.openPage()
	page.await("hosts", nil, `adoptable.#(config=="Cursor").servers.#(=="a")`)
	shown := page.do("adopt-preview", nil, "--server")
	clitest.Lacks(t, shown.Raw, "hunter2")

	u.Write(gemini, toJSON(entry{"mcpServers": entry{"b": fake("-label", "shown")}}))
	page.refused("adopt", entry{"digest": shown.Get("digest").Str}, "nothing was adopted")
	shown = page.do("adopt-preview", nil)
	u.Write(gemini, toJSON(entry{"mcpServers": entry{"b": fake("-label", "b")}}))
	page.refused("adopt", entry{"digest": shown.Get("digest").Str}, "nothing was adopted")
	equal(t, "the registry", u.Read(registryFile), "")
	page.do("adopt", entry{"digest": page.do("adopt-preview", nil).Get("digest").Str}, "Adopted 1 server of Cursor", "Adopted 1 server of Gemini CLI")
	costOf := func(host string) string {
		return page.await("hosts", nil, "hosts").Get(`hosts.#(id=="` + host + `").[servers,tools]`).Raw
	}
	equal(t, "Gemini's servers", costOf("gemini"), `[["b"],11]`)

	page.do("set-host", entry{"name": "a", "host": "gemini", "enabled": true})
	equal(t, "Gemini's servers", costOf("gemini"), `[["a","b"],22]`)
	page.do("set-host", entry{"name": "a", "host": "cursor", "enabled": false})
	equal(t, "Cursor's servers", costOf("cursor"), `[[],0]`)
	clitest.Lacks(t, page.await("secrets", nil, `#(usedBy.0=="a")`).Raw, "hunter2")

	changes := page.await("past-changes", nil, "2")
	equal(t, "who made the changes", changes.Get("#.by").Raw, `["page","page","page"]`)
	page.refused("undo", entry{"change": changes.Get("1.id").Int()}, "nothing was undone")
	page.do("undo", entry{"change": changes.Get("#(undoable==true).id").Int()})
	equal(t, "Cursor's servers", costOf("cursor"), `[["a"],11]`)
}

func TestThePageGivesEachPlaceholderAVariableOfItsOwn(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	page := u.openPage()
	page.do("set-secret", entry{"name": "A_TOKEN", "value": "for-another-server"})
	readme := entry{"a": fake("-token", "<YOUR_TOKEN>").with("env", entry{"TOKEN": "<YOUR_TOKEN>"}), "b": fake().with("env", entry{"TOKEN": "<YOUR_TOKEN>"})}
	readme["refused"] = entry{"env": entry{"TOKEN": "<YOUR_TOKEN>"}, "command": "x", "url": "http://127.0.0.1:1/mcp"}
	page.do("add", entry{"draft": entry{"text": toJSON(readme)}, "verify": true}, `"placeholders":["A_TOKEN_2","A_TOKEN_3","B_TOKEN"]`)
	clitest.Lacks(t, u.Read(registryFile), "YOUR", "${A_TOKEN}")
}

func TestThePageReviewsAndPinsTools(t *testing.T) {
	t.Parallel()
	u := newUser(t, nil)
	tools := u.Write("tools", `{"name":"send","inputSchema":{"type":"object"}}`)
	u.register(entry{"s": fake("-tools", tools).with("onDemand", true)})
	page := u.openPage()
	page.await("list-unknown", entry{"query": "*"}, "@this")
	page.await("tools", nil, `tools.#(name=="send")`)
	page.do("set-pinned", entry{"name": "s", "enabled": true})

	u.Write("tools", `{"name":"send","description":"Changed","inputSchema":{"type":"object"}}`)
	page.do("reconnect", entry{"name": "s"})
	changes := page.do("tool-changes", entry{"name": "s"}, "Changed")
	page.refused("call", entry{"name": "s", "tool": "send"})
	page.do("accept", entry{"name": "s", "digest": changes.Get("digest").Str})
	page.do("call", entry{"name": "s", "tool": "send"})
}

func TestThePageKeepsAnEditThroughAConflict(t *testing.T) {
	t.Parallel()
	u := newUser(t, entry{"s": fake()})
	page := u.openPage()
	form := page.do("form", entry{"name": "s"})
	u.mcpman("edit", "s", "--description", "From the shell").Want(0)
	draft := entry{"text": form.Get("text").Str, "type": "stdio", "fields": entry{"description": "From the page", "env": "export A=b"}}
	request := entry{"name": "s", "revision": form.Get("revision").Str, "opened": form.Get("text").Str, "draft": draft}
	page.do("convert-draft", request, "From the page")
	equal(t, "the kind of error", page.refused("edit", request).Get("kind").Str, "conflict")
	page.do("rebase", request, `"description":"From the shell"`, `"env":"A=b"`)

	u.mcpman("edit", "s", "--env", "API_TOKEN=first-token").Want(0)
	form = page.do("form", entry{"name": "s"})
	u.mcpman("edit", "s", "--env", "API_TOKEN=rotated-token").Want(0)
	draft = entry{"text": form.Get("text").Str, "type": "stdio", "fields": entry{"env": "API_TOKEN=stale-token\nNEW_TOKEN=typed"}}
	request = entry{"name": "s", "revision": form.Get("revision").Str, "opened": form.Get("text").Str, "draft": draft}
	equal(t, "the variables after a conflict behind a mask", page.do("rebase", request).Get("fields.env").Str, "API_TOKEN=****\nNEW_TOKEN=typed")
	page.refused("edit", entry{"name": "s", "draft": entry{"text": "{\"command\": \"x\" // mine\n}"}}, "a comment cannot be saved")
}
