package hosts

import (
	"fmt"
	"slices"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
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

	// IsPinned, if set, lets [Disconnect] warn of the pins that end with it.
	IsPinned func(registry, server string) bool
}

// bridgeEntry turns old, which is our entry or nothing, into one that reaches b and is switched on.
// What the user has added to old, or chosen as its timeout, stays.
func (p Place) bridgeEntry(b Bridge, old gjson.Result) gjson.Result {
	h, value := p.Host, old
	if b.URL == "" {
		value = h.withCommand(value, b.Command)
	} else {
		value = h.set(h.set(value, h.httpType, h.typeKey), b.URL, h.urlKey)
	}
	switch {
	case b.Token == "":
	case p.Scope != Project:
		value = h.set(value, "Bearer "+b.Token, h.headersKey, "Authorization")
	case h.tokenKey != "":
		value = h.set(value, tokenVariable, h.tokenKey)
	default:
		value = h.set(value, "Bearer "+fmt.Sprintf(h.reference, tokenVariable), h.headersKey, "Authorization")
	}
	if h.timeoutKey != "" && b.CallTimeout > 0 && !at(old, h.timeoutKey).Exists() {
		value = with(value, int64(b.CallTimeout/h.timeoutUnit), h.timeoutKey)
	}
	if old.Get("enabled").Type == gjson.False {
		value = with(value, true, "enabled")
	}
	if old.Get("disabled").Type == gjson.True {
		value = with(value, false, "disabled")
	}
	value, _ = h.forward(value, b.Variables)
	return value
}

// sameTransport reports whether old can be brought up to date key by key.
func sameTransport(old gjson.Result, b Bridge) bool {
	return old.IsObject() && (urlOf(old) == "") == (b.URL == "")
}

// connectionPath returns the path to a key that says how to connect, which some hosts keep in an object of its own.
func (h *Host) connectionPath(entry gjson.Result, path ...string) []string {
	if h.nestKey == "" || entry.Get("command").Exists() || entry.Get("url").Exists() {
		return path
	}
	return slices.Concat([]string{h.nestKey}, path)
}

// set gives a value to a key that says how to connect. It does nothing if the host has no such key or value.
func (h *Host) set(entry gjson.Result, value any, path ...string) gjson.Result {
	if value == "" || path[0] == "" {
		return entry
	}
	return with(entry, value, h.connectionPath(entry, path...)...)
}

func (h *Host) envOf(entry gjson.Result) gjson.Result {
	return at(entry, h.connectionPath(entry, h.envKey)...)
}

// withCommand returns the entry with this program and arguments.
func (h *Host) withCommand(entry gjson.Result, command []string) gjson.Result {
	if !at(entry, h.connectionPath(entry, h.typeKey)...).Exists() {
		entry = h.set(entry, h.stdioType, h.typeKey)
	}
	if h.commandIsList {
		return h.set(entry, command, "command")
	}
	return h.set(h.set(entry, command[0], "command"), command[1:], "args")
}

// canForward reports whether an entry can ask for a variable that the host would strip.
func (h *Host) canForward() bool { return h.forwardKey != "" || h.script != nil || h.reference != "" }

// forward returns the entry with the keys that make the host pass the variables on, and the names that it added.
func (h *Host) forward(entry gjson.Result, variables []string) (_ gjson.Result, added []string) {
	missing := h.withheld(variables, entry)
	if len(missing) == 0 || !h.canForward() {
		return entry, nil
	}
	if h.forwardKey != "" {
		names, _ := at(entry, h.forwardKey).Value().([]any)
		for _, name := range missing {
			names = append(names, name)
		}
		return with(entry, names, h.forwardKey), missing
	}
	for _, name := range missing {
		if h.script != nil {
			entry = h.set(entry, dshpatch.Script(h.script(name)), h.envKey, name)
		} else {
			entry = h.set(entry, fmt.Sprintf(h.reference, name), h.envKey, name)
		}
	}
	return entry, missing
}

// withoutForwarding undoes [Host.forward].
func (h *Host) withoutForwarding(entry gjson.Result, added []string) gjson.Result {
	for _, name := range added {
		entry = h.set(entry, nothing, h.envKey, name)
	}
	if h.forwardKey == "" || len(added) == 0 {
		return entry
	}
	names, _ := at(entry, h.forwardKey).Value().([]any)
	names = slices.DeleteFunc(names, func(name any) bool { return slices.Contains(added, fmt.Sprint(name)) })
	if len(names) == 0 {
		return with(entry, nothing, h.forwardKey)
	}
	return with(entry, names, h.forwardKey)
}

// withheld returns those of the variables that a server with this entry will not see.
func (h *Host) withheld(variables []string, entry gjson.Result) []string {
	env := h.envOf(entry).Map()
	var listed []string
	if h.forwardKey != "" {
		listed = texts(at(entry, h.forwardKey))
	}
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(variables))), func(name string) bool {
		return !h.strips(name) || env[name].Exists() || slices.Contains(listed, name)
	})
}
