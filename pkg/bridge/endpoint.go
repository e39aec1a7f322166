package bridge

import (
	"cmp"
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const maxSessions = 10_000

// An endpoint serves a view as streamable HTTP with sessions for legacy hosts, and without for modern ones.
type endpoint struct {
	view           *View
	sessionTimeout time.Duration
	modernHosts    hostMemory

	mu       sync.Mutex
	sessions map[string]*session
}

// Handler starts the view, and returns one MCP endpoint for any number of hosts, at whatever path
// it is mounted. It checks neither tokens nor origins: package serve does that.
// A legacy session ends when it has had no open request for sessionTimeout, where zero means 30 minutes.
func (v *View) Handler(sessionTimeout time.Duration) http.Handler {
	v.Start()
	e := &endpoint{view: v, sessionTimeout: cmp.Or(sessionTimeout, 30*time.Minute), sessions: map[string]*session{}}
	context.AfterFunc(v.ctx, e.close)
	return e
}

func (e *endpoint) close() {
	e.mu.Lock()
	defer e.mu.Unlock()
	for id := range e.sessions {
		go e.endSession(id)
	}
}

func (e *endpoint) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	id := r.Header.Get(wire.HeaderSession)
	switch {
	case r.Method == http.MethodPost:
		e.post(w, r)
	case id == "" || r.Method != http.MethodGet && r.Method != http.MethodDelete:
		w.Header().Set("Allow", http.MethodPost)
		refuse(w, http.StatusMethodNotAllowed, nil, wire.Errorf(wire.CodeInvalidRequest, "this is an MCP endpoint: POST a message to it"))
	default:
		s := e.session(w, id, nil)
		if s == nil {
			return
		}
		if r.Method == http.MethodDelete {
			e.endSession(id)
			w.WriteHeader(http.StatusNoContent)
			return
		}
		out := e.view.bridge.newStream()
		defer s.attach(out, true)()
		out.serve(w, r, true, false)
	}
}

func refuse(w http.ResponseWriter, status int, id json.RawMessage, err *wire.Error) {
	writeJSON(w, status, wire.Message{ID: id, Error: err}.Append(nil))
}

func (e *endpoint) post(w http.ResponseWriter, r *http.Request) {
	if mediaType, _, _ := strings.Cut(r.Header.Get("Content-Type"), ";"); !strings.EqualFold(strings.TrimSpace(mediaType), "application/json") {
		refuse(w, http.StatusUnsupportedMediaType, nil, wire.Errorf(wire.CodeInvalidRequest, "Content-Type must be application/json"))
		return
	}
	body, err := wire.ReadBody(r.Body, r.ContentLength)
	if bad, tooLarge := errors.AsType[*wire.BadMessage](err); tooLarge {
		refuse(w, http.StatusRequestEntityTooLarge, nil, bad.Response().Error)
	}
	if err != nil {
		return
	}
	defer wire.Release(body)
	m, bad := wire.Parse(body)
	version := r.Header.Get(wire.HeaderVersion)
	switch {
	case bad != nil:
		e.postBad(w, r, body, bad)
	case wire.IsModern(m.Params.Child("_meta")) || version != "" && !slices.Contains(wire.LegacyVersions, version):
		e.postModern(w, r, m)
	default:
		e.postLegacy(w, r, m)
	}
}

func (e *endpoint) postModern(w http.ResponseWriter, r *http.Request, m wire.Message) {
	if !m.IsRequest() {
		w.WriteHeader(http.StatusAccepted)
		return
	}
	if err := e.checkHeaders(r.Header, m); err != nil {
		refuse(w, modernStatus(err), m.ID, err)
		return
	}
	out := e.view.bridge.newStream()
	h := e.view.newHost(out, &e.modernHosts)
	defer h.close() // This is how a closed stream cancels its request.
	h.receive(m, out)
	out.serve(w, r, false, true)
}

