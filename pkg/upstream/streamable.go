package upstream

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

const (
	// noticeTimeout limits the delivery of a message that gets no answer.
	noticeTimeout = 10 * time.Second
	// maxResumes limits how often in a row a broken stream is opened again with nothing new on it.
	maxResumes = 3
)

// A streamableTransport speaks streamable HTTP in both eras: each request's own _meta says which.
type streamableTransport struct {
	remote
	session, version atomic.Pointer[string]
	stopListening    atomic.Pointer[context.CancelFunc]
	renewing         sync.Mutex
}

var errSessionLost = errors.New("the server has lost our session (HTTP 404)")

func (t *streamableTransport) send(m wire.Message, p *pending) error {
	header := http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
	if wire.IsModern(m.Params.Child("_meta")) {
		header.Set(wire.HeaderVersion, wire.ModernVersion)
		for name, value := range wire.MirroredHeaders(m, t.link.server.current().byName[m.Params.Text("name")]) {
			header.Set(name, wire.EncodeHeader(value))
		}
	}
	inSession := header.Get(wire.HeaderVersion) == "" && m.Method != "initialize"
	body := m.Append(make([]byte, 0, m.Size()))
	if p == nil {
		ctx, cancel := context.WithTimeout(t.link.ctx, noticeTimeout)
		defer cancel()
		return t.post(ctx, t.withSession(header), body, nil)
	}
	go func() {
		ctx, cancel := context.WithCancel(p.ctx)
		defer cancel()
		defer context.AfterFunc(t.link.ctx, cancel)()
		if !inSession {
			t.report(p, t.post(ctx, header, body, p))
			return
		}
		t.renewing.Lock() // A new session must not be used before its handshake is done.
		t.withSession(header)
		t.renewing.Unlock()
		err := t.post(ctx, header, body, p)
		if errors.Is(err, errSessionLost) {
			if err = t.renew(header.Get(wire.HeaderSession)); err == nil {
				err = t.post(ctx, t.withSession(header), body, p)
			}
		}
		t.report(p, err)
	}()
	return nil
}

func (t *streamableTransport) withSession(header http.Header) http.Header {
	if session := t.session.Load(); session != nil {
		header.Set(wire.HeaderSession, *session)
	}
	if version := t.version.Load(); version != nil {
		header.Set(wire.HeaderVersion, *version)
	}
	return header
}

// post sends one message. For a request it returns what to fail it with, if it is still unanswered.
func (t *streamableTransport) post(ctx context.Context, header http.Header, body []byte, p *pending) error {
	response, err := t.do(ctx, http.MethodPost, t.endpoint.URL, header, body)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if session := response.Header.Get(wire.HeaderSession); session != "" && header.Get(wire.HeaderVersion) == "" {
		t.session.Store(&session)
	}
	switch {
	case response.StatusCode >= 300:
		failure := readStatusError(response)
		if isSessionLost(header, failure) {
			return errSessionLost
		}
		if m, bad := wire.Parse([]byte(failure.body)); bad == nil && m.Error != nil {
			return m.Error
		}
		return failure
	case p == nil:
		return nil
	case hasType(response, "text/event-stream"):
		return t.follow(ctx, response, header, p)
	}
	data, err := wire.ReadBody(response.Body, response.ContentLength)
	if err != nil {
		return fmt.Errorf("the server's answer could not be read: %w", err)
	}
	defer wire.Release(data)
	t.link.receive(data, p)
	return fmt.Errorf("the answer is not MCP (HTTP %d, %s): %.100q", response.StatusCode, response.Header.Get("Content-Type"), data)
}

// isSessionLost allows for the many servers that answer 400 where the specification says 404.
func isSessionLost(sent http.Header, failure *statusError) bool {
	return sent.Get(wire.HeaderSession) != "" && (failure.code == http.StatusNotFound ||
		failure.code == http.StatusBadRequest && strings.Contains(strings.ToLower(failure.body), "session id"))
}

// A cursor is how far an event stream has been read.
type cursor struct {
	lastID string
	retry  time.Duration
}

