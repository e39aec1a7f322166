package unity

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/catalog"
	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// CatalogWithDownloads scans the project's tools as [Project.Catalog] does, but first downloads the packages that Unity
// has not fetched, as on a fresh clone. The catalog's warnings name each package that could not be downloaded, even
// when an error is returned.
func (p Project) CatalogWithDownloads(ctx context.Context) (catalog.Catalog, error) {
	m, err := p.manifest()
	if err != nil {
		return catalog.Catalog{}, err
	}
	p.addLockedPackages(m)
	var warnings []string
	// The plugin comes last, because its version may be known only from what its extensions depend on.
	for _, name := range append(without(slices.Sorted(maps.Keys(m.packages)), []string{pluginName}), pluginName) {
		u, listed := m.packages[name]
		if name == pluginName && u.origin == "" && u.version == "" {
			u.name, u.version = name, m.pluginNeeded()
			listed = u.version != ""
		}
		registry, scoped := m.scopedRegistryOf(name)
		fromRegistry := (u.origin == "registry" || u.origin == "") && isVersion(u.version)
		mayHaveTools := name == pluginName || isExtension(name) || scoped && !strings.HasPrefix(name, "com.unity.")
		if !listed || !fromRegistry || !mayHaveTools || u.dir != "" && !u.stale {
			continue
		}
		dir, err := downloadPackage(ctx, registry, name, u.version)
		if err != nil {
			err = fmt.Errorf("could not download %s %s: %w", name, u.version, err)
			if errors.Is(err, errWrongDigest) || ctx.Err() != nil {
				return catalog.Catalog{}, err
			}
			warnings = append(warnings, err.Error())
			continue
		}
		downloaded, _ := readPackage(dir)
		downloaded.origin = u.origin
		m.packages[name] = downloaded
	}
	if plugin, installed := m.plugin(); plugin.dir == "" {
		if installed && plugin.origin != "registry" && plugin.origin != "" {
			warnings = append(warnings, fmt.Sprintf("%s is not from a registry, so it cannot be downloaded", plugin))
		}
		return catalog.Catalog{Warnings: warnings}, ErrNoSources
	}
	found, err := p.scan(m, nil)
	found.Warnings = append(warnings, found.Warnings...)
	return found, err
}

// lockedPackages returns the entries of the file in which Unity records every package that it has resolved.
func (p Project) lockedPackages() map[string]gjson.Result {
	lock, _ := userfile.Read(p.path("Packages/packages-lock.json")) // Unity writes it when it first opens the project.
	return gjson.GetBytes(lock, "dependencies").Map()
}

// addLockedPackages adds to m the plugin and the packages that depend on it, where they are only indirect dependencies
// of the project.
func (p Project) addLockedPackages(m manifest) {
	for name, entry := range p.lockedPackages() {
		needs := entry.Get("dependencies." + gjson.Escape(pluginName)).Str
		indirect := entry.Get("depth").Int() > 0 && entry.Get("source").Str == "registry"
		if u := m.packages[name]; indirect && u.origin == "" && u.dir == "" && (name == pluginName || needs != "") {
			m.packages[name] = upmPackage{name: name, version: entry.Get("version").Str, needs: needs}
		}
	}
}

// pluginNeeded returns the newest version of the plugin that one of the packages depends on, or "".
func (m manifest) pluginNeeded() (version string) {
	for _, u := range m.packages {
		if isVersion(u.needs) && compareVersions(u.needs, version) > 0 {
			version = u.needs
		}
	}
	return version
}

// environment returns the Unity version, packages and defines that determine which of the project's assemblies Unity
// compiles.
func (p Project) environment(m manifest) catalog.Environment {
	env := catalog.Environment{UnityVersion: p.UnityVersion, Packages: map[string]string{}, Defines: map[string]bool{}}
	for name, entry := range p.lockedPackages() {
		if entry.Get("depth").Int() > 0 {
			env.Packages[name] = entry.Get("version").Str
		}
	}
	for name, u := range m.packages {
		env.Packages[name] = u.version
	}
	settings, _ := userfile.ReadLimit(p.path("ProjectSettings/ProjectSettings.asset"), 16<<20) // Without it, nothing is defined.
	platforms := definesByPlatform(string(settings))
	for _, symbol := range slices.Concat(platforms...) {
		env.Defines[symbol] = !slices.ContainsFunc(platforms, func(symbols []string) bool { return !slices.Contains(symbols, symbol) })
	}
	for _, symbol := range catalog.ResponseFileDefines(p.path("Assets")) {
		env.Defines[symbol] = true
	}
	return env
}

// definesByPlatform reads the lists under scriptingDefineSymbols in the player settings, such as "Standalone: A;B".
// The file is YAML, but with Unity's own tags, which YAML libraries refuse.
func definesByPlatform(settings string) (platforms [][]string) {
	_, rest, _ := strings.Cut(settings, "\n  scriptingDefineSymbols:")
	_, rest, _ = strings.Cut(rest, "\n")
	for line := range strings.Lines(rest) {
		if !strings.HasPrefix(line, "    ") {
			break
		}
		_, symbols, _ := strings.Cut(line, ":")
		platforms = append(platforms, strings.FieldsFunc(symbols, func(r rune) bool { return strings.ContainsRune("; ,'\"\r\n", r) }))
	}
	return platforms
}
