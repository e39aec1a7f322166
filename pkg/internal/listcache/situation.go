package listcache

import (
	"crypto/sha256"
	"fmt"
	"slices"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A Situation is what a server's answers can depend on, beside the settings of its connection.
type Situation struct {
	// Folder is where the server's process runs. It is empty for a URL.
	Folder string `json:"folder,omitempty"`
	// HostFolder is where the host works. It counts only for a server that asks the host for its roots.
	HostFolder string `json:"hostFolder,omitempty"`
	// Program changes when the server's program is upgraded or replaced.
	Program string `json:"program,omitempty"`
	// Values is a digest of the variables and secrets that are filled into the settings.
	Values string `json:"values,omitempty"`
	// Shared says that the server is reached through a process which serves several hosts.
	Shared bool `json:"shared,omitempty"`

	// Client is the name that the server is told, if that is the host's own.
	Client string `json:"client,omitempty"`
	// Capabilities are those that the server is told of, as [CapabilityNames] gives them.
	Capabilities []string `json:"capabilities,omitempty"`
}

// CapabilityNames returns a client's capabilities as sorted names, such as "elicitation" and "elicitation.url".
func CapabilityNames(capabilities wire.Object) (names []string) {
	for name, details := range capabilities.All() {
		names = append(names, name)
		for detail := range wire.Split(details).All() {
			names = append(names, name+"."+detail)
		}
	}
	slices.Sort(names)
	return names
}

// relevantTo returns the situation without what a server with this history cannot know.
func (s Situation) relevantTo(history History) Situation {
	if !history.AsksForRoots || !s.Shared && !slices.Contains(s.Capabilities, "roots") {
		s.HostFolder = ""
	}
	return s
}

// Digest returns a short name for a text, which may hold secrets.
func Digest(text []byte) string {
	sum := sha256.Sum256(text)
	return fmt.Sprintf("%x", sum[:16])
}
