package hosts

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A translator turns one entry of any host into one of the registry's. Hosts borrow each other's
// keys, so it takes them all from everyone.
type translator struct {
	*Source
	name         string
	out          map[string]any
	env, headers map[string]string
	// A loss is something that was not carried over, and a note anything else that the user should know.
	losses, notes []string
}

func (s *Source) translate(e entry, name string) (server registry.Server, losses, notes []string) {
	if !e.value.IsObject() {
		return registry.ParseServer(name, []byte("null")), nil, nil
	}
	t := translator{
		Source: s, name: name, losses: slices.Clone(e.losses),
		out: map[string]any{}, env: map[string]string{}, headers: map[string]string{},
	}
	t.object(e.value)
	if e.off {
		t.out["enabled"] = false
	}
	t.out["env"], t.out["headers"] = t.env, t.headers
	if server = registry.ParseServer(name, marshal(t.out)); server.Err != nil {
		if !isEntry(e.value) && s.dialect == zed {
			server.Err = fmt.Errorf("a Zed extension supplies its command; add that with: mcpman add %s -- COMMAND", name)
		}
		return server, nil, nil
	}
	t.settle(&server.Entry)
	server.JSON = server.Entry.JSON()
	return server, slices.Compact(t.losses), append(slices.Compact(t.notes), server.Warnings...)
}

func (t *translator) object(entry gjson.Result) {
	for key, value := range entry.ForEach {
		if value.Type != gjson.Null {
			t.key(key.Str, value)
		}
	}
}

func (t *translator) key(key string, value gjson.Result) {
	switch strings.ReplaceAll(strings.ToLower(key), "_", "") {
	case "command", "path":
		t.command(key, value)
	case "args":
		if value.IsArray() {
			t.addArgs(value.Array())
		} else {
			t.copy("args", value)
		}
	case "env", "environment":
		t.texts(key, value, t.env, t.text)
	case "envvars": // Codex passes these on by name.
		for _, variable := range value.Array() {
			if variable.IsObject() {
				variable = variable.Get("name")
			}
			if _, set := t.env[variable.Str]; !set {
				t.env[variable.Str] = reference(variable.Str)
			}
		}
	case "cwd":
		t.out["cwd"] = t.text(key, value)
	case "httpurl":
		t.out["type"], t.out["url"] = registry.HTTP, t.text("url", value)
	case "url", "serverurl", "baseurl":
		if _, set := t.out["url"]; !set {
			t.out["url"] = t.text("url", value)
		}
	case "headers", "httpheaders":
		t.texts(key, value, t.headers, t.text)
	case "envhttpheaders":
		t.texts(key, value, t.headers, func(_ string, variable gjson.Result) string { return reference(variable.Str) })
	case "bearertokenenvvar":
		t.headers["Authorization"] = "Bearer " + reference(value.Str)
	case "bearertoken":
		t.headers["Authorization"] = "Bearer " + value.Str
	case "type", "transport", "transporttype":
		t.transport(value)
	case "timeout":
		t.timeout(value)
	case "tooltimeoutsec":
		t.out["toolCallTimeoutMs"] = math.Ceil(value.Float() * 1000)
	case "enabledtools", "includetools", "allowedtools":
		t.filter("includeTools", value)
	case "disabledtools", "excludetools":
		t.filter("excludeTools", value)
	case "tools":
		if value.IsArray() {
			t.filter("includeTools", value)
		} else {
			t.unknown(key, value)
		}
	case "required":
		t.copy("failOnStartupError", value)
	case "enabled", "disabled", "description", "ondemand", "idletimeoutms", "toolcalltimeoutms", "failonstartuperror",
		"reconnect", "resyncaftertools", "resyncintervalms":
		t.copy(strings.ReplaceAll(key, "_", ""), value)
	case "servername", "name", "id", "source", "createdat", "updatedat": // They name the entry, or are the host's bookkeeping.
	case "startuptimeoutsec", "startuptimeoutms":
		t.notef("%q is not needed, since a host never waits for a server behind mcpman", key)
	case "gallery", "version":
		t.notef("%q only says where the entry came from, and is left out", key)
	default:
		t.unknown(key, value)
	}
}

func (t *translator) unknown(key string, value gjson.Result) {
	switch lower := strings.ToLower(key); {
	case slices.Contains([]string{`""`, "[]", "{}", "false"}, value.Raw):
	case strings.IndexAny(key, "_$/#") == 0:
		t.notef("the comment %q is left out", key)
	case lower == "envfile":
		t.lossf(`%q is not read; name each of its variables under "env" as ${NAME}, and run: mcpman secret set NAME`, key)
	case containsAny(key, "OAUTH", "SCOPES") || lower == "auth":
		t.lossf("%q is not carried over; run: mcpman login %s", key, t.name)
	case containsAny(key, "APPROV", "ALLOW", "TRUST", "TOOLS"):
		t.lossf("%q is a rule of the host's; set it there again, for mcpman's tools", key)
	default:
		t.lossf("%q has no counterpart in the registry; check that the server works without it", key)
	}
}

