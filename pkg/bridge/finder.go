package bridge

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/phrase"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// searchWait is how long after a server's start a search of all servers waits for its first list.
const searchWait = 5 * time.Second

// A Finder is the fixed pair of tools that find and call any other. It serves lazy
// bridges, and hosts that never list again.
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

// AddFinder adds the pair, before any server is mounted.
func (v *View) AddFinder(f Finder) {
	about := fmt.Sprintf("Find %s tools: the best 5 for query, with schemas. Without a query, one line a tool.", f.Subject)
	serverProperty, serverRequired := "", ""
	if f.Server == "" {
		about = fmt.Sprintf("Find %s tools: the best 5 for query, with schemas. With only server, its tools; with neither, the servers.", f.Subject)
		serverProperty, serverRequired = `"server":{"type":"string"},`, `"server",`
	}
	v.AddTools(Tool{
		Definition: fmt.Sprintf(`{"name":%s,"description":%s,"inputSchema":{"type":"object","properties":{%s"query":{"type":"string"}}},`+
			`"annotations":{"readOnlyHint":true}}`, wire.Quote(f.SearchName), wire.Quote(about), serverProperty),
		Run: func(ctx context.Context, arguments json.RawMessage) (Result, error) {
			text, err := f.search(ctx, v, wire.Split(arguments))
			return Result{Text: text}, err
		},
	})
	v.addOwnTool(fmt.Sprintf(`{"name":%s,"description":%s,"inputSchema":{"type":"object","properties":{%s"tool":{"type":"string"},`+
		`"arguments":{"type":"object","additionalProperties":true}},"required":[%s"tool"]},`+
		`"annotations":{"readOnlyHint":false,"destructiveHint":true,"openWorldHint":true}}`,
		wire.Quote(f.CallName), wire.Quote("Call a tool found with "+f.SearchName+", listed or not."), serverProperty, serverRequired), f.call)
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

func (f Finder) call(r *request, params wire.Object) {
	outer := params.Child("arguments").Clone()
	server, err := f.target(outer)
	arguments := outer.Child("arguments")
	if text := outer.Text("arguments"); text != "" { // Models often encode a nested object twice.
		arguments = wire.Split([]byte(text))
	}
	switch given := string(outer.Get("arguments")); {
	case err != nil:
	case server == "" || outer.Text("tool") == "":
		err = fmt.Errorf("the server or the tool is missing; find both with %s", f.SearchName)
	case given == "" || given == "null" || given == `""`:
		arguments = wire.Object{}
	case !arguments.IsObject():
		err = errors.New("arguments must be a JSON object")
	}
	if err != nil {
		r.fail(err)
		return
	}
	r.callByName(server, outer.Text("tool"), params.With("arguments", arguments.Bytes()), nil)
}

func (f Finder) search(ctx context.Context, v *View, arguments wire.Object) (string, error) {
	server, err := f.target(arguments)
	if err != nil {
		return "", err
	}
	query := strings.TrimSpace(arguments.Text("query"))
	if server == "" && query == "" {
		return v.describeServers(), nil
	}
	mounts := v.shown()
	if server != "" {
		m, err := v.findListing(server)
		if err != nil {
			return "", err
		}
		mounts = []*listing{m}
	}
	missing := learnLists(ctx, mounts, server != "")
	if server != "" && len(missing) > 0 {
		return "", errors.New(missing[0])
	}
	matches := v.Find(server, query)
	if query == "" {
		return Signatures(matches), nil
	}
	found := make([]json.RawMessage, len(matches))
	for i, match := range matches {
		tool := wire.Split(match.Definition).Without("outputSchema", "icons", "_meta") // Of no use for calling it.
		if f.Server == "" {
			tool = tool.WithText("server", match.Server)
		}
		found[i] = tool.Bytes()
	}
	if len(matches) == 0 {
		missing = append(missing, "No tool matches; try other words, or leave out the query.")
	}
	result := wire.Object{}.With("tools", wire.Array(found))
	if len(missing) > 0 {
		result = result.With("warnings", wire.Marshal(missing))
	}
	return string(result.Bytes()), nil
}

// learnLists connects the servers that have no list yet, and says why some still have none.
// Unless it was asked for by name, a mute server holds up only the searches just after its start.
func learnLists(ctx context.Context, mounts []*listing, byName bool) (missing []string) {
	failures := make([]error, len(mounts))
	var all sync.WaitGroup
	for i, m := range mounts {
		if !hasNoList(m.server()) {
			continue
		}
		status := m.server().Status()
		if status.State == upstream.Idle {
			m.launched.Store(time.Now().UnixMilli())
		}
		deadline := time.UnixMilli(m.launched.Load()).Add(searchWait)
		if byName {
			deadline = time.Now().Add(unknownToolWait)
		}
		all.Go(func() {
			ctx, cancel := context.WithDeadlineCause(ctx, deadline, errors.New(cmp.Or(status.Error, "it has not listed its tools yet; try again soon")))
			defer cancel()
			failures[i] = m.server().Connect(ctx)
		})
	}
	all.Wait()
	for i, err := range failures {
		if err != nil {
			missing = append(missing, notConnectedError{mounts[i].name, err}.Error())
		}
	}
	return missing
}

func (v *View) describeServers() string {
	var lines []string
	for _, l := range v.shown() {
		server := l.server()
		config, count := server.Config(), "tools not known yet"
		if tools, known := server.Tools(); known {
			count = phrase.Count(len(tools), "tool")
		}
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s (%s, %s): %s", config.Name, server.Status().State, count, config.Description), ": "))
	}
	if len(lines) == 0 {
		return "No server is enabled."
	}
	return strings.Join(lines, "\n")
}
