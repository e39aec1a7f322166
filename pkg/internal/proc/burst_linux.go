package proc

import (
	"runtime"
	"sync"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// Waking a processor that has gone to sleep can take longer than relaying a message. So in a burst of
// messages, a process with one thread watches for the next one for a moment before it sleeps.
// Calls that come one by one, or a server that takes longer, make no burst and cost nothing more.
const (
	// burstGap is the longest pause within a burst, and so the longest watch.
	burstGap = 200 * time.Microsecond
	// burstTurns is how often the input must pass from one stream to another to make a burst.
	// It keeps watches that find nothing rare.
	burstTurns = 16
)

// ownTraffic is that of all the process's quick readers, since the answer to what one has read comes to another.
var ownTraffic traffic

type traffic struct {
	mu       sync.Mutex
	streams  [2]unix.PollFd // the last two that were read, latest first
	lastRead time.Time
	turns    int
}

func (t *traffic) noteRead(fd uintptr) {
	t.mu.Lock()
	defer t.mu.Unlock()
	now := time.Now()
	if now.Sub(t.lastRead) >= burstGap {
		t.turns = 0
	}
	t.lastRead = now
	if stream := (unix.PollFd{Fd: int32(fd), Events: unix.POLLIN}); stream != t.streams[0] {
		t.streams = [2]unix.PollFd{stream, t.streams[0]}
		t.turns = min(t.turns+1, burstTurns)
	}
}

// burst returns the streams of the burst that is under way, and when it ends. With none, that time is zero.
func (t *traffic) burst() (streams [2]unix.PollFd, end time.Time) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.turns == burstTurns {
		end = t.lastRead.Add(burstGap)
	}
	return t.streams, end
}

// watch returns when the burst has more input or is over. It reads nothing, so Go's poller still takes all streams in turn.
func (t *traffic) watch() {
	streams, end := t.burst()
	for time.Now().Before(end) && hasSpareProcessor() && !anyReady(streams[:]) {
		runtime.Gosched()
	}
}

func hasSpareProcessor() bool { return runtime.NumCPU() > 1 && runtime.GOMAXPROCS(0) == 1 }

// anyReady does not wait. A stream that has been closed counts as ready.
func anyReady(streams []unix.PollFd) bool {
	var noWait unix.Timespec
	ready, _, _ := unix.RawSyscall6(unix.SYS_PPOLL, uintptr(unsafe.Pointer(&streams[0])), uintptr(len(streams)), uintptr(unsafe.Pointer(&noWait)), 0, 0, 0)
	return ready != 0
}
