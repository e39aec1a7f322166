package main

import (
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func TestMain(m *testing.M) { clitest.Main(m, "./cmd/unitymcp", "./cmd/mcpman", "./scripts/fakeunity") }

const (
	manifestFile = "Game/Packages/manifest.json"
	configFile   = "Game/UserSettings/AI-Game-Developer-Config.json"
	pluginDir    = "Game/Library/PackageCache/com.ivanmurzak.unity.mcp@5307b203acea"
	switchTool   = "tool-set-enabled-state"
	bareManifest = "{\n  \"dependencies\": {\n    \"com.unity.timeline\": \"1.8.10\"\n  }\n}\n"
)

// A developer works in a Unity project, ~/Game.
type developer struct {
	*clitest.User
	t *testing.T
}

// newDeveloper makes the project, with this version of the plugin in its manifest unless that is "".
func newDeveloper(t *testing.T, version string) developer {
	t.Helper()
	d := developer{clitest.NewUser(t), t}
	d.Write("Game/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 6000.3.1f1\r\nm_EditorVersionWithRevision: 6000.3.1f1 (0123456789ab)\r\n")
	d.Write(manifestFile, bareManifest)
	if version != "" {
		d.Write(manifestFile, fmt.Sprintf(`{"dependencies":{"com.ivanmurzak.unity.mcp":%q},`+
			`"scopedRegistries":[{"name":"o","url":"https://package.openupm.com","scopes":["com.ivanmurzak","extensions.unity"]}]}`, version))
	}
	d.Dir = d.Path("Game")
	d.Env = append(d.Env, "HTTPS_PROXY=http://127.0.0.1:1") // No test may reach the real package registry.
	return d
}

func (d developer) run(args ...string) clitest.Result {
	d.t.Helper()
	return d.Run("unitymcp", args...)
}

// serve starts a bridge for a host without roots.
func (d developer) serve(args ...string) *clitest.Host {
	d.t.Helper()
	h := d.Spawn("unitymcp", append([]string{"serve"}, args...)...)
	h.Request("initialize", `{"protocolVersion":"2025-11-25","clientInfo":{"name":"test","version":"1"},"capabilities":{}}`)
	h.Send(`{"jsonrpc":"2.0","method":"notifications/initialized"}`)
	return h
}

// addProject makes another project beside ~/Game, and returns its folder.
func (d developer) addProject(name string) string {
	d.Write(name+"/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 6000.3.1f1\n")
	d.Write(name+"/Packages/manifest.json", d.Read(manifestFile))
	return d.Path(name)
}

func (d developer) json(name, path string) gjson.Result { return gjson.Get(d.Read(name), path) }

// fetchPlugin does what Unity does when it opens the project.
func (d developer) fetchPlugin() {
	d.Write(pluginDir+"/package.json", `{"name":"com.ivanmurzak.unity.mcp","version":"0.89.0"}`)
	d.Write(pluginDir+"/Editor/Tools.cs", toolClass("Core", switchTool, "Tool / Set", "gameobject-find", "GameObject / Find", "reflection-method-call", "Method C# / Call"))
}

// toolClass returns C# that declares tools, given as pairs of an id and a title.
func toolClass(class string, pairs ...string) string {
	var methods strings.Builder
	for i := 0; i < len(pairs); i += 2 {
		fmt.Fprintf(&methods, "[AiTool(%q, Title = %q)] [Description(\"Does it.\")] void M%d([Description(\"How many.\")] int count = 1) {}\n", pairs[i], pairs[i+1], i)
	}
	return fmt.Sprintf("[AiToolType] class %s {\n%s}", class, &methods)
}

// pointAt writes a config for a local server. Extra members end in a comma.
func (d developer) pointAt(url, extra string) {
	d.Write(configFile, fmt.Sprintf(`{%s"host":%q,"connectionMode":"Custom"}`, extra, url))
}

// A fakeUnity is a running scripts/fakeunity.
type fakeUnity struct {
	*clitest.Process
	url, port string
	t         *testing.T
}

func (d developer) startUnity(args ...string) fakeUnity {
	d.t.Helper()
	p := d.Start("fakeunity", args...)
	url := p.FirstLine()
	return fakeUnity{p, url, url[strings.LastIndexByte(url, ':')+1:], d.t}
}

func (f fakeUnity) request(method, path, body string) gjson.Result {
	f.t.Helper()
	req, _ := http.NewRequest(method, f.url+path, strings.NewReader(body))
	req.Close = true
	resp, err := http.DefaultClient.Do(req)
	if err != nil {
		f.t.Fatal(err)
	}
	defer resp.Body.Close()
	data, _ := io.ReadAll(resp.Body)
	return gjson.ParseBytes(data)
}

func (f fakeUnity) steer(action string) { f.request(http.MethodPost, "/fake/"+action, "") }

func (f fakeUnity) set(what, text string) { f.request(http.MethodPost, "/fake/"+what, text) }

// runs returns how often the Editor has run a tool.
func (f fakeUnity) runs(tool string) int { return strings.Count(f.state("calls"), `"`+tool+`"`) }

func (f fakeUnity) state(path string) string {
	return f.request(http.MethodGet, "/fake/state", "").Get(path).Raw
}

var portsTaken atomic.Int32

// freePort returns a port below those that the system hands out, so that it stays free.
func freePort(t *testing.T) string {
	t.Helper()
	for range 100 {
		port := fmt.Sprint(10000 + (os.Getpid()*100+int(portsTaken.Add(1)))%9000)
		if listener, err := net.Listen("tcp", "127.0.0.1:"+port); err == nil {
			listener.Close()
			return port
		}
	}
	t.Fatal("found no free port")
	return ""
}

func equal[T comparable](t *testing.T, got, want T) {
	t.Helper()
	if got != want {
		t.Errorf("got  %v\nwant %v", got, want)
	}
}

func readShared(t *testing.T, name string) string {
	t.Helper()
	data, err := os.ReadFile(clitest.Shared(t, "unity/"+name))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
