package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"sync"

	"github.com/coder/websocket"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/manager"
	"github.com/mcpkit/mcpkit/pkg/sandbox"
	"github.com/mcpkit/mcpkit/pkg/toolargs"
)

// A request names an operation and holds what it needs. The operation "cancel" asks the one with that ID to stop.
type request struct {
	ID        int
	Operation string

	Name    string // a server, or "" for all; for set-secret, a variable
	NewName string
	Tool    string
	Host    string
	Config  string // one of a host's configs, or "" for those of all hosts
	Option  string
	Enabled bool
	Unset   bool
	Query   string
	Failed  bool
	Digest  string
	Change  int
	Value   string

	// Question is the id of something that waits for approval.
	Question string
	Approved bool
	Refusals []sandbox.Refusal

	Draft    draft
	Revision string
	Verify   bool
	// Opened is the entry's text when the editor was opened.
	Opened string
	Pasted map[string]pasted

	Values []toolargs.Pair
	// Others holds further arguments of a call, as a JSON object.
	Others string

	// emit sends an event, such as progress, before the operation's result.
	emit func(event any)
	// changed returns a channel that is closed when the tab's next operation ends.
	changed func() <-chan struct{}
}

// A reply is one of a request's events or, last, its result or its error.
type reply struct {
	ID     int    `json:"id"`
	Event  any    `json:"event,omitempty"`
	Result any    `json:"result,omitempty"`
	Error  string `json:"error,omitempty"`
	// Kind is "cancelled" or "conflict" for the two errors that the page handles specially.
	Kind string `json:"kind,omitempty"`
}

type operation func(context.Context, request) (any, error)

// A tab is one page's WebSocket. Its operations run at the same time, and are cancelled when it closes.
type tab struct {
	conn       *websocket.Conn
	operations map[string]operation

	mu      sync.Mutex
	cancels map[int]context.CancelFunc
	// operationEnded is closed and replaced whenever an operation ends.
	operationEnded chan struct{}
}

func serveSocket(operations map[string]operation) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		conn, err := websocket.Accept(w, r, nil)
		if err != nil {
			return // Accept has sent the refusal.
		}
		defer func() { _ = conn.CloseNow() }() // The page is gone either way.
		conn.SetReadLimit(wire.MaxMessageBytes)
		t := &tab{conn: conn, operations: operations, cancels: map[int]context.CancelFunc{}, operationEnded: make(chan struct{})}
		t.serve(r.Context())
	}
}

func (t *tab) serve(ctx context.Context) {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	for {
		_, message, err := t.conn.Read(ctx)
		if err != nil {
			return
		}
		var q request
		err = json.Unmarshal(message, &q)
		run, known := t.operations[q.Operation]
		switch {
		case err != nil:
			t.send(ctx, reply{ID: q.ID, Error: "the request was refused: " + err.Error()})
		case q.Operation == "cancel":
			t.cancel(q.ID)
		case !known:
			t.send(ctx, reply{ID: q.ID, Error: fmt.Sprintf("there is no operation %q", q.Operation)})
		default:
			t.start(ctx, run, q)
		}
	}
}

// start runs an operation in the background. A cancelled one still replies, since it may have finished first.
func (t *tab) start(ctx context.Context, run operation, q request) {
	running, cancel := context.WithCancel(ctx)
	t.mu.Lock()
	t.cancels[q.ID] = cancel
	t.mu.Unlock()
	q.emit = func(event any) { t.send(ctx, reply{ID: q.ID, Event: event}) }
	q.changed = t.changed

	go func() {
		result, err := run(running, q)
		last := reply{ID: q.ID, Result: result}
		if err != nil {
			last = reply{ID: q.ID, Error: err.Error(), Kind: kindOf(running, err)}
		}
		t.cancel(q.ID)
		t.announceChange()
		t.send(ctx, last)
	}()
}

func kindOf(ctx context.Context, err error) string {
	switch {
	case ctx.Err() != nil:
		return "cancelled"
	case errors.Is(err, manager.ErrConflict), errors.Is(err, errPreviewOutdated):
		return "conflict"
	}
	return ""
}

func (t *tab) cancel(id int) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if cancel, running := t.cancels[id]; running {
		cancel()
		delete(t.cancels, id)
	}
}

func (t *tab) changed() <-chan struct{} {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.operationEnded
}

// announceChange has the tab's feeds poll at once, so that what the user did shows without delay.
func (t *tab) announceChange() {
	t.mu.Lock()
	defer t.mu.Unlock()
	close(t.operationEnded)
	t.operationEnded = make(chan struct{})
}

func (t *tab) send(ctx context.Context, r reply) {
	message, err := json.Marshal(r)
	if err != nil {
		return // Only an event can hold what JSON cannot, such as a server's infinite progress.
	}
	// A browser closes the socket over text that is not UTF-8, which a hand-written entry may hold.
	message = bytes.ToValidUTF8(message, []byte("\uFFFD"))
	_ = t.conn.Write(ctx, websocket.MessageText, message) // A failed write closes the socket, which ends serve.
}
