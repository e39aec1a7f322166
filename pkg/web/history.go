package web

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/history"
)

const maxCalls = 200

type historyView struct {
	Calls     []history.Call `json:"calls"` // newest first
	More      bool           `json:"more"`
	Recording bool           `json:"recording"`
}

// calls reads the newest calls anew each time, so that the page also follows a history that is cleared or switched off.
func (a api) calls(_ context.Context, q request) (any, error) {
	calls, err := history.Read(history.Query{Server: q.Name, Failed: q.Failed, Limit: maxCalls + 1})
	view := historyView{Calls: []history.Call{}, More: len(calls) > maxCalls, Recording: history.Recording()}
	for _, call := range slices.Backward(calls[max(0, len(calls)-maxCalls):]) {
		call.Arguments, call.Result = nil, nil
		view.Calls = append(view.Calls, call)
	}
	return view, err
}

type usageView struct {
	Name     string `json:"name"`
	Calls    int    `json:"calls"`
	Failures int    `json:"failures"`
	Tokens   int    `json:"tokens"`
}

// usage returns the number of calls and the context cost, for each tool of a server or else for each server, highest cost first.
func (a api) usage(_ context.Context, q request) (any, error) {
	tools, err := a.Usage(q.Name, time.Time{})
	if err != nil {
		return nil, err
	}
	rows := []usageView{}
	places := map[string]int{}
	for _, tool := range tools {
		name := tool.Tool
		if q.Name == "" {
			name = tool.Server
		}
		if _, known := places[name]; !known {
			places[name] = len(rows)
			rows = append(rows, usageView{Name: name})
		}
		row := &rows[places[name]]
		row.Calls += tool.Calls
		row.Failures += tool.Failures
		row.Tokens += tool.Tokens
	}
	slices.SortFunc(rows, func(a, b usageView) int { return cmp.Or(b.Tokens-a.Tokens, cmp.Compare(a.Name, b.Name)) })
	return rows, nil
}
