package upstream

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// This file keeps the event streams of streamable HTTP going: a request's own, and the session's.

const (
	// maxFailedResumes limits how often in a row a request's stream may fail to open again.
	maxFailedResumes = 5
	// steadyStream is how long a stream must stay open to count as working, even if it carries no event.
	steadyStream = 10 * time.Second
	// drainTime is how long a request's stream may stay open after its answer. If the server closes it in that time, the
	// connection can be used again.
	drainTime = time.Second
)

var (
	resumeBackoff = Backoff{InitialDelay: 100 * time.Millisecond, MaxDelay: 5 * time.Second}
	streamBackoff = Backoff{InitialDelay: time.Second, MaxDelay: time.Minute}
)

// A cursor is how far an event stream has been read.
type cursor struct {
	lastID string
	retry  time.Duration // the pause that the server has asked for
}

// readEvents reads a stream to its end. It reports whether the stream worked: it carried a message, or stayed open for a
// while.
func (t *streamableTransport) readEvents(response *http.Response, at *cursor, origin *request) (useful bool, err error) {
	defer response.Body.Close()
	opened := time.Now()
	var drained *time.Timer
	err = wire.NewEventReader(response.Body).Each(func(event wire.Event) bool {
		at.lastID, at.retry = cmp.Or(event.ID, at.lastID), cmp.Or(event.Retry, at.retry)
		if len(event.Data) > 0 {
			useful = true
			t.link.receive(event.Data, origin)
		}
		if origin != nil && drained == nil && !t.link.awaits(origin) {
			drained = time.AfterFunc(drainTime, origin.closeStream)
		}
		return true
	})
	if drained != nil {
		drained.Stop()
	}
	return useful || time.Since(opened) >= steadyStream, err
}

// follow reads a request's stream. If the server breaks it off and has numbered its events,
// it is opened again for as long as the request waits.
func (t *streamableTransport) follow(ctx context.Context, response *http.Response, session string, r *request) error {
	var at cursor
	for empty := 0; ; empty++ {
		useful, err := t.readEvents(response, &at, r)
		if bad, ok := errors.AsType[*wire.BadMessage](err); ok {
			return fmt.Errorf("the server's answer was refused: %w", bad)
		}
		if at.lastID == "" || !t.link.awaits(r) {
			return errStreamEnded
		}
		if useful {
			empty = 0
		}
		pause := cmp.Or(at.retry, resumeBackoff.delay(empty))
		if response, err = t.resume(ctx, session, at, pause); err != nil { //nolint:bodyclose // readEvents closes it.
			return fmt.Errorf("%w, and could not be resumed: %s", errStreamEnded, err.Error())
		}
	}
}

var errStreamEnded = errors.New("the connection ended before the server's answer")

// resume opens a broken stream again after a pause, and retries temporary failures a few times.
func (t *streamableTransport) resume(ctx context.Context, session string, at cursor, pause time.Duration) (*http.Response, error) {
	for failures := 1; sleep(ctx, pause); failures++ {
		response, err := t.get(ctx, session, at)
		if err == nil || !isTemporary(err) || failures == maxFailedResumes {
			return response, err
		}
		pause = max(resumeBackoff.delay(failures+1), at.retry, retryAfter(err))
	}
	return nil, context.Cause(ctx)
}

var errNoStream = errors.New("the url gives no event stream")

// isTemporary reports whether a stream that could not be opened may open later.
func isTemporary(err error) bool {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused.isTemporary()
	}
	return !errors.Is(err, errNoStream)
}

func (t *streamableTransport) get(ctx context.Context, session string, at cursor) (*http.Response, error) {
	header := t.withSession(http.Header{})
	if session != "" {
		header.Set(wire.HeaderSession, session)
	}
	if at.lastID != "" {
		header.Set("Last-Event-ID", at.lastID)
	}
	return t.openStream(ctx, header)
}

func (r *remote) openStream(ctx context.Context, header http.Header) (*http.Response, error) {
	header.Set("Accept", "text/event-stream")
	response, err := r.do(ctx, http.MethodGet, r.endpoint.URL, header, nil, nil)
	if err == nil && !hasType(response, "text/event-stream") {
		return nil, fmt.Errorf("%w: %w", readRefusal(response, nil), errNoStream)
	}
	return response, err
}

// listen opens the current session's own stream, where a legacy server announces changes.
// It waits a moment for it, so that a change made by the first call is not missed.
func (t *streamableTransport) listen() {
	ctx, cancel := context.WithCancel(t.link.ctx)
	if stop := t.stopListening.Swap(&cancel); stop != nil {
		(*stop)()
	}
	opening, opened := context.WithTimeout(ctx, 100*time.Millisecond)
	go t.keepListening(ctx, t.withSession(http.Header{}).Get(wire.HeaderSession), opened)
	<-opening.Done()
}

// keepListening keeps the session's event stream open until ctx ends. If events may have been missed, it has the tools
// listed again.
func (t *streamableTransport) keepListening(ctx context.Context, session string, opened func()) {
	var at cursor
	worked, missed := false, false
	for failures := 1; ; failures++ {
		response, err := t.get(ctx, session, at)
		opened()
		switch {
		case ctx.Err() != nil:
			return
		case err == nil:
			if missed {
				t.link.relist()
			}
			worked, missed = true, false
			if useful, _ := t.readEvents(response, &at, nil); useful { // However it ended, it is opened again.
				failures = 0
			}
		case !worked && !isTemporary(err):
			return // The stream is optional.
		default:
			if !isTemporary(err) || failures > 2 {
				at.lastID = "" // The server may have forgotten that event.
			}
			missed = at.lastID == ""
			if worked && retryAfter(err) == 0 {
				t.link.probe(nil, err)
			}
		}
		pause := max(streamBackoff.delay(failures), at.retry, retryAfter(err))
		if failures == 0 {
			pause = cmp.Or(at.retry, pause)
		}
		sleep(ctx, pause)
	}
}
