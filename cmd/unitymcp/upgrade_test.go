package main

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const plugin = "com.ivanmurzak.unity.mcp"

// startPackageRegistry serves a plugin that has run ahead of its two extensions.
func startPackageRegistry(t *testing.T) string {
	type object = map[string]any
	madeFor := func(version string) object { return object{"dependencies": object{plugin: version}} }
	packages := map[string]object{
		plugin: {"dist-tags": object{"latest": "0.100.0"}, "versions": object{
			"0.63.1": object{}, "0.86.1": object{}, "0.89.0": object{}, "0.89.1": object{}, "0.90.0": object{},
			"0.99.0-preview.1": object{}, "0.100.0": object{"unity": "6000.10"},
		}},
		plugin + ".probuilder": {"dist-tags": object{"latest": "1.0.100"}, "versions": object{
			"1.0.59": madeFor("0.63.1"), "1.0.90": madeFor("0.86.1"), "1.0.100": madeFor("0.89.0"),
		}},
		plugin + ".terrain": {"dist-tags": object{"latest": "1.1.0"}, "versions": object{"1.0.0": madeFor("0.86.0"), "1.1.0": madeFor("0.90.0")}},
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if found, ok := packages[r.URL.Path[1:]]; ok {
			_ = json.NewEncoder(w).Encode(found)
		} else {
			http.NotFound(w, r)
		}
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// depend writes a manifest whose scoped registry is at that address. PLUGIN stands for the plugin's name.
func (d developer) depend(registry, dependencies string) string {
	manifest := fmt.Sprintf(`{"dependencies":{%s},"scopedRegistries":[{"name":"o","url":%q,"scopes":["com.ivanmurzak","extensions.unity"]}]}`,
		strings.ReplaceAll(dependencies, "PLUGIN", plugin), registry)
	d.Write(manifestFile, manifest)
	return manifest
}

func (d developer) dependencies() string {
	return strings.ReplaceAll(strings.Trim(d.json(manifestFile, "dependencies|@ugly").Raw, "{}"), plugin, "PLUGIN")
}

func TestUpgradeMovesWhatBelongsTogether(t *testing.T) {
	t.Parallel()
	registry := startPackageRegistry(t)
	for _, c := range []struct{ before, after, says, version string }{
		{`"PLUGIN":"0.63.1"`, `"PLUGIN":"0.90.0"`, "from 0.63.1 to 0.90.0", ""},
		{`"PLUGIN":"0.63.1","PLUGIN.probuilder":"1.0.59"`, `"PLUGIN":"0.89.1","PLUGIN.probuilder":"1.0.100"`, "0.90.0 has no release of " + plugin + ".probuilder", ""},
		{`"PLUGIN":"0.63.1","PLUGIN.probuilder":"1.0.59","PLUGIN.terrain":"1.1.0"`, `"PLUGIN":"0.86.1","PLUGIN.probuilder":"1.0.90","PLUGIN.terrain":"1.0.0"`, "no further", ""},
		{`"PLUGIN":"0.90.0","PLUGIN.probuilder":"1.0.59"`, `"PLUGIN":"0.86.1","PLUGIN.probuilder":"1.0.90"`, "Moved", "0.86.1"},
		{`"PLUGIN.terrain":"1.0.0"`, `"PLUGIN.terrain":"1.1.0","PLUGIN":"0.90.0"`, "Added", ""},
	} {
		d := newDeveloper(t, "")
		manifest := d.depend(registry, c.before)
		d.run("upgrade", "--plugin-version", c.version, "--dry-run").Want(0, "+{")
		equal(t, d.Read(manifestFile), manifest)
		d.run("upgrade", "--plugin-version", c.version).Want(0, c.says, "backup")
		equal(t, d.dependencies(), c.after)
		equal(t, d.run("upgrade", "--plugin-version", c.version, "--json").Want(0).JSON().Get("files").Raw, "[]")
	}
}

func TestUpgradeLeavesAnEmbeddedPluginAndFitsTheRest(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "")
	d.depend(startPackageRegistry(t), `"PLUGIN.probuilder":"1.0.59"`)
	d.Write("Game/Packages/mcp/package.json", `{"name":"`+plugin+`","version":"0.86.1"}`)
	d.run("upgrade").Want(0, "(embedded) stays")
	equal(t, d.dependencies(), `"PLUGIN.probuilder":"1.0.90"`)
}

func TestUpgradeChangesNothingUnlessItKnows(t *testing.T) {
	t.Parallel()
	d, registry := newDeveloper(t, ""), startPackageRegistry(t)
	for _, c := range []struct{ registry, dependencies, args, says string }{
		{"http://127.0.0.1:" + freePort(t), `"PLUGIN":"0.63.1"`, "upgrade", "nothing was changed"},
		{"http://127.0.0.1:" + freePort(t), `"PLUGIN":"0.63.1"`, "install --extension terrain", "nothing was changed"},
		{startRegistry(t, `{"dist-tags":{"latest":"0.90.0"}}`), `"PLUGIN":"0.63.1","PLUGIN.terrain":"1.0.0"`, "upgrade", "nothing was changed"},
		{registry, `"PLUGIN":"0.90.0","PLUGIN.probuilder":"1.0.59"`, "upgrade", "--plugin-version"},
		{registry, `"PLUGIN":"0.63.1"`, "upgrade --plugin-version 0.70.0", "0.70.0"},
		{registry, `"PLUGIN":"https://example.com/a.git"`, "upgrade", "until Unity has fetched"},
		{registry, ``, "upgrade", "unitymcp install"},
		{registry, `"PLUGIN":"0.63.1"`, "install --extension terrain", "unitymcp upgrade"},
		{registry, `"PLUGIN":"0.63.1"`, "install --extension probuilder,terain", "did you mean terrain?"},
		{registry, `"PLUGIN":"0.63.1"`, "install --extension ../x", "not an extension"},
	} {
		manifest := d.depend(c.registry, c.dependencies)
		d.run(strings.Fields(c.args)...).Want(1, c.says)
		equal(t, d.Read(manifestFile), manifest)
	}
}

func TestInstallAnExtension(t *testing.T) {
	t.Parallel()
	d, registry := newDeveloper(t, ""), startPackageRegistry(t)
	d.run("install", "--extension", "ProBuilder", "--registry-url", registry).Want(0)
	equal(t, d.dependencies(), `"com.unity.timeline":"1.8.10","PLUGIN":"0.89.1","PLUGIN.probuilder":"1.0.100"`)
	equal(t, d.json(manifestFile, "scopedRegistries.#.url|@ugly").Raw, `["`+registry+`"]`)
	d.run("install", "--extension", "probuilder").Want(0, "already installed")
	d.run("install", "--extension", "terrain").Want(0, "1.0.0 was made for plugin 0.86.0")

	d.depend(registry, `"PLUGIN":"0.86.1"`)
	equal(t, d.run("install", "--extension", plugin+".probuilder").Want(0).Stderr, "")
	equal(t, d.dependencies(), `"PLUGIN":"0.86.1","PLUGIN.probuilder":"1.0.90"`)
}

func TestThePluginDoesNotMoveAloneInSilence(t *testing.T) {
	t.Parallel()
	for _, fetched := range []bool{false, true} {
		d := newDeveloper(t, "")
		d.depend("https://package.openupm.com", `"PLUGIN":"0.63.1","PLUGIN.probuilder":"1.0.59"`)
		if fetched {
			d.Write("Game/Library/PackageCache/p/package.json", `{"name":"`+plugin+`.probuilder","version":"1.0.59","dependencies":{"`+plugin+`":"0.63.1"}}`)
		}
		clitest.Contains(t, d.run("install", "--plugin-version", "0.89.0").Want(0).Stderr, "probuilder 1.0.59", "unitymcp upgrade")
		if fetched {
			wantLink(t, d.check(1), "plugin", "warn", "made for plugin 0.63.1", "unitymcp upgrade")
		}
	}
}

func TestToolsOfAPackageThatOnlyReferencesThePlugin(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "")
	d.depend("https://package.openupm.com", `"PLUGIN":"0.89.0","com.x.named":"1.0.0","com.x.guid":"https://example.com/a.git","com.x.other":"1.0.0"`)
	d.fetchPlugin()
	d.Write(pluginDir+"/Editor/Editor.asmdef.meta", "fileFormatVersion: 2\r\nguid: 467d1292373935c4b9daa95152bf595c\r\n")
	for name, reference := range map[string]string{"named": "com.IvanMurzak.Unity.MCP.Runtime", "guid": "GUID:467d1292373935c4b9daa95152bf595c", "other": "Unity.Timeline"} {
		dir := "Game/Library/PackageCache/com.x." + name + "@1/"
		d.Write(dir+"package.json", `{"name":"com.x.`+name+`","version":"1.0.0"}`)
		d.Write(dir+"Editor/Deep/X.asmdef", `{"references":["`+reference+`"]}`)
		d.Write(dir+"Editor/Deep/X.cs", toolClass("C"+name, "x-"+name, "X"))
	}
	equal(t, d.run("catalog", "--json").Want(0).JSON().Get(`tools.#(id%"x-*")#.id|@ugly`).Raw, `["x-guid","x-named"]`)
	d.run("check", "--fix", "--port", freePort(t)).Want(1)
	equal(t, d.json(configFile, `tools.#(name%"x-*")#.enabled|@ugly`).Raw, "[false,false]")
}

func TestUninstallNamesTheInstaller(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	d.Write("Game/Assets/com.IvanMurzak/AI Game Dev Installer/Installer.cs", "")
	d.Write("Game/Assets/com.IvanMurzak/AI Game Dev Installer.meta", "")
	out := d.run("uninstall").Want(0, "stays installed", "Assets/com.IvanMurzak/AI Game Dev Installer, which adds the plugin again")
	clitest.Lacks(t, out.Stdout, ".meta")
}
