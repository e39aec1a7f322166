package hosts

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/edit"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// Export returns a config of the host that runs the servers itself. Variables stay references, in the host's syntax.
// The warnings say what the host cannot express. The host is one of [Names], or "" for the registry's own shape.
func Export(host string, servers []registry.Server) (text []byte, warnings []string, err error) {
	if host == "" {
		list := gjson.Parse("{}")
		for _, server := range servers {
			list = with(list, gjson.ParseBytes(server.JSON), server.Name)
		}
		text, err = jsonMap.format.apply(nil, []step{{path: []string{other.key}, value: list}})
		return text, nil, err
	}
	h := hostNamed(host)
	if h == nil {
		_, err := Find(host)
		return nil, nil, err
	}
	file := &edit.Change{Path: "the export"}
	p := &Plan{files: []*edit.Change{file}}
	source, err := p.read(Place{Host: h, path: file.Path, named: true})
	if err != nil {
		return nil, nil, err
	}
	editor, err := h.layout.edit(p, source)
	if err != nil {
		return nil, nil, err
	}
	for _, server := range servers {
		x := exporter{host: h, name: server.Name, plan: p}
		if value := x.entry(server); value.Exists() {
			editor.add(server.Name, value)
		}
	}
	if err = editor.save(); file.After == nil {
		p.warnf("there is no server to export")
	}
	return file.After, p.Warnings, err
}

// An exporter turns one entry of the registry into one of a host's.
type exporter struct {
	host *Host
	name string
	plan *Plan // takes the warnings
}

func (x exporter) warnf(format string, args ...any) {
	x.plan.warnf("%s: %s", x.name, fmt.Sprintf(format, args...))
}

// entry returns the host's entry, or nothing if the host cannot run the server as the registry has it.
func (x exporter) entry(server registry.Server) gjson.Result {
	h, e := x.host, server.Entry
	switch {
	case server.Err != nil:
		x.warnf("left out: %v", server.Err)
		return nothing
	case e.Type != registry.Stdio && h.urlKey == "":
		x.warnf("left out, since %s takes no URL", h.Title)
		return nothing
	case !e.Enabled && h.switchKey == "":
		x.warnf("left out, since it is off and an entry of %s has no switch", h.Title)
		return nothing
	}
	value := x.connection(e)
	if !e.Enabled {
		value = with(value, h.switchKey == "disabled", h.switchKey)
	}
	if h.timeoutKey != "" && e.ToolCallTimeout > 0 && e.ToolCallTimeout != registry.NewEntry().ToolCallTimeout {
		value = with(value, int64((e.ToolCallTimeout+h.timeoutUnit-1)/h.timeoutUnit), h.timeoutKey)
	}
	if e.ReadOnly {
		x.warnf("%s has no readOnly, so it offers every tool", h.Title)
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
	return with(value, patterns, key)
}

// connection returns the keys that say how to reach the server.
func (x exporter) connection(e registry.Entry) gjson.Result {
	if e.Type != registry.Stdio {
		return x.remote(e)
	}
	h := x.host
	value := h.set(nothing, h.stdioType, h.typeKey)
	words := make([]any, 0, 1+len(e.Args))
	for _, word := range append([]string{e.Command}, e.Args...) {
		words = append(words, x.text(word))
	}
	if h.commandIsList {
		value = h.set(value, words, "command")
	} else {
		value = h.set(h.set(value, words[0], "command"), words[1:], "args")
	}
	for _, name := range slices.Sorted(maps.Keys(e.Env)) {
		if h.forwardKey != "" && loneVariable(e.Env[name]) == name {
			value, _ = h.forward(value, []string{name})
		} else {
			value = h.set(value, valueOf(x.text(e.Env[name])), h.envKey, name)
		}
	}
	if e.Cwd != "" && h.cwdKey == "" {
		x.warnf("%s has no key for the working directory, %s", h.Title, e.Cwd)
	}
	return h.set(value, x.text(e.Cwd), h.cwdKey)
}

func (x exporter) remote(e registry.Entry) gjson.Result {
	h := x.host
	kind, urlKey := h.httpType, h.urlKey
	if e.Type == registry.SSE {
		kind, urlKey = cmp.Or(h.sseType, kind), cmp.Or(h.sseURLKey, urlKey)
		if h.sseType == "" && h.sseURLKey == "" {
			x.warnf("it speaks SSE, which %s may not", h.Title)
		}
	}
	value := h.set(h.set(nothing, kind, h.typeKey), x.text(e.URL), urlKey)
	for _, name := range slices.Sorted(maps.Keys(e.Headers)) {
		text := e.Headers[name]
		token, isBearer := strings.CutPrefix(text, "Bearer ")
		switch {
		case h.tokenKey != "" && strings.EqualFold(name, "Authorization") && isBearer && loneVariable(token) != "":
			value = h.set(value, loneVariable(token), h.tokenKey)
		case h.headerVariablesKey != "" && loneVariable(text) != "":
			value = h.set(value, loneVariable(text), h.headerVariablesKey, name)
		default:
			value = h.set(value, valueOf(x.text(text)), h.headersKey, name)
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
	h, found := x.host, syntax().reference.FindAllStringSubmatch(text, -1)
	switch {
	case found == nil:
		return text
	case h.script != nil:
		return dshpatch.Script(scriptFor(text, found))
	case h.reference == "":
		x.warnf("%s does not fill in ${%s} there; write the value in its place", h.Title, found[0][1])
		return text
	}
	for _, ref := range found {
		name, fallback := ref[1], ref[2]
		if fallback != "" && h.reference == "${%s}" {
			continue // These hosts have defaults too.
		}
		if fallback != "" {
			x.warnf("%s has no default for a variable, so %s must be set", h.Title, name)
		}
		text = strings.Replace(text, ref[0], fmt.Sprintf(h.reference, name), 1)
	}
	return text
}

// scriptFor returns the JavaScript that joins a text's plain parts and its variables.
func scriptFor(text string, references [][]string) string {
	var parts []string
	for _, ref := range references {
		before, after, _ := strings.Cut(text, ref[0])
		if text = after; before != "" {
			parts = append(parts, valueOf(before).Raw)
		}
		parts = append(parts, fmt.Sprintf("(process.env.%s || %s)", ref[1], valueOf(ref[2]).Raw))
	}
	if text != "" {
		parts = append(parts, valueOf(text).Raw)
	}
	return strings.Join(parts, " + ")
}
