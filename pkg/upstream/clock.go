package upstream

import (
	"fmt"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// This file decides when a call has timed out. A link has one timer for all its calls. The timer is reset only for a
// deadline that is earlier than the one it is set for, so most calls never touch it.

// renewDeadlineLocked starts a call's timeout anew.
func (l *link) renewDeadlineLocked(r *request) {
	if r.call != nil && r.call.timeout > 0 {
		r.deadline = time.Now().Add(r.call.timeout)
		l.armTimerLocked(r.deadline)
	}
}

// armTimerLocked makes sure that the timer fires no later than at.
func (l *link) armTimerLocked(at time.Time) {
	if !l.timerDue.IsZero() && !at.Before(l.timerDue) {
		return
	}
	l.timerDue = at
	if l.timer == nil {
		l.timer = time.AfterFunc(time.Until(at), l.expire)
	} else {
		l.timer.Reset(time.Until(at))
	}
}

func (l *link) stopTimerLocked() {
	if l.timer != nil {
		l.timer.Stop()
	}
}

// progressed starts the timeout of the request with this id anew, because the server has reported progress. It returns the
// request's call, or nil if that is no longer waiting.
func (l *link) progressed(id int64) *call {
	l.mu.Lock()
	defer l.mu.Unlock()
	if r := l.requests[id]; r != nil {
		l.renewDeadlineLocked(r)
		return r.call
	}
	if r := l.attribution.aborted[id]; r != nil {
		r.deadline = time.Now().Add(abortGrace)
	}
	return nil
}

// expire runs when the timer fires. It aborts the calls that have timed out, and forgets the calls that were aborted more
// than abortGrace ago.
func (l *link) expire() {
	var late []*request
	l.mu.Lock()
	l.timerDue = time.Time{}
	for id, r := range l.attribution.aborted {
		if time.Now().Before(r.deadline) {
			l.armTimerLocked(r.deadline)
		} else {
			delete(l.attribution.aborted, id)
		}
	}
	for _, r := range l.requests {
		switch {
		case r.deadline.IsZero():
		case l.heldUpLocked(r):
			l.renewDeadlineLocked(r)
		case time.Now().Before(r.deadline):
			l.armTimerLocked(r.deadline)
		default:
			late = append(late, r)
		}
	}
	l.mu.Unlock()
	if len(late) > 0 && l.remote != nil {
		l.remote.redial() // This comes first, so that the caller's next try does not meet the same dead connection.
	}
	for _, r := range late {
		go l.abort(r, r.call.timedOut())
	}
}

func (c *call) timedOut() error {
	err := fmt.Errorf("timed out after %v without an answer or progress", c.timeout)
	if c.Timeout == 0 {
		err = report.WithFix(err, c.config.Hints.CallTimeout)
	}
	return timeoutError{marked(err, ErrTimeout)}
}

func (l *link) heldUpLocked(r *request) bool {
	for _, q := range l.attribution.questions {
		if q.holdsUp(r) {
			return true
		}
	}
	return false
}

// holdsUp reports whether a call may be waiting for the question's answer, in which case it must not time out. That includes
// the same host's later calls, because many servers do one thing at a time.
func (q *question) holdsUp(r *request) bool {
	switch {
	case r.call == nil:
		return false
	case slices.Contains(q.candidates, r):
		return true
	case q.carrier != nil:
		return hostOf(r) == hostOf(q.carrier) && !q.carrier.call.Modern
	}
	return q.toOwner && q.method != "roots/list"
}
