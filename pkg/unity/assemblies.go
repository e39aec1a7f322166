package unity

import (
	"io/fs"
	"path/filepath"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// pluginAssemblies returns the texts by which an assembly definition can refer to the plugin:
// the start of its assemblies' names, its DLL, and the GUIDs that Unity writes in place of names.
func (m manifest) pluginAssemblies() []string {
	references := []string{"com.IvanMurzak.Unity.MCP", "McpPlugin"}
	for _, meta := range readFilesEndingIn(m.packages[pluginName].dir, ".asmdef.meta") {
		_, rest, _ := strings.Cut(meta, "guid:")
		if words := strings.Fields(rest); len(words) > 0 {
			references = append(references, words[0])
		}
	}
	return references
}

// references reports whether one of the package's assembly definitions names any of the assemblies. Such a package can
// declare tools even if its package.json does not depend on the plugin.
func (u upmPackage) references(assemblies []string) bool {
	if strings.HasPrefix(u.name, "com.unity.") { // Unity's own never do, and they hold most of the cache's files.
		return false
	}
	definitions := strings.Join(readFilesEndingIn(u.dir, ".asmdef", ".asmref"), "\n")
	return slices.ContainsFunc(assemblies, func(assembly string) bool { return strings.Contains(definitions, assembly) })
}

// readFilesEndingIn returns the text of each such file under dir that can be read.
func readFilesEndingIn(dir string, endings ...string) (texts []string) {
	if dir == "" {
		return nil
	}
	// The separator makes the walk enter a folder that is a link.
	_ = filepath.WalkDir(dir+string(filepath.Separator), func(path string, _ fs.DirEntry, _ error) error {
		if slices.ContainsFunc(endings, func(ending string) bool { return strings.HasSuffix(path, ending) }) {
			text, _ := userfile.Read(path) // What cannot be read refers to nothing.
			texts = append(texts, string(text))
		}
		return nil
	})
	return texts
}
