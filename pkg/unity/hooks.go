package unity

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/phrase"
)

// The tools that a lazy [Session] adds.
const (
	SearchTool = "unity_mcp_tools"
	CallTool   = "unity_mcp_call"
)

// hooks returns the two tools of a dormant bridge. Every request of every conversation pays for their text.
func (s *Session) hooks() []bridge.Tool {
	return []bridge.Tool{
		s.hook(s.opts.ActivateTool, "Connect to the Unity Editor and list its enabled tools. Only for Unity work that the user asks for.",
			"tools", "Tool ids to enable too", s.activate),
		s.hook(s.opts.RestoreTool, "When the Unity work is done: disable its tools again, to free context.",
			"keep", "Tool ids to leave enabled", s.restore),
	}
}

// hook returns a tool whose one argument is an optional list of ids.
func (s *Session) hook(name, description, argument, about string, run func(context.Context, []string) (bridge.Result, error)) bridge.Tool {
	return bridge.Tool{
		Definition: fmt.Sprintf(`{"name":%s,"description":%q,"inputSchema":{"type":"object","properties":{%q:{"type":"array","items":{"type":"string"},"description":%q}}}}`,
			wire.Quote(name), description, argument, about),
		Run: func(ctx context.Context, arguments json.RawMessage) (bridge.Result, error) {
			ids, err := s.toolIDs(gjson.ParseBytes(arguments), argument)
			if err != nil {
				return bridge.Result{}, err
			}
			s.turn.Lock()
			defer s.turn.Unlock()
			return run(ctx, ids)
		},
	}
}

// toolIDs reads a list of ids as models write it: also as one string, and with the prefix that they see.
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

func (s *Session) activate(ctx context.Context, wanted []string) (bridge.Result, error) {
	e, err := s.connect(ctx)
	if err != nil {
		return bridge.Result{}, err
	}
	missing := without(wanted, e.enabled())
	s.noteSwitched(missing...) // Beforehand, since a call that fails may have run.
	unknown, err := e.switchTools(ctx, statesOf(missing, true))
	if err != nil {
		return bridge.Result{}, err
	}
	lines := []string{fmt.Sprintf("Unity is active. Enabled: %s.", listed(e.enabled()))}
	if len(wanted) == 0 || len(unknown) > 0 {
		all, _ := e.allTools(ctx) // They are only hints.
		for _, name := range unknown {
			lines = append(lines, fmt.Sprintf("Unknown tool %s%s.", name, phrase.Hint(name, all)))
		}
		if off := without(all, e.enabled()); len(off) > 0 {
			lines = append(lines, fmt.Sprintf("To enable others, call %s with tools from: %s.", s.opts.ActivateTool, listed(off)))
		}
	}
	if s.opts.Lazy {
		lines = append(lines, fmt.Sprintf("Get schemas from %s, and call tools through %s.", SearchTool, CallTool))
	}
	lines = append(lines, fmt.Sprintf("When the Unity work is done, call %s.", s.opts.RestoreTool))
	return bridge.Result{Text: strings.Join(lines, "\n")}, nil
}

func (s *Session) restore(ctx context.Context, keep []string) (bridge.Result, error) {
	if _, active := s.editor(); !active && !s.unrestored {
		return bridge.Result{Text: "The Unity bridge is dormant, so there is nothing to restore."}, nil
	}
	report, err := s.disableAllBut(ctx, slices.Concat([]string{switchTool}, s.opts.Keep, keep))
	if s.unrestored = err != nil; s.unrestored {
		report = fmt.Sprintf("%v\nUnity's tools may still be enabled: call %s again later.", err, s.opts.RestoreTool)
	}
	if !s.opts.StayActive {
		s.stop()
		report += "\nThe bridge is dormant again."
	}
	return bridge.Result{Text: report, IsError: s.unrestored}, nil
}

func (s *Session) disableAllBut(ctx context.Context, keep []string) (report string, err error) {
	e, err := s.connect(ctx)
	if err != nil {
		return "", err
	}
	on := e.enabled()
	disable, keptButOff := without(on, keep), without(keep, on)
	// Switching off a tool that is off changes nothing, and tells whether it exists.
	states := statesOf(slices.Concat(disable, without(keptButOff, []string{switchTool})), false)
	maps.Copy(states, statesOf([]string{switchTool}, true))
	unknown, err := e.switchTools(ctx, states)
	if err != nil {
		return "", err
	}
	kept := append(without(on, append(disable, switchTool)), switchTool)
	s.locked(func() { s.theirs, s.switched = kept, nil })

	report = fmt.Sprintf("Disabled: %s.\nLeft enabled: %s.", listed(disable), listed(kept))
	if off := without(keptButOff, append(unknown, switchTool)); len(off) > 0 {
		report += fmt.Sprintf("\nAlready off, and left so: %s.", listed(off))
	}
	if len(unknown) > 0 {
		report += fmt.Sprintf("\nUnknown: %s.", listed(unknown))
	}
	return report, nil
}

func listed(names []string) string {
	if len(names) == 0 {
		return "none"
	}
	return strings.Join(names, ", ")
}
