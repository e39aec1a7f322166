package web

import (
	"context"
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/mcpkit/mcpkit/pkg/fleet"
	"github.com/mcpkit/mcpkit/pkg/internal/jsonedit"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/oauth"
	"github.com/mcpkit/mcpkit/pkg/registry"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
	"github.com/mcpkit/mcpkit/pkg/secret"
	"github.com/mcpkit/mcpkit/pkg/standalone"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// The views hold no value that changes all the time, such as an uptime or a count of bytes, so that an unchanged state
// is not sent again. page/types.js explains their fields.

type stateView struct {
	Registry     string       `json:"registry"`
	Error        string       `json:"error"`
	Warnings     []string     `json:"warnings"`
	LastChange   string       `json:"lastChange"`
	LastChangeID int          `json:"lastChangeId"`
	Servers      []serverView `json:"servers"`
	Editors      []editorView `json:"editors"`
}

// An editorView is a running bridge of unitymcp or xcodemcp.
type editorView struct {
	Name     string         `json:"name"`
	Program  string         `json:"program"`
	Folder   string         `json:"folder"`
	PID      int            `json:"pid"`
	State    upstream.State `json:"state"`
	Cause    string         `json:"cause"`
	Fix      string         `json:"fix"`
	Calls    int64          `json:"calls"`
	Failures int64          `json:"failures"`
}

type serverView struct {
	Name        string            `json:"name"`
	Description string            `json:"description"`
	Type        string            `json:"type"`
	Target      string            `json:"target"`
	Version     string            `json:"version"`
	Entry       json.RawMessage   `json:"entry"`
	Enabled     bool              `json:"enabled"`
	OnDemand    bool              `json:"onDemand"`
	StartOnCall *bool             `json:"startOnCall,omitempty"`
	Shared      bool              `json:"shared"`
	ReadOnly    bool              `json:"readOnly"`
	Pinned      bool              `json:"pinned"`
	LoggedIn    bool              `json:"loggedIn"`
	Invalid     bool              `json:"invalid"`
	BadName     bool              `json:"badName"`
	State       upstream.State    `json:"state"`
	Cause       string            `json:"cause"`
	Fix         string            `json:"fix"`
	LastError   string            `json:"lastError"`
	LastErrorAt time.Time         `json:"lastErrorAt,omitzero"`
	Unset       []string          `json:"unset,omitempty"`
	Secrets     []string          `json:"secrets,omitempty"`
	Warnings    []string          `json:"warnings,omitempty"`
	Sandbox     bool              `json:"sandbox"`
	Confinement string            `json:"confinement"`
	Refused     []sandbox.Refusal `json:"refused,omitempty"`
	Changed     int               `json:"changed"`
	Listed      bool              `json:"listed"`
	Tools       int               `json:"tools"`
	Tokens      int               `json:"tokens"`
	Calls       int64             `json:"calls"`
	Failures    int64             `json:"failures"`
	Since       time.Time         `json:"since,omitzero"`
	NextRetry   time.Time         `json:"nextRetry,omitzero"`
	SharedBy    int               `json:"sharedBy"`
	Processes   int               `json:"processes"`
	MemoryMiB   int64             `json:"memoryMiB"`
	Bridges     []bridgeView      `json:"bridges"`
}

type bridgeView struct {
	PID   int            `json:"pid"`
	State upstream.State `json:"state"`
}

func (a api) state(ctx context.Context, _ request) (any, error) {
	listing, err := a.List(ctx)
	last := a.LastChange()
	state := stateView{
		Registry: withTilde(listing.Registry), Warnings: append([]string{}, listing.Warnings...),
		LastChange: last.Summary, LastChangeID: last.ID, Servers: []serverView{}, Editors: []editorView{},
	}
	if err != nil {
		state.Error = err.Error()
	}
	store, _ := secret.Load() // A broken store is shown on the servers that need it.
	loggedIn, storeChanged := oauth.Names(store), storeChangedAt()
	for _, server := range listing.Servers {
		view := a.view(server)
		view.LoggedIn = slices.Contains(loggedIn, server.Name)
		view.Secrets = storedSecrets(registry.ParseServer(server.Name, server.Entry).Entry.Variables(), store)
		if (view.LoggedIn || len(view.Secrets) > 0) && view.LastErrorAt.Before(storeChanged) {
			view.LastError = "" // A secret or a login has been stored since that error, which is therefore out of date.
		}
		state.Servers = append(state.Servers, view)
	}
	for _, e := range standalone.Running(ctx) {
		state.Editors = append(state.Editors, editorView{e.Name, e.Program, withTilde(e.Dir), e.PID, e.State, e.Cause, e.Fix, e.Calls, e.Failures})
	}
	return state, nil
}

func (a api) view(server manager.ServerInfo) serverView {
	v := serverView{
		Name: server.Name, Description: server.Description, Type: server.Type, Target: server.Target, Version: server.Version,
		Entry: server.Entry, Enabled: server.Enabled, OnDemand: server.OnDemand,
		Shared: server.Shared, ReadOnly: server.ReadOnly, Pinned: server.Pinned, Changed: len(server.Changed),
		Invalid: server.Error != "", BadName: registry.CheckName(server.Name) != nil,
		Warnings: slices.Clone(server.Warnings), Listed: server.Tools != nil, Bridges: []bridgeView{},
		Processes: len(server.Processes), MemoryMiB: int64(math.Ceil(float64(server.PrivateBytes) / (1 << 20))),
	}
	if _, written := jsonedit.Member(gjson.ParseBytes(server.Entry), "startOnCall"); written.Exists() {
		v.StartOnCall = &server.StartOnCall
	}
	// The page has its own note about changed tools.
	v.Warnings = slices.DeleteFunc(v.Warnings, func(warning string) bool { return warning == server.ChangeWarning })
	if v.Listed {
		v.Tools, v.Tokens = *server.Tools, *server.Tokens
	}
	for _, process := range server.SharedProcesses {
		v.SharedBy += len(process.Users)
	}
	for _, instance := range server.Bridges {
		v.count(instance)
	}
	health := server.Health
	v.Sandbox, v.Confinement, v.Refused = server.Sandbox.Enabled, server.Sandbox.String(), health.Refused
	v.State, v.Since, v.NextRetry = health.State, health.ConnectedAt, health.NextRetry
	v.Cause, v.Fix, v.Unset = health.Cause, health.Fix, health.Unset
	if v.Cause != "" {
		v.LastError = ""
	}
	return v
}

// count adds what one bridge knows of the server.
func (v *serverView) count(instance fleet.Instance) {
	v.Calls += instance.Calls
	v.Failures += instance.Failures
	if instance.LastError != "" && !instance.LastErrorAt.Before(v.LastErrorAt) {
		v.LastError, v.LastErrorAt = instance.LastError, instance.LastErrorAt
	}
	for _, warning := range instance.Warnings {
		if !slices.Contains(v.Warnings, warning) {
			v.Warnings = append(v.Warnings, warning)
		}
	}
	if instance.PID != os.Getpid() {
		v.Bridges = append(v.Bridges, bridgeView{instance.PID, instance.State})
	}
}

func (a api) doctor(ctx context.Context, _ request) (any, error) {
	return a.Diagnose(ctx), ctx.Err()
}

func withTilde(path string) string {
	if home, err := os.UserHomeDir(); err == nil && strings.HasPrefix(path, home+string(filepath.Separator)) {
		return "~" + path[len(home):]
	}
	return path
}
