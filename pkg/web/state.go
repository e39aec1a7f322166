package web

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// The views hold nothing that ticks, so that an unchanged state is not pushed again. See page/api.js.

type stateView struct {
	Registry string       `json:"registry"`
	Error    string       `json:"error"`
	Warnings []string     `json:"warnings"`
	Servers  []serverView `json:"servers"`
}

type serverView struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Type        string          `json:"type"`
	Target      string          `json:"target"`
	Entry       json.RawMessage `json:"entry"`
	Enabled     bool            `json:"enabled"`
	OnDemand    bool            `json:"onDemand"`
	State       upstream.State  `json:"state"`
	Cause       string          `json:"cause"`
	Fix         string          `json:"fix"`
	Tools       int             `json:"tools"`
	Tokens      int             `json:"tokens"`
	Calls       int64           `json:"calls"`
	Failures    int64           `json:"failures"`
	Since       time.Time       `json:"since,omitzero"`
	NextRetry   time.Time       `json:"nextRetry,omitzero"`
	Bridges     []bridgeView    `json:"bridges"`
}

type bridgeView struct {
	PID   int            `json:"pid"`
	State upstream.State `json:"state"`
}

func (a api) state(ctx context.Context, _ request) (any, error) {
	listing, err := a.List(ctx)
	state := stateView{Registry: listing.Registry, Warnings: append([]string{}, listing.Warnings...), Servers: []serverView{}}
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(state.Registry, home+string(filepath.Separator)) {
		state.Registry = "~" + state.Registry[len(home):]
	}
	if err != nil {
		state.Error = err.Error()
	}
	for _, server := range listing.Servers {
		state.Servers = append(state.Servers, a.view(server))
	}
	return state, nil
}

// view gives the state in our own bridge, unless a host's bridge has a fault to show.
func (a api) view(server manager.ServerInfo) serverView {
	v := serverView{
		Name: server.Name, Description: server.Description, Type: server.Type, Target: server.Target, Entry: server.Entry,
		Enabled: server.Enabled, OnDemand: server.OnDemand, Bridges: []bridgeView{},
	}
	if server.Tools != nil {
		v.Tools, v.Tokens = *server.Tools, *server.Tokens
	}
	if !server.Enabled {
		v.State = "disabled"
		return v
	}
	shown := upstream.Status{State: upstream.Idle}
	for _, instance := range server.Bridges {
		v.Calls, v.Failures = v.Calls+instance.Calls, v.Failures+instance.Failures
		if instance.PID != os.Getpid() {
			v.Bridges = append(v.Bridges, bridgeView{instance.PID, instance.State})
		}
		if shown.State == upstream.Idle || shown.Error == "" && instance.Error != "" {
			shown = instance.Status
		}
	}
	v.State, v.Since, v.NextRetry = shown.State, shown.ConnectedAt, shown.NextRetry
	if failure := cmp.Or(shown.Error, server.Error); failure != "" {
		v.Cause, v.Fix = a.Explain(server, failure)
	}
	return v
}
