package web

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/secret"
)

// replacePlaceholders puts a variable in place of each of a README's placeholders, such as <YOUR_TOKEN>,
// and returns the names of those variables. The page then asks for their values.
func replacePlaceholders(server registry.Server) (_ registry.Server, names []string) {
	store, _ := secret.Load() // With a broken store, setting the secret fails and says why.
	for server.Err == nil {
		found, ok := errors.AsType[*registry.PlaceholderError](server.CheckValues(registry.Entry{}))
		if !ok {
			break
		}
		// The variable must be a new one. Otherwise this server would be given a token that was stored for another.
		prefix := strings.ToUpper(strings.ReplaceAll(server.Name, "-", "_")) + "_"
		base := strings.TrimLeft(prefix+strings.TrimPrefix(found.Variable, prefix), "0123456789")
		name := base
		for n := 2; store.Has(name) || slices.Contains(names, name); n++ {
			name = fmt.Sprint(base, "_", n)
		}
		entry, replaced := withVariable(server.Entry, found, name)
		if !replaced {
			break // Saving refuses the placeholder that is left.
		}
		server, names = server.WithEntry(entry), append(names, name)
	}
	return server, names
}

// withVariable returns the entry with a reference to the variable in place of the placeholder that was found.
func withVariable(e registry.Entry, found *registry.PlaceholderError, name string) (_ registry.Entry, replaced bool) {
	replace := func(text string) string {
		if replaced || !strings.Contains(text, found.Placeholder) {
			return text
		}
		replaced = true
		return strings.Replace(text, found.Placeholder, "${"+name+"}", 1)
	}
	e.Args, e.Env, e.Headers = slices.Clone(e.Args), maps.Clone(e.Env), maps.Clone(e.Headers)
	key, member, _ := strings.Cut(found.Path, ".")
	switch values := map[string]map[string]string{"env": e.Env, "headers": e.Headers}[key]; {
	case key == "url":
		e.URL = replace(e.URL)
	case key == "args":
		for i, argument := range e.Args {
			e.Args[i] = replace(argument)
		}
	case values[member] != "":
		values[member] = replace(values[member])
	}
	return e, replaced
}
