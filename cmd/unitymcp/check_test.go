package main

import (
	"encoding/binary"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

// wantLink fails the test unless a link of check's report has the status and each text.
func wantLink(t *testing.T, report gjson.Result, id, status string, texts ...string) {
	t.Helper()
	link := report.Get(fmt.Sprintf(`checks.#(id==%q)`, id))
	if link.Get("status").Str != status || status == "fail" && link.Get("fix").Str == "" {
		t.Errorf("%s should be %s, and a failure have a fix: %s", id, status, link.Raw)
	}
	clitest.Contains(t, link.Get("detail").Str+link.Get("fix").Str, texts...)
}

func (d developer) check(code int, args ...string) gjson.Result {
	d.t.Helper()
	return d.run(append([]string{"check", "--json"}, args...)...).Want(code).JSON()
}

func (d developer) enabledTools() string {
	return d.json(configFile, "tools.#(enabled==true)#.name|@ugly").Raw
}

func TestCheckTellsFaultsApart(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	wantLink(t, d.check(1), "config", "fail", "missing", "check --fix")

	d.pointAt("http://127.0.0.1:"+freePort(t), "")
	wantLink(t, d.check(1), "port-open", "fail", "nothing is listening")

	for _, status := range []int{http.StatusOK, http.StatusNotFound, http.StatusUnauthorized, http.StatusServiceUnavailable} {
		other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) }))
		d.pointAt(other.URL, "")
		wantLink(t, d.check(1), "port-open", "fail", "another program")
		other.Close()
	}

	unity := d.startUnity("--token", "sesame-1234")
	d.pointAt(unity.url, `"authOption":4,"token":"stale-5678",`)
	report := d.check(1)
	wantLink(t, report, "port-open", "fail", "refused the project's token")
	clitest.Lacks(t, report.Raw, "stale-5678")

	d.pointAt(unity.url, `"AuthOption":"Required","Token":"sesame-1234",`)
	config, enabled := d.Read(configFile), unity.state("enabled")
	report = d.check(0)
	equal(t, report.Get(`checks.#(status!="ok")#.id|@ugly`).Raw, `["plugin","timeout","tool-set","right-project"]`)
	equal(t, d.Read(configFile), config)
	equal(t, unity.state("enabled"), enabled)

	unity.steer("editor/busy")
	wantLink(t, d.check(1), "editor-connected", "fail", "busy")
	unity.steer("editor/off")
	report = d.check(1)
	wantLink(t, report, "port-open", "ok")
	wantLink(t, report, "editor-connected", "fail", "no Editor")
}

func TestFixBeforeUnityHasOpenedTheProject(t *testing.T) {
	t.Parallel()
	d, port := newDeveloper(t, "0.72.0"), freePort(t)
	d.Write("Game/Assets/Mine.cs", toolClass("Mine", "my-tool", "Mine"))
	d.run("check", "--fix", "--dry-run", "--port", port).Want(1, `+  "connectionMode": "Custom"`)
	equal(t, d.Read(configFile), "")

	report := d.check(1, "--fix", "--port", port)
	for _, link := range []string{"config", "port", "tool-set"} {
		wantLink(t, report, link, "ok")
	}
	equal(t, d.json(configFile, "[host,connectionMode,keepServerRunning,keepConnected,tools.#]").Raw, `["http://localhost:`+port+`","Custom",true,true,75]`)
	equal(t, d.enabledTools(), `["tool-set-enabled-state"]`)
	clitest.Contains(t, d.Read(configFile), `"my-tool"`, `"tool-list"`)
	equal(t, d.check(1, "--fix", "--port", port).Get("files").Raw, "[]")
}

