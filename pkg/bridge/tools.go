package bridge

import (
	"context"
	"encoding/json"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// unknownToolWait limits how long a call waits for a server's first list, to see if its tool is on it.
const unknownToolWait = 30 * time.Second

// A Tool is one of the bridge's own. It keeps its name in every naming style.
type Tool struct {
	// Definition is the tool's JSON, as listed.
	Definition string
	// Run is given a JSON object. Its error becomes a result with isError.
	Run func(ctx context.Context, arguments json.RawMessage) (Result, error)
}

// A Result is what one of our own tools returns.
type Result struct {
	// Text must be complete by itself, and so must Structured, if there is one: hosts show either, never both.
	Text       string
	Structured any
	IsError    bool
}

type native struct {
	definition json.RawMessage
	handle     func(x *exchange, params wire.Object)
}

// AddTools adds tools of our own, before any server is mounted. It panics on a definition that is not JSON.
func (b *Bridge) AddTools(tools ...Tool) {
	for _, tool := range tools {
		b.addNative(tool.Definition, func(x *exchange, params wire.Object) {
			x.watched, x.before = &b.version, b.version.Load()
			arguments := params.Child("arguments").Clone()
			if !arguments.IsObject() {
				arguments = wire.Object{}
			}
			go func() {
				result, err := tool.Run(x.ctx, arguments.Bytes())
				if err != nil {
					result = Result{Text: err.Error(), IsError: true}
				}
				encoded := wire.TextResult(result.Text, result.IsError)
				if result.Structured != nil {
					encoded = encoded.With("structuredContent", wire.Marshal(result.Structured))
				}
				x.Reply(encoded, nil)
			}()
		})
	}
}

func (b *Bridge) addNative(definition string, handle func(*exchange, wire.Object)) {
	n := native{wire.Marshal(json.RawMessage(definition)), handle}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.natives = append(b.natives, n)
	b.routes[wire.Split(n.definition).Text("name")] = route{native: &n}
}

func (b *Bridge) route(name string) (route, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	r, ok := b.routes[name]
	return r, ok && (r.mount == nil || r.mount.server() != nil)
}

func (x *exchange) listTools(v *view, params wire.Object) {
	b := x.bridge
	defer b.release()
	b.awaitStart(x.ctx, listWait, hasNoList)

	var tools []json.RawMessage
	var generations []*generation
	b.mu.RLock()
	version := b.version.Load()
	for _, n := range b.natives {
		tools = append(tools, n.definition)
	}
	for _, m := range b.mounts {
		if m.listed {
			generations = append(generations, m.generation)
		}
	}
	b.mu.RUnlock()
	for _, g := range generations {
		tools = append(tools, g.definitions()...)
	}
	result, err := b.page("tools", tools, params.Text("cursor"))
	if x.Reply(result, err); result.Get("nextCursor") == nil {
		b.listeners.noteListed(v, version)
	}
}

// page returns a list whole, unless that would make a message too large for the host.
func (b *Bridge) page(key string, items []json.RawMessage, cursor string) (wire.Object, error) {
	start, err := strconv.Atoi(cursor)
	if cursor != "" && (err != nil || start < 0) {
		return wire.Object{}, wire.Errorf(wire.CodeInvalidParams, "invalid cursor %q", cursor)
	}
	room := wire.MaxMessageBytes / 8
	if b.opts.MaxResultBytes > 0 {
		room = min(room, max(b.opts.MaxResultBytes, 1<<20))
	}
	items = items[min(start, len(items)):]
	for i, item := range items {
		if room -= len(item) + 1; room < 0 && i > 0 {
			return wire.Object{}.With(key, wire.Array(items[:i])).WithText("nextCursor", strconv.Itoa(start+i)), nil
		}
	}
	return wire.Object{}.With(key, wire.Array(items)), nil
}

// callTool runs on the host's reader when the name is known, which is nearly always.
func (x *exchange) callTool(params wire.Object) {
	if params.Ambiguous("name") {
		x.Reply(wire.Object{}, wire.Errorf(wire.CodeInvalidParams, "the call names its tool twice"))
		return
	}
	name := params.Text("name")
	if r, ok := x.bridge.route(name); ok {
		x.follow(r, params)
		return
	}
	params = params.Clone()
	go func() {
		if r, err := x.bridge.awaitRoute(x.ctx, name); err != nil {
			x.Reply(wire.Object{}, err)
		} else {
			x.follow(r, params)
		}
	}()
}

func (x *exchange) follow(r route, params wire.Object) {
	if r.native != nil {
		r.native.handle(x, params)
		return
	}
	x.watched, x.before = &r.mount.version, r.mount.version.Load()
	r.mount.use()
	x.relay(r.mount, params.WithText("name", r.tool.Name), x)
}

// awaitRoute gives the servers that may own an unknown name the time to list it.
// Its error says why the name is unknown.
func (b *Bridge) awaitRoute(ctx context.Context, name string) (route, error) {
	ctx, cancel := context.WithTimeout(ctx, unknownToolWait)
	defer cancel()
	mounts := b.allMounts()
	var down error
	for _, m := range mounts {
		prefix := b.opts.Names(m.name, "")
		if strings.HasPrefix(name, prefix) && (prefix != "" || len(mounts) == 1) && hasNoList(m.server()) {
			if err := m.server().Connect(ctx); err != nil {
				down = notConnected(m.name, err)
			}
		}
	}
	if _, ok := b.route(name); !ok && down == nil {
		b.awaitStart(ctx, listWait, hasNoList)
	}
	if r, ok := b.route(name); ok {
		return r, nil
	} else if down != nil {
		return route{}, down
	}
	nearest := b.nearest("", name, func(m Match) string { return b.opts.Names(m.Server, m.Name) })
	return route{}, wire.Errorf(wire.CodeInvalidParams, "unknown tool %q%s", name, nearest)
}

func notConnected(server string, cause error) error {
	return fmt.Errorf("%w\nThe server %s is not connected, so its tools are not known", cause, server)
}
