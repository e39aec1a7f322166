package hosts

import (
	"os"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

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
		return h.forwardKey == "" && (os.Getenv(name) == "" || name == keychainVariable && !h.canForward())
	})
}

// forward makes an entry pass on the variables that its server needs.
func (le *linkEditor) forward(value gjson.Result, server registry.Server, r *record) gjson.Result {
	names := server.Entry.Variables()
	// A program that inherits our environment must not see more than the host would have shown it.
	if !server.Entry.InheritEnv || server.Entry.Type != registry.Stdio {
		names = append(names, le.host.AmbientVariables()...)
	}
	value, copied := le.copyFromManager(value, names)
	value, added := le.host.forward(value, names)
	added = append(added, copied...)
	r.Forwarded = slices.Compact(slices.Sorted(slices.Values(append(r.Forwarded, added...))))
	return value
}

// copyFromManager gives an entry the values that the user has written for these variables in mcpman's own entry,
// which served the server before. It returns their names too.
func (le *linkEditor) copyFromManager(value gjson.Result, variables []string) (_ gjson.Result, copied []string) {
	i := slices.IndexFunc(le.source.entries, entry.isManager)
	if i < 0 {
		return value, nil
	}
	env := le.host.envOf(le.source.entries[i].value)
	for _, name := range variables {
		if given := at(env, name); given.Exists() && !at(le.host.envOf(value), name).Exists() {
			value, copied = le.host.set(value, given, le.host.envKey, name), append(copied, name)
		}
	}
	return value, copied
}
