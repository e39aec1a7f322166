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

// This file decides which host gets a server's question. Only an HTTP stream says which call a
// question belongs to. Otherwise every call that the server may be working on is a candidate.
// The question goes to their host if they all have the same one, and else to nobody.

const (
	// abortGrace is how long a call stays a candidate after it was cancelled or timed out, unless it is answered.
	abortGrace = 30 * time.Second
	// answerGrace is how long after its answer a call may still be the source of a question.
	answerGrace = 30 * time.Second
	// ambiguityWait is how long a question waits for other hosts' calls to finish, which shows whose it is.
	ambiguityWait = 10 * time.Second
	// siblingWait is how long a question waits for one host's other calls to finish. Any of them could
	// carry the question, but a quick one might end before the host has answered.
	siblingWait = 25 * time.Millisecond
	// promptQuestion is how soon after a call a question must come to count as that call's first reaction.
	promptQuestion = 50 * time.Millisecond
	// lateQuestionWait is how long a question is held back if another host's answered call may have caused it.
	lateQuestionWait = 5 * time.Second
)

var (
	errAmbiguous  = errors.New("several hosts have calls in flight on this server, and its question does not say which it is for")
	errMayBeLate  = errors.New("this server has asked questions after answering a call, so this one may be for another host's earlier call")
	errCallIsOver = errors.New("the call that this question may be for is over")
)

// attribution is what a link remembers, beside its requests in flight, to tell whose a message is.
// It is guarded by link.mu.
type attribution struct {
	aborted   map[int64]*request   // the calls that we gave up, and that the server may still be working on
	questions map[string]*question // the open ones, by the server's id
	users     linkUsers
	// asksLate is set once the server has asked a question that no call was waiting for, after it had answered a call.
	asksLate bool
	// changed is closed and dropped when a call ends or a question closes.
	changed chan struct{}
}

// A question is a legacy server's request to its client.
type question struct {
	id, method string
	params     wire.Object
	cancel     context.CancelCauseFunc

	// These are guarded by link.mu.
	candidates []*request // the calls that may have caused it, latest first
	notBefore  time.Time  // until then it is put to no host
	isDoubtful bool       // it is put to no host, since it may well be about another host's earlier call
	carrier    *request   // the call through which a host is being asked
	toOwner    bool       // no call was running, so the owner is being asked
}

func hostOf(r *request) Host { return r.call.Host }

func sameHost(requests []*request) bool {
	return !slices.ContainsFunc(requests, func(r *request) bool { return hostOf(r) != hostOf(requests[0]) })
}

func withStage(requests []*request, stages ...stage) []*request {
	return slices.DeleteFunc(slices.Clone(requests), func(r *request) bool { return !slices.Contains(stages, r.stage) })
}

func (a *attribution) nextChange() <-chan struct{} {
	if a.changed == nil {
		a.changed = make(chan struct{})
	}
	return a.changed
}

func (a *attribution) signal() {
	if a.changed != nil {
		close(a.changed)
		a.changed = nil
	}
}

// noteEnd records that a host's call was answered or given up.
func (a *attribution) noteEnd(r *request) {
	if r.call != nil {
		a.users.noteEnd(hostOf(r))
		a.signal()
	}
}

// noteAbortedLocked keeps an aborted call as a candidate. If that call was carrying a question
// and no other call can be waiting for the answer, the question is withdrawn.
func (l *link) noteAbortedLocked(r *request) {
	if r.call == nil {
		return
	}
	r.deadline = time.Now().Add(abortGrace)
	l.armTimerLocked(r.deadline)
	l.attribution.aborted[r.id] = r
	l.attribution.noteEnd(r)
	for _, q := range l.attribution.questions {
		if q.carrier == r && len(withStage(q.candidates, sent)) == 0 {
			q.cancel(errCallIsOver)
		}
	}
}

// clearAbortedLocked takes the late answer to an aborted call as proof that the server is done with it.
func (l *link) clearAbortedLocked(id int64) {
	if r := l.attribution.aborted[id]; r != nil {
		delete(l.attribution.aborted, id)
		r.stage = settled
		l.attribution.noteEnd(r)
	}
}

