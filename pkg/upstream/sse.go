package upstream

import (
	"context"
	"errors"
	"fmt"
	"net/http"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// An sseTransport speaks the HTTP+SSE transport of 2024-11-05: one stream brings every
// message from the server, and its first event says where to post ours.
type sseTransport struct {
	remote
	postTo string
}

func dialSSE(ctx context.Context, l *link, endpoint Endpoint) error {
	t := &sseTransport{remote: remote{link: l, endpoint: endpoint}}
	l.transport = t
	ready := make(chan struct{})
	go func() { l.end(causeOf(t.read(ready))) }()
	select {
	case <-ready:
		return nil
	case <-l.ctx.Done():
		return context.Cause(l.ctx)
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// read returns why the stream ended.
func (t *sseTransport) read(ready chan<- struct{}) error {
	response, err := t.do(t.link.ctx, http.MethodGet, t.endpoint.URL, http.Header{"Accept": {"text/event-stream"}}, nil)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK || !hasType(response, "text/event-stream") {
		return fmt.Errorf("%w: the url gives no event stream", readStatusError(response))
	}
	ended := errors.New("the server closed its event stream")
	for events := wire.NewReader(response.Body); ; {
		err := events.Events(func(event wire.Event) bool {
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
		t.link.refuse(bad, nil)
	}
}

func (t *sseTransport) send(m wire.Message, p *pending) error {
	body := m.Append(make([]byte, 0, m.Size()))
	if p == nil {
		ctx, cancel := context.WithTimeout(t.link.ctx, noticeTimeout)
		defer cancel()
		return t.post(ctx, body)
	}
	go func() {
		// Not the request's context: the answer may come on the stream before this post returns.
		if err := t.post(t.link.ctx, body); err != nil {
			t.report(p, err)
		}
	}()
	return nil
}

func (t *sseTransport) post(ctx context.Context, body []byte) error {
	response, err := t.do(ctx, http.MethodPost, t.postTo, http.Header{"Content-Type": {"application/json"}}, body)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	switch failure := readStatusError(response); {
	case failure.code == http.StatusNotFound:
		return unsentError{errSessionLost}
	case failure.code >= 300:
		return failure
	}
	return nil
}

func (*sseTransport) close() {}
