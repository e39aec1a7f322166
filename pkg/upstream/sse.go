package upstream

import (
	"context"
	"errors"
	"io"
	"net/http"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// An sseTransport speaks the HTTP+SSE transport of 2024-11-05: one stream brings every
// message from the server, and its first event says where to post ours.
type sseTransport struct {
	*remote
	postTo string
}

// open returns once the server has said where to post.
func (t *sseTransport) open(ctx context.Context) error {
	ready := make(chan struct{})
	go func() { t.link.end(t.read(ready)) }()
	select {
	case <-ready:
		return nil
	case <-t.link.ctx.Done():
		return t.link.cause()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// read returns why the stream ended.
func (t *sseTransport) read(ready chan<- struct{}) error {
	response, err := t.openStream(t.link.ctx, http.Header{})
	if err != nil {
		return err
	}
	defer response.Body.Close()
	ended := errors.New("the server closed its event stream")
	for events := wire.NewEventReader(response.Body); ; {
		err := events.Each(func(event wire.Event) bool {
			if event.Name != "endpoint" {
				t.link.receive(event.Data, nil)
			} else if t.postTo == "" {
				base := response.Request.URL
				postTo, err := base.Parse(string(event.Data))
				if err != nil || postTo.Scheme != base.Scheme || postTo.Host != base.Host {
					ended = errors.New("the server wants our messages, and so our headers, sent to another origin")
					return false
				}
				t.postTo = postTo.String()
				close(ready)
			}
			return true
		})
		bad, ok := errors.AsType[*wire.BadMessage](err)
		if !ok {
			return ended
		}
		t.link.receiveBad(nil, bad, nil)
	}
}

func (t *sseTransport) send(m wire.Message, r *request) error {
	body := m.Append(make([]byte, 0, m.Size()))
	if r == nil {
		ctx, cancel := context.WithTimeout(t.link.ctx, noticeTimeout)
		defer cancel()
		return t.post(ctx, body, nil)
	}
	go func() {
		ctx, closeStream := context.WithCancel(t.link.ctx)
		defer closeStream()
		if !t.link.release(r, closeStream) {
			return
		}
		if err := t.post(ctx, body, r); err != nil && ctx.Err() == nil {
			t.report(r, err)
		}
	}()
	return nil
}

func (t *sseTransport) post(ctx context.Context, body []byte, r *request) error {
	response, err := t.do(ctx, http.MethodPost, t.postTo, http.Header{"Content-Type": {"application/json"}}, body, r)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, 4<<10) // Reading it keeps the connection usable.
	return nil
}
