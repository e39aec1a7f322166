//go:build e2e

package e2e

import (
	"strings"
	"testing"
)

// Server-everything lists more tools when it is shared, since it is then told that its client can do everything.
func TestSharingServerEverythingRaisesNoAlarm(t *testing.T) {
	t.Parallel()
	for _, pin := range []string{"show", "pin"} {
		t.Run("after "+pin, func(t *testing.T) {
			t.Parallel()
			u := newUser(t)
			u.run("mcpman", "add", "e", "--", "mcp-server-everything")
			u.run("mcpman", pin, "e")
			u.run("mcpman", "edit", "e", "--shared")
			defer u.run("mcpman", "stop")
			contains(t, u.call("e", "get-sum", "a=1", "b=2"), "is 3")
			for _, command := range [][]string{{"list"}, {"doctor", "e"}, {"edit", "e", "--description", "All of it"}} {
				if out := u.run(append([]string{"mcpman"}, command...)...); strings.Contains(out, "have changed") {
					t.Errorf("%s printed:\n%s", command[0], out)
				}
			}
		})
	}
}
