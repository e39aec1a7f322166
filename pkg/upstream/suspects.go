package upstream

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// This file decides whose a server's question and log message are. Only an HTTP stream
// says which call a message belongs to. Otherwise every call that the server may be working on is
// a suspect, and the message goes to their host if they have just one, and else to nobody.

const (
	// abortGrace is how long a call stays a suspect after it was cancelled or timed out, unless it is answered.
	abortGrace = 30 * time.Second
	// answerGrace is how long after its answer a call may still be the source of a log message.
	answerGrace = time.Second
	// ambiguityWait is how long a question waits for other hosts' calls to finish, which shows whose it is.
	ambiguityWait = 10 * time.Second
	// siblingWait is the same for one host's calls. Any of them would do, but a quick one may end under the question.
	siblingWait = 25 * time.Millisecond
)

var (
	errAmbiguous  = errors.New("several hosts have calls in flight on this server, and its question does not say which it is for")
	errCallIsOver = errors.New("the call that this question may be for is over")
)

// suspects is what a link remembers beside its requests in flight. It is guarded by link.mu.
type suspects struct {
	aborted   map[int64]*request
	questions map[string]*question // the open ones, by the server's id
	// answers holds the latest answer to a call, and the latest to another host's.
	answers [2]answered
	// logsLate is set once the server has logged just after an answer, with no call in flight.
	logsLate bool
	// changed is closed and dropped when a call ends or a question closes.
	changed chan struct{}
}

type answered struct {
	host   any
	at     time.Time
	lastID int64 // of the requests that had been sent by then
}

// A question is a legacy server's request to its client.
type question struct {
	id, method string
	params     wire.Object
	cancel     context.CancelCauseFunc

	// These are guarded by link.mu.
	suspects []*request // as they were when it came, latest first
	lastID   int64      // of the requests that had been sent by then
	carrier  *request   // the call through which a host is being asked
	toOwner  bool
}

func hostOf(r *request) any { return r.call.Host }

func sameHost(requests []*request) bool {
	return !slices.ContainsFunc(requests, func(r *request) bool { return hostOf(r) != hostOf(requests[0]) })
}

func withStage(requests []*request, stages ...stage) []*request {
	return slices.DeleteFunc(slices.Clone(requests), func(r *request) bool { return !slices.Contains(stages, r.stage) })
}

func (s *suspects) nextChange() <-chan struct{} {
	if s.changed == nil {
		s.changed = make(chan struct{})
	}
	return s.changed
}

func (s *suspects) signal() {
	if s.changed != nil {
		close(s.changed)
		s.changed = nil
	}
}

func (s *suspects) noteEnd(r *request, lastID int64) {
	if s.answers[0].host != hostOf(r) {
		s.answers[1] = s.answers[0]
	}
	s.answers[0] = answered{hostOf(r), time.Now(), lastID}
	s.signal()
}

// oneHostSoFar reports whether all the calls that have ended were one host's.
func (s *suspects) oneHostSoFar() bool { return s.answers[1].at.IsZero() }

func (l *link) noteSettledLocked(r *request) {
	if r.call != nil {
		l.suspects.noteEnd(r, l.lastID)
	}
}

// noteAbortedLocked keeps a call as a suspect, and takes back a question that no other call can be waiting for.
func (l *link) noteAbortedLocked(r *request) {
	if r.call == nil {
		return
	}
	r.deadline = time.Now().Add(abortGrace)
	l.setAlarmLocked(r.deadline)
	l.suspects.aborted[r.id] = r
	l.suspects.noteEnd(r, l.lastID)
	for _, q := range l.suspects.questions {
		if q.carrier == r && len(withStage(q.suspects, sent)) == 0 {
			q.cancel(errCallIsOver)
		}
	}
}

// clearAbortedLocked takes the late answer to an aborted call as proof that the server is done with it.
func (l *link) clearAbortedLocked(id int64) {
	if r := l.suspects.aborted[id]; r != nil {
		delete(l.suspects.aborted, id)
		r.stage = settled
		l.suspects.noteEnd(r, l.lastID)
	}
}

