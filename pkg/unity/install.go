package unity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
)

// DefaultRegistry is the package registry that the plugin is published to.
const DefaultRegistry = "https://package.openupm.com"

const (
	knownVersion = "0.89.0" // of the shipped index
	oldestUnity  = "2022.3"
)

// InstallOptions says what to install. The zero value means the latest version from [DefaultRegistry].
type InstallOptions struct{ Version, RegistryURL string }

// Validate reports a version or address that Unity would reject.
func (o InstallOptions) Validate() error {
	if o.Version != "" && !isVersion(o.Version) {
		return fmt.Errorf("%q is not a plugin version, such as %s", o.Version, knownVersion)
	}
	if u, err := parseHTTP(cmp.Or(o.RegistryURL, DefaultRegistry)); err != nil || u.User != nil {
		return errors.New("the registry's address must start with https:// or http://, and hold no password")
	}
	return nil
}

// An Installation is the edit that installs the plugin. The edit is empty if the plugin is there already.
type Installation struct {
	Change edit.Change `json:"-"`
	// Version is "" for a git or file package that Unity has not fetched.
	Version string `json:"version"`
	// Origin is registry, git, file or embedded.
	Origin   string   `json:"origin"`
	Warnings []string `json:"warnings,omitempty"`
}

// Install plans to add the plugin to the manifest. A plugin that is already there is changed only if a version is
// given, and a git, file or embedded package is never replaced.
func (p Project) Install(ctx context.Context, o InstallOptions) (Installation, error) {
	if err := o.Validate(); err != nil {
		return Installation{}, err
	}
	m, err := p.manifest()
	if err != nil {
		return Installation{}, err
	}
	if u, _ := m.plugin(); u.origin != "" && (o.Version == "" || u.origin != "registry") {
		kept := Installation{Change: m.change, Version: u.version, Origin: u.origin}
		if o.Version != "" && o.Version != u.version {
			kept.Warnings = []string{fmt.Sprintf("version %s was not installed over the %s package; uninstall that first", o.Version, u.origin)}
		}
		if fault, fix := m.registryFault(); fault != "" {
			kept.Warnings = append(kept.Warnings, fault+"; "+fix)
		}
		return kept, nil
	}

	in := Installation{Version: o.Version, Origin: "registry"}
	registry, needs := strings.TrimRight(cmp.Or(o.RegistryURL, DefaultRegistry), "/"), oldestUnity
	if in.Version == "" && !p.olderThan(needs) {
		if in.Version, needs, err = latestVersion(ctx, registry); ctx.Err() != nil {
			return in, ctx.Err()
		} else if err != nil {
			in.Version, needs = knownVersion, oldestUnity
			in.Warnings = []string{fmt.Sprintf("could not look up the latest version (%v); using %s, the newest known offline", err, knownVersion)}
		}
	}
	if p.olderThan(needs) {
		return in, fmt.Errorf("the plugin needs Unity %s or newer, and %s uses %s; upgrade the project first", needs, p.Dir, p.UnityVersion)
	}
	if err := m.doc.Set(in.Version, "dependencies", pluginName); err != nil {
		return in, fmt.Errorf("%s: %w", m.change.Path, err)
	}
	warnings, err := m.addScopes(registry, scopesFor(in.Version))
	if err != nil {
		return in, fmt.Errorf("%s: %w", m.change.Path, err)
	}
	if !m.strict() {
		warnings = append(warnings, m.change.Path+" has a comment or a trailing comma, which Unity may refuse")
	}
	if strays := m.strayExtensions(in.Version); len(strays) > 0 {
		warnings = append(warnings, fmt.Sprintf("the plugin moves alone, and Unity may stop compiling: %s; to move them together, run: unitymcp upgrade --plugin-version %s",
			strings.Join(strays, "; "), in.Version))
	}
	in.Change, in.Warnings = m.edited(), append(in.Warnings, warnings...)
	return in, nil
}

func scopesFor(version string) []string {
	scopes := []string{"com.ivanmurzak", "extensions.unity"}
	if (upmPackage{version: version}).before("0.65.0") {
		scopes = append(scopes, "org.nuget.com.ivanmurzak", "org.nuget.microsoft", "org.nuget.system", "org.nuget.r3")
	}
	return scopes
}

// addScopes adds to the scoped registry at address those scopes that no registry has yet. Unity loads no packages at
// all if two registries share a scope, or if a registry has no scope.
func (m manifest) addScopes(address string, scopes []string) (warnings []string, err error) {
	ours := -1
	for i, registry := range m.root.Get("scopedRegistries").Array() {
		theirs := registry.Get("url").Str
		same := strings.EqualFold(strings.TrimRight(theirs, "/"), address)
		if same && ours < 0 {
			ours = i
		}
		for _, scope := range registry.Get("scopes").Array() {
			if at := slices.Index(scopes, scope.Str); at >= 0 {
				if scopes = slices.Delete(scopes, at, at+1); !same {
					warnings = append(warnings, fmt.Sprintf("the scope %s stays with the registry %q, so Unity fetches its packages from there", scope.Str, registry.Get("name").Str))
				}
			}
		}
	}
	if ours < 0 && len(scopes) > 0 {
		u, _ := url.Parse(address) // It has been validated.
		return warnings, m.doc.Append(struct {
			Name   string   `json:"name"`
			URL    string   `json:"url"`
			Scopes []string `json:"scopes"`
		}{u.Host, address, scopes}, "scopedRegistries")
	}
	for _, scope := range scopes {
		err = errors.Join(err, m.doc.Append(scope, "scopedRegistries", strconv.Itoa(ours), "scopes"))
	}
	return warnings, err
}

// registryFault describes the problem and its fix if no scoped registry provides the plugin or its one dependency.
func (m manifest) registryFault() (fault, fix string) {
	u, _ := m.plugin()
	for _, name := range []string{pluginName, "extensions.unity.playerprefsex"} {
		covers := func(scope gjson.Result) bool { return strings.HasPrefix(name+".", scope.Str+".") }
		origin := m.packages[name].origin
		if origin != "" && origin != "registry" || slices.ContainsFunc(m.root.Get("scopedRegistries.#.scopes|@flatten").Array(), covers) {
			continue
		}
		if fix = "run: unitymcp install --plugin-version " + u.version; u.origin != "registry" {
			fix = fmt.Sprintf("in Project Settings > Package Manager, add %s with the scopes %s", DefaultRegistry, strings.Join(scopesFor(u.version), ", "))
		}
		return "no scoped registry in the manifest provides " + name, fix
	}
	return "", ""
}
