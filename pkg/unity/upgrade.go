package unity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/report"
)

// knownExtensions is used only to suggest a correction for a mistyped name.
var knownExtensions = []string{"animation", "cinemachine", "inputsystem", "navigation", "particlesystem", "probuilder", "splines", "terrain", "tilemap", "timeline"}

// An Update is the edit that brings the plugin and its extensions to versions that belong together.
type Update struct {
	Change edit.Change `json:"-"`
	// Packages lists the plugin, and then each extension.
	Packages []PackageVersion `json:"packages"`
	Warnings []string         `json:"warnings,omitempty"`
}

// A PackageVersion is a package's version before and after an [Update]. From is "" for one that is added.
type PackageVersion struct {
	Name string `json:"name"`
	From string `json:"from"`
	To   string `json:"to"`
}

// Upgrade plans to move the plugin to the newest version that each of its extensions has a release for,
// or to the version in the options, and the extensions to those releases. It needs the package registry.
func (p Project) Upgrade(ctx context.Context, o InstallOptions) (Update, error) {
	u, err := p.newUpdater(o)
	if err != nil {
		return Update{}, err
	}
	if _, installed := u.manifest.plugin(); !installed {
		return Update{}, errNotInstalled
	}
	return u.moveTogether(ctx, nil)
}

