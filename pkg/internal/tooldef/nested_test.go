package tooldef

import (
	"testing"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

func TestAFilterLooksThroughAFinder(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		filter       Filter
		params, want string
	}{
		{Filter{Exclude: []string{"assets-*"}}, `{"name":"unity_mcp_call","arguments":{"tool":"assets-delete"}}`, "assets-delete"},
		{Filter{Exclude: []string{"assets-*"}}, `{"name":"unity_mcp_tools","arguments":{"tool":"mcp__game__assets-find"}}`, "assets-find"},
		{Filter{Exclude: []string{"mcp__xcode__XcodeRM"}}, `{"name":"xcode_mcp_call","arguments":{"tool":"XcodeRM"}}`, "XcodeRM"},
		{Filter{Include: []string{"unity_*", "scene-*"}}, `{"name":"unity_mcp_call","arguments":{"tool":"assets-delete"}}`, "assets-delete"},
		{Filter{Include: []string{"unity_*", "scene-*"}}, `{"name":"unity_mcp_call","arguments":{"tool":"scene-save"}}`, ""},
		{Filter{Include: []string{"unity_*"}}, `{"name":"unity_mcp_tools","arguments":{"query":"scene"}}`, ""},
		{Filter{Exclude: []string{"hammer"}}, `{"name":"order","arguments":{"tool":"hammer"}}`, ""},
	} {
		if got := c.filter.HiddenTarget(wire.Split([]byte(c.params))); got != c.want {
			t.Errorf("%v of %s: got %q, want %q", c.filter, c.params, got, c.want)
		}
	}
}
