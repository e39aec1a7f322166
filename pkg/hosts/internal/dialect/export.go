package dialect

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// Export returns a config of the host that runs the servers itself. Variables stay references, in the host's syntax.
// The warnings say what the host cannot express. The host is one of [Names], or "" for the registry's own shape.
func Export(host string, servers []registry.Server) (text []byte, warnings []string, err error) {
	const path = "the export"
	files := new(config.Files).Fork(edit.Change{Path: path})
	if host == "" {
		list := gjson.Parse("{}")
		for _, server := range servers {
			list = config.With(list, gjson.ParseBytes(server.JSON), server.Name)
		}
		err = files.Apply(path, config.JSONMap, config.Step{Path: []string{Other.key}, Value: list})
		return files.Opened[0].After, nil, err
	}
	h := HostNamed(host)
	if h == nil {
		_, err := Find(host)
		return nil, nil, err
	}
	empty, err := files.Read(Place{Host: h, Path: path, Named: true}.location())
	if err != nil {
		return nil, nil, err
	}
	editor, err := files.Edit(empty)
	if err != nil {
		return nil, nil, err
	}
	for _, server := range servers {
		x := exporter{host: h, name: server.Name, warnings: &warnings}
		if value := x.entry(server); value.Exists() {
			editor.Add(server.Name, value)
		}
	}
	err = editor.Save()
	text = files.Opened[0].After
	if text == nil {
		warnings = append(warnings, "there is no server to export")
	}
	return text, warnings, err
}

// ExportConnection returns the keys with which the host reaches a server by itself, and warnings of what the host cannot express.
func (h *Host) ExportConnection(name string, e registry.Entry) (value gjson.Result, warnings []string) {
	value = exporter{h, name, &warnings}.connection(e)
	return value, warnings
}

// An exporter turns one entry of the registry into one of a host's.
type exporter struct {
	host     *Host
	name     string
	warnings *[]string
}

func (x exporter) warnf(format string, args ...any) {
	*x.warnings = append(*x.warnings, x.name+": "+fmt.Sprintf(format, args...))
}

// entry returns the host's entry, or nothing if the host cannot run the server as the registry has it.
func (x exporter) entry(server registry.Server) gjson.Result {
	h, e := x.host, server.Entry
	switch {
	case server.Err != nil:
		x.warnf("left out: %v", server.Err)
		return config.Nothing
	case e.Type != registry.Stdio && h.URLKey == "":
		x.warnf("left out, since %s takes no URL", h.Title)
		return config.Nothing
	case !e.Enabled && h.SwitchKey == "":
		x.warnf("left out, since it is off and an entry of %s has no switch", h.Title)
		return config.Nothing
	}
	value := x.connection(e)
	if !e.Enabled {
		value = config.With(value, h.SwitchKey == "disabled", h.SwitchKey)
	}
	if h.TimeoutKey != "" && e.ToolCallTimeout > 0 && e.ToolCallTimeout != registry.NewEntry().ToolCallTimeout {
		value = config.With(value, int64((e.ToolCallTimeout+h.TimeoutUnit-1)/h.TimeoutUnit), h.TimeoutKey)
	}
	for _, key := range registry.Keys() {
		isWrittenElsewhere := slices.Contains([]string{"includeTools", "excludeTools", "unsetEnv", "hosts"}, key.Name)
		if key.IsRestriction() && key.IsSetIn(e) && !isWrittenElsewhere {
			x.warnf("%s has no %s, so that restriction does not come along", h.Title, key.Name)
		}
	}
	value = x.filter(value, "includeTools", h.includeKey, e.IncludeTools)
	return x.filter(value, "excludeTools", h.excludeKey, e.ExcludeTools)
}

func (x exporter) filter(value gjson.Result, name, key string, patterns []string) gjson.Result {
	switch {
	case len(patterns) == 0:
		return value
	case key == "":
		x.warnf("%s has no key for %s, so it offers those tools too; add a rule of its own", x.host.Title, name)
		return value
	case strings.ContainsAny(strings.Join(patterns, ""), "*?"):
		x.warnf("%s takes no patterns under %q; write out the tools' names", x.host.Title, key)
	}
	return config.With(value, patterns, key)
}

// connection returns the keys that say how to reach the server.
func (x exporter) connection(e registry.Entry) gjson.Result {
	if e.Type != registry.Stdio {
		return x.remote(e)
	}
	h := x.host
	value := h.Set(config.Nothing, h.stdioType, h.TypeKey)
	words := make([]any, 0, 1+len(e.Args))
	for _, word := range append([]string{e.Command}, e.Args...) {
		words = append(words, x.text(word))
	}
	if h.commandIsList {
		value = h.Set(value, words, "command")
	} else {
		value = h.Set(h.Set(value, words[0], "command"), words[1:], "args")
	}
	for _, name := range slices.Sorted(maps.Keys(e.Env)) {
		if h.forwardKey != "" && loneVariable(e.Env[name]) == name {
			value, _ = h.Forward(value, []string{name})
		} else {
			value = h.Set(value, config.ValueOf(x.text(e.Env[name])), h.EnvKey, name)
		}
	}
	value = x.environment(value, e)
	if e.Cwd == reference(registry.WorkingFolder) {
		return value // A host starts a server there anyway.
	}
	if e.Cwd != "" && h.cwdKey == "" {
		x.warnf("%s has no key for the working directory, %s", h.Title, e.Cwd)
	}
	return h.Set(value, x.text(e.Cwd), h.cwdKey)
}

