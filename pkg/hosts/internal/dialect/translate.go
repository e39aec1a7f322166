package dialect

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// A translator turns one entry of any host into one of the registry's. Hosts borrow each other's
// keys, so it takes them all from everyone.
type translator struct {
	*Source
	dialect *Host // never nil
	name    string
	// inPlace says that the host keeps an entry for the server, and in it the rules, timeouts and switches.
	inPlace      bool
	isRemote     bool
	out          map[string]any
	env, headers map[string]string
	// ownEnv is the entry's "env" as it is written, and inEnv says that a value of "env" or "headers" is being translated.
	ownEnv map[string]gjson.Result
	inEnv  bool
	// passEnv and unsetEnv are the registry's keys of those names.
	passEnv, unsetEnv []string
	// A loss is something that was not carried over, and a note anything else that the user should know.
	losses, notes []string
}

// Translate turns an entry into a server of the registry with the given name. Losses say what could not be carried over.
// With inPlace, the host is to keep an entry for the server, and in it the rules, timeouts and switches.
func (s *Source) Translate(e Entry, name string, inPlace bool) (server registry.Server, losses, notes []string) {
	if !e.Value.IsObject() {
		return registry.ParseServer(name, []byte("null")), nil, nil
	}
	t := translator{
		Source: s, dialect: cmp.Or(s.Dialect, Other), name: name, inPlace: inPlace, isRemote: config.URLOf(e.Value) != "", losses: slices.Clone(e.Losses),
		out: map[string]any{}, env: map[string]string{}, headers: map[string]string{},
		ownEnv: config.Member(config.ConnectionOf(e.Value), "env", "environment").Map(),
	}
	t.object(e.Value)
	if inPlace {
		t.out["toolCallTimeoutMs"], t.out["inheritEnv"] = 0, !t.isRemote
	} else {
		t.outsideEntry(e)
	}
	t.out["env"], t.out["headers"], t.out["passEnv"], t.out["unsetEnv"] = t.env, t.headers, t.passEnv, t.unsetEnv
	if server = registry.ParseServer(name, []byte(config.ValueOf(t.out).Raw)); server.Err != nil {
		if !config.IsEntry(e.Value) && t.dialect.hasExtensions {
			server.Err = fmt.Errorf("an extension of %s supplies its command; add that with: mcpman add %s -- COMMAND", t.dialect.Title, name)
		}
		return server, nil, nil
	}
	t.settle(&server.Entry)
	server.JSON = server.Entry.JSON()
	return server, slices.Compact(t.losses), append(slices.Compact(t.notes), server.Warnings...)
}

func (t *translator) object(entry gjson.Result) {
	for key, value := range entry.ForEach {
		switch {
		case value.Type == gjson.Null:
		case t.inPlace && !isEmpty(value) && !t.dialect.reads(key.Str):
			t.lossf("%s is not known to read %q, and mcpman would", t.dialect.Title, key.Str)
		case !t.connectionKey(key.Str, value):
			t.otherKey(key.Str, value)
		}
	}
}

// connectionKey reads a key that says what the server is or how to reach it, and reports whether it was one.
func (t *translator) connectionKey(key string, value gjson.Result) bool {
	switch config.Canonical(key) {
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
		if t.dialect.editsEnv {
			t.editEnv(value)
		}
	case "envfile":
		t.out["envFile"] = t.text(key, value)
	case "envvars": // Codex passes these on by name.
		for _, variable := range value.Array() {
			if variable.IsObject() {
				if source := variable.Get("source").Str; source != "" && source != "local" {
					t.lossf("%q takes a variable from another machine", key)
				}
				variable = variable.Get("name")
			}
			t.passOn(variable.Str)
		}
	case "cwd":
		if source, _ := dshpatch.ScriptOf(value); strings.TrimSpace(source) != "process.cwd()" { // A server starts there anyway.
			t.out["cwd"] = t.text(key, value)
		}
	case "httpurl":
		t.out["type"], t.out["url"] = registry.HTTP, t.text("url", value)
	case "url", "serverurl", "baseurl":
		if _, set := t.out["url"]; !set {
			t.out["url"] = t.text("url", value)
			if key == t.dialect.sseURLKey && t.out["type"] == nil {
				t.out["type"] = registry.SSE
			}
		}
	case "headers", "httpheaders":
		t.texts(key, value, t.headers, t.text)
	case "envhttpheaders":
		t.texts(key, value, t.headers, func(header string, variable gjson.Result) string {
			if t.inPlace && os.Getenv(variable.Str) == "" {
				t.lossf("%s leaves out the header %s while %s is not set, which mcpman cannot do", t.dialect.Title, header, variable.Str)
			}
			return reference(variable.Str)
		})
	case "bearertokenenvvar":
		t.headers["Authorization"] = "Bearer " + reference(value.Str)
	case "bearertoken":
		t.headers["Authorization"] = "Bearer " + registry.Escape(value.Str)
	case "type", "transport", "transporttype":
		t.transport(value)
	case "startuptimeoutsec":
		t.startupTimeout(value.Float() * 1000)
	case "startuptimeoutms":
		t.startupTimeout(value.Float())
	case "description":
		t.copy(key, value)
	default:
		return false
	}
	return true
}

