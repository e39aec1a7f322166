package upstream

import (
	"time"

	"github.com/mcpkit/mcpkit/pkg/internal/wire"
)

// This file decides which host gets a server's log message. Only an HTTP stream says which call a
// message belongs to, and a server may log about a call long after answering it. So once a second host
// has used a link, any other log message could be another host's, and goes only to the server's log.
//
// There is one exception, for hosts that come one after another, as the conformance suite's do. A legacy host that has asked
// for logs gets those from the start of its call, if all the others have left and the server has been silent since their last call.

const (
	// silenceWait is how long that silence must have lasted. The host's call waits for the rest of this time.
	silenceWait = 3 * time.Second
	// promptLog is how long after its start a call gets log messages under the exception.
	promptLog = time.Second
)

// A Host is whoever a [Request] is made for. Hosts are compared with ==.
type Host interface {
	// HasLeft reports whether the host is gone for good. It must take no lock.
	HasLeft() bool
}

// linkUsers records the hosts whose calls have ended on a link. It is guarded by link.mu.
type linkUsers struct {
	latest    Host
	latestEnd time.Time
	// earlier holds the end of the last call of each other host, until that host is seen to have left.
	earlier map[Host]time.Time
	// leftEnd is the latest end of a call whose host has been dropped from earlier.
	leftEnd time.Time
	// logsLate is set once the server has logged after a call, with no call in flight.
	logsLate bool
}

// noteEnd records the end of a call. A call of our own has a nil host, and counts as nobody's.
func (u *linkUsers) noteEnd(host Host) {
	if host == nil {
		return
	}
	if u.latest != nil && u.latest != host {
		if _, known := u.earlier[host]; !known {
			u.dropLeft()
		}
		if u.earlier == nil {
			u.earlier = map[Host]time.Time{}
		}
		u.earlier[u.latest] = u.latestEnd
		delete(u.earlier, host)
	}
	u.latest, u.latestEnd = host, time.Now()
}

func (u *linkUsers) dropLeft() {
	for host, end := range u.earlier {
		if host.HasLeft() {
			u.leftEnd = later(u.leftEnd, end)
			delete(u.earlier, host)
		}
	}
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

// several reports whether calls of more than one host have ended.
func (u *linkUsers) several() bool { return len(u.earlier) > 0 || !u.leftEnd.IsZero() }

// lastEndOfOthers returns when a call of any other host last ended, or the zero time if none has.
func (u *linkUsers) lastEndOfOthers(host Host) time.Time {
	if u.latest != host {
		return u.latestEnd
	}
	last := u.leftEnd
	for _, end := range u.earlier {
		last = later(last, end)
	}
	return last
}

// othersHaveLeft reports whether every host but this one has left.
func (u *linkUsers) othersHaveLeft(host Host) bool {
	for other := range u.earlier {
		if other != host && !other.HasLeft() {
			return false
		}
	}
	return u.latest == nil || u.latest == host || u.latest.HasLeft()
}

// logsFrom returns the time from which a call's host may get the link's log messages, and false if it may get none.
func (u *linkUsers) logsFrom(c *call) (time.Time, bool) {
	othersEnded := u.lastEndOfOthers(c.Host)
	if othersEnded.IsZero() {
		return time.Time{}, true
	}
	askedForLogs := !c.Modern && c.LogLevel != ""
	return othersEnded.Add(silenceWait), askedForLogs && !u.logsLate && u.othersHaveLeft(c.Host)
}

// hasServedSeveralHosts reports whether more than one host has made a call on the link.
func (l *link) hasServedSeveralHosts() bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	users, one := &l.attribution.users, l.attribution.users.latest
	for _, r := range l.candidatesLocked() {
		if one == nil {
			one = hostOf(r)
		} else if hostOf(r) != nil && hostOf(r) != one {
			return true
		}
	}
	return users.several()
}

// waitForLogs returns how long a call must wait before it is sent, so that its host can get its log messages.
func (l *link) waitForLogs(c *call) time.Duration {
	if c.LogLevel == "" || l.remote != nil {
		return 0
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	from, allowed := l.attribution.users.logsFrom(c)
	if !allowed || !l.hello.Offers("logging") {
		return 0
	}
	return max(time.Until(from), 0)
}

// whoseLog returns the call whose caller is to get a notice. If there is none, it says whether the owner may get it.
// The origin is the request on whose HTTP stream the notice came, if any.
func (l *link) whoseLog(params wire.Object, origin *request) (c *call, toOwner bool) {
	if origin != nil && origin.call != nil {
		return origin.call, false
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	users, candidates := &l.attribution.users, l.candidatesLocked()
	running := withStage(candidates, sent)
	if wire.TaskID(params) != "" && (len(running) == 0 || !users.lastEndOfOthers(hostOf(running[0])).IsZero()) {
		return nil, true // The owner knows whose each task is.
	}
	if len(running) == 0 {
		users.logsLate = users.logsLate || users.latest != nil
		return nil, !users.several()
	}
	from, allowed := users.logsFrom(running[0].call)
	isInTime := from.IsZero() || !time.Now().Before(from) && time.Since(running[0].sentAt) < promptLog
	if !allowed || !isInTime || !sameHost(candidates) {
		return nil, false
	}
	return running[0].call, false
}
