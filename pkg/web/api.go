package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"time"

	"github.com/mcpkit/mcpkit/pkg/bridge"
	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/registry"
)

// lookInterval is how often a stream looks for a change. Other processes' bridges can only be asked.
const lookInterval = 250 * time.Millisecond

// api is what the page may do. Each route takes a [request], and answers with JSON or an error's text.
type api struct{ *manager.Manager }

type request struct {
	Name      string
	JSON      string // an entry or a README's snippet, as typed
	Verify    bool
	Enabled   bool
	Query     string
	Tool      string
	Arguments json.RawMessage
}

type operation func(context.Context, request) (any, error)

func (a api) routes() http.Handler {
	mux := http.NewServeMux()
	for name, run := range map[string]operation{
		"add": a.add, "update": a.update, "remove": a.remove, "set-enabled": a.setEnabled,
		"reload": a.reload, "tools": a.tools, "call": a.call,
	} {
		mux.Handle("/api/"+name, answer(run, false))
	}
	mux.Handle("/api/state", answer(a.state, true))
	mux.Handle("/api/logs", answer(a.logs, true))
	return mux
}

// answer writes an operation's result as a line. With follow, it writes another whenever the result changes.
func answer(run operation, follow bool) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var q request
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, wire.MaxMessageBytes)).Decode(&q); err != nil {
			http.Error(w, "the request was refused: "+err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		for last := []byte(nil); r.Context().Err() == nil; time.Sleep(lookInterval) {
			result, err := run(r.Context(), q)
			if err != nil {
				if last == nil {
					http.Error(w, err.Error(), http.StatusUnprocessableEntity)
				}
				return
			}
			if line := append(wire.Marshal(result), '\n'); !bytes.Equal(line, last) {
				last = line
				_, _ = w.Write(line) // A page that has gone ends the context.
				_ = http.NewResponseController(w).Flush()
			}
			if !follow {
				return
			}
		}
	}
}

type saved struct {
	Names []string `json:"names"`
	Notes []string `json:"notes"`
}

func (s *saved) record(trial manager.Trial) {
	s.Names = append(s.Names, trial.Name)
	if trial.NeedsLogin {
		s.Notes = append(s.Notes, "It needs a login; run: mcpman login "+trial.Name)
	}
	s.Notes = append(s.Notes, trial.Warnings...)
}

func (a api) add(ctx context.Context, q request) (any, error) {
	servers, err := registry.ParseSnippet([]byte(q.JSON), q.Name)
	if err != nil {
		return nil, err
	}
	if len(servers) == 1 && q.Name != "" {
		servers[0] = registry.ParseServer(q.Name, servers[0].JSON)
	}
	done := saved{Notes: []string{}}
	for _, server := range servers {
		trial, err := a.Add(ctx, server, manager.AddOptions{NoVerify: !q.Verify})
		if err != nil && len(done.Names) > 0 {
			return nil, fmt.Errorf("%w\nSaved before it: %s", err, strings.Join(done.Names, ", "))
		} else if err != nil {
			return nil, err
		}
		done.record(trial)
	}
	return done, manager.RememberPath(ctx)
}

func (a api) update(ctx context.Context, q request) (any, error) {
	trial, err := a.Update(ctx, q.Name, []byte(q.JSON), manager.AddOptions{NoVerify: !q.Verify})
	if err != nil {
		return nil, err
	}
	done := saved{Notes: []string{}}
	done.record(trial)
	return done, manager.RememberPath(ctx)
}

func (a api) remove(ctx context.Context, q request) (any, error) {
	return struct{}{}, a.Remove(ctx, q.Name)
}

func (a api) setEnabled(ctx context.Context, q request) (any, error) {
	return struct{}{}, a.SetEnabled(ctx, q.Enabled, q.Name)
}

func (a api) reload(ctx context.Context, q request) (any, error) {
	listing, err := a.Reload(ctx, q.Name)
	for _, server := range listing.Servers {
		if view := a.view(server); err == nil && view.Cause != "" {
			err = fmt.Errorf("%s did not come back: %s", view.Name, view.Cause)
		}
	}
	return struct{}{}, err
}

func (a api) tools(_ context.Context, q request) (any, error) {
	type tool struct {
		Server     string          `json:"server"`
		Name       string          `json:"name"`
		Tokens     int             `json:"tokens"`
		Definition json.RawMessage `json:"definition"`
	}
	tools := []tool{}
	for _, match := range a.Bridge().Find(q.Name, q.Query) {
		tools = append(tools, tool{match.Server, match.Name, bridge.Tokens(match), match.Definition})
	}
	return map[string]any{"tools": tools}, nil
}

func (a api) call(ctx context.Context, q request) (any, error) {
	tool, err := a.Bridge().Lookup(ctx, q.Name, q.Tool)
	if err != nil {
		return nil, err
	}
	server, err := a.Bridge().Server(q.Name)
	if err != nil {
		return nil, err
	}
	result, err := server.Call(ctx, tool.Name, q.Arguments)
	if err != nil {
		return nil, errors.New(server.Mask(err.Error()))
	}
	return wire.MapText(result, func(_, text string) string { return server.Mask(text) }), nil // A tool may echo its environment.
}

func (a api) logs(ctx context.Context, q request) (any, error) {
	logs, err := a.Logs(ctx, q.Name, nil)
	return strings.Join(manager.Lines(logs), "\n"), err
}
