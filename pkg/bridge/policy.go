package bridge

import (
	"encoding/json"

	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A ServerConfig is what [Bridge.Mount] takes: how to supervise a server, and how views present it.
type ServerConfig struct {
	upstream.Config
	Policy Policy
	// Description helps the finder's search, and is shown in its list of servers.
	Description string
	// MaxResultBytes has a larger result saved to a file, and gives the host its start. Zero is no limit.
	MaxResultBytes int
	// SummarizeResult, if set, returns what a model must be told of a tool's result that is saved to a file.
	SummarizeResult func(result json.RawMessage) string
	// RequiredHint is the next step after the error with which [StartRequired] ends the serving.
	RequiredHint string
}

// A Policy says when a server is listed and when it is started. The zero value lists and starts it with the view.
// Whatever the policy, using a server starts it.
type Policy struct {
	List  ListRule
	Start StartRule
}

// A ListRule says when a merged view lists a server. A direct view always does, and a lazy one never.
type ListRule uint8

const (
	// ListAlways lists the server from the start of the view.
	ListAlways ListRule = iota
	// ListAfterCall lists it from its first call until it is idle again. Until then, only the finder reaches it.
	ListAfterCall
)

// A StartRule says when a server that is listed is started.
type StartRule uint8

const (
	// StartWithView starts the server with the view, unless the view is lazy.
	StartWithView StartRule = iota
	// StartOnCall lists it from the cache until it is used, as far as the cache can stand in for it.
	StartOnCall
	// StartRequired starts it with any view, and ends the serving if that start fails.
	StartRequired
)

// PolicyOf returns the policy of the mounted server of this name, or the zero value if there is none.
func (b *Bridge) PolicyOf(name string) Policy {
	if m := b.mount(name); m != nil {
		return m.policy()
	}
	return Policy{}
}

func (m *mount) policy() Policy { return m.config.Load().Policy }
