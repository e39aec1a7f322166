package main

import (
	"io"
	"net/http"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/tidwall/gjson"
)

type server struct {
	editor   *editor
	noPins   bool
	requests atomic.Int64

	mu       sync.Mutex
	token    string
	sessions map[string]chan struct{} // each session's pending change notice
}

func (s *server) routes() http.Handler {
	mux := http.NewServeMux()
	for _, path := range []string{"/{$}", "/mcp", "/p/{pin}", "/mcp/p/{pin}"} {
		mux.Handle(path, s.guard(s.serveMCP))
	}
	for _, prefix := range []string{"", "/p/{pin}"} {
		mux.Handle("POST "+prefix+"/api/system-tools/ping", s.guard(s.ping))
		mux.Handle("GET "+prefix+"/api/tools", s.guard(s.listTools))
		mux.Handle("POST "+prefix+"/api/tools/{name}", s.guard(s.runTool))
	}
	mux.HandleFunc("POST /fake/editor/{state}", func(_ http.ResponseWriter, r *http.Request) { s.editor.setState(r.PathValue("state")) })
	mux.HandleFunc("POST /fake/expire", func(http.ResponseWriter, *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		clear(s.sessions)
	})
	mux.Handle("POST /fake/join", setText(&s.editor.mu, &s.editor.folder))
	mux.Handle("POST /fake/unsaved", setText(&s.editor.mu, &s.editor.unsaved))
	mux.Handle("POST /fake/fail", setText(&s.editor.mu, &s.editor.throws))
	mux.Handle("POST /fake/token", setText(&s.mu, &s.token))
	mux.HandleFunc("GET /fake/state", s.report)
	return mux
}

// setText returns a handler that stores the request's body in a field.
func setText(mu *sync.Mutex, field *string) http.HandlerFunc {
	return func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		mu.Lock()
		defer mu.Unlock()
		*field = string(body)
	}
}

func (s *server) guard(next http.HandlerFunc) http.Handler {
	validPin := regexp.MustCompile(`^[0-9a-fA-F]{0,64}$`)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.requests.Add(1)
		s.mu.Lock()
		token := s.token
		s.mu.Unlock()
		switch {
		case s.noPins && r.PathValue("pin") != "":
			w.WriteHeader(http.StatusNotFound)
		case !validPin.MatchString(r.PathValue("pin")):
			reply(w, http.StatusBadRequest, object{"error": "invalid_project_pin"})
		case token != "" && r.Header.Get("Authorization") != "Bearer "+token:
			w.Header().Set("WWW-Authenticate", `Bearer realm="mcp"`)
			reply(w, http.StatusUnauthorized, object{"error": "unauthorized"})
		default:
			next(w, r)
		}
	})
}

func (s *server) ping(w http.ResponseWriter, _ *http.Request) {
	if s.editor.await() == "off" {
		replyOutcome(w, editorGone)
	} else {
		replyOutcome(w, outcome{structured: object{"result": "pong"}})
	}
}

func (s *server) listTools(w http.ResponseWriter, _ *http.Request) {
	var tools []object
	if s.editor.list(func(t tool, enabled bool) {
		definition := t.definition()
		definition["title"], definition["enabled"] = t.title, enabled
		tools = append(tools, definition)
	}) {
		reply(w, http.StatusOK, tools)
	} else {
		replyOutcome(w, editorGone)
	}
}

func (s *server) runTool(w http.ResponseWriter, r *http.Request) {
	body, _ := io.ReadAll(r.Body)
	replyOutcome(w, s.editor.call(r.PathValue("name"), gjson.ParseBytes(body)))
}

func (s *server) report(w http.ResponseWriter, _ *http.Request) {
	s.editor.mu.Lock()
	defer s.editor.mu.Unlock()
	s.mu.Lock()
	defer s.mu.Unlock()
	enabled := []string{}
	for name, on := range s.editor.enabled {
		if on {
			enabled = append(enabled, name)
		}
	}
	slices.Sort(enabled)
	reply(w, http.StatusOK, object{"enabled": enabled, "calls": s.editor.calls, "sessions": len(s.sessions), "requests": s.requests.Load()})
}

func replyOutcome(w http.ResponseWriter, o outcome) {
	if o.failure != "" {
		reply(w, o.status, object{"error": o.failure})
	} else {
		reply(w, http.StatusOK, object{"status": "success", "structured": o.structured})
	}
}

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_, _ = w.Write(marshal(body))
}
