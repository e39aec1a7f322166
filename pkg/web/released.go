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

// A post is the body of a request to one of the plain HTTP routes.
type post struct {
	Name      string
	JSON      string // an entry or a README's snippet, as typed
	Verify    bool
	Enabled   bool
	Query     string
	Tool      string
	Arguments json.RawMessage
}

type route func(context.Context, post) (any, error)

// releasedRoutes serves the plain HTTP routes that scripts may rely on. The page itself uses the socket.
// Each answers with JSON or an error's text.
func (a api) releasedRoutes() http.Handler {
	mux := http.NewServeMux()
	for name, run := range map[string]route{
		"add": a.postAdd, "update": a.postUpdate, "tools": a.postTools, "call": a.postCall,
		"remove": routeOf(a.remove), "set-enabled": routeOf(a.setEnabled), "reload": routeOf(a.reconnect),
	} {
		mux.Handle("/api/"+name, answer(run, false))
	}
	mux.Handle("/api/state", answer(routeOf(a.state), true))
	mux.Handle("/api/logs", answer(a.postLogs, true))
	return mux
}

func routeOf(run operation) route {
	return func(ctx context.Context, p post) (any, error) {
		return run(ctx, request{Name: p.Name, Enabled: p.Enabled})
	}
}

// answer writes a route's result as a line. With follow, it writes another whenever the result changes.
func answer(run route, follow bool) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var p post
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, wire.MaxMessageBytes)).Decode(&p); err != nil {
			http.Error(w, "the request was refused: "+err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		for last := []byte(nil); r.Context().Err() == nil; time.Sleep(lookInterval) {
			result, err := run(r.Context(), p)
			if err != nil {
				if last == nil {
					http.Error(w, err.Error(), http.StatusUnprocessableEntity)
				}
				return
			}
			if line := append(wire.Marshal(result), '\n'); !bytes.Equal(line, last) {
				last = line
				_, _ = w.Write(line) // A client that has gone ends the context.
				_ = http.NewResponseController(w).Flush()
			}
			if !follow {
				return
			}
		}
	}
}

type savedNames struct {
	Names []string `json:"names"`
	Notes []string `json:"notes"`
}

func (s *savedNames) record(trial manager.Trial) {
	s.Names = append(s.Names, trial.Name)
	if trial.NeedsLogin {
		s.Notes = append(s.Notes, "It needs a login; run: mcpman login "+trial.Name)
	}
	s.Notes = append(s.Notes, trial.Warnings...)
}

func (a api) postAdd(ctx context.Context, p post) (any, error) {
	servers, err := registry.ParseSnippet([]byte(p.JSON), p.Name)
	if err != nil {
		return nil, err
	}
	if len(servers) == 1 && p.Name != "" {
		servers[0] = registry.ParseServer(p.Name, servers[0].JSON)
	}
	done := savedNames{Notes: []string{}}
	var failures error
	for _, server := range servers {
		trial, err := a.Add(ctx, server, manager.AddOptions{NoVerify: !p.Verify})
		if err == nil {
			done.record(trial)
		}
		failures = errors.Join(failures, err)
	}
	switch {
	case failures == nil:
		return done, manager.RememberPath(ctx)
	case len(done.Names) > 0:
		return nil, fmt.Errorf("%w\nSaved: %s", failures, strings.Join(done.Names, ", "))
	}
	return nil, failures
}

func (a api) postUpdate(ctx context.Context, p post) (any, error) {
	trial, err := a.Update(ctx, p.Name, []byte(p.JSON), manager.AddOptions{NoVerify: !p.Verify})
	if err != nil {
		return nil, err
	}
	done := savedNames{Notes: []string{}}
	done.record(trial)
	return done, manager.RememberPath(ctx)
}

func (a api) postTools(_ context.Context, p post) (any, error) {
	type tool struct {
		Server     string          `json:"server"`
		Name       string          `json:"name"`
		Tokens     int             `json:"tokens"`
		Definition json.RawMessage `json:"definition"`
	}
	tools := []tool{}
	for _, match := range a.Bridge().Find(p.Name, p.Query) {
		tools = append(tools, tool{match.Server, match.Name, bridge.Tokens(match), match.Definition})
	}
	return map[string]any{"tools": tools}, nil
}

func (a api) postCall(ctx context.Context, p post) (any, error) {
	if err := a.Enabled(p.Name); err != nil {
		return nil, err
	}
	raw, err := a.Bridge().View().Call(ctx, p.Name, p.Tool, p.Arguments, bridge.CallOptions{Host: hostName})
	if err != nil {
		return nil, errors.New(a.maskerOf(p.Name)(err.Error()))
	}
	return maskJSON(raw, a.maskerOf(p.Name)), nil
}

func (a api) postLogs(ctx context.Context, p post) (any, error) {
	logs, err := a.Logs(ctx, p.Name, nil)
	return strings.Join(manager.Lines(logs), "\n"), err
}
