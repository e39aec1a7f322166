package dialect

import (
	"fmt"
	"os"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/internal/dshpatch"
)

// This file writes the keys of an entry in the shape that its host reads.

// ConnectionPath returns the path to a key that says how to connect, which some hosts keep in an object of its own.
func (h *Host) ConnectionPath(entry gjson.Result, path ...string) []string {
	if h.nestKey == "" || entry.Get("command").Exists() || entry.Get("url").Exists() {
		return path
	}
	return slices.Concat([]string{h.nestKey}, path)
}

// Set gives a value to a key that says how to connect. It does nothing if the host has no such key or value.
func (h *Host) Set(entry gjson.Result, value any, path ...string) gjson.Result {
	if value == "" || path[0] == "" {
		return entry
	}
	return config.With(entry, value, h.ConnectionPath(entry, path...)...)
}

// EnvOf returns the object that holds an entry's environment variables.
func (h *Host) EnvOf(entry gjson.Result) gjson.Result {
	return config.At(entry, h.ConnectionPath(entry, h.EnvKey)...)
}

// WithCommand returns the entry with this program and arguments.
func (h *Host) WithCommand(entry gjson.Result, command []string) gjson.Result {
	if !config.At(entry, h.ConnectionPath(entry, h.TypeKey)...).Exists() {
		entry = h.Set(entry, h.stdioType, h.TypeKey)
	}
	if h.commandIsList {
		return h.Set(entry, command, "command")
	}
	return h.Set(h.Set(entry, command[0], "command"), command[1:], "args")
}

// CanForward reports whether an entry can ask for a variable that the host would strip.
func (h *Host) CanForward() bool { return h.forwardKey != "" || h.script != nil || h.Reference != "" }

// Forward returns the entry with the keys that make the host pass the variables on, and the names that it added.
func (h *Host) Forward(entry gjson.Result, variables []string) (_ gjson.Result, added []string) {
	missing := h.Withheld(variables, entry)
	if len(missing) == 0 || !h.CanForward() {
		return entry, nil
	}
	if h.forwardKey != "" {
		names, _ := config.At(entry, h.forwardKey).Value().([]any)
		for _, name := range missing {
			names = append(names, name)
		}
		return config.With(entry, names, h.forwardKey), missing
	}
	for _, name := range missing {
		if h.script != nil {
			entry = h.Set(entry, dshpatch.Script(h.script(name)), h.EnvKey, name)
		} else {
			entry = h.Set(entry, fmt.Sprintf(h.Reference, name), h.EnvKey, name)
		}
	}
	return entry, missing
}

// WithoutForwarding undoes [Host.Forward].
func (h *Host) WithoutForwarding(entry gjson.Result, added []string) gjson.Result {
	for _, name := range added {
		entry = h.Set(entry, config.Nothing, h.EnvKey, name)
	}
	if h.forwardKey == "" || len(added) == 0 {
		return entry
	}
	names, _ := config.At(entry, h.forwardKey).Value().([]any)
	names = slices.DeleteFunc(names, func(name any) bool { return slices.Contains(added, fmt.Sprint(name)) })
	if len(names) == 0 {
		return config.With(entry, config.Nothing, h.forwardKey)
	}
	return config.With(entry, names, h.forwardKey)
}

// Withheld returns those of the variables that a server with this entry will not see.
func (h *Host) Withheld(variables []string, entry gjson.Result) []string {
	env := h.EnvOf(entry).Map()
	var listed []string
	if h.forwardKey != "" {
		listed = config.Texts(config.At(entry, h.forwardKey))
	}
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(variables))), func(name string) bool {
		return !h.strips(name) || env[name].Exists() || slices.Contains(listed, name)
	})
}

// connectionKeys say what a server is and how to reach it. The other keys of an entry are the host's own:
// its rules, timeouts and switches.
var connectionKeys = []string{
	"type", "transport", "transporttype", "command", "path", "args", "env", "environment", "cwd", "envfile",
	"url", "httpurl", "serverurl", "baseurl", "headers", "httpheaders", "envhttpheaders", "bearertoken", "bearertokenenvvar", "oauth",
}

func isConnectionKey(key string) bool { return slices.Contains(connectionKeys, config.Canonical(key)) }

// WithConnectionOf returns an entry with the host's own keys of one, and the command or URL of another.
func (h *Host) WithConnectionOf(own, connection gjson.Result) gjson.Result {
	value := own
	for key := range own.ForEach {
		if isConnectionKey(key.Str) {
			value = config.With(value, config.At(connection, key.Str), key.Str)
		}
	}
	for key, child := range connection.ForEach {
		if isConnectionKey(key.Str) || key.Str == h.forwardKey && !config.At(own, key.Str).Exists() {
			value = config.With(value, child, key.Str)
		}
	}
	return value
}

// networkVariables tell a program how to reach the network.
var networkVariables = []string{
	"HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY", "https_proxy", "http_proxy", "all_proxy", "no_proxy",
	"NODE_EXTRA_CA_CERTS", "SSL_CERT_FILE", "SSL_CERT_DIR", "REQUESTS_CA_BUNDLE",
}

// keychainVariable leads to the keychain on Linux.
const keychainVariable = "DBUS_SESSION_BUS_ADDRESS"

// AmbientVariables returns the variables that mcpman needs for proxies, private certificate authorities and the keychain.
// Where the host would pass an unset one as empty, only those that are set are among them.
func (h *Host) AmbientVariables() []string {
	names := append(slices.Clone(networkVariables), keychainVariable)
	return slices.DeleteFunc(names, func(name string) bool {
		return h.forwardKey == "" && (os.Getenv(name) == "" || name == keychainVariable && !h.CanForward())
	})
}
