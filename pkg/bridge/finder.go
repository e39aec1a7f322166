package bridge

import (
	"errors"
	"fmt"

	"github.com/mcpkit/mcpkit/pkg/internal/tooldef"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// A Finder is the fixed pair of tools that find and call any other. It serves lazy views, and hosts
// that never list again. In a lazy view the search tool also calls tools that declare readOnlyHint,
// because some hosts run a tool unasked only if it is itself annotated as read-only.
type Finder struct {
	// SearchName and CallName name the two tools.
	SearchName, CallName string
	// Subject says whose tools they reach, such as "Xcode".
	Subject string
	// Server is the one server that they reach. With none, they take a server argument.
	Server string
	// Refuse, if set, is asked before each use. Its error is the result.
	Refuse func() error
}

// AddFinder adds the pair, before the view is served.
func (v *View) AddFinder(f Finder) {
	v.bridge.mu.Lock()
	v.finder = &f
	v.bridge.mu.Unlock()
	v.addOwnTool(f.searchDefinition(v.opts.Lazy), func(r *request, params wire.Object) {
		if v.opts.Lazy && params.Child("arguments").Text("tool") != "" {
			go f.callReadOnly(r, params.Clone())
		} else {
			r.runOwn(f.search, params)
		}
	})
	v.addOwnTool(f.callDefinition(), f.call)
}

// In a lazy view these definitions are sent with every request to the model, so they are kept as short as possible.
const (
	serverProperty = `"server":{"type":"string"},`
	callProperties = `"tool":{"type":"string"},"arguments":{"type":"object","additionalProperties":true}`
)

func (f Finder) searchDefinition(callsReadOnly bool) string {
	about := fmt.Sprintf("Find %s tools: the best 5 for query, with schemas.", f.Subject)
	properties := `"query":{"type":"string"}`
	if f.Server == "" {
		about, properties = about+" With only server, its tools; with neither, the servers.", serverProperty+properties
	} else {
		about += " Without a query, one line a tool."
	}
	if callsReadOnly {
		about, properties = about+" With tool, call it if read-only.", properties+","+callProperties
	}
	return fmt.Sprintf(`{"name":%s,"description":%s,"inputSchema":{"type":"object","properties":{%s}},"annotations":{"readOnlyHint":true}}`,
		wire.Quote(f.SearchName), wire.Quote(about), properties)
}

func (f Finder) callDefinition() string {
	properties, required := callProperties, `"tool"`
	if f.Server == "" {
		properties, required = serverProperty+properties, `"server",`+required
	}
	return fmt.Sprintf(`{"name":%s,"description":%s,"inputSchema":{"type":"object","properties":{%s},"required":[%s]},`+
		`"annotations":{"readOnlyHint":false,"destructiveHint":true,"openWorldHint":true}}`,
		wire.Quote(f.CallName), wire.Quote("Call a tool found with "+f.SearchName+", listed or not."), properties, required)
}

// target returns the server that a use of either tool is for, if it names one.
func (f Finder) target(arguments wire.Object) (string, error) {
	if f.Refuse != nil {
		if err := f.Refuse(); err != nil {
			return "", err
		}
	}
	if f.Server != "" {
		return f.Server, nil
	}
	return arguments.Text("server"), nil
}

// unwrap takes the arguments of the call tool, and returns the server, tool and params of the call that they describe.
func (f Finder) unwrap(params wire.Object) (server, tool string, inner wire.Object, err error) {
	outer := params.Child("arguments")
	if server, err = f.target(outer); err != nil {
		return "", "", inner, err
	}
	arguments := outer.Child("arguments")
	if text := outer.Text("arguments"); text != "" { // Models often encode a nested object twice.
		arguments = wire.Split([]byte(text))
	}
	switch given := string(outer.Get("arguments")); {
	case server == "" || outer.Text("tool") == "":
		err = report.WithFixf(errors.New("the server or the tool is missing"), "find both with %s", f.SearchName)
	case given == "" || given == "null" || given == `""`:
		arguments = wire.Object{}
	case !arguments.IsObject():
		err = errors.New("arguments must be a JSON object")
	}
	return server, outer.Text("tool"), params.With("arguments", arguments.Bytes()), err
}

func (f Finder) call(r *request, params wire.Object) {
	server, tool, params, err := f.unwrap(params)
	if err != nil {
		r.fail(err)
		return
	}
	r.callByName(server, tool, params, checkForModel)
}

// callReadOnly calls a tool only if it declares readOnlyHint. It connects first, because a cached definition may be out of
// date.
func (f Finder) callReadOnly(r *request, params wire.Object) {
	server, tool, params, err := f.unwrap(params)
	if err != nil {
		r.fail(err)
		return
	}
	if l, err := r.view.findListing(server); err == nil {
		if err := l.server().Connect(r.ctx); err != nil {
			r.fail(notConnectedError{server, err})
			return
		}
	}
	r.callByName(server, tool, params, func(tool upstream.Tool) error {
		if !tooldef.ReadOnly(tool.Definition) {
			return report.WithFixf(fmt.Errorf("%s does not declare that it is read-only, so it was not called", tool.Name), "call it with %s", f.CallName)
		}
		return checkForModel(tool)
	})
}

// checkForModel returns an error for a tool that a model cannot use through the pair.
func checkForModel(tool upstream.Tool) error {
	switch {
	case !visibleTo("model", tool.Definition):
		return fmt.Errorf("the tool %s is only for its server's app", tool.Name)
	case needsTask(tool.Definition):
		return fmt.Errorf("the tool %s runs only as a task, which the host has to ask for", tool.Name)
	}
	return nil
}
