package upstream

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// oddAnswerWait is how long a request may still get a proper answer after a malformed one.
const oddAnswerWait = time.Second

// receive takes bytes from the server, which are valid only until it returns.
// The origin is the request on whose HTTP stream they came, if any.
func (l *link) receive(data []byte, origin *request) {
	if m, bad := wire.Parse(data); bad != nil {
		l.receiveBad(data, bad, origin)
	} else {
		l.dispatch(data, m, origin)
	}
}

// dispatch routes a message that was parsed from data.
func (l *link) dispatch(data []byte, m wire.Message, origin *request) {
	l.trace(false, data)
	l.heard.Add(1)
	if m.LoneSurrogate || !utf8.Valid(data) {
		m = l.mend(data, m)
	}
	switch {
	case m.IsRequest():
		l.question(m, origin)
	case m.Method != "":
		l.notification(m, origin)
	case m.Error != nil && origin != nil:
		l.fail(origin.id, m.Error) // The stream says whose it is, whatever its id.
	case m.Error != nil && m.ID == nil:
		l.anonymousError(m.Error)
	case m.Error != nil:
		l.fail(wire.AsNumber(m.ID), m.Error)
	default:
		l.result(m)
	}
}

func (l *link) result(m wire.Message) {
	switch r := l.take(wire.AsNumber(m.ID)); {
	case r == nil:
	case r.call != nil && !m.Result.IsObject():
		l.settle(r, wire.Object{}, fmt.Errorf("the server's result is not an object: %.200s", m.Result.Bytes()))
	default:
		l.settle(r, m.Result, nil)
	}
}

// mend replaces text that is not valid Unicode. Some hosts drop the whole connection over such text.
func (l *link) mend(data []byte, m wire.Message) wire.Message {
	what := m.Method
	l.mu.Lock()
	if r := l.requests[wire.AsNumber(m.ID)]; r != nil && m.Method == "" {
		what = r.method
	}
	l.mu.Unlock()
	if what == "tools/list" && m.Result.Present() {
		return m // The catalog mends each tool, and so can name it.
	}
	l.server.warn("unicode", fmt.Sprintf("it sent text that is not valid Unicode (%.100s), which was replaced by U+FFFD", cmp.Or(strings.ToValidUTF8(what, ""), "an answer")))
	mended, _ := wire.Parse(wire.MendUnicode(data))
	return mended
}

// receiveBad reads a batch, or fails the one request that a bad message was meant to answer.
func (l *link) receiveBad(data []byte, bad *wire.BadMessage, origin *request) {
	if !errors.Is(bad.Reason, wire.ErrBatch) { // The messages of a batch are traced one by one.
		l.trace(false, data)
	}
	id := wire.AsNumber(bad.ID)
	if origin != nil && errors.Is(bad.Reason, wire.ErrTooLarge) {
		id = origin.id
	}
	switch {
	case errors.Is(bad.Reason, wire.ErrBatch):
		for _, element := range wire.Elements(bytes.TrimSpace(data)) {
			if m, bad := wire.Parse(element); bad == nil {
				l.dispatch(element, m, origin)
			}
		}
	case bad.IsRequest && bad.ID != nil:
		go func() { _ = l.send(bad.Response(), nil) }() // If the server is gone, the link finds out.
	case !bad.IsRequest && id != 0:
		l.fail(id, fmt.Errorf("the server's answer was refused: %w", bad))
	}
}

// anonymousError handles an error with a null id. Servers also send these for notifications, and for no reason at all. So it
// fails a request only if that is the only one which can be meant, and it gets no other answer.
func (l *link) anonymousError(failure *wire.Error) {
	l.server.log.addNotice([]byte("an error for no request: " + failure.Error()))
	l.mu.Lock()
	forNotice := l.noticeAfter >= 0
	l.noticeAfter = -1
	candidates := withStage(slices.Collect(maps.Values(l.requests)), sent)
	l.mu.Unlock()
	if forNotice {
		return
	}
	time.AfterFunc(oddAnswerWait, func() {
		candidates = slices.DeleteFunc(candidates, func(r *request) bool { return !l.awaits(r) || r.method == "subscriptions/listen" })
		if len(candidates) == 1 {
			l.abort(candidates[0], failure)
		}
	})
}

