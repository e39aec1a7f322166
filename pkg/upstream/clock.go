package upstream

import (
	"fmt"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/report"
)

// This file decides when a call has timed out. A link has one clock for all its calls. It is set only
// when a deadline comes before its alarm, so a call that is answered in time costs no timer.

// renewDeadlineLocked gives a call its whole time, from now.
func (l *link) renewDeadlineLocked(r *request) {
	if r.call != nil && r.call.timeout > 0 {
		r.deadline = time.Now().Add(r.call.timeout)
		l.setAlarmLocked(r.deadline)
	}
}

func (l *link) setAlarmLocked(at time.Time) {
	if !l.alarm.IsZero() && !at.Before(l.alarm) {
		return
	}
	l.alarm = at
	if l.clock == nil {
		l.clock = time.AfterFunc(time.Until(at), l.expire)
	} else {
		l.clock.Reset(time.Until(at))
	}
}

func (l *link) stopClockLocked() {
	if l.clock != nil {
		l.clock.Stop()
	}
}

// progressed renews the request with this id, and returns its call if that is still waiting.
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

// expire aborts the calls whose time is up, and forgets the aborted ones whose grace is over.
func (l *link) expire() {
	var late []*request
	l.mu.Lock()
	l.alarm = time.Time{}
	for id, r := range l.attribution.aborted {
		if time.Now().Before(r.deadline) {
			l.setAlarmLocked(r.deadline)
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
			l.setAlarmLocked(r.deadline)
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

// holdsUp reports whether a call may be waiting for the question's answer, in which case its clock stands still.
// That goes for a host's later calls too, since many servers do one thing at a time.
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
