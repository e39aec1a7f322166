package unity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
	"golang.org/x/mod/semver"
)

const lookupTimeout = 5 * time.Second

var errNoSuchPackage = errors.New("has no such package")

// A release is one version of a package.
type release struct {
	version string
	unity   string // the oldest Unity that it works in, or ""
	needs   string // the version of the plugin that it depends on, or ""
	dist    string // a JSON object with the address and digests of its archive
}

// A history is what a package registry knows of a package.
type history struct {
	latest   string
	releases []release // newest first
}

func compareVersions(a, b string) int { return semver.Compare("v"+a, "v"+b) }

// belongsWith reports whether an extension was made for that version of the plugin. Unity treats a dependency's version
// as a minimum, but the plugin's minor releases change the API that extensions are compiled against.
func (r release) belongsWith(plugin string) bool {
	return !isVersion(r.needs) ||
		semver.MajorMinor("v"+r.needs) == semver.MajorMinor("v"+plugin) && compareVersions(r.needs, plugin) <= 0
}

func lookUp(ctx context.Context, registry, name string) (history, error) {
	ctx, cancel := context.WithTimeout(ctx, lookupTimeout)
	defer cancel()
	u, err := parseHTTP(registry)
	if err != nil {
		return history{}, fmt.Errorf("the registry's url %w", err)
	}
	answer, err := request(ctx, u.JoinPath(url.PathEscape(name)).String(), "", nil)
	if err != nil {
		return history{}, err
	}
	h := history{latest: answer.body.Get("dist-tags.latest").Str}
	switch {
	case answer.status == http.StatusNotFound:
		return h, fmt.Errorf("%s %w", u.Host, errNoSuchPackage)
	case answer.status != http.StatusOK || !isVersion(h.latest):
		return h, fmt.Errorf("%s answered HTTP %d without a version", u.Host, answer.status)
	}
	versions := answer.body.Get("versions").Map()
	if _, listed := versions[h.latest]; !listed { // A registry may give the tag alone.
		versions[h.latest] = gjson.Result{}
	}
	for version, fields := range versions {
		if isVersion(version) {
			h.releases = append(h.releases, release{version, fields.Get("unity").Str, fields.Get("dependencies." + gjson.Escape(pluginName)).Str, fields.Get("dist").Raw})
		}
	}
	slices.SortFunc(h.releases, func(a, b release) int { return compareVersions(b.version, a.version) })
	return h, nil
}

// latestVersion returns the plugin's newest release and the Unity that it needs.
func latestVersion(ctx context.Context, registry string) (version, unity string, err error) {
	h, err := lookUp(ctx, registry, pluginName)
	latest, _ := h.find(h.latest)
	return latest.version, cmp.Or(latest.unity, oldestUnity), err
}

func (h history) find(version string) (release, bool) {
	return first(h.releases, func(r release) bool { return r.version == version })
}

// usable returns the releases that a project can move to, newest first: no previews, and none for a newer Unity.
func (h history) usable(p Project) []release {
	return slices.DeleteFunc(slices.Clone(h.releases), func(r release) bool {
		preview := compareVersions(r.version, h.latest) > 0 || r.version != h.latest && semver.Prerelease("v"+r.version) != ""
		return preview || p.olderThan(cmp.Or(r.unity, oldestUnity))
	})
}

func first(releases []release, matches func(release) bool) (release, bool) {
	if i := slices.IndexFunc(releases, matches); i >= 0 {
		return releases[i], true
	}
	return release{}, false
}

// registryOf returns the address of the registry that Unity fetches a package from, which is the registry with the
// longest matching scope.
func (m manifest) registryOf(name string) string {
	address, _ := m.scopedRegistryOf(name)
	return address
}

// scopedRegistryOf returns the address of the registry with the longest scope that matches a package. If no scope
// matches, it returns [DefaultRegistry] and false.
func (m manifest) scopedRegistryOf(name string) (address string, scoped bool) {
	address, longest := DefaultRegistry, 0
	for _, registry := range m.root.Get("scopedRegistries").Array() {
		for _, scope := range registry.Get("scopes").Array() {
			if len(scope.Str) > longest && strings.HasPrefix(name+".", scope.Str+".") {
				address, longest = registry.Get("url").Str, len(scope.Str)
			}
		}
	}
	return address, longest > 0
}

// strayExtensions describes the extensions that were not made for a version of the plugin, as far as the project's own
// files show.
func (m manifest) strayExtensions(plugin string) (strays []string) {
	for _, u := range m.extensions() {
		switch known := u.dir != "" && !u.stale; {
		case !isExtension(u.name) || !isVersion(plugin):
		case known && !(release{needs: u.needs}).belongsWith(plugin):
			strays = append(strays, fmt.Sprintf("%s %s was made for plugin %s", u.name, u.version, u.needs))
		case !known && plugin != m.packages[pluginName].version:
			strays = append(strays, fmt.Sprintf("%s %s may have been made for another version", u.name, u.version))
		}
	}
	return strays
}
