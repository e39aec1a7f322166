package bridge

import (
	"context"
	"errors"
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
	"github.com/mcpkit/mcpkit/pkg/upstream"
)

// This file answers a legacy server's roots/list. Some servers ask once, right after their handshake,
// and again only when told of a change. There may be no host to ask at that moment, so the question
// is kept open until a call assigns its host's roots to the instance.

const (
	// serverRootsWait limits the wait for a server to ask again, and how long its start may hang on its question.
	serverRootsWait = time.Second
	// A server applies its roots in the background, and the protocol does not say when it is done.
	// These bound the time that awaitApplied gives it.
	minApplyTime = 25 * time.Millisecond
	maxApplyTime = 2 * time.Second
	// handOverTime lets a message pass between the goroutine that asks or answers and the server's connection.
	handOverTime = 3 * time.Millisecond
)

// instanceRoots is the roots of one instance. It is guarded by instances.mu.
type instanceRoots struct {
	// rootSet is what the instance is to have. Its key is "" until roots are assigned.
	rootSet
	// told is the key of the roots that the running process was last given, or "" if it has had no answer.
	told   string
	toldAt time.Time
	// open counts the questions that wait for roots to be assigned.
	open int
	// beingAsked counts the questions that are being put to the host of a call, whose answer will be assigned.
	beingAsked int
}

func (in *instance) assigned() rootSet {
	s := &in.mount.instances
	s.mu.Lock()
	defer s.mu.Unlock()
	return in.roots.rootSet
}

func (in *instance) assignLocked(roots rootSet) {
	in.roots.rootSet = roots
	in.hasRoots.Store(false)
	in.mount.instances.signalLocked()
}

// Roots implements [upstream.Owner].
func (in *instance) Roots(ctx context.Context, askCaller func() (wire.Object, error)) (wire.Object, error) {
	m, s := in.mount, &in.mount.instances
	manyHosts, inCall := m.servesManyHosts(), in.server().IsWorking()
	if !inCall && !m.Capabilities().Child("roots").IsObject() {
		return wire.Object{}, nobodyToAsk("roots/list")
	}
	s.mu.Lock()
	if manyHosts || !inCall {
		s.needRoots.Store(true)
	}
	if !inCall {
		s.asksOutsideCalls.Store(true)
	}
	// A host that has the server to itself is asked each time, as it would be without us.
	askHost := inCall && (in.roots.key == "" || !manyHosts && in.isFirst())
	if askHost {
		in.roots.beingAsked++
	} else {
		in.roots.open++
	}
	s.mu.Unlock()
	if askHost {
		return in.rootsFromCaller(ctx, askCaller)
	}
	return in.assignedRoots(ctx, manyHosts)
}

// rootsFromCaller asks the host whose call is in flight, and assigns that host's roots to the instance.
func (in *instance) rootsFromCaller(ctx context.Context, askCaller func() (wire.Object, error)) (wire.Object, error) {
	answer, err := askCaller()
	roots := noRoots
	if err == nil {
		roots = newRootSet(answer)
	}
	in.keepCommonLists(ctx, roots)
	s := &in.mount.instances
	s.mu.Lock()
	defer s.mu.Unlock()
	in.roots.beingAsked--
	in.assignLocked(roots)
	in.roots.told, in.roots.toldAt = roots.key, time.Now()
	return answer, err
}

// assignedRoots returns the instance's roots, once it has been assigned some.
func (in *instance) assignedRoots(ctx context.Context, manyHosts bool) (wire.Object, error) {
	if !manyHosts && in.assigned().key == "" {
		in.assignRootsOfOnlyHost(ctx)
	}
	s := &in.mount.instances
	starting, cancel := context.WithTimeout(ctx, serverRootsWait)
	defer cancel()
	if manyHosts && in.isFirst() { // Its first lists are for every host, so they must not depend on any roots.
		for !in.connected.Load() && starting.Err() == nil {
			time.Sleep(handOverTime)
		}
	}
	s.mu.Lock()
	// No call can come while the server is starting, so a start that hangs on the question is soon let go on.
	isAssigned := func() bool { return in.roots.key != "" }
	if !s.awaitLocked(starting, isAssigned) && in.connected.Load() {
		s.awaitLocked(ctx, isAssigned)
	}
	roots := in.roots.rootSet
	s.mu.Unlock()

	if roots.key == "" || ctx.Err() != nil {
		roots = noRoots
	}
	in.keepCommonLists(ctx, roots)
	s.mu.Lock()
	defer s.mu.Unlock()
	in.roots.open--
	if in.roots.told != roots.key {
		in.roots.told, in.roots.toldAt = roots.key, time.Now()
		in.hasRoots.Store(false)
	}
	s.signalLocked()
	if !roots.answer.Present() {
		return wire.Object{}, nobodyToAsk("roots/list")
	}
	return roots.answer, nil
}

