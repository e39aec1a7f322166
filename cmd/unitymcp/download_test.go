package main

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"crypto/sha1"
	"crypto/sha512"
	"encoding/base64"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/mcpkit/mcpkit/cmd/internal/clitest"
)

const terrain = plugin + ".terrain"

// archiveOf packs a package whose files are given as pairs of a path and a text.
func archiveOf(t *testing.T, files ...string) []byte {
	t.Helper()
	var packed bytes.Buffer
	zipper := gzip.NewWriter(&packed)
	archive := tar.NewWriter(zipper)
	for i := 0; i < len(files); i += 2 {
		equal(t, archive.WriteHeader(&tar.Header{Name: "package/" + files[i], Size: int64(len(files[i+1]))}), nil)
		_, err := archive.Write([]byte(files[i+1]))
		equal(t, err, nil)
	}
	equal(t, errors.Join(archive.Close(), zipper.Close()), nil)
	return packed.Bytes()
}

// cloneWithRegistry gives the project a manifest that lists only an extension, and a registry that has it and the plugin.
// The plugin has a SHA-512 digest and the extension only SHA-1. The plugin's archive is served as edit returns it.
func (d developer) cloneWithRegistry(edit func([]byte) []byte, morePluginFiles ...string) *httptest.Server {
	core := archiveOf(d.t, append([]string{"package.json", `{"name":"` + plugin + `","version":"0.89.0"}`,
		"Editor/Tools.cs", toolClass("Core", "scene-save", "Scene / Save")}, morePluginFiles...)...)
	extension := archiveOf(d.t, "package.json", `{"name":"`+terrain+`","version":"1.2.0","dependencies":{"`+plugin+`":"0.89.0"}}`,
		"T.cs", toolClass("Terrain", "terrain-create", "Terrain / Create"))
	const history = `{"dist-tags":{"latest":%q},"versions":{%[1]q:{"dist":{"tarball":"http://%s/%s",%s}}}}`
	registry := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch sum := sha512.Sum512(core); r.URL.Path[1:] {
		case plugin:
			fmt.Fprintf(w, history, "0.89.0", r.Host, "core.tgz", `"integrity":"sha512-`+base64.StdEncoding.EncodeToString(sum[:])+`"`)
		case terrain:
			fmt.Fprintf(w, history, "1.2.0", r.Host, "terrain.tgz", fmt.Sprintf(`"shasum":"%x"`, sha1.Sum(extension)))
		case "core.tgz":
			_, _ = w.Write(edit(core))
		case "terrain.tgz":
			_, _ = w.Write(extension)
		default:
			d.t.Errorf("asked the registry for %s", r.URL.Path)
		}
	}))
	d.t.Cleanup(registry.Close)
	d.Write(manifestFile, fmt.Sprintf(`{"dependencies":{%q:"1.2.0","com.unity.timeline":"1.8.10"},`+
		`"scopedRegistries":[{"name":"o","url":%q,"scopes":["com.ivanmurzak"]}]}`, terrain, registry.URL))
	return registry
}

func TestCatalogOnAFreshClone(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "")
	registry := d.cloneWithRegistry(bytes.Clone)
	equal(t, d.run("catalog").Want(0, "lists 2 tools").Stderr, "")
	clitest.Contains(t, d.Read(toolsSkill+"SKILL.md"), "scene-save", "terrain-create")
	_, err := os.Stat(d.Path("Game/Library"))
	equal(t, os.IsNotExist(err), true)

	registry.Close()
	d.run("catalog", "--check").Want(0, "up to date")
	equal(t, os.RemoveAll(d.Path(".mcpkit/unity-packages")), nil)
	d.Write("Game/Packages/packages-lock.json", `{"dependencies":{"`+plugin+`":{"version":"0.89.0","depth":1,"source":"registry"}}}`)
	d.run("catalog", "--check").Want(1, "could not download "+terrain+" 1.2.0", "could not download "+plugin+" 0.89.0", "--source")
}

func TestCatalogTrustsNoBadArchive(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "")
	d.cloneWithRegistry(func(archive []byte) []byte { return append(bytes.Clone(archive), 0) })
	d.run("catalog").Want(1, plugin+" 0.89.0", "does not match the digest")
	d.cloneWithRegistry(bytes.Clone, "../../Escaped.cs", "")
	d.run("catalog").Want(1, "leads out of the package")
	cached, _ := filepath.Glob(d.Path(".mcpkit/unity-packages/*/*"))
	for _, path := range cached {
		equal(t, filepath.Base(path), terrain+"@1.2.0")
	}
	equal(t, d.Read(toolsSkill+"SKILL.md"), "")
}

func TestCatalogHeedsDefineConstraints(t *testing.T) {
	t.Parallel()
	d := newDeveloper(t, "0.89.0")
	d.fetchPlugin()
	d.Write(pluginDir+"/Editor/Core.asmdef", `{"defineConstraints":["UNITY_MCP_READY","UNITY_MCP_DEPS_2"]}`)
	d.Write("Game/Packages/packages-lock.json", `{"dependencies":{"com.unity.splines":{"version":"2.5.0","depth":1}}}`)
	d.Write("Game/ProjectSettings/ProjectSettings.asset", "PlayerSettings:\r\n  scriptingDefineSymbols:\r\n    Android: EVERYWHERE\r\n    Standalone: EVERYWHERE;DESKTOP\r\n  next: LACKING\r\n")
	d.Write("Game/Assets/csc.rsp", "-nullable\r\n-define:\"OTHER;BY_OPTION\"\r\n")
	const byPackage = `["HAS"],"versionDefines":[{"name":%q,"expression":%q,"define":"HAS"}]`
	for id, constraints := range map[string]string{
		"in-settings": `["EVERYWHERE","!LACKING"]`, "in-option": `["LACKING || BY_OPTION"]`, "in-doubt": `["DESKTOP"]`,
		"in-package": fmt.Sprintf(byPackage, "com.unity.splines", "[2.0,3.0)"),
		"out-symbol": `["EVERYWHERE","LACKING"]`, "out-unity": `["UNITY_7000_1_OR_NEWER"]`,
		"out-old": fmt.Sprintf(byPackage, "com.unity.splines", "2.6"), "out-package": fmt.Sprintf(byPackage, "com.unity.probuilder", ""),
	} {
		d.Write("Game/Assets/"+id+"/A.asmdef", fmt.Sprintf("\ufeff{\"name\":%q,\"defineConstraints\":%s}", id, constraints))
		d.Write("Game/Assets/"+id+"/Deep/T.cs", toolClass("T", id, "T / T"))
	}
	d.Write("Game/Assets/Broken/B.asmdef", "// a comment\n{}")
	d.Write("Game/Assets/Broken/B.cs", "class B {}")
	d.Write("Game/Assets/Joined/J.asmref", `{"reference":"out-symbol"}`)
	d.Write("Game/Assets/Joined/T.cs", toolClass("T", "out-joined", "T / T"))

	found := d.run("catalog", "--json").Want(0).JSON()
	equal(t, found.Get("tools.#.id|@ugly").Raw,
		`["gameobject-find","in-doubt","in-option","in-package","in-settings","reflection-method-call","tool-set-enabled-state"]`)
	clitest.Contains(t, found.Get("warnings").Raw, `does not meet \"LACKING\"`, `cannot evaluate \"DESKTOP\"`, "B.asmdef is not valid JSON")
	clitest.Lacks(t, found.Get("warnings").Raw, "Core.asmdef")
}
