package bridge

import (
	"crypto/sha256"
	"fmt"
	"strings"
	"unicode/utf16"
)

// A Namer makes the public name of a server's tool or prompt.
type Namer func(server, tool string) string

// FullName gives mcp__SERVER__TOOL exactly as DeepSeek Harness would, for clients that add no prefix.
func FullName(server, tool string) string { return clean("mcp__"+server+"__"+tool, server, tool, 64) }

// shortLimit leaves room in 64 characters for a host's own prefix, such as mcp__mcpman__.
const shortLimit = 51

// ShortName gives SERVER__TOOL, for hosts that add their own prefix.
func ShortName(server, tool string) string { return clean(server+"__"+tool, server, tool, shortLimit) }

// BareName is [ShortName] without the server, for a bridge that has only one.
func BareName(server, tool string) string { return clean(tool, server, tool, shortLimit) }

// RawName leaves the name untouched.
func RawName(_, tool string) string { return tool }

// clean replaces each character that model APIs refuse with one underscore for each of its UTF-16 units, as DeepSeek Harness
// does. A name that was changed or shortened ends in a hash, so that it stays unique.
func clean(name, server, tool string, limit int) string {
	if len(name) <= limit && !strings.ContainsFunc(name, isRefusedInName) {
		return name
	}
	var cleaned strings.Builder
	for _, r := range name {
		if isRefusedInName(r) {
			cleaned.WriteString("__"[:utf16.RuneLen(r)])
		} else {
			cleaned.WriteRune(r)
		}
	}
	sum := sha256.Sum256([]byte(server + "\x00" + tool))
	suffix := fmt.Sprintf("_%x", sum[:6])
	return cleaned.String()[:min(cleaned.Len(), limit-len(suffix))] + suffix
}

func isRefusedInName(r rune) bool {
	allowed := 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '-' || r == '_'
	return !allowed
}
