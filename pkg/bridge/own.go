package bridge

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A Tool is one of a view's own. It keeps its name in every naming style.
type Tool struct {
	// Definition is the tool's JSON, as listed.
	Definition string
	// Run is given a JSON object. Its error becomes a result with isError.
	// The context serves [ReportProgress], [Roots] and [HostID].
	Run func(ctx context.Context, arguments json.RawMessage) (Result, error)
}

// A Result is what one of our own tools returns.
type Result struct {
	// Text must be complete by itself, and so must Structured, if there is one: hosts show either, never both.
	Text       string
	Structured any
	IsError    bool
}

type ownTool struct {
	definition json.RawMessage
	handle     func(r *request, params wire.Object)
}

// AddTools adds tools of our own, before the view is served. It panics on a definition that is not JSON.
func (v *View) AddTools(tools ...Tool) {
	for _, tool := range tools {
		v.addOwnTool(tool.Definition, func(r *request, params wire.Object) { r.runOwn(tool.Run, params) })
	}
}

func (v *View) addOwnTool(definition string, handle func(*request, wire.Object)) {
	tool := ownTool{wire.Marshal(json.RawMessage(definition)), handle}
	v.bridge.mu.Lock()
	defer v.bridge.mu.Unlock()
	v.ownTools = append(v.ownTools, tool)
	name := wire.Split(tool.definition).Text("name")
	rival := v.routes[name].listing
	v.routes[name] = route{own: &tool}
	if rival != nil { // A server has a tool of this name, so it now has a name conflict in this view.
		rival.swapLocked(rival.plan, nil)
		v.relistLocked(rival.mount)
	}
}

func (r *request) runOwn(run func(context.Context, json.RawMessage) (Result, error), params wire.Object) {
	r.watch(&r.view.version)
	arguments := params.Child("arguments").Clone()
	if !arguments.IsObject() {
		arguments = wire.Object{}
	}
	go func() {
		result, err := run(r.context(), arguments.Bytes())
		if err != nil {
			result = Result{Text: err.Error(), IsError: true}
		}
		r.Reply(result.encode())
	}()
}

func (r Result) encode() (wire.Object, error) {
	encoded := wire.TextResult(r.Text, r.IsError)
	if r.Structured == nil {
		return encoded, nil
	}
	var structured bytes.Buffer
	encoder := json.NewEncoder(&structured)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(r.Structured); err != nil {
		return wire.Object{}, fmt.Errorf("the tool ran, but its result cannot be written as JSON: %w", err)
	}
	return encoded.With("structuredContent", bytes.TrimSpace(structured.Bytes())), nil
}
