package proc

import (
	"os"
	"runtime"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/sys/unix"
)

func TestOnlyReadsThatFollowCloselyAreABurst(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const host, server = 7, 8
		var seen traffic
		calls := func(count int, serverTakes time.Duration) (inBurst bool) {
			for range count {
				seen.noteRead(host)
				time.Sleep(serverTakes)
				seen.noteRead(server)
			}
			_, end := seen.burst()
			return time.Now().Before(end)
		}
		if calls(100, time.Millisecond) {
			t.Error("a server that takes a millisecond made a burst")
		}
		if calls(2, 0) {
			t.Error("two calls made a burst")
		}
		if !calls(burstTurns, burstGap/2) {
			t.Error("many quick calls made no burst")
		}
		seen.noteRead(server)
		if streams, _ := seen.burst(); streams[0].Fd != server || streams[1].Fd != host {
			t.Errorf("the streams to watch are %v", streams)
		}
		time.Sleep(burstGap)
		if calls(0, 0) {
			t.Error("the burst outlasted a pause")
		}
		for range 100 {
			seen.noteRead(server)
		}
		if calls(0, 0) {
			t.Error("one stream made a burst, though its other side is not one that can be watched")
		}
	})
}

func TestAWatchLetsOthersRunAndEndsAtInputOnEitherStream(t *testing.T) {
	if runtime.NumCPU() == 1 {
		t.Skip("nothing is watched on one processor")
	}
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	for spoken := range 2 {
		// This burst would last an hour, so only input ends the watch.
		seen := traffic{turns: burstTurns, lastRead: time.Now().Add(time.Hour)}
		var writers [2]*os.File
		for i := range writers {
			r, w, err := os.Pipe()
			if err != nil {
				t.Fatal(err)
			}
			t.Cleanup(func() { closeAll(r, w) })
			seen.streams[i], writers[i] = unix.PollFd{Fd: int32(r.Fd()), Events: unix.POLLIN}, w
		}
		time.AfterFunc(10*time.Millisecond, func() { _, _ = writers[spoken].WriteString("x") })
		seen.watch()
		if !anyReady(seen.streams[:]) {
			t.Error("the watch ended with nothing to read")
		}
	}
}