func (t *streamableTransport) readEvents(response *http.Response, at *cursor, origin *pending) error {
	defer response.Body.Close()
	return wire.NewReader(response.Body).Events(func(event wire.Event) bool {
		at.lastID, at.retry = cmp.Or(event.ID, at.lastID), cmp.Or(event.Retry, at.retry)
		if len(event.Data) > 0 {
			t.link.receive(event.Data, origin)
		}
		return true
	})
}

// follow reads a request's stream, and resumes it if the server breaks it off and has numbered its events.
func (t *streamableTransport) follow(ctx context.Context, response *http.Response, sent http.Header, p *pending) error {
	var at cursor
	for fruitless := 0; ; fruitless++ {
		before := at.lastID
		err := t.readEvents(response, &at, p)
		if bad, ok := errors.AsType[*wire.BadMessage](err); ok {
			return fmt.Errorf("the server's answer was refused: %w", bad)
		}
		if at.lastID != before {
			fruitless = 0
		}
		lost := errors.New("the connection ended before the server's answer")
		if at.lastID == "" || fruitless >= maxResumes || !t.link.isPending(p) || !sleep(ctx, cmp.Or(at.retry, 100*time.Millisecond)) {
			return lost
		}
		if response, err = t.get(ctx, sent.Get(wire.HeaderSession), at); err != nil { //nolint:bodyclose // readEvents closes it.
			return lost
		}
	}
}

func (t *streamableTransport) get(ctx context.Context, session string, at cursor) (*http.Response, error) {
	header := t.withSession(http.Header{"Accept": {"text/event-stream"}})
	if session != "" {
		header.Set(wire.HeaderSession, session)
	}
	if at.lastID != "" {
		header.Set("Last-Event-ID", at.lastID)
	}
	response, err := t.do(ctx, http.MethodGet, t.endpoint.URL, header, nil)
	if err != nil || response.StatusCode == http.StatusOK && hasType(response, "text/event-stream") {
		return response, err
	}
	defer response.Body.Close()
	if failure := readStatusError(response); !isSessionLost(header, failure) {
		return nil, failure
	}
	return nil, errSessionLost
}

// listen keeps the current session's own stream open, where a legacy server announces changes.
// It waits a moment for the stream, so that a change made by the first call is not missed.
func (t *streamableTransport) listen() {
	ctx, cancel := context.WithCancel(t.link.ctx)
	if stop := t.stopListening.Swap(&cancel); stop != nil {
		(*stop)()
	}
	session := t.withSession(http.Header{}).Get(wire.HeaderSession)
	opening, opened := context.WithTimeout(ctx, 100*time.Millisecond)
	go func() {
		var at cursor
		for worked := false; ; {
			response, err := t.get(ctx, session, at)
			opened()
			_, unreachable := errors.AsType[unsentError](err)
			switch {
			case ctx.Err() != nil:
				return
			case err == nil:
				worked = true
				_ = t.readEvents(response, &at, nil) // However it ended, it is opened again.
			case !worked:
				return // The stream is optional.
			case errors.Is(err, errSessionLost):
				t.report(nil, t.renew(session))
				return
			case unreachable:
				t.report(nil, err)
			}
			sleep(ctx, cmp.Or(at.retry, time.Second))
		}
	}()
	<-opening.Done()
}

// renew replaces a lost session, once however many requests have found it lost.
func (t *streamableTransport) renew(lost string) error {
	t.renewing.Lock()
	defer t.renewing.Unlock()
	if current := t.session.Load(); current == nil || *current != lost {
		return nil
	}
	t.session.Store(nil)
	ctx, cancel := t.link.server.startContext(t.link.ctx)
	defer cancel()
	if _, err := t.link.initialize(ctx); err != nil {
		return unsentError{causeOf(err)}
	}
	t.link.relist() // It may be a new process, with other tools.
	go t.link.restoreSession()
	return nil
}

func (t *streamableTransport) close() {
	if t.session.Load() == nil {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if response, err := t.do(ctx, http.MethodDelete, t.endpoint.URL, t.withSession(http.Header{}), nil); err == nil {
		response.Body.Close()
	}
}