// candidatesLocked returns the calls that the server may be working on, latest first.
func (l *link) candidatesLocked() []*request {
	all := slices.Collect(maps.Values(l.attribution.aborted))
	for _, r := range l.requests {
		if r.call != nil && r.stage == sent {
			all = append(all, r)
		}
	}
	slices.SortFunc(all, func(a, b *request) int { return cmp.Compare(b.id, a.id) })
	return all
}

// openQuestion notes which calls may have caused a question. The origin is the request on whose HTTP stream it came, if any.
func (l *link) openQuestion(q *question, origin *request) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.attribution.questions[q.id] = q
	if origin != nil && origin.call != nil {
		q.candidates = []*request{origin}
		return
	}
	q.candidates = l.candidatesLocked()
	running := withStage(q.candidates, sent)
	switch {
	case q.method == "roots/list": // This question reveals nothing of the call that asks it.
		q.candidates = running
	case len(running) > 0 && time.Since(running[0].sentAt) > promptQuestion:
		l.attribution.doubtIfLate(q, hostOf(running[0]))
	}
}

// doubtIfLate holds back or refuses a question that may be about an answered call of another host than the one that is calling now.
func (a *attribution) doubtIfLate(q *question, calling Host) {
	switch othersEnded := a.users.lastEndOfOthers(calling); {
	case othersEnded.IsZero():
	case a.asksLate:
		q.isDoubtful = true
	case time.Since(othersEnded) < answerGrace:
		// A call that is waiting for the answer cannot finish. If the running calls do finish, the question was not theirs.
		q.notBefore = time.Now().Add(lateQuestionWait)
	}
}

// closeQuestion restarts the timeouts of the calls that may have been waiting for the question's answer.
func (l *link) closeQuestion(q *question) {
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.attribution.questions, q.id)
	for _, r := range l.requests {
		if q.holdsUp(r) {
			l.renewDeadlineLocked(r)
		}
	}
	l.attribution.signal()
}

// whoseQuestion returns the call through which to ask, or nil if the owner is to be asked.
// The call that caused the question cannot finish before it is answered. So whoseQuestion
// waits, and each call that finishes meanwhile is ruled out.
func (l *link) whoseQuestion(ctx context.Context, q *question) (*request, error) {
	began := time.Now()
	giveUpAt := began.Add(ambiguityWait)
	for personIsAnswering := false; ; {
		if personIsAnswering {
			giveUpAt = time.Now().Add(ambiguityWait)
		}
		l.mu.Lock()
		wait, err := l.assignLocked(q, began.Add(siblingWait), giveUpAt)
		// A legacy host may take any time over another question, so the wait has no limit until it has answered.
		// A modern host may never come back with its answer, so it gets no such allowance.
		personIsAnswering = slices.ContainsFunc(withStage(q.candidates, sent), func(r *request) bool { return !r.call.Modern && l.carriesLocked(r) })
		carrier, changed := q.carrier, l.attribution.nextChange()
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
	running := withStage(q.candidates, sent)
	q.carrier = nil
	switch {
	case len(running) == 0:
		return 0, l.leaveToOwnerLocked(q)
	case q.isDoubtful:
		return 0, errMayBeLate
	case !sameHost(withStage(q.candidates, sent, aborted)):
		return time.Until(giveUpAt), errAmbiguous
	case time.Now().Before(q.notBefore):
		return max(time.Until(q.notBefore), 1), nil
	case len(running) > 1 && time.Now().Before(chooseAt):
		return max(time.Until(chooseAt), 1), nil
	}
	free := slices.IndexFunc(running, func(r *request) bool { return !l.carriesLocked(r) })
	q.carrier = running[max(free, 0)]
	return 0, nil
}

// leaveToOwnerLocked decides on a question for which no call is running. If several hosts
// have used the link, the question could be about any of their calls, and it is refused.
func (l *link) leaveToOwnerLocked(q *question) error {
	if a := &l.attribution; q.method != "roots/list" && wire.TaskID(q.params) == "" {
		a.asksLate = a.asksLate || a.users.latest != nil && len(withStage(q.candidates, aborted)) == 0
		if a.users.several() {
			return errCallIsOver
		}
	}
	q.toOwner = true
	return nil
}

// carriesLocked reports whether a host is being asked a question through this call.
func (l *link) carriesLocked(r *request) bool {
	for _, q := range l.attribution.questions {
		if q.carrier == r {
			return true
		}
	}
	return false
}
