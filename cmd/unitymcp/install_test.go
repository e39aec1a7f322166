package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

func startRegistry(t *testing.T, answer string) string {
	t.Helper()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/com.ivanmurzak.unity.mcp" {
			fmt.Fprint(w, answer)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

func TestInstallKeepsTheLayout(t *testing.T) {
	t.Parallel()
	d, registry := newDeveloper(t, ""), startRegistry(t, `{"dist-tags":{"latest":"0.100.0"}}`)
	windows := strings.NewReplacer("\n", "\r\n", "  ", "\t").Replace
	before := "\ufeff" + windows(bareManifest)
	d.Write(manifestFile, before)

	d.run("install", "--registry-url", registry, "--dry-run").Want(0, `+		"com.ivanmurzak.unity.mcp": "0.100.0"`)
	equal(t, d.Read(manifestFile), before)

	d.run("install", "--registry-url", registry).Want(0, "backup: ", "0.100.0", "unitymcp check --fix")
	after := "\ufeff" + windows(`{
  "dependencies": {
    "com.unity.timeline": "1.8.10",
    "com.ivanmurzak.unity.mcp": "0.100.0"
  },
  "scopedRegistries": [
    {
      "name": "`+strings.TrimPrefix(registry, "http://")+`",
      "url": "`+registry+`",
      "scopes": [
        "com.ivanmurzak",
        "extensions.unity"
      ]
    }
  ]
}
`)
	equal(t, d.Read(manifestFile), after)
	equal(t, d.run("install", "--registry-url", registry, "--json").Want(0).JSON().Get("files.#").Int(), 0)
	equal(t, d.Read(manifestFile), after)
}

func TestInstallNeverDuplicatesAScope(t *testing.T) {
	t.Parallel()
	for _, test := range []struct{ registries, version, want string }{
		{`{"name":"Mine","url":"https://PACKAGE.openupm.com/","scopes":["com.x","extensions.unity"]}`, "0.89.0", `[["com.x","extensions.unity","com.ivanmurzak"]]`},
		{`{"name":"Mirror","url":"https://m.example","scopes":["com.ivanmurzak"]}`, "0.89.0", `[["com.ivanmurzak"],["extensions.unity"]]`},
		{`{"name":"Mirror","url":"https://m.example","scopes":["com.ivanmurzak","extensions.unity"]}`, "0.89.0", `[["com.ivanmurzak","extensions.unity"]]`},
		{``, "0.64.0", `[["com.ivanmurzak","extensions.unity","org.nuget.com.ivanmurzak","org.nuget.microsoft","org.nuget.system","org.nuget.r3"]]`},
	} {
		d := newDeveloper(t, "")
		d.Write(manifestFile, `{"scopedRegistries":[`+test.registries+`]}`)
		d.run("install", "--plugin-version", test.version).Want(0)
		equal(t, d.json(manifestFile, "scopedRegistries.#.scopes|@ugly").Raw, test.want)
	}
}

func TestInstallLeavesAnInstalledPluginAlone(t *testing.T) {
	t.Parallel()
	registry := startRegistry(t, `{"dist-tags":{"latest":"0.90.0"}}`)
	for spec, origin := range map[string]string{"0.70.0": "registry", "git@example.com:a/b.git#v1": "git", "file:../../plugin": "file", "": "embedded"} {
		d := newDeveloper(t, spec)
		if spec == "" {
			d.Write("Game/Packages/any-name/package.json", `{"name":"com.ivanmurzak.unity.mcp","version":"0.82.3"}`)
		}
		before := d.Read(manifestFile)
		d.run("install", "--registry-url", registry).Want(0, "already installed", origin)
		equal(t, d.Read(manifestFile), before)
		d.run("install", "--plugin-version", "0.89.0").Want(0)
		equal(t, d.Read(manifestFile), strings.Replace(before, "0.70.0", "0.89.0", 1))
	}
}

func TestInstallOfflineAndOnOldUnity(t *testing.T) {
	t.Parallel()
	for _, registry := range []string{"http://127.0.0.1:" + freePort(t), startRegistry(t, "<html>Sign in to the Wi-Fi")} {
		d := newDeveloper(t, "")
		d.run("install", "--registry-url", registry).Want(0, "could not look up", "using 0.89.0")
		clitest.Contains(t, d.Read(manifestFile), `"0.89.0"`)
	}
	d := newDeveloper(t, "")
	registry := startRegistry(t, `{"dist-tags":{"latest":"1.0.0"},"versions":{"1.0.0":{"unity":"6000.10"}}}`)
	d.run("install", "--registry-url", registry).Want(1, "needs Unity 6000.10")
	d.Write("Game/ProjectSettings/ProjectVersion.txt", "m_EditorVersion: 2021.3.45f1\n")
	d.run("install", "--plugin-version", "0.89.0").Want(1, "needs Unity 2022.3", "2021.3.45f1")
	d.run("install", "--plugin-version", "0.89").Want(2, "not a plugin version")
	equal(t, d.Read(manifestFile), bareManifest)
}

func TestFindingTheProject(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	d.Env = append(d.Env, "HOME="+d.Path("home")) // On a Mac, the home folder is not searched.
	d.Write("Game/Assets/Deep/x.txt", "")
	for _, dir := range []string{"Game/Assets/Deep", "."} {
		d.Dir = d.Path(dir)
		equal(t, d.run("uninstall", "--dry-run", "--json").Want(0).JSON().Get("project").Str, d.Path("Game"))
	}
	d.Write("More/Second/ProjectSettings/ProjectVersion.txt", "")
	d.run("uninstall").Want(1, "several", d.Path("Game"), d.Path("More/Second"))
	d.run("uninstall", "Gmae").Want(1, "does not exist")
	d.run("uninstall", "More").Want(1, "manifest.json is missing")
	d.Write(manifestFile, "{\n\"dependencies\": {\n<<<<<<< HEAD")
	d.run("uninstall", "Game").Want(1, "manifest.json is not valid JSON", "line 3")
}

func TestUninstall(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "")
	d.Write(manifestFile, `{"dependencies": {"com.ivanmurzak.unity.mcp": "0.89.0", "com.ivanmurzak.unity.mcp.terrain": "1.0.0"}}`)
	d.Write("Game/Assets/Plugins/NuGet/R3.dll", "dll")
	d.Write("Game/ProjectSettings/ProjectSettings.asset", "Standalone: UNITY_MCP_READY")
	out := d.run("uninstall").Want(0, "stays installed", "com.ivanmurzak.unity.mcp.terrain", "Assets/Plugins/NuGet", "UNITY_MCP_READY")
	clitest.Lacks(t, out.Stdout, "Library/mcp-server")
	equal(t, d.Read(manifestFile), `{"dependencies": {"com.ivanmurzak.unity.mcp.terrain": "1.0.0"}}`)
	equal(t, d.Read("Game/Assets/Plugins/NuGet/R3.dll"), "dll")
	d.run("uninstall").Want(0, "does not list the plugin")
}

func TestRealManifests(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"manifest-0.53.1.json", "manifest-0.86.1.json", "manifest-embedded.json"} {
		d, before := newDeveloper(t, ""), readShared(t, name)
		d.Write(manifestFile, before)
		out := d.run("install", "--registry-url", startRegistry(t, "")).Want(0, "already installed")
		equal(t, out.Stderr, "")
		d.run("uninstall").Want(0)
		lines := strings.SplitAfter(before, "\n")
		equal(t, d.Read(manifestFile), strings.Join(append(lines[:2], lines[3:]...), ""))
	}
}