// InstallExtensions plans to add extensions, named in full or as in "probuilder", in the releases that were made
// for the project's plugin. If that is missing, or the options name a version, it is installed as by [Project.Upgrade].
func (p Project) InstallExtensions(ctx context.Context, o InstallOptions, ids ...string) (Update, error) {
	u, err := p.newUpdater(o)
	if err != nil {
		return Update{}, err
	}
	packageName := regexp.MustCompile(`^[a-z0-9][a-z0-9._-]*$`)
	var names []string
	for _, id := range ids {
		name := strings.ToLower(id)
		if !strings.Contains(name, ".") {
			name = pluginName + "." + name
		}
		if !packageName.MatchString(name) || name == pluginName {
			return Update{}, fmt.Errorf("%q is not an extension, such as probuilder or %s.terrain", id, pluginName)
		}
		if u.manifest.packages[name].origin == "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	plugin, installed := u.manifest.plugin()
	if !installed || o.Version != "" {
		return u.moveTogether(ctx, names)
	}
	return u.addBeside(ctx, plugin, names)
}

// An updater makes an [Update].
type updater struct {
	Update
	project  Project
	manifest manifest
	options  InstallOptions
}

func (p Project) newUpdater(o InstallOptions) (*updater, error) {
	if err := o.Validate(); err != nil {
		return nil, err
	}
	m, err := p.manifest()
	return &updater{Update{Packages: []PackageVersion{}}, p, m, o}, err
}

func (u *updater) warn(format string, args ...any) {
	u.Warnings = append(u.Warnings, fmt.Sprintf(format, args...))
}

func (u *updater) registry(name string) string {
	return strings.TrimRight(cmp.Or(u.options.RegistryURL, u.manifest.registryOf(name)), "/")
}

// movable reports whether the manifest decides the package's version, as it does not for a git, file or embedded one.
func (u upmPackage) movable() bool { return u.origin == "" || u.origin == "registry" }

// A choice holds the candidate releases of one package, newest first.
type choice struct {
	name     string
	releases []release
}

func (c choice) madeFor(plugin string) (release, bool) {
	return first(c.releases, func(r release) bool { return r.belongsWith(plugin) })
}

func (u *updater) choiceOf(ctx context.Context, name string) (choice, error) {
	present := u.manifest.packages[name]
	if !present.movable() {
		u.warn("%s stays as it is, since only packages from a registry are moved", present)
		return choice{name, []release{{version: present.version, needs: present.needs}}}, nil
	}
	h, err := lookUp(ctx, u.registry(name), name)
	if errors.Is(err, errNoSuchPackage) {
		return choice{}, fmt.Errorf("%s: %w%s", name, err, report.Hint(strings.TrimPrefix(name, pluginName+"."), knownExtensions))
	} else if err != nil {
		return choice{}, report.WithFixf(fmt.Errorf("could not look up %s, so nothing was changed: %w", name, err), "try again when the package registry can be reached")
	}
	c := choice{name, h.usable(u.project)}
	// A preview version is a candidate too, if the user already has it or has asked for it.
	chosen := present.version
	if name == pluginName {
		chosen = cmp.Or(u.options.Version, chosen)
	}
	if r, found := h.find(chosen); found && !slices.Contains(c.releases, r) && !u.project.olderThan(r.unity) {
		c.releases = append(c.releases, r)
		slices.SortFunc(c.releases, func(a, b release) int { return compareVersions(b.version, a.version) })
	}
	if len(c.releases) == 0 {
		return c, report.WithFixf(fmt.Errorf("no release of %s works in Unity %s", name, u.project.UnityVersion), "upgrade the project's Unity first")
	}
	return c, nil
}

func (u *updater) moveTogether(ctx context.Context, added []string) (Update, error) {
	names := []string{pluginName}
	for _, extension := range u.manifest.extensions() {
		if isExtension(extension.name) {
			names = append(names, extension.name)
		}
	}
	var choices []choice
	for _, name := range append(names, without(added, names)...) {
		c, err := u.choiceOf(ctx, name)
		if err != nil {
			return Update{}, err
		}
		choices = append(choices, c)
	}
	extensions := choices[1:]
	version, err := u.choosePlugin(choices[0], extensions)
	if err != nil {
		return Update{}, err
	}
	u.move(pluginName, version)
	for _, extension := range extensions {
		r, _ := extension.madeFor(version) // choosePlugin saw that there is one.
		u.move(extension.name, r.version)
	}
	return u.finish(version)
}

// choosePlugin returns the newest version that every extension has a release for. Only a version
// that the user names can be older than the present one.
func (u *updater) choosePlugin(plugin choice, extensions []choice) (string, error) {
	present, named := u.manifest.packages[pluginName], u.options.Version
	if !present.movable() && !isVersion(present.version) {
		return "", errNotFetched
	}
	candidates := slices.DeleteFunc(plugin.releases, func(r release) bool {
		return named != "" && r.version != named || named == "" && compareVersions(r.version, present.version) < 0
	})
	switch {
	case len(candidates) == 0 && named != "":
		return "", fmt.Errorf("version %s of the plugin cannot be had for this project; it has %s", named, cmp.Or(present.version, "none"))
	case len(candidates) == 0:
		candidates = []release{{version: present.version}}
	}
	lagging := func(r release) (names []string) {
		for _, extension := range extensions {
			if _, found := extension.madeFor(r.version); !found {
				names = append(names, extension.name)
			}
		}
		return names
	}
	newest := candidates[0]
	obstacle := fmt.Sprintf("plugin %s has no release of %s to go with it", newest.version, listed(lagging(newest)))
	chosen, found := first(candidates, func(r release) bool { return len(lagging(r)) == 0 })
	if !found {
		return "", report.WithFixf(errors.New(obstacle+", so nothing was changed"), "name a version that has one with --plugin-version, or remove the extension")
	}
	if chosen != newest {
		u.warn("%s, so the plugin goes no further than %s", obstacle, chosen.version)
	}
	return chosen.version, nil
}

// addBeside adds extensions, and leaves the plugin as it is.
func (u *updater) addBeside(ctx context.Context, plugin upmPackage, names []string) (Update, error) {
	if len(names) > 0 && !isVersion(plugin.version) {
		return Update{}, errNotFetched
	}
	for _, name := range names {
		extension, err := u.choiceOf(ctx, name)
		if err != nil {
			return Update{}, err
		}
		r, found := extension.madeFor(plugin.version)
		if !found {
			r, found = first(extension.releases, func(r release) bool { return compareVersions(r.needs, plugin.version) <= 0 })
			u.warn("%s %s was made for plugin %s, and may not compile with %s", name, r.version, r.needs, plugin.version)
		}
		if !found {
			return Update{}, report.WithFixf(fmt.Errorf("every release of %s needs a newer plugin than %s", name, plugin.version), "first run: unitymcp upgrade")
		}
		u.move(name, r.version)
	}
	return u.finish(plugin.version)
}

func (u *updater) move(name, version string) {
	u.Packages = append(u.Packages, PackageVersion{name, u.manifest.packages[name].version, version})
}

// finish writes the moves into the manifest, with the scopes that Unity needs to find the packages.
func (u *updater) finish(plugin string) (Update, error) {
	m, scopes := u.manifest, scopesFor(plugin)
	u.Change = m.change
	var err error
	moved := false
	for _, p := range u.Packages {
		present := m.packages[p.Name]
		if !present.movable() || present.origin == "registry" && p.From == p.To {
			continue
		}
		if p.Name != pluginName && !isExtension(p.Name) {
			scopes = append(scopes, p.Name)
		}
		moved, err = true, errors.Join(err, m.doc.Set(p.To, "dependencies", p.Name))
	}
	if !moved {
		return u.Update, nil
	}
	warnings, scopeErr := m.addScopes(u.registry(pluginName), scopes)
	if err = errors.Join(err, scopeErr); err != nil {
		return Update{}, fmt.Errorf("%s: %w", m.change.Path, err)
	}
	u.Change, u.Warnings = m.edited(), append(u.Warnings, warnings...)
	return u.Update, nil
}

var (
	errNotInstalled = report.WithFixf(errors.New("the plugin is not installed"), "run: unitymcp install")
	errNotFetched   = report.WithFixf(errors.New("the plugin's version is not known until Unity has fetched it"), "first run: unitymcp open")
)
