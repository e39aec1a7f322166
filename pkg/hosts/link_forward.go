package hosts

import (
	"slices"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/hosts/internal/config"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// forward makes an entry pass on the variables that its server needs.
func (le *linkEditor) forward(value gjson.Result, server registry.Server, r *serverRecord) gjson.Result {
	// The tokens that adopt moved to the store are read from there.
	names := slices.DeleteFunc(server.Entry.Variables(), func(name string) bool { return r.Secrets[name] != "" })
	// A program that inherits our environment must not see more than the host would have shown it.
	if !server.Entry.InheritEnv || server.Entry.Type != registry.Stdio {
		names = append(names, le.host.AmbientVariables()...)
	}
	value, copied := le.copyFromManager(value, names)
	value, added := le.host.Forward(value, names)
	added = append(added, copied...)
	r.Forwarded = slices.Compact(slices.Sorted(slices.Values(append(r.Forwarded, added...))))
	return value
}

// copyFromManager gives an entry the values that the user has written for these variables in mcpman's own entry,
// which served the server before. It returns their names too.
func (le *linkEditor) copyFromManager(value gjson.Result, variables []string) (_ gjson.Result, copied []string) {
	for _, name := range variables {
		if given := le.managerEnv[name]; given.Exists() && !config.At(le.host.EnvOf(value), name).Exists() {
			value, copied = le.host.Set(value, given, le.host.EnvKey, name), append(copied, name)
		}
	}
	return value, copied
}
