package bridge

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/report"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// searchWait is how long after a server's start a search of all servers waits for its first list.
const searchWait = 5 * time.Second

// search is the finder's search tool.
func (f Finder) search(ctx context.Context, raw json.RawMessage) (Result, error) {
	r, arguments := requestOf(ctx), wire.Split(raw)
	server, err := f.target(arguments)
	if err != nil {
		return Result{}, err
	}
	query := strings.TrimSpace(arguments.Text("query"))
	if server != "" {
		text, err := f.searchServer(ctx, r, server, query)
		return Result{Text: text}, err
	}
	if query == "" {
		return Result{Text: r.view.describeServers()}, nil
	}
	warnings := learnLists(ctx, r.view.shown())
	return Result{Text: f.reply(r, r.view.findForModel("", query), warnings)}, nil
}

func (f Finder) searchServer(ctx context.Context, r *request, server, query string) (string, error) {
	l, err := r.view.findListing(server)
	if err != nil {
		return "", err
	}
	matches := r.view.findForModel(server, query)
	if hasNoList(l.server()) || len(matches) == 0 { // The list may be a cached one that is out of date.
		if err := l.connectBy(ctx, time.Now().Add(unknownToolWait)); err != nil {
			return "", err
		}
		matches = r.view.findForModel(server, query)
	}
	if query != "" {
		return f.reply(r, matches, nil), nil
	}
	text := Signatures(matches)
	if instructions := r.host.memory.instructions.take(l.mount); instructions != "" {
		text += "\n\n" + instructionsOf(server, instructions)
	}
	return text, nil
}

func (v *View) findForModel(server, query string) []Match {
	return slices.DeleteFunc(v.Find(server, query), func(m Match) bool { return checkForModel(m.Tool) != nil })
}

// reply returns the matches, and the instructions of their servers that the host has not had.
func (f Finder) reply(r *request, matches []Match, warnings []string) string {
	tools, shortened := compactTools(matches)
	found := make([]json.RawMessage, len(tools))
	var instructions wire.Object
	for i, tool := range tools {
		server := matches[i].Server
		if f.Server == "" {
			tool = tool.WithText("server", server)
		}
		found[i] = tool.Bytes()
		if l, err := r.view.findListing(server); err == nil {
			if text := r.host.memory.instructions.take(l.mount); text != "" {
				instructions = instructions.WithText(server, text)
			}
		}
	}
	result := wire.Object{}.With("tools", wire.Array(found))
	if shortened {
		result = result.WithText("note", "A search for a tool's name gives the descriptions that end in … whole.")
	}
	if instructions.Present() {
		result = result.With("instructions", instructions.Bytes())
	}
	if len(matches) == 0 {
		warnings = append(warnings, "No tool matches; try other words, or leave out the query.")
	}
	if len(warnings) > 0 {
		result = result.With("warnings", wire.Marshal(warnings))
	}
	return string(result.Bytes())
}

// learnLists tries once to connect to each server that has no list, and returns the reasons why some still have none. A
// server that never answers delays only the searches in the first seconds after its start.
func learnLists(ctx context.Context, servers []*listing) (missing []string) {
	failures := make([]error, len(servers))
	var all sync.WaitGroup
	for i, l := range servers {
		if !hasNoList(l.server()) {
			l.server().CheckLists(l.view.ctx, l.isRun)
			continue
		}
		if state := l.server().State(); state == upstream.Idle || hasFailed(state) {
			l.launched.Store(time.Now().UnixMilli())
		}
		all.Go(func() { failures[i] = l.connectBy(ctx, time.UnixMilli(l.launched.Load()).Add(searchWait)) })
	}
	all.Wait()
	for _, err := range failures {
		if err != nil {
			missing = append(missing, err.Error())
		}
	}
	return missing
}

func (l *listing) connectBy(ctx context.Context, deadline time.Time) error {
	late := errors.New(cmp.Or(l.server().Status().Error, "it has not listed its tools yet; try again soon"))
	ctx, cancel := context.WithDeadlineCause(ctx, deadline, late)
	defer cancel()
	if err := l.connectToList(ctx); err != nil {
		return notConnectedError{l.name, err}
	}
	return nil
}

func (v *View) describeServers() string {
	var lines []string
	for _, l := range v.shown() {
		server, count := l.server(), "tools not known yet"
		if tools, known := server.Tools(); known {
			count = report.Count(len(tools), "tool")
		}
		line := fmt.Sprintf("%s (%s, %s): %s", l.name, server.State(), count, l.config.Load().Description)
		lines = append(lines, strings.TrimSuffix(line, ": "))
	}
	if len(lines) == 0 {
		return "No server is enabled."
	}
	return strings.Join(lines, "\n")
}