// suspectsLocked returns the calls that may have caused a message, latest first.
func (l *link) suspectsLocked(origin *request) []*request {
	if origin != nil && origin.call != nil {
		return []*request{origin}
	}
	all := slices.Collect(maps.Values(l.suspects.aborted))
	var latestID int64
	for _, r := range l.requests {
		if r.call != nil && r.stage == sent {
			all, latestID = append(all, r), max(latestID, r.id)
		}
	}
	// A modern host may never come back with its answer. The server is waiting for that,
	// so its call is no suspect beside one that was made later.
	for _, q := range l.suspects.questions {
		if q.carrier != nil && q.carrier.call.Modern && latestID > q.lastID {
			all = slices.DeleteFunc(all, func(r *request) bool { return r == q.carrier })
		}
	}
	slices.SortFunc(all, func(a, b *request) int { return cmp.Compare(b.id, a.id) })
	return all
}

// whoseLog returns the call whose caller is to get a notice. With none, it says whether the owner may.
func (l *link) whoseLog(origin *request) (c *call, toOwner bool) {
	if origin != nil && origin.call != nil {
		return origin.call, false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	s, all := &l.suspects, l.suspectsLocked(nil)
	running := withStage(all, sent)
	if len(running) == 0 {
		justAnswered := time.Since(s.answers[0].at) < answerGrace
		s.logsLate = s.logsLate || justAnswered
		return nil, s.oneHostSoFar() || len(all) == 0 && !justAnswered
	}
	if !sameHost(all) {
		return nil, false
	}
	oldest := running[len(running)-1]
	for _, a := range s.answers {
		overlapped := oldest.id <= a.lastID
		if a.host != hostOf(oldest) && time.Since(a.at) < answerGrace && (overlapped || s.logsLate) {
			return nil, false
		}
	}
	return running[0].call, false
}

func (l *link) openQuestion(q *question, origin *request) {
	l.mu.Lock()
	defer l.mu.Unlock()
	q.suspects, q.lastID = l.suspectsLocked(origin), l.lastID
	if q.method == "roots/list" { // It tells nothing of the call that asks, so an aborted one need not be shielded.
		q.suspects = withStage(q.suspects, sent)
	}
	l.suspects.questions[q.id] = q
}

// closeQuestion gives the calls that were waiting on it their whole time again.
func (l *link) closeQuestion(q *question) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.suspects.questions, q.id)
	for _, r := range l.requests {
		if q.holdsUp(r) {
			l.windLocked(r)
		}
	}
	l.suspects.signal()
}

// whoseQuestion returns the call through which to ask, or nil if the owner is to be asked.
// The call that asks waits for its answer, so it waits for the server to clear the others by answering them.
func (l *link) whoseQuestion(ctx context.Context, q *question) (*request, error) {
	began := time.Now()
	for giveUpAt, excused := began, true; ; {
		if excused {
			giveUpAt = time.Now().Add(ambiguityWait)
		}
		l.mu.Lock()
		wait, err := l.assignLocked(q, began.Add(siblingWait), giveUpAt)
		// A suspect that has a question open may take any time, so the wait has no limit until that is answered.
		excused = slices.ContainsFunc(withStage(q.suspects, sent), l.carriesLocked)
		carrier, changed := q.carrier, l.suspects.nextChange()
		l.mu.Unlock()
		if wait <= 0 {
			return carrier, err
		}
		select {
		case <-changed:
		case <-time.After(wait):
		case <-ctx.Done():
			return nil, context.Cause(ctx)
		}
	}
}

// assignLocked gives a question to a call or to the owner, refuses it, or returns how long to wait for more to be known.
func (l *link) assignLocked(q *question, chooseAt, giveUpAt time.Time) (wait time.Duration, err error) {
	running := withStage(q.suspects, sent)
	q.carrier = nil
	switch {
	case len(running) == 0:
		return 0, l.leaveToOwnerLocked(q)
	case !sameHost(withStage(q.suspects, sent, aborted)):
		return time.Until(giveUpAt), errAmbiguous
	case len(running) > 1 && time.Now().Before(chooseAt):
		return max(time.Until(chooseAt), 1), nil
	}
	free := slices.IndexFunc(running, func(r *request) bool { return !l.carriesLocked(r) })
	q.carrier = running[max(free, 0)]
	return 0, nil
}

// leaveToOwnerLocked decides on a question for which no call is running. It fails if some host's ended call may be behind it.
func (l *link) leaveToOwnerLocked(q *question) error {
	s := &l.suspects
	followsCall := len(q.suspects) > 0 || time.Since(s.answers[0].at) < answerGrace
	if followsCall && !s.oneHostSoFar() && q.method != "roots/list" {
		return errCallIsOver
	}
	q.toOwner = true
	return nil
}

func (l *link) carriesLocked(r *request) bool {
	for _, q := range l.suspects.questions {
		if q.carrier == r {
			return true
		}
	}
	return false
}
