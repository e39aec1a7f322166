package tooldef

import (
	"strings"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A server may itself be one of our bridges, as when unitymcp is an entry of mcpman. A filter that names one of
// the Editor's tools must then hold however that bridge offers the tool: with a prefix, or through its finder.

// finderServers gives, for each finder tool of unitymcp and xcodemcp, the server whose tools it calls.
var finderServers = map[string]string{
	"unity_mcp_call": "unity", "unity_mcp_tools": "unity",
	"xcode_mcp_call": "xcode", "xcode_mcp_tools": "xcode",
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
	server, isFinder := finderServers[params.Text("name")]
	if !isFinder {
		return ""
	}
	// By default xcodemcp names its tools xcode_TOOL. That form is not matched against the patterns that
	// include tools, because xcode_* is how a user includes only the bridge's own.
	target := strings.TrimPrefix(withoutPrefix(params.Child("arguments").Text("tool")), server+"_")
	if target == "" || f.Allows("mcp__"+server+"__"+target) && !MatchAny(f.Exclude, server+"_"+target) {
		return ""
	}
	return target
}
