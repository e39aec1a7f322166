package hosts

import (
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"
)

// tokenVariable holds an HTTP bridge's token where the config may be shared, and so must not.
const tokenVariable = "MCPKIT_TOKEN"

// A Bridge says how a host reaches one of our programs.
type Bridge struct {
	Program string // such as unitymcp
	Name    string // its key in a host's config, such as unity
	RowID   string // the id of its row in DeepSeek Harness, such as unity-mcp

	// Command is the program to start, with its arguments.
	Command []string
	// Variables are those that the program must see even if the host strips its environment.
	// One that is not set may arrive empty.
	Variables []string

	// URL, in place of Command, is where a running bridge listens, and Token is its bearer token.
	URL, Token string

	CallTimeout time.Duration
}

// A setting is one key of an entry.
type setting struct {
	path  []string
	value any
}

// A script is a value that DeepSeek Harness computes.
type script string

// settings returns the keys that turn old, which is our entry or nothing, into one that reaches b.
// What the user has added to old, or chosen as its timeout, is not among them.
func (p Place) settings(b Bridge, old gjson.Result) []setting {
	h := p.Host
	var settings []setting
	set := func(value any, path ...string) {
		if value != "" {
			settings = append(settings, setting{path, value})
		}
	}
	switch {
	case b.URL != "":
		set(h.httpType, h.typeKey)
		set(b.URL, h.urlKey)
	case h.commandIsList:
		set(h.stdioType, h.typeKey)
		set(b.Command, "command")
	default:
		set(h.stdioType, h.typeKey)
		set(b.Command[0], "command")
		set(b.Command[1:], "args")
	}
	switch {
	case b.Token == "":
	case p.Scope == User:
		set("Bearer "+b.Token, h.headersKey, "Authorization")
	case h == codex:
		set(tokenVariable, "bearer_token_env_var")
	default:
		set("Bearer "+fmt.Sprintf(h.reference, tokenVariable), h.headersKey, "Authorization")
	}
	if h.timeoutKey != "" && b.CallTimeout > 0 && !old.Get(h.timeoutKey).Exists() {
		set(int64(b.CallTimeout/h.timeoutUnit), h.timeoutKey)
	}
	if old.Get("enabled").Type == gjson.False {
		set(true, "enabled")
	}
	if old.Get("disabled").Type == gjson.True {
		set(false, "disabled")
	}
	return append(settings, h.forward(b.Variables, old)...)
}

// forward returns the keys that make an entry pass the variables on.
func (h *Host) forward(variables []string, entry gjson.Result) []setting {
	missing := h.withheld(variables, entry)
	if h == codex && len(missing) > 0 {
		names, _ := entry.Get("env_vars").Value().([]any)
		for _, name := range missing {
			names = append(names, name)
		}
		return []setting{{[]string{"env_vars"}, names}}
	}
	var settings []setting
	for _, name := range missing {
		switch path := []string{h.envKey, name}; {
		case h == dsh && name == "DSH_HOME":
			settings = append(settings, setting{path, script("dshHomePath()")})
		case h == dsh: // A value that is not a string stops DSH from booting.
			settings = append(settings, setting{path, script("process.env." + name + " ?? ''")})
		case h.reference != "":
			settings = append(settings, setting{path, fmt.Sprintf(h.reference, name)})
		}
	}
	return settings
}

// withheld returns those of the variables that a server with this entry will not see.
func (h *Host) withheld(variables []string, entry gjson.Result) []string {
	env, listed := entry.Get(h.envKey).Map(), texts(entry.Get("env_vars"))
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(variables))), func(name string) bool {
		return !h.strips(name) || env[name].Exists() || h == codex && slices.Contains(listed, name)
	})
}

// commandOf returns the program and arguments of an entry of any host, or nil.
func commandOf(entry gjson.Result) []string {
	command := member(entry, "command")
	if command.IsObject() { // As Zed once wrote it.
		entry, command = command, member(command, "path")
	}
	if command.Type == gjson.Null {
		return nil
	}
	return append(texts(command), texts(member(entry, "args"))...)
}

func urlOf(entry gjson.Result) string { return member(entry, "httpUrl", "url", "serverUrl").Str }

// target is what tells an entry from another of the same name.
func target(entry gjson.Result) string { return urlOf(entry) + strings.Join(commandOf(entry), " ") }

var programs = []string{"mcpman", "unitymcp", "xcodemcp"}

// programOf returns which of our programs an entry starts, even by way of a shell or env, or "".
func programOf(name string, entry gjson.Result) string {
	command := commandOf(entry)
	if len(command) == 0 {
		if slices.Contains(programs, name) {
			return name
		}
		return ""
	}
	words := append([]string{command[0]}, strings.Fields(strings.Join(command, " "))...)
	for i, word := range words {
		base := path.Base(strings.ReplaceAll(strings.ToLower(strings.Trim(word, `"'`)), `\`, "/"))
		base, _, _ = strings.Cut(strings.TrimSuffix(base, ".exe"), "@")
		if slices.Contains(programs, base) && (i == 0 || slices.Contains(words[i:], "serve")) {
			return base
		}
	}
	return ""
}
