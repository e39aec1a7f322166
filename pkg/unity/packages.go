package unity

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/mod/semver"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

const pluginName = "com.ivanmurzak.unity.mcp"

// An upmPackage is a package that the project lists, embeds or has fetched.
type upmPackage struct {
	name    string
	origin  string // registry, git, file or embedded; "" if only another package asks for it
	version string // "" until Unity has fetched it, unless the manifest says
	dir     string // its sources, or ""
	stale   bool   // the sources are of another version than the manifest asks for
	needs   string // the version of the plugin that its sources depend on, or ""
}

// before reports whether the package is known to be older than a version.
func (u upmPackage) before(version string) bool {
	return isVersion(u.version) && semver.Compare("v"+u.version, "v"+version) < 0
}

func isVersion(text string) bool {
	return semver.Canonical("v"+text)+semver.Build("v"+text) == "v"+text
}

func (u upmPackage) String() string {
	return strings.TrimSpace(u.name+" "+u.version) + " (" + cmp.Or(u.origin, "needed by another package") + ")"
}

// A manifest is Packages/manifest.json, together with the packages found in it and in the project's package folders.
type manifest struct {
	jsonFile
	packages map[string]upmPackage
}

// A jsonFile is one of Unity's files, open for editing.
type jsonFile struct {
	change edit.Change
	doc    *jsonedit.Document
	root   gjson.Result
}

func openJSON(path string) (f jsonFile, err error) {
	if f.change, err = edit.Open(path); err != nil {
		return f, err
	}
	if f.doc, err = jsonedit.Parse(f.change.Before); err != nil {
		return f, fmt.Errorf("%s is not valid JSON: %w", path, err)
	}
	if f.root = gjson.ParseBytes(f.doc.JSON); !f.root.IsObject() {
		return f, fmt.Errorf("%s must hold a JSON object", path)
	}
	return f, nil
}

// strict reports whether the file is free of the comments and trailing commas that we read and Unity does not.
func (f jsonFile) strict() bool {
	return len(bytes.TrimSpace(f.change.Before)) == 0 || json.Valid(f.change.Before)
}

// edited returns the change that writes the edits made so far.
func (f jsonFile) edited() edit.Change {
	f.change.After = f.doc.Bytes()
	return f.change
}

func (p Project) manifest() (manifest, error) {
	file, err := openJSON(p.path("Packages/manifest.json"))
	if err != nil {
		return manifest{}, err
	}
	if file.change.Before == nil {
		return manifest{}, fmt.Errorf("%s is missing; open the project in Unity once, which creates it", file.change.Path)
	}
	dependencies := file.root.Get("dependencies")
	if dependencies.Type != gjson.Null && !dependencies.IsObject() {
		return manifest{}, fmt.Errorf("%s: dependencies must be an object", file.change.Path)
	}
	m := manifest{file, map[string]upmPackage{}}
	cached := packagesIn(p.path("Library/PackageCache"))
	for name, spec := range dependencies.Map() {
		m.packages[name] = p.resolve(name, spec.Str, cached[name])
	}
	for name, copies := range packagesIn(p.path("Packages")) {
		copies[0].origin = "embedded"
		m.packages[name] = copies[0]
	}
	if _, listed := m.packages[pluginName]; !listed && len(m.extensions()) > 0 {
		m.packages[pluginName] = upmPackage{name: pluginName}
	}
	// Unity also fetches the dependencies of other packages. Its lock file distinguishes those from leftovers in the
	// cache.
	locked := p.lockedPackages()
	for name, copies := range cached {
		if u, known := m.packages[name]; u.origin == "" && (known || locked[name].Get("depth").Int() > 0) {
			m.packages[name] = copies[0]
		}
	}
	return m, nil
}

// resolve finds the sources of a dependency.
func (p Project) resolve(name, spec string, cached []upmPackage) upmPackage {
	u, origin := upmPackage{name: name}, "git"
	if len(cached) > 0 {
		u = cached[0]
	}
	if path, isFile := strings.CutPrefix(spec, "file:"); isFile && !strings.Contains(path+"#", ".git#") {
		if origin = "file"; !filepath.IsAbs(path) {
			path = filepath.Join(p.Dir, "Packages", path)
		}
		if local, found := readPackage(path); found {
			u = local
		}
	} else if isVersion(spec) {
		if i := slices.IndexFunc(cached, func(c upmPackage) bool { return c.version == spec }); i >= 0 {
			u = cached[i]
		}
		origin, u.stale, u.version = "registry", u.dir != "" && u.version != spec, spec
	}
	u.name, u.origin = name, origin
	return u
}

// packagesIn returns the packages in a folder by name, the most recently fetched copy first.
func packagesIn(dir string) map[string][]upmPackage {
	entries, _ := os.ReadDir(dir) // There is no Library until Unity has opened the project.
	modified := func(entry os.DirEntry) time.Time {
		if info, err := entry.Info(); err == nil {
			return info.ModTime()
		}
		return time.Time{}
	}
	slices.SortStableFunc(entries, func(a, b os.DirEntry) int { return modified(b).Compare(modified(a)) })
	packages := map[string][]upmPackage{}
	for _, entry := range entries {
		if name := entry.Name(); name[0] == '.' || strings.HasSuffix(name, "~") {
			continue
		}
		if u, found := readPackage(filepath.Join(dir, entry.Name())); found {
			packages[u.name] = append(packages[u.name], u)
		}
	}
	return packages
}

func readPackage(dir string) (upmPackage, bool) {
	text, _ := userfile.Read(filepath.Join(dir, "package.json")) // Without one, it is no package.
	fields := gjson.ParseBytes(text).Map()
	return upmPackage{
		name: fields["name"].Str, version: fields["version"].Str, dir: dir,
		needs: fields["dependencies"].Get(gjson.Escape(pluginName)).Str,
	}, fields["name"].Str != ""
}

func (m manifest) plugin() (u upmPackage, installed bool) {
	u, installed = m.packages[pluginName]
	return u, installed
}

// extensions returns the packages that build on the plugin, by name.
func (m manifest) extensions() (found []upmPackage) {
	for _, name := range slices.Sorted(maps.Keys(m.packages)) {
		if u := m.packages[name]; u.needs != "" || isExtension(name) {
			found = append(found, u)
		}
	}
	return found
}

// isExtension reports whether a package is one of those that are released in step with the plugin.
func isExtension(name string) bool { return strings.HasPrefix(name, pluginName+".") }
