package fleet

import (
	"strings"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/upstream"
)

func TestAReloadCallsAServerMuteOnlyIfItHasNotFailed(t *testing.T) {
	servers := map[string]Instance{
		"mute":     {Status: upstream.Status{State: upstream.Connecting}},
		"retrying": {Status: upstream.Status{State: upstream.Connecting, Error: "no licence"}},
	}
	NoteStillStarting([]Report{{Servers: servers}})
	for name, want := range map[string]string{"mute": "has not answered", "retrying": "no licence"} {
		if got := servers[name].Error; !strings.Contains(got, want) {
			t.Errorf("the error of %s is %q, and lacks %q", name, got, want)
		}
	}
}