// assignRootsOfOnlyHost asks the view's host for its roots, if that is a legacy host. A modern one can be asked only in a call.
func (in *instance) assignRootsOfOnlyHost(ctx context.Context) {
	hosts := in.mount.legacyHosts()
	if len(hosts) != 1 {
		return
	}
	roots, _ := hosts[0].fetchRoots(ctx, false, hosts[0].askOutsideCall) // With no answer, the question waits for a call.
	s := &in.mount.instances
	s.mu.Lock()
	defer s.mu.Unlock()
	if in.roots.key == "" && roots.answer.Present() {
		in.assignLocked(roots)
		in.audience.join(hosts[0])
	}
}

// awaitRoots runs just before a call is sent, and returns once the process has applied the instance's roots.
func (in *instance) awaitRoots(ctx context.Context) {
	if in.hasRoots.Load() {
		return
	}
	roots := in.assigned()
	if toldAt, told := in.tell(ctx, roots); !told && in.restartForRoots(ctx) {
		in.awaitApplied(ctx, time.Now())
	} else if told && roots.answer.Present() && time.Since(toldAt) < maxApplyTime {
		in.awaitApplied(ctx, toldAt)
	}
	s := &in.mount.instances
	s.mu.Lock()
	defer s.mu.Unlock()
	in.hasRoots.Store(ctx.Err() == nil && in.roots.key == roots.key)
}

// tell has the process ask for its roots, unless it has them or will ask during the call. It returns
// when the process was given them, and false if it has ignored the notice of a change.
func (in *instance) tell(ctx context.Context, roots rootSet) (toldAt time.Time, told bool) {
	m, s := in.mount, &in.mount.instances
	if !s.asksOutsideCalls.Load() {
		return time.Time{}, true
	}
	ctx, cancel := context.WithTimeout(ctx, serverRootsWait+min(m.startTime(), maxApplyTime))
	defer cancel()
	s.mu.Lock()
	defer s.mu.Unlock()
	if in.roots.told == "" && roots.answer.Present() {
		justStarted, cancel := context.WithTimeout(ctx, m.questionDelay())
		defer cancel()
		s.awaitLocked(justStarted, func() bool { return in.roots.told != "" })
	}
	s.awaitLocked(ctx, func() bool { return in.roots.open == 0 })
	hasThem := func() bool { return in.roots.told == roots.key || !roots.answer.Present() }
	if !hasThem() {
		go in.server().RootsChanged()
	}
	told = s.awaitLocked(ctx, hasThem) || !errors.Is(ctx.Err(), context.DeadlineExceeded)
	return in.roots.toldAt, told
}

// questionDelay is how long after its start a server's question for roots may still be on its way.
func (m *mount) questionDelay() time.Duration { return handOverTime + m.startTime()/100 }

// restartForRoots restarts a process that asks for roots only at its start, and has had no answer then.
// It does so only if the process has served nobody, and reports whether a new one is running.
func (in *instance) restartForRoots(ctx context.Context) bool {
	s := &in.mount.instances
	s.mu.Lock()
	wasRefused := in.roots.told == noRoots.key && in.isFirst() && len(s.copies) == 0
	s.mu.Unlock()
	if !wasRefused || in.answered.Load() {
		return false
	}
	in.server().Restart()
	return in.server().Connect(ctx) == nil
}

// awaitApplied gives the server time to apply the roots that it has been sent. It gets a share of the time
// that it took to start, which grows with the machine's load, or less if it logs a line to say that it is done.
func (in *instance) awaitApplied(ctx context.Context, toldAt time.Time) {
	ctx, cancel := context.WithTimeout(ctx, maxApplyTime)
	defer cancel()
	time.Sleep(handOverTime)
	_ = in.server().Check(ctx) // Its answer shows only that it has read the roots.
	time.Sleep(minApplyTime)
	for cursor := 0; ctx.Err() == nil && time.Since(toldAt) < in.mount.startTime()/4; time.Sleep(handOverTime) {
		var lines []upstream.LogLine
		lines, cursor = in.server().LogLines(cursor)
		if len(lines) > 0 && lines[len(lines)-1].Time.After(toldAt) {
			return
		}
	}
}