// notification routes a server's notice. It runs on the reader, so notices stay in order with results.
func (l *link) notification(m wire.Message, origin *request) {
	params := m.Params
	if meta := params.Child("_meta"); meta.Get(wire.MetaSubscription) != nil {
		params = wire.WithMeta(params, meta.Without(wire.MetaSubscription))
	}
	l.recordNotice(m.Method)
	switch m.Method {
	case "notifications/progress":
		c := l.progressed(wire.AsNumber(params.Get("progressToken")))
		if c != nil && c.progressToken != nil {
			c.Caller.Notify(m.Method, params.With("progressToken", c.progressToken))
		}
	case "notifications/cancelled":
		l.mu.Lock()
		if q := l.attribution.questions[string(params.Get("requestId"))]; q != nil {
			q.cancel(errQuestionCancelled)
		}
		l.mu.Unlock()
	case "notifications/tools/list_changed":
		if announced := l.server.config.Load().OnToolsAnnounced; announced != nil {
			announced()
		}
		l.lister.announced.Store(true)
		l.relist()
	case RunNotice:
		l.setRun(Run(params.Text("run")))
	case "notifications/subscriptions/acknowledged":
	case "notifications/prompts/list_changed", "notifications/resources/list_changed", "notifications/resources/updated":
		l.server.owner.Notify(m.Method, params)
	default:
		l.deliverLog(m.Method, params, origin)
	}
}

// deliverLog passes on a log message, or any other notice that may be about a call. A log message that goes to no call is
// kept in the server's log.
func (l *link) deliverLog(method string, params wire.Object, origin *request) {
	c, toOwner := l.whoseLog(params, origin)
	if c != nil {
		c.Caller.Notify(method, params)
		return
	}
	if method == "notifications/message" {
		l.server.log.addNotice(fmt.Appendf(nil, "%s: %s", params.Text("level"), cmp.Or(params.Text("data"), string(params.Get("data")))))
	}
	if toOwner {
		l.server.owner.Notify(method, params)
	}
}

var errQuestionCancelled = errors.New("the server took its question back")

// question answers a legacy server's request, without holding up the reader.
func (l *link) question(m wire.Message, origin *request) {
	answer := wire.Message{ID: bytes.Clone(m.ID)}
	if m.Method == "ping" {
		go func() { _ = l.send(answer, nil) }() // If the server is gone, the link finds out.
		return
	}
	ctx, cancel := context.WithCancelCause(l.ctx)
	q := &question{id: string(m.ID), method: m.Method, params: m.Params.Clone(), cancel: cancel}
	l.openQuestion(q, origin)
	go func() {
		defer cancel(nil)
		var err error
		if q.method == "roots/list" {
			answer.Result, err = l.askForRoots(ctx, q)
		} else {
			answer.Result, err = l.ask(ctx, q)
		}
		if err != nil {
			answer.Error = wire.AsError(err)
		}
		l.closeQuestion(q)
		if l.ctx.Err() == nil && !errors.Is(context.Cause(ctx), errQuestionCancelled) {
			_ = l.send(answer, nil)
		}
	}()
}

// ask puts a question to the host that it is for.
func (l *link) ask(ctx context.Context, q *question) (wire.Object, error) {
	for {
		r, err := l.whoseQuestion(ctx, q)
		if err != nil {
			return wire.Object{}, err
		}
		if r == nil {
			return l.server.owner.Ask(ctx, q.method, q.params)
		}
		answer, err := r.call.Caller.Ask(ctx, q.method, q.params)
		if cause := context.Cause(r.call.ctx); cause != nil {
			// The watch on the context may be slower than we are, and the server would then finish the call unwarned.
			l.abort(r, cancelledError{cause})
		}
		_, hostRefused := errors.AsType[*wire.Error](err)
		if err == nil || hostRefused || ctx.Err() != nil || l.awaits(r) {
			return answer, err
		}
		// That call ended before it could carry the question, so another of the host's calls must.
	}
}
