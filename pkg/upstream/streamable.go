package upstream

import (
	"bytes"
	"context"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// A streamableTransport speaks streamable HTTP in both eras: each request's own _meta says which.
type streamableTransport struct {
	*remote
	session, version atomic.Pointer[string]
	stopListening    atomic.Pointer[context.CancelFunc]
	// renewed is closed when the latest renewal of the session is over.
	renewed atomic.Pointer[chan struct{}]
}

func (t *streamableTransport) send(m wire.Message, r *request) error {
	header := t.headerFor(m)
	body := m.Append(make([]byte, 0, m.Size()))
	if r == nil {
		ctx, cancel := context.WithTimeout(t.link.ctx, noticeTimeout)
		defer cancel()
		return t.post(ctx, t.withSession(header), body, nil)
	}
	inSession := header.Get(wire.HeaderVersion) == "" && m.Method != "initialize"
	go func() {
		ctx, closeStream := context.WithCancel(t.link.ctx)
		defer closeStream()
		if inSession {
			t.awaitRenewal()
		}
		if !t.link.release(r, closeStream) {
			return
		}
		if inSession {
			t.withSession(header)
		}
		if err := t.post(ctx, header, body, r); ctx.Err() == nil {
			t.report(r, err)
		}
	}()
	return nil
}

func (t *streamableTransport) headerFor(m wire.Message) http.Header {
	header := http.Header{"Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"}}
	if !wire.IsModern(m.Params.Child("_meta")) {
		return header
	}
	header.Set(wire.HeaderVersion, wire.ModernVersion)
	for name, value := range wire.MirroredHeaders(m, t.link.server.catalog.Load().byName[m.Params.Text("name")]) {
		header.Set(name, wire.EncodeHeader(value))
	}
	return header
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

// post sends one message. For a request, the caller fails the request with the returned error if it is still unanswered.
func (t *streamableTransport) post(ctx context.Context, header http.Header, body []byte, r *request) error {
	response, err := t.do(ctx, http.MethodPost, t.endpoint.URL, header, body, r)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if r == nil {
		return nil
	}
	if session := response.Header.Get(wire.HeaderSession); session != "" && r.method == "initialize" {
		t.session.Store(&session)
		t.link.beginRun()
	}
	if hasType(response, "text/event-stream") {
		return t.follow(ctx, response, header.Get(wire.HeaderSession), r)
	}
	data, err := wire.ReadBody(response.Body, response.ContentLength)
	if err != nil {
		return fmt.Errorf("the server's answer could not be read: %w", err)
	}
	defer wire.Release(data)
	t.link.receive(bytes.TrimPrefix(data, []byte(wire.ByteOrderMark)), r)
	if !t.link.awaits(r) {
		return nil
	}
	return fmt.Errorf("the answer is not MCP (HTTP %d, %s): %.100q", response.StatusCode, response.Header.Get("Content-Type"), data)
}

// holdForRenewal makes new requests wait, because a new session must not be used before its handshake is done. It returns a
// function that makes the handshake and then lets them go.
func (t *streamableTransport) holdForRenewal() (renew func()) {
	l, renewed := t.link, make(chan struct{})
	t.renewed.Store(&renewed)
	return func() {
		defer close(renewed)
		t.session.Store(nil)
		ctx, cancel := l.server.startContext(l.ctx)
		defer cancel()
		if _, err := l.initialize(ctx); err != nil {
			l.end(err)
			return
		}
		l.relist() // It may be a new process, with other tools.
		go l.restoreSession()
	}
}

func (t *streamableTransport) awaitRenewal() {
	if renewed := t.renewed.Load(); renewed != nil {
		<-*renewed
	}
}

func (t *streamableTransport) close() {
	defer t.remote.close()
	header := t.withSession(http.Header{})
	ending := t.session.Swap(nil)
	if ending == nil || t.link.unresponsive.Load() {
		return
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if response, err := t.do(ctx, http.MethodDelete, t.endpoint.URL, header, nil, nil); err == nil {
		response.Body.Close()
	}
}
