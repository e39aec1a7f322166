//go:build linux || darwin

package sandbox

import (
	"strings"
	"testing"
)

// This checks the profile's text alone. Whether macOS enforces it is checked there, at each start.
func TestTheMacProfileHasEachExceptionAfterItsRule(t *testing.T) {
	l := layout{
		rules: map[string]access{
			"/Users/me": writable, "/Users/me/.mcpkit": hidden, "/Users/me/.mcpkit/sandbox/a": writable, `/Users/me/a") (allow default`: readable,
		},
		links: []link{{"/tmp", "private/tmp"}},
	}
	rest := l.profile([]string{"8080"})
	if strings.Contains(rest, "*:*") || !strings.Contains(l.profile(nil), `(remote ip "*:*")`) {
		t.Error("the network does not follow the policy")
	}
	for _, want := range []string{
		"(deny default)", `(allow network-outbound (remote ip "localhost:8080"))`,
		`network-outbound (subpath "/Users/me"))`,
		`(deny file-read* file-write* network-bind network-outbound (subpath "/Users/me/.mcpkit"))`,
		`network-outbound (subpath "/Users/me/.mcpkit/sandbox/a"))`,
		`(deny file-write* (subpath "/Users/me/a\") (allow default"))`,
		`(allow file-read-metadata (literal "/tmp"))`,
	} {
		var found bool
		if _, rest, found = strings.Cut(rest, want); !found {
			t.Fatalf("%s is missing or out of order in:\n%s", want, l.profile([]string{"8080"}))
		}
	}
}
