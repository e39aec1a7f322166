package unity

import (
	"bytes"
	"os"
	"path"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// A Removal is the edit that takes the plugin out of the manifest, and what that does not remove.
type Removal struct {
	Change edit.Change `json:"-"`
	// KeptBy lists what keeps the plugin installed all the same: extensions, an installer, or an embedded copy.
	KeptBy []string `json:"keptBy"`
	// Leftovers lists the files and settings that the plugin has made in this project.
	Leftovers []string `json:"leftovers"`
}

// Uninstall plans to remove the dependency. The scoped registry stays, since other packages may use it.
func (p Project) Uninstall() (Removal, error) {
	m, err := p.manifest()
	if err != nil {
		return Removal{}, err
	}
	r := Removal{Change: m.change, KeptBy: []string{}, Leftovers: []string{}}
	if m.doc.Delete("dependencies", pluginName) {
		r.Change = m.edited()
	}
	u, _ := m.plugin()
	if u.origin == "embedded" {
		r.KeptBy = append(r.KeptBy, "the embedded copy in "+u.dir)
	}
	for _, extension := range m.extensions() {
		r.KeptBy = append(r.KeptBy, "the extension "+extension.name)
	}
	for _, installer := range p.installers() {
		r.KeptBy = append(r.KeptBy, "the installer "+installer+", which adds the plugin again")
		r.Leftovers = append(r.Leftovers, installer)
	}
	for _, name := range []string{"Assets/Plugins/NuGet", "Assets/Plugins/NuGet.meta", "Library/NuGetCache", "Library/mcp-server", configFile(u)} {
		if exists(p.path(name)) {
			r.Leftovers = append(r.Leftovers, name)
		}
	}
	if settings, _ := userfile.Read(p.path("ProjectSettings/ProjectSettings.asset")); bytes.Contains(settings, []byte("UNITY_MCP_")) {
		r.Leftovers = append(r.Leftovers, "the defines UNITY_MCP_READY and UNITY_MCP_DEPS_<n> in Player Settings")
	}
	return r, nil
}

// installers returns the plugin's and its extensions' installers, which add them to the manifest
// again whenever Unity compiles.
func (p Project) installers() (found []string) {
	const folder = "Assets/com.IvanMurzak"
	entries, _ := os.ReadDir(p.path(folder)) // Most projects have none.
	for _, entry := range entries {
		if name := entry.Name(); strings.Contains(name, "Installer") && path.Ext(name) != ".meta" {
			found = append(found, path.Join(folder, name))
		}
	}
	return found
}
