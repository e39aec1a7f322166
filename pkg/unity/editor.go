package unity

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// upstream completes a config with the target's endpoint and with what the plugin's server needs.
func (t Target) upstream(config bridge.ServerConfig) bridge.ServerConfig {
	config.Endpoint = func(context.Context) (upstream.Endpoint, error) {
		a, err := t.locate()
		return t.endpointAt(a), err
	}
	config.EditTool = editTool
	config.Hints.CallTimeout = cmp.Or(config.Hints.CallTimeout, "raise --tool-call-timeout-ms")
	config.Recovery, config.NeedsArguments = upstream.RetryKeepingTools, true
	config.Stateless = true         // What the agent works on is in the Editor, and outlasts the server.
	config.DistrustEmptyList = true // It is how the server answers during a domain reload.
	// The server announces the first switch of a batch, and perhaps not the last.
	config.ResyncAfterTools = append([]string{switchTool}, config.ResyncAfterTools...)
	return config
}

func (t Target) endpointAt(a address) upstream.Endpoint {
	switch {
	case len(t.Command) > 0:
		return upstream.Endpoint{Command: t.Command[0], Args: t.Command[1:], Env: t.Env, Dir: t.Dir}
	case a.mcp == nil:
		return upstream.Endpoint{}
	}
	return upstream.Endpoint{URL: a.mcp.String(), Headers: a.headers}
}

// An editor controls the Unity Editor behind a mounted server, through the plugin's management tools. Those tools can
// be called even while they are disabled.
type editor struct {
	view   *bridge.View
	server *upstream.Server
}

// dial returns an editor on a bridge of its own, which the caller closes.
func (t Target) dial() editor {
	b := bridge.New(bridge.Options{})
	return editor{b.NewView(bridge.ViewOptions{}), b.Mount(t.upstream(bridge.ServerConfig{Config: upstream.Config{Name: "unity", CallTimeout: probeTimeout}}))}
}

type ownCallKey struct{}

// isOwnCall reports whether we made a call ourselves to manage the Editor, as opposed to passing it on for a host.
func isOwnCall(ctx context.Context) bool { return ctx.Value(ownCallKey{}) != nil }

func (e editor) call(ctx context.Context, tool string, arguments json.RawMessage) (json.RawMessage, error) {
	ctx = context.WithValue(ctx, ownCallKey{}, true)
	return e.view.Call(ctx, e.server.Config().Name, tool, arguments, bridge.CallOptions{Unlisted: true})
}

// sync connects if need be, and returns once the list of enabled tools is known and fresh.
func (e editor) sync(ctx context.Context) error {
	if err := e.server.Refresh(ctx); err != nil {
		return err
	}
	if _, known := e.server.Tools(); known {
		return nil
	}
	// An empty list means either that every tool is off or that no Editor is connected. Call a tool to find out which.
	if _, err := e.allTools(ctx); err != nil {
		return err
	}
	return e.server.Refresh(ctx)
}

// enabled returns the tools that are on in the Editor, including those that the limits withhold.
func (e editor) enabled() []string { return namesOf(e.server.AllTools()) }

// offered returns the enabled tools that hosts may use.
func (e editor) offered() []string {
	tools, _ := e.server.Tools()
	return namesOf(tools)
}

func namesOf(tools []upstream.Tool) []string {
	names := make([]string, len(tools))
	for i, tool := range tools {
		names[i] = tool.Name
	}
	return names
}

// allTools returns the ids of enabled and disabled tools alike, or none if the plugin is too old to tell.
func (e editor) allTools(ctx context.Context) (ids []string, err error) {
	ctx, cancel := context.WithTimeoutCause(ctx, probeTimeout, errNoEditor)
	defer cancel()
	for _, tool := range []string{listTool, oldListTool} {
		result, err := e.call(ctx, tool, nil)
		if _, refused := errors.AsType[*wire.Error](err); err != nil && !refused {
			return nil, err
		} else if editorLost(result) {
			return nil, errNoEditor
		}
		for _, id := range payload(result).Get("#.name").Array() {
			ids = append(ids, id.Str)
		}
		if len(ids) > 0 {
			break
		}
	}
	slices.Sort(ids)
	return ids, nil
}

// switchTools sets the tools' states, and returns the names that the Editor does not know.
func (e editor) switchTools(ctx context.Context, states map[string]bool) (unknown []string, err error) {
	if len(states) == 0 {
		return nil, nil // The tool refuses an empty list.
	}
	names := slices.Sorted(maps.Keys(states))
	var tools []map[string]any
	for _, name := range names {
		tools = append(tools, map[string]any{"Name": name, "Enabled": states[name]})
	}
	result, err := e.call(ctx, switchTool, wire.Marshal(map[string]any{"tools": tools}))
	if err != nil {
		return nil, err
	}
	if isError(result) {
		if text := resultText(result); !strings.Contains(text, "not found") {
			return nil, errors.New(text)
		}
		return nil, fmt.Errorf("this plugin has no %s, so tools cannot be switched; upgrade it to 0.60.0 or newer", switchTool)
	}
	success := payload(result).Get("Success").Map()
	return slices.DeleteFunc(names, func(name string) bool { return success[name].Type != gjson.False }), nil
}

// payload returns what a tool's method returned.
func payload(result json.RawMessage) gjson.Result {
	if structured := gjson.GetBytes(result, "structuredContent.result"); structured.Exists() {
		return structured
	}
	return gjson.Get(resultText(result), "result")
}

// statesOf gives each of the names one state.
func statesOf(names []string, enabled bool) map[string]bool {
	states := map[string]bool{}
	for _, name := range names {
		states[name] = enabled
	}
	return states
}

// without returns the names that are not among the others. The Editor ignores letter case, and so does this.
func without(names, others []string) []string {
	excluded := map[string]bool{}
	for _, other := range others {
		excluded[strings.ToLower(other)] = true
	}
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return excluded[strings.ToLower(name)] })
}

// among returns the names that are among the others.
func among(names, others []string) []string { return without(names, without(names, others)) }

func union(names, others []string) []string { return slices.Concat(names, without(others, names)) }