// environment adds the keys that shape the program's environment besides "env".
func (x exporter) environment(value gjson.Result, e registry.Entry) gjson.Result {
	h := x.host
	value, _ = h.Forward(value, e.PassEnv)
	for _, name := range e.UnsetEnv {
		if h.editsEnv {
			value = h.Set(value, gjson.Parse("null"), h.EnvKey, name)
		} else if !h.strips(name) {
			x.warnf("%s has no unsetEnv, so the server inherits %s", h.Title, name)
		}
	}
	if e.EnvFile != "" && !h.hasEnvFile {
		x.warnf(`%s has no envFile; write the variables of %s under %q`, h.Title, e.EnvFile, h.EnvKey)
		return value
	}
	return h.Set(value, x.text(e.EnvFile), "envFile")
}

func (x exporter) remote(e registry.Entry) gjson.Result {
	h := x.host
	kind, urlKey := h.HTTPType, h.URLKey
	if e.Type == registry.SSE {
		kind, urlKey = cmp.Or(h.sseType, kind), cmp.Or(h.sseURLKey, urlKey)
		if h.sseType == "" && h.sseURLKey == "" {
			x.warnf("it speaks SSE, which %s may not", h.Title)
		}
	}
	value := h.Set(h.Set(config.Nothing, kind, h.TypeKey), x.text(e.URL), urlKey)
	for _, name := range slices.Sorted(maps.Keys(e.Headers)) {
		text := e.Headers[name]
		token, isBearer := strings.CutPrefix(text, "Bearer ")
		switch {
		case h.TokenKey != "" && strings.EqualFold(name, "Authorization") && isBearer && loneVariable(token) != "":
			value = h.Set(value, loneVariable(token), h.TokenKey)
		case h.headerVariablesKey != "" && loneVariable(text) != "":
			value = h.Set(value, loneVariable(text), h.headerVariablesKey, name)
		default:
			value = h.Set(value, config.ValueOf(x.text(text)), h.HeadersKey, name)
		}
	}
	return value
}

// loneVariable returns the name in a text that is one reference and no more, or "".
func loneVariable(text string) string {
	if found := syntax().reference.FindStringSubmatch(text); found != nil && found[0] == text && found[2] == "" {
		return found[1]
	}
	return ""
}

// text returns a text with its references in the host's syntax.
func (x exporter) text(text string) any {
	const hidden = "\x00{" // It stands for the start of what only looks like a reference, and no config can hold it.
	text = syntax().textWhenUnset.ReplaceAllString(x.withFolders(text), "$${$1}")
	text = strings.ReplaceAll(text, "${literal:", hidden)
	if x.host.expands.editor {
		text = strings.ReplaceAll(text, reference(registry.WorkspaceFolder), hidden+registry.WorkspaceFolder+"}")
	}
	switch translated := x.references(text).(type) {
	case string:
		return strings.ReplaceAll(translated, hidden, "${")
	default:
		return gjson.Parse(strings.ReplaceAll(config.ValueOf(translated).Raw, `\\u0000{`, "${"))
	}
}

// withFolders writes out the folders for which the host has no variable.
func (x exporter) withFolders(text string) string {
	d, _ := CurrentDirs() // Without them, the variables become empty.
	if x.host.Reference == "" && x.host.script == nil {
		text = strings.ReplaceAll(text, reference(homeVariable()), d.home)
	}
	if !x.host.expands.editor {
		text = strings.ReplaceAll(text, reference(registry.WorkspaceFolder), projectTop(d.Work))
	}
	return strings.ReplaceAll(text, reference(registry.WorkingFolder), ".")
}

func (x exporter) references(text string) any {
	h, found := x.host, syntax().reference.FindAllStringSubmatch(text, -1)
	switch {
	case found == nil:
		return text
	case h.script != nil:
		return dshpatch.Script(scriptFor(text, found))
	case h.Reference == "":
		x.warnf("%s does not fill in ${%s} there; write the value in its place", h.Title, found[0][1])
		return text
	}
	for _, ref := range found {
		name, fallback := ref[1], ref[2]
		if fallback != "" && h.Reference == "${%s}" {
			continue // These hosts have defaults too.
		}
		if fallback != "" {
			x.warnf("%s has no default for a variable, so %s must be set", h.Title, name)
		}
		text = strings.Replace(text, ref[0], fmt.Sprintf(h.Reference, name), 1)
	}
	return text
}

// scriptFor returns the JavaScript that joins a text's plain parts and its variables.
func scriptFor(text string, references [][]string) string {
	var parts []string
	for _, ref := range references {
		before, after, _ := strings.Cut(text, ref[0])
		if text = after; before != "" {
			parts = append(parts, config.ValueOf(before).Raw)
		}
		parts = append(parts, fmt.Sprintf("(process.env.%s || %s)", ref[1], config.ValueOf(ref[2]).Raw))
	}
	if text != "" {
		parts = append(parts, config.ValueOf(text).Raw)
	}
	return strings.Join(parts, " + ")
}
