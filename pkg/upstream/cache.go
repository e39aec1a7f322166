package upstream

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"

	"github.com/mcpkit/mcpkit/pkg/internal/userfile"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// The cache holds each server's last handshake and tool list, as the server wrote them.
// Whatever goes wrong with it is only a miss.

func cachePath(key string) string {
	if key == "" {
		return ""
	}
	sum := sha256.Sum256([]byte(key))
	path, _ := userfile.StatePath("cache", fmt.Sprintf("%x.json", sum[:16]))
	return path
}

// loadCache needs s.publishing, or a server that is not shared yet.
func (s *Server) loadCache() {
	config := s.config.Load()
	data, _ := os.ReadFile(cachePath(config.CacheKey))
	cached := wire.Split(data)
	var hello Hello
	if !bytes.HasPrefix(cached.Get("tools"), []byte("[")) || json.Unmarshal(cached.Get("hello"), &hello) != nil {
		return
	}
	if s.publish(newCatalog(wire.Elements(cached.Get("tools")), config)) == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.hello = hello
	}
}

func saveCache(key string, hello Hello, definitions []json.RawMessage) {
	path := cachePath(key)
	if path == "" {
		return
	}
	data := wire.Object{}.With("hello", wire.Marshal(hello)).With("tools", wire.Array(definitions)).Bytes()
	if old, _ := os.ReadFile(path); !bytes.Equal(old, data) {
		_ = userfile.Write(path, data, 0o600)
	}
}
