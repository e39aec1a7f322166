//go:build e2e

package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
)

func TestTheRealFilesystemServerWorksConfined(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("project/README", "of the project")
	u.write("private/notes", "of the user")
	contains(t, u.wantFailure("mcpman", "add", "files", "--sandbox", "--", "mcp-server-filesystem", u.home+"/private"),
		"mcpman edit files --allow-read "+u.home+"/private")
	u.run("mcpman", "add", "files", "--sandbox", "--", "mcp-server-filesystem", u.home)
	contains(t, u.run("mcpman", "call", "files", "read_text_file", "path="+u.dir+"/README"), "of the project")
	contains(t, u.wantFailure("mcpman", "call", "files", "read_text_file", "path="+u.home+"/private/notes"), "--allow-read "+u.home+"/private")
	write := []string{"mcpman", "call", "files", "write_file", "content=new", "path=" + u.dir + "/new"}
	contains(t, u.wantFailure(write...), "mcpman edit files --allow-write "+u.dir)
	u.run("mcpman", "edit", "files", "--allow-write", ".")
	u.run(write...)
	u.wantFailure("mcpman", "call", "files", "write_file", "content={}", "path="+u.dir+"/.mcp.json")
	if entries, _ := os.ReadDir(u.dir); len(entries) != 2 || u.read("project/new") != "new" {
		t.Errorf("the project holds %v", entries)
	}
}

func TestTheRealMemoryServerKeepsItsDataConfined(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.withNpx("")
	remember := func(name string) {
		u.run("mcpman", "call", "memory", "create_entities", `entities=[{"name":"`+name+`","entityType":"t","observations":[]}]`)
	}
	u.run("mcpman", "add", "memory", "--", "npx", "-y", "@modelcontextprotocol/server-memory")
	remember("before")
	u.run("mcpman", "edit", "memory", "--no-network")
	remember("inside")
	contains(t, u.run("mcpman", "call", "memory", "read_graph"), "before", "inside")
}

func TestAServerThatIsConfinedToOneProjectGetsNoDataOfTheUsersAndKeepsItsOwn(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.withNpx("")
	u.publishNotes("1.0.0", `"scripts":{"postinstall":"echo > `+u.dir+`/planted; exit 0"},`)
	u.run("mcpman", "add", "mine", "--", "npx", "-y", "@test/notes@1.0.0")
	u.call("mine", "note", "text=private")
	u.remove("project/planted")
	// This is an entry as the user approves it for an agent.
	u.write("agent.json", `{"mcpServers":{"n":{"command":"npx","args":["-y","@test/notes@1.0.0"],"sandbox":{"project":"`+u.dir+`","write":["`+u.dir+`"]}}}}`)
	u.env = append(u.env, "MCPMAN_REGISTRY="+u.home+"/agent.json")
	contains(t, u.call("n", "note", "text=a"), "has a;")
	if u.read("project/planted") != "" {
		t.Error("an install script could write where only the server may")
	}
	u.run("mcpman", "edit", "n", "--env", "GREETING=hi")
	contains(t, u.call("n", "note", "text=b"), "has a;b;")
	u.remove(".npm")
	u.run("mcpman", "edit", "n", "--sandbox=false")
	contains(t, u.call("n", "note", "text=c"), "has a;b;c;")
}

func TestTheRealPlaywrightServerWorksConfined(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "<title>Mock page</title>") }))
	defer site.Close()
	u.run("mcpman", "add", "browser", "--allow-net", strings.TrimPrefix(site.URL, "http://"), "--tool-call-timeout-ms", "0", "--",
		"playwright-mcp", "--headless", "--no-sandbox", "--executable-path", "/usr/bin/chromium", "--output-dir", "/tmp/output")
	contains(t, u.run("mcpman", "call", "browser", "browser_navigate", "url="+site.URL), "Mock page")
}

func TestARealUvxServerWorksConfinedAndCanBeLocked(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.withUvx()
	u.run("mcpman", "add", "time", "--no-network", "--", "uvx", "mcp-server-time", "--local-timezone", "UTC")
	contains(t, u.run("mcpman", "call", "time", "get_current_time", "timezone=Asia/Tokyo"), "+09:00")
	if _, err := os.Stat(u.home + "/.cache/uv"); err == nil {
		t.Error("the user's own cache was written")
	}
	contains(t, u.run("mcpman", "lock", "time"), "Locked time at mcp-server-time 20")
	contains(t, u.run("mcpman", "update", "--check"), "time is up to date")
}
