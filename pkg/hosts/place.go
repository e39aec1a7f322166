package hosts

import "github.com/mcpkit/mcpkit/pkg/hosts/internal/dialect"

type (
	// A Host is a program that runs MCP servers for a model.
	Host = dialect.Host
	// A Place is one config of a host.
	Place = dialect.Place
	// A Scope says whom a config serves.
	Scope = dialect.Scope
	// A Source is the servers in one config.
	Source = dialect.Source
)

// The scopes.
const (
	User    = dialect.User
	Project = dialect.Project
	Local   = dialect.Local
)

// ErrNoConfig matches the error for a place that has no file.
var ErrNoConfig = dialect.ErrNoConfig

// Names returns the name of every host.
func Names() []string { return dialect.Names() }

// Find returns the host with this name or title, in any letter case.
func Find(name string) (*Host, error) { return dialect.Find(name) }

// FilePlace returns the place of a config that the user names. The host may be nil.
func FilePlace(h *Host, path string) (Place, error) { return dialect.FilePlace(h, path) }

// SameFile reports whether two paths lead to one file that exists.
func SameFile(a, b string) bool { return dialect.SameFile(a, b) }
