package manager

import (
	"testing"
	"time"

	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

func TestAFailureCountsUntilItsCauseIsGone(t *testing.T) {
	m := openWith(t, "")
	then := time.Now()
	failed := upstream.Status{State: upstream.Failed, Error: "refused", LastErrorAt: then, WaitsForUse: true}
	gaveUp := upstream.Status{State: upstream.Failed, Error: "refused", LastErrorAt: then}
	crashed := upstream.Status{State: upstream.Idle, Crashed: true, LastError: "killed", LastErrorAt: then, WaitsForUse: true}
	earlier := upstream.Status{State: upstream.Connected, LastConnectedAt: then.Add(-time.Second)}
	later := upstream.Status{State: upstream.Connected, LastConnectedAt: then.Add(time.Second)}
	for _, c := range []struct {
		server  string
		bridges []fleet.Instance
		want    string
	}{
		{"killed", []fleet.Instance{{Status: crashed}}, "failed killed"},
		{"failed last", []fleet.Instance{{Status: earlier}, {Status: failed}}, "failed refused"},
		{"healed", []fleet.Instance{{Status: failed}, {Status: later}}, "connected "},
		{"healed", []fleet.Instance{{Status: failed}}, "idle "}, // The bridge that connected has ended.
		{"one host has no tools", []fleet.Instance{{Status: later}, {Status: gaveUp}}, "failed refused"},
		{"one host lacks a variable", []fleet.Instance{{Status: later}, {Status: failed, Unset: []string{"A"}}}, "failed refused"},
	} {
		health := m.healthOf(ServerInfo{Name: c.server, Enabled: true, Bridges: c.bridges})
		if got := string(health.State) + " " + health.Cause; got != c.want {
			t.Errorf("%s: got %q, want %q", c.server, got, c.want)
		}
	}
}