func TestFixKeepsWhatItDoesNotMend(t *testing.T) {
	t.Parallel()
	d, old, port := newDeveloper(t, "0.89.0"), freePort(t), freePort(t)
	d.fetchPlugin()
	const config = `{"Host": "http://localhost:%s", "token": "sesame-1234", "logLevel": 3, "ConnectionMode": %d, "keepServerRunning": true, "keepConnected": %t, "TimeoutMs": 600000, "mine": 1.10, ` +
		`"Tools": [{"Name": "gone", "Enabled": %t}, {"name": "gameobject-find", "enabled": false}, {"name": "reflection-method-call"%s}, {"name": "tool-set-enabled-state"}]}`
	d.Write(configFile, fmt.Sprintf(config, old, 1, false, true, ""))
	d.Write("Game/Temp/UnityLockfile", string(binary.LittleEndian.AppendUint32(nil, uint32(os.Getpid()))))
	const row = "# mine\r\n- insert:\r\n  - id: unity-mcp\r\n    config: {serverName: unity, url: '%s'} # here\r\n"
	patch := d.Write(".dsh/profiles/web/cordis.patch.yml", fmt.Sprintf(row, "http://localhost:"+old+"/p/sesame-1234"))
	cursor := d.Write("Game/.cursor/mcp.json", `{"mcpServers":{"ai-game-developer":{"url":"http://localhost:`+old+`/p/465fe842"}}}`)
	d.Write("Game/.codex/config.toml", "[mcp_servers.renamed]\nargs = ['port="+old+"', 'token=sesame-1234']\n")
	d.Write("Game/.vscode/mcp.json", `{"servers":{"docs":{"url":"http://localhost:1/mcp"}}}`)
	wantLink(t, d.check(1), "dsh-row", "fail", "path the server rejects")

	preview := d.run("check", "--fix", "--dry-run", "--port", port).Want(1, "restart the Unity Editor", ".cursor/mcp.json names port "+old, ".codex/config.toml names port "+old)
	clitest.Lacks(t, preview.Stdout+preview.Stderr, "sesame-1234", ".vscode")

	report := d.check(1, "--fix", "--port", port)
	equal(t, d.Read(configFile), fmt.Sprintf(config, port, 0, true, false, `, "enabled": false`))
	equal(t, d.Read(report.Get("files.0.backup").Str), fmt.Sprintf(config, old, 1, false, true, ""))
	equal(t, d.Read(patch), fmt.Sprintf(row, "http://localhost:"+port+"/mcp"))
	clitest.Contains(t, d.Read(cursor), old)
	wantLink(t, report, "dsh-row", "ok")
	wantLink(t, report, "other-clients", "warn", ".cursor/mcp.json")
}

func TestFixRefusesATakenPort(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	other := d.startUnity()
	d.pointAt("http://localhost:"+freePort(t), "")
	before := d.Read(configFile)
	d.run("check", "--fix", "--port", other.port).Want(1, "is taken", "--port")
	wantLink(t, d.check(1, "--fix", "--port", other.port), "fix", "fail", "--port")
	equal(t, d.Read(configFile), before)

	d.pointAt(other.url, "") // Now the server is the project's own.
	d.run("check", "--fix", "--port", other.port).Want(0, "restart the Unity Editor")
}

func TestConfigsThatThePluginWouldReset(t *testing.T) {
	t.Parallel()
	d, port := newDeveloper(t, "0.89.0"), freePort(t)
	d.pointAt("http://localhost:"+port, "// mine\n"+`"token":"sesame-1234","tools":null,`)
	wantLink(t, d.check(1), "config", "fail", "comment", "tools must be a list")
	wantLink(t, d.check(1, "--fix", "--port", port), "config", "ok")
	equal(t, d.json(configFile, "token").Str, "sesame-1234")

	d.pointAt("http://localhost:"+port, `"logLevel":"Loud",`)
	wantLink(t, d.check(1, "--fix", "--port", port), "config", "fail", "logLevel must be one of")

	d.Write(configFile, `{"token": "sesame-1234", "ho`)
	d.run("check", "--fix", "--port", port).Want(1, "not valid JSON", "line 1")
	equal(t, d.Read(configFile), `{"token": "sesame-1234", "ho`)
}

func TestRealConfigs(t *testing.T) {
	t.Parallel()
	for version, name := range map[string]string{"0.53.1": "integer-enums", "0.82.3": "custom", "0.86.1": "cloud"} {
		d, port := newDeveloper(t, version), freePort(t)
		host := regexp.MustCompile(`localhost:\d+`)
		before := readShared(t, "config-"+version+"-"+name+".json")
		d.Write(configFile, host.ReplaceAllString(before, "localhost:"+freePort(t)))
		out := d.run("check", "--fix", "--port", port).Want(1)

		want := strings.Replace(host.ReplaceAllString(before, "localhost:"+port), `"Cloud"`, `"Custom"`, 1)
		want = strings.Replace(want, `"timeoutMs": 10000`, `"timeoutMs": 300000`, 1)
		if version == "0.53.1" {
			clitest.Contains(t, out.Stderr, "left alone", "too old")
		} else {
			equal(t, d.enabledTools(), `["tool-set-enabled-state"]`)
			want = strings.Replace(want, gjson.Get(before, "tools").Raw, d.json(configFile, "tools").Raw, 1)
		}
		equal(t, d.Read(configFile), want)
	}
}
