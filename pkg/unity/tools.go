package unity

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/catalog"
)

// The plugin's two management tools.
const (
	switchTool  = "tool-set-enabled-state"
	listTool    = "unity-tool-list"
	oldListTool = "tool-list" // before 0.73.0
)

// ErrNoSources is returned by [Project.Catalog] when Unity has not fetched the plugin.
var ErrNoSources = errors.New("the plugin's sources are not in the project")

// Catalog scans the plugin, its extensions and the project's own code for tools. A package under one of the extra
// folders is used instead of the project's copy, or of a package that Unity has not fetched.
func (p Project) Catalog(extra ...string) (catalog.Catalog, error) {
	m, err := p.manifest()
	if err != nil {
		return catalog.Catalog{}, err
	}
	if m.packages[pluginName].dir == "" && len(extra) == 0 {
		return catalog.Catalog{}, ErrNoSources
	}
	return p.scan(m, extra)
}

func (p Project) scan(m manifest, extra []string) (catalog.Catalog, error) {
	dirs := slices.Clone(extra)
	assemblies := m.pluginAssemblies()
	var missing []upmPackage
	for _, name := range slices.Sorted(maps.Keys(m.packages)) {
		u := m.packages[name]
		hasTools := u.needs != "" || name == pluginName || isExtension(name)
		if u.dir != "" && (hasTools || u.origin == "embedded" || u.origin == "file" || u.references(assemblies)) {
			dirs = append(dirs, u.dir)
		}
		if hasTools && (u.dir == "" || u.stale) {
			missing = append(missing, u)
		}
	}
	if assets := p.path("Assets"); exists(assets) {
		dirs = append(dirs, assets)
	}
	found, err := catalog.Scan(p.environment(m), dirs...)
	for _, u := range missing {
		if from := found.Packages[u.name]; from == "" || from == u.dir {
			found.Warnings = append(found.Warnings, fmt.Sprintf("Unity has not fetched %s, so its tools may be missing or out of date", u))
		}
	}
	return found, err
}

// defaultStates returns every tool that the project is known to have, with the state that it has
// without an entry in the config. A tool known only from the shipped index counts as on.
func (p Project) defaultStates(m manifest) (states map[string]bool, warnings []string, err error) {
	states = map[string]bool{}
	if u := m.packages[pluginName]; u.dir == "" || u.stale {
		for _, id := range catalog.ShippedIDs() {
			states[id] = id != switchTool
		}
		if u.before("0.73.0") {
			states[oldListTool] = true
		}
		m.packages = maps.Clone(m.packages)
		if delete(m.packages, pluginName); u.dir != "" {
			u.stale = false
			m.packages[pluginName] = u
		}
	}
	found, err := p.scan(m, nil)
	for _, tool := range found.Tools {
		states[tool.ID] = tool.Enabled
	}
	return states, found.Warnings, err
}

// Catalog asks a running Editor for its tools. Enabled is then each tool's present state.
func (t Target) Catalog(ctx context.Context) (catalog.Catalog, error) {
	t.Command = nil // Only a server on HTTP lists its disabled tools with their states.
	a, err := t.locate()
	if err == nil {
		err = t.refuseForeign(ctx)
	}
	if err != nil {
		return catalog.Catalog{}, err
	}
	ctx, cancel := context.WithTimeout(ctx, probeTimeout)
	defer cancel()
	list, err := request(ctx, a.rest("tools"), "", a.headers)
	if err != nil {
		return catalog.Catalog{}, fmt.Errorf("no Editor answers at %s: %w", a.mcp.Host, err)
	}
	if list.status != http.StatusOK || !list.body.IsArray() || !list.body.Get("0.name").Exists() {
		return catalog.Catalog{}, fmt.Errorf("no Editor answers at %s: HTTP %d without tools", a.mcp.Host, list.status)
	}
	var found catalog.Catalog
	for _, tool := range list.body.Array() {
		found.Tools = append(found.Tools, catalog.Tool{
			ID: tool.Get("name").Str, Title: tool.Get("title").Str, Description: tool.Get("description").Str,
			Enabled: tool.Get("enabled").Bool(), Hints: map[string]bool{}, Params: schemaParams(tool.Get("inputSchema")),
		})
	}
	slices.SortFunc(found.Tools, func(a, b catalog.Tool) int { return cmp.Compare(a.ID, b.ID) })
	return found, nil
}

func schemaParams(schema gjson.Result) []catalog.Param {
	params := []catalog.Param{}
	definitions, required := schema.Get("$defs").Map(), schema.Get("required").Array()
	for name, property := range schema.Get("properties").ForEach {
		reference := strings.TrimPrefix(property.Get("$ref").Str, "#/$defs/")
		definition := definitions[reference]
		params = append(params, catalog.Param{
			Name:        name.Str,
			Type:        cmp.Or(property.Get("type").Str, definition.Get("type").Str, reference, "any"),
			Optional:    !slices.ContainsFunc(required, func(r gjson.Result) bool { return r.Str == name.Str }),
			Description: cmp.Or(property.Get("description").Str, definition.Get("description").Str),
		})
	}
	return params
}
