package tooldef

import (
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A server may itself be one of our bridges, as when unitymcp is an entry of mcpman. A filter that names one of
// the Editor's tools must then hold however that bridge offers the tool: with a prefix, or through its finder.

// finderPrefixes gives, for each finder tool of unitymcp and xcodemcp, the prefix of the tools that it calls.
var finderPrefixes = map[string]string{
	"unity_mcp_call": "mcp__unity__", "unity_mcp_tools": "mcp__unity__",
	"xcode_mcp_call": "mcp__xcode__", "xcode_mcp_tools": "mcp__xcode__",
}

// withoutPrefix returns TOOL for a name of the form mcp__SERVER__TOOL, and any other name as it is.
func withoutPrefix(name string) string {
	if rest, prefixed := strings.CutPrefix(name, "mcp__"); prefixed {
		if _, tool, found := strings.Cut(rest, "__"); found {
			return tool
		}
	}
	return name
}

// HiddenTarget returns the tool that a call of a finder tool would reach, if the filter hides that tool.
// For any other call it returns "". The params are those of tools/call.
func (f Filter) HiddenTarget(params wire.Object) string {
	if len(f.Include) == 0 && len(f.Exclude) == 0 {
		return ""
	}
	prefix, isFinder := finderPrefixes[params.Text("name")]
	if !isFinder {
		return ""
	}
	target := withoutPrefix(params.Child("arguments").Text("tool"))
	if target == "" || f.Allows(prefix+target) {
		return ""
	}
	return target
}
