package registry_test

import (
	"slices"
	"testing"

	"github.com/mcpkit/mcpkit/pkg/registry"
)

func TestAPatchTakesAnyNameAsItIs(t *testing.T) {
	s := server(t, `{"Command":"c","env":{"a.b":"1","7":"2","path":"3","x*":"4"}}`)
	got := s.Patch([]byte(`{"command":"d","env":{"a.b":null,"7":"5","8":"6","PATH":"7","x*":null,"#|@:\\é":"8"}}`))
	if want := `{"Command":"d","env":{"7":"5","path":"3","8":"6","PATH":"7","#|@:\\é":"8"}}`; got.Err != nil || string(got.JSON) != want {
		t.Errorf("got %s, %v", got.JSON, got.Err)
	}
}

func TestNoHostsIsNotEveryHost(t *testing.T) {
	for text, want := range map[string][]string{
		`{"command":"c"}`: nil, `{"command":"c","hosts":[]}`: {}, `{"command":"c","hosts":"dsh, codex"}`: {"dsh", "codex"},
	} {
		got := server(t, string(server(t, text).Entry.JSON())).Entry.Hosts
		if !slices.Equal(got, want) || (got == nil) != (want == nil) {
			t.Errorf("%s: got %#v", text, got)
		}
	}
}

func TestAReplacementKeepsTheRestrictionsThatItDoesNotMention(t *testing.T) {
	old := server(t, `{"command":"c","hosts":[],"readOnly":true,"excludeTools":["a"]}`).Entry
	got, kept := server(t, `{"command":"d","readOnly":false}`).WithRestrictionsOf(old)
	if loosened := registry.Loosened(old, got.Entry); !slices.Equal(kept, []string{"hosts", "excludeTools"}) || !slices.Equal(loosened, []string{"readOnly"}) {
		t.Errorf("kept %v and loosened %v", kept, loosened)
	}
}

func TestEachLooserMatchLeavesOutMore(t *testing.T) {
	base := server(t, `{"command":"c","env":{"A":"1"}}`).Entry
	for text, want := range map[string][3]bool{
		`{"type":"stdio","command":"c","args":[],"env":{"A":"1"},"readOnly":true}`: {true, true, true},
		`{"command":"c","env":{"A":"1"},"cwd":"/"}`:                                {false, true, true},
		`{"command":"c"}`:                 {false, false, true},
		`{"command":"d","env":{"A":"1"}}`: {false, false, false},
	} {
		e := server(t, text).Entry
		if got := [3]bool{e.Connection() == base.Connection(), e.Invocation() == base.Invocation(), e.Destination() == base.Destination()}; got != want {
			t.Errorf("%s: got %v", text, got)
		}
	}
}
