package history

import (
	"cmp"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
)

// A ToolUse says how much a tool was used, and what its definition and its results cost.
type ToolUse struct {
	Server   string `json:"server"`
	Tool     string `json:"tool"`
	Calls    int    `json:"calls"`
	Failures int    `json:"failures"`
	// Millis is the median time of its calls.
	Millis int64     `json:"medianMs"`
	Last   time.Time `json:"last,omitzero"`
	// Tokens is the estimated cost of its definition in context. It is 0 if the tool is not offered any more.
	Tokens int `json:"tokens"`
	// ResultBytes is the size of all its results as the server gave them, and ResultTokens is their estimated cost.
	ResultBytes  int64 `json:"resultBytes"`
	ResultTokens int64 `json:"resultTokens"`
	// LargestResultBytes is the size of the largest one.
	LargestResultBytes int `json:"largestResultBytes"`
}

// Usage counts the calls of every tool that was called or is offered now. The tools are in order
// of their servers' names, and the most used tool of a server comes first.
func Usage(calls []Call, offered []bridge.Match) []ToolUse {
	type id struct{ server, tool string }
	uses, times := map[id]ToolUse{}, map[id][]int64{}
	for _, tool := range offered {
		uses[id{tool.Server, tool.Name}] = ToolUse{Tokens: bridge.Tokens(tool)}
	}
	for _, call := range calls {
		key := id{call.Server, call.Tool}
		use := uses[key]
		use.Calls++
		if call.Failed() {
			use.Failures++
		}
		use.Last = call.Time
		use.ResultBytes += int64(call.ResultBytes)
		use.ResultTokens += int64(bridge.TokensIn(call.ResultBytes))
		use.LargestResultBytes = max(use.LargestResultBytes, call.ResultBytes)
		uses[key], times[key] = use, append(times[key], call.Millis)
	}
	usage := make([]ToolUse, 0, len(uses))
	for key, use := range uses {
		use.Server, use.Tool, use.Millis = key.server, key.tool, median(times[key])
		usage = append(usage, use)
	}
	slices.SortFunc(usage, func(a, b ToolUse) int {
		return cmp.Or(cmp.Compare(a.Server, b.Server), b.Calls-a.Calls, b.Tokens-a.Tokens, cmp.Compare(a.Tool, b.Tool))
	})
	return usage
}

func median(values []int64) int64 {
	if len(values) == 0 {
		return 0
	}
	slices.Sort(values)
	return values[len(values)/2]
}