// passOn gives the server a variable that the host passes by name, if it is set.
func (t *translator) passOn(name string) {
	switch _, isOwn := t.ownEnv[name]; {
	case isOwn:
	case t.inPlace:
		t.passEnv = append(t.passEnv, name)
	default:
		t.env[name] = reference(name)
	}
}

// editEnv does what VS Code does with "env": null removes an inherited variable, and PATH is added to the inherited one.
func (t *translator) editEnv(env gjson.Result) {
	for name, value := range env.ForEach {
		switch {
		case value.Type == gjson.Null:
			t.unsetEnv = append(t.unsetEnv, name.Str)
		case strings.EqualFold(name.Str, "PATH"):
			t.env[name.Str] = reference(name.Str) + string(filepath.ListSeparator) + t.env[name.Str]
		}
	}
}

func (t *translator) command(key string, value gjson.Result) {
	switch words := value.Array(); {
	case value.IsObject() && !config.IsScript(value): // As Zed once wrote it.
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
		arg := t.text(fmt.Sprint("arg", len(args)+1), word)
		if t.dialect.editsEnv && (arg == "~" || strings.HasPrefix(arg, "~/") || strings.HasPrefix(arg, `~\`)) {
			arg = reference(homeVariable()) + arg[1:]
		}
		args = append(args, arg)
	}
	t.out["args"] = args
}

func (t *translator) texts(key string, object gjson.Result, into map[string]string, text func(string, gjson.Result) string) {
	if !object.IsObject() || config.IsScript(object) {
		if object.Raw != "[]" {
			t.lossf(`%q is not a plain object of names and values; write it into the registry by hand`, key)
		}
		return
	}
	t.inEnv = true
	for name, value := range object.ForEach {
		if value.Type != gjson.Null {
			into[name.Str] = text(name.Str, value)
		}
	}
	t.inEnv = false
}

// copy leaves it to the registry to read and check the value.
func (t *translator) copy(key string, value gjson.Result) {
	if config.HoldsScript(value) {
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

// settle drops what the entry's type does not use, and ties a project's server to its folder.
func (t *translator) settle(e *registry.Entry) {
	if e.Type != registry.Stdio {
		if e.Command != "" || len(e.Args) > 0 || len(e.Env) > 0 || e.EnvFile != "" {
			t.lossf(`a server with a URL takes no command or "env"; if it needs a token, put that under "headers"`)
		}
		e.Command, e.Args, e.Env, e.Cwd, e.EnvFile, e.PassEnv, e.UnsetEnv = "", nil, nil, "", "", nil, nil
		return
	}
	if e.URL != "" || len(e.Headers) > 0 {
		t.lossf(`a server with a command takes no "url" or "headers"`)
	}
	e.URL, e.Headers = "", nil
	t.settleEnvFile(e)
	if t.inPlace {
		if t.dialect.usesShell && (strings.ContainsAny(e.Command, shellCharacters+" ") || strings.ContainsAny(strings.Join(e.Args, ""), shellCharacters)) {
			t.lossf("%s runs the command through a shell, which may read it differently", t.dialect.Title)
		}
		isFromHome := strings.HasPrefix(e.Command, "~") || strings.HasPrefix(e.Cwd, "~")
		if h := t.dialect; isFromHome && !h.editsEnv && !h.guessedStrips && !h.usesShell {
			t.lossf("%s does not expand a leading ~, and mcpman would; write the full path", h.Title)
		}
		return // mcpman starts where the server did, with what the server inherited.
	}
	if lacks := e.Lacks(); len(lacks) > 0 {
		t.lossf(`it will lack %s, which servers do not inherit; name each under "env" as ${NAME}, or use mcpman adopt`, strings.Join(lacks, ", "))
	}
	switch {
	case isAnchored(e.Cwd):
	case t.Place.Dir != "":
		e.Cwd = filepath.Join(t.Place.Dir, e.Cwd)
	case t.Place.Host == nil && slices.ContainsFunc(append([]string{e.Command, e.Cwd}, e.Args...), isRelativePath):
		t.notef(`it has a relative path, so it works only where the host starts in its project; to fix the folder, set "cwd"`)
	}
}

// shellCharacters may be special to a shell even in an argument that a host has quoted.
const shellCharacters = "$`~*"

// isAnchored reports whether a path leads to the same place from every folder.
func isAnchored(path string) bool {
	return filepath.IsAbs(path) || strings.IndexAny(path, `~$/\`) == 0 || strings.Contains(path, ":")
}

func isRelativePath(word string) bool {
	return strings.HasPrefix(word, "./") || strings.HasPrefix(word, "../") ||
		filepath.IsLocal(word) && strings.Contains(word, "/") && !strings.ContainsAny(word, ":@$~=") && filepath.Ext(word) != ""
}

// lose notes what was not carried over. The advice on mending that is left out in place, where the server then stays as it is.
func (t *translator) lose(cause, advice string) {
	if !t.inPlace {
		cause += "; " + advice
	}
	t.losses = append(t.losses, cause)
}

func (t *translator) lossf(format string, args ...any) {
	t.losses = append(t.losses, fmt.Sprintf(format, args...))
}

func (t *translator) notef(format string, args ...any) {
	t.notes = append(t.notes, fmt.Sprintf(format, args...))
}