func (t *translator) command(key string, value gjson.Result) {
	switch words := value.Array(); {
	case value.IsObject() && !isScript(value): // As Zed once wrote it.
		t.object(value)
	case value.IsArray() && len(words) > 0:
		t.out["command"] = t.text(key, words[0])
		later, _ := t.out["args"].([]string)
		t.out["args"] = nil
		t.addArgs(words[1:])
		t.out["args"] = append(t.out["args"].([]string), later...)
	case !value.IsArray():
		t.out["command"] = t.text(key, value)
	}
}

func (t *translator) addArgs(words []gjson.Result) {
	args, _ := t.out["args"].([]string)
	for _, word := range words {
		args = append(args, t.text(fmt.Sprint("arg", len(args)+1), word))
	}
	t.out["args"] = args
}

func (t *translator) texts(key string, object gjson.Result, into map[string]string, text func(string, gjson.Result) string) {
	if !object.IsObject() || isScript(object) {
		if object.Raw != "[]" {
			t.lossf(`%q is not a plain object of names and values; write it into the registry by hand`, key)
		}
		return
	}
	for name, value := range object.ForEach {
		if value.Type != gjson.Null {
			into[name.Str] = text(name.Str, value)
		}
	}
}

// copy leaves it to the registry to read and check the value.
func (t *translator) copy(key string, value gjson.Result) {
	if isScript(value) || value.IsObject() && strings.Contains(value.Raw, scriptTag) {
		t.lossf("%q is a !!js expression, which only DSH can compute; write its value into the registry", key)
	} else {
		t.out[key] = value.Value()
	}
}

func (t *translator) transport(value gjson.Result) {
	switch kind := strings.ToLower(value.Str); {
	case value.IsObject():
		t.object(value)
	case kind == "local":
		t.out["type"] = registry.Stdio
	case kind == "remote": // Either kind of HTTP; the registry tells by the address.
	default:
		t.copy("type", value)
	}
}

// timeout reads a key that some hosts count in seconds and others in milliseconds.
func (t *translator) timeout(value gjson.Result) {
	ms := value.Float()
	switch {
	case ms <= 0:
		t.unknown("timeout", value)
		return
	case t.dialect == zed && ms < 10_000: // It once counted milliseconds.
		ms *= 1000
	case t.dialect != gemini && t.dialect != opencode && ms <= 3600:
		t.notef(`"timeout" is taken to be %v seconds`, ms)
		ms *= 1000
	}
	t.out["toolCallTimeoutMs"] = math.Ceil(ms)
}

func (t *translator) filter(key string, value gjson.Result) {
	if key == "includeTools" && value.Raw == "[]" && t.dialect == codex {
		t.out["excludeTools"] = "*" // To Codex an empty list allows nothing; to the registry, everything.
	} else {
		t.copy(key, value)
	}
}

// settle drops what the entry's type does not use, and ties a project's server to its folder.
func (t *translator) settle(e *registry.Entry) {
	if e.Type != registry.Stdio {
		if e.Command != "" || len(e.Args) > 0 || len(e.Env) > 0 {
			t.lossf(`a server with a URL takes no command or "env"; if it needs a token, put that under "headers"`)
		}
		e.Command, e.Args, e.Env, e.Cwd = "", nil, nil, ""
		return
	}
	if e.URL != "" || len(e.Headers) > 0 {
		t.lossf(`a server with a command takes no "url" or "headers"`)
	}
	e.URL, e.Headers = "", nil
	switch placed := filepath.IsAbs(e.Cwd) || strings.IndexAny(e.Cwd, `~$/\`) == 0 || strings.Contains(e.Cwd, ":"); {
	case placed:
	case t.place.dir != "":
		e.Cwd = filepath.Join(t.place.dir, e.Cwd)
	case t.place.Host == nil && slices.ContainsFunc(append([]string{e.Command, e.Cwd}, e.Args...), isRelativePath):
		t.notef(`it has a relative path, so it works only where the host starts in its project; to fix the folder, set "cwd"`)
	}
}

func isRelativePath(word string) bool {
	return strings.HasPrefix(word, "./") || strings.HasPrefix(word, "../") ||
		filepath.IsLocal(word) && strings.Contains(word, "/") && !strings.ContainsAny(word, ":@$~=") && filepath.Ext(word) != ""
}

func (t *translator) lossf(format string, args ...any) {
	t.losses = append(t.losses, fmt.Sprintf(format, args...))
}

func (t *translator) notef(format string, args ...any) {
	t.notes = append(t.notes, fmt.Sprintf(format, args...))
}
