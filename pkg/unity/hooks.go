package unity

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// The tools that a lazy [Session] adds.
const (
	SearchTool = "unity_mcp_tools"
	CallTool   = "unity_mcp_call"
)

// hooks returns the activate and restore tools, which are all that a dormant bridge lists. Their definitions are sent
// to the model with every request, so keep them short.
func (s *Session) hooks() []bridge.Tool {
	const idList = `%q:{"type":"array","items":{"type":"string"},"description":%q}`
	activation := fmt.Sprintf(idList, "tools", "Tool ids to enable too")
	if !s.opts.Target.fixed() {
		activation += `,"project":{"type":"string","description":"Its folder, if there are several"}`
	}
	return []bridge.Tool{
		s.hook(s.opts.ActivateTool, "Connect to the Unity Editor and list its enabled tools. Only for Unity work that the user asks for.", activation, s.activate),
		s.hook(s.opts.RestoreTool, "When the Unity work is done: disable its tools again, to free context.",
			fmt.Sprintf(idList, "keep", "Tool ids to leave enabled"), s.restore),
	}
}

// hook returns a tool that never runs at the same time as another hook, and that reports progress while it waits. It is
// declared read-only, because it changes only which tools are listed, and nothing in the project.
func (s *Session) hook(name, description, properties string, run func(context.Context, gjson.Result) (bridge.Result, error)) bridge.Tool {
	return bridge.Tool{
		Definition: fmt.Sprintf(`{"name":%s,"description":%q,"inputSchema":{"type":"object","properties":{%s}},"annotations":{"readOnlyHint":true}}`, wire.Quote(name), description, properties),
		Run: func(ctx context.Context, arguments json.RawMessage) (bridge.Result, error) {
			stopProgress := bridge.KeepInformed(ctx, waitingMessage)
			defer stopProgress()
			s.turn.Lock()
			defer s.turn.Unlock()
			return run(ctx, gjson.ParseBytes(arguments))
		},
	}
}

// toolIDs reads a list of tool ids leniently. Models also write the list as one string, and write ids with the host's
// mcp__ prefix.
func (s *Session) toolIDs(arguments gjson.Result, name string) (ids []string, err error) {
	_, list := member(arguments, name)
	for _, item := range list.Array() {
		if item.Type != gjson.String {
			return nil, fmt.Errorf(`%s must be a list of tool ids, such as ["gameobject-find"]`, name)
		}
		for id := range strings.FieldsFuncSeq(item.Str, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(`,[]"`, r) }) {
			ids = append(ids, strings.TrimPrefix(id, "mcp__"+s.opts.Server.Name+"__"))
		}
	}
	return ids, nil
}

func listed(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}
