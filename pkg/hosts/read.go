package hosts

import (
	"github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// ReadPlace reads the servers in a host's config.
func ReadPlace(place Place) (*Source, error) {
	p, d, err := newReader()
	if err != nil {
		return nil, err
	}
	return p.reader().ReadPlace(d, place)
}

// ReadFile reads the servers in a file of any host, whatever its name.
func ReadFile(path string) (*Source, error) {
	p, d, err := newReader()
	if err != nil {
		return nil, err
	}
	return p.reader().ReadFile(d, path)
}

// ReadSnippet reads the servers in a text as a README prints it, in any host's shape.
// An entry that stands alone gets the given name or, if that is empty, its own "name".
func ReadSnippet(text []byte, name string) (*Source, error) { return dialect.ReadSnippet(text, name) }

// Export returns a config of the host that runs the servers itself, and warnings of what the host cannot express.
// The host is one of [Names], or "" for the registry's own shape.
func Export(host string, servers []registry.Server) (text []byte, warnings []string, err error) {
	return dialect.Export(host, servers)
}
