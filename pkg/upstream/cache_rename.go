package upstream

import (
	"os"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
)

// CopyCache gives one [Config.CacheKey] the lists that are cached under another, for a server that has been renamed.
// If that fails, the server's tools are unknown until it is next started.
func CopyCache(fromKey, toKey string) {
	if lists, err := os.ReadFile(cachePath(fromKey)); err == nil {
		_ = userfile.WritePrivate(cachePath(toKey), lists)
	}
}