// checkHeaders refuses a modern request whose headers disagree with its body. A proxy may have routed or authorised the
// request by its headers alone.
func (e *endpoint) checkHeaders(header http.Header, m wire.Message) *wire.Error {
	declared, stated := m.Params.Child("_meta").Text(wire.MetaVersion), header.Get(wire.HeaderVersion)
	switch {
	case declared == "" && stated != wire.ModernVersion:
		return unsupportedVersion(stated)
	case declared == "" && m.Method == "initialize":
		return wire.Errorf(wire.CodeMethodNotFound, "protocol %s has no initialize", stated)
	case declared == "":
		return wire.Errorf(wire.CodeInvalidParams, "_meta lacks %s", wire.MetaVersion)
	case declared != stated:
		return wire.Errorf(wire.CodeHeaderMismatch, "the header %s does not match the body", wire.HeaderVersion)
	case declared != wire.ModernVersion:
		return unsupportedVersion(declared)
	}
	route, _ := e.view.route(m.Params.Text("name"))
	for name, want := range wire.MirroredHeaders(m, route.tool().Definition) {
		if name == "Mcp-Name" && strings.HasPrefix(m.Method, "tasks/") && header.Get(name) == "" {
			continue // Only the tasks extension asks for this header, and not every host sends it.
		}
		if got, err := wire.DecodeHeader(header.Get(name)); err != nil || got != want {
			return wire.Errorf(wire.CodeHeaderMismatch, "the header %s is missing or does not match the body", name)
		}
	}
	return nil
}

func modernStatus(err *wire.Error) int {
	switch err.Code() {
	case wire.CodeMethodNotFound:
		return http.StatusNotFound
	case wire.CodeInvalidParams, wire.CodeHeaderMismatch, wire.CodeMissingCapability, wire.CodeUnsupportedVersion:
		return http.StatusBadRequest
	}
	return http.StatusOK
}

func (e *endpoint) postLegacy(w http.ResponseWriter, r *http.Request, m wire.Message) {
	id := r.Header.Get(wire.HeaderSession)
	if m.Method == "initialize" && m.IsRequest() {
		if id = e.beginSession(); id == "" {
			refuse(w, http.StatusServiceUnavailable, m.ID, wire.Errorf(wire.CodeInternalError, "the limit of %d sessions is reached", maxSessions))
			return
		}
		w.Header().Set(wire.HeaderSession, id)
	}
	s := e.session(w, id, m.ID)
	if s == nil {
		return
	}
	if !m.IsRequest() {
		s.host.receive(m, nil)
		w.WriteHeader(http.StatusAccepted)
		return
	}
	out := e.view.bridge.newStream()
	defer s.attach(out, false)()
	s.host.receive(m, out)
	out.serve(w, r, false, false)
}

// postBad refuses a message, unless it is a batch from a host that may send one.
func (e *endpoint) postBad(w http.ResponseWriter, r *http.Request, body []byte, bad *wire.BadMessage) {
	e.mu.Lock()
	s := e.sessions[r.Header.Get(wire.HeaderSession)]
	e.mu.Unlock()
	var messages []json.RawMessage
	if s != nil {
		messages = s.host.batchOf(body, bad)
	}
	if len(messages) == 0 {
		refuse(w, http.StatusBadRequest, bad.ID, bad.Response().Error)
		return
	}
	out := e.view.bridge.newStream()
	defer s.attach(out, false)()
	if s.host.receiveBatch(messages, out) {
		out.serve(w, r, false, false)
	} else {
		out.close()
		w.WriteHeader(http.StatusAccepted)
	}
}

// beginSession returns a new session's id, or "" if there are too many.
func (e *endpoint) beginSession() string {
	e.mu.Lock()
	defer e.mu.Unlock()
	if len(e.sessions) >= maxSessions {
		return ""
	}
	id, s := rand.Text(), &session{timeout: e.sessionTimeout}
	s.host = e.view.newHost(s, newHostMemory())
	s.expiry = time.AfterFunc(s.timeout, func() { e.endSession(id) })
	e.sessions[id] = s
	return id
}

// session returns a session, or else nil after refusing the request.
func (e *endpoint) session(w http.ResponseWriter, id string, requestID json.RawMessage) *session {
	e.mu.Lock()
	s := e.sessions[id]
	e.mu.Unlock()
	if id == "" {
		refuse(w, http.StatusBadRequest, requestID, wire.Errorf(wire.CodeInvalidRequest, "the header %s is missing; initialize first", wire.HeaderSession))
	} else if s == nil {
		refuse(w, http.StatusNotFound, requestID, wire.Errorf(wire.CodeInvalidRequest, "the session has ended; initialize again"))
	}
	return s
}

func (e *endpoint) endSession(id string) {
	e.mu.Lock()
	s := e.sessions[id]
	delete(e.sessions, id)
	e.mu.Unlock()
	if s != nil {
		s.close()
	}
}
