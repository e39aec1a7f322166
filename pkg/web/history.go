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

// followHistory is a feed of the newest calls.
func (a api) followHistory(ctx context.Context, q request) (any, error) {
	newest := []history.Call{}
	query := history.Query{Server: q.Name, Failed: q.Failed, Limit: maxCalls + 1}
	err := history.Follow(ctx, query, func(calls []history.Call) error {
		for _, call := range calls[max(0, len(calls)-query.Limit):] {
			call.Arguments, call.Result = nil, nil
			newest = slices.Insert(newest, 0, call)
		}
		newest = newest[:min(len(newest), query.Limit)]
		q.emit(update{Value: historyView{newest[:min(len(newest), maxCalls)], len(newest) > maxCalls, history.Recording()}})
		return nil
	})
	if err != nil && ctx.Err() == nil {
		q.emit(update{Error: err.Error()})
	}
	return nil, err
}

type useView struct {
	Name     string `json:"name"`
	Calls    int    `json:"calls"`
	Failures int    `json:"failures"`
	Tokens   int    `json:"tokens"`
}

// use sets calls beside context cost, for each tool of a server or else for each server. The dearest comes first.
func (a api) use(_ context.Context, q request) (any, error) {
	tools, err := a.Usage(q.Name, time.Time{})
	if err != nil {
		return nil, err
	}
	rows := []useView{}
	places := map[string]int{}
	for _, tool := range tools {
		name := tool.Tool
		if q.Name == "" {
			name = tool.Server
		}
		if _, known := places[name]; !known {
			places[name] = len(rows)
			rows = append(rows, useView{Name: name})
		}
		row := &rows[places[name]]
		row.Calls += tool.Calls
		row.Failures += tool.Failures
		row.Tokens += tool.Tokens
	}
	slices.SortFunc(rows, func(a, b useView) int { return cmp.Or(b.Tokens-a.Tokens, cmp.Compare(a.Name, b.Name)) })
	return rows, nil
}
